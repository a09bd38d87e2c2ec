button-hint = အကြံ
button-use-hint = အကြံယူမယ်
hint-warning = 💡 အကြံယူရင် ဒီပွဲမှာ **အဆင့်မှတ် မတက်ပါ**၊ ကျတော့ ကျနိုင်ပါတယ်။ ယူမယ်ဆိုရင် **အကြံ** ကို ထပ်နှိပ်ပါ။
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = ဒီဝိုင်းမှာ အကြံ ပိတ်ထားပါတယ်။ နောက်ပွဲ မစခင် **ရွေးစရာ** မှာ ဖွင့်ပါ။
hazari-hint = 💡 ဒီလိုစီရင် ပျမ်းမျှ အမှတ် အများဆုံး ရနိုင်ပါတယ်:
hazari-hint-taken = 💡 အခု စီထားပုံက ပျမ်းမျှ အမှတ် အများဆုံး ရနိုင်ပါတယ်။ **ပြီးပြီ** ကို နှိပ်ပါ။
hazari-hint-redeal = 💡 ဖဲညံ့လွန်းလို့ ပြန်ဝေခိုင်းသင့်ပါတယ်။

spades-move-look = ဖဲကြည့်
spades-move-bid = { $bid } ခေါ်
spades-move-play = { $card } ချ
spades-move-pass = { $card } ပေး

button-review = သုံးသပ်ချက်
review-title = ပွဲငယ် { $number } သုံးသပ်ချက်
review-bidding = **အကွက်ခေါ်ခြင်း**
review-lead = **အကွက် { $number }**၊ သင် စချ
review-trick = **အကွက် { $number }**၊ { $cards } ပြီးနောက်
review-made = သင်: { $move }
review-better = ပိုကောင်းတာ: **{ $move }**
review-cost = နိုင်ခြေ { $percent }% လျော့
review-no-mistakes = ✅ ဒီပွဲငယ်မှာ သင့်ရဲ့ အမှားကြီး တစ်ခုမှ ဆရာကြီး မတွေ့ပါ။
review-basis = အဲဒီအချိန် သင် သိနိုင်တာနဲ့ပဲ ဆုံးဖြတ်ထားပါတယ်။
spades-bid-and-took = { $bid } ခေါ်၊ { $tricks } စား
hazari-review-same = ✅ သင် စီတာ ဆရာကြီး စီသလောက် ကောင်းပါတယ်။
hazari-review-other = **ဆရာကြီးဆို ဒီလို စီပါမယ်:**
hint-likeliest = စားနိုင်ခြေ အများဆုံး - { $cards }
