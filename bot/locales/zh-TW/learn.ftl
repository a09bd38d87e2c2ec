## The way in

welcome = 在這裡和朋友或電腦玩**黑桃王**或**哈札里**。
button-learn = 學一學
button-play = 開始玩
button-for-managers = 設定
which-game = 哪個遊戲？
command-learn = 邊玩邊學，幾分鐘學會一個遊戲
option-learn-game = 要學的遊戲
lesson-of = 第 { $number } 課，共 { $total } 課
lesson-try-again = 再試一次。
lessons-are-kept = 進度已儲存，輸入 `/learn` 就能繼續。
button-start-over = 從頭學
button-play-deal-again = 再打一次
button-first-match = 第一場比賽
button-more-lessons = 更多課程

## A table

will-wait = { $when }暫停，等你回來
no-clock = 不計時：比賽會等你
match-in-thread = 比賽在 { $thread }，請在那裡按 **我的手牌**。
lobby-waits-for = 再來一場，正在等 { $members }。

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = 每人一張，四張牌是一**墩**。要跟第一張牌的花色。
spades-lesson-follow-right = 手上有紅心就一定要出紅心。
spades-lesson-high = 這個花色裡最大的牌贏。吃下這一墩。
spades-lesson-high-right = { $cards } 最大，這墩歸你。
spades-lesson-high-wrong = { $cards } 比 { $others } 小，吃不到。
spades-lesson-trump = 沒有方塊？出什麼都行，但只有**黑桃**能贏。
spades-lesson-trump-right = 黑桃是**王牌**，比其他花色都大。
spades-lesson-trump-wrong = { $cards } 不是方塊也不是黑桃，吃不到。
spades-lesson-partner = 隊友吃的墩算你們兩人的。別浪費大牌。
spades-lesson-partner-right = 隊友吃到了，你的 A 也留住了。
spades-lesson-partner-wrong = 隊友的 { $others } 已經最大，把 { $cards } 留給別的墩。
spades-lesson-bid = 預計能吃幾墩就**叫**幾墩。算算 A 和黑桃 K。
spades-lesson-bid-right = { $cards } 應該能贏。隊友叫了 3，你們一共要吃 7 墩。
spades-lesson-bid-low = { $cards } 應該各吃一墩，叫的每墩得 10 分。叫多一些。
spades-lesson-bid-high = 只有 { $cards } 有把握贏，沒做成要扣分。叫少一些。
spades-lesson-bid-nil = 零墩是保證一墩都不吃，但黑桃 A 一定會吃一墩。
spades-lesson-deal = 現在打完整一局。💡 會建議一張牌。
spades-lesson-deal-right = 叫的每墩得 10 分。你學會了！
spades-lesson-deal-missed = 這次沒做成，誰都會遇到。照著 💡 出就能贏這一局。
spades-lesson-bags = 超出全隊所叫的每一墩是一個**沙包**，十個沙包扣 100 分。你們已做成，並有九個沙包。
spades-lesson-bags-right = { $cards } 不吃這墩，就沒有沙包。
spades-lesson-bags-wrong = { $cards } 會多吃一墩：第十個沙包，扣 100 分。
spades-lesson-nil = 你叫了**零墩**：一墩都不吃得 100 分，否則扣 100 分。
spades-lesson-nil-right = { $cards } 比 { $others } 小，零墩暫時保住了。
spades-lesson-nil-wrong = { $cards } 比 { $others } 大，會吃下這墩，零墩就失敗了。
spades-thumb-top = 這個花色剩下的牌裡它最大。
spades-thumb-lead = 先出小牌。
spades-thumb-partner = 隊友正領先。
spades-thumb-beats = 它比對手的牌大。
spades-thumb-lost = 吃不到，出小牌。

## Hazari

hazari-tap-stronger = 👉 **點較大的一組**
hazari-tap-strongest = 👉 **點剩下最大的一組**
hazari-group = 第 { $number } 組
hazari-lesson-beats = **{ $winner }** 大過 **{ $loser }**。
hazari-lesson-pair = 哈札里三張牌一組比大小。**對子**有兩張點數相同，大過不成牌型的**散牌**。
hazari-lesson-run = **順子**是三張相連，大過三張同花色的**同花**。兩者都大過對子。
hazari-lesson-troy = **同花順**是同花色的順子。更大的牌型只有三張同點的**三條**。
hazari-lesson-swap = 13 張牌分成四組。把最上面一組變成**三條**：點兩張牌就能交換。
hazari-lesson-swap-right = **{ $group }**：三張同點，最大的牌型。
hazari-lesson-swap-wrong = 那樣最上面一組是 **{ $group }**。三條需要第三張 Q。
hazari-lesson-order = 由大到小排：三條、同花順、順子、同花、對子、散牌。四張的一組只算最好的三張。
hazari-lesson-deal = 現在打完整一局，共四輪，每輪最大的一組收走牌。先按 **使用提示**，再按 **排好了**。
hazari-lesson-deal-right = 你得分最多：10 到 A 每張 10 分，其餘每張 5 分。你學會了！
hazari-lesson-deal-missed = 這次別人得分更多，誰都會遇到。按 **使用提示** 就能贏這一局。
