command-event = খেলার আসর, নকআউট ও লিগ
command-event-create = এমন একটি ইভেন্ট খুলুন যা নিজেই চলে
option-event-game = কোন খেলা
option-event-format = কীভাবে খেলা হবে
option-event-rounds = রাউন্ড (সাধারণত 4; জুটির লিগে সবাই মুখোমুখি হওয়া পর্যন্ত)
option-event-deals = প্রতি টেবিলে দান (আসরে 4, নইলে লক্ষ্য পর্যন্ত)
option-event-starts = কখন, যেমন "in 2h" বা "fri 8pm" (নইলে আপনি শুরু চাপলে)
option-event-name = ইভেন্টের নাম
choice-night = আসর: প্রতি রাউন্ডে নতুন সঙ্গী, যে কেউ ঢুকতে পারে
choice-knockout = নকআউট: জয়ীরা ফাইনালের দিকে এগোয়
choice-league = লিগ: সপ্তাহে এক রাউন্ড, সুবিধামতো সময়ে
event-time-read = আমি বুঝলাম { $date }। ভুল হলে সময় বদলান। সার্ভারের সময় অঞ্চল { $zone }; সেটি ঠিক হয় `/settings` থেকে।

event-title-night = { $game } আসর
event-title-knockout = { $game } নকআউট
event-title-league = { $game } লিগ
event-rounds = { $count } রাউন্ড
event-deals = প্রতি টেবিলে { $count } দান
event-how-singles = যোগ দিন, আসন আমি ঠিক করব।
event-how-pairs = যোগ দিয়ে সঙ্গী বাছুন, নইলে লটারিতে পাবেন।
event-starts-by-hand = { $name } **শুরু হোক** চাপলে শুরু হবে।
event-starts = শুরু: { $date }, { $when }।
event-entrants = **যোগ দিয়েছেন: { $count }**
event-checked-in = **হাজির: { $total } জনের { $count }**
event-round = রাউন্ড { $number }
event-round-of = রাউন্ড { $number }, মোট { $total }
event-table = টেবিল { $number }
event-thread = রাউন্ড { $round }, টেবিল { $table }
event-seating = প্রথম রাউন্ডের আসন ঠিক হচ্ছে…
event-tables-done = শেষ হওয়া টেবিল: { $total }টির { $done }
event-next-round = পরের রাউন্ড শুরু { $when }।
event-window = এই রাউন্ড বন্ধ হবে { $when }।
event-versus = { $first } বনাম { $second }
event-computer = কম্পিউটার
event-dropped = { $name } (বাদ)
event-wins = { $count } জয়
event-tie-margin = { $places } নম্বর স্থান ঠিক হয়েছে পয়েন্টের ব্যবধানে।
event-tie-meetings = { $places } নম্বর স্থান ঠিক হয়েছে মুখোমুখি ফলে।
event-tie-seed = সমান হলেও বাছাইয়ে ওপরে থাকায় এগিয়ে: { $names }
event-byes = বাই: { $names }
event-wins-with-byes = { $wins } (বাই: { $count })
event-bye-wins = বাই জয় হিসেবে গণ্য হয়, তবে শুধু বাই দিয়ে চ্যাম্পিয়ন হওয়া যায় না।
event-seeds = বন্ধনীতে বাছাই নম্বর।
event-more-tables = বাকি টেবিল আছে **অবস্থান**-এ।
event-winners = 🏆 জয়ী { $names }!
event-closed-finished = কোনো জয়ী ছাড়াই শেষ হয়েছে।
event-closed-ended = আগেই শেষ করা হয়েছে।
event-closed-too-few = হাজির কম, তাই বাতিল।
event-closed-expired = দুই সপ্তাহে কেউ শুরু করেনি, তাই বাতিল।
event-closed-deserted = লোক কমে যাওয়ায় আগেই শেষ হয়েছে।
event-closed-gone = চ্যানেলটি নেই, তাই শেষ হয়েছে।
crowning-given = চ্যাম্পিয়নের রোল জয়ীরা পেয়েছেন।
crowning-forbidden = চ্যাম্পিয়নের রোল দিতে পারিনি: আমার **Manage Roles** এবং তার ওপরের একটি রোল দরকার। `/settings` দেখুন।
crowning-failed = Discord-এ সমস্যা চলছে, তাই চ্যাম্পিয়নের রোল হাতবদল হয়নি। কোনো ম্যানেজার নিজে দিতে পারেন।
crowning-unfit = চ্যাম্পিয়নের রোলটি নেই বা তাতে মডারেটরের ক্ষমতা আছে, তাই দিইনি। `/settings` থেকে অন্যটি বাছুন।
crowning-unapproved = কোনো ম্যানেজার এই ইভেন্ট বানাননি বা অনুমোদন করেননি, তাই চ্যাম্পিয়নের রোল হাতবদল হয়নি।
season-champions = 🏆 { $game }, সিজন { $number }: { $names }
stats-events-won = 🏆 জেতা ইভেন্ট: { $count }

