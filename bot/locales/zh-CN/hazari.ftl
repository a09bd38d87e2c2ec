hazari-name = 哈扎里
hazari-pitch = `/hazari start`：哈扎里，把 13 张牌摆成四组，比谁先到 1000 分。
hazari-learn = 学哈扎里
hazari-command = 玩哈扎里
hazari-command-start = 在这里开一桌哈扎里，空位由电脑补上
hazari-option-target = 获胜所需的分数（默认：1000）
hazari-option-clock = 摆牌限时的秒数（默认：90）
hazari-rules =
    ### 哈扎里
    四人各自为战，每人 13 张牌。
    { "**" }摆牌**：把手牌分成 3、3、3、4 张四组，从大到小排列，然后按**摆好了**。后一组可以和前一组一样大，但不能更大。最后一组取牌型最大的三张来比。
    { "**" }牌型**，从大到小：
    - **豹子**：三张点数相同
    - **同花顺**：三张相连且花色相同
    - **顺子**：三张相连
    - **同花**：三张花色相同
    - **对子**
    - **散牌**：其他所有牌
    顺子中 A-K-Q 最大，A-2-3 第二；K-A-2 不算顺子。花色不分大小。
    { "**" }共比四轮**：每人亮出第一组，最大的收走所有亮出的牌。一样大时，后亮的赢。赢家下一轮先亮。
    { "**" }计分**：A、K、Q、J、10 每张 10 分，其余每张 5 分，一局共 360 分。
hazari-rules-win = 达到目标分且总分最高者获胜；除非牌桌另有设置，目标分为 1000。

hazari-kind = { $kind ->
    [troy] 豹子
    [colour-run] 同花顺
    [run] 顺子
    [colour] 同花
    [pair] 对子
   *[indi] 散牌
}
hazari-troy = 豹子 { $ranks }
hazari-pair = 一对 { $ranks }
hazari-high = { $kind }，{ $rank } 大
hazari-low-ace-run = { $kind }，A-2-3

hazari-arranging = 摆牌中，✅ 表示已摆好。
hazari-seat-up = { $name }，{ $score } 分，已摆好
hazari-seat-arranging = { $name }，{ $score } 分，摆牌中
hazari-arrange = 👉 **点两张互换，或按摆好了**
hazari-picked = 👉 { $card } **和哪张互换？**
hazari-card-picked = { $card }（已选）
hazari-out-of-order = ⚠️ **第 { $stronger } 组比第 { $weaker } 组大**
hazari-you-are-up = ✅ **你已摆好**，等待其他人。
hazari-menu = { $count } 种推荐摆法
hazari-redealt = { $name } 要求重发，这是新发的牌。
button-redeal = 重发
button-up = 摆好了
button-down = 重新摆
button-fix = 理顺
button-undo = 撤销

hazari-next-round = 第 { $number } 轮即将开始…
hazari-your-throw = 👉 **轮到你亮牌**
hazari-to-throw = 轮到 { $name } 亮牌
button-throw = 亮牌
hazari-round = **第 { $number } 轮**：{ $name } 得 { $points } 分
hazari-won-on-tie = { $group }：与先亮的一样大，后亮的赢
hazari-thrown-later = 后出

refused-out-of-order = 后一组不能比前一组大；请先按**理顺**，再按**摆好了**。
refused-all-up = 大家都已摆好，不能再改了；看看各轮结果吧。
refused-already-up = 你已摆好；想改的话，请按**重新摆**。
refused-redeal-closed = 手里没有顺子或更大的牌型才能重发，且每局只限一次；就摆这手牌吧。

hazari-tip-arrange = 第一次玩？按“摆好了”就行。
hazari-tip-fix = 按“{ $fix }”或“{ $undo }”。
hazari-tip-rounds = 每轮最大的一组收走所有牌。

hazari-with-ranks = { $kind } { $ranks }
hazari-beats = { $winner } 胜过 { $loser }
hazari-you-took = { "**" }上一局你得 { $points } 分**，共 360 分
hazari-round-yours = { "**" }第 { $number } 轮**：你得 { $points } 分
hazari-your-next = 你的下一组：
