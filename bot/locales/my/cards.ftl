# This translation is model-written, in Unicode, with spaces between phrases so that lines wrap.
# Suits (အပွင့်): စပိတ်, ဟတ်, ထောင့်, ညှင်း. Ranks: အေ, ကင်း, ကွင်း, ဂျက်.
# trick အကွက် · take စား · trump ဝှက်ဖဲ · bid ခေါ် · contract ကတိ · nil သုည · bag အိတ် · lead စချ
# table ဝိုင်း · match ပွဲ · deal ပွဲငယ် · turn အလှည့် · round အချီ · group အတွဲ · Up ပြီးပြီ
# Groups: သုံးပူး, ပွင့်တူအစဉ်, အစဉ်, ပွင့်တူ, အပူး, အကြဲ.
# Discord has no Burmese, so its permissions keep their English names.

rank-name = { $rank ->
    [A] အေ
    [K] ကင်း
    [Q] ကွင်း
    [J] ဂျက်
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [A] အေ
    [K] ကင်း
    [Q] ကွင်း
    [J] ဂျက်
    [T] 10
   *[other] { $rank }
}
card-name = { $suit ->
    [H] ဟတ် { $rank }
    [D] ထောင့် { $rank }
    [C] ညှင်း { $rank }
   *[S] စပိတ် { $rank }
}
card-big-joker = ဂျိုကာကြီး
card-little-joker = ဂျိုကာလေး
suit-name = { $suit ->
    [H] ဟတ်
    [D] ထောင့်
    [C] ညှင်း
   *[S] စပိတ်
}
