spades-name = စပိတ်ဖဲ
spades-pitch = `/spades start`: နှစ်သင်း အကွက်ခေါ်ပြီး ပြိုင်စားပါ။ စပိတ်က ဝှက်ဖဲပါ။
spades-learn = စပိတ်ဖဲ သင်မယ်
spades-command = စပိတ်ဖဲ ကစားရန်
spades-command-start = ဒီမှာ စပိတ်ဖဲဝိုင်း ဖွင့်ရန်။ နေရာလွတ်မှာ ကွန်ပျူတာ ဝင်ပါမယ်
spades-option-target = နိုင်မယ့် အမှတ် (မူလ: 500)
spades-option-clock = တစ်ခါခေါ်၊ တစ်ချပ်ချဖို့ စက္ကန့် (မူလ: 30)
spades-rules-teams = နှစ်ယောက်စီ နှစ်သင်း၊ တစ်ယောက် 13 ချပ်။ အေ အကြီးဆုံး၊ စပိတ်က ဝှက်ဖဲပါ။
spades-rules-play = { "**" }ကစားခြင်း။** စချတဲ့ အပွင့် ရှိရင် လိုက်ရပါမယ်။ အကြီးဆုံး စပိတ်က စားပါတယ်။ စပိတ် မပါရင် စချတဲ့ အပွင့်ထဲက အကြီးဆုံး စားပါတယ်။ စားသူက နောက်အကွက် စချပါတယ်။
spades-rules-unbroken = စပိတ် တစ်ချပ်မှ မကျသေးရင် လက်ထဲ စပိတ်ချည်း ကျန်မှသာ စပိတ် စချနိုင်ပါတယ်။
spades-rules-score =
    { "**" }အမှတ်။**
    - ကတိပြည့်: ခေါ်ထားတဲ့ တစ်ကွက် 10 မှတ်။
    - ကတိမပြည့်: ခေါ်ထားတဲ့ တစ်ကွက် −10။
spades-rules-over = ပိုတဲ့ တစ်ကွက်ကို 1 မှတ်နဲ့ **အိတ်** တစ်အိတ်။
spades-rules-nil = - သုည: အောင်ရင် { $won }၊ ပျက်ရင် { $lost }။ မကြည့်သုညက နှစ်ဆ။ သုညပျက်သူ စားတဲ့ အကွက်တွေက အိတ် ဖြစ်ပြီး ကတိထဲ မဝင်ပါ။
spades-rules-nil-no-blind = - သုည: အောင်ရင် { $won }၊ ပျက်ရင် { $lost }။ သုညပျက်သူ စားတဲ့ အကွက်တွေက အိတ် ဖြစ်ပြီး ကတိထဲ မဝင်ပါ။
spades-rules-bags = - { $bags } အိတ်ပြည့်တိုင်း { $cost } လျော့ပါတယ်။

spades-nil = သုည
spades-blind-nil = မကြည့်သုည
spades-bags = { $count } အိတ်
spades-bids = { $name } **{ $bid }** ခေါ်
spades-tricks-spelt-out = { $bid } ခေါ်၊ { $tricks } စား
spades-received = { $cards } ကို ရပါတယ်
spades-dealer = { $name } ဖဲဝေတယ်။
spades-last-trick = အရင်အကွက် { $name } စား: { $cards }

spades-to-bid = { $name } ခေါ်ရမယ်
spades-to-play = { $name } ချရမယ်
spades-to-pass = { $name } တစ်ချပ် ပေးရမယ်
spades-last-cards = နောက်ဆုံးဖဲတွေ အလိုလို ကျနေတယ်…
spades-look-or-blind = 👉 **သင် ခေါ်ရမယ်**
spades-your-bid = 👉 **ဘယ်နှကွက်** ခေါ်မလဲ
spades-your-pass = 👉 တွဲဖက်ကို **{ $count } ချပ် ပေးပါ**
spades-your-lead = 👉 **သင် စချပါ**
spades-your-lead-unbroken = 👉 **စချပါ:** စပိတ် မရသေး
spades-follow = 👉 **သင့်အလှည့်:** { $suit ->
    [H] ဟတ် ချပါ
    [D] ထောင့် ချပါ
    [C] ညှင်း ချပါ
   *[S] စပိတ် ချပါ
}
spades-trump-or-discard = 👉 **သင့်အလှည့်:** ဖြတ် သို့ ပစ်
spades-discard = 👉 **သင့်အလှည့်:** ကြိုက်ရာချ
spades-face-down = မကြည့်သုည: ဖဲမကြည့်ဘဲ တစ်ကွက်မှ မစားဘူးလို့ { $stake } မှတ် လောင်းတာပါ။
spades-nil-stake = သုည: တစ်ကွက်မှ မစားဘူးလို့ { $stake } မှတ် လောင်းတာပါ။
button-look = ဖဲကြည့်မယ်
button-nil = သုည
button-blind-nil = မကြည့်သုည

