history-title-member = مباريات { $name }
history-title-server = المباريات هنا
history-empty-member = لا مباريات مكتملة باسم **{ $name }** هنا بعد.
history-empty-server = لم يُكمل أحد مباراة هنا بعد. طريقة البدء في `/help`.
history-empty-page = لا توجد مباريات أقدم.
history-won = فوز
history-lost = خسارة
history-undecided = انتهت بلا فائز؛ والخسارة على { $names }
history-open = فتح مباراة
button-newer = الأحدث
button-older = الأقدم
button-my-matches = مبارياتي
button-server-matches = الجميع

history-in-progress = هذه المباراة ما زالت جارية. هنا توزيعاتها المكتملة، ويُتاح محضرها وبذرة الخلط عند انتهائها.
history-no-deals = لم تكتمل أي توزيعة.
history-scores = النتيجة بعد كل توزيعة:
history-choose-deal = عرض توزيعة خطوة بخطوة
history-earlier-deals = توزيعات سابقة…
history-later-deals = توزيعات لاحقة…
button-download = تنزيل المحضر
history-record =
    { "**" }محضر المباراة** يضم كل ورقة وكل حركة. للتحقق من نزاهة التوزيع يمكنك تشغيل `fourhand replay { $file }` ومقارنة هذه البصمة بالتي عرضتها الطاولة قبل البدء:
    `{ $hash }`

history-step-menu = الانتقال إلى
history-hands = أوراق اللاعبين
history-bids = الأوراق والطلبات
history-trick = اللمّة { $number }
history-round = الجولة { $number }
history-score = النتيجة
history-exchanged = جرى تبادل ورقتين بين { $first } و{ $second }. هذه الأوراق بعد التبادل.
history-redealt = أُعيد التوزيع بطلب من { $name }. هذه أوراق التوزيع الثاني.
history-trick-taken = الافتتاح من { $leader }، واللمّة لصالح **{ $taker }**.
history-cards-left = الأوراق المتبقية:
button-whole-match = المباراة
button-next-deal = توزيعة تالية

refused-no-history = ليس لتلك الطاولة مباراة يمكن عرضها؛ المباريات المتاحة في `/history`.
refused-deal-not-finished = لم تُلعب تلك التوزيعة حتى نهايتها؛ يمكنك اختيار غيرها من قائمة المباراة.
refused-record-not-ready = المحضر يكشف الخلط، فلا يُتاح إلا بعد انتهاء المباراة؛ يُرجى المحاولة حينها.

command-history = المباريات السابقة لمّةً لمّة، ومحاضرها
option-history-member = العضو المراد عرض مبارياته (الافتراضي: أنت)
