hazari-name = হাজারি
hazari-pitch = `/hazari start`: 13টি তাস চার গ্রুপে সাজান, সবার আগে 1000 তুলুন।
hazari-learn = হাজারি শিখুন
hazari-command = হাজারি খেলুন
hazari-command-start = এখানে হাজারির টেবিল খুলুন; খালি সিটে কম্পিউটার বসবে
hazari-option-target = কত পয়েন্টে গেম (ডিফল্ট: 1000)
hazari-option-clock = তাস সাজানোর সময়, সেকেন্ডে (ডিফল্ট: 90)
hazari-rules =
    ### হাজারি
    চারজনের খেলা, পার্টনার নেই, প্রত্যেকের 13টি তাস।
    { "**" }সাজানো।** হাতের তাস 3, 3, 3 ও 4টির গ্রুপে বড় থেকে ছোট করে সাজান, তারপর **আপ** বলুন। কোনো গ্রুপ আগেরটির সমান হতে পারে, বড় নয়। শেষ গ্রুপের সেরা তিনটি তাস ধরা হয়।
    { "**" }গ্রুপ,** বড় থেকে ছোট:
    - **ট্রয়:** একই মানের তিন তাস
    - **কালার রান:** একই রঙের পরপর তিন তাস
    - **রান:** পরপর তিন তাস
    - **কালার:** একই রঙের তিন তাস
    - **পেয়ার:** এক জোড়া
    - **ইন্ডি:** বাকি সব
    সবচেয়ে বড় রান A-K-Q, তারপর A-2-3; K-A-2 রান নয়। রঙের কোনো ছোট-বড় নেই।
    { "**" }চার রাউন্ড।** সবাই প্রথম গ্রুপ ফেলেন; যাঁরটা সবচেয়ে বড়, সব তাস তাঁর। সমান হলে যিনি পরে ফেলেছেন তিনি জেতেন। পরের রাউন্ডে বিজয়ী আগে ফেলেন।
    { "**" }পয়েন্ট।** A, K, Q, J ও 10-এ 10 করে, বাকিগুলোতে 5 করে; এক দানে মোট 360।
hazari-rules-win = যাঁরা টার্গেটে পৌঁছান, তাঁদের মধ্যে যাঁর পয়েন্ট সবচেয়ে বেশি, তিনি জেতেন। টেবিলে অন্য কিছু ঠিক না হলে টার্গেট 1000।

hazari-kind = { $kind ->
    [troy] ট্রয়
    [colour-run] কালার রান
    [run] রান
    [colour] কালার
    [pair] পেয়ার
   *[indi] ইন্ডি
}
hazari-troy = { $ranks } ট্রয়
hazari-pair = { $ranks } পেয়ার
hazari-high = { $kind }, { $rank } টপ
hazari-low-ace-run = { $kind }, A-2-3

hazari-arranging = সাজানো চলছে। ✅ মানে আপ।
hazari-seat-up = { $name }, { $score } পয়েন্ট, আপ বলেছেন
hazari-seat-arranging = { $name }, { $score } পয়েন্ট, সাজাচ্ছেন
hazari-arrange = 👉 **তাস বদলে সাজান, বা আপ বলুন**
hazari-picked = 👉 { $card } **কোনটির সঙ্গে বদলাবেন?**
hazari-card-picked = { $card } (বাছা হয়েছে)
hazari-out-of-order = ⚠️ **গ্রুপ { $weaker }-এর চেয়ে { $stronger } বড়**
hazari-you-are-up = ✅ **আপনি আপ।** বাকিরা সাজাচ্ছেন।
hazari-menu = { $count }টি ভালো সাজ
hazari-redealt = { $name } আবার বাঁটতে বলেছেন, তাই এগুলো নতুন তাস।
button-redeal = আবার বাঁটুন
button-up = আপ
button-down = আপ ফেরান
button-fix = গোছান
button-undo = আগের সাজ

hazari-next-round = রাউন্ড { $number } আসছে…
hazari-your-throw = 👉 **এবার আপনি ফেলুন**
hazari-to-throw = { $name } ফেলবেন
button-throw = ফেলুন
hazari-round = **রাউন্ড { $number }:** { $name } পেলেন { $points }
hazari-won-on-tie = { $group }: আগে ফেলা একটি গ্রুপের সমান, তাই পরেরটি জেতে
hazari-thrown-later = পরে ফেলা

refused-out-of-order = কোনো গ্রুপ আগেরটির চেয়ে বড় হতে পারে না; **গোছান** চাপুন, তারপর **আপ**।
refused-all-up = সবাই আপ, তাই গ্রুপ আর বদলানো যাবে না; এবার রাউন্ডগুলো দেখুন।
refused-already-up = আপনি আপ বলে দিয়েছেন; গ্রুপ বদলাতে **আপ ফেরান** চাপুন।
refused-redeal-closed = হাতে রান বা তার চেয়ে বড় কিছু না থাকলেই শুধু আবার বাঁটা যায়, তাও এক দানে একবার; এই তাসই সাজান।

hazari-tip-arrange = নতুন? শুধু আপ চাপুন।
hazari-tip-fix = { $fix } বা { $undo } চাপুন।
hazari-tip-rounds = যাঁর গ্রুপ সবচেয়ে বড়, রাউন্ডের তাস তাঁর।

hazari-with-ranks = { $kind } { $ranks }
hazari-beats = { $winner } হারাল { $loser }-কে
hazari-you-took = { "**" }আগের দানে পেলেন { $points }** (মোট 360)
hazari-round-yours = { "**" }রাউন্ড { $number }:** আপনি পেলেন { $points }
hazari-your-next = আপনার পরের গ্রুপ:
