## The way in

welcome = العب **سبيدز** أو **هزاري** هنا، مع الأصدقاء أو الحاسوب.
button-learn = تعلّم
button-play = لعب
button-for-managers = الإعدادات
which-game = أي لعبة؟
command-learn = تعلّم لعبة بلعبها، في دقائق
option-learn-game = اللعبة التي تريد تعلّمها
lesson-of = الدرس { $number } من { $total }
lesson-try-again = حاول مرة أخرى.
lessons-are-kept = تقدّمك محفوظ. اكتب `/learn` للعودة إليه.
button-start-over = من البداية
button-play-deal-again = إعادة التوزيعة
button-first-match = أول مباراة
button-more-lessons = دروس أخرى

## A table

will-wait = ستنتظرك: تتوقف { $when }
no-clock = بلا مؤقّت: المباراة تنتظرك
match-in-thread = المباراة في { $thread }. اضغط هناك **أوراقي**.
lobby-waits-for = مباراة الإعادة تنتظر { $members }.

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = أربع أوراق، من كل لاعب ورقة، هي **لمّة**. اتبع نوع الورقة الأولى.
spades-lesson-follow-right = ما دام معك كبة فعليك لعبها.
spades-lesson-high = أكبر ورقة من ذلك النوع تفوز. خذ هذه اللمّة.
spades-lesson-high-right = الأكبر { $cards }، فاللمّة لك.
spades-lesson-high-wrong = ورقتك { $cards } أصغر من { $others }، فتخسر.
spades-lesson-trump = لا ديناري معك؟ العب ما شئت، لكن لا يفوز إلا **البستوني**.
spades-lesson-trump-right = البستوني هو **الطرنيب**: يغلب كل الأنواع الأخرى.
spades-lesson-trump-wrong = ورقتك { $cards } ليست ديناري ولا بستوني، فتخسر.
spades-lesson-partner = لمّات شريكك تُحسب لكما معًا. لا تُهدر أوراقك.
spades-lesson-partner-right = يفوز شريكك، ويبقى الآس معك.
spades-lesson-partner-wrong = كان شريكك فائزًا بورقة { $others }. احتفظ بورقة { $cards } للمّة أخرى.
spades-lesson-bid = **اطلب** عدد اللمّات التي تتوقعها. عُدّ الآسات وشايب البستوني.
spades-lesson-bid-right = يُتوقع أن تفوز { $cards }. طلب شريكك 3، فتحتاجان معًا إلى 7.
spades-lesson-bid-low = يُتوقع أن تأخذ كل من { $cards } لمّة، ولكل لمّة مطلوبة 10 نقاط. اطلب أكثر.
spades-lesson-bid-high = لا يُرجَّح أن تفوز إلا { $cards }، والإخفاق يخسر نقاطًا. اطلب أقل.
spades-lesson-bid-nil = الصفر تعهّد بعدم أخذ أي لمّة، لكن آس البستوني يأخذ لمّة دائمًا.
spades-lesson-deal = والآن توزيعة كاملة. العلامة 💡 تقترح ورقة.
spades-lesson-deal-right = كل لمّة مطلوبة تكسب 10. أنت جاهز!
spades-lesson-deal-missed = أخفق فريقك هذه المرة، وهذا يحدث للجميع. اتبع 💡 وستفوز بهذه التوزيعة.
spades-lesson-bags = كل لمّة فوق طلب فريقك **كيس**، وعشرة أكياس تكلّف 100 نقطة. تحقق طلبكم، ومعكم تسعة.
spades-lesson-bags-right = ورقتك { $cards } تخسر اللمّة، فلا كيس.
spades-lesson-bags-wrong = ورقتك { $cards } تأخذ لمّة لا تحتاجها: الكيس العاشر، وكلفته 100.
spades-lesson-nil = طلبت **الصفر**: تكسب 100 نقطة إن لم تأخذ أي لمّة، وإلا خسرت 100.
spades-lesson-nil-right = ورقتك { $cards } تبقى تحت { $others }، فصفرك سليم حتى الآن.
spades-lesson-nil-wrong = ورقتك { $cards } تغلب { $others } وتأخذ اللمّة، فينكسر صفرك.
spades-thumb-top = أكبر ما بقي من نوعها.
spades-thumb-lead = افتتح بورقة صغيرة الآن.
spades-thumb-partner = شريكك متقدّم.
spades-thumb-beats = تغلب ورقتهم.
spades-thumb-lost = لا يمكنك الفوز: العب صغيرة.

## Hazari

hazari-tap-stronger = 👈 **المس المجموعة الأقوى**
hazari-tap-strongest = 👈 **المس أقوى مجموعة باقية**
hazari-group = المجموعة { $number }
hazari-lesson-beats = الغلبة لمجموعة **{ $winner }** على **{ $loser }**.
hazari-lesson-pair = تُلعب هزاري بمجموعات من ثلاث أوراق. **الزوج** ورقتان من رتبة واحدة، ويغلب **المتفرقة**: ثلاث أوراق لا رابط بينها.
hazari-lesson-run = **التسلسل** ثلاث أوراق متتالية، ويغلب **اللون**: ثلاث أوراق من نوع واحد. وكلاهما يغلب الزوج.
hazari-lesson-troy = **تسلسل اللون** تسلسل من نوع واحد. لا يفوقه إلا **الثلاثية**: ثلاث أوراق من رتبة واحدة.
hazari-lesson-swap = أوراقك الـ13 أربع مجموعات. اجعل العليا **ثلاثية**: المس ورقتين لتبديلهما.
hazari-lesson-swap-right = **{ $group }**: ثلاث من رتبة واحدة، وهي أقوى الأصناف.
hazari-lesson-swap-wrong = ستكون المجموعة العليا **{ $group }**. الثلاثية تحتاج إلى البنت الثالثة.
hazari-lesson-order = الأقوى أولًا: ثلاثية، تسلسل لون، تسلسل، لون، زوج، متفرقة. ومن الأوراق الأربع تُحسب أفضل ثلاث.
hazari-lesson-deal = والآن توزيعة كاملة من أربع جولات، تأخذ أوراقَ كل منها أقوى مجموعة. اضغط **تطبيق** ثم **اعتماد**.
hazari-lesson-deal-right = جمعت أكثر النقاط: 10 لكل ورقة من العشرة إلى الآس، و5 لغيرها. أنت جاهز!
hazari-lesson-deal-missed = جمع غيرك أكثر هذه المرة، وهذا يحدث للجميع. مع **تطبيق** ستفوز بهذه التوزيعة.
