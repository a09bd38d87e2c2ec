command-event = ဂိမ်းည၊ ရှုံးထွက်နှင့် လိဂ်များ
command-event-create = အလိုအလျောက် လည်ပတ်သော ပွဲတစ်ခု ဖန်တီးရန်
option-event-game = မည်သည့်ဂိမ်း
option-event-format = ကစားပုံ
option-event-rounds = အချီ (မူလ 4၊ အတွဲလိဂ်တွင် အားလုံး တွေ့ပြီးသည်အထိ)
option-event-deals = ဝိုင်းတစ်ခုလျှင် ဖဲဝေကြိမ် (ဂိမ်းညတွင် 4၊ အခြားတွင် ပန်းတိုင်အထိ)
option-event-starts = စမည့်အချိန်၊ ဥပမာ "in 2h"၊ "fri 8pm" (မူလ - သင် စတင်နှိပ်ချိန်)
option-event-name = ပွဲအမည်
choice-night = ဂိမ်းည - အချီတိုင်း တွဲဖက်သစ်၊ အချိန်မရွေး ဝင်နိုင်
choice-knockout = ရှုံးထွက် - နိုင်သူများ ဗိုလ်လုပွဲသို့ တက်သည်
choice-league = လိဂ် - တစ်ပတ်တစ်ချီ၊ အသင့်ဖြစ်ချိန် ကစားရန်
event-time-read = ဤသို့ နားလည်သည် - { $date }။ မှားပါက ရွှေ့ပါ။ ဆာဗာ၏ အချိန်ဇုန်မှာ { $zone } ဖြစ်ပြီး `/settings` တွင် သတ်မှတ်နိုင်သည်။

event-title-night = { $game } ဂိမ်းည
event-title-knockout = { $game } ရှုံးထွက်
event-title-league = { $game } လိဂ်
event-rounds = { $count } ချီ
event-deals = တစ်ဝိုင်း { $count } ကြိမ်
event-how-singles = ဝင်ပါ၊ နေရာကို ချပေးပါမည်။
event-how-pairs = ဝင်ပြီး တွဲဖက်ရွေးပါ၊ သို့မဟုတ် မဲနှိုက်ပေးမည်။
event-starts-by-hand = { $name } က **ပွဲစရန်** နှိပ်လျှင် စမည်။
event-starts = စမည့်အချိန် - { $date }၊ { $when }။
event-entrants = **ဝင်ပြီး - { $count }**
event-checked-in = **ရောက်ပြီး - { $total } ဦးတွင် { $count }**
event-round = အချီ { $number }
event-round-of = { $total } ချီအနက် အချီ { $number }
event-table = ဝိုင်း { $number }
event-thread = အချီ { $round }၊ ဝိုင်း { $table }
event-seating = ပထမအချီ နေရာချနေသည်…
event-tables-done = ပြီးသောဝိုင်း - { $total } ခုတွင် { $done }
event-next-round = နောက်အချီ { $when } စမည်။
event-window = ဤအချီ { $when } ပိတ်မည်။
event-versus = { $first } နှင့် ယှဉ်၍ { $second }
event-computer = ကွန်ပျူတာ
event-dropped = { $name } (ထုတ်ထား)
event-wins = { $count } ပွဲနိုင်
event-tie-margin = အဆင့် { $places } ကို အမှတ်ကွာခြားချက်ဖြင့် ဆုံးဖြတ်သည်။
event-tie-meetings = အဆင့် { $places } ကို ထိပ်တိုက်ရလဒ်ဖြင့် ဆုံးဖြတ်သည်။
event-tie-seed = တူနေ၍ အဆင့်နံပါတ် ပိုကောင်းသဖြင့် သာသူ - { $names }
event-byes = မကစားဘဲ တက်သူ - { $names }
event-wins-with-byes = { $wins } (ကစားစရာမလို - { $count })
event-bye-wins = ကစားစရာမလိုသည့်အချီကို အနိုင်ဟု ရေတွက်သော်လည်း ထိုအနိုင်များသက်သက်ဖြင့် ဗိုလ်မစွဲနိုင်ပါ။
event-seeds = ကွင်းထဲတွင် ပွဲမစမီ အဆင့်နံပါတ်။
event-more-tables = ကျန်ဝိုင်းများကို **အဆင့်ဇယား** တွင် ကြည့်ပါ။
event-winners = 🏆 { $names } ဗိုလ်စွဲသည်။
event-closed-finished = အနိုင်ရသူမရှိဘဲ ပြီးဆုံးသည်။
event-closed-ended = စောစီးစွာ အဆုံးသတ်ခဲ့သည်။
event-closed-too-few = ရောက်သူနည်း၍ ဖျက်သိမ်းသည်။
event-closed-expired = နှစ်ပတ်အတွင်း မစသဖြင့် ဖျက်သိမ်းသည်။
event-closed-deserted = ကျန်သူနည်း၍ စောစီးစွာ ပြီးဆုံးသည်။
event-closed-gone = ချန်နယ် မရှိတော့၍ ပြီးဆုံးသည်။
crowning-given = ချန်ပီယံအခန်းကဏ္ဍကို နိုင်သူများ ရပြီ။
crowning-forbidden = ချန်ပီယံအခန်းကဏ္ဍ မပေးနိုင်ပါ။ **Manage Roles** နှင့် ၎င်းထက်မြင့်သော အခန်းကဏ္ဍ လိုသည်။ `/settings` ကို ကြည့်ပါ။
crowning-failed = Discord တွင် ပြဿနာရှိနေ၍ ချန်ပီယံအခန်းကဏ္ဍ မလွှဲရသေးပါ။ မန်နေဂျာက ကိုယ်တိုင် ပေးနိုင်သည်။
crowning-unfit = ချန်ပီယံအခန်းကဏ္ဍ မရှိတော့ပါ သို့မဟုတ် ထိန်းချုပ်ခွင့်ပါ၍ မပေးပါ။ `/settings` တွင် အခြားတစ်ခု ရွေးပါ။
crowning-unapproved = မန်နေဂျာက ဖန်တီးခြင်း၊ အတည်ပြုခြင်း မရှိ၍ ချန်ပီယံအခန်းကဏ္ဍ မပြောင်းပါ။
season-champions = 🏆 { $game }၊ ရာသီ { $number } - { $names }
stats-events-won = 🏆 ဗိုလ်စွဲသော ပွဲ - { $count }

