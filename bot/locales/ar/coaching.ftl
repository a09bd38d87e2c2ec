button-hint = تلميح
button-use-hint = تطبيق
hint-warning = 💡 بعد التلميح **لا يرتفع تصنيفك** في هذه المباراة، وقد ينخفض. للمتابعة يكفي ضغط **تلميح** مرة أخرى.
hint = 💡 الأفضل **{ $move }** · { $reason }
refused-hints-are-off = التلميحات معطّلة على هذه الطاولة؛ يمكنك تفعيلها من **خيارات** قبل المباراة التالية.
hazari-hint = 💡 يُتوقع أن يجمع هذا التقسيم أكثر النقاط في المتوسط:
hazari-hint-taken = 💡 تقسيمك هو المتوقع أن يجمع أكثر النقاط في المتوسط. بقي ضغط **اعتماد**.
hazari-hint-redeal = 💡 هذه الأوراق ضعيفة بما يكفي لطلب إعادة التوزيع.

spades-move-look = كشف الأوراق
spades-move-bid = طلب { $bid }
spades-move-play = لعب { $card }
spades-move-pass = تمرير { $card }

button-review = مراجعة
review-title = مراجعة التوزيعة { $number }
review-bidding = **الطلب**
review-lead = **اللمّة { $number }**، والافتتاح لك
review-trick = **اللمّة { $number }**، بعد { $cards }
review-made = حركتك: { $move }
review-better = الأفضل: **{ $move }**
review-cost = فرصة الفوز أقل { $percent }%
review-no-mistakes = ✅ لم يجد الخبير لك قرارًا مكلفًا في هذه التوزيعة.
review-basis = التقييم مبني فقط على ما كان بوسعك معرفته حينها.
spades-bid-and-took = الطلب { $bid }، اللمّات { $tricks }
hazari-review-same = ✅ تقسيمك بقوة تقسيم الخبير.
hazari-review-other = **هكذا كان الخبير سيقسّمها:**
hint-likeliest = أرجح اللمّات: { $cards }
