command-event = سهرات اللعب والبطولات والدوريات
command-event-create = أنشئ فعالية تدير نفسها
option-event-game = أي لعبة
option-event-format = نظام اللعب
option-event-rounds = الجولات (الافتراضي 4، وفي دوري الأزواج حتى يلتقي الجميع)
option-event-deals = التوزيعات لكل طاولة (الافتراضي 4 في السهرة، وإلا حتى الهدف)
option-event-starts = الموعد، مثل in 2h أو fri 8pm (الافتراضي: عند ضغطك زر البدء)
option-event-name = اسم الفعالية
choice-night = سهرة: شركاء جدد كل جولة، والدخول متاح دائمًا
choice-knockout = خروج المغلوب: الفائزون يتأهلون حتى النهائي
choice-league = دوري: جولة كل أسبوع تُلعب حين تجهزون
event-time-read = فهمت الموعد { $date }. إن كان خطأ فغيّره. توقيت الخادم { $zone }، ويُضبط من `/settings`.

event-title-night = سهرة { $game }
event-title-knockout = بطولة { $game }
event-title-league = دوري { $game }
event-rounds = الجولات: { $count }
event-deals = توزيعات الطاولة: { $count }
event-how-singles = انضم وسأتولى توزيع المقاعد.
event-how-pairs = انضم ثم اختر شريكًا أو اتركه للقرعة.
event-starts-by-hand = تبدأ حين يضغط { $name } **انطلق**.
event-starts = البداية: { $date }، { $when }.
event-entrants = **المنضمون: { $count }**
event-checked-in = **الحاضرون: { $count } من { $total }**
event-round = الجولة { $number }
event-round-of = الجولة { $number } من { $total }
event-table = الطاولة { $number }
event-thread = الجولة { $round }، الطاولة { $table }
event-seating = جارٍ توزيع مقاعد الجولة الأولى…
event-tables-done = الطاولات المنتهية: { $done } من { $total }
event-next-round = تبدأ الجولة التالية { $when }.
event-window = تُغلق هذه الجولة { $when }.
event-versus = { $first } ضد { $second }
event-computer = الحاسوب
event-dropped = { $name } (مستبعد)
event-wins = الفوز: { $count }
event-tie-margin = حسم فارق النقاط المراكز { $places }.
event-tie-meetings = حسمت المواجهات المباشرة المراكز { $places }.
event-tie-seed = تعادل حُسم للأعلى تصنيفًا: { $names }
event-byes = إعفاء من الجولة: { $names }
event-wins-with-byes = { $wins } (إعفاءات: { $count })
event-bye-wins = يُحسب الإعفاء فوزًا، لكن الإعفاءات وحدها لا تمنح اللقب.
event-seeds = التصنيف بين قوسين.
event-more-tables = بقية الطاولات في **الترتيب**.
event-winners = 🏆 الفوز من نصيب { $names }!
event-closed-finished = انتهت بلا فائز.
event-closed-ended = أُنهيت مبكرًا.
event-closed-too-few = أُلغيت لقلة الحاضرين.
event-closed-expired = أُلغيت لأن أحدًا لم يبدأها خلال أسبوعين.
event-closed-deserted = انتهت مبكرًا لقلة الباقين.
event-closed-gone = انتهت لأن قناتها حُذفت.
crowning-given = انتقلت رتبة البطل إلى الفائزين.
crowning-forbidden = تعذّر منح رتبة البطل: أحتاج إلى **إدارة الرتب** ورتبة أعلى منها. انظر `/settings`.
crowning-failed = لم تنتقل رتبة البطل بسبب عطل في ديسكورد. يمكن لمدير منحها يدويًا.
crowning-unfit = رتبة البطل محذوفة أو لها صلاحيات إشراف فلم أمنحها. اختر غيرها في `/settings`.
crowning-unapproved = لم ينشئ هذه الفعالية مدير ولم يعتمدها، فتبقى رتبة البطل مكانها.
season-champions = 🏆 { $game }، الموسم { $number }: { $names }
stats-events-won = 🏆 الفعاليات التي فاز بها: { $count }

