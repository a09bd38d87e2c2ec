spades-name = স্পেডস
spades-pitch = `/spades start`: দুই দল ডাক দিয়ে পিঠ তোলে, ইস্কাপন তুরুপ।
spades-learn = স্পেডস শিখুন
spades-command = স্পেডস খেলুন
spades-command-start = এখানে স্পেডসের টেবিল খুলুন; খালি সিটে কম্পিউটার বসবে
spades-option-target = কত পয়েন্টে গেম (ডিফল্ট: 500)
spades-option-clock = প্রতি ডাক ও চালের সময়, সেকেন্ডে (ডিফল্ট: 30)
spades-rules-teams = দুজন করে দুই দল, প্রত্যেকের 13টি তাস। টেক্কা সবচেয়ে বড়, ইস্কাপন তুরুপ।
spades-rules-play = { "**" }খেলা।** যে রঙে লিড হয়েছে, হাতে থাকলে সেই রংই দিতে হবে। সবচেয়ে বড় ইস্কাপন পিঠ পায়; ইস্কাপন না পড়লে লিডের রঙের সবচেয়ে বড় তাস। যিনি পিঠ পান, পরের লিড তাঁর।
spades-rules-unbroken = একটি ইস্কাপন না পড়া পর্যন্ত ইস্কাপনে লিড দেওয়া যায় না, যদি না হাতে শুধু ইস্কাপনই থাকে।
spades-rules-score =
    { "**" }পয়েন্ট।**
    - মোট ডাক উঠলে: ডাকের প্রতি পিঠে 10।
    - মোট ডাক না উঠলে: ডাকের প্রতি পিঠে −10।
spades-rules-over = প্রতিটি বাড়তি পিঠে 1 পয়েন্ট ও একটি **ব্যাগ**।
spades-rules-nil = - নিল: টিকলে { $won }, ভাঙলে { $lost }; ব্লাইন্ড নিল হলে দ্বিগুণ। ভাঙা নিলের পিঠগুলো ব্যাগ হয়, মোট ডাকে যোগ হয় না।
spades-rules-nil-no-blind = - নিল: টিকলে { $won }, ভাঙলে { $lost }। ভাঙা নিলের পিঠগুলো ব্যাগ হয়, মোট ডাকে যোগ হয় না।
spades-rules-bags = - প্রতি { $bags } ব্যাগে { $cost } কাটা।

spades-nil = নিল
spades-blind-nil = ব্লাইন্ড নিল
spades-bags = { $count } ব্যাগ
spades-bids = { $name } ডাকলেন **{ $bid }**
spades-tricks-spelt-out = ডাক { $bid }, পিঠ { $tricks }
spades-received = আপনি পেলেন { $cards }
spades-dealer = তাস বেঁটেছেন { $name }।
spades-last-trick = আগের পিঠ পেলেন { $name }: { $cards }

spades-to-bid = { $name } ডাকবেন
spades-to-play = { $name } খেলবেন
spades-to-pass = { $name } একটি তাস দেবেন
spades-last-cards = শেষ তাসগুলো আপনাআপনি পড়ছে…
spades-look-or-blind = 👉 **আপনার ডাকের** পালা
spades-your-bid = 👉 **আপনার ডাক:** কয় পিঠ?
spades-your-pass = 👉 { $count ->
    [one] পার্টনারকে **আরও { $count }টি দিন**
   *[other] পার্টনারকে **{ $count }টি তাস দিন**
}
spades-your-lead = 👉 **আপনার লিড**
spades-your-lead-unbroken = 👉 **আপনার লিড:** ইস্কাপন বাদে
spades-follow = 👉 **আপনার পালা:** { $suit ->
    [H] হরতন দিন
    [D] রুইতন দিন
    [C] চিড়িতন দিন
   *[S] ইস্কাপন দিন
}
spades-trump-or-discard = 👉 **তুরুপ করুন** বা অন্য তাস দিন
spades-discard = 👉 **আপনার পালা:** যেকোনো তাস
spades-face-down = ব্লাইন্ড নিল: তাস না দেখেই { $stake } পয়েন্টের বাজি যে একটি পিঠও নেবেন না।
spades-nil-stake = নিল: { $stake } পয়েন্টের বাজি যে একটি পিঠও নেবেন না।
button-look = তাস দেখুন
button-nil = নিল
button-blind-nil = ব্লাইন্ড নিল