event-note-added = { $by } যোগ করেছেন { $name }-কে।
event-note-dropped = { $by } বাদ দিয়েছেন { $name }-কে।
event-note-replaced = { $by }, { $name }-এর জায়গায় { $other }-কে এনেছেন।
event-note-replayed = { $by } টেবিল { $table } আবার খেলাচ্ছেন।
event-note-decided = { $by } টেবিল { $table }-এর ফল ঠিক করেছেন।
event-note-ended = { $by } ইভেন্ট শেষ করেছেন।
event-note-took-over = আয়োজক চলে গেছেন, দায়িত্ব নিয়েছেন { $by }।
event-note-absent = অনুপস্থিত, আবার যোগ না দেওয়া পর্যন্ত বাইরে: { $names }
event-note-not-checked-in = হাজিরা দেননি: { $names }
event-note-stopped = টেবিল { $table } ফল ছাড়াই থামানো হয়েছে।
event-note-stopped-replay = টেবিল { $table } থামানো হয়েছে, আবার খেলা হবে।
event-note-lost = টেবিল { $table } আবার বিচ্ছিন্ন হয়েছে, ফল নেই।
event-note-lost-replay = টেবিল { $table } বিচ্ছিন্ন হয়েছে, আবার খেলা হবে।
event-note-walkover = টেবিল { $table } জিতেছেন যাঁরা এসেছিলেন।
event-note-nobody-came = টেবিল { $table }-এ কোনো পক্ষ আসেনি।
event-note-never-met = টেবিল { $table }-এ সবাই একসঙ্গে তৈরি হননি, তাই কেউ জেতেনি।
event-note-approved = { $by } চ্যাম্পিয়নের রোলের জন্য এই ইভেন্ট অনুমোদন করেছেন।
event-note-plays-on = এই ম্যাচ চলবে ও রেটিংয়ে গোনা হবে, তবে এখানে আর নয়: { $names }

event-ping-table = **{ $event }**: আপনাদের টেবিল তৈরি। { $round }।
event-ping-check-in = **{ $event }** শুরু { $when }। খেলতে হাজিরা দিন।
event-ping-round = **{ $event }**: { $round } খুলেছে, বন্ধ হবে { $when }।
event-ping-reminder = **{ $event }**: { $round } বন্ধ হবে { $when }, আপনারা এখনও তৈরি নন।
event-ping-replay = **{ $event }**: সবাই আবার **তৈরি** চাপলে আপনাদের টেবিল আবার খেলা হবে। { $round } বন্ধ হবে { $when }।
event-ping-changed = **{ $event }**: একজন আপনাদের টেবিল ছেড়েছেন। তাঁর আসনে কম্পিউটার নিয়ে খেলতে আবার **তৈরি** চাপুন। { $round } বন্ধ হবে { $when }।
event-partner-asked = { $mention }, **{ $event }**-এ { $name } আপনাকে সঙ্গী চান।

event-you-are-not-in = আপনি এই ইভেন্টে নেই।
event-you-are-out = আবার যোগ না দেওয়া পর্যন্ত পরের রাউন্ডগুলোতে আপনি নেই।
event-you-are-in = ✅ আপনি আছেন। সময় হলে পিং করব।
event-you-check-in-later = ✅ আপনি আছেন। দশ মিনিট আগে হাজিরার জন্য পিং করব।
event-you-are-ready = ✅ আপনি তৈরি। এর মেয়াদ শেষ হবে { $when }।
event-check-in-now = এখনই হাজিরা দিন, নইলে বাদ পড়বেন।
event-your-partner = আপনার সঙ্গী **{ $name }**।
event-partner-awaited = { $name }-কে বলেছেন। রাজি না হলে লটারিতে সঙ্গী পাবেন।
event-partner-by-lot = সঙ্গী না বাছলে লটারিতে পাবেন।
event-pair-with = { $name }-এর সঙ্গে খেলুন
event-knocked-out = আপনি এই নকআউট থেকে বিদায় নিয়েছেন।
event-your-tie = আপনি { $names }-এর সমান ছিলেন; বাছাইয়ে যিনি ওপরে তিনি এগিয়েছেন।
event-your-bye = এই রাউন্ডে আপনি বাই পেয়েছেন।
event-your-place = আপনার স্থান: { $total }-এর মধ্যে **{ $place }**
event-your-match-plays-on = আপনার ম্যাচ শেষ করুন: ইভেন্টে আর গোনা না হলেও রেটিংয়ে গোনা হবে।
event-wait = এখন কিছু চাপতে হবে না: পরের টেবিলের জন্য পিং করব।
event-no-more = এই ইভেন্টে আপনার আর কোনো টেবিল নেই।
event-leave-question = ইভেন্ট ছাড়বেন? আবার যোগ না দেওয়া পর্যন্ত আপনার পরের ম্যাচগুলো আপনাকে ছাড়াই হবে, আর **সেগুলো হারতে পারেন**। চলতি ম্যাচ চলবে।
event-computer-has-seat = এই রাউন্ডে আপনার আসনে কম্পিউটার খেলছে।
event-replaced-has-seat = { $name } এই ম্যাচটি শেষ করছেন, এর ফল আপনার নামে গণ্য হবে।
event-table-opening = আপনার টেবিল খুলছে। পিং করব।
event-table-closed = আয়োজক বা একজন মডারেটর এই টেবিল বন্ধ করেছেন। এটি কীভাবে গোনা হবে, নাকি আবার খেলা হবে, তা ইভেন্টের বার্তায় আছে।
event-awaited = এখনও তৈরি নন: { $names }
event-side-awaited = এখন ইভেন্টে নেই, তাই ম্যাচ অপেক্ষায়: { $names }

event-organise-how = এখানে যা করবেন তা ইভেন্টের বার্তায় দেখা যাবে।
event-person-in = **{ $name }**: এটি পরের টেবিল থেকে খাটবে। বদলি খেলোয়াড় আগের ফল পাবেন।
event-decide-points = আপনি ফল দিলে টেবিলের স্কোরের বদলে জয়ী পাবেন { $most } পয়েন্ট, বাকিরা প্রত্যেকে { $rest }।
event-decide-win = আপনার দেওয়া জয় একটি জয় হিসেবে গোনা হয়, পয়েন্টের ব্যবধান ছাড়া।
event-decide-knockout = যাঁদের বাছবেন তাঁরা এগিয়ে থাকবেন। সমান হলে বাছাইয়ে যিনি ওপরে তিনি উঠবেন।
event-end-question = ইভেন্ট এখনই শেষ করবেন? অবস্থান যেমন আছে থাকবে, চলতি ম্যাচ চলবে কিন্তু এতে গোনা হবে না।
event-end-crowns = 🏆 এখনকার অবস্থায় চ্যাম্পিয়ন হবেন **{ $names }**, সঙ্গে `/stats`-এ একটি জয় আর চ্যাম্পিয়নের রোল, যদি থাকে।
event-end-crowns-no-role = 🏆 এখনকার অবস্থায় শিরোপা পাবেন **{ $names }**, সঙ্গে `/stats`-এ একটি জয়।
event-end-no-crown = এখনকার অবস্থায় কেউ চ্যাম্পিয়ন হবেন না।
menu-partner = সঙ্গী বাছুন
menu-add = কাউকে যোগ করুন
menu-person = কাউকে বাদ দিন বা বদলান
menu-replace = বদলে আসবেন…
menu-table = আবার খেলান বা ফল দিন
menu-decide = জয় পাবে…
choice-one-life = এক হারেই বিদায়
choice-two-lives = দুই হারে বিদায়
choice-top-two = সেরা দুজন ওঠেন
choice-top-two-twice = সেরা দুজন, দুই সুযোগ
choice-window = প্রতি রাউন্ডে { $count } দিন

button-my-table = আমার টেবিল
button-whats-next = এরপর কী
button-standings = অবস্থান
button-organise = আয়োজন
button-begin = শুরু হোক
button-again = আবার
button-check-in = হাজির
button-accept = রাজি
button-ready = তৈরি
button-not-ready = তৈরি নই
button-go-to-thread = থ্রেড
button-event-rules = নিয়ম
button-end-event = ইভেন্ট শেষ করুন
button-drop = বাদ দিন
button-replay = আবার খেলান
button-events = ইভেন্ট

help-events =
    ### ইভেন্ট চালান
    1. খেলা ও ধরন দিয়ে `/event create` লিখুন। `starts`-এ সময় দিন, যেমন "fri 8pm", অথবা সবাই এলে **শুরু হোক** চাপুন।
    2. সবাই যোগ দেবেন। আপনাকে খেলতে হবে না।
    3. ব্যস। আসন বণ্টন, পিং, ফল গোনা আর প্রতিটি রাউন্ড শুরু আমিই করি।
    { "**" }আসর:** প্রতি রাউন্ডে নতুন সঙ্গী; আসা-যাওয়া চলে।
    { "**" }ডুপ্লিকেট:** যে আসরে সব টেবিলে একই তাস।
    { "**" }নকআউট:** রেটিং ধরে বাছাই, ফাইনাল পর্যন্ত।
    { "**" }লিগ:** সপ্তাহে এক রাউন্ড, টেবিল তৈরি হলেই খেলা।
    { "**" }আয়োজন**-এ নিয়ম আছে; সেখানে কাউকে যোগ, বাদ বা বদল, টেবিল আবার খেলানো বা ফল দেওয়া, আর ইভেন্ট শেষ করা যায়।
    { "**" }মৌসুম:** `starts`-এ লিখুন "every friday 8pm"। আমি প্রতিবার নাম নিই আর তালিকা রাখি। **আয়োজন**-এর **সিরিজ**-এ ঠিক করুন কয়টি ইভেন্টে চ্যাম্পিয়ন হবে। আগে `/settings`-এ সময় অঞ্চল ঠিক করুন।
    চতুর্থ জন নেই? লবিতে বা তার **অপশন**-এ **খেলোয়াড় ডাকুন** চাপুন। `/notify` দিয়ে এই ডাক পাবেন, আর `/tables` দেখায় কী চলছে।

settings-events-title = ডাক ও ইভেন্ট
settings-call-role =
    { "**" }লবি ডাকলে যে রোল পিং পাবে**
    -# রোলটি সবার মেনশন করার অনুমতি থাকতে হবে।
settings-champion-role =
    { "**" }চ্যাম্পিয়নের রোল**
    -# প্রতি মৌসুমের, আর ম্যানেজারের বানানো বা অনুমোদিত প্রতি ইভেন্টের বিজয়ীরা এটি পান।
settings-need-manage-roles = ⚠️ এটি দিতে আমার **Manage Roles** এবং তার ওপরের একটি রোল দরকার।
button-allow-roles = অনুমতি দিন
button-open-check-in = হাজিরা খুলুন
button-approve = অনুমোদন
settings-time-zone =
    { "**" }সময় অঞ্চল:** { $zone }
    -# বদলাতে `timezone` দিয়ে `/settings` লিখুন।
