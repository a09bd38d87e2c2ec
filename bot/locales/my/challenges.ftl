## The command

command-challenge = သူငယ်ချင်းတွေနဲ့ ဖဲအတူတူကို ကြိုက်တဲ့အချိန် ကစားပြီး ယှဉ်ကြည့်ပါ
option-challenge-game = ဘယ်ဂိမ်းလဲ
option-challenge-opponent = စိန်ခေါ်မယ့်သူ (မူလ: ဒီက ဘယ်သူမဆို ဝင်နိုင်)
option-challenge-deals = ပွဲငယ် အရေအတွက် (မူလ: စပိတ်ဖဲ 4၊ ဟာဇာရီ 8)
option-challenge-days = ဖွင့်ထားမယ့် ရက် (မူလ: 2)

## Its message

challenge-title = စိန်ခေါ်ပွဲ: { $game }
challenge-duel = { "**" }{ $name }** က { $opponent } ကို စိန်ခေါ်ပါတယ်။
challenge-open = ဒီက ဘယ်သူမဆို ဝင်နိုင်ပါတယ်။
challenge-how = ပွဲငယ် { $count } ပွဲပါ။ လူတိုင်းအတွက် ဖဲရော ဆရာကြီးတွေပါ အတူတူပါ။ ကြိုက်တဲ့အချိန် သီးသန့် တစ်ကြိမ် ကစားပါ။
challenge-rules = { $rules }။ စုစုပေါင်းရမှတ် ဒါမှမဟုတ် နာရီ လိုတဲ့ စည်းကမ်းတွေ မပါပါ။ အဆင့်မှတ် မပြောင်းပါ။
challenge-finished = ပြီးသူ: { $names }
challenge-playing = ကစားနေသူ: { $names }
challenge-reminder = { $mentions } စိန်ခေါ်ပွဲမှာ ပွဲငယ်တွေ ကျန်ပါသေးတယ်။ ပိတ်မယ့်အချိန် { $when }။ မပြီးတဲ့ ပွဲငယ်က နောက်ဆုံး ရပါမယ်။
button-challenge-decline = ငြင်းမယ်

## A deal

challenge-no-clock = အချိန်ကန့်သတ်ချက် မရှိပါ
challenge-result = သင့်ရလဒ်: **{ $result }**
challenge-result-about = ကိုယ့်အမှတ်ထဲက သူတို့အမှတ် နုတ်ပြီး အပိုကွက်ဒဏ်ကို ချက်ချင်း ဖြတ်ထားတယ်
challenge-expert = ဆရာကြီး: { $result }
challenge-unfinished = မပြီးပါ
challenge-gist = { $kind ->
    [made] { $count } ခေါ်၊ ပြည့်
    [set] { $count } ခေါ်၊ မပြည့်
    [nil-kept] သုညအောင်
    [nil-broken] သုညကျ
    [blind-nil-kept] မကြည့်သုညအောင်
    [blind-nil-broken] မကြည့်သုညကျ
   *[rounds] 4 ချီမှာ { $count } ချီ
}

## Results

challenge-won = { $name } နိုင်ပါတယ်
challenge-drawn = သရေ
challenge-on-totals = ပွဲငယ်ချင်း တူလို့ စုစုပေါင်းနဲ့ ဆုံးဖြတ်တယ်: { $first } နဲ့ { $second }
challenge-uncontested = အနိုင်ရသူ မရှိပါ။ ပွဲငယ် ပြီးအောင် ကစားသူ နှစ်ယောက် မပြည့်ပါ။
challenge-declined = { $name } ငြင်းလိုက်ပါတယ်။
challenge-swing = အကွာဆုံး: ပွဲငယ် { $number }
challenge-so-far = သင့်လောက် ကစားပြီးသူတွေထဲမှာ လက်ရှိ အခြေအနေ:
challenge-waiting = ဒီအထိ ရောက်တဲ့ တခြားသူ မရှိသေးပါ။
challenge-scoring = ပွဲငယ်တိုင်းမှာ နိုင်တဲ့ လူတစ်ယောက်ကို 1 မှတ်၊ သရေ ½ မှတ်ပါ။ တူရင် စုစုပေါင်းနဲ့ ခွဲပါတယ်။
menu-challenge-deal = ပွဲငယ်တစ်ခု ကြည့်မယ်

## Compare

button-compare = ယှဉ်မယ်
menu-challenge-compare = ယှဉ်ကြည့်မယ့်သူ…
challenge-parted = ပထမဆုံး ကွာခြားချက်: { $step }
challenge-alike = ရွေးချယ်မှု အားလုံး တူပါတယ်။
challenge-bids = ခေါ်ကွက်များ
challenge-own-first = ကစားသူ အရင်၊ ပြီးမှ အလှည့်အတိုင်း

## /stats

stats-challenges-won = နိုင်ခဲ့တဲ့ စိန်ခေါ်ပွဲ: { $total } ပွဲမှာ **{ $won }**
stats-against = { $name } နဲ့: { $score }

## Refusals

refused-challenge-opponent = တခြားလူကို ရွေးပါ၊ ဒါမှမဟုတ် အားလုံး ဝင်နိုင်အောင် ပြိုင်ဘက်မပါဘဲ `/challenge` လို့ ရိုက်ပါ။
refused-challenge-already = ဖွင့်ထားတဲ့ စိန်ခေါ်ပွဲ ရှိပြီးသားပါ: { $link }
refused-challenge-too-many = ဒီမှာ သင့်စိန်ခေါ်ပွဲ အများဆုံး { $most } ခု ဖွင့်ထားပြီးပါပြီ။ တစ်ခု ပိတ်မှ ထပ်လုပ်ပါ။
refused-challenge-full = ဒီစိန်ခေါ်ပွဲမှာ အများဆုံး { $most } ယောက် ပြည့်ပါပြီ။ အသစ်အတွက် `/challenge` လို့ ရိုက်ပါ။
refused-challenge-not-yours = ဒါက တခြားနှစ်ယောက်ရဲ့ စိန်ခေါ်ပွဲပါ။ ကိုယ်ပိုင်အတွက် `/challenge` လို့ ရိုက်ပါ။
refused-challenge-no-decline = စိန်ခေါ်ခံရသူသာ ပထမပွဲငယ် မစခင် ငြင်းနိုင်ပါတယ်။
refused-challenge-erased = ဒေတာ မဖျက်ခင် ဒီစိန်ခေါ်ပွဲမှာ ပါခဲ့ပြီး တစ်ကြိမ်ပဲ ကစားရပါတယ်။ ဖဲအသစ်အတွက် `/challenge` လို့ ရိုက်ပါ။
refused-challenge-spoiler = ပွဲငယ်ကို ကစားပြီးမှ ဒါမှမဟုတ် စိန်ခေါ်ပွဲ ပိတ်မှ ရလဒ်ကို မြင်ရပါမယ်။