event-note-added = أضاف { $by } اللاعب { $name }.
event-note-dropped = استبعد { $by } اللاعب { $name }.
event-note-replaced = وضع { $by } اللاعب { $other } مكان { $name }.
event-note-replayed = أمر { $by } بإعادة الطاولة { $table }.
event-note-decided = حسم { $by } نتيجة الطاولة { $table }.
event-note-ended = أنهى { $by } الفعالية.
event-note-took-over = غادر المنظّم فتولّى { $by } التنظيم.
event-note-absent = غائبون ومستبعدون حتى ينضموا من جديد: { $names }
event-note-not-checked-in = لم يؤكدوا حضورهم: { $names }
event-note-stopped = أُوقفت الطاولة { $table } بلا نتيجة.
event-note-stopped-replay = أُوقفت الطاولة { $table } وستُعاد.
event-note-lost = انقطعت الطاولة { $table } مجددًا وبقيت بلا نتيجة.
event-note-lost-replay = انقطعت الطاولة { $table } وستُعاد.
event-note-walkover = حُسمت الطاولة { $table } لمن حضر.
event-note-nobody-came = لم يحضر أي طرف إلى الطاولة { $table }.
event-note-never-met = لم يجهز لاعبو الطاولة { $table } معًا، فلا يفوز بها أحد.
event-note-approved = اعتمد { $by } هذه الفعالية لرتبة البطل.
event-note-plays-on = تستمر هذه المباراة وتدخل التصنيف، لكنها لم تعد تُحسب هنا: { $names }

event-ping-table = **{ $event }**: طاولتكم جاهزة. { $round }.
event-ping-check-in = تبدأ **{ $event }** { $when }. أكّدوا حضوركم للعب.
event-ping-round = **{ $event }**: فُتحت { $round } وتُغلق { $when }.
event-ping-reminder = **{ $event }**: تُغلق { $round } { $when } ولم تعلنوا جاهزيتكم.
event-ping-replay = **{ $event }**: ستُعاد طاولتكم حين يضغط الجميع **جاهز** من جديد. تُغلق { $round } { $when }.
event-ping-changed = **{ $event }**: غادر أحدهم طاولتكم. للعب والحاسوب في مقعده اضغطوا **جاهز** من جديد. تُغلق { $round } { $when }.
event-partner-asked = { $mention }، يطلب { $name } أن تكون شريكه في **{ $event }**.

event-you-are-not-in = لست في هذه الفعالية.
event-you-are-out = أنت خارج الجولات القادمة حتى تنضم من جديد.
event-you-are-in = ✅ أنت مشارك. سأنبّهك حين يحين الوقت.
event-you-check-in-later = ✅ أنت مشارك. سأطلب تأكيد حضورك قبل البداية بعشر دقائق.
event-you-are-ready = ✅ أنت جاهز. ينتهي ذلك { $when }.
event-check-in-now = أكّد حضورك الآن وإلا استُبعدت.
event-your-partner = شريكك **{ $name }**.
event-partner-awaited = طلبت { $name }. إن لم يقبل فشريكك بالقرعة.
event-partner-by-lot = شريكك بالقرعة ما لم تختر واحدًا.
event-pair-with = العب مع { $name }
event-knocked-out = خرجت من هذه البطولة.
event-your-tie = تعادلت مع { $names }، وحُسم التعادل للأعلى تصنيفًا.
event-your-bye = أنت معفى من هذه الجولة.
event-your-place = مركزك: **{ $place }** من { $total }
event-your-match-plays-on = أكمل مباراتك: تدخل التصنيف وإن لم تعد تُحسب في الفعالية.
event-wait = لا شيء تضغطه الآن: سأنبّهك لطاولتك التالية.
event-no-more = لم تبقَ لك طاولات في هذه الفعالية.
event-leave-question = مغادرة الفعالية؟ حتى تنضم من جديد تُقام مبارياتك القادمة من دونك، **وقد تخسرها**. أما مباراتك الجارية فتستمر.
event-computer-has-seat = يشغل الحاسوب مقعدك في هذه الجولة.
event-replaced-has-seat = يُكمل { $name } هذه المباراة، وتُحسب نتيجتها لك.
event-table-opening = طاولتك تُفتح الآن، وسأنبّهك.
event-table-closed = أغلق المنظّم أو أحد المشرفين هذه الطاولة. رسالة الفعالية تبيّن كيف تُحسب أو إن كانت ستُعاد.
event-awaited = لم يجهز بعد: { $names }
event-side-awaited = خارج الفعالية الآن، ولذلك تنتظر المباراة: { $names }

