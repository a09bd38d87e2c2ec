history-title-member = { $name } 的比赛
history-title-server = 这里的比赛
history-empty-member = **{ $name }** 还没有在这里打完过比赛。
history-empty-server = 这里还没有人打完过比赛。输入 `/help` 来一场吧。
history-empty-page = 没有更早的比赛了。
history-won = 胜
history-lost = 负
history-undecided = 无人获胜；{ $names } 判负
history-open = 查看一场比赛
button-newer = 较新
button-older = 较早
button-my-matches = 我的比赛
button-server-matches = 所有人

history-in-progress = 这场比赛还在进行。这里是已打完的各局；牌谱和种子在比赛结束后公开。
history-no-deals = 没有打完的局。
history-scores = 每局结束后的比分：
history-choose-deal = 逐步回看一局
history-earlier-deals = 前面的局…
history-later-deals = 后面的局…
button-download = 下载牌谱
history-record =
    { "**" }本场牌谱**记有每张牌和每一步。要验证发牌是否公平，请运行 `fourhand replay { $file }`，并把下面的哈希值与开始前牌桌显示的对照：
    `{ $hash }`

history-step-menu = 跳转到
history-hands = 各家手牌
history-bids = 手牌与叫牌
history-trick = 第 { $number } 墩
history-round = 第 { $number } 轮
history-score = 得分
history-exchanged = { $first } 和 { $second } 交换了两张牌。这是交换后的手牌。
history-redealt = { $name } 要求了重发。这是重发后的手牌。
history-trick-taken = { $leader } 领出，**{ $taker }** 赢墩。
history-cards-left = 剩余手牌：
button-whole-match = 整场
button-next-deal = 下一局

refused-no-history = 那一桌没有可回看的比赛；输入 `/history` 查看哪些可以回看。
refused-deal-not-finished = 那一局没有打完；请从比赛的菜单里另选一局。
refused-record-not-ready = 牌谱会透露洗牌结果，比赛结束后才能下载；请到时再试。

command-history = 逐墩回看以往的比赛，下载牌谱
option-history-member = 列出谁的比赛（默认：你自己）
