## The way in

welcome = ဒီမှာ သူငယ်ချင်း ဒါမှမဟုတ် ကွန်ပျူတာနဲ့ **စပိတ်ဖဲ**၊ **ဟာဇာရီ** ကစားပါ။
button-learn = သင်မယ်
button-play = ကစားမယ်
button-for-managers = ဆက်တင်
which-game = ဘယ်ဂိမ်းလဲ။
command-learn = ကစားရင်း မိနစ်ပိုင်းအတွင်း ဂိမ်းတစ်ခု သင်ပါ
option-learn-game = သင်မယ့် ဂိမ်း
lesson-of = သင်ခန်းစာ { $number } / { $total }
lesson-try-again = ထပ်စမ်းပါ။
lessons-are-kept = ရောက်တဲ့နေရာကို မှတ်ထားပါတယ်။ ပြန်ဆက်ဖို့ `/learn` ရိုက်ပါ။
button-start-over = အစက ပြန်စမယ်
button-play-deal-again = ပြန်ကစားမယ်
button-first-match = ပထမပွဲ
button-more-lessons = နောက်ထပ် သင်ခန်းစာ

## A table

will-wait = { $when } ရပ်စောင့်မယ်
no-clock = ပွဲက စောင့်ပါမယ်
match-in-thread = ပွဲက { $thread } မှာပါ။ အဲဒီမှာ **ကိုယ့်ဖဲ** နှိပ်ပါ။
lobby-waits-for = နောက်တစ်ပွဲက { $members } ကို စောင့်နေပါတယ်။

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = တစ်ယောက်တစ်ချပ်၊ လေးချပ်ဟာ တစ် **ကွက်** ပါ။ ပထမဖဲရဲ့ အပွင့်ကို လိုက်ပါ။
spades-lesson-follow-right = ဟတ် ရှိရင် ဟတ် ချရပါတယ်။
spades-lesson-high = အဲဒီအပွင့်ရဲ့ အကြီးဆုံးဖဲ နိုင်ပါတယ်။ ဒီအကွက်ကို စားပါ။
spades-lesson-high-right = { $cards } အကြီးဆုံးမို့ သင် စားပါတယ်။
spades-lesson-high-wrong = { $cards } က { $others } ထက် ငယ်လို့ ရှုံးပါတယ်။
spades-lesson-trump = ထောင့် မရှိဘူးလား။ ကြိုက်တာ ချနိုင်ပေမဲ့ **စပိတ်** ပဲ နိုင်ပါမယ်။
spades-lesson-trump-right = စပိတ်က **ဝှက်ဖဲ** မို့ တခြားအပွင့်အားလုံးကို နိုင်ပါတယ်။
spades-lesson-trump-wrong = { $cards } က ထောင့်လည်း မဟုတ်၊ စပိတ်လည်း မဟုတ်လို့ ရှုံးပါတယ်။
spades-lesson-partner = တွဲဖက် စားတာလည်း နှစ်ယောက်လုံးအတွက်ပါ။ ဖဲကြီး မဖြုန်းပါနဲ့။
spades-lesson-partner-right = တွဲဖက် စားပြီး သင့်အေ ကျန်ပါတယ်။
spades-lesson-partner-wrong = တွဲဖက်ရဲ့ { $others } နိုင်နေပြီးသားပါ။ { $cards } ကို နောက်အကွက်အတွက် ချန်ပါ။
spades-lesson-bid = စားမယ်ထင်တဲ့ အကွက်ကို **ခေါ်** ပါ။ အေတွေနဲ့ စပိတ်ကင်းကို ရေတွက်ပါ။
spades-lesson-bid-right = { $cards } နိုင်သင့်ပါတယ်။ တွဲဖက်က 3 ခေါ်ထားလို့ ပေါင်း 7 ကွက် လိုပါတယ်။
spades-lesson-bid-low = { $cards } တစ်ကွက်စီ စားသင့်ပြီး ခေါ်တဲ့ တစ်ကွက် 10 မှတ်ပါ။ ပိုခေါ်ပါ။
spades-lesson-bid-high = { $cards } ပဲ နိုင်ဖို့များပြီး မပြည့်ရင် အမှတ်လျော့ပါတယ်။ လျှော့ခေါ်ပါ။
spades-lesson-bid-nil = သုညက တစ်ကွက်မှ မစားဘူးလို့ ကတိပေးတာပါ။ စပိတ်အေကတော့ အမြဲ စားပါတယ်။
spades-lesson-deal = အခု တစ်လက်လုံး ကစားမယ်။ 💡 က ဖဲ အကြံပေးပါတယ်။
spades-lesson-deal-right = ခေါ်ထားတဲ့ တစ်ကွက် 10 မှတ်ပါ။ အဆင်သင့်ဖြစ်ပါပြီ။
spades-lesson-deal-missed = ဒီတစ်ခါ မပြည့်ပါဘူး၊ လူတိုင်း ကြုံဖူးပါတယ်။ 💡 အတိုင်း ချရင် နိုင်ပါမယ်။
spades-lesson-bags = အသင်းခေါ်တာထက် ပိုတဲ့ တစ်ကွက်ဟာ တစ် **အိတ်** ဖြစ်ပြီး ဆယ်အိတ်ဆို 100 လျော့ပါတယ်။ ကတိပြည့်ပြီး ကိုးအိတ် ရှိနေပါပြီ။
spades-lesson-bags-right = { $cards } က မစားလို့ အိတ် မရပါဘူး။
spades-lesson-bags-wrong = { $cards } က မလိုတဲ့အကွက် စားပါတယ်။ ဆယ်အိတ်မြောက်မို့ 100 လျော့ပါမယ်။
spades-lesson-nil = **သုည** ခေါ်ထားပါတယ်။ တစ်ကွက်မှ မစားရင် 100 ရပြီး စားမိရင် 100 လျော့ပါတယ်။
spades-lesson-nil-right = { $cards } က { $others } ထက် ငယ်လို့ သုည မပျက်သေးပါဘူး။
spades-lesson-nil-wrong = { $cards } က { $others } ကို နိုင်ပြီး စားလို့ သုည ပျက်ပါမယ်။
spades-thumb-top = ဒီအပွင့်မှာ ကျန်တဲ့ အကြီးဆုံးပါ။
spades-thumb-lead = အခုတော့ အငယ်နဲ့ စပါ။
spades-thumb-partner = တွဲဖက် နိုင်နေပါတယ်။
spades-thumb-beats = သူတို့ဖဲကို နိုင်ပါတယ်။
spades-thumb-lost = မနိုင်နိုင်လို့ အငယ် ချပါ။

