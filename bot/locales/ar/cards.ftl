# This translation is model-written.
# Glossary: match مباراة, deal توزيعة, trick لمّة, Hazari round جولة, suit نوع, trump طرنيب,
# bid طلب, contract التزام, nil صفر, blind nil صفر أعمى, bag كيس, lead افتتاح, split تقسيم,
# Up اعتماد, board لوحة, rating تصنيف, thread موضوع فرعي.
# Verbal nouns stand in for imperatives, which have a gender.

# Isolates a fixed number as a variable is isolated, so that its sign stays on the left.
-signed = { $number }

rank-name = { $rank ->
    [A] آس
    [K] شايب
    [Q] بنت
    [J] ولد
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [A] آسات
    [K] شيّاب
    [Q] بنات
    [J] أولاد
    [T] من 10
   *[other] من { $rank }
}
card-name = { $suit ->
    [H] { $rank } كبة
    [D] { $rank } ديناري
    [C] { $rank } سباتي
   *[S] { $rank } بستوني
}
card-big-joker = الجوكر الكبير
card-little-joker = الجوكر الصغير
suit-name = { $suit ->
    [H] كبة
    [D] ديناري
    [C] سباتي
   *[S] بستوني
}
