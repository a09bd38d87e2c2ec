history-title-member = { $name } ရဲ့ ပွဲများ
history-title-server = ဒီနေရာရဲ့ ပွဲများ
history-empty-member = **{ $name }** ဒီနေရာမှာ တစ်ပွဲမှ ပြီးအောင် မကစားရသေးပါ။
history-empty-server = ဒီနေရာမှာ ဘယ်သူမှ ပွဲပြီးအောင် မကစားရသေးပါ။ စဖို့ `/help` လို့ ရိုက်ပါ။
history-empty-page = ဒီထက် စောတဲ့ပွဲ မရှိပါ။
history-won = နိုင်
history-lost = ရှုံး
history-undecided = နိုင်သူမရှိဘဲ ပြီးဆုံး။ { $names } ရှုံး
history-open = ပွဲတစ်ပွဲ ဖွင့်ကြည့်ရန်
button-newer = အသစ်
button-older = အဟောင်း
button-my-matches = ကိုယ့်ပွဲများ
button-server-matches = အားလုံး

history-in-progress = ဒီပွဲ ကစားနေတုန်းပါ။ ပြီးသွားတဲ့ ပွဲငယ်တွေ ဒီမှာ ရှိပါတယ်။ မှတ်တမ်းဖိုင်နဲ့ seed ကို ပွဲပြီးမှ ရပါမယ်။
history-no-deals = ပွဲငယ် တစ်ပွဲမှ မပြီးခဲ့ပါ။
history-scores = ပွဲငယ် တစ်ပွဲပြီးတိုင်း ရမှတ်:
history-choose-deal = ပွဲငယ်ကို တစ်ဆင့်ချင်း ကြည့်ရန်
history-earlier-deals = အရင် ပွဲငယ်များ…
history-later-deals = နောက် ပွဲငယ်များ…
button-download = မှတ်တမ်းဖိုင် ယူ
history-record =
    { "**" }ပွဲမှတ်တမ်းဖိုင်** မှာ ဖဲတိုင်းနဲ့ အလှည့်တိုင်း ပါပါတယ်။ ဖဲဝေတာ မျှတမမျှတ စစ်ဖို့ `fourhand replay { $file }` ကို run ပြီး ပွဲမစခင် ဝိုင်းမှာ ပြခဲ့တဲ့ hash နဲ့ ဒါကို တိုက်ကြည့်ပါ:
    `{ $hash }`

history-step-menu = ကျော်သွားရန်
history-hands = လက်ထဲက ဖဲများ
history-bids = ဖဲနဲ့ ခေါ်ကွက်များ
history-trick = အကွက် { $number }
history-round = အချီ { $number }
history-score = ရမှတ်
history-exchanged = { $first } နဲ့ { $second } ဖဲနှစ်ချပ် လဲခဲ့ပါတယ်။ ဒါတွေက လဲပြီးနောက် ဖဲတွေပါ။
history-redealt = { $name } ပြန်ဝေခိုင်းခဲ့ပါတယ်။ ဒါတွေက ဒုတိယအကြိမ် ဝေတဲ့ ဖဲတွေပါ။
history-trick-taken = { $leader } စချပြီး **{ $taker }** စားပါတယ်။
history-cards-left = လက်ကျန်ဖဲ:
button-whole-match = တစ်ပွဲလုံး
button-next-deal = နောက်ပွဲငယ်

refused-no-history = အဲဒီဝိုင်းမှာ ပြန်ကြည့်စရာ ပွဲ မရှိပါ။ ရှိတာတွေ ကြည့်ဖို့ `/history` လို့ ရိုက်ပါ။
refused-deal-not-finished = အဲဒီပွဲငယ်ကို ဆုံးအောင် မကစားရသေးပါ။ ပွဲရဲ့ မီနူးက တစ်ခု ရွေးပါ။
refused-record-not-ready = မှတ်တမ်းဖိုင်မှာ ဖဲမွှေပုံ ပါလို့ ပွဲပြီးမှ ရပါမယ်။ အဲဒီအခါ ပြန်စမ်းပါ။

command-history = ပြီးခဲ့တဲ့ ပွဲများ တစ်ကွက်ချင်းနဲ့ မှတ်တမ်းဖိုင်များ
option-history-member = ဘယ်သူ့ပွဲတွေ ပြမလဲ (မူလ: သင့်ပွဲများ)
