leaderboard-title = { $game } အဆင့်ဇယား
leaderboard-empty = ဒီနေရာမှာ ဘယ်သူမှ ပွဲပြီးအောင် မကစားရသေးပါ။ `/{ $game } start` လို့ ရိုက်ပြီး အရင်ဆုံး ကစားပါ။ နေရာလွတ်မှာ ကွန်ပျူတာ ဝင်ပြီး အဲဒီပွဲတွေကိုလည်း ထည့်တွက်ပါတယ်။
leaderboard-empty-period = ဒီကာလမှာ ပြီးတဲ့ပွဲ မရှိပါ။ အောက်မှာ တခြားကာလ ရွေးပါ၊ ဒါမှမဟုတ် `/{ $game } start` လို့ ရိုက်ပါ။
leaderboard-empty-people = ဒီကာလမှာ လူလေးယောက် ကစားပြီးတဲ့ပွဲ မရှိပါ။ `/{ $game } start` လို့ ရိုက်ပြီး သူငယ်ချင်း သုံးယောက်ကို **ဝင်မယ်** နှိပ်ခိုင်းပါ။
leaderboard-empty-partners = ဒီကာလမှာ လူနှစ်ယောက် တွဲကစားပြီးတဲ့ပွဲ မရှိပါ။ `/{ $game } start` လို့ ရိုက်ပြီး သူငယ်ချင်းကို သင့်အသင်းထဲ ခေါ်ပါ။
leaderboard-record = { $matches } ပွဲ · { $wins } နိုင် · { $rate }%
leaderboard-own = **{ $name }**၊ သင်က အဆင့် #{ $place }
leaderboard-own-pair = **{ $name }**၊ သင့် အကောင်းဆုံး တွဲဖက်က အဆင့် #{ $place }
leaderboard-unplaced = **{ $name }**၊ အဆင့်ရဖို့ တစ်ပွဲ ပြီးအောင် ကစားပါ: `/{ $game } start`
leaderboard-not-listed = **{ $name }**၊ ဒီစာရင်းမှာ သင် မပါပါ။
leaderboard-provisional = ? ပါတဲ့ အဆင့်မှတ်က { $count } ပွဲ မပြည့်သေးလို့ ယာယီပါ။
leaderboard-own-ratings = ဒီအဆင့်မှတ်တွေက ဒီစာရင်းထဲက ပွဲတွေကိုပဲ တွက်ထားတာပါ။
leaderboard-order = စီပုံ
leaderboard-period = ကာလ
order-rating = အဆင့်မှတ်အလိုက်
order-wins = နိုင်ပွဲအလိုက်
order-partners = တွဲဖက်များ
period-all = အစအဆုံး
period-month = ဒီလ
period-season = ရာသီ { $number }
period-this-season = ဒီရာသီ
company-people = လူလေးယောက်ပွဲသာ
button-people-only = လူချင်းသာ
button-all-matches = ပွဲအားလုံး
rating-none = အဆင့်မှတ် မရှိ
page-of = စာမျက်နှာ { $page }/{ $pages }
refused-no-partnerships = { $game } မှာ တွဲဖက် မရှိလို့ တခြား စာရင်း ဒါမှမဟုတ် တခြားဂိမ်း ရွေးပါ။
refused-no-such-season = ဒီမှာ ရာသီ { $current } မို့ 1 ကနေ { $current } အထိ ရာသီတစ်ခု ရွေးပါ။

season-question =
    ### ရာသီ { $next } စမလား
    ဂိမ်းတိုင်းမှာ အဆင့်မှတ် အားလုံး { $rating } ပြန်ဖြစ်ပြီး အဆင့်ဇယား အလွတ်က ပြန်စပါမယ်။
    ရာသီ { $current } ကို `/leaderboard` မှာ ကြည့်နိုင်ဆဲပါ။ အစအဆုံး စံချိန်၊ စာရင်းအင်းနဲ့ မှတ်တမ်းတွေလည်း ကျန်ပါမယ်။ ကစားဆဲပွဲကို ပြီးဆုံးတဲ့ ရာသီမှာ တွက်ပါမယ်။
    ပြန်ပြင်လို့ မရပါ။
