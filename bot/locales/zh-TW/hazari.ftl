hazari-name = 哈札里
hazari-pitch = `/hazari start`：哈札里，把 13 張牌排成四組，看誰先到 1000 分。
hazari-learn = 哈札里教學
hazari-command = 玩哈札里
hazari-command-start = 在這裡開一桌哈札里，空位由電腦補上
hazari-option-target = 獲勝需要的分數（預設：1000）
hazari-option-clock = 排牌的秒數（預設：90）
hazari-rules =
    ### 哈札里
    四人各打各的，每人 13 張牌。
    { "**" }排牌**：把手牌分成 3、3、3、4 張共四組，由大到小排，再按**排好了**。後一組可以和前一組一樣大，但不能更大。最後一組取牌型最大的三張來比。
    { "**" }牌型**，由大到小：
    - **三條**：三張點數相同
    - **同花順**：三張連號，花色相同
    - **順子**：三張連號
    - **同花**：三張花色相同
    - **對子**
    - **散牌**：以上皆非
    順子以 A-K-Q 最大，A-2-3 其次；K-A-2 不算順子。不比花色。
    { "**" }共四回合**：每人開出第一組，最大的把開出的牌全部收走。一樣大時，後開的贏。贏家下一回合先開。
    { "**" }計分**：A、K、Q、J、10 每張 10 分，其餘每張 5 分，一局共 360 分。
hazari-rules-win = 達到目標分數且總分最高的人獲勝；牌桌沒有另外設定的話，目標是 1000 分。

hazari-kind = { $kind ->
    [troy] 三條
    [colour-run] 同花順
    [run] 順子
    [colour] 同花
    [pair] 對子
   *[indi] 散牌
}
hazari-troy = 三條 { $ranks }
hazari-pair = 一對 { $ranks }
hazari-high = { $kind }，{ $rank } 大
hazari-low-ace-run = { $kind }，A-2-3

hazari-arranging = 排牌中，✅ 代表已排好。
hazari-seat-up = { $name }，{ $score } 分，已排好
hazari-seat-arranging = { $name }，{ $score } 分，排牌中
hazari-arrange = 👉 **點兩張對調，或按排好了**
hazari-picked = 👉 { $card } **要和哪張對調？**
hazari-card-picked = { $card }（已選取）
hazari-out-of-order = ⚠️ **第 { $stronger } 組比第 { $weaker } 組大**
hazari-you-are-up = ✅ **你排好了**，等其他人。
hazari-menu = { $count } 種建議排法
hazari-redealt = { $name } 要求重發，這是新的牌。
button-redeal = 重發
button-up = 排好了
button-down = 重新排
button-fix = 修正順序
button-undo = 復原

hazari-next-round = 第 { $number } 回合即將開始…
hazari-your-throw = 👉 **換你開牌**
hazari-to-throw = 換 { $name } 開牌
button-throw = 開牌
hazari-round = **第 { $number } 回合**：{ $name } 得 { $points } 分
hazari-won-on-tie = { $group }：和先開的一樣大，後開的贏
hazari-thrown-later = 後出

refused-out-of-order = 後一組不能比前一組大；請先按**修正順序**，再按**排好了**。
refused-all-up = 大家都排好了，不能再改；來看開牌吧。
refused-already-up = 你已經排好了；想改的話，請按**重新排**。
refused-redeal-closed = 手上沒有順子或更大的牌型才能重發，而且每局限一次；就排這手牌吧。

hazari-tip-arrange = 新手嗎？按「排好了」就行。
hazari-tip-fix = 按「{ $fix }」或「{ $undo }」。
hazari-tip-rounds = 每回合最大的一組通吃。

hazari-with-ranks = { $kind } { $ranks }
hazari-beats = { $winner } 勝過 { $loser }
hazari-you-took = { "**" }上一局你得 { $points } 分**，共 360 分
hazari-round-yours = { "**" }第 { $number } 回合**：你得 { $points } 分
hazari-your-next = 你的下一組：
