command-event = 牌局之夜、淘汰赛和联赛
command-event-create = 创建一场自动进行的活动
option-event-game = 哪种游戏
option-event-format = 赛制
option-event-rounds = 轮数（默认 4；双人联赛打到全部相遇）
option-event-deals = 每桌局数（牌局之夜默认 4，其他打到目标分）
option-event-starts = 何时开始，如“in 2h”或“fri 8pm”（默认：你按下开赛时）
option-event-name = 活动名称
choice-night = 牌局之夜：每轮换搭档，可随时加入
choice-knockout = 淘汰赛：胜者晋级直到决赛
choice-league = 联赛：每周一轮，准备好就打
event-time-read = 理解为 { $date }。如果不对，请改时间。服务器的时区是 { $zone }，可在 `/settings` 中设置。

event-title-night = { $game }之夜
event-title-knockout = { $game }淘汰赛
event-title-league = { $game }联赛
event-rounds = { $count } 轮
event-deals = 每桌 { $count } 局
event-how-singles = 报名即可，座位由我安排。
event-how-pairs = 报名后选搭档，或由抽签决定。
event-starts-by-hand = { $name } 按下**开赛**后开始。
event-starts = 开始时间：{ $date }，{ $when }。
event-entrants = **已报名：{ $count }**
event-checked-in = **已签到：{ $count }/{ $total }**
event-round = 第 { $number } 轮
event-round-of = 第 { $number } 轮，共 { $total } 轮
event-table = { $number } 号桌
event-thread = 第 { $round } 轮 { $table } 号桌
event-seating = 正在安排第一轮座位…
event-tables-done = 已结束 { $done } 桌，共 { $total } 桌
event-next-round = 下一轮{ $when }开始。
event-window = 本轮{ $when }截止。
event-versus = { $first } 对 { $second }
event-computer = 电脑
event-dropped = { $name }（已移除）
event-wins = { $count } 胜
event-tie-margin = 第 { $places } 名按净胜分排定。
event-tie-meetings = 第 { $places } 名按相互战绩排定。
event-tie-seed = 并列，因种子排位较高而胜出：{ $names }
event-byes = 轮空：{ $names }
event-wins-with-byes = { $wins }（含轮空 { $count } 次）
event-bye-wins = 轮空算一胜，但只靠轮空不能夺冠。
event-seeds = 方括号内为种子号。
event-more-tables = 其余各桌见**排名**。
event-winners = 🏆 { $names } 夺冠！
event-closed-finished = 活动已结束，没有冠军。
event-closed-ended = 活动已提前结束。
event-closed-too-few = 签到人数不足，活动取消。
event-closed-expired = 两周内无人开赛，活动取消。
event-closed-deserted = 剩余人数不足，活动提前结束。
event-closed-gone = 频道已不存在，活动结束。
crowning-given = 冠军身份组已交给获胜者。
crowning-forbidden = 无法授予冠军身份组：我需要**管理身份组**权限，且我的身份组要排在它上面。见 `/settings`。
crowning-failed = Discord 出现故障，冠军身份组未能转交。管理员可以手动授予。
crowning-unfit = 冠军身份组已删除或带有管理权限，因此未授予。请在 `/settings` 另选一个。
crowning-unapproved = 本活动未经管理员创建或批准，冠军身份组不变。
season-champions = 🏆 { $game }第 { $number } 赛季：{ $names }
stats-events-won = 🏆 活动夺冠：{ $count }

event-note-added = { $by } 添加了 { $name }。
event-note-dropped = { $by } 移除了 { $name }。
event-note-replaced = { $by } 用 { $other } 替换了 { $name }。
event-note-replayed = { $by } 让 { $table } 号桌重赛。
event-note-decided = { $by } 裁定了 { $table } 号桌的结果。
event-note-ended = { $by } 结束了活动。
event-note-took-over = 组织者已离开，由 { $by } 接手。
event-note-absent = 缺席，重新加入前不再排位：{ $names }
event-note-not-checked-in = 未签到：{ $names }
event-note-stopped = { $table } 号桌被中止，没有结果。
event-note-stopped-replay = { $table } 号桌被中止，将重赛。
event-note-lost = { $table } 号桌再次中断，没有结果。
event-note-lost-replay = { $table } 号桌中断，将重赛。
event-note-walkover = { $table } 号桌判到场者获胜。
event-note-nobody-came = { $table } 号桌各方均未到场。
event-note-never-met = 第 { $table } 桌始终未能同时准备，无人获胜。
event-note-approved = { $by } 已批准本活动授予冠军身份组。
event-note-plays-on = 这场比赛继续并计等级分，但不再计入本活动：{ $names }

event-ping-table = **{ $event }**：你们的牌桌已就绪。{ $round }。
event-ping-check-in = **{ $event }**{ $when }开始，签到后才能参赛。
event-ping-round = **{ $event }**：{ $round }，现已开放，{ $when }截止。
event-ping-reminder = **{ $event }**：{ $round }，{ $when }截止，你还没有准备。
event-ping-replay = **{ $event }**：所有人重新按**准备**后，你这桌将重赛。{ $round }，{ $when }截止。
event-ping-changed = **{ $event }**：你这桌有人离开了。若要由电脑补位开赛，请重新按**准备**。{ $round }，{ $when }截止。
event-partner-asked = { $mention }，{ $name } 邀你在**{ $event }**中做搭档。