button-start-season = ရာသီ { $number } စမယ်
button-keep-season = ရာသီ { $number } ဆက်မယ်
season-kept = ဘာမှ မပြောင်းပါ။ ရာသီ { $number } ပဲ ဖြစ်ပါတယ်။
season-confirmed = ရာသီ { $number } စပါပြီ။
season-announcement = 🎉 **ရာသီ { $number } စပါပြီ။** အားလုံး တန်းတူ ပြန်စပါမယ်။ အရင်ရာသီရဲ့ အဆင့်တွေကို `/leaderboard` မှာ ကြည့်နိုင်ပါတယ်။
refused-season-needs-manager = ရာသီစဖို့ **Manage Server** လိုပါတယ်။ ရှိသူကို ပြောပါ။
button-give-role = အခန်းကဏ္ဍ ပြန်ပေးမယ်
refused-role-needs-manager = ချန်ပီယံအခန်းကဏ္ဍ ပေးဖို့ **Manage Server** လိုပါတယ်။ ရှိသူကို ပြောပါ။
refused-no-role-to-give = ထိုရာသီအတွက် ပေးစရာ အခန်းကဏ္ဍ မရှိတော့ပါ။ နောက်ပိုင်းနိုင်သူများ ရသွားပြီ သို့မဟုတ် `/settings` တွင် မရွေးထားပါ။
refused-season-moved-on = ဒီဆာဗာက ရာသီ { $current } ရောက်နေပါပြီ။ ထပ်စချင်ရင် `/season` လို့ ပြန်ရိုက်ပါ။

stats-title = { $name } ရဲ့ { $game }
stats-empty = **{ $name }** ဒီနေရာမှာ { $title } တစ်ပွဲမှ ပြီးအောင် မကစားရသေးပါ။ ကစားဖို့ `/{ $game } start` လို့ ရိုက်ပါ။
stats-rating = အဆင့်မှတ် **{ $rating }** · ဒီနေရာမှာ #{ $place }
stats-rating-in-season = အဆင့်မှတ် **{ $rating }** · ရာသီ { $season } မှာ #{ $place }
stats-unrated = အဆင့်မှတ် မရှိသေးပါ။ အစကနေ အကြံမယူဘဲ ကစားပြီး ပွဲငယ်တစ်ပွဲ ပြီးမှ အနိုင်ကို တွက်ပါတယ်။
stats-trend = အဆင့်မှတ်တွက်တဲ့ { $count } ပွဲမှာ: { $first } → { $last }၊ အမြင့်ဆုံး { $best }
stats-winning-streak = 🔥 နောက်ဆုံး { $count } ပွဲ နိုင်
stats-losing-streak = နောက်ဆုံး { $count } ပွဲ ရှုံး
stats-best-streak = ဆက်တိုက် အများဆုံး နိုင်ပွဲ: **{ $count }**
stats-best-partner = အကောင်းဆုံး တွဲဖက်: **{ $name }**
stat-contracts-made = ကတိပြည့်: **{ $percent }%** ({ $total } ကြိမ်မှာ { $amount })
stat-nils-kept = သုညအောင်: **{ $percent }%** ({ $total } ကြိမ်မှာ { $amount })
stat-bags-a-deal = ပွဲငယ်တစ်ပွဲ ပျမ်းမျှ အိတ်: **{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = ပွဲငယ်တစ်ပွဲ ပျမ်းမျှ အမှတ်: **{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = သုံးပူး: ပွဲငယ် { $total } ပွဲမှာ **{ $amount }** တွဲ
stat-nils-kept-none = သုညအောင်: မခေါ်ဖူးသေး
button-history = မှတ်တမ်း
button-leaderboard = အဆင့်ဇယား

command-stats = အဖွဲ့ဝင်ရဲ့ အဆင့်မှတ်၊ အနိုင်အရှုံးနဲ့ ကစားဟန်
command-season = အဆင့်ဇယားဟောင်းကို သိမ်းပြီး ရာသီသစ် စရန် (Manage Server လိုတယ်)
option-leaderboard-view = ဘာနဲ့ စီမလဲ (မူလ: အဆင့်မှတ်)
option-leaderboard-period = ဘယ်ပွဲတွေ တွက်မလဲ (မူလ: ဒီရာသီ)
option-leaderboard-season = ကြည့်ချင်တဲ့ အရင်ရာသီရဲ့ နံပါတ်
option-leaderboard-people = လူလေးယောက် ကစားတဲ့ ပွဲတွေကိုပဲ တွက်ရန်
option-stats-member = ဘယ်သူ့ စာရင်းအင်း ပြမလဲ (မူလ: သင့်ဟာ)
option-stats-game = ဘယ်ဂိမ်းလဲ (မူလ: အများဆုံး ကစားတဲ့ဂိမ်း)
stats-unrated-in-season = ရာသီ { $season } မှာ အဆင့်မှတ် မရှိသေးပါ။
stats-last-place = နောက်ဆုံးပွဲ: { $place }