spades-score-made = { $contract } ခေါ်၊ { $taken } စား
spades-score-set = { $contract } ခေါ်၊ { $taken } ပဲ စား
spades-score-overtricks = { $count } ကွက် ပို
spades-score-nil-kept = { $name } { $bid } အောင်
spades-score-nil-broken = { $name } { $bid } ပျက်
spades-score-bag-penalty = { $count } အိတ်အတွက် ဒဏ်

refused-already-looked = ဖဲကြည့်ပြီးပြီမို့ မကြည့်သုည မရတော့ပါ။ သုည ဒါမှမဟုတ် ဂဏန်းတစ်ခု ခေါ်ပါ။
refused-bid-out-of-range = တစ်သင်းပေါင်း 13 ထက် ပိုခေါ်မရလို့ လျှော့ခေါ်ပါ။
refused-still-bidding = ခေါ်လို့ မပြီးသေးပါ။ လေးယောက်လုံး ခေါ်ပြီးမှ ဖဲချရပါမယ်။
refused-follow-suit = စချတဲ့ အပွင့်ကို လိုက်ရမှာမို့ လင်းနေတဲ့ ဖဲတစ်ချပ် ချပါ။
refused-spades-unbroken = စပိတ် မကျသေးလို့ တခြားအပွင့် စချပါ။
refused-still-passing = မကြည့်သုည ဖဲလဲတာ မပြီးသေးပါ။ တွဲဖက် နှစ်ယောက်လုံး နှစ်ချပ်စီ ပေးပြီးတဲ့အထိ စောင့်ပါ။
refused-blind-nil-closed = ဝိုင်းစည်းမျဉ်းအရ အခု မကြည့်သုည ခေါ်မရပါ။ ဖဲကြည့်ပြီး ခေါ်ပါ။
refused-bid-against-rule = ဝိုင်းစည်းမျဉ်းအရ အဲဒီလို ခေါ်မရလို့ ခလုတ်တွေထဲက ရွေးပါ။

spades-tip-look = အသစ်လား။ ဖဲကြည့်မယ် နှိပ်ပါ။
spades-tip-bid = အေ၊ ကင်း၊ စပိတ်ကြီး ရေတွက်ပါ။
spades-tip-wait = အလှည့်ရောက်ရင် ခလုတ် လင်းမယ်။
spades-tip-play = လင်းတဲ့ဖဲ နှိပ်ပါ။ စပိတ်က ဝှက်ဖဲ။

spades-need = { $count } ကွက် လိုသေး
spades-need-none = ကတိပြည့်ပြီ
spades-need-too-many = မပြည့်နိုင်တော့
spades-bags-of-both = အိတ်: ကိုယ် { $ours }၊ သူ { $theirs }
spades-you-bid = သင် **{ $bid }** ခေါ်
spades-partner = { $name } (တွဲဖက်)
spades-nil-failed = { $bid } ပျက်
spades-bid-so-far = { $tricks } ကွက်မှာ { $total } ခေါ်ပြီး
spades-last-trick-yours = အရင်အကွက် သင် စား: { $cards }
spades-result-made = { $who ->
    [we] ကိုယ့်ဘက်
    [you] သင်
   *[they] ဟိုဘက်
} ပြည့်: { $points }
spades-result-gain = { $who ->
    [we] ကိုယ့်ဘက်
    [you] သင်
   *[they] ဟိုဘက်
} { $points } ရ
spades-result-loss = { $who ->
    [we] ကိုယ့်ဘက်
    [you] သင်
   *[they] ဟိုဘက်
} { $points } လျော့
spades-result-total = စုစုပေါင်း **{ $total }**
spades-rules-solo = တွဲဖက်မပါ လေးယောက်၊ တစ်ယောက် 13 ချပ်။ အေ အကြီးဆုံး၊ စပိတ်က ဝှက်ဖဲပါ။ ကိုယ်ခေါ်တာက ကိုယ့်ကတိပါ။
spades-rules-bid = { "**" }ခေါ်ခြင်း။** စားနိုင်မယ့် အကွက် အရေအတွက်ကို ခေါ်ပါ။ တစ်ကွက်မှ မစားဘူးဆို **သုည** ခေါ်ပါ။
spades-rules-count = { "**" }ခေါ်ခြင်း။** လက်ထဲက စပိတ် အရေအတွက်အတိုင်း ခေါ်ပါ။ **သုည** က တစ်ကွက်မှ မစားဘူးလို့ ခေါ်တာပါ။
spades-rules-contract = တွဲဖက် နှစ်ယောက် ခေါ်တာပေါင်းက အသင်းရဲ့ ကတိပါ။ အများဆုံး 13 ပါ။
spades-rules-win = { "**" }အနိုင်။** တစ်ဖက်ဖက် { $target } ရောက်ရင် အမှတ်အများဆုံးက နိုင်ပါတယ်။
spades-rules-result = { "**" }ရလဒ်။** ကိုယ့်အမှတ်ထဲက သူတို့အမှတ် နုတ်ပြီး အပိုကွက်ဒဏ်ကို ချက်ချင်း ဖြတ်ထားတယ်။
spades-rules-floor = တစ်ဖက်ဖက် { $floor } ရောက်ရင်လည်း ပွဲပြီးပါတယ်။
