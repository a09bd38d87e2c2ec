leaderboard-title = { $game } লিডারবোর্ড
leaderboard-empty = এখানে এখনো কেউ কোনো ম্যাচ শেষ করেননি। `/{ $game } start` লিখে আপনিই প্রথম হোন: খালি সিটে কম্পিউটার বসবে, আর সেই ম্যাচও গোনা হয়।
leaderboard-empty-period = এই সময়ে কোনো ম্যাচ শেষ হয়নি। নিচে অন্য সময় বেছে নিন, বা `/{ $game } start` লিখুন।
leaderboard-empty-people = এই সময়ে চারজন মানুষের কোনো ম্যাচ শেষ হয়নি। `/{ $game } start` লিখে তিন বন্ধুকে **যোগ দিন** চাপতে বলুন।
leaderboard-empty-partners = এই সময়ে কোনো দুজন মানুষ জুটি বেঁধে ম্যাচ শেষ করেননি। `/{ $game } start` লিখে এক বন্ধুকে আপনার দলে নিন।
leaderboard-record = { $matches } ম্যাচ · { $wins } জয় · { $rate }%
leaderboard-own = **{ $name }**, আপনি #{ $place }
leaderboard-own-pair = **{ $name }**, আপনার সেরা জুটি #{ $place }
leaderboard-unplaced = **{ $name }**, তালিকায় উঠতে একটি ম্যাচ শেষ করুন: `/{ $game } start`।
leaderboard-not-listed = **{ $name }**, এই তালিকায় আপনি নেই।
leaderboard-provisional = ? দেওয়া রেটিং এখনো পাকা নয়: { $count }টির কম ম্যাচ থেকে হিসাব করা।
leaderboard-own-ratings = এই রেটিংয়ে শুধু এই তালিকার ম্যাচগুলো ধরা হয়েছে।
leaderboard-order = কিসের ভিত্তিতে
leaderboard-period = সময়কাল
order-rating = রেটিং অনুযায়ী
order-wins = জয় অনুযায়ী
order-partners = জুটি
period-all = সর্বকালের
period-month = এই মাস
period-season = সিজন { $number }
period-this-season = এই সিজন
company-people = চারজনই মানুষ
button-people-only = শুধু মানুষ
button-all-matches = সব ম্যাচ
rating-none = রেটিং নেই
page-of = পাতা { $page }/{ $pages }
refused-no-partnerships = { $game } খেলায় পার্টনার নেই, তাই অন্য তালিকা বা অন্য খেলা বেছে নিন।
refused-no-such-season = এখানে সিজন { $current } চলছে, তাই 1 থেকে { $current } পর্যন্ত কোনো সিজন বেছে নিন।

season-question =
    ### সিজন { $next } শুরু করবেন?
    সব খেলায় সবার রেটিং আবার { $rating } হবে, আর লিডারবোর্ড খালি থেকে শুরু হবে।
    সিজন { $current } তখনো `/leaderboard` লিখে দেখা যাবে; সর্বকালের রেকর্ড, পরিসংখ্যান ও ইতিহাসও থাকবে। চলতি ম্যাচ যে সিজনে শেষ হবে, সেটিতেই গোনা হবে।
    এটি আর ফেরানো যাবে না।
button-start-season = সিজন { $number } শুরু
button-keep-season = সিজন { $number } থাকুক
season-kept = কিছুই বদলায়নি: এখনো সিজন { $number } চলছে।
season-confirmed = সিজন { $number } শুরু হয়েছে।
season-announcement = 🎉 **সিজন { $number } শুরু!** সবাই আবার সমান। গত সিজনের তালিকা এখনো `/leaderboard` লিখে দেখা যায়।
refused-season-needs-manager = সিজন শুরু করতে **Manage Server** অনুমতি লাগে; যাঁর আছে তাঁকে বলুন।
button-give-role = আবার রোল দিন
refused-role-needs-manager = চ্যাম্পিয়নের রোল দিতে **Manage Server** লাগে; যাঁর আছে তাঁকে বলুন।
refused-no-role-to-give = ওই সিজনের জন্য দেওয়ার মতো রোল নেই: সেটি পরের জয়ীরা পেয়েছেন, অথবা `/settings`-এ কোনোটি বাছা নেই।
refused-season-moved-on = এই সার্ভারে সিজন { $current } শুরু হয়ে গেছে; আরেকটি চাইলে আবার `/season` লিখুন।

stats-title = { $name }: { $game }
stats-empty = **{ $name }** এখানে { $title } খেলার কোনো ম্যাচ শেষ করেননি। খেলতে `/{ $game } start` লিখুন।
stats-rating = রেটিং **{ $rating }** · এখানে #{ $place }
stats-rating-in-season = রেটিং **{ $rating }** · সিজন { $season }: #{ $place }
stats-unrated = এখনো রেটিং নেই। শুরু থেকে হিন্ট ছাড়া খেললে এবং অন্তত একটি দান পুরো হলে জয়ে রেটিং হয়।
stats-trend = { $count ->
    [one] { $count }টি রেটেড ম্যাচের পর: { $first } → { $last }
   *[other] { $count }টি রেটেড ম্যাচে: { $first } → { $last }, সর্বোচ্চ { $best }
}
stats-winning-streak = 🔥 { $count ->
    [one] শেষ ম্যাচে জয়
   *[other] শেষ { $count } ম্যাচে জয়
}
stats-losing-streak = { $count ->
    [one] শেষ ম্যাচে হার
   *[other] শেষ { $count } ম্যাচে হার
}
stats-best-streak = টানা সর্বোচ্চ জয়: **{ $count }**
stats-best-partner = সেরা পার্টনার: **{ $name }**
stat-contracts-made = ডাক উঠেছে: **{ $percent }%** ({ $total } বারে { $amount } বার)
stat-nils-kept = নিল টিকেছে: **{ $percent }%** ({ $total } বারে { $amount } বার)
stat-bags-a-deal = প্রতি দানে ব্যাগ: **{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = প্রতি দানে পয়েন্ট: **{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = ট্রয়: { $total } দানে **{ $amount }**টি
stat-nils-kept-none = নিল টিকেছে: এখনো ডাকা হয়নি
button-history = ইতিহাস
button-leaderboard = লিডারবোর্ড

command-stats = কোনো সদস্যের রেটিং, হার-জিত ও খেলার ধরন
command-season = পুরোনো তালিকা রেখে নতুন সিজন শুরু করুন (Manage Server লাগবে)
option-leaderboard-view = কিসের ভিত্তিতে তালিকা (ডিফল্ট: রেটিং)
option-leaderboard-period = কোন ম্যাচগুলো গোনা হবে (ডিফল্ট: এই সিজন)
option-leaderboard-season = আগের যে সিজন দেখতে চান, তার নম্বর
option-leaderboard-people = শুধু চারজন মানুষের ম্যাচ গুনুন
option-stats-member = কার পরিসংখ্যান দেখবেন (ডিফল্ট: আপনার)
option-stats-game = কোন খেলা (ডিফল্ট: যেটি তিনি বেশি খেলেন)
stats-unrated-in-season = সিজন { $season }-এ এখনো রেটিং নেই।
stats-last-place = শেষ ম্যাচ: { $place }