## Hazari

hazari-tap-stronger = 👉 **ပိုကြီးတဲ့ အတွဲကို နှိပ်ပါ**
hazari-tap-strongest = 👉 **ကျန်တဲ့ အကြီးဆုံးကို နှိပ်ပါ**
hazari-group = အတွဲ { $number }
hazari-lesson-beats = **{ $winner }** က **{ $loser }** ကို နိုင်ပါတယ်။
hazari-lesson-pair = ဟာဇာရီကို သုံးချပ်အတွဲနဲ့ ကစားပါတယ်။ **အပူး** မှာ နံပါတ်တူ နှစ်ချပ် ပါပြီး ဘာမှမတူတဲ့ **အကြဲ** ကို နိုင်ပါတယ်။
hazari-lesson-run = **အစဉ်** က ဆက်တိုက် သုံးချပ်ပါ။ အပွင့်တူ သုံးချပ်ဖြစ်တဲ့ **ပွင့်တူ** ကို နိုင်ပါတယ်။ နှစ်မျိုးလုံး အပူးထက် ကြီးပါတယ်။
hazari-lesson-troy = **ပွင့်တူအစဉ်** က အပွင့်တူတဲ့ အစဉ်ပါ။ နံပါတ်တူ သုံးချပ်ဖြစ်တဲ့ **သုံးပူး** ပဲ ပိုကြီးပါတယ်။
hazari-lesson-swap = 13 ချပ်ကို လေးအတွဲ ခွဲပါတယ်။ အပေါ်ဆုံးကို **သုံးပူး** လုပ်ပါ။ နှစ်ချပ် နှိပ်ရင် နေရာလဲပါတယ်။
hazari-lesson-swap-right = **{ $group }**: နံပါတ်တူ သုံးချပ်၊ အကြီးဆုံး အမျိုးအစားပါ။
hazari-lesson-swap-wrong = အပေါ်ဆုံးက **{ $group }** ဖြစ်ပါမယ်။ သုံးပူးအတွက် တတိယ ကွင်း လိုပါတယ်။
hazari-lesson-order = ကြီးစဉ်ငယ်လိုက်: သုံးပူး၊ ပွင့်တူအစဉ်၊ အစဉ်၊ ပွင့်တူ၊ အပူး၊ အကြဲ။ လေးချပ်မှာ အကောင်းဆုံး သုံးချပ်ကို ယူပါတယ်။
hazari-lesson-deal = အခု တစ်လက်လုံးပါ။ လေးချီမှာ အကြီးဆုံးအတွဲက စားပါတယ်။ **အကြံယူမယ်**၊ ပြီးရင် **ပြီးပြီ** နှိပ်ပါ။
hazari-lesson-deal-right = အမှတ်အများဆုံး ရပါပြီ။ 10 ကနေ အေအထိ 10 မှတ်၊ ကျန်တာ 5 မှတ်ပါ။
hazari-lesson-deal-missed = ဒီတစ်ခါ တခြားသူ ပိုရပါတယ်၊ လူတိုင်း ကြုံဖူးပါတယ်။ **အကြံယူမယ်** နဲ့ဆို နိုင်ပါမယ်။
