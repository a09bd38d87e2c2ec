history-title-member = { $name } 的比賽
history-title-server = 這裡的比賽
history-empty-member = **{ $name }** 還沒在這裡打完任何比賽。
history-empty-server = 這裡還沒有人打完比賽。輸入 `/help` 來一場吧。
history-empty-page = 沒有更早的比賽了。
history-won = 勝
history-lost = 敗
history-undecided = 無人獲勝；{ $names } 記一敗
history-open = 查看一場比賽
button-newer = 較新
button-older = 較舊
button-my-matches = 我的比賽
button-server-matches = 所有人

history-in-progress = 這場比賽還在進行。這裡是已經打完的各局；牌譜和種子要等比賽結束才公開。
history-no-deals = 沒有打完任何一局。
history-scores = 每局結束後的比數：
history-choose-deal = 逐步重播一局
history-earlier-deals = 前面幾局…
history-later-deals = 後面幾局…
button-download = 下載牌譜
history-record =
    { "**" }這場的牌譜**列出每張牌和每一步。想確認發牌是否公平，請執行 `fourhand replay { $file }`，並比對下面的雜湊值和開始前牌桌顯示的是否相同：
    `{ $hash }`

history-step-menu = 跳到
history-hands = 四家手牌
history-bids = 手牌與叫牌
history-trick = 第 { $number } 墩
history-round = 第 { $number } 回合
history-score = 得分
history-exchanged = { $first } 和 { $second } 交換了兩張牌。這是交換後的手牌。
history-redealt = { $name } 要求重發。這是重發後的手牌。
history-trick-taken = { $leader } 先出，**{ $taker }** 吃墩。
history-cards-left = 手上還有：
button-whole-match = 整場
button-next-deal = 下一局

refused-no-history = 那一桌沒有可以回顧的比賽；輸入 `/history` 看看哪些可以。
refused-deal-not-finished = 那一局沒有打完；請從比賽的選單另選一局。
refused-record-not-ready = 牌譜會透露洗牌結果，所以比賽結束後才能下載；請到時候再試。

command-history = 一墩一墩回顧過去的比賽，下載牌譜
option-history-member = 要列出誰的比賽（預設：你自己）
