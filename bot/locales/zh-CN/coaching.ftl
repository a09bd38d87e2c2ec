button-hint = 提示
button-use-hint = 使用提示
hint-warning = 💡 使用提示后，本场**不会加等级分**，但仍可能扣分。再按一次**提示**即可使用。
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = 本桌没有开启提示；下一场开始前，可在**选项**里开启。
hazari-hint = 💡 这样摆，预计平均得分最高：
hazari-hint-taken = 💡 现在的摆法预计平均得分最高，按**摆好了**即可。
hazari-hint-redeal = 💡 这手牌太弱，值得要求重发。

spades-move-look = 看牌
spades-move-bid = 叫 { $bid }
spades-move-play = 出 { $card }
spades-move-pass = 传 { $card }

button-review = 复盘
review-title = 第 { $number } 局复盘
review-bidding = **叫牌**
review-lead = **第 { $number } 墩**，你领出
review-trick = **第 { $number } 墩**，前面出了 { $cards }
review-made = 你的选择：{ $move }
review-better = 更好的选择：**{ $move }**
review-cost = 胜率少 { $percent }%
review-no-mistakes = ✅ 专家没有发现你这局有明显失误。
review-basis = 只按你当时能知道的信息评判。
spades-bid-and-took = 叫 { $bid }，赢 { $tricks } 墩
hazari-review-same = ✅ 你的摆法和专家的一样强。
hazari-review-other = **专家会这样摆：**
hint-likeliest = 最可能赢墩：{ $cards }