event-organise-how = كل ما تفعله هنا يظهر في رسالة الفعالية.
event-person-in = **{ $name }**: يسري هذا من طاولته التالية، ويحتفظ البديل بنتائجه.
event-decide-points = إن حسمتها فنقاط الفائز { $most } ونقاط كل من الباقين { $rest }، بدل نتيجة الطاولة.
event-decide-win = الفوز الذي تمنحه يُحسب فوزًا واحدًا بلا فارق نقاط.
event-decide-knockout = من تختارهم يتقدمون على غيرهم، وعند التعادل يتأهل الأعلى تصنيفًا.
event-end-question = إنهاء الفعالية الآن؟ يبقى الترتيب كما هو، وتستمر المباريات الجارية دون أن تُحسب فيها.
event-end-crowns = 🏆 بالوضع الحالي يذهب اللقب إلى **{ $names }** مع فوز في `/stats` ورتبة البطل إن وُجدت.
event-end-crowns-no-role = 🏆 بحسب الوضع الآن يُتوَّج **{ $names }** بفوز في `/stats`.
event-end-no-crown = بالوضع الحالي لا يُتوَّج أحد.
menu-partner = اختر شريكًا
menu-add = أضف لاعبًا
menu-person = استبعد لاعبًا أو استبدله
menu-replace = البديل…
menu-table = أعد طاولة أو احسمها
menu-decide = امنح الفوز لـ…
choice-one-life = الخروج بخسارة واحدة
choice-two-lives = الخروج بخسارتين
choice-top-two = يتأهل الأول والثاني
choice-top-two-twice = يتأهل اثنان، بفرصتين
choice-window = أيام الجولة: { $count }

button-my-table = طاولتي
button-whats-next = ما التالي
button-standings = الترتيب
button-organise = التنظيم
button-begin = انطلق
button-again = مرة أخرى
button-check-in = أنا حاضر
button-accept = قبول
button-ready = جاهز
button-not-ready = لم أعد جاهزًا
button-go-to-thread = الموضوع الفرعي
button-event-rules = القواعد
button-end-event = أنهِ الفعالية
button-drop = استبعاد
button-replay = أعد اللعب
button-events = الفعاليات

help-events =
    ### نظّم فعالية
    1. اكتب `/event create` مع اللعبة والنظام. أضف `starts` للموعد، أو اضغط **انطلق** حين يحضر الناس.
    2. ينضم اللاعبون، ولا يلزمك أن تلعب.
    3. هذا كل شيء. أوزّع المقاعد وأنبّه كل طاولة وأحسب النتائج وأبدأ كل جولة.
    { "**" }السهرة:** شركاء جدد كل جولة، والدخول والخروج متاحان.
    { "**" }المكرّرة:** سهرة بالأوراق نفسها على كل طاولة.
    { "**" }البطولة:** تصنيف حسب التقييم حتى النهائي.
    { "**" }الدوري:** جولة كل أسبوع تُلعب حين تجهز الطاولة.
    في **التنظيم** تجد القواعد، وتضيف لاعبًا أو تستبعده أو تستبدله، وتعيد طاولة أو تحسمها، أو تنهي الفعالية.
    { "**" }موسم:** اكتب في `starts` "every friday 8pm". أفتح كل تسجيل وأحفظ الترتيب. في **التنظيم** تحدد **السلسلة** عدد الفعاليات حتى التتويج. اضبط التوقيت أولًا من `/settings`.
    ينقصكم رابع؟ اضغط **نادِ لاعبين** في الردهة أو تحت **خيارات** فيها. يشترك `/notify` في هذه النداءات، ويعرض `/tables` ما يجري.

