# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } 和 { $second }
seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时

lobby-title = { $game }牌桌
empty-seat = *空位*
lobby-how-easy = 准备好就按**开始**。空位由简单电脑补上。
lobby-how-normal = 准备好就按**开始**。空位由普通电脑补上。
lobby-how-expert = 准备好就按**开始**。空位由专家电脑补上。
lobby-invited = 仅限受邀者：{ $members }
table-in-thread = 牌桌在 { $thread }，请到那里加入或开始。
hints-on = 允许提示
lobby-closes = 如果无人操作，牌桌将在 { $when }关闭。
to-target = 目标 { $target }
clock-per-move = 每步 { $time }
timeout-cover = 超时由电脑代打
timeout-waits = 单人时比赛会等你
timeout-forfeit = 超时判负
left-lobby = 你已离开牌桌。

button-join = 加入
button-join-team = 加入 { $team } 队
button-start = 开始
button-options = 选项
button-leave = 离开
button-leave-match = 认输离开
button-stay = 继续玩
button-hand = 我的手牌
button-back = 我回来了
button-rematch = 再来一场
button-record = 历史记录
button-previous = 上一页
button-next = 下一页

deal = 第 { $number } 局
last-deal = 上一局：{ $points }
next-deal-coming = 正在为下一局洗牌…
time-is-up = { $when }截止
computer-is-thinking = 思考中…
winning = （目前最大）
ping = { $mention }，轮到你了。{ $when }截止。
you-missed = 时间到，电脑替你走了一步。下一步再超时就算挂机，可能判负。
you-are-away = 💤 **你正在挂机**，由电脑代打。
presence-away = 💤 { $name } 挂机中，按下按钮前由电脑代打。
presence-left = 🤖 { $name } 已离开，由电脑接替。
presence-forfeited = 🤖 { $name } 已超时，由电脑打完。
paused = ⏸️ **已暂停**：大家都不在。按**{ $button }**继续，否则牌桌将在 { $when }关闭，所有玩家判负。
left-match = 你已离开比赛，本场判负。
stop-requested = ✋ { $names } 想终止比赛。同意请输入 `/{ $game } stop`。
stop-noted = 收到。{ $names } 在本局内也输入 `/{ $game } stop` 后，牌桌就会终止；在那之前请继续玩。
stopped-free = 牌桌已终止，仍在场的玩家不计胜负。
posted-below = 久等了，请看下方。

winners = 🏆 { $names } 获胜！
ending-forfeit = 有人超时，比赛结束。
ending-conceded = 比赛因一方放弃而提前结束。
ending-void = 比赛已终止，无人获胜。
ending-abandoned = 没有人继续玩，牌桌已关闭。
ending-expired = 无人开局，牌桌已关闭。输入 `/{ $game } start` 再开一桌。
ending-cancelled = 牌桌已关闭。输入 `/{ $game } start` 再开一桌。
lapse-left = { $name } 中途离开，判负。
lapse-away = { $name } 结束时仍在挂机，判负。
lapse-forfeited = { $name } 超时，判负。
lapse-covered = { $name } 超过四分之一的操作由电脑代打，判负。
lapse-stopped = { $name } 终止了比赛，判负。
lapse-conceded = { $name } 认输，判负。
see-leaderboard = 输入 `/leaderboard` 查看这里的排行榜。
rating-change = { $name }：等级分 { $rating }（{ $change }）
rating-unchanged = { $name }：本场不计等级分

shuffle-hash = 🔒 洗牌哈希：{ $hash }
shuffle-seed = 🔓 洗牌种子：{ $seed }
shuffle-next-hash = 🔒 下一场哈希：{ $hash }

alt-empty-table = 一张牌桌，这一墩还没有人出牌。
alt-trick = 本墩已出：{ $cards }。目前最大：{ $best }。
alt-round = 四组牌。获胜的一组得 { $points } 分：{ $cards }。
alt-hands = 本局四家的手牌，每行一家。
