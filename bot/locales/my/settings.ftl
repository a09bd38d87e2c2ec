toggle-on = { $label }: ဖွင့်
toggle-off = { $label }: ပိတ်
menu-preset = အသင့်သုံး စည်းမျဉ်း ရွေးပါ
menu-house-rules = ဝိုင်းစည်းမျဉ်း: မရှိ
menu-target = နိုင်မယ့် အမှတ်
menu-level = ကွန်ပျူတာ ကစားသူများ
menu-invite = ဖိတ်ထားသူသာ…
menu-language = ဘာသာစကား
menu-channels = ချန်နယ် အားလုံး
menu-clock = အချိန်
menu-timeout = အချိန်ကုန်ရင်
choice-target = { $target } မှတ်အထိ ကစား

options-title = ဝိုင်း ရွေးစရာများ
options-how = ပွဲမစခင် ဝိုင်းထဲက ဘယ်သူမဆို ပြောင်းနိုင်ပါတယ်။ ပြောင်းသမျှကို ဝိုင်းမှာ ပြပါမယ်။
toggle-hints = လူအများနဲ့လည်း အကြံ

preferences-title = သင့်စိတ်ကြိုက်
preferences-how = ဆာဗာတိုင်းမှာ သင်တစ်ယောက်တည်း မြင်ရတာတွေ အတွက်ပါ။
language-name = မြန်မာ
language-automatic = Discord ဘာသာစကား အတိုင်း
toggle-four-colours = လေးရောင်ဖဲ
toggle-text-only = စာသားသာ (စခရင်ဖတ်စက်)
toggle-pings = အလှည့် အသိပေး
toggle-auto-play = ရွေးစရာမဲ့ဖဲ အလိုလိုချ

settings-title = ဆာဗာ ဆက်တင်
settings-how = ပြောင်းတာနဲ့ သိမ်းပြီး ဝိုင်းအသစ်တွေမှာ သက်ရောက်ပါမယ်။
settings-language = **ဘုတ် ဘာသာစကား**
settings-channels = **ဝိုင်းဖွင့်မယ့် ချန်နယ်များ**
toggle-threads = တစ်ဝိုင်း thread တစ်ခု
spades-defaults = စပိတ်ဖဲ မူလဆက်တင်
hazari-defaults = ဟာဇာရီ မူလဆက်တင်
defaults-how = `/{ $game } start` ချည်း ရိုက်ရင် ပွင့်မယ့် ဝိုင်း။
refused-settings-need-manager = **Manage Server** ရှိသူပဲ ဆက်တင် ပြောင်းနိုင်ပါတယ်။ သူတို့ကို ပြောပါ၊ ဒါမှမဟုတ် ကိုယ့်အတွက် `/preferences` ကို သုံးပါ။
refused-channel-not-allowed = ဒီဆာဗာက { $channels } မှာပဲ ဝိုင်းဖွင့်ခွင့် ပေးလို့ အဲဒီမှာ ဖွင့်ပါ။
choice-usual = ပုံမှန် - တစ်ယောက်တည်းဆို စောင့်
refused-zone-unclear = { $zones } ကို ဆိုလိုနိုင်ပါတယ်။ ရိုက်နေစဉ် ပေါ်လာတဲ့ စာရင်းက တစ်ခု ရွေးပါ။
