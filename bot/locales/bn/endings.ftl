## Ending a match early

end-title = ম্যাচ শেষ করবেন?
leave-title = টেবিল ছেড়ে উঠবেন?
button-stop = থামান
button-concede = হার মানুন
button-end-wait = আর অপেক্ষা নয়
cost-stop-free = **থামান**: এখন আপনার কোনো ক্ষতি নেই।
cost-stop-loss = **থামান**: আপনার হার ধরা হবে।
cost-stop-open = **থামান**: প্রতিপক্ষ রাজি হলে হার-জিত নেই। তাঁরা চলে গেলে বা দুটি চাল ফসকালে আপনার হার।
cost-concede = **হার মানুন**: আপনার দলের হার।
cost-leave = **উঠে যান**: আপনার হার ধরা হবে। সিটে কম্পিউটার খেলবে।
cost-end-wait = **আর অপেক্ষা নয়**: হারবেন { $names }। চালু হবে { $when }।
cost-needs = সম্মতি লাগবে: { $names }।
concede-requested = 🏳️ { $name } হার মানতে চান। সঙ্গী রাজি হলে লিখুন `/{ $game } stop`।
concede-partners = 🏳️ { $name } হার মানতে চান। আপনি রাজি হলে ম্যাচ শেষ।
concede-yours = 🏳️ আপনি হার মানতে চেয়েছেন। পার্টনারের সম্মতি লাগবে।
stop-yours = ✋ আপনি থামাতে চেয়েছেন। এতে আপনার হার হতে পারে।
refused-other-game = এখানকার টেবিলে অন্য খেলা চলছে; তার জন্য `/{ $game }` ব্যবহার করুন।

## Claim and Break

button-claim = বাকি সব নিন
button-break = বিরতি (3 মিনিট)
on-break = ☕ { $name } বিরতিতে। ঘড়ি আবার চলবে { $when }।
gathering = ⏳ সবাই **আমার তাস** চাপলে ঘড়ি চলবে, নয়তো { $when }।
refused-break-taken = এই ম্যাচে আপনার একমাত্র বিরতি নেওয়া হয়ে গেছে।
refused-clocks-stopped = এখন ঘড়ি চলছে না; বিরতিটা পরের জন্য রাখুন।
refused-taken-back-too-often = { $most } বার ফিরিয়ে নিয়েছেন, এটাই সীমা; তাই চালটি থাকছে।

## A match that waits

aside = ⏸️ **তুলে রাখা আছে।** এখানে অন্য টেবিল না থাকলে **{ $button }** চেপে খেলুন।
aside-ends-free = বন্ধ হবে { $when }, হার-জিত ছাড়াই।
aside-ends-loss = বন্ধ হবে { $when }, আর হার ধরা হবে।
aside-title = আপনার ম্যাচ অপেক্ষায় আছে
aside-new-free = **নতুন ম্যাচ** নিলে এটি হার-জিত ছাড়াই শেষ হবে।
aside-new-loss = **নতুন ম্যাচ** নিলে এটিতে আপনার হার ধরা হবে।
button-resume = চালিয়ে যান
button-new-match = নতুন ম্যাচ
refused-match-waiting = আপনার একটি ম্যাচ তুলে রাখা আছে; সেটি বা নতুন ম্যাচ খেলতে খালি চ্যানেলে লিখুন `/{ $game } start`।
outage-out-of-reach = ⏸️ **থেমে আছে:** যাঁর পালা তাঁকে পাওয়া যাচ্ছে না। **{ $button }** চাপলে চলবে। নইলে তিনি হারবেন { $when }।
refused-wait-a-day = কাউকে পুরো এক দিন না পাওয়া গেলে তবেই এটি করা যায়।

## Warnings and reasons

covered-warning = ⚠️ আরেকটি ফসকালে তা এ পর্যন্ত আপনার চালের সিকিভাগ ছাড়াবে। এভাবে শেষ হলে আপনার হার।
covered-too-much = ⚠️ চার ভাগের এক ভাগের বেশি চাল ফসকেছে। এভাবে শেষ হলে আপনার হার।
seat-declined = খেলোয়াড়েরা { $name }-কে সিট দিতে রাজি হননি।
refused-seat-declined = আপনার সিটের অনুরোধে খেলোয়াড়েরা রাজি হননি; পরের ম্যাচে যোগ দিন।
nobody-wins = কেউ জেতেননি
ended-by-boston = এক পক্ষ 13টি পিঠই নিয়ে ম্যাচ জিতেছে।
ended-by-sets = এক পক্ষ বারবার ডাক পূরণ করতে না পেরে ম্যাচ হেরেছে।
ended-by-target = { $score }-এর লক্ষ্য পূরণ হয়েছে।
ended-by-floor = স্কোর { $score } বা তার নিচে নামায় ম্যাচ শেষ।
ended-by-deals = শেষ দান খেলা হয়েছে; সেরা স্কোরই জয়ী।
ended-by-time = খেলার সময় শেষ; সেরা স্কোরই জয়ী।
lapse-thread = বন্ধ হওয়া থ্রেডটি { $name }-এর ছিল, তাই তাঁর হার।
place-of-four = { $place ->
    [1] 4 জনে প্রথম
    [2] 4 জনে দ্বিতীয়
    [3] 4 জনে তৃতীয়
   *[4] 4 জনে চতুর্থ
}

## Speed, for somebody who plays alone

menu-speed = একা খেলার সময় গতি
speed-normal = একা খেলার গতি: স্বাভাবিক
speed-fast = একা খেলার গতি: দ্রুত
speed-instant = একা খেলার গতি: তাৎক্ষণিক
speed-about = একমাত্র চাল আপনাআপনি হয়।
away-cost = ⚠️ শেষে অনুপস্থিত থাকলে, বা চার ভাগের এক ভাগের বেশি চাল ও দিলে আপনার হার।
cost-partner-unreached = ⚠️ সঙ্গী হারলে আপনিও হারবেন।
cost-end-wait-places = ⚠️ বাকিদের স্থান ও রেটিং হবে এখনকার স্কোরে।
refused-resume-taken = এই চ্যানেলে এখন অন্য টেবিল চলছে: { $link } — আপনার ম্যাচ রাখা আছে। খেলতে খালি চ্যানেল বা থ্রেডে লিখুন `/{ $game } start`।
