button-call = လူခေါ်ရန်
button-sit-down = ထိုင်ရန်
button-stop-calls = အသိပေးခြင်း ရပ်ရန်
call-line = 🃏 **{ $game }** အတွက် လူလိုသည် - { $count } နေရာ ကျန်သည်။
call-filled = သင့် **{ $game }** ဝိုင်း လူပြည့်ပြီ။
call-invited = { $name } က **{ $game }** ကစားရန် ဖိတ်သည်။
lobby-seat-held = { $mention } အတွက် နေရာဦးထားသည်၊ { $when } ကုန်မည်။
option-partner = ဤအဖွဲ့ဝင်ကို တွဲဖက်အဖြစ် ဖိတ်ရန်၊ နေရာကို နှစ်မိနစ် ဦးထားမည်
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = { $thread } ရှိ ဝိုင်း အနိုင်ရသူမရှိဘဲ ပိတ်သွားပြီ။
refused-called-lately = လွန်ခဲ့သော ဆယ်မိနစ်အတွင်း ခေါ်ထားပြီ။ { $when } ပြန်ခေါ်ပါ။
refused-nobody-to-call = ဤဝိုင်း လူပြည့်နေသည် သို့မဟုတ် ဖိတ်ထားသူသာဖြစ်၍ ခေါ်စရာ နေရာမရှိပါ။
refused-seat-held = ထိုနေရာကို တွဲဖက်အတွက် ဦးထားသည်။ အခြားနေရာယူပါ သို့မဟုတ် { $when } ပြန်စမ်းပါ။

command-notify = ဤနေရာရှိ ဝိုင်းတွင် လူလိုချိန် အသိပေးချက် ရယူရန်
notify-off = ဤဆာဗာရှိ ဝိုင်းက လူခေါ်ချိန် သင့်ကို အသိမပေးပါ။ ရယူလိုလျှင် -
notify-until = 🔔 ဝိုင်းက လူခေါ်လျှင် အသိပေးမည်။ { $when } ကုန်မည်။
notify-always = 🔔 ဝိုင်းက လူခေါ်တိုင်း အသိပေးမည်။
button-notify-hour = တစ်နာရီ
button-notify-evening = တစ်ညနေ
button-notify-always = အမြဲ

command-tables = ဤဆာဗာတွင် ရှိနေသော ဧည့်ခန်း၊ ပွဲစဉ်နှင့် ပွဲများ
tables-title = ယခု ရှိနေသည်များ
tables-none = သင် မြင်နိုင်သည့်အရာ မရှိပါ။ စတင်ရန် `/help` ရိုက်ပါ။
tables-seats = { $count } နေရာ လွတ်