settings-events-title = النداءات والفعاليات
settings-call-role =
    { "**" }الرتبة التي تُنبَّه عند النداء**
    -# يجب أن يُسمح للجميع بذكرها.
settings-champion-role =
    { "**" }رتبة البطل**
    -# تنتقل إلى الفائزين بكل موسم، وبكل فعالية أنشأها مدير أو اعتمدها.
settings-need-manage-roles = ⚠️ لمنحها أحتاج إلى **إدارة الرتب** ورتبة أعلى منها.
button-allow-roles = اسمح بذلك
button-open-check-in = افتح الحضور
button-approve = اعتماد
settings-time-zone =
    { "**" }المنطقة الزمنية:** { $zone }
    -# لتغييرها اكتب `/settings` مع `timezone`.
option-settings-timezone = المنطقة الزمنية للفعاليات، مثل Cairo أو Asia/Riyadh أو UTC+3
menu-no-role = بلا رتبة
toggle-managers-organise = المديرون وحدهم ينشئون الفعاليات

refused-unknown-event = لم تعد هذه الفعالية في هذا الخادم؛ اكتب `/event create` لإنشاء أخرى.
refused-event-over = انتهت هذه الفعالية؛ اضغط **مرة أخرى** في رسالتها.
refused-event-still-on = ما زالت الفعالية جارية؛ اضغط **طاولتي**.
refused-event-begun = بدأت الفعالية فلا تغيير في ذلك؛ اضغط **طاولتي**.
refused-event-draw-made = تمت القرعة؛ اسأل المنظّم إن كان لك مكان.
refused-event-dropped = استبعدك المنظّم؛ اطلب منه إضافتك من جديد.
refused-event-replaced = استبعدك المنظّم وقد تمت القرعة؛ اطلب منه أن يضعك مكان لاعب آخر.
refused-event-full = اكتمل عدد المشاركين ({ $most })؛ انتظر مكانًا أو أنشئ فعالية أخرى.
refused-too-many-events = بلغ الخادم حد الفعاليات المفتوحة ({ $most })؛ أنهِ إحداها أولًا. يعرضها `/tables`.
refused-events-need-manager = لا ينشئ الفعاليات هنا إلا من يملك **إدارة الخادم**؛ اطلب من أحدهم.
refused-role-needs-manage-roles = لا يختار الرتبة إلا من يملك **إدارة الرتب**؛ اطلب من أحدهم.
refused-event-not-organiser = هذا للمنظّم أو لمن يملك **إدارة الخادم**؛ اطلب من أحدهم.
refused-event-too-few = المنضمون قليلون: تحتاج السهرة إلى لاعب، وغيرها إلى طرفين. انتظر المزيد.
refused-event-name-too-long = أقصى طول للاسم { $most } حرفًا؛ اختر اسمًا أقصر.
refused-event-own-partner = لا يمكنك أن تكون شريك نفسك؛ اختر غيرك.
refused-event-not-a-person = اختر عضوًا واحدًا ليس بوتًا.
refused-event-not-asked = هذا الطلب ليس لك أو سُحب؛ انضم إلى الفعالية واختر شريكًا.
refused-event-not-entered = هذا الشخص ليس في الفعالية؛ اختر مشاركًا.
refused-event-already-in = هذا الشخص مشارك بالفعل؛ اختر غيره.
refused-event-moved-on = انتهت تلك الجولة؛ اضغط **التنظيم** من جديد.
refused-event-approval-needs-manager = لا يعتمد الفعالية إلا عضو لديه **إدارة الخادم**؛ اطلب من أحدهم.
refused-event-own-side = طرفك أنت على تلك الطاولة؛ اطلب من مدير ليس عليها.
refused-event-no-place = تمت القرعة ولا مكان شاغرًا لدى طرف بقيت له مباراة؛ استبدل أحدهم.
refused-event-side-is-out = خرج طرف هذا الشخص من البطولة؛ اختر من لا يزال فيها.
refused-time-unread = لم أفهم الموعد؛ جرّب `in 2h` أو `fri 8pm`.
refused-time-unclear =
    هذا يحتمل أكثر من موعد. اختر واحدًا من القائمة التي تظهر أثناء الكتابة:
    { $readings }