event-note-added = { $by } က { $name } ကို ထည့်သည်။
event-note-dropped = { $by } က { $name } ကို ထုတ်သည်။
event-note-replaced = { $by } က { $name } နေရာတွင် { $other } ကို အစားထိုးသည်။
event-note-replayed = { $by } က ဝိုင်း { $table } ကို ပြန်ကစားစေသည်။
event-note-decided = { $by } က ဝိုင်း { $table } ရလဒ်ကို ဆုံးဖြတ်သည်။
event-note-ended = { $by } က ပွဲကို အဆုံးသတ်သည်။
event-note-took-over = စီစဉ်သူ ထွက်သွား၍ { $by } က လွှဲယူသည်။
event-note-absent = မရှိသဖြင့် ပြန်ဝင်သည်အထိ ချန်ထားသည် - { $names }
event-note-not-checked-in = ရောက်ကြောင်း မပြောသူ - { $names }
event-note-stopped = ဝိုင်း { $table } ကို ရလဒ်မရှိဘဲ ရပ်လိုက်သည်။
event-note-stopped-replay = ဝိုင်း { $table } ကို ရပ်လိုက်၍ ပြန်ကစားမည်။
event-note-lost = ဝိုင်း { $table } ထပ်ပြတ်သွား၍ ရလဒ်မရှိပါ။
event-note-lost-replay = ဝိုင်း { $table } ပြတ်သွား၍ ပြန်ကစားမည်။
event-note-walkover = ဝိုင်း { $table } ကို လာသူများ နိုင်သည်။
event-note-nobody-came = ဝိုင်း { $table } သို့ မည်သည့်ဘက်မျှ မလာပါ။
event-note-never-met = ဝိုင်း { $table } တွင် အားလုံး တစ်ပြိုင်နက် အသင့်မဖြစ်ခဲ့၍ မည်သူမျှ မနိုင်ပါ။
event-note-approved = { $by } က ဤပွဲကို ချန်ပီယံအခန်းကဏ္ဍအတွက် အတည်ပြုသည်။
event-note-plays-on = ဤပွဲ ဆက်ကစားပြီး အဆင့်မှတ်တွက်မည်၊ သို့သော် ဤနေရာတွင် မတွက်တော့ပါ - { $names }

