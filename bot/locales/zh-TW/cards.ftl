# This translation is model-written.
# Spades 黑桃王, trick 墩, trump 王牌, bid 叫牌, contract 合約, nil 零墩, blind nil 盲零,
# bag 沙包, lead 先出, partner 隊友, deal 局, match 比賽 (場), table 牌桌, board 桌面,
# rating 積分, house rules 自訂規則, away 暫離.
# Hazari 哈札里, arrange 排牌, split 排法, group 組, Up 排好了, throw 開牌, round 回合,
# Troy 三條, Colour Run 同花順, Run 順子, Colour 同花, Pair 對子, Indi 散牌.

rank-name = { $rank ->
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [T] 10
   *[other] { $rank }
}
card-name = { $suit ->
    [H] 紅心{ $rank }
    [D] 方塊{ $rank }
    [C] 梅花{ $rank }
   *[S] 黑桃{ $rank }
}
card-big-joker = 大鬼
card-little-joker = 小鬼
suit-name = { $suit ->
    [H] 紅心
    [D] 方塊
    [C] 梅花
   *[S] 黑桃
}
