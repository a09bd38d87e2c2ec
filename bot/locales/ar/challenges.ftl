## The command

command-challenge = العب بأوراق أصدقائك نفسها متى شئت، ثم قارنوا
option-challenge-game = اللعبة
option-challenge-opponent = الشخص الذي تتحداه (الافتراضي: المشاركة متاحة للجميع هنا)
option-challenge-deals = عدد التوزيعات (الافتراضي: 4 في سبيدز و8 في هزاري)
option-challenge-days = عدد الأيام التي يبقى فيها مفتوحًا (الافتراضي: 2)

## Its message

challenge-title = تحدٍّ: { $game }
challenge-duel = تحدٍّ من **{ $name }** إلى { $opponent }.
challenge-open = المشاركة متاحة للجميع هنا.
challenge-how = عدد التوزيعات { $count }، بالأوراق نفسها والخبراء أنفسهم للجميع. اللعب خاص وفي أي وقت، ولكلٍّ محاولة واحدة.
challenge-rules = { $rules }، دون القواعد التي تحتاج إلى مجموع نقاط أو مؤقّت. لا يؤثر في التصنيف.
challenge-finished = أنهوا اللعب: { $names }
challenge-playing = ما زالوا يلعبون: { $names }
challenge-reminder = { $mentions } بقيت لك توزيعات في تحدٍّ يُغلق { $when }. التوزيعة غير المكتملة تأتي أخيرة.
button-challenge-decline = رفض

## A deal

challenge-no-clock = لا مؤقّت: تابع متى شئت
challenge-result = نتيجتك: **{ $result }**
challenge-result-about = نقاطكم ناقص نقاطهم، مع خصم اللمّات الزائدة فورًا
challenge-expert = الخبير: { $result }
challenge-unfinished = لم تكتمل
challenge-gist = { $kind ->
    [made] طلب { $count } ونجح
    [set] طلب { $count } وأخفق
    [nil-kept] صفر ناجح
    [nil-broken] صفر خاسر
    [blind-nil-kept] صفر أعمى ناجح
    [blind-nil-broken] صفر أعمى خاسر
   *[rounds] الجولات: { $count } من 4
}

## Results

challenge-won = الفوز لـ { $name }
challenge-drawn = تعادل
challenge-on-totals = تعادل في التوزيعات، فيحسم المجموع: { $first } مقابل { $second }
challenge-uncontested = لا فائز: لم يُكمل شخصان توزيعة.
challenge-declined = رُفض التحدي من { $name }.
challenge-swing = أكبر فارق: التوزيعة { $number }
challenge-so-far = حتى الآن، بين من لعبوا مثل عدد توزيعاتك:
challenge-waiting = لم يصل أحد غيرك إلى هنا بعد.
challenge-scoring = في كل توزيعة نقطة عن كل من تتفوق عليه، ونصف نقطة للتعادل. والمجموع يحسم التساوي.
menu-challenge-deal = عرض توزيعة

## Compare

button-compare = مقارنة
menu-challenge-compare = مقارنة مع…
challenge-parted = أول اختلاف: { $step }
challenge-alike = كل الاختيارات متطابقة.
challenge-bids = الطلبات
challenge-own-first = اللاعب أولًا، ثم الباقون بالدور

## /stats

stats-challenges-won = مرات الفوز بالتحديات: **{ $won }** من { $total }
stats-against = ضد { $name }: { $score }

## Refusals

refused-challenge-opponent = اختر شخصًا آخر خصمًا، أو اكتب `/challenge` دون خصم ليشارك الجميع هنا.
refused-challenge-already = يوجد تحدٍّ مفتوح بالفعل: { $link }
refused-challenge-too-many = لديك هنا { $most } تحديات مفتوحة، وهذا هو الحد الأقصى. أنشئ غيرها بعد إغلاق أحدها.
refused-challenge-full = بلغ المشاركون في هذا التحدي الحد الأقصى، وهو { $most }. اكتب `/challenge` لإنشاء آخر.
refused-challenge-not-yours = هذا التحدي بين شخصين آخرين. اكتب `/challenge` لإنشاء تحدّيك.
refused-challenge-no-decline = لا يرفض التحدي إلا من وُجّه إليه، وقبل توزيعته الأولى فقط.
refused-challenge-erased = كنت في هذا التحدي قبل محو بياناتك، ولكلٍّ محاولة واحدة. اكتب `/challenge` لأوراق جديدة.
refused-challenge-spoiler = تظهر نتائج التوزيعة بعد أن تلعبها، أو عند إغلاق التحدي.