event-ping-table = **{ $event }** - သင့်ဝိုင်း အသင့်ဖြစ်ပြီ။ { $round }။
event-ping-check-in = **{ $event }** { $when } စမည်။ ကစားရန် ရောက်ကြောင်း ပြောပါ။
event-ping-round = **{ $event }** - { $round } ဖွင့်ပြီ၊ { $when } ပိတ်မည်။
event-ping-reminder = **{ $event }** - { $round } { $when } ပိတ်မည်၊ သင် အသင့်မဖြစ်သေးပါ။
event-ping-replay = **{ $event }** - အားလုံး **အသင့်** ကို ထပ်နှိပ်လျှင် သင့်ဝိုင်းကို ပြန်ကစားမည်။ { $round } { $when } ပိတ်မည်။
event-ping-changed = **{ $event }** - သင့်ဝိုင်းမှ တစ်ဦး ထွက်သွားသည်။ သူ့နေရာတွင် ကွန်ပျူတာနှင့် ကစားရန် **အသင့်** ကို ထပ်နှိပ်ပါ။ { $round } { $when } ပိတ်မည်။
event-partner-asked = { $mention }၊ **{ $event }** တွင် { $name } က တွဲဖက်လုပ်ရန် ဖိတ်သည်။

event-you-are-not-in = သင် ဤပွဲတွင် မပါပါ။
event-you-are-out = ပြန်ဝင်သည်အထိ နောက်အချီများတွင် သင် မပါပါ။
event-you-are-in = ✅ သင် ပါဝင်ပြီ။ အချိန်ရောက်လျှင် ခေါ်ပါမည်။
event-you-check-in-later = ✅ သင် ပါဝင်ပြီ။ ဆယ်မိနစ်အလိုတွင် ရောက်ကြောင်းပြောရန် ခေါ်ပါမည်။
event-you-are-ready = ✅ သင် အသင့်ဖြစ်သည်။ { $when } သက်တမ်းကုန်မည်။
event-check-in-now = ယခု ရောက်ကြောင်း မပြောလျှင် ကျန်ခဲ့မည်။
event-your-partner = သင့်တွဲဖက်မှာ **{ $name }** ဖြစ်သည်။
event-partner-awaited = { $name } ကို ဖိတ်ထားသည်။ လက်မခံလျှင် မဲနှိုက်ပေးမည်။
event-partner-by-lot = မရွေးလျှင် တွဲဖက်ကို မဲနှိုက်ပေးမည်။
event-pair-with = { $name } နှင့် ကစားရန်
event-knocked-out = သင် ဤပွဲမှ ထွက်ခဲ့ရပြီ။
event-your-tie = သင်သည် { $names } နှင့် တူနေ၍ အဆင့်နံပါတ် ပိုကောင်းသူက သာသွားသည်။
event-your-bye = ဤအချီတွင် သင် ကစားရန် မလိုပါ။
event-your-place = သင့်အဆင့် - { $total } တွင် **{ $place }**
event-your-match-plays-on = သင့်ပွဲကို အပြီးကစားပါ။ ပြိုင်ပွဲတွင် မတွက်တော့သော်လည်း အဆင့်မှတ် တွက်သည်။
event-wait = ယခု နှိပ်စရာမရှိပါ။ နောက်ဝိုင်းအတွက် ခေါ်ပါမည်။
event-no-more = ဤပွဲတွင် သင့်အတွက် နောက်ထပ်ဝိုင်း မရှိတော့ပါ။
event-leave-question = ဤပွဲမှ ထွက်မလား။ ပြန်ဝင်သည်အထိ နောက်ပွဲစဉ်များ သင်မပါဘဲ ဆက်သွားမည်ဖြစ်၍ **ရှုံးနိုင်သည်**။ ကစားဆဲပွဲစဉ်ကတော့ ဆက်သွားမည်။
event-computer-has-seat = ဤအချီတွင် သင့်နေရာ၌ ကွန်ပျူတာ ကစားသည်။
event-replaced-has-seat = { $name } က ဤပွဲကို ပြီးအောင် ကစားနေပြီး ရလဒ်ကို သင့်အတွက် ရေတွက်မည်။
event-table-opening = သင့်ဝိုင်း ဖွင့်နေသည်။ ခေါ်ပါမည်။
event-table-closed = စီစဉ်သူ သို့မဟုတ် ကြီးကြပ်သူက ဤဝိုင်းကို ပိတ်လိုက်သည်။ မည်သို့တွက်မည်၊ ပြန်ကစားမည်ကို ပွဲ၏စာတွင် ကြည့်ပါ။
event-awaited = အသင့်မဖြစ်သေးသူ - { $names }
event-side-awaited = ယခု မပါဝင်နေသဖြင့် ပွဲကို စောင့်ထားသည် - { $names }

