leaderboard-title = صدارة { $game }
leaderboard-empty = لم يُكمل أحد مباراة هنا بعد. يمكنك السبق بالأمر `/{ $game } start`: يملأ الحاسوب المقاعد الشاغرة، وتلك المباريات تُحسب.
leaderboard-empty-period = لم تكتمل أي مباراة في هذه الفترة. يمكنك اختيار فترة أخرى أدناه أو كتابة `/{ $game } start`.
leaderboard-empty-people = لم تكتمل أي مباراة بين أربعة أشخاص في هذه الفترة. يمكنك كتابة `/{ $game } start` ودعوة ثلاثة أصدقاء إلى ضغط **انضمام**.
leaderboard-empty-partners = لم يُكمل شخصان مباراة شريكين في هذه الفترة. يمكنك كتابة `/{ $game } start` ودعوة صديق إلى فريقك.
leaderboard-record = { $matches ->
    [zero] لا مباريات
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $matches } مباريات
    [many] { $matches } مباراة
   *[other] { $matches } مباراة
} · { $wins ->
    [zero] لا فوز
    [one] فوز واحد
    [two] فوزان
    [few] { $wins } انتصارات
    [many] { $wins } فوزًا
   *[other] { $wins } فوز
} · بنسبة { $rate }%
leaderboard-own = **{ $name }**، مركزك { $place }
leaderboard-own-pair = **{ $name }**، أفضل شراكة لك في المركز { $place }
leaderboard-unplaced = **{ $name }**، تكفيك مباراة واحدة لدخول القائمة: `/{ $game } start`.
leaderboard-not-listed = **{ $name }**، ليس لك مركز في هذه القائمة.
leaderboard-provisional = التصنيف المتبوع بعلامة ? مبدئي: يستند إلى أقل من { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}.
leaderboard-own-ratings = هذه التصنيفات تحسب مباريات هذه القائمة فقط.
leaderboard-order = الترتيب حسب
leaderboard-period = الفترة
order-rating = حسب التصنيف
order-wins = حسب الانتصارات
order-partners = الشراكات
period-all = كل الأوقات
period-month = هذا الشهر
period-season = الموسم { $number }
period-this-season = هذا الموسم
company-people = بين أربعة أشخاص فقط
button-people-only = بلا حاسوب
button-all-matches = كل المباريات
rating-none = بلا تصنيف
page-of = الصفحة { $page } من { $pages }
refused-no-partnerships = لا شراكات في { $game }، فيُرجى اختيار عرض آخر أو لعبة أخرى.
refused-no-such-season = الموسم هنا هو { $current }، فيُرجى اختيار موسم من 1 إلى { $current }.

season-question =
    ### بدء الموسم { $next }؟
    في كل لعبة، تعود التصنيفات كلها إلى { $rating } وتبدأ قائمة الصدارة فارغة.
    يبقى الموسم { $current } في `/leaderboard`، وتبقى نتائج كل الأوقات والإحصاءات والسجل. والمباراة الجارية تُحسب للموسم الذي تنتهي فيه.
    لا يمكن التراجع عن ذلك.
button-start-season = بدء الموسم { $number }
button-keep-season = إبقاء الموسم { $number }
season-kept = لم يتغير شيء: ما زلنا في الموسم { $number }.
season-confirmed = بدأ الموسم { $number }.
season-announcement = 🎉 **انطلق الموسم { $number }!** يبدأ الجميع متساوين. وصدارة الموسم الماضي باقية في `/leaderboard`.
refused-season-needs-manager = بدء موسم يحتاج إلى إذن **إدارة الخادم** (Manage Server)؛ يمكنك طلب ذلك ممن يملكه.
button-give-role = منح الرتبة مجددًا
refused-role-needs-manager = منح رتبة البطل يتطلب **إدارة الخادم**؛ اطلب ذلك ممن يملكها.
refused-no-role-to-give = لم تبقَ لذلك الموسم رتبة تُمنح: انتقلت إلى فائزين لاحقين، أو لم تُختر رتبة في `/settings`.
refused-season-moved-on = هذا الخادم في الموسم { $current } بالفعل؛ إن أردت موسمًا آخر فيمكنك كتابة `/season` من جديد.

stats-title = { $name } في { $game }
stats-empty = لا مباريات { $title } مكتملة باسم **{ $name }** هنا. يمكنك بدء واحدة بالأمر `/{ $game } start`.
stats-rating = التصنيف **{ $rating }** · المركز { $place } هنا
stats-rating-in-season = التصنيف **{ $rating }** · المركز { $place } في الموسم { $season }
stats-unrated = لا تصنيف بعد. يُحتسب الفوز إذا لعبت من البداية دون تلميح واكتملت توزيعة واحدة على الأقل.
stats-trend = { $count ->
    [zero] بلا مباريات مصنّفة: من { $first } إلى { $last }
    [one] بعد مباراة مصنّفة واحدة: من { $first } إلى { $last }
    [two] في مباراتين مصنّفتين: من { $first } إلى { $last }، والأعلى { $best }
    [few] في { $count } مباريات مصنّفة: من { $first } إلى { $last }، والأعلى { $best }
    [many] في { $count } مباراة مصنّفة: من { $first } إلى { $last }، والأعلى { $best }
   *[other] في { $count } مباراة مصنّفة: من { $first } إلى { $last }، والأعلى { $best }
}
stats-winning-streak = 🔥 فوز في آخر { $count ->
    [zero] { $count } مباراة
    [one] مباراة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}
stats-losing-streak = خسارة في آخر { $count ->
    [zero] { $count } مباراة
    [one] مباراة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}
stats-best-streak = أطول سلسلة انتصارات: **{ $count }**
stats-best-partner = أفضل شراكة: مع **{ $name }**
stat-contracts-made = الالتزامات المحققة: **{ $percent }%** ({ $amount } من { $total })
stat-nils-kept = طلبات الصفر الناجحة: **{ $percent }%** ({ $amount } من { $total })
stat-bags-a-deal = الأكياس في التوزيعة: **{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = النقاط في التوزيعة: **{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = الثلاثيات: **{ $amount }** في { $total ->
    [zero] { $total } توزيعة
    [one] توزيعة واحدة
    [two] توزيعتين
    [few] { $total } توزيعات
    [many] { $total } توزيعة
   *[other] { $total } توزيعة
}
stat-nils-kept-none = طلبات الصفر الناجحة: لم يُطلب بعد
button-history = السجل
button-leaderboard = الصدارة

command-stats = تصنيف عضو ونتائجه وأسلوب لعبه
command-season = بدء موسم جديد مع حفظ صدارة السابق (يحتاج إلى إذن إدارة الخادم)
option-leaderboard-view = أساس الترتيب (الافتراضي: التصنيف)
option-leaderboard-period = المباريات المحسوبة (الافتراضي: هذا الموسم)
option-leaderboard-season = رقم موسم سابق لعرضه
option-leaderboard-people = حساب المباريات التي بين أربعة أشخاص فقط
option-stats-member = العضو المراد عرض إحصاءاته (الافتراضي: أنت)
option-stats-game = أي لعبة (الافتراضي: الأكثر لعبًا)
stats-unrated-in-season = لا تصنيف في الموسم { $season } بعد.
stats-last-place = آخر مباراة: { $place }
