# This translation is model-written.
# Suits (রং): ইস্কাপন, হরতন, রুইতন, চিড়িতন. Ranks: টেক্কা, সাহেব, বিবি, গোলাম.
# trick পিঠ · trump তুরুপ · bid ডাক · contract মোট ডাক · nil নিল · bag ব্যাগ · lead লিড
# deal দান · move চাল · turn পালা · round রাউন্ড · group গ্রুপ · split সাজ · Up আপ
# Groups: ট্রয়, কালার রান, রান, কালার, পেয়ার, ইন্ডি.
# Discord has no Bengali, so its permissions keep their English names.

rank-name = { $rank ->
    [A] টেক্কা
    [K] সাহেব
    [Q] বিবি
    [J] গোলাম
    [T] 10
   *[other] { $rank }
}
# In the genitive, as a group is called at the table: টেক্কার ট্রয়.
rank-plural = { $rank ->
    [A] টেক্কার
    [K] সাহেবের
    [Q] বিবির
    [J] গোলামের
    [T] 10-এর
   *[other] { $rank }-এর
}
card-name = { $suit ->
    [H] হরতনের { $rank }
    [D] রুইতনের { $rank }
    [C] চিড়িতনের { $rank }
   *[S] ইস্কাপনের { $rank }
}
card-big-joker = বড় জোকার
card-little-joker = ছোট জোকার
suit-name = { $suit ->
    [H] হরতন
    [D] রুইতন
    [C] চিড়িতন
   *[S] ইস্কাপন
}