option-settings-timezone = ইভেন্টের সময় অঞ্চল, যেমন Dhaka, Asia/Kolkata বা UTC+6
menu-no-role = কোনো রোল নয়
toggle-managers-organise = শুধু ম্যানেজাররা ইভেন্ট খুলবেন

refused-unknown-event = ইভেন্টটি আর এই সার্ভারে নেই; নতুনটির জন্য `/event create` লিখুন।
refused-event-over = ইভেন্ট শেষ; আরেকটির জন্য **আবার** চাপুন।
refused-event-still-on = ইভেন্ট এখনও চলছে; **আমার টেবিল** চাপুন।
refused-event-begun = ইভেন্ট শুরু হয়ে গেছে, এটি আর বদলাবে না; **আমার টেবিল** চাপুন।
refused-event-draw-made = ড্র হয়ে গেছে; আপনার জায়গা হবে কি না আয়োজককে জিজ্ঞেস করুন।
refused-event-dropped = আয়োজক আপনাকে বাদ দিয়েছেন; আবার যোগ করতে বলুন।
refused-event-replaced = আয়োজক আপনাকে বাদ দিয়েছেন, ড্র-ও হয়ে গেছে; কারও জায়গায় আপনাকে নিতে বলুন।
refused-event-full = এই ইভেন্টে { $most } জন পূর্ণ; জায়গার অপেক্ষা করুন বা আরেকটি খুলুন।
refused-too-many-events = এই সার্ভারে { $most }টি ইভেন্ট খোলা, এটাই সীমা; আগে একটি শেষ করুন। `/tables`-এ তালিকা আছে।
refused-events-need-manager = এখানে শুধু **Manage Server** থাকা সদস্য ইভেন্ট খুলতে পারেন; তাঁদের বলুন।
refused-role-needs-manage-roles = শুধু **Manage Roles** থাকা সদস্য রোল বাছতে পারেন; তাঁদের বলুন।
refused-event-not-organiser = এটি শুধু আয়োজক বা **Manage Server** থাকা সদস্য পারেন; তাঁদের বলুন।
refused-event-too-few = লোক কম: আসরে একজন, বাকিগুলোতে দুই পক্ষ লাগে। আরও অপেক্ষা করুন।
refused-event-name-too-long = নামে সর্বোচ্চ { $most } অক্ষর থাকতে পারে; ছোট নাম দিন।
refused-event-own-partner = নিজেই নিজের সঙ্গী হওয়া যায় না; অন্য কাউকে বাছুন।
refused-event-not-a-person = বট নন এমন একজন সদস্য বাছুন।
refused-event-not-asked = অনুরোধটি আপনার জন্য নয় বা ফিরিয়ে নেওয়া হয়েছে; ইভেন্টে যোগ দিয়ে সঙ্গী বাছুন।
refused-event-not-entered = তিনি এই ইভেন্টে নেই; যিনি আছেন তাঁকে বাছুন।
refused-event-already-in = তিনি আগেই এই ইভেন্টে আছেন; অন্য কাউকে বাছুন।
refused-event-moved-on = সেই রাউন্ড শেষ; চলতি টেবিলের জন্য আবার **আয়োজন** চাপুন।
refused-event-approval-needs-manager = শুধু **Manage Server** থাকা সদস্য ইভেন্ট অনুমোদন করতে পারেন; তাঁদের কাউকে বলুন।
refused-event-own-side = ওই টেবিলে আপনার নিজের পক্ষ আছে; সেখানে নেই এমন ম্যানেজারকে বলুন।
refused-event-no-place = ড্র হয়ে গেছে, আর ম্যাচ বাকি থাকা কোনো পক্ষে জায়গা নেই; বরং কাউকে বদলান।
refused-event-side-is-out = তাঁর পক্ষ নকআউট থেকে বাদ পড়েছে; এখনও টিকে আছেন এমন কাউকে বাছুন।
refused-time-unread = সময়টি বুঝিনি; "in 2h" বা "fri 8pm" লিখে দেখুন।
refused-time-unclear =
    এর একাধিক সময় বোঝাতে পারে। লেখার সময় যে তালিকা আসে, সেখান থেকে একটি বেছে নিন:
    { $readings }
