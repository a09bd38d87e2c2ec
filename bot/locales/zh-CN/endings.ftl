## Ending a match early

end-title = 结束这场比赛？
leave-title = 离开这张牌桌？
button-stop = 终止
button-concede = 认输
button-end-wait = 不再等待
cost-stop-free = **终止**：现在不计胜负。
cost-stop-loss = **终止**：你将被判负。
cost-stop-open = **终止**：对手同意则不计胜负；对手若离开或连续两次超时，你将被判负。
cost-concede = **认输**：你方判负。
cost-leave = **离开**：你将被判负，由电脑接替。
cost-end-wait = **不再等待**：{ $names } 判负。{ $when }可用。
cost-needs = 需要 { $names } 同意。
concede-requested = 🏳️ { $name } 提议认输。搭档可输入 `/{ $game } stop` 表示同意。
concede-partners = 🏳️ { $name } 提议认输。你同意，比赛即结束。
concede-yours = 🏳️ 你已提议认输，还需搭档同意。
stop-yours = ✋ 你已请求终止，这可能让你被判负。
refused-other-game = 这里的牌桌玩的是另一种游戏，请用 `/{ $game }`。

## Claim and Break

button-claim = 剩余全收
button-break = 暂停（3 分钟）
on-break = ☕ { $name } 暂停中，{ $when }恢复计时。
gathering = ⏳ 所有人按下**我的手牌**后开始计时，最迟{ $when }。
refused-break-taken = 本场的一次暂停你已经用过了。
refused-clocks-stopped = 现在没有在计时，暂停留到以后再用吧。
refused-taken-back-too-often = 你已撤回 { $most } 次，达到上限，不能再改了。

## A match that waits

aside = ⏸️ **已搁置。** 这里没有别的牌桌时，按**{ $button }**即可继续。
aside-ends-free = { $when }关闭，不计胜负。
aside-ends-loss = { $when }关闭并判负。
aside-title = 你有一场未完的比赛
aside-new-free = **新比赛**会结束这一场，不计胜负。
aside-new-loss = **新比赛**会结束这一场，并判你负。
button-resume = 继续比赛
button-new-match = 新比赛
refused-match-waiting = 你有一场搁置的比赛；在空闲频道输入 `/{ $game } start` 可继续或另开一场。
outage-out-of-reach = ⏸️ **已暂停：** 联系不上该行动的玩家。按**{ $button }**继续，否则该玩家{ $when }判负。
refused-wait-a-day = 有玩家失联满一天后才能这样做。

## Warnings and reasons

covered-warning = ⚠️ 再超时一次，就超过你目前出手次数的四分之一。若这样结束，判你负。
covered-too-much = ⚠️ 你已错过超过四分之一的操作，若就此结束将判负。
seat-declined = 玩家们拒绝了 { $name } 的入座申请。
refused-seat-declined = 你的入座申请被拒绝了，请参加下一场。
nobody-wins = 无人获胜
ended-by-boston = 一方拿下全部 13 墩，赢得比赛。
ended-by-sets = 一方未完成定约的次数太多，输掉比赛。
ended-by-target = 已达到目标 { $score } 分。
ended-by-floor = 有一方跌到 { $score } 分或更低，比赛结束。
ended-by-deals = 最后一局打完，得分最佳者获胜。
ended-by-time = 比赛时间到，得分最佳者获胜。
lapse-thread = 被关闭的子区属于 { $name }，判负。
place-of-four = { $place ->
    [1] 4 人中第 1 名
    [2] 4 人中第 2 名
    [3] 4 人中第 3 名
   *[4] 4 人中第 4 名
}

## Speed, for somebody who plays alone

menu-speed = 单人游戏时的速度
speed-normal = 单人速度：正常
speed-fast = 单人速度：快
speed-instant = 单人速度：即时
speed-about = 仅一张可出时自动出。
away-cost = ⚠️ 结束时仍在挂机，或电脑替你走了超过四分之一，都会判负。
cost-partner-unreached = ⚠️ 搭档判负，你也算输。
cost-end-wait-places = ⚠️ 其余人按当前比分排名并计算等级分。
refused-resume-taken = 这个频道现在有另一桌：{ $link } — 你的比赛还在。请在空闲的频道或子区输入 `/{ $game } start` 继续。
