## Creating and organising a series

option-event-repeat = তালিকাসহ সিরিজ বানান (বা starts-এ লিখুন "every friday 8pm")
choice-weekly = প্রতি সপ্তাহে
choice-fortnightly = দুই সপ্তাহ পরপর
choice-monthly = প্রতি মাসে
choice-no-end = শেষ ঠিক নেই
choice-events = মোট ইভেন্ট: { $count }
series-number = ইভেন্ট { $number }
series-number-of = ইভেন্ট { $number } / { $total }
series-then = এরপর, { $zone } অনুযায়ী একই সময়ে:
series-short-months = ছোট মাসে এটি হবে মাসের শেষ দিনে।
series-count-hint = চ্যাম্পিয়ন পেতে **সিরিজ** চেপে ইভেন্টের সংখ্যা বাছুন।
series-count-how = শেষ ইভেন্টের পর যিনি এগিয়ে, তিনিই চ্যাম্পিয়ন। না-খেলা ইভেন্ট গোনা হয় না।
series-skip-question = { $date } বাদ দেবেন? যাঁরা যোগ দিয়েছেন তাঁদের জানিয়ে পরেরটির নাম নেওয়া শুরু করব।
series-end-question = সিরিজ এখনই শেষ করবেন? এই ইভেন্ট বাতিল হবে, যাঁরা যোগ দিয়েছেন তাঁদের জানাব।
series-last-question = এটিই শেষ ইভেন্ট হবে? খেলা শেষ হলে যিনি এগিয়ে থাকবেন তিনিই চ্যাম্পিয়ন।
series-end-crowns = 🏆 এখনকার হিসাবে চ্যাম্পিয়ন **{ $names }**।

## A series' table and its end

series-played = খেলেছেন { $count }
series-scoring = এলে 1 পয়েন্ট, আর পেছনে ফেলা প্রতি পক্ষের জন্য 1। প্রত্যেকের { $held }টির মধ্যে সেরা { $best }টি গোনা হয়।
series-over-finished = সিরিজের শেষ ইভেন্ট হয়ে গেছে।
series-over-ended = সিরিজটি শেষ করে দেওয়া হয়েছে।
series-over-deserted = পরপর তিনবার কেউ আসেননি, তাই সিরিজ শেষ। `/event create` দিয়ে নতুন শুরু করুন।
series-over-gone = চ্যানেলটি মুছে ফেলায় আপনার সিরিজ শেষ। `/event create` দিয়ে নতুন শুরু করুন।
event-how-final = সিরিজের সেরা আটজনের ফাইনাল।
event-closed-skipped = এটি বাদ দেওয়া হয়েছে, গোনা হবে না।
event-closed-missed = শুরুর সময় আমি অফলাইন ছিলাম, তাই এটি বাদ, গোনা হবে না।

## What everybody is told

event-note-moved = { $by } ইভেন্টের সময় বদলেছেন।
event-note-moved-all = { $by } সামনের সব ইভেন্টের সময় বদলেছেন।
event-note-renamed = { $by } নাম বদলেছেন।
event-note-skipped = { $by } এটি বাদ দিয়েছেন।
event-note-counted = { $by } ইভেন্টের সংখ্যা ঠিক করেছেন।
event-note-last = { $by } সিরিজ এখানেই শেষ করেছেন।
event-note-after-missed = আমি অফলাইন থাকায় যা হয়নি তা বাদ, গোনা হবে না।
event-note-passed-over = আগের ইভেন্ট শেষ হওয়ার আগে পেরিয়ে যাওয়া তারিখগুলো বাদ।
event-note-last-chance = পরপর দুবার কেউ আসেননি। তৃতীয়বার হলে সিরিজ শেষ।
event-note-organiser-left = আয়োজক চলে গেছেন, সিরিজ চলবে। দায়িত্ব নিতে যোগ দিয়ে **আয়োজন** চাপুন।
event-note-unlisted = কেউ এটি সার্ভারের ইভেন্ট তালিকা থেকে সরিয়েছেন। ইভেন্ট তবুও হবে।

## Pings

