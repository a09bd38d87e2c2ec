refused-missing-permissions = أحتاج هنا إلى { $count ->
    [zero] أذونات
    [one] إذن
    [two] إذنَي
    [few] أذونات
    [many] أذونات
   *[other] أذونات
} { $names }؛ يمكنك طلب ذلك من مشرف أو تجربة قناة أخرى.
permission-view-channel = **عرض القناة** (View Channel)
permission-send-messages = **إرسال الرسائل** (Send Messages)
permission-send-messages-in-threads = **إرسال الرسائل في المواضيع الفرعية** (Send Messages in Threads)
permission-create-public-threads = **إنشاء مواضيع فرعية عامة** (Create Public Threads)
refused-channel-taken = توجد هنا طاولة بالفعل: { $link } — يمكنك الانضمام إليها، أو فتح طاولتك في قناة أخرى أو موضوع فرعي.
refused-clock-needs-thread = المهلة التي تتجاوز { $seconds } ثانية تحتاج إلى موضوع فرعي؛ يمكنك فتح الطاولة في موضوع فرعي أو اختيار مهلة أقصر.
refused-option-out-of-range = قيمة `{ $option }` من { $least } إلى { $most }، فيُرجى اختيار رقم ضمن هذا المدى.
refused-too-many-tables = بلغت الحد الأقصى لطاولاتك في هذا الخادم، وهو { $most }؛ يلزم إكمال إحداها أو مغادرتها أولًا.
refused-no-table = لا توجد طاولة هنا؛ يمكنك فتح واحدة بالأمر `/{ $game } start`.
refused-table-elsewhere = طاولتك في { $channel }؛ يمكن استخدام هذا الأمر هناك.
refused-unknown-table = لم تعد تلك الطاولة موجودة هنا؛ طريقة فتح غيرها في `/help`.
refused-unknown-button = لم يعد هذا الزر يعمل؛ يمكنك ضغط **أوراقي** على اللوحة أو كتابة `/help`.
refused-table-closed = أُغلقت تلك الطاولة؛ يمكنك ضغط **مباراة أخرى** إن وُجد الزر، أو كتابة `/help` لفتح غيرها.
refused-table-full = المقاعد الأربعة مشغولة؛ يمكنك مشاهدة هذه المباراة، أو بدء مباراتك في قناة أخرى أو موضوع فرعي.
refused-team-full = هذا الفريق مكتمل؛ يمكنك الانضمام إلى الآخر إن كان فيه مقعد شاغر.
refused-not-in-lobby = ليس لك مقعد على هذه الطاولة بعد؛ يلزم ضغط **انضمام** أولًا.
refused-not-seated = ليس لك مقعد في هذه المباراة؛ يمكنك متابعتها على اللوحة، أو بدء مباراتك في قناة أخرى أو موضوع فرعي.
refused-seat-given-up = مقعدك مع الحاسوب حتى نهاية هذه المباراة؛ يمكنك متابعتها على اللوحة والانضمام إلى التالية.
refused-not-started = لم تبدأ المباراة بعد؛ يكفي ضغط **بدء** على الطاولة حين يجلس الجميع.
refused-already-started = بدأت هذه المباراة بالفعل؛ يمكنك ضغط **أوراقي** إن كنت فيها، أو انتظار التالية.
refused-still-playing = هذه المباراة ما زالت جارية؛ يكفي ضغط **أوراقي** للمتابعة.
refused-not-your-rematch = طلب مباراة أخرى لمن لعبوا فقط؛ يمكنك فتح طاولتك بالأمر `/{ $game } start`.
refused-cannot-stop = لا يوقف الطاولة إلا لاعبوها أو عضو لديه إذن **إدارة الرسائل** (Manage Messages)؛ يمكنك طلب ذلك من أحدهم.
refused-not-your-turn = ليس دورك الآن؛ ستضيء أوراقك حين يأتي.
refused-no-such-move = هذه الحركة غير متاحة الآن؛ زر **أوراقي** يعرض لك المتاح.
refused-card-not-held = هذه الورقة ليست معك؛ زر **أوراقي** يعرض لك ما معك.
refused-too-late-to-take-back = انتهى وقتك فثبتت الحركة؛ بقي انتظار البقية.
refused-not-saved = تعذّر على البوت استخدام قاعدة بياناته، فلم يتغير شيء؛ يُرجى المحاولة بعد لحظة، وإبلاغ مستضيفه إن تكرر ذلك.
refused-our-fault = حدث خطأ لدى البوت؛ يمكنك ضغط **أوراقي** أو المحاولة مرة أخرى، وإبلاغ مستضيفه إن تكرر ذلك.
