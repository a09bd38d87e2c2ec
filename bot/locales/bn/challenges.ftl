## The command

command-challenge = বন্ধুদের মতো একই তাসে যখন খুশি খেলুন, তারপর মিলিয়ে দেখুন
option-challenge-game = কোন খেলা
option-challenge-opponent = যাকে চ্যালেঞ্জ করবেন (না দিলে এখানে যে কেউ খেলতে পারবেন)
option-challenge-deals = কত দান (না দিলে স্পেডসে 4, হাজারিতে 8)
option-challenge-days = কত দিন খোলা থাকবে (না দিলে 2)

## Its message

challenge-title = চ্যালেঞ্জ: { $game }
challenge-duel = { "**" }{ $name }** চ্যালেঞ্জ করেছেন { $opponent }-কে।
challenge-open = এখানে যে কেউ খেলতে পারেন।
challenge-how = { $count } দান; সবার জন্য একই তাস, একই এক্সপার্ট। যখন খুশি একান্তে খেলুন। সুযোগ একবার।
challenge-rules = { $rules }; চলতি স্কোর বা ঘড়ি লাগে এমন নিয়ম বাদ। রেটিং বদলায় না।
challenge-finished = শেষ করেছেন: { $names }
challenge-playing = খেলছেন: { $names }
challenge-reminder = { $mentions } একটি চ্যালেঞ্জে আপনার দান বাকি; শেষ হবে { $when }। অসমাপ্ত দান সবার শেষে থাকে।
button-challenge-decline = না, থাক

## A deal

challenge-no-clock = ঘড়ি নেই: যখন খুশি খেলুন
challenge-result = আপনার ফল: **{ $result }**
challenge-result-about = আপনাদের পয়েন্ট থেকে ওদেরটা বাদ; বাড়তি পিঠের জরিমানা এখনই
challenge-expert = এক্সপার্ট: { $result }
challenge-unfinished = শেষ হয়নি
challenge-gist = { $kind ->
    [made] ডাক { $count }, উঠেছে
    [set] ডাক { $count }, ওঠেনি
    [nil-kept] নিল টিকেছে
    [nil-broken] নিল ভেঙেছে
    [blind-nil-kept] ব্লাইন্ড নিল টিকেছে
    [blind-nil-broken] ব্লাইন্ড নিল ভেঙেছে
   *[rounds] 4 রাউন্ডের { $count }টি
}

## Results

challenge-won = { $name } জিতেছেন
challenge-drawn = ড্র
challenge-on-totals = দানে সমান, তাই মোট ফলে মীমাংসা: { $first } বনাম { $second }
challenge-uncontested = কেউ জেতেননি: অন্তত দুজন কোনো দান শেষ করেননি।
challenge-declined = { $name } রাজি হননি।
challenge-swing = সবচেয়ে বড় ব্যবধান: দান { $number }
challenge-so-far = এ পর্যন্ত, যাঁরা আপনার সমান দান খেলেছেন তাঁদের মধ্যে:
challenge-waiting = আর কেউ এখনো এতদূর আসেননি।
challenge-scoring = প্রতি দানে যতজনকে হারাবেন তত পয়েন্ট, সমান হলে ½। টাই ভাঙে মোট ফলে।
menu-challenge-deal = একটি দান দেখুন

## Compare

button-compare = তুলনা
menu-challenge-compare = যাঁর সঙ্গে তুলনা…
challenge-parted = প্রথম পার্থক্য: { $step }
challenge-alike = সব সিদ্ধান্ত একই ছিল।
challenge-bids = ডাক
challenge-own-first = আগে খেলোয়াড় নিজে, তারপর পালাক্রমে বাকিরা

## /stats

stats-challenges-won = জেতা চ্যালেঞ্জ: { $total }টির মধ্যে **{ $won }**
stats-against = { $name }-এর বিপক্ষে: { $score }

## Refusals

refused-challenge-opponent = প্রতিপক্ষ হিসেবে অন্য কাউকে বাছুন, অথবা সবার জন্য খুলতে প্রতিপক্ষ ছাড়া `/challenge` লিখুন।
refused-challenge-already = একটি চ্যালেঞ্জ আগেই খোলা আছে: { $link }
refused-challenge-too-many = এখানে আপনার { $most }টি চ্যালেঞ্জ খোলা, এর বেশি হয় না। একটি শেষ হলে নতুন করুন।
refused-challenge-full = এই চ্যালেঞ্জে { $most } জন আছেন, এর বেশি হয় না। নতুন করতে `/challenge` লিখুন।
refused-challenge-not-yours = এই চ্যালেঞ্জ অন্য দুজনের মধ্যে। নিজেরটা করতে `/challenge` লিখুন।
refused-challenge-no-decline = যাঁকে চ্যালেঞ্জ করা হয়েছে শুধু তিনিই না করতে পারেন, প্রথম দানের আগে।
refused-challenge-erased = তথ্য মোছার আগে আপনি এই চ্যালেঞ্জে ছিলেন, আর সুযোগ একবারই। নতুন তাসের জন্য `/challenge` লিখুন।
refused-challenge-spoiler = দানটি খেলার পরে, বা চ্যালেঞ্জ শেষ হলে, তার ফল দেখা যাবে।
