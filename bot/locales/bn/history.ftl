history-title-member = { $name } যেসব ম্যাচ খেলেছেন
history-title-server = এখানকার ম্যাচ
history-empty-member = **{ $name }** এখানে এখনো কোনো ম্যাচ শেষ করেননি।
history-empty-server = এখানে এখনো কেউ কোনো ম্যাচ শেষ করেননি। শুরু করতে `/help` লিখুন।
history-empty-page = এর আগের কোনো ম্যাচ নেই।
history-won = জয়
history-lost = হার
history-undecided = কেউ জেতেননি; হেরেছেন { $names }
history-open = একটি ম্যাচ খুলুন
button-newer = নতুন
button-older = পুরোনো
button-my-matches = আমার ম্যাচ
button-server-matches = সবার

history-in-progress = ম্যাচ এখনো চলছে। শেষ হওয়া দানগুলো এখানে আছে; রেকর্ড ও সিড পাবেন ম্যাচ শেষে।
history-no-deals = কোনো দান শেষ হয়নি।
history-scores = প্রতি দানের পর স্কোর:
history-choose-deal = একটি দান ধাপে ধাপে দেখুন
history-earlier-deals = আগের দানগুলো…
history-later-deals = পরের দানগুলো…
button-download = রেকর্ড নামান
history-record =
    { "**" }ম্যাচের রেকর্ডে** প্রতিটি তাস ও চাল আছে। তাস ঠিকমতো বাঁটা হয়েছিল কি না যাচাই করতে `fourhand replay { $file }` চালান, আর শুরুর আগে টেবিলে দেখানো হ্যাশের সঙ্গে এটি মিলিয়ে নিন:
    `{ $hash }`

history-step-menu = সরাসরি যান
history-hands = সবার হাত
history-bids = হাত ও ডাক
history-trick = পিঠ { $number }
history-round = রাউন্ড { $number }
history-score = স্কোর
history-exchanged = { $first } ও { $second } দুটি তাস বদল করেছেন। এগুলো তার পরের হাত।
history-redealt = { $name } আবার বাঁটতে বলেছিলেন। এগুলো দ্বিতীয়বারের হাত।
history-trick-taken = লিড দিলেন { $leader }, পিঠ পেলেন **{ $taker }**।
history-cards-left = হাতে বাকি:
button-whole-match = ম্যাচ
button-next-deal = পরের দান

refused-no-history = ওই টেবিলে ফিরে দেখার মতো কোনো ম্যাচ নেই; যেগুলোতে আছে, দেখতে `/history` লিখুন।
refused-deal-not-finished = ওই দান শেষ পর্যন্ত খেলা হয়নি; ম্যাচের মেনু থেকে একটি বেছে নিন।
refused-record-not-ready = রেকর্ডে শাফল দেখা যায়, তাই সেটি মেলে শুধু ম্যাচ শেষে; তখন আবার চেষ্টা করুন।

command-history = আগের ম্যাচগুলোর প্রতিটি পিঠ ও রেকর্ড
option-history-member = কার ম্যাচ দেখবেন (ডিফল্ট: আপনার)
