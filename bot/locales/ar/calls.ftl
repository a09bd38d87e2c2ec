button-call = نادِ لاعبين
button-sit-down = اجلس
button-stop-calls = أوقف تنبيهاتي
call-line = 🃏 طاولة **{ $game }** تحتاج لاعبين. المقاعد الشاغرة: { $count }.
call-filled = اكتملت طاولة **{ $game }**.
call-invited = يدعوك { $name } إلى **{ $game }**.
lobby-seat-held = مقعد محجوز لـ{ $mention }، وينتهي الحجز { $when }.
option-partner = ادعُ هذا العضو للعب معك؛ يُحجز مقعده دقيقتين
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = أُغلقت الطاولة في { $thread } بلا فائز.
refused-called-lately = نودي هنا خلال الدقائق العشر الماضية؛ نادِ مجددًا { $when }.
refused-nobody-to-call = الطاولة مكتملة أو بالدعوة فقط، فلا مقعد يُنادى له.
refused-seat-held = هذا المقعد محجوز لشريك؛ خذ غيره أو حاول { $when }.

command-notify = تلقَّ تنبيهًا حين تحتاج طاولة هنا إلى لاعبين
notify-off = لا تصلك تنبيهات حين تنادي طاولة في هذا الخادم. اطلبها:
notify-until = 🔔 سأنبّهك حين تنادي طاولة. ينتهي ذلك { $when }.
notify-always = 🔔 سأنبّهك كلما نادت طاولة.
button-notify-hour = ساعة
button-notify-evening = أمسية
button-notify-always = دائمًا

command-tables = الردهات والمباريات والفعاليات الجارية في هذا الخادم
tables-title = يجري الآن
tables-none = لا شيء يجري مما يمكنك رؤيته. اكتب `/help` لتبدأ.
tables-seats = مقاعد شاغرة: { $count }