event-ping-moved = **{ $event }** এখন শুরু হবে { $date }, { $when }।
event-ping-final = **{ $event }**: আপনি ফাইনাল নকআউটে জায়গা পেয়েছেন।
event-ping-proposed = **{ $event }**: { $date } ({ $when }) খেলতে পারবেন?
event-ping-booked = **{ $event }**: আপনাদের খেলা ঠিক হলো { $date }, { $when }।
event-ping-booked-soon = **{ $event }**: মনে করিয়ে দিই, খেলা { $when }।
event-ping-booked-now = **{ $event }**: খেলা শুরু { $when }। হাজিরা দিন, নইলে হারতে পারেন।
event-ping-unbooked = **{ $event }**: সবাই আসতে না পারায় { $date } বাতিল। অন্য সময় ঠিক করতে পারেন।
event-pings-off = **{ $event }**-এ শুধু হাজিরার মতো জরুরি বিষয়েই পিং করব।
event-pings-on = **{ $event }**-এর সব পিং আবার পাবেন।
series-pings-off = **{ $event }**-এর কথা আর মনে করাব না।
series-pings-on = **{ $event }**-এ খেললে পরেরটির দুদিন আগে মনে করাব।

## Choosing a time

time-hint = যেমন "sat 8pm" ({ $zone }) বা "sat 8pm Dhaka"
time-read-back = আপনার সময়ে সেটি:
time-which = কোনটি বুঝিয়েছেন? এগুলো আপনার সময়ে।
form-too-late = ফর্ম খুলতে দেরি হয়ে গেছে; বোতামটি আবার চাপুন।
booking-tick = **যে যে সময়ে পারবেন, টিক দিন।** সবার টিক পাওয়া প্রথমটিই ঠিক হবে।
booking-able = পারবেন: { $names }
booking-ticks = টিক: { $count }
booking-made = ✅ ঠিক হয়েছে { $date }, { $when }। দশ মিনিট আগে হাজিরার জন্য পিং করব।
booking-called = সময় { $date }। সবাই হাজিরা দিলেই ম্যাচ শুরু।

## The server's own list of events

listing-about = খেলতে চাইলে চ্যানেলে ইভেন্টের বার্তায় যোগ দিন চাপুন।
settings-listing = **Create Events** অনুমতি পেলে সার্ভারের নিজের তালিকাতেও ইভেন্ট দিতে পারি।

## Buttons

button-allow-listing = তালিকায় দিন
button-series = সিরিজ
button-series-table = সিরিজ তালিকা
button-move = সময় বদল
button-move-all = সব বদল
button-rename = নাম বদল
button-skip = বাদ দিন
button-end-series = সিরিজ শেষ
button-final = সেরা 8 নকআউট
button-csv = ডাউনলোড
button-propose = সময় প্রস্তাব
button-retype = আবার লিখুন
button-can-make-it = পারব
button-cannot-make-it = পারব না
button-ping-me = আবার পিং দিন

## Refusals

refused-series-needs-start = সিরিজের জন্য সামনের একটি সময় লাগে; `starts` দিন, যেমন "fri 8pm"।
refused-series-repeat-differs = `starts` আর `repeat` মিলছে না; `repeat` বাদ দিন, বা `starts`-এ শুধু দিন ও সময় লিখুন।
refused-series-count = এই সিরিজে { $least } থেকে { $most } ইভেন্ট হতে পারে; এর মধ্যে বাছুন।
refused-event-finalists-only = এই নকআউট সিরিজের সেরা আটজনের; আয়োজককে যোগ করতে বলুন।
refused-booking-no-table = সময় ঠিক করার মতো টেবিল আপনার নেই; **আমার টেবিল** চেপে দেখুন।
refused-booking-outside = এটি এই রাউন্ডের বাইরে; এখন থেকে { $when }-এর মধ্যে সময় দিন।
refused-booking-too-many = ইতিমধ্যে { $most }টি প্রস্তাব আছে; **আমার টেবিল**-এ একটিতে টিক দিন, বা শুধু আপনার টিক থাকা একটি তুলে নিন।
refused-booking-gone = এই সময় আপনার টেবিলের প্রস্তাবে নেই; **আমার টেবিল** চেপে দেখুন।
refused-booking-under-way = ওই সময়ের হাজিরা শুরু হয়ে গেছে; **আমার টেবিল** চেপে হাজিরা দিন।
