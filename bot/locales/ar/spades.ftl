spades-name = سبيدز
spades-pitch = `/spades start`: فريقان يطلبان اللمّات، والطرنيب هو البستوني.
spades-learn = شرح سبيدز
spades-command = لعب سبيدز
spades-command-start = فتح طاولة سبيدز هنا؛ يملأ الحاسوب المقاعد الشاغرة
spades-option-target = نقاط الفوز (الافتراضي: 500)
spades-option-clock = الثواني لكل طلب وورقة (الافتراضي: 30)
spades-rules-teams = فريقان من لاعبَين، ولكل لاعب 13 ورقة. الآس أعلى الأوراق، والطرنيب هو البستوني دائمًا.
spades-rules-play = { "**" }اللعب.** عليك اتباع نوع ورقة الافتتاح إن أمكن. يفوز أعلى بستوني، وإلا فأعلى ورقة من نوع الافتتاح، والفائز يفتتح اللمّة التالية.
spades-rules-unbroken = لا يجوز الافتتاح بالبستوني قبل أن تُلعب ورقة منه، إلا إن لم يبقَ معك غيره.
spades-rules-score =
    { "**" }النقاط.**
    - تحقيق الالتزام: 10 لكل لمّة مطلوبة.
    - الإخفاق فيه: { -signed(number: "−10") } لكل لمّة مطلوبة.
spades-rules-over = كل لمّة زائدة نقطة و**كيس**.
spades-rules-nil = - الصفر: { $won } إن نجح، و{ $lost } إن فشل، والضعف للصفر الأعمى. لمّات الصفر الفاشل أكياس، ولا تُحسب للالتزام أبدًا.
spades-rules-nil-no-blind = - الصفر: { $won } إن نجح، و{ $lost } إن فشل. لمّات الصفر الفاشل أكياس، ولا تُحسب للالتزام أبدًا.
spades-rules-bags = - كل { $bags } أكياس تكلّف { $cost }.

spades-nil = صفر
spades-blind-nil = صفر أعمى
spades-bags = { $count ->
    [zero] لا أكياس
    [one] كيس واحد
    [two] كيسان
    [few] { $count } أكياس
    [many] { $count } كيسًا
   *[other] { $count } كيس
}
spades-bids = طلب { $name }: **{ $bid }**
spades-tricks-spelt-out = الطلب { $bid }، اللمّات { $tricks }
spades-received = وصلك من شريكك { $cards }
spades-dealer = التوزيع من { $name }.
spades-last-trick = آخر لمّة لصالح { $name }: { $cards }

spades-to-bid = دور { $name } للطلب
spades-to-play = دور { $name } للعب
spades-to-pass = دور { $name } للتمرير
spades-last-cards = آخر الأوراق تُلعب آليًا…
spades-look-or-blind = 👈 **دورك** للطلب
spades-your-bid = 👈 **طلبك:** كم لمّة؟
spades-your-pass = 👈 **تمرير { $count ->
    [zero] { $count } ورقة
    [one] ورقة أخرى
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}** لشريكك
spades-your-lead = 👈 **الافتتاح لك**
spades-your-lead-unbroken = 👈 **الافتتاح لك:** بغير البستوني
spades-follow = 👈 **دورك:** { $suit ->
    [H] ورقة كبة
    [D] ورقة ديناري
    [C] ورقة سباتي
   *[S] ورقة بستوني
}
spades-trump-or-discard = 👈 **دورك:** طرنيب أو أي ورقة
spades-discard = 👈 **دورك:** أي ورقة
spades-face-down = الصفر الأعمى: مجازفة بـ{ $stake } نقطة على عدم أخذ أي لمّة، دون كشف الأوراق.
spades-nil-stake = الصفر: مجازفة بـ{ $stake } نقطة على عدم أخذ أي لمّة طوال التوزيعة.
button-look = كشف الأوراق
button-nil = صفر
button-blind-nil = صفر أعمى

