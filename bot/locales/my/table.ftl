# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } နဲ့ { $second }
seconds = { $count } စက္ကန့်
minutes = { $count } မိနစ်
hours = { $count } နာရီ

lobby-title = { $game } ဝိုင်း
empty-seat = *နေရာလွတ်*
lobby-how-easy = အသင့်ဖြစ်ရင် **စမယ်** ကို နှိပ်ပါ။ နေရာလွတ်မှာ အလွယ် ကွန်ပျူတာ ဝင်ပါမယ်။
lobby-how-normal = အသင့်ဖြစ်ရင် **စမယ်** ကို နှိပ်ပါ။ နေရာလွတ်မှာ အလတ် ကွန်ပျူတာ ဝင်ပါမယ်။
lobby-how-expert = အသင့်ဖြစ်ရင် **စမယ်** ကို နှိပ်ပါ။ နေရာလွတ်မှာ ဆရာကြီး ကွန်ပျူတာ ဝင်ပါမယ်။
lobby-invited = ဖိတ်ထားသူ: { $members }
table-in-thread = ဝိုင်းက { $thread } မှာပါ။ ဝင်ဖို့ ဒါမှမဟုတ် စဖို့ အဲဒီကို သွားပါ။
hints-on = အကြံ ဖွင့်ထား
lobby-closes = ဘယ်သူမှ ဘာမှ မနှိပ်ရင် ဒီဝိုင်း ပိတ်ပါမယ် ({ $when })။
to-target = { $target } အထိ
clock-per-move = တစ်လှည့် { $time }
timeout-cover = အချိန်ကုန်ရင် ကွန်ပျူတာ ကစားပေး
timeout-waits = တစ်ယောက်တည်းဆိုရင် ပွဲက စောင့်ပေးမယ်
timeout-forfeit = အချိန်ကုန်ရင် ပွဲရှုံး
left-lobby = ဝိုင်းက ထွက်လိုက်ပါပြီ။

button-join = ဝင်မယ်
button-join-team = အသင်း { $team } ဝင်မယ်
button-start = စမယ်
button-options = ရွေးစရာ
button-leave = ထွက်မယ်
button-leave-match = အရှုံးခံ ထွက်မယ်
button-stay = ဆက်ကစားမယ်
button-hand = ကိုယ့်ဖဲ
button-back = ပြန်လာပြီ
button-rematch = နောက်တစ်ပွဲ
button-record = မှတ်တမ်း
button-previous = နောက်သို့
button-next = ရှေ့သို့

deal = ပွဲငယ် { $number }
last-deal = အရင်ပွဲငယ်: { $points }
next-deal-coming = နောက်ပွဲငယ်အတွက် ဖဲမွှေနေတယ်…
time-is-up = အချိန်ကုန်မယ် { $when }
computer-is-thinking = စဉ်းစားနေတယ်…
winning = (သာနေ)
ping = { $mention }၊ သင့်အလှည့်ပါ။ အချိန်ကုန်မယ် { $when }။
you-missed = အချိန်ကုန်လို့ သင့်အစား ကစားလိုက်ပါတယ်။ ထပ်လွတ်ရင် လူမရှိဘူးလို့ မှတ်ပြီး ရှုံးနိုင်ပါတယ်။
you-are-away = 💤 **သင် မရှိလို့** သင့်ဖဲကို ကွန်ပျူတာ ကစားနေပါတယ်။
presence-away = 💤 { $name } မရှိပါ။ ခလုတ်တစ်ခု နှိပ်တဲ့အထိ ကွန်ပျူတာ ကစားပါမယ်။
presence-left = 🤖 { $name } ထွက်သွားပါပြီ။ အဲဒီနေရာမှာ ကွန်ပျူတာ ကစားပါမယ်။
presence-forfeited = 🤖 { $name } အချိန်ကုန်သွားပါပြီ။ ကွန်ပျူတာက ပြီးအောင် ကစားပါမယ်။
paused = ⏸️ **ခဏရပ်ထား:** ဘယ်သူမှ မရှိပါ။ ဆက်ကစားဖို့ **{ $button }** ကို နှိပ်ပါ။ မဟုတ်ရင် ဝိုင်းပိတ်ပြီး ({ $when }) ကစားသူတိုင်း ရှုံးပါမယ်။
left-match = ပွဲက ထွက်လိုက်ပြီမို့ အရှုံး မှတ်ပါတယ်။
stop-requested = ✋ { $names } ရပ်ချင်ပါတယ်။ သဘောတူရင် `/{ $game } stop` လို့ ရိုက်ပါ။
stop-noted = မှတ်ထားပါပြီ။ ဒီပွဲငယ်အတွင်း { $names } ကလည်း `/{ $game } stop` လို့ ရိုက်ရင် ဝိုင်းရပ်ပါမယ်။ အဲဒီအထိ ဆက်ကစားပါ။
stopped-free = ဝိုင်း ရပ်လိုက်ပါပြီ။ ကစားနေဆဲ သူတွေအတွက် အနိုင်အရှုံး မရှိပါ။
posted-below = နည်းနည်း ကြာသွားပါတယ်။ အောက်မှာ ကြည့်ပါ။