event-organise-how = ဤနေရာတွင် လုပ်သမျှကို ပွဲ၏စာတွင် ပြမည်။
event-person-in = **{ $name }** - နောက်ဝိုင်းမှစ၍ သက်ရောက်မည်။ အစားဝင်သူက ရလဒ်များကို ဆက်ယူမည်။
event-decide-points = သင်ဆုံးဖြတ်လျှင် ဝိုင်းရမှတ်အစား နိုင်သူက { $most } မှတ်၊ ကျန်သူများက { $rest } မှတ်စီ ရမည်။
event-decide-win = သင်ပေးသော အနိုင်ကို အမှတ်ကွာခြားချက်မပါဘဲ တစ်ပွဲနိုင်ဟု တွက်သည်။
event-decide-knockout = သင်ရွေးသူများ ရှေ့ရောက်မည်။ တူနေလျှင် အဆင့်နံပါတ် ပိုကောင်းသူ တက်မည်။
event-end-question = ပွဲကို ယခု အဆုံးသတ်မလား။ အဆင့်ဇယား ဤအတိုင်းကျန်မည်၊ ကစားဆဲပွဲများ ဆက်သွားသော်လည်း ထည့်မတွက်ပါ။
event-end-crowns = 🏆 ယခုအတိုင်းဆိုလျှင် **{ $names }** ဗိုလ်စွဲမည်။ `/stats` တွင် မှတ်တမ်းဝင်ပြီး ချန်ပီယံအခန်းကဏ္ဍ ရှိလျှင် ရမည်။
event-end-crowns-no-role = 🏆 ယခုအတိုင်းဆိုလျှင် **{ $names }** ဗိုလ်စွဲပြီး `/stats` တွင် အနိုင်တစ်ခု ရမည်။
event-end-no-crown = ယခုအတိုင်းဆိုလျှင် ဗိုလ်စွဲသူ မရှိပါ။
menu-partner = တွဲဖက်ရွေးရန်
menu-add = လူထည့်ရန်
menu-person = လူထုတ်/အစားထိုးရန်
menu-replace = အစားထိုးမည့်သူ…
menu-table = ပြန်ကစား/ဆုံးဖြတ်ရန်
menu-decide = အနိုင်ပေးမည့်သူ…
choice-one-life = တစ်ပွဲရှုံးလျှင် ထွက်
choice-two-lives = နှစ်ပွဲရှုံးလျှင် ထွက်
choice-top-two = ထိပ်ဆုံးနှစ်ဦး တက်
choice-top-two-twice = နှစ်ဦးတက်၊ အခွင့် နှစ်ကြိမ်
choice-window = တစ်ချီ { $count } ရက်

button-my-table = ကျွန်ုပ်ဝိုင်း
button-whats-next = နောက်တစ်ဆင့်
button-standings = အဆင့်ဇယား
button-organise = စီစဉ်ရန်
button-begin = ပွဲစရန်
button-again = နောက်တစ်ကြိမ်
button-check-in = ရောက်ပြီ
button-accept = လက်ခံရန်
button-ready = အသင့်
button-not-ready = အသင့်မဖြစ်သေး
button-go-to-thread = ဝိုင်းသို့
button-event-rules = စည်းမျဉ်း
button-end-event = ပွဲအဆုံးသတ်ရန်
button-drop = ထုတ်ရန်
button-replay = ပြန်ကစားရန်
button-events = ပွဲများ

