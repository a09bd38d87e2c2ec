hazari-name = هزاري
hazari-pitch = `/hazari start`: تقسيم 13 ورقة إلى أربع مجموعات، وسباق إلى 1000.
hazari-learn = شرح هزاري
hazari-command = لعب هزاري
hazari-command-start = فتح طاولة هزاري هنا؛ يملأ الحاسوب المقاعد الشاغرة
hazari-option-target = نقاط الفوز (الافتراضي: 1000)
hazari-option-clock = ثواني تقسيم الأوراق (الافتراضي: 90)
hazari-rules =
    ### هزاري
    أربعة لاعبين بلا شراكة، ولكل لاعب 13 ورقة.
    { "**" }التقسيم.** تُقسَّم أوراقك إلى مجموعات من 3 و3 و3 و4 أوراق، الأقوى أولًا، ثم يُضغط **اعتماد**. يجوز أن تعادل المجموعة سابقتها، لا أن تغلبها. وتُحسب الأخيرة بأفضل ثلاث أوراق فيها.
    { "**" }المجموعات،** من الأقوى إلى الأضعف:
    - **ثلاثية:** ثلاث أوراق من رتبة واحدة
    - **تسلسل لون:** ثلاث متتالية من نوع واحد
    - **تسلسل:** ثلاث متتالية
    - **لون:** ثلاث من نوع واحد
    - **زوج**
    - **متفرقة:** كل ما عدا ذلك
    أقوى تسلسل هو A-K-Q ويليه A-2-3، أما K-A-2 فليس تسلسلًا. لا أفضلية لنوع على آخر.
    { "**" }أربع جولات.** يرمي كل لاعب مجموعته الأولى، وتأخذ الأقوى كل الأوراق. عند التعادل تفوز التي رُميت لاحقًا. والفائز يرمي أولًا في الجولة التالية.
    { "**" }النقاط.** لكل من A وK وQ وJ و10 عشر نقاط، ولكل ورقة أخرى 5، فمجموع التوزيعة 360.
hazari-rules-win = يفوز أعلى مجموع يبلغ الهدف، وهو 1000 ما لم تحدد الطاولة غيره.

hazari-kind = { $kind ->
    [troy] ثلاثية
    [colour-run] تسلسل لون
    [run] تسلسل
    [colour] لون
    [pair] زوج
   *[indi] متفرقة
}
hazari-troy = ثلاثية { $ranks }
hazari-pair = زوج { $ranks }
hazari-high = { $kind }، الأعلى { $rank }
hazari-low-ace-run = { $kind } من A-2-3

hazari-arranging = التقسيم جارٍ. ✅ تعني تم الاعتماد.
hazari-seat-up = { $name }، النقاط { $score }، تم الاعتماد
hazari-seat-arranging = { $name }، النقاط { $score }، التقسيم جارٍ
hazari-arrange = 👈 **تبديل ورقتين أو اعتماد**
hazari-picked = 👈 **تبديل** { $card } **بأي ورقة؟**
hazari-card-picked = { $card } (محددة)
hazari-out-of-order = ⚠️ **المجموعة { $stronger } أقوى من { $weaker }**
hazari-you-are-up = ✅ **تم الاعتماد.** بانتظار البقية.
hazari-menu = { $count ->
    [zero] لا تقسيمات جيدة
    [one] تقسيم جيد واحد
    [two] تقسيمان جيدان
    [few] { $count } تقسيمات جيدة
    [many] { $count } تقسيمًا جيدًا
   *[other] { $count } تقسيم جيد
}
hazari-redealt = أُعيد التوزيع بطلب من { $name }، وهذه أوراق جديدة.
button-redeal = توزيع جديد
button-up = اعتماد
button-down = سحب الاعتماد
button-fix = ترتيب
button-undo = تراجع

hazari-next-round = الجولة { $number } قادمة…
hazari-your-throw = 👈 **دورك للرمي**
hazari-to-throw = دور { $name } للرمي
button-throw = رمي
hazari-round = **الجولة { $number }:** { $points } لصالح { $name }
hazari-won-on-tie = { $group }: تعادل مع مجموعة سابقة، والفوز للاحقة
hazari-thrown-later = رُميت لاحقًا

refused-out-of-order = لا يجوز أن تغلب مجموعة سابقتها؛ يكفي ضغط **ترتيب** ثم **اعتماد**.
refused-all-up = اعتمد الجميع مجموعاتهم فلا تغيير بعد الآن؛ يمكنك متابعة الجولات.
refused-already-up = سبق أن اعتمدت مجموعاتك؛ لتغييرها يلزم ضغط **سحب الاعتماد**.
refused-redeal-closed = إعادة التوزيع مرة واحدة في التوزيعة، ولأوراق ليس فيها تسلسل أو أقوى منه؛ عليك تقسيم هذه الأوراق.

hazari-tip-arrange = أول مرة؟ يكفي ضغط اعتماد.
hazari-tip-fix = يكفي ضغط { $fix } أو { $undo }.
hazari-tip-rounds = أقوى مجموعة تأخذ أوراق الجولة.

hazari-with-ranks = { $kind } من { $ranks }
hazari-beats = { $winner } أقوى من { $loser }
hazari-you-took = { "**" }التوزيعة السابقة: لك { $points }** من 360
hazari-round-yours = { "**" }الجولة { $number }:** { $points } لك
hazari-your-next = مجموعتك التالية:
