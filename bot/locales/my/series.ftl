## Creating and organising a series

option-event-repeat = ဇယားပါ ပွဲစဉ်တွဲ လုပ်ရန် (သို့ starts တွင် "every friday 8pm" ရိုက်ပါ)
choice-weekly = အပတ်စဉ်
choice-fortnightly = နှစ်ပတ်တစ်ကြိမ်
choice-monthly = လစဉ်
choice-no-end = အဆုံးမသတ်မှတ်
choice-events = စုစုပေါင်း { $count } ပွဲ
series-number = ပွဲ { $number }
series-number-of = ပွဲ { $number } / { $total }
series-then = နောက်ပွဲများ ({ $zone } အရ အချိန်တူ) -
series-short-months = ရက်မပြည့်သောလတွင် လကုန်ရက်၌ ကျင်းပမည်။
series-count-hint = ချန်ပီယံ ရွေးလိုလျှင် **ပွဲစဉ်တွဲ** နှိပ်ပြီး ပွဲအရေအတွက် ရွေးပါ။
series-count-how = နောက်ဆုံးပွဲအပြီး ဦးဆောင်သူသည် ချန်ပီယံ ဖြစ်သည်။ မကစားဖြစ်သောပွဲကို မရေတွက်ပါ။
series-skip-question = { $date } ကို ကျော်မလား။ ဝင်ထားသူများကို အသိပေးပြီး နောက်ပွဲ စာရင်းဖွင့်ပါမည်။
series-end-question = ပွဲစဉ်တွဲကို ယခု အဆုံးသတ်မလား။ ဤပွဲ ပျက်မည်ဖြစ်ပြီး ဝင်ထားသူများကို အသိပေးပါမည်။
series-last-question = ဤပွဲကို နောက်ဆုံးပွဲ လုပ်မလား။ ပြီးအောင် ကစားပြီးနောက် ဦးဆောင်သူ ချန်ပီယံ ဖြစ်မည်။
series-end-crowns = 🏆 လက်ရှိအတိုင်းဆိုလျှင် **{ $names }** ချန်ပီယံ ဖြစ်မည်။

## A series' table and its end

series-played = { $count } ပွဲ
series-scoring = လာလျှင် 1 မှတ်၊ ကျော်နိုင်သော တစ်ဘက်လျှင် 1 မှတ်။ { $held } ပွဲအနက် အကောင်းဆုံး { $best } ပွဲကို တွက်သည်။
series-over-finished = ပွဲစဉ်တွဲ၏ နောက်ဆုံးပွဲ ပြီးပါပြီ။
series-over-ended = ပွဲစဉ်တွဲကို အဆုံးသတ်လိုက်ပါပြီ။
series-over-deserted = သုံးကြိမ်ဆက်တိုက် မည်သူမျှ မလာသဖြင့် ပွဲစဉ်တွဲ ပြီးဆုံးပါပြီ။ `/event create` ဖြင့် အသစ်စပါ။
series-over-gone = ချန်နယ် ဖျက်ခံရသဖြင့် သင့်ပွဲစဉ်တွဲ ပြီးဆုံးပါပြီ။ `/event create` ဖြင့် အသစ်စပါ။
event-how-final = ပွဲစဉ်တွဲ ထိပ်ဆုံး ရှစ်ဦးအတွက် ဗိုလ်လုပွဲ။
event-closed-skipped = ဤပွဲကို ကျော်လိုက်ပြီး မရေတွက်ပါ။
event-closed-missed = စချိန်တွင် ကျွန်ုပ် အော့ဖ်လိုင်း ဖြစ်နေသဖြင့် ကျော်လိုက်ပြီး မရေတွက်ပါ။

## What everybody is told

event-note-moved = { $by } က ဤပွဲကို ရွှေ့လိုက်သည်။
event-note-moved-all = { $by } က လာမည့်ပွဲအားလုံးကို ရွှေ့လိုက်သည်။
event-note-renamed = { $by } က အမည်ပြောင်းလိုက်သည်။
event-note-skipped = { $by } က ကျော်လိုက်သည်။
event-note-counted = { $by } က ပွဲအရေအတွက် သတ်မှတ်လိုက်သည်။
event-note-last = { $by } က ပွဲစဉ်တွဲကို ဤနေရာတွင် အဆုံးသတ်သည်။
event-note-after-missed = ကျွန်ုပ် အော့ဖ်လိုင်းဖြစ်စဉ် လွတ်သွားသည်များကို ကျော်ပြီး မရေတွက်ပါ။
event-note-passed-over = ယခင်ပွဲ မပြီးမီ ကျော်လွန်သွားသော ရက်များကို ကျော်လိုက်သည်။
event-note-last-chance = နှစ်ကြိမ်ဆက်တိုက် မည်သူမျှ မလာပါ။ တတိယအကြိမ်ဆိုလျှင် ပွဲစဉ်တွဲ ပြီးဆုံးမည်။
event-note-organiser-left = စီစဉ်သူ ထွက်သွားသော်လည်း ပွဲစဉ်တွဲ ဆက်ရှိသည်။ တာဝန်ယူရန် ဝင်ပြီး **စီစဉ်ရန်** နှိပ်ပါ။
event-note-unlisted = တစ်ဦးဦးက ဆာဗာ၏ ပွဲစာရင်းမှ ဖယ်လိုက်သည်။ ပွဲကတော့ ဆက်ကျင်းပမည်။

## Pings