help-events =
    ### ပွဲစီစဉ်ရန်
    1. ဂိမ်းနှင့် ပုံစံရွေး၍ `/event create` ရိုက်ပါ။ `starts` တွင် "fri 8pm" ကဲ့သို့ အချိန်ထည့်ပါ၊ သို့မဟုတ် လူစုံလျှင် **ပွဲစရန်** နှိပ်ပါ။
    2. လူများ ဝင်ကြမည်။ သင် ကစားရန် မလိုပါ။
    3. ဒါပါပဲ။ နေရာချခြင်း၊ ခေါ်ခြင်း၊ ရလဒ်တွက်ခြင်းနှင့် အချီစခြင်းကို လုပ်ပေးမည်။
    { "**" }ဂိမ်းည -** အချီတိုင်း တွဲဖက်သစ်၊ ဝင်ထွက်နိုင်သည်။
    { "**" }Duplicate -** ဝိုင်းတိုင်း ဖဲချပ်တူ ရသည်။
    { "**" }ရှုံးထွက် -** အဆင့်သတ်မှတ်ချက်အလိုက် ဗိုလ်လုပွဲအထိ။
    { "**" }လိဂ် -** တစ်ပတ်တစ်ချီ၊ ဝိုင်း အသင့်ဖြစ်ချိန် ကစားသည်။
    { "**" }စီစဉ်ရန်** တွင် စည်းမျဉ်းပြင်နိုင်၊ လူထည့်၊ ထုတ်၊ အစားထိုးနိုင်၊ ဝိုင်းကို ပြန်ကစား သို့မဟုတ် ဆုံးဖြတ်နိုင်၊ ပွဲကို အဆုံးသတ်နိုင်သည်။
    { "**" }ရာသီ -** `starts` တွင် "every friday 8pm" ဟု ထည့်ပါ။ ပွဲတိုင်း စာရင်းဖွင့်ပြီး ဇယားကို ထိန်းပေးမည်။ **စီစဉ်ရန်** အောက်ရှိ **ပွဲစဉ်တွဲ** တွင် ချန်ပီယံအတွက် ပွဲအရေအတွက် သတ်မှတ်ပါ။ `/settings` တွင် အချိန်ဇုန်ကို အရင် သတ်မှတ်ပါ။
    လူလိုနေလျှင် ဧည့်ခန်း သို့မဟုတ် ၎င်း၏ **ရွေးစရာ** တွင် **လူခေါ်ရန်** နှိပ်ပါ။ `/notify` ဖြင့် ထိုခေါ်သံကို ရယူပြီး `/tables` ဖြင့် ရှိသမျှကို ကြည့်ပါ။

settings-events-title = ခေါ်သံနှင့် ပွဲများ
settings-call-role =
    { "**" }လူခေါ်ချိန် အသိပေးမည့် အခန်းကဏ္ဍ**
    -# မည်သူမဆို mention လုပ်နိုင်ရမည်။
settings-champion-role =
    { "**" }ချန်ပီယံအခန်းကဏ္ဍ**
    -# ရာသီတိုင်းနှင့် မန်နေဂျာ ဖန်တီး သို့မဟုတ် အတည်ပြုသော ပွဲတိုင်း၏ အနိုင်ရသူများထံ လွှဲပေးသည်။
settings-need-manage-roles = ⚠️ ပေးရန် **Manage Roles** နှင့် ၎င်းထက်မြင့်သော အခန်းကဏ္ဍ လိုသည်။
button-allow-roles = ခွင့်ပြုရန်
button-open-check-in = လူစစ်မည်
button-approve = အတည်ပြုရန်
settings-time-zone =
    { "**" }အချိန်ဇုန် -** { $zone }
    -# ပြောင်းရန် `/settings` ကို `timezone` နှင့် ရိုက်ပါ။
option-settings-timezone = ပွဲများအတွက် အချိန်ဇုန်၊ ဥပမာ Yangon၊ Asia/Bangkok၊ UTC+7
menu-no-role = အခန်းကဏ္ဍ မရှိ
toggle-managers-organise = မန်နေဂျာများသာ ပွဲဖန်တီးနိုင်

