button-call = খেলোয়াড় ডাকুন
button-sit-down = বসুন
button-stop-calls = আমার পিং বন্ধ
call-line = 🃏 **{ $game }** খেলতে লোক চাই: { $count }টি আসন খালি।
call-filled = আপনাদের **{ $game }** টেবিল ভরে গেছে।
call-invited = { $name } আপনাকে **{ $game }** খেলতে ডাকছেন।
lobby-seat-held = { $mention }-এর জন্য একটি আসন রাখা; মেয়াদ শেষ { $when }।
option-partner = এই সদস্যকে সঙ্গী হতে ডাকুন; আসন দুই মিনিট রাখা থাকবে
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = { $thread }-এর টেবিল কোনো জয়ী ছাড়াই বন্ধ হয়েছে।
refused-called-lately = গত দশ মিনিটে এখানে ডাকা হয়েছে; আবার ডাকুন { $when }।
refused-nobody-to-call = টেবিলটি ভরা বা শুধু আমন্ত্রিতদের, তাই ডাকার মতো আসন নেই।
refused-seat-held = আসনটি একজনের সঙ্গীর জন্য রাখা; অন্যটি নিন বা আবার চেষ্টা করুন { $when }।

command-notify = এখানে কোনো টেবিলে লোক লাগলে পিং পান
notify-off = এই সার্ভারে কোনো টেবিল ডাকলে আপনি পিং পান না। পেতে চাইলে:
notify-until = 🔔 কোনো টেবিল ডাকলে পিং করব। মেয়াদ শেষ { $when }।
notify-always = 🔔 যখনই কোনো টেবিল ডাকবে, পিং করব।
button-notify-hour = এক ঘণ্টা
button-notify-evening = এক সন্ধ্যা
button-notify-always = সবসময়

command-tables = এই সার্ভারে চলতি লবি, ম্যাচ ও ইভেন্ট
tables-title = এখন চলছে
tables-none = আপনার দেখার মতো কিছু চলছে না। শুরু করতে `/help` লিখুন।
tables-seats = { $count }টি আসন খালি
