# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } و{ $second }
seconds = { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
}
minutes = { $count ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
hours = { $count ->
    [zero] { $count } ساعة
    [one] ساعة واحدة
    [two] ساعتان
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}

lobby-title = طاولة { $game }
empty-seat = *مقعد شاغر*
lobby-how-easy = عند الاستعداد يكفي ضغط **بدء**. يملأ المقاعد الشاغرة حاسوب سهل.
lobby-how-normal = عند الاستعداد يكفي ضغط **بدء**. يملأ المقاعد الشاغرة حاسوب عادي.
lobby-how-expert = عند الاستعداد يكفي ضغط **بدء**. يملأ المقاعد الشاغرة حاسوب خبير.
lobby-invited = المدعوون: { $members }
table-in-thread = الطاولة في { $thread }. الانضمام والبدء من هناك.
hints-on = التلميحات مفعّلة
lobby-closes = تُغلق هذه الطاولة { $when } إن لم يضغط أحد شيئًا.
to-target = حتى { $target }
clock-per-move = { $time } لكل حركة
timeout-cover = الحركة الفائتة يلعبها الحاسوب
timeout-waits = عند اللعب منفردًا تنتظرك المباراة
timeout-forfeit = الحركة الفائتة تعني خسارة المباراة
left-lobby = غادرت الطاولة.

button-join = انضمام
button-join-team = انضمام إلى { $team }
button-start = بدء
button-options = خيارات
button-leave = مغادرة
button-leave-match = مغادرة بخسارة
button-stay = متابعة اللعب
button-hand = أوراقي
button-back = لقد عدت
button-rematch = مباراة أخرى
button-record = السجل
button-previous = رجوع
button-next = التالي

deal = التوزيعة { $number }
last-deal = آخر توزيعة: { $points }
next-deal-coming = جارٍ خلط الأوراق…
time-is-up = ينتهي الوقت { $when }
computer-is-thinking = جارٍ التفكير…
winning = (المتقدمة)
ping = { $mention }، حان دورك. ينتهي الوقت { $when }.
you-missed = نفد الوقت فلُعبت حركة عنك. إن فاتتك التالية أيضًا سُجّل غيابك، وقد تخسر.
you-are-away = 💤 **سُجّل غيابك**، والحاسوب يلعب أوراقك.
presence-away = 💤 غياب { $name }. يلعب الحاسوب إلى حين العودة بضغط أي زر.
presence-left = 🤖 مغادرة { $name }. المقعد الآن مع الحاسوب.
presence-forfeited = 🤖 نفد وقت { $name }. يكمل الحاسوب اللعب.
paused = ⏸️ **توقف مؤقت:** لا أحد هنا. للمتابعة يكفي ضغط **{ $button }**، وإلا فستُغلق الطاولة { $when } بخسارة لكل لاعب.
left-match = غادرت المباراة، وحُسبت عليك خسارة.
stop-requested = ✋ { $count ->
    [zero] طلبات
    [one] طلب
    [two] طلبان
    [few] طلبات
    [many] طلبات
   *[other] طلبات
} من { $names } لإيقاف اللعب. للموافقة: `/{ $game } stop`
stop-noted = سُجّل طلبك. تتوقف الطاولة حين يصل الأمر `/{ $game } stop` من { $names } أيضًا خلال هذه التوزيعة؛ وحتى ذلك الحين يستمر اللعب.
stopped-free = أُوقفت الطاولة، دون نتيجة لمن بقي في اللعب.
posted-below = استغرق ذلك لحظة؛ الرد في الأسفل.

winners = 🏆 الفوز من نصيب { $names }!
ending-forfeit = انتهت المباراة بنفاد الوقت.
ending-conceded = انتهت المباراة بالانسحاب قبل اكتمالها.
ending-void = أُوقفت المباراة، ولا فائز فيها.
ending-abandoned = أُغلقت الطاولة إذ لم يبقَ أحد للعب.
ending-expired = أُغلقت هذه الطاولة لأن أحدًا لم يبدأها. يمكنك فتح غيرها بالأمر `/{ $game } start`.
ending-cancelled = هذه الطاولة مغلقة. يمكنك فتح غيرها بالأمر `/{ $game } start`.
lapse-left = خسارة على { $name } بسبب المغادرة.
lapse-away = خسارة على { $name } بسبب الغياب عند النهاية.
lapse-forfeited = خسارة على { $name } بسبب نفاد الوقت.
lapse-covered = خسارة على { $name } لأن الحاسوب لعب أكثر من ربع الحركات.
lapse-stopped = خسارة على { $name } بسبب إيقاف المباراة.
lapse-conceded = خسارة على { $name } بسبب الاستسلام.
see-leaderboard = قائمة الصدارة في `/leaderboard`.
rating-change = { $name }: التصنيف { $rating } ({ $change })
rating-unchanged = { $name }: هذه المباراة غير مصنّفة

shuffle-hash = 🔒 بصمة الخلط: { $hash }
shuffle-seed = 🔓 بذرة الخلط: { $seed }
shuffle-next-hash = 🔒 بصمة المباراة التالية: { $hash }

alt-empty-table = طاولة ورق، لم تُلعب عليها أي ورقة في هذه اللمّة بعد.
alt-trick = اللمّة حتى الآن: { $cards }. المتقدمة: { $best }.
alt-round = أربع مجموعات من الأوراق. الفائزة تأخذ { $points } نقطة: { $cards }.
alt-hands = أوراق اللاعبين الأربعة في هذه التوزيعة، لكل لاعب صف.