refused-unknown-event = ထိုပွဲ ဤဆာဗာတွင် မရှိတော့ပါ။ အသစ်အတွက် `/event create` ရိုက်ပါ။
refused-event-over = ဤပွဲ ပြီးပါပြီ။ နောက်တစ်ပွဲအတွက် **နောက်တစ်ကြိမ်** နှိပ်ပါ။
refused-event-still-on = ပွဲ ဆက်ရှိနေသေးသည်။ **ကျွန်ုပ်ဝိုင်း** နှိပ်ပါ။
refused-event-begun = ပွဲစပြီဖြစ်၍ ပြောင်းမရတော့ပါ။ **ကျွန်ုပ်ဝိုင်း** နှိပ်ပါ။
refused-event-draw-made = မဲခွဲပြီးပါပြီ။ နေရာရှိမရှိ စီစဉ်သူကို မေးပါ။
refused-event-dropped = စီစဉ်သူက သင့်ကို ထုတ်ထားသည်။ ပြန်ထည့်ရန် ပြောပါ။
refused-event-replaced = စီစဉ်သူက သင့်ကို ထုတ်ထားပြီး မဲလည်း ခွဲပြီးဖြစ်သည်။ တစ်ဦးဦးနေရာတွင် အစားထိုးပေးရန် ပြောပါ။
refused-event-full = ဤပွဲတွင် { $most } ဦး ပြည့်ပြီ။ နေရာစောင့်ပါ သို့မဟုတ် အသစ်ဖန်တီးပါ။
refused-too-many-events = ဤဆာဗာတွင် ကန့်သတ်ချက် { $most } ပွဲ ပြည့်ပြီ။ တစ်ပွဲကို အရင်အဆုံးသတ်ပါ။ `/tables` တွင် ကြည့်ပါ။
refused-events-need-manager = ဤဆာဗာတွင် **Manage Server** ရှိသူသာ ပွဲဖန်တီးနိုင်သည်။ သူတို့ကို ပြောပါ။
refused-role-needs-manage-roles = **Manage Roles** ရှိသူသာ အခန်းကဏ္ဍ ရွေးနိုင်သည်။ သူတို့ကို ပြောပါ။
refused-event-not-organiser = စီစဉ်သူ သို့မဟုတ် **Manage Server** ရှိသူသာ လုပ်နိုင်သည်။ သူတို့ကို ပြောပါ။
refused-event-too-few = လူနည်းနေသည်။ ဂိမ်းညအတွက် တစ်ဦး၊ အခြားအတွက် နှစ်ဘက် လိုသည်။ ထပ်စောင့်ပါ။
refused-event-name-too-long = အမည်သည် စာလုံး { $most } လုံးအထိသာ ရသည်။ ပိုတိုသောအမည် ရွေးပါ။
refused-event-own-partner = မိမိကိုယ်ကို တွဲဖက်လုပ်၍ မရပါ။ အခြားသူ ရွေးပါ။
refused-event-not-a-person = bot မဟုတ်သော အဖွဲ့ဝင်တစ်ဦး ရွေးပါ။
refused-event-not-asked = ထိုဖိတ်ကြားချက် သင့်အတွက် မဟုတ်ပါ သို့မဟုတ် ရုပ်သိမ်းပြီ။ ပွဲသို့ဝင်၍ တွဲဖက်ရွေးပါ။
refused-event-not-entered = ထိုသူ ဤပွဲတွင် မပါပါ။ ပါဝင်သူကို ရွေးပါ။
refused-event-already-in = ထိုသူ ပါဝင်ပြီးသားဖြစ်သည်။ အခြားသူ ရွေးပါ။
refused-event-moved-on = ထိုအချီ ပြီးပြီ။ **စီစဉ်ရန်** ကို ပြန်နှိပ်ပါ။
refused-event-approval-needs-manager = **Manage Server** ရှိသူသာ အတည်ပြုနိုင်သည်။ ထိုသူကို ပြောပါ။
refused-event-own-side = ထိုဝိုင်းတွင် သင့်ဘက် ပါသည်။ မပါသော မန်နေဂျာကို ပြောပါ။
refused-event-no-place = မဲခွဲပြီးဖြစ်၍ ပွဲကျန်သည့်ဘက်တွင် နေရာလွတ် မရှိပါ။ တစ်ဦးဦးကို အစားထိုးပါ။
refused-event-side-is-out = ထိုသူ့ဘက် ပြုတ်သွားပြီ။ ကျန်နေသူကို ရွေးပါ။
refused-time-unread = ထိုအချိန်ကို နားမလည်ပါ။ "in 2h" သို့မဟုတ် "fri 8pm" ဟု ရေးကြည့်ပါ။
refused-time-unclear =
    အချိန် တစ်ခုထက်ပို၍ ဆိုလိုနိုင်ပါတယ်။ ရိုက်နေစဉ် ပေါ်လာတဲ့ စာရင်းက တစ်ခု ရွေးပါ။
    { $readings }
