# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } ও { $second }
seconds = { $count } সেকেন্ড
minutes = { $count } মিনিট
hours = { $count } ঘণ্টা

lobby-title = { $game } টেবিল
empty-seat = *খালি সিট*
lobby-how-easy = তৈরি হলে **শুরু** চাপুন। খালি সিটে সহজ কম্পিউটার বসবে।
lobby-how-normal = তৈরি হলে **শুরু** চাপুন। খালি সিটে মাঝারি কম্পিউটার বসবে।
lobby-how-expert = তৈরি হলে **শুরু** চাপুন। খালি সিটে এক্সপার্ট কম্পিউটার বসবে।
lobby-invited = আমন্ত্রিত: { $members }
table-in-thread = টেবিল বসেছে { $thread } থ্রেডে। যোগ দিতে বা শুরু করতে সেখানে যান।
hints-on = হিন্ট চালু
lobby-closes = কেউ কিছু না চাপলে লবি বন্ধ হবে { $when }।
to-target = { $target } পয়েন্টে গেম
clock-per-move = প্রতি চালে { $time }
timeout-cover = সময় ফুরালে কম্পিউটার চাল দেয়
timeout-waits = একা খেললে ম্যাচ অপেক্ষা করে
timeout-forfeit = সময় ফুরালে ম্যাচে হার
left-lobby = আপনি টেবিল ছেড়েছেন।

button-join = যোগ দিন
button-join-team = দল { $team }: যোগ দিন
button-start = শুরু
button-options = অপশন
button-leave = উঠে যান
button-leave-match = হার মেনে উঠুন
button-stay = খেলতে থাকুন
button-hand = আমার তাস
button-back = ফিরেছি
button-rematch = আবার খেলুন
button-record = ইতিহাস
button-previous = পেছনে
button-next = সামনে

deal = দান { $number }
last-deal = আগের দান: { $points }
next-deal-coming = পরের দানের তাস শাফল হচ্ছে…
time-is-up = সময় শেষ { $when }
computer-is-thinking = ভাবছে…
winning = (জিতছে)
ping = { $mention }, আপনার পালা। সময় শেষ { $when }।
you-missed = সময় ফুরোনোয় আপনার হয়ে চাল দেওয়া হয়েছে। পরেরটিও ফসকালে আপনি অনুপস্থিত, হারতেও পারেন।
you-are-away = 💤 **আপনি অনুপস্থিত**, তাই আপনার তাস কম্পিউটার খেলছে।
presence-away = 💤 { $name } অনুপস্থিত। তিনি কোনো বাটন না চাপা পর্যন্ত কম্পিউটার খেলবে।
presence-left = 🤖 { $name } উঠে গেছেন। সিটে এখন কম্পিউটার।
presence-forfeited = 🤖 { $name } সময়মতো চাল দেননি। বাকিটা কম্পিউটার খেলবে।
paused = ⏸️ **খেলা থেমে আছে:** এখানে কেউ নেই। খেলতে **{ $button }** চাপুন, নইলে টেবিল বন্ধ হবে ({ $when }) আর সবার হার ধরা হবে।
left-match = আপনি ম্যাচ ছেড়েছেন; এটি হার ধরা হবে।
stop-requested = ✋ { $names } খেলা থামাতে চান। রাজি থাকলে `/{ $game } stop` লিখুন।
stop-noted = ঠিক আছে। এই দানের মধ্যে { $names } `/{ $game } stop` লিখলে টেবিল থামবে; ততক্ষণ খেলতে থাকুন।
stopped-free = টেবিল থামানো হয়েছে; যাঁরা খেলছিলেন তাঁদের হার-জিত কিছুই হয়নি।
posted-below = একটু সময় লাগল; নিচে দেখুন।

winners = 🏆 { $names } জিতেছেন!
ending-forfeit = একজনের সময় ফুরিয়ে যাওয়ায় ম্যাচ শেষ।
ending-conceded = শেষ হওয়ার আগেই ম্যাচ ছেড়ে দেওয়া হয়েছে।
ending-void = ম্যাচ থামানো হয়েছে, কেউ জেতেননি।
ending-abandoned = খেলার কেউ না থাকায় টেবিল বন্ধ হয়েছে।
ending-expired = কেউ শুরু না করায় লবি বন্ধ হয়েছে। নতুন খুলতে `/{ $game } start` লিখুন।
ending-cancelled = এই লবি বন্ধ। নতুন খুলতে `/{ $game } start` লিখুন।
lapse-left = { $name } উঠে গেছেন, তাই তাঁর হার।
lapse-away = { $name } শেষে অনুপস্থিত ছিলেন, তাই তাঁর হার।
lapse-forfeited = { $name } সময়মতো চাল দেননি, তাই তাঁর হার।
lapse-covered = { $name } চার ভাগের এক ভাগের বেশি চাল নিজে দেননি, তাই তাঁর হার।
lapse-stopped = { $name } ম্যাচ থামিয়েছেন, তাই তাঁর হার।
lapse-conceded = { $name } হার মেনে নিয়েছেন।
see-leaderboard = এখানে কে কোথায়, দেখতে `/leaderboard` লিখুন।
rating-change = { $name }: রেটিং { $rating } ({ $change })
rating-unchanged = { $name }: এই ম্যাচ রেটিংয়ে ধরা হয়নি

shuffle-hash = 🔒 শাফলের হ্যাশ: { $hash }
shuffle-seed = 🔓 শাফলের সিড: { $seed }
shuffle-next-hash = 🔒 পরের ম্যাচের হ্যাশ: { $hash }

alt-empty-table = তাসের টেবিল; এই পিঠে এখনো কোনো তাস পড়েনি।
alt-trick = এই পিঠে এ পর্যন্ত: { $cards }। জিতছে: { $best }।
alt-round = তাসের চারটি গ্রুপ। জয়ী গ্রুপ পায় { $points } পয়েন্ট: { $cards }।
alt-hands = এই দানের চারটি হাত, প্রতি সারিতে একটি।
