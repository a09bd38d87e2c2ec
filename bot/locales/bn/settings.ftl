toggle-on = { $label }: চালু
toggle-off = { $label }: বন্ধ
menu-preset = নিয়মের সেট বেছে নিন
menu-house-rules = ঘরোয়া নিয়ম: নেই
menu-target = কত পয়েন্টে গেম
menu-level = কম্পিউটার খেলোয়াড়
menu-invite = শুধু আমন্ত্রিতরা…
menu-language = ভাষা
menu-channels = সব চ্যানেল
menu-clock = সময়
menu-timeout = সময় ফুরালে
choice-target = { $target } পয়েন্টে গেম

options-title = টেবিলের অপশন
options-how = ম্যাচ শুরুর আগে টেবিলে বসা যে কেউ এগুলো বদলাতে পারেন। প্রতিটি বদল লবিতে দেখা যায়।
toggle-hints = অন্যরা থাকলেও হিন্ট

preferences-title = আপনার পছন্দ
preferences-how = যা শুধু আপনি দেখেন, তাতেই এগুলো খাটে, সব সার্ভারে।
language-name = বাংলা
language-automatic = Discord-এর ভাষা অনুযায়ী
toggle-four-colours = চার রঙে ছাপা তাস
toggle-text-only = শুধু লেখা (স্ক্রিন রিডার)
toggle-pings = পালা এলে পিং
toggle-auto-play = একমাত্র চাল আপনাআপনি

settings-title = সার্ভারের সেটিংস
settings-how = বদল সঙ্গে সঙ্গে সেভ হয়, আর নতুন টেবিলে খাটে।
settings-language = **বোর্ডের ভাষা**
settings-channels = **টেবিলের চ্যানেল**
toggle-threads = প্রতি টেবিলে আলাদা থ্রেড
spades-defaults = স্পেডসের ডিফল্ট
hazari-defaults = হাজারির ডিফল্ট
defaults-how = শুধু `/{ $game } start` লিখলে যে টেবিল খোলে।
refused-settings-need-manager = **Manage Server** অনুমতি আছে এমন সদস্যই সেটিংস বদলাতে পারেন; তাঁদের কাউকে বলুন, বা নিজের পছন্দ বদলাতে `/preferences` লিখুন।
refused-channel-not-allowed = এই সার্ভারে টেবিল বসে শুধু এখানে: { $channels }। সেখানেই খুলুন।
choice-usual = সাধারণ: একা খেললে অপেক্ষা
refused-zone-unclear = এর মানে { $zones } হতে পারে; লেখার সময় যে তালিকা আসে, সেখান থেকে একটি বেছে নিন।