refused-time-past = { $when } ဟု နားလည်ပြီး ကျော်လွန်သွားပြီ။ နောက်ကျသောအချိန် ပေးပါ သို့မဟုတ် `/settings` တွင် ဇုန်ကို စစ်ပါ။
refused-time-too-far = { $when } ဟု နားလည်ပြီး { $most } ရက်ထက် ဝေးသည်။ ပိုစောသောအချိန် ပေးပါ။
refused-zone-unread = ထိုအချိန်ဇုန်ကို မသိပါ။ Yangon ကဲ့သို့ မြို့ကြီးအမည် သို့မဟုတ် UTC+7 ဟု ရေးပါ။
refused-events-need-the-bot = ပွဲအတွက် ကျွန်ုပ် ဆာဗာအဖွဲ့ဝင် ဖြစ်ရမည်။ မန်နေဂျာကို ဖိတ်ခိုင်းပါ။
settings-role-unfit = ⚠️ ဤအခန်းကဏ္ဍကို မပေးနိုင်ပါ။ ထိန်းချုပ်ခွင့်မပါသော သာမန်တစ်ခု ရွေးပါ။
event-closed-cancelled = ပွဲကို ဖျက်သိမ်းလိုက်သည်။
event-cancel-question = ပွဲကို ဖျက်သိမ်းမလား။ စာရင်းသွင်းထားသူ အားလုံးကို အသိပေးမည်။
event-ping-off = **{ $event }** ကို မကျင်းပတော့ပါ။
event-ping-missed = **{ $event }** စချိန်တွင် ကျွန်ုပ် အော့ဖ်လိုင်း ဖြစ်နေခဲ့သည်။ လူစုံလျှင် **ပွဲစရန်** ကို နှိပ်ပါ။
event-ping-ready = **{ $event }** - သင့်ဝိုင်းမှ တစ်ဦး ယခု ကစားရန် အသင့်ဖြစ်သည်။
event-ping-partner-left = **{ $event }** - သင့်အဖော်သည် သင်နှင့် မကစားတော့ပါ။
event-letting-in = ပွဲကျင်းပရန် { $mention } ဤသီးသန့် thread သို့ ဝင်သည်။ ဝိုင်းများလည်း သီးသန့်ဖြစ်သည်။
event-rounds-at-most = အားလုံး ဆုံသည်အထိ၊ အများဆုံး { $count } ချီ
event-start-missed = စချိန်တွင် ကျွန်ုပ် အော့ဖ်လိုင်း ဖြစ်နေခဲ့သည်။
event-partners = { $pair } တို့ **{ $event }** တွင် တွဲကစားရန် သဘောတူသည်။
event-ready-means-now = အချိန် အဆိုပြုပါ၊ သို့မဟုတ် ယခုဟု ဆိုလိုပြီး 15 မိနစ်ခံသော **အသင့်** ကို နှိပ်ပါ။ အချီ { $when } ပိတ်မည်။ ထိုအခါ တစ်ဘက်တည်း ကစားရန် ကြိုးစားခဲ့လျှင် ထိုဘက် နိုင်သည်။
event-waits-for-match = နောက်ဆုံးပွဲ ပြီးလျှင် ဆက်မည်။
event-void-terms = ဖဲတစ်ချပ် ချပြီးလျှင် သင်သည် မကစားသော မန်နေဂျာ မဟုတ်ပါက ပွဲဆက်ပြီး အဆင့်မှတ် တွက်မည်။
event-first-unplayed = မကစားဘဲ ပထမဖြစ်၍ ဆုမရပါ - { $names }
event-needs-approval = မပြီးမီ မန်နေဂျာက **စီစဉ်ရန်** အောက်ရှိ **အတည်ပြုရန်** ကို နှိပ်မှသာ ချန်ပီယံအခန်းကဏ္ဍ ရမည်။
event-begin-early = { $when } စမည်ဟု ကြေညာထားသည်။ စောစမလား။
event-begin-opens-check-in = ယခု အားလုံးကို လူစစ်ခေါ်ပြီး ရောက်သူများဖြင့် ဆယ်မိနစ်အကြာတွင် စမည်။
event-begin-leaves-out = မရောက်သေး၍ ကျန်ခဲ့မည့်သူများ - { $names }
lapse-excused = ဤပွဲကို { $name } ၏ အဆင့်မှတ်နှင့် မှတ်တမ်းတွင် မတွက်ပါ။
no-thread-may-not-open-private = သီးသန့်ပွဲ၏ ဝိုင်းများအတွက် **Create Private Threads** လိုသည်။
