## Creating and organising a series

option-event-repeat = اجعلها سلسلة لها ترتيب (أو اكتب "every friday 8pm" في starts)
choice-weekly = أسبوعيًا
choice-fortnightly = كل أسبوعين
choice-monthly = شهريًا
choice-no-end = بلا نهاية
choice-events = عدد الفعاليات: { $count }
series-number = الفعالية { $number }
series-number-of = الفعالية { $number } من { $total }
series-then = بعدها، في الساعة نفسها بتوقيت { $zone }:
series-short-months = في الشهر الأقصر تقام في آخر أيامه.
series-count-hint = لتتويج بطل اضغط **السلسلة** واختر عدد الفعاليات.
series-count-how = المتصدر بعد آخر فعالية هو البطل. ولا تُحسب فعالية لم تُلعب.
series-skip-question = أتتخطى { $date }؟ سأخبر المنضمين وأفتح التسجيل التالي.
series-end-question = أتنهي السلسلة الآن؟ تُلغى هذه الفعالية وسأخبر المنضمين.
series-last-question = أتجعل هذه الفعالية الأخيرة؟ تُلعب إلى آخرها، والمتصدر بعدها هو البطل.
series-end-crowns = 🏆 بحسب الترتيب الآن يُتوَّج **{ $names }**.

## A series' table and its end

series-played = الحضور: { $count }
series-scoring = نقطة للحضور ونقطة عن كل طرف تسبقه. يُحسب لكل شخص أفضل { $best } من { $held }.
series-over-finished = لُعبت آخر فعاليات السلسلة.
series-over-ended = أُنهيت السلسلة.
series-over-deserted = لم يحضر أحد ثلاث مرات متتالية فانتهت السلسلة. يبدأ `/event create` غيرها.
series-over-gone = حُذفت قناتها فانتهت سلسلتك. يبدأ `/event create` غيرها.
event-how-final = النهائي لأفضل ثمانية في السلسلة.
event-closed-skipped = جرى تخطيها ولا تُحسب.
event-closed-missed = كنت غير متصل عند بدايتها، فتُتخطى ولا تُحسب.

## What everybody is told

event-note-moved = غيّر { $by } موعد هذه الفعالية.
event-note-moved-all = غيّر { $by } مواعيد كل الفعاليات القادمة.
event-note-renamed = غيّر { $by } اسمها.
event-note-skipped = تخطاها { $by }.
event-note-counted = حدد { $by } عدد الفعاليات.
event-note-last = أنهى { $by } السلسلة هنا.
event-note-after-missed = ما فاتني وأنا غير متصل يُتخطى ولا يُحسب.
event-note-passed-over = تُتخطى المواعيد التي مضت قبل انتهاء الفعالية السابقة.
event-note-last-chance = لم يحضر أحد مرتين متتاليتين. والثالثة تنهي السلسلة.
event-note-organiser-left = غادر المنظم والسلسلة مستمرة. لتتولاها انضم واضغط **التنظيم**.
event-note-unlisted = أزالها أحدهم من قائمة فعاليات الخادم، وستقام مع ذلك.

## Pings

event-ping-moved = صار موعد **{ $event }** { $date }، { $when }.
event-ping-final = **{ $event }**: لك مكان في البطولة النهائية.
event-ping-proposed = **{ $event }**: أيمكنك اللعب { $date }، { $when }؟
event-ping-booked = **{ $event }**: حُجزت طاولتكم في { $date }، { $when }.
event-ping-booked-soon = **{ $event }**: تذكير بأنكم تلعبون { $when }.
event-ping-booked-now = **{ $event }**: تبدأ طاولتكم { $when }. سجّل حضورك وإلا فقد تخسرها.
event-ping-unbooked = **{ $event }**: أُلغي موعد { $date } لتعذر حضور الجميع. يمكنكم الاتفاق على غيره.
event-pings-off = في **{ $event }** لن أنبهك إلا لما لا يصح أن يفوتك، كتسجيل الحضور.
event-pings-on = عادت إليك كل تنبيهات **{ $event }**.
series-pings-off = لن أذكّرك بـ **{ $event }** بعد الآن.
series-pings-on = بعد أن تلعب في **{ $event }** أذكّرك قبل التالية بيومين.

## Choosing a time

time-hint = مثل "sat 8pm" ({ $zone }) أو "sat 8pm Cairo"
time-read-back = بتوقيتك هذا هو:
time-which = أيها تقصد؟ المواعيد بتوقيتك.
form-too-late = تأخرت في فتح النموذج؛ اضغط الزر مرة أخرى.
booking-tick = **علّم كل موعد يناسبك.** يُحجز أول موعد يعلّمه الجميع.
booking-able = يناسب: { $names }
booking-ticks = موافق: { $count }
booking-made = ✅ حُجزت في { $date }، { $when }. سأنبهك لتسجيل الحضور قبلها بعشر دقائق.
booking-called = الموعد { $date }. تبدأ المباراة حين يسجل الجميع حضورهم.

## The server's own list of events

listing-about = للعب اضغط انضمام في رسالة الفعالية في قناتها.
settings-listing = بصلاحية **Create Events** أدرج الفعاليات في قائمة الخادم أيضًا.

## Buttons

button-allow-listing = أدرج الفعاليات
button-series = السلسلة
button-series-table = ترتيب السلسلة
button-move = تغيير الموعد
button-move-all = تغيير الكل
button-rename = تغيير الاسم
button-skip = تخطَّ
button-end-series = إنهاء السلسلة
button-final = نهائي الثمانية
button-csv = تنزيل
button-propose = اقترح موعدًا
button-retype = اكتب غيره
button-can-make-it = يناسبني
button-cannot-make-it = لم يعد يناسبني
button-ping-me = أعد تنبيهاتي

## Refusals

refused-series-needs-start = تحتاج السلسلة موعدًا قادمًا؛ أضف `starts` مثل "fri 8pm".
refused-series-repeat-differs = يختلف `starts` و`repeat` في التكرار؛ احذف `repeat` أو اكتب في `starts` يومًا وساعة فقط.
refused-series-count = عدد فعاليات هذه السلسلة من { $least } إلى { $most }؛ اختر عددًا بينهما.
refused-event-finalists-only = هذه البطولة لأفضل ثمانية في السلسلة؛ اطلب من المنظم إضافتك.
refused-booking-no-table = ليست لك طاولة تنتظر موعدًا؛ اضغط **طاولتي** لترى وضعك.
refused-booking-outside = هذا خارج الجولة؛ اقترح موعدًا بين الآن و{ $when }.
refused-booking-too-many = لطاولتك { $most } مواعيد مقترحة؛ علّم أحدها في **طاولتي** أو ألغِ موعدًا لا يناسب غيرك.
refused-booking-gone = هذا الموعد غير مقترح لطاولتك؛ اضغط **طاولتي** لترى المقترح.
refused-booking-under-way = بدأ تسجيل الحضور لهذا الموعد؛ اضغط **طاولتي** لتسجل.