event-you-are-not-in = 你没有参加这场活动。
event-you-are-out = 重新加入之前，后面几轮不会安排你。
event-you-are-in = ✅ 你已报名，到时候我会提醒你。
event-you-check-in-later = ✅ 你已报名，开始前十分钟我会提醒你签到。
event-you-are-ready = ✅ 你已准备，{ $when }失效。
event-check-in-now = 请现在签到，否则不能参赛。
event-your-partner = 你的搭档是 **{ $name }**。
event-partner-awaited = 已邀请 { $name }。若对方未接受，将抽签决定搭档。
event-partner-by-lot = 不选的话，搭档由抽签决定。
event-pair-with = 与 { $name } 搭档
event-knocked-out = 你已被淘汰。
event-your-tie = 你与 { $names } 并列，种子排位高者胜出。
event-your-bye = 本轮你轮空。
event-your-place = 你的名次：第 **{ $place }**，共 { $total }
event-your-match-plays-on = 请打完你的比赛：它不再计入活动，但仍计等级分。
event-wait = 现在无需操作，下一桌开始时我会提醒你。
event-no-more = 本次活动没有你的下一桌了。
event-leave-question = 要离开活动吗？重新加入之前，你后面的对局会照常进行，**你可能因此落败**。正在进行的对局不受影响。
event-computer-has-seat = 本轮由电脑代替你。
event-replaced-has-seat = { $name } 会打完这场比赛，结果计入你的成绩。
event-table-opening = 你的牌桌正在开设，我会提醒你。
event-table-closed = 组织者或管理员关闭了本桌。结果如何计算、是否重赛，请看活动消息。
event-awaited = 尚未准备：{ $names }
event-side-awaited = 目前不在活动中，比赛暂不开始：{ $names }

event-organise-how = 你在这里的操作会显示在活动消息上。
event-person-in = **{ $name }**：从其下一桌起生效。替补沿用其成绩。
event-decide-points = 若由你裁定，本桌比分不计，胜者得 { $most } 分，其余每人得 { $rest } 分。
event-decide-win = 裁定获胜算一场胜利，不计净胜分。
event-decide-knockout = 你选的一方排在前面；并列时，种子排位高者晋级。
event-end-question = 现在结束活动吗？排名保持现状，进行中的对局会继续，但不再计入。
event-end-crowns = 🏆 按目前情况，冠军是 **{ $names }**，会记入 `/stats`，并获得冠军身份组（如有）。
event-end-crowns-no-role = 🏆 按目前情况，冠军是 **{ $names }**，并记入 `/stats`。
event-end-no-crown = 按目前情况，不会产生冠军。
menu-partner = 选择搭档
menu-add = 添加成员
menu-person = 移除或替换成员
menu-replace = 替换为…
menu-table = 重赛或裁定某桌
menu-decide = 判定获胜方…
choice-one-life = 单败淘汰
choice-two-lives = 双败淘汰
choice-top-two = 每桌前两名晋级
choice-top-two-twice = 前两名晋级，两次机会
choice-window = 每轮 { $count } 天

button-my-table = 我的牌桌
button-whats-next = 下一步
button-standings = 排名
button-organise = 管理
button-begin = 开赛
button-again = 再办一次
button-check-in = 签到
button-accept = 接受
button-ready = 准备
button-not-ready = 取消准备
button-go-to-thread = 子区
button-event-rules = 规则
button-end-event = 结束活动
button-drop = 移除
button-replay = 重赛
button-events = 活动

help-events =
    ### 举办活动
    1. 输入 `/event create`，选好游戏和赛制。可用 `starts` 定时间，如“fri 8pm”，或等人到齐后按**开赛**。
    2. 大家报名加入，你可以不参赛。
    3. 就这些。排座、提醒、计分和每轮开局都由我来。
    { "**" }牌局之夜：** 每轮换搭档，可随时来去。
    { "**" }复式赛：** 每桌拿到同样的牌。
    { "**" }淘汰赛：** 按等级分排种子，直到决赛。
    { "**" }联赛：** 每周一轮，全桌准备好就打。
    在**管理**中可设置规则，添加、移除或替换成员，重赛或裁定某桌，以及结束活动。
    { "**" }赛季：** 在 `starts` 填 "every friday 8pm"。我会开放每场报名并维护积分榜。在**管理**的**系列赛**里设定几场决出冠军。请先在 `/settings` 设置时区。
    三缺一？在等候室或其**选项**里按**招呼牌友**。`/notify` 可订阅招呼，`/tables` 列出正在进行的牌桌。

settings-events-title = 招呼与活动
settings-call-role =
    { "**" }招呼时提醒的身份组**
    -# 该身份组须允许任何人提及。
settings-champion-role =
    { "**" }冠军身份组**
    -# 它会转给每个赛季的冠军，以及管理员创建或批准的活动的冠军。