spades-score-made = الطلب { $contract }، اللمّات { $taken }
spades-score-set = الطلب { $contract }، اللمّات { $taken } فقط
spades-score-overtricks = اللمّات الزائدة: { $count }
spades-score-nil-kept = { $name }: { $bid } ناجح
spades-score-nil-broken = { $name }: { $bid } فاشل
spades-score-bag-penalty = غرامة { $count ->
    [zero] { $count } كيس
    [one] كيس واحد
    [two] كيسين
    [few] { $count } أكياس
    [many] { $count } كيسًا
   *[other] { $count } كيس
}

refused-already-looked = رأيت أوراقك، فلم يعد الصفر الأعمى متاحًا؛ يمكنك طلب صفر أو عدد من اللمّات.
refused-bid-out-of-range = لا يجوز أن يتجاوز مجموع طلبي فريقك 13، فيلزم طلب أقل.
refused-still-bidding = لم ينتهِ الطلب بعد؛ يبدأ اللعب حين يطلب الأربعة.
refused-follow-suit = عليك اتباع نوع ورقة الافتتاح، بإحدى الأوراق المضيئة.
refused-spades-unbroken = لم يُلعب البستوني بعد، فعليك الافتتاح بنوع آخر.
refused-still-passing = لم ينتهِ تبادل الصفر الأعمى؛ يلزم الانتظار حتى يمرر كل من الشريكين ورقتين.
refused-blind-nil-closed = القواعد الخاصة لا تتيح لك الصفر الأعمى الآن؛ عليك كشف أوراقك ثم الطلب.
refused-bid-against-rule = القواعد الخاصة لا تسمح بهذا الطلب؛ يُرجى اختيار أحد الأزرار.

spades-tip-look = أول مرة؟ يكفي ضغط كشف الأوراق.
spades-tip-bid = كم معك من آس وشايب وبستوني كبير؟
spades-tip-wait = تضيء الأزرار عندما يحين دورك.
spades-tip-play = المضيئة متاحة. والبستوني طرنيب.

spades-need = ينقص { $count }
spades-need-none = تحقق الطلب
spades-need-too-many = تعذّر الطلب
spades-bags-of-both = الأكياس: لنا { $ours }، لهم { $theirs }
spades-you-bid = طلبك: **{ $bid }**
spades-partner = { $name } (شريكك)
spades-nil-failed = { $bid } فاشل
spades-bid-so-far = المطلوب حتى الآن: { $total } من { $tricks }
spades-last-trick-yours = آخر لمّة لك: { $cards }
spades-result-made = { $who ->
    [we] نجحنا: { $points }
    [you] نجح طلبك: { $points }
   *[they] نجحوا: { $points }
}
spades-result-gain = { $who ->
    [we] لنا { $points }
    [you] لك { $points }
   *[they] لهم { $points }
}
spades-result-loss = { $who ->
    [we] خسرنا { $points }
    [you] خسارتك { $points }
   *[they] خسروا { $points }
}
spades-result-total = المجموع **{ $total }**
spades-rules-solo = أربعة لاعبين بلا شركاء، ولكل لاعب 13 ورقة. الآس أعلى الأوراق، والطرنيب هو البستوني. طلبك هو التزامك.
spades-rules-bid = { "**" }الطلب.** عليك طلب عدد اللمّات المتوقع، أو **صفر** لعدم أخذ أي لمّة.
spades-rules-count = { "**" }الطلب.** لمّة لكل بستوني معك. و**صفر** يعني عدم أخذ أي لمّة.
spades-rules-contract = مجموع طلبي الشريكين هو التزام الفريق، وأقصاه 13.
spades-rules-win = { "**" }الفوز** لأعلى نتيجة عند بلوغ { $target }.
spades-rules-result = { "**" }النتيجة.** نقاطكم ناقص نقاطهم، مع خصم اللمّات الزائدة فورًا.
spades-rules-floor = وتنتهي المباراة أيضًا إذا هبطت نتيجة إلى { $floor }.