refused-time-past = আমি বুঝলাম { $when }, যা পেরিয়ে গেছে; পরের সময় দিন বা `/settings`-এ সময় অঞ্চল দেখুন।
refused-time-too-far = আমি বুঝলাম { $when }, যা { $most } দিনেরও পরে; আগের সময় দিন।
refused-zone-unread = এই সময় অঞ্চল চিনি না; ইংরেজিতে বড় শহরের নাম দিন, যেমন Dhaka, অথবা UTC+6।
refused-events-need-the-bot = ইভেন্টের জন্য আমাকে সার্ভারের সদস্য হতে হবে; ম্যানেজারকে আমন্ত্রণ জানাতে বলুন।
settings-role-unfit = ⚠️ এই রোলটি আমি দিতে পারি না। মডারেটরের ক্ষমতা নেই এমন সাধারণ রোল বাছুন।
event-closed-cancelled = এটি বাতিল করা হয়েছে।
event-cancel-question = ইভেন্টটি বাতিল করবেন? যাঁরা যোগ দিয়েছেন সবাইকে জানাব।
event-ping-off = **{ $event }** হচ্ছে না।
event-ping-missed = **{ $event }** শুরুর সময় আমি অফলাইনে ছিলাম। সবাই এলে **শুরু হোক** চাপুন।
event-ping-ready = **{ $event }**: আপনার টেবিলের একজন এখনই খেলতে তৈরি।
event-ping-partner-left = **{ $event }**: আপনার সঙ্গী আর আপনার সঙ্গে খেলছেন না।
event-letting-in = ইভেন্ট চালাতে { $mention } এই ব্যক্তিগত থ্রেডে যোগ দিচ্ছে। টেবিলগুলোও ব্যক্তিগত।
event-rounds-at-most = সবাই মুখোমুখি হওয়া পর্যন্ত, সর্বোচ্চ { $count } রাউন্ড
event-start-missed = শুরুর সময় আমি অফলাইনে ছিলাম।
event-partners = { $pair } **{ $event }**-এ জুটি বাঁধতে রাজি হয়েছেন।
event-ready-means-now = সময় প্রস্তাব করুন, বা **তৈরি** চাপুন, যার মানে এখনই, আর তা থাকে 15 মিনিট। রাউন্ড বন্ধ হবে { $when }; তখন শুধু এক পক্ষ খেলতে চেয়ে থাকলে তারা জিতবে।
event-waits-for-match = শেষ ম্যাচটি শেষ হলে এগোবে।
event-void-terms = একটি তাস খেলা হয়ে গেলে ম্যাচ চলবে ও রেটিংয়ে গোনা হবে, যদি না আপনি না-খেলা ম্যানেজার হন।
event-first-unplayed = না খেলেই প্রথম, তাই শিরোপা নেই: { $names }
event-needs-approval = শেষ হওয়ার আগে কোনো ম্যানেজার **আয়োজন**-এ **অনুমোদন** চাপলে তবেই বিজয়ীরা চ্যাম্পিয়নের রোল পাবেন।
event-begin-early = সবাই জানেন এটি শুরু হবে { $when }। আগেই শুরু করবেন?
event-begin-opens-check-in = এখনই সবাইকে হাজিরা দিতে ডাকব, আর যাঁরা দেবেন তাঁদের নিয়ে দশ মিনিট পরে শুরু করব।
event-begin-leaves-out = হাজিরা দেননি, তাই বাদ পড়বেন: { $names }
lapse-excused = এই ম্যাচ { $name }-এর রেটিং বা রেকর্ডে গোনা হবে না।
no-thread-may-not-open-private = ব্যক্তিগত ইভেন্টের টেবিলের থ্রেড খুলতে আমার **Create Private Threads** লাগবে।
