## The way in

welcome = এখানে বন্ধু বা কম্পিউটারের সঙ্গে **স্পেডস** বা **হাজারি** খেলুন।
button-learn = শিখুন
button-play = খেলুন
button-for-managers = সেটিংস
which-game = কোন খেলা?
command-learn = খেলতে খেলতে কয়েক মিনিটে একটি খেলা শিখুন
option-learn-game = কোন খেলা শিখবেন
lesson-of = পাঠ { $number } / { $total }
lesson-try-again = আবার চেষ্টা করুন।
lessons-are-kept = আপনি কতদূর এসেছেন, মনে রাখা হয়। ফিরতে `/learn` লিখুন।
button-start-over = গোড়া থেকে
button-play-deal-again = আবার খেলুন
button-first-match = প্রথম ম্যাচ
button-more-lessons = আরও পাঠ

## A table

will-wait = অপেক্ষা করবে: থামবে { $when }
no-clock = ঘড়ি নেই: ম্যাচ অপেক্ষা করবে
match-in-thread = ম্যাচ চলছে এখানে: { $thread }। সেখানে **আমার তাস** চাপুন।
lobby-waits-for = রিম্যাচ যাঁদের অপেক্ষায়: { $members }

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = চারজনের চারটি তাসে এক **পিঠ**। প্রথম তাসের রংই দিন।
spades-lesson-follow-right = হাতে হরতন থাকলে হরতনই দিতে হয়।
spades-lesson-high = সেই রঙের সবচেয়ে বড় তাস জেতে। এই পিঠটি নিন।
spades-lesson-high-right = { $cards } সবচেয়ে বড়: পিঠ আপনার।
spades-lesson-high-wrong = { $cards } হারে, কারণ { $others } তার চেয়ে বড়।
spades-lesson-trump = রুইতন নেই? যা খুশি দিন, তবে জিতবে শুধু **ইস্কাপন**।
spades-lesson-trump-right = ইস্কাপন **তুরুপ**: অন্য সব রঙকে হারায়।
spades-lesson-trump-wrong = { $cards } রুইতনও নয়, ইস্কাপনও নয়, তাই হারে।
spades-lesson-partner = পার্টনারের পিঠ আপনাদের দুজনেরই। বড় তাস নষ্ট করবেন না।
spades-lesson-partner-right = পার্টনার জিতলেন, আর টেক্কা আপনার হাতেই রইল।
spades-lesson-partner-wrong = পার্টনারের { $others } আগেই জিতছিল। { $cards } অন্য পিঠের জন্য রাখুন।
spades-lesson-bid = যত পিঠ আশা করেন, তত **ডাকুন**। টেক্কাগুলো আর ইস্কাপনের সাহেব গুনুন।
spades-lesson-bid-right = { $cards } জেতার কথা। পার্টনার 3 ডেকেছেন, তাই দুজনের চাই 7।
spades-lesson-bid-low = { $cards } একটি করে পিঠ পাওয়ার কথা, আর ডাকের প্রতি পিঠে 10। বেশি ডাকুন।
spades-lesson-bid-high = শুধু { $cards } জেতার কথা, আর ডাক না উঠলে পয়েন্ট কাটে। কম ডাকুন।
spades-lesson-bid-nil = নিল মানে একটি পিঠও নেবেন না, কিন্তু ইস্কাপনের টেক্কা পিঠ পাবেই।
spades-lesson-deal = এবার পুরো এক দান। 💡 একটি তাস বাতলে দেয়।
spades-lesson-deal-right = ডাকের প্রতি পিঠে 10। আপনি তৈরি!
spades-lesson-deal-missed = এবার ডাক উঠল না; সবারই এমন হয়। 💡 মেনে খেললে এই দান আপনার।
spades-lesson-bags = দলের ডাকের বাড়তি প্রতিটি পিঠ একটি **ব্যাগ**, আর দশ ব্যাগে 100 কাটা। আপনাদের ডাক উঠে গেছে, ব্যাগ আছে নয়টি।
spades-lesson-bags-right = { $cards } পিঠ পায় না, তাই ব্যাগও হয় না।
spades-lesson-bags-wrong = { $cards } অদরকারি পিঠ নেয়: দশম ব্যাগ, তাতে 100 কাটা।
spades-lesson-nil = আপনি **নিল** ডেকেছেন: একটি পিঠও না নিলে 100 পাবেন, নিলে 100 কাটা।
spades-lesson-nil-right = { $cards } ছোট, { $others } বড়, তাই নিল আপাতত টিকে রইল।
spades-lesson-nil-wrong = { $cards } বড়, { $others } ছোট, তাই পিঠ আপনার হয়ে নিল ভেঙে যায়।
spades-thumb-top = এই রঙে এখন এটিই সবচেয়ে বড়।
spades-thumb-lead = আপাতত ছোট তাসে লিড দিন।
spades-thumb-partner = পার্টনার জিতছেন।
spades-thumb-beats = এটি ওদের তাসকে হারায়।
spades-thumb-lost = জেতা যাবে না: ছোট তাস দিন।

## Hazari

hazari-tap-stronger = 👉 **বড় গ্রুপটিতে চাপুন**
hazari-tap-strongest = 👉 **বাকিদের সবচেয়ে বড়টিতে চাপুন**
hazari-group = গ্রুপ { $number }
hazari-lesson-beats = **{ $winner }** জেতে, **{ $loser }** হারে।
hazari-lesson-pair = হাজারি খেলা হয় তিন তাসের গ্রুপে। **পেয়ার** মানে একই মানের দুটি তাস। এটি **ইন্ডি**, অর্থাৎ মিলহীন তিন তাসকে হারায়।
hazari-lesson-run = **রান** মানে পরপর তিনটি তাস। এটি **কালার**, অর্থাৎ এক রঙের তিন তাসকে হারায়। দুটিই পেয়ারের চেয়ে বড়।
hazari-lesson-troy = **কালার রান** হলো এক রঙের রান। এর ওপরে শুধু **ট্রয়**: একই মানের তিনটি তাস।
hazari-lesson-swap = আপনার 13 তাসে চারটি গ্রুপ। ওপরেরটিকে **ট্রয়** বানান: দুটি তাসে চাপলে জায়গা বদলায়।
hazari-lesson-swap-right = **{ $group }**: একই মানের তিনটি, সবচেয়ে বড় ধরন।
hazari-lesson-swap-wrong = ওপরের গ্রুপ হতো **{ $group }**। ট্রয়ের জন্য তৃতীয় বিবি চাই।
hazari-lesson-order = বড় গ্রুপ আগে: ট্রয়, কালার রান, রান, কালার, পেয়ার, ইন্ডি। চার তাসের গ্রুপে সেরা তিনটি ধরা হয়।
hazari-lesson-deal = এবার পুরো এক দান, চার রাউন্ডের। প্রতিটিতে সবচেয়ে বড় গ্রুপ তাসগুলো পায়। **হিন্ট নিন**, তারপর **আপ** চাপুন।
hazari-lesson-deal-right = সবচেয়ে বেশি পয়েন্ট আপনার: 10 থেকে টেক্কা পর্যন্ত প্রতি তাসে 10, বাকিগুলোতে 5। আপনি তৈরি!
hazari-lesson-deal-missed = এবার অন্য কেউ বেশি পেলেন; সবারই এমন হয়। **হিন্ট নিন** চাপলে এই দান আপনার।