winners = 🏆 { $names } နိုင်ပါပြီ။
ending-forfeit = တစ်ယောက် အချိန်ကုန်သွားလို့ ပွဲပြီးပါပြီ။
ending-conceded = ပွဲမပြီးခင် လက်လျှော့လိုက်ပါတယ်။
ending-void = ပွဲ ရပ်လိုက်ပြီး နိုင်သူ မရှိပါ။
ending-abandoned = ကစားမယ့်သူ မကျန်လို့ ဝိုင်းပိတ်လိုက်ပါပြီ။
ending-expired = ဘယ်သူမှ မစလို့ ဒီဝိုင်း ပိတ်လိုက်ပါပြီ။ အသစ်ဖွင့်ဖို့ `/{ $game } start` လို့ ရိုက်ပါ။
ending-cancelled = ဒီဝိုင်း ပိတ်ပါပြီ။ အသစ်ဖွင့်ဖို့ `/{ $game } start` လို့ ရိုက်ပါ။
lapse-left = { $name } ထွက်သွားလို့ အရှုံး မှတ်ပါတယ်။
lapse-away = { $name } ပွဲဆုံးချိန် မရှိလို့ အရှုံး မှတ်ပါတယ်။
lapse-forfeited = { $name } အချိန်ကုန်သွားလို့ အရှုံး မှတ်ပါတယ်။
lapse-covered = { $name } ရဲ့ အလှည့် လေးပုံတစ်ပုံကျော်ကို ကွန်ပျူတာ ကစားပေးရလို့ အရှုံး မှတ်ပါတယ်။
lapse-stopped = { $name } ပွဲကို ရပ်လိုက်လို့ အရှုံး မှတ်ပါတယ်။
lapse-conceded = { $name } အရှုံးပေးလိုက်လို့ အရှုံး မှတ်ပါတယ်။
see-leaderboard = ဒီနေရာရဲ့ အဆင့်ဇယား ကြည့်ဖို့ `/leaderboard` လို့ ရိုက်ပါ။
rating-change = { $name }: အဆင့်မှတ် { $rating } ({ $change })
rating-unchanged = { $name }: ဒီပွဲကို အဆင့်မှတ်ထဲ မတွက်ပါ

shuffle-hash = 🔒 ဖဲမွှေ hash: { $hash }
shuffle-seed = 🔓 ဖဲမွှေ seed: { $seed }
shuffle-next-hash = 🔒 နောက်တစ်ပွဲ hash: { $hash }

alt-empty-table = ဖဲဝိုင်း။ ဒီအကွက်မှာ တစ်ချပ်မှ မချရသေးပါ။
alt-trick = ဒီအကွက်မှာ ချထားတာ: { $cards }။ သာနေတာ: { $best }။
alt-round = ဖဲ လေးတွဲ။ နိုင်တဲ့အတွဲက { $points } မှတ် ရပါတယ်: { $cards }။
alt-hands = ဒီပွဲငယ်ရဲ့ လေးယောက်လုံးဖဲ၊ တစ်တန်း တစ်ယောက်။