event-ping-moved = **{ $event }** ကို { $date } ({ $when }) သို့ ရွှေ့လိုက်သည်။
event-ping-final = **{ $event }** - သင် နောက်ဆုံး ရှုံးထွက်ပွဲသို့ တက်ရောက်သည်။
event-ping-proposed = **{ $event }** - { $date } ({ $when }) ကစားနိုင်မလား။
event-ping-booked = **{ $event }** - သင့်ဝိုင်းကို { $date } ({ $when }) ချိန်းပြီးပါပြီ။
event-ping-booked-soon = **{ $event }** - သတိပေးချက်၊ { $when } ကစားရမည်။
event-ping-booked-now = **{ $event }** - သင့်ဝိုင်း { $when } စမည်။ ရောက်ကြောင်း မပြောလျှင် ရှုံးနိုင်သည်။
event-ping-unbooked = **{ $event }** - အားလုံး မလာနိုင်သဖြင့် { $date } ပျက်သွားသည်။ အခြားအချိန် ညှိနိုင်သည်။
event-pings-off = **{ $event }** အတွက် ရောက်ကြောင်းပြောရန်ကဲ့သို့ မလွတ်သင့်သည်များကိုသာ အသိပေးပါမည်။
event-pings-on = **{ $event }** ၏ အသိပေးချက်အားလုံး ပြန်ရပါမည်။
series-pings-off = **{ $event }** ကို နောက်ထပ် သတိမပေးတော့ပါ။
series-pings-on = **{ $event }** တွင် ကစားပြီးလျှင် နောက်ပွဲမတိုင်မီ နှစ်ရက်အလိုတွင် သတိပေးပါမည်။

## Choosing a time

time-hint = ဥပမာ "sat 8pm" ({ $zone }) သို့ "sat 8pm Yangon"
time-read-back = သင့်စံတော်ချိန်ဖြင့် -
time-which = မည်သည်ကို ဆိုလိုသနည်း။ သင့်စံတော်ချိန်ဖြင့် ပြထားသည်။
form-too-late = ဖောင်ဖွင့်ရန် နောက်ကျသွားသည်။ ခလုတ်ကို ထပ်နှိပ်ပါ။
booking-tick = **အဆင်ပြေသော အချိန်တိုင်းကို အမှန်ခြစ်ပါ။** အားလုံး ခြစ်သော ပထမအချိန်ကို ချိန်းမည်။
booking-able = လာနိုင်သူ - { $names }
booking-ticks = { $count } ဦး ရ
booking-made = ✅ { $date } ({ $when }) ချိန်းထားသည်။ ဆယ်မိနစ်အလိုတွင် အသိပေးပါမည်။
booking-called = { $date } ချိန်းထားသည်။ အားလုံး ရောက်လျှင် စမည်။

## The server's own list of events

listing-about = ကစားရန် ချန်နယ်ရှိ ပွဲစာတွင် ဝင်မယ် ကို နှိပ်ပါ။
settings-listing = **Create Events** ခွင့်ရှိလျှင် ဆာဗာ၏ ပွဲစာရင်းတွင်လည်း ထည့်ပေးနိုင်သည်။

## Buttons

button-allow-listing = စာရင်းထည့်ရန်
button-series = ပွဲစဉ်တွဲ
button-series-table = စုပေါင်းဇယား
button-move = ရွှေ့ရန်
button-move-all = အားလုံးရွှေ့
button-rename = အမည်ပြောင်း
button-skip = ကျော်ရန်
button-end-series = ပွဲစဉ်တွဲ ရပ်
button-final = ထိပ် 8 ရှုံးထွက်
button-csv = ဖိုင်ယူရန်
button-propose = အချိန် အဆိုပြု
button-retype = ပြန်ရိုက်ရန်
button-can-make-it = လာနိုင်သည်
button-cannot-make-it = မလာနိုင်တော့
button-ping-me = ပြန်အသိပေးပါ

## Refusals

refused-series-needs-start = ပွဲစဉ်တွဲအတွက် စချိန် လိုသည်။ `starts` တွင် "fri 8pm" ကဲ့သို့ ထည့်ပါ။
refused-series-repeat-differs = `starts` နှင့် `repeat` မကိုက်ညီပါ။ `repeat` ကို ဖယ်ပါ၊ သို့မဟုတ် `starts` တွင် ရက်နှင့် အချိန်သာ ရေးပါ။
refused-series-count = ဤပွဲစဉ်တွဲတွင် { $least } မှ { $most } ပွဲအထိ ရှိနိုင်သည်။ ထိုကြားမှ ရွေးပါ။
refused-event-finalists-only = ဤပွဲသည် ထိပ်ဆုံး ရှစ်ဦးအတွက် ဖြစ်သည်။ စီစဉ်သူကို ထည့်ပေးရန် ပြောပါ။
refused-booking-no-table = အချိန်ညှိရန် ဝိုင်း မရှိပါ။ **ကျွန်ုပ်ဝိုင်း** နှိပ်ကြည့်ပါ။
refused-booking-outside = ဤအချီ၏ ပြင်ပ ဖြစ်နေသည်။ ယခုမှ { $when } အတွင်း အဆိုပြုပါ။
refused-booking-too-many = အဆိုပြုချိန် { $most } ခု ရှိပြီးပြီ။ **ကျွန်ုပ်ဝိုင်း** တွင် တစ်ခု ခြစ်ပါ၊ သို့မဟုတ် သင်တစ်ဦးတည်း ခြစ်ထားသည်ကို ဖြုတ်ပါ။
refused-booking-gone = ထိုအချိန် သင့်ဝိုင်းတွင် မရှိပါ။ **ကျွန်ုပ်ဝိုင်း** နှိပ်ကြည့်ပါ။
refused-booking-under-way = ထိုအချိန်အတွက် လူစစ်နေပါပြီ။ **ကျွန်ုပ်ဝိုင်း** နှိပ်ပြီး ရောက်ကြောင်း ပြောပါ။
