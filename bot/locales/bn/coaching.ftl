button-hint = হিন্ট
button-use-hint = হিন্ট নিন
hint-warning = 💡 হিন্ট নিলে এই ম্যাচে **রেটিং বাড়বে না**, তবে কমতে পারে। নিতে চাইলে আবার **হিন্ট** চাপুন।
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = এই টেবিলে হিন্ট বন্ধ; পরের ম্যাচের আগে **অপশন** থেকে চালু করে নিন।
hazari-hint = 💡 এভাবে সাজালে গড়ে সবচেয়ে বেশি পয়েন্ট আসার কথা:
hazari-hint-taken = 💡 এই সাজেই গড়ে সবচেয়ে বেশি পয়েন্ট আসার কথা। **আপ** চাপুন।
hazari-hint-redeal = 💡 হাত এত দুর্বল যে আবার বাঁটতে বলাই ভালো।

spades-move-look = তাস দেখা
spades-move-bid = { $bid } ডাকা
spades-move-play = { $card } খেলা
spades-move-pass = { $card } দেওয়া

button-review = রিভিউ
review-title = দান { $number }: রিভিউ
review-bidding = **ডাকের পর্ব**
review-lead = **পিঠ { $number }**, আপনার লিড
review-trick = **পিঠ { $number }**, আগে পড়েছে { $cards }
review-made = আপনার চাল: { $move }
review-better = ভালো হতো: **{ $move }**
review-cost = জয়ের সম্ভাবনা { $percent }% কম
review-no-mistakes = ✅ এই দানে এক্সপার্ট আপনার কোনো বড় ভুল পায়নি।
review-basis = তখন আপনার যতটুকু জানা সম্ভব ছিল, শুধু তা দিয়েই বিচার।
spades-bid-and-took = ডাক { $bid }, পিঠ { $tricks }
hazari-review-same = ✅ আপনার সাজ এক্সপার্টের মতোই ভালো।
hazari-review-other = **এক্সপার্ট সাজাত এভাবে:**
hint-likeliest = পিঠ ওঠার সম্ভাবনা বেশি: { $cards }