settings-need-manage-roles = ⚠️ 授予它需要**管理身份组**权限，且我的身份组要排在它上面。
button-allow-roles = 去授权
button-open-check-in = 开始签到
button-approve = 批准
settings-time-zone =
    { "**" }时区：** { $zone }
    -# 输入 `/settings` 并填写 `timezone` 可更改。
option-settings-timezone = 活动所用时区，如 Shanghai、Asia/Singapore 或 UTC+8
menu-no-role = 不设身份组
toggle-managers-organise = 仅管理员可创建活动

refused-unknown-event = 本服务器已没有这场活动；输入 `/event create` 新建一场。
refused-event-over = 活动已结束；按**再办一次**可再开一场。
refused-event-still-on = 活动仍在进行；请按**我的牌桌**。
refused-event-begun = 活动已开始，无法再改；请按**我的牌桌**。
refused-event-draw-made = 对阵已定；请问问组织者是否还有位置。
refused-event-dropped = 组织者已将你移除；请让对方重新添加你。
refused-event-replaced = 组织者已将你移除，且对阵已定；请让对方用你替换某个人。
refused-event-full = 活动已满 { $most } 人；请等空位或另建一场。
refused-too-many-events = 本服务器已有 { $most } 场活动，达到上限；请先结束一场。`/tables` 可查看。
refused-events-need-manager = 本服务器只有拥有**管理服务器**权限的成员能创建活动；请找他们。
refused-role-needs-manage-roles = 只有拥有**管理身份组**权限的成员能选择要授予的身份组；请找他们。
refused-event-not-organiser = 只有组织者或拥有**管理服务器**权限的成员能这样做；请找他们。
refused-event-too-few = 报名人数不足：牌局之夜至少一人，其他赛制至少两方。请再等等。
refused-event-name-too-long = 名称最多 { $most } 个字符；请改短一些。
refused-event-own-partner = 不能选自己做搭档；请选别人。
refused-event-not-a-person = 请选择一位不是机器人的成员。
refused-event-not-asked = 这不是给你的邀请，或已被撤回；请报名后再选搭档。
refused-event-not-entered = 此人不在活动中；请选一位参赛者。
refused-event-already-in = 此人已在活动中；请选别人。
refused-event-moved-on = 那一轮已结束；请重新按**管理**。
refused-event-approval-needs-manager = 只有拥有**管理服务器**权限的成员才能批准活动；请找他们。
refused-event-own-side = 你这一方就在那一桌；请找不在该桌的管理员。
refused-event-no-place = 对阵已定，尚有比赛的队伍都没有空位；请改为替换某人。
refused-event-side-is-out = 此人所在的一方已被淘汰；请选择仍在比赛中的人。
refused-time-unread = 看不懂这个时间；请试试“in 2h”或“fri 8pm”。
refused-time-unclear =
    这可能指多个时间。请从输入时出现的列表里选一个：
    { $readings }
refused-time-past = 我理解为 { $when }，但已经过去；请给出更晚的时间，或在 `/settings` 检查时区。
refused-time-too-far = 我理解为 { $when }，超过了 { $most } 天；请给出更早的时间。
refused-zone-unread = 不认识这个时区；请用英文大城市名，如 Shanghai，或 UTC+8。
refused-events-need-the-bot = 举办活动需要我加入服务器；请管理员邀请我。
settings-role-unfit = ⚠️ 我无法授予这个身份组。请选一个没有管理权限的普通身份组。
event-closed-cancelled = 活动已取消。
event-cancel-question = 取消活动吗？我会通知所有已报名的人。
event-ping-off = **{ $event }**不举行了。
event-ping-missed = **{ $event }** 该开始时我不在线。人到齐后请按**开赛**。
event-ping-ready = **{ $event }**：你这桌有人现在可以开打。
event-ping-partner-left = **{ $event }**：你的搭档不再与你同队。
event-letting-in = { $mention } 加入此私密子区来主持活动。牌桌同样是私密的。
event-rounds-at-most = 直到全部交手，最多 { $count } 轮
event-start-missed = 开赛时我不在线。
event-partners = { $pair } 已约定在 **{ $event }** 中搭档。
event-ready-means-now = 请提议时间，或按**准备**表示现在就能打，15 分钟内有效。本轮{ $when }截止，届时若只有一方尝试过开打，该方获胜。
event-waits-for-match = 最后一场结束后继续。
event-void-terms = 一旦出过牌，比赛就会继续并计等级分，除非你是未参赛的管理员。
event-first-unplayed = 未出场而列第一，不授予冠军：{ $names }
event-needs-approval = 只有管理员在结束前于**管理**中按下**批准**，获胜者才会得到冠军身份组。
event-begin-early = 已通知大家{ $when }开始。要提前开赛吗？
event-begin-opens-check-in = 我会立即提醒所有人签到，十分钟后由已签到的人开赛。
event-begin-leaves-out = 尚未签到，将被排除：{ $names }
lapse-excused = 本场不计入 { $name } 的等级分和战绩。
no-thread-may-not-open-private = 私密活动的牌桌需要**创建私密子区**权限。
