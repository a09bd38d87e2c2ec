spades-name = 黑桃王
spades-pitch = `/spades start`：黑桃王，两队叫牌争墩，黑桃是将牌。
spades-learn = 学黑桃王
spades-command = 玩黑桃王
spades-command-start = 在这里开一桌黑桃王，空位由电脑补上
spades-option-target = 获胜所需的分数（默认：500）
spades-option-clock = 每次叫牌、出牌限时的秒数（默认：30）
spades-rules-teams = 两人一队，两队对战，每人 13 张牌。A 最大，黑桃是将牌。
spades-rules-play = { "**" }出牌**：有领出的花色就必须跟。最大的黑桃赢墩；没有黑桃时，领出花色中最大的赢。赢家领出下一墩。
spades-rules-unbroken = 有人出过黑桃后才能领出黑桃，除非手里只剩黑桃。
spades-rules-score =
    { "**" }计分**
    - 打成定约：所叫的每墩得 10 分。
    - 未打成定约：所叫的每墩扣 10 分。
spades-rules-over = 每多赢一墩得 1 分，并记一个**沙袋**。
spades-rules-nil = - 零墩：成功 { $won }，失败 { $lost }；盲零加倍。零墩失败时赢的墩都记沙袋，不算入定约。
spades-rules-nil-no-blind = - 零墩：成功 { $won }，失败 { $lost }。零墩失败时赢的墩都记沙袋，不算入定约。
spades-rules-bags = - 每满 { $bags } 个沙袋扣 { $cost } 分。

spades-nil = 零墩
spades-blind-nil = 盲零
spades-bags = 沙袋 { $count }
spades-bids = { $name } 叫 **{ $bid }**
spades-tricks-spelt-out = 叫 { $bid }，已赢 { $tricks } 墩
spades-received = 搭档传给你 { $cards }
spades-dealer = { $name } 发牌。
spades-last-trick = 上一墩归 { $name }：{ $cards }

spades-to-bid = 轮到 { $name } 叫牌
spades-to-play = 轮到 { $name } 出牌
spades-to-pass = 轮到 { $name } 传牌
spades-last-cards = 最后的牌自动打出…
spades-look-or-blind = 👉 **轮到你**叫牌
spades-your-bid = 👉 **请叫牌**：能赢几墩？
spades-your-pass = 👉 **还要传 { $count } 张**给搭档
spades-your-lead = 👉 **你领出**
spades-your-lead-unbroken = 👉 **你领出**：暂不能出黑桃
spades-follow = 👉 **轮到你**：{ $suit ->
    [H] 出红桃
    [D] 出方块
    [C] 出梅花
   *[S] 出黑桃
}
spades-trump-or-discard = 👉 **轮到你**：将吃或垫牌
spades-discard = 👉 **轮到你**：任意出一张
spades-face-down = 盲零：不看牌，押 { $stake } 分赌自己一墩不赢。
spades-nil-stake = 零墩：押 { $stake } 分，赌自己整副牌一墩都不赢。
button-look = 看牌
button-nil = 零墩
button-blind-nil = 盲零

spades-score-made = 叫 { $contract } 墩，赢 { $taken } 墩
spades-score-set = 叫 { $contract } 墩，只赢 { $taken } 墩
spades-score-overtricks = 多赢 { $count } 墩
spades-score-nil-kept = { $name } { $bid }成功
spades-score-nil-broken = { $name } { $bid }失败
spades-score-bag-penalty = 满 { $count } 个沙袋罚分

refused-already-looked = 你已经看过牌，不能再叫盲零；请叫零墩或一个墩数。
refused-bid-out-of-range = 本队合计不能超过 13 墩，请叫少一些。
refused-still-bidding = 叫牌还没结束；四人都叫完才能出牌。
refused-follow-suit = 必须跟领出的花色，请出一张高亮的牌。
refused-spades-unbroken = 还没有人出过黑桃，请领出别的花色。
refused-still-passing = 盲零换牌还没结束；请等搭档两人各传完两张牌。
refused-blind-nil-closed = 按自定规则，你现在不能叫盲零；请看牌后再叫。
refused-bid-against-rule = 自定规则不允许这样叫，请从按钮中选一个。

spades-tip-look = 第一次玩？请按“看牌”。
spades-tip-bid = 数数 A、K 和大黑桃。
spades-tip-wait = 轮到你时，按钮会亮起。
spades-tip-play = 点高亮的牌。黑桃是将牌。

spades-need = 还差 { $count } 墩
spades-need-none = 已打成
spades-need-too-many = 已无法打成
spades-bags-of-both = 沙袋：我方 { $ours }，对方 { $theirs }
spades-you-bid = 你叫 **{ $bid }**
spades-partner = { $name }（搭档）
spades-nil-failed = { $bid }失败
spades-bid-so-far = { $tricks } 墩中已叫 { $total } 墩
spades-last-trick-yours = 上一墩归你：{ $cards }
spades-result-made = { $who ->
    [we] 我方
    [you] 你
   *[they] 对方
}打成：{ $points }
spades-result-gain = { $who ->
    [we] 我方
    [you] 你
   *[they] 对方
}得 { $points } 分
spades-result-loss = { $who ->
    [we] 我方
    [you] 你
   *[they] 对方
}扣 { $points } 分
spades-result-total = 总分 **{ $total }**
spades-rules-solo = 四人各自为战，每人 13 张牌。A 最大，黑桃是将牌。你叫的墩数就是你的定约。
spades-rules-bid = { "**" }叫牌**：叫出你预计能赢的墩数；一墩都不想赢就叫**零墩**。
spades-rules-count = { "**" }叫牌**：手里有几张黑桃就叫几墩。**零墩**即一墩不赢。
spades-rules-contract = 搭档两人叫的墩数相加就是本队的定约，最多 13 墩。
spades-rules-win = { "**" }获胜**：有一方达到 { $target } 分时，分数最高者胜。
spades-rules-result = { "**" }成绩**：我方得分减去对方得分，超墩当场扣分。
spades-rules-floor = 有一方跌到 { $floor } 分时，比赛也会结束。