refused-time-past = فهمته { $when } وقد مضى؛ اذكر موعدًا لاحقًا أو راجع المنطقة الزمنية في `/settings`.
refused-time-too-far = فهمته { $when }، وهو أبعد من { $most } يومًا؛ اذكر موعدًا أقرب.
refused-zone-unread = لا أعرف هذه المنطقة الزمنية؛ جرّب مدينة كبيرة بالإنجليزية مثل `Cairo` أو `UTC+3`.
refused-events-need-the-bot = تحتاج الفعالية إلى أن أكون عضوًا في الخادم؛ اطلب من مدير دعوتي.
settings-role-unfit = ⚠️ لا يمكنني منح هذه الرتبة. اختر رتبة عادية بلا صلاحيات إشراف.
event-closed-cancelled = أُلغيت.
event-cancel-question = إلغاء الفعالية؟ سأخبر كل من انضم.
event-ping-off = لن تُقام **{ $event }**.
event-ping-missed = كنت غير متصل عند موعد **{ $event }**. اضغط **انطلق** حين يحضر اللاعبون.
event-ping-ready = **{ $event }**: أحد لاعبي طاولتك جاهز للعب الآن.
event-ping-partner-left = **{ $event }**: لم يعد شريكك يلعب معك.
event-letting-in = ينضم { $mention } إلى هذا الموضوع الخاص لإدارة الفعالية. طاولاتها خاصة أيضًا.
event-rounds-at-most = حتى يلتقي الجميع، وأقصى عدد للجولات { $count }
event-start-missed = كنت غير متصل وقت البداية.
event-partners = اتفق { $pair } على الشراكة في **{ $event }**.
event-ready-means-now = اقترح موعدًا أو اضغط **جاهز**، وهي تعني الآن وتدوم 15 دقيقة. تُغلق الجولة { $when }، وعندها يفوز الطرف الذي سعى إلى اللعب وحده.
event-waits-for-match = نتابع حين تنتهي آخر مباراة.
event-void-terms = بعد لعب أول ورقة تستمر المباراة وتدخل التصنيف، إلا إن كنت مديرًا لا يلعب.
event-first-unplayed = في الصدارة دون لعب، فلا لقب: { $names }
event-needs-approval = لا ينال الفائزون رتبة البطل إلا إذا ضغط مدير **اعتماد** في **التنظيم** قبل النهاية.
event-begin-early = أُعلن أنها تبدأ { $when }. أتبدأ مبكرًا؟
event-begin-opens-check-in = سأنبّه الجميع لتأكيد الحضور الآن، وأبدأ بعد عشر دقائق بمن حضر.
event-begin-leaves-out = لم يؤكدوا الحضور وسيُستبعدون: { $names }
lapse-excused = لا تُحسب هذه المباراة في تصنيف { $name } ولا في السجل.
no-thread-may-not-open-private = لطاولات فعالية خاصة أحتاج إلى **إنشاء مواضيع فرعية خاصة** (Create Private Threads).