spades-score-made = ডাক { $contract }, পিঠ { $taken }
spades-score-set = ডাক { $contract }, পিঠ মাত্র { $taken }
spades-score-overtricks = { $count }টি বাড়তি পিঠ
spades-score-nil-kept = { $name }: { $bid } টিকেছে
spades-score-nil-broken = { $name }: { $bid } ভেঙেছে
spades-score-bag-penalty = { $count } ব্যাগের জরিমানা

refused-already-looked = তাস দেখে ফেলেছেন, তাই ব্লাইন্ড নিল আর হবে না; নিল বা একটি সংখ্যা ডাকুন।
refused-bid-out-of-range = দলের মোট ডাক 13-এর বেশি হতে পারে না, তাই কম ডাকুন।
refused-still-bidding = ডাক এখনো শেষ হয়নি; চারজনই ডাকলে তাস খেলা শুরু হবে।
refused-follow-suit = লিডের রংই দিতে হবে, তাই উজ্জ্বল তাসগুলোর একটি খেলুন।
refused-spades-unbroken = এখনো ইস্কাপন পড়েনি, তাই অন্য রঙে লিড দিন।
refused-still-passing = ব্লাইন্ড নিলের তাস বদল শেষ হয়নি; দুই পার্টনার দুটি করে তাস দেওয়া পর্যন্ত অপেক্ষা করুন।
refused-blind-nil-closed = ঘরোয়া নিয়মে এখন আপনি ব্লাইন্ড নিল ডাকতে পারবেন না; তাস দেখে ডাকুন।
refused-bid-against-rule = ঘরোয়া নিয়মে এই ডাক চলে না, তাই বাটনগুলো থেকে একটি বেছে নিন।

spades-tip-look = নতুন? ‘তাস দেখুন’ চাপুন।
spades-tip-bid = টেক্কা, সাহেব, বড় ইস্কাপন গুনুন।
spades-tip-wait = আপনার পালায় বোতাম জ্বলে উঠবে।
spades-tip-play = উজ্জ্বল তাসে চাপুন। ইস্কাপন তুরুপ।

spades-need = আরও { $count } পিঠ চাই
spades-need-none = ডাক উঠেছে
spades-need-too-many = ডাক আর উঠবে না
spades-bags-of-both = ব্যাগ: আমরা { $ours }, ওরা { $theirs }
spades-you-bid = আপনি ডাকলেন **{ $bid }**
spades-partner = { $name } (পার্টনার)
spades-nil-failed = { $bid } ভেঙেছে
spades-bid-so-far = এ পর্যন্ত ডাক: { $tricks } পিঠের { $total }টি
spades-last-trick-yours = আগের পিঠ আপনার: { $cards }
spades-result-made = { $who ->
    [we] আমাদের
    [you] আপনার
   *[they] ওদের
} ডাক উঠেছে: { $points }
spades-result-gain = { $who ->
    [we] আমরা পেলাম
    [you] আপনি পেলেন
   *[they] ওরা পেল
} { $points }
spades-result-loss = { $who ->
    [we] আমাদের
    [you] আপনার
   *[they] ওদের
} { $points } কাটা গেল
spades-result-total = মোট **{ $total }**
spades-rules-solo = চারজন, কোনো পার্টনার নেই, প্রত্যেকের 13টি তাস। টেক্কা সবচেয়ে বড়, ইস্কাপন তুরুপ। আপনার ডাকই আপনার মোট ডাক।
spades-rules-bid = { "**" }ডাক।** যতটি পিঠ পাবেন মনে হয় তত ডাকুন; একটিও না নিতে চাইলে **নিল**।
spades-rules-count = { "**" }ডাক।** হাতে যতটি ইস্কাপন, তত পিঠ ডাকুন। **নিল** মানে একটিও নয়।
spades-rules-contract = দুই পার্টনারের ডাক মিলে দলের মোট ডাক, সর্বোচ্চ 13।
spades-rules-win = { "**" }জয়।** কেউ { $target } তুললে সবচেয়ে বেশি পয়েন্ট জেতে।
spades-rules-result = { "**" }ফল।** আপনাদের পয়েন্ট থেকে ওদেরটা বাদ; বাড়তি পিঠের জরিমানা এখনই।
spades-rules-floor = কারও পয়েন্ট { $floor }-তে নামলেও ম্যাচ শেষ।
