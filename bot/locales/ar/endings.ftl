## Ending a match early

end-title = إنهاء هذه المباراة؟
leave-title = مغادرة هذه الطاولة؟
button-stop = إيقاف
button-concede = استسلام
button-end-wait = إنهاء الانتظار
cost-stop-free = **إيقاف** لا يكلّفك شيئًا الآن.
cost-stop-loss = **إيقاف** يُحسب عليك خسارة.
cost-stop-open = **إيقاف** بلا نتيجة إن وافق خصم. وإن غادر الخصوم أو فاتهم دوران حُسب عليك خسارة.
cost-concede = **استسلام** يعني خسارة فريقك.
cost-leave = **مغادرة** تُحسب عليك خسارة، ويأخذ الحاسوب مقعدك.
cost-end-wait = **إنهاء الانتظار** خسارة على { $names }. يُتاح { $when }.
cost-needs = تلزم موافقة { $names }.
concede-requested = 🏳️ طلب استسلام من { $name }. يوافق الشريك بكتابة `/{ $game } stop`.
concede-partners = 🏳️ طلب استسلام من { $name }. تنتهي المباراة بموافقتك.
concede-yours = 🏳️ طلبك الاستسلام قائم، وتلزم موافقة شريكك.
stop-yours = ✋ طلبك الإيقاف قائم، وقد يُحسب عليك خسارة.
refused-other-game = الطاولة هنا للعبة أخرى، وأمرها هو `/{ $game }`.

## Claim and Break

button-claim = أخذ الباقي
button-break = استراحة (3 دقائق)
on-break = ☕ استراحة بطلب من { $name }. يعود العدّ { $when }.
gathering = ⏳ يبدأ العدّ حين يضغط الجميع **أوراقي**، أو { $when }.
refused-break-taken = استُخدمت استراحتك الوحيدة في هذه المباراة.
refused-clocks-stopped = العدّ متوقف الآن، فتبقى استراحتك لوقت لاحق.
refused-taken-back-too-often = بلغ التراجع حدّه وهو { $most } مرة، فتبقى الحركة.

## A match that waits

aside = ⏸️ **المباراة مؤجّلة.** زر **{ $button }** يستأنفها متى خلا المكان من طاولة أخرى.
aside-ends-free = تُغلق { $when } دون نتيجة.
aside-ends-loss = تُغلق { $when } بخسارة.
aside-title = مباراتك في انتظارك
aside-new-free = **مباراة جديدة** تنهي هذه دون نتيجة.
aside-new-loss = **مباراة جديدة** تنهي هذه، وتُحسب عليك خسارة.
button-resume = استئناف
button-new-match = مباراة جديدة
refused-match-waiting = لديك مباراة مؤجّلة؛ الأمر `/{ $game } start` في قناة خالية يستأنفها أو يبدأ غيرها.
outage-out-of-reach = ⏸️ **متوقفة:** تعذّر الوصول إلى صاحب الدور. زر **{ $button }** يستأنفها، وإلا خسر { $when }.
refused-wait-a-day = يُتاح ذلك بعد تعذّر الوصول إلى لاعب يومًا كاملًا.

## Warnings and reasons

covered-warning = ⚠️ حركة فائتة أخرى تتجاوز ربع حركاتك حتى الآن. وإن انتهت المباراة هكذا خسرت.
covered-too-much = ⚠️ فاتك أكثر من ربع حركاتك. إن انتهت المباراة هكذا فهي خسارة عليك.
seat-declined = رفض اللاعبون طلب { $name } لمقعد.
refused-seat-declined = رفض اللاعبون طلبك لمقعد؛ يمكنك الانضمام إلى المباراة التالية.
nobody-wins = لا فائز
ended-by-boston = أخذ طرف واحد الأكلات الـ13 كلها، ففاز بالمباراة.
ended-by-sets = أخفق طرف في طلبه مرات كثيرة، فخسر المباراة.
ended-by-target = تم بلوغ الهدف { $score }.
ended-by-floor = هبطت نتيجة إلى { $score } أو أقل، فانتهت المباراة.
ended-by-deals = لُعب التوزيع الأخير، والفوز لأفضل نتيجة.
ended-by-time = انتهى وقت المباراة، والفوز لأفضل نتيجة.
lapse-thread = خسارة على { $name } بسبب إغلاق سلسلة المحادثة المملوكة لهذا اللاعب.
place-of-four = { $place ->
    [1] المركز 1 من 4
    [2] المركز 2 من 4
    [3] المركز 3 من 4
   *[4] المركز 4 من 4
}

## Speed, for somebody who plays alone

menu-speed = السرعة عند اللعب منفردًا
speed-normal = السرعة منفردًا: عادية
speed-fast = السرعة منفردًا: سريعة
speed-instant = السرعة منفردًا: فورية
speed-about = تُلعب الأوراق الإجبارية آليًا.
away-cost = ⚠️ تخسر إن كنت غائبًا عند النهاية، أو لُعب عنك أكثر من ربع حركاتك.
cost-partner-unreached = ⚠️ خسارة شريكك خسارة لك أيضًا.
cost-end-wait-places = ⚠️ يُرتَّب الباقون ويُصنَّفون بحسب النتيجة الحالية.
refused-resume-taken = في هذه القناة طاولة أخرى الآن: { $link } — مباراتك محفوظة. للمتابعة اكتب `/{ $game } start` في قناة خالية أو موضوع فرعي.
