# This translation is model-written.
# Spades 黑桃王, trick 墩, trump 将牌, bid 叫牌, contract 定约, nil 零墩, blind nil 盲零,
# bag 沙袋, lead 领出, partner 搭档, deal 局, match 比赛 (场), table 牌桌, board 桌面,
# rating 等级分, house rules 自定规则, away 挂机.
# Hazari 哈扎里, arrange 摆牌, split 摆法, group 组, Up 摆好了, throw 亮牌, round 轮,
# Troy 豹子, Colour Run 同花顺, Run 顺子, Colour 同花, Pair 对子, Indi 散牌.

rank-name = { $rank ->
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [T] 10
   *[other] { $rank }
}
card-name = { $suit ->
    [H] 红桃{ $rank }
    [D] 方块{ $rank }
    [C] 梅花{ $rank }
   *[S] 黑桃{ $rank }
}
card-big-joker = 大王
card-little-joker = 小王
suit-name = { $suit ->
    [H] 红桃
    [D] 方块
    [C] 梅花
   *[S] 黑桃
}
