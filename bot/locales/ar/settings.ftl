toggle-on = { $label }: نعم
toggle-off = { $label }: لا
menu-preset = اختيار نمط
menu-house-rules = القواعد الخاصة: لا شيء
menu-target = نقاط الفوز
menu-level = مستوى الحاسوب
menu-invite = للمدعوين فقط…
menu-language = اللغة
menu-channels = كل القنوات
menu-clock = المهلة
menu-timeout = عند نفاد الوقت
choice-target = اللعب حتى { $target }

options-title = خيارات الطاولة
options-how = لكل جالس على الطاولة تغييرها حتى تبدأ المباراة. يظهر كل تغيير على الطاولة.
toggle-hints = التلميحات مع الآخرين

preferences-title = تفضيلاتك
preferences-how = تسري على ما يظهر لك وحدك، في كل الخوادم.
language-name = العربية
language-automatic = حسب لغة ديسكورد
toggle-four-colours = أوراق بأربعة ألوان
toggle-text-only = نص فقط (قارئ الشاشة)
toggle-pings = تنبيه عند دورك
toggle-auto-play = لعب الورقة الإجبارية آليًا

settings-title = إعدادات الخادم
settings-how = تُحفظ التغييرات فورًا، وتسري على الطاولات الجديدة.
settings-language = **لغة اللوحات**
settings-channels = **قنوات الطاولات**
toggle-threads = موضوع فرعي لكل طاولة
spades-defaults = إعدادات سبيدز
hazari-defaults = إعدادات هزاري
defaults-how = ما يفتحه الأمر `/{ $game } start` دون خيارات.
refused-settings-need-manager = تغيير الإعدادات يحتاج إلى إذن **إدارة الخادم** (Manage Server)؛ يمكنك طلب ذلك ممن يملكه، أو ضبط تفضيلاتك في `/preferences`.
refused-channel-not-allowed = طاولات هذا الخادم في { $channels }، فيُرجى فتح طاولتك هناك.
choice-usual = المعتاد: المباراة المنفردة تنتظر
refused-zone-unclear = هذا يحتمل { $zones }؛ اختر واحدة من القائمة التي تظهر أثناء الكتابة.
