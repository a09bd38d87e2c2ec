## Creating and organising a series

option-event-repeat = 设为带积分榜的系列赛（或在 starts 输入 "every friday 8pm"）
choice-weekly = 每周
choice-fortnightly = 每两周
choice-monthly = 每月
choice-no-end = 不设场数
choice-events = 共 { $count } 场
series-number = 第 { $number } 场
series-number-of = 第 { $number } 场，共 { $total } 场
series-then = 之后的场次（{ $zone } 的同一时刻）：
series-short-months = 没有这一天的月份改在月末。
series-count-hint = 想决出冠军，请按**系列赛**并选择场数。
series-count-how = 最后一场后的领先者为冠军。没打的场次不计。
series-skip-question = 跳过 { $date }？我会通知已报名的人，并开放下一场报名。
series-end-question = 现在结束系列赛？本场取消，我会通知已报名的人。
series-last-question = 把本场定为最后一场？打完后领先者为冠军。
series-end-crowns = 🏆 按目前积分，冠军是 **{ $names }**。

## A series' table and its end

series-played = { $count } 场
series-scoring = 到场得 1 分，每领先一方再得 1 分。每人取 { $held } 场中最好的 { $best } 场。
series-over-finished = 系列赛已全部打完。
series-over-ended = 系列赛已被结束。
series-over-deserted = 连续三场无人到场，系列赛结束。用 `/event create` 可再开一个。
series-over-gone = 频道已被删除，你的系列赛结束。用 `/event create` 可再开一个。
event-how-final = 系列赛前八名的决赛。
event-closed-skipped = 本场已跳过，不计入。
event-closed-missed = 开始时我不在线，本场跳过，不计入。

## What everybody is told

event-note-moved = { $by } 更改了本场时间。
event-note-moved-all = { $by } 更改了之后所有场次的时间。
event-note-renamed = { $by } 改了名称。
event-note-skipped = { $by } 跳过了本场。
event-note-counted = { $by } 设定了场数。
event-note-last = { $by } 让系列赛到此为止。
event-note-after-missed = 我离线期间错过的场次已跳过，不计入。
event-note-passed-over = 上一场结束前已过去的日期已跳过。
event-note-last-chance = 已连续两场无人到场，再有一场系列赛就结束。
event-note-organiser-left = 组织者已离开，系列赛继续。想接手，请加入后按**管理**。
event-note-unlisted = 有人把它从服务器活动列表移除了，活动照常进行。

## Pings

event-ping-moved = **{ $event }** 改为 { $date } 开始（{ $when }）。
event-ping-final = **{ $event }**：你进入了最终淘汰赛。
event-ping-proposed = **{ $event }**：{ $date }（{ $when }）你能打吗？
event-ping-booked = **{ $event }**：你们约在 { $date }（{ $when }）。
event-ping-booked-soon = **{ $event }**：提醒一下，你们{ $when }开打。
event-ping-booked-now = **{ $event }**：牌桌{ $when }开始。请签到，否则可能判负。
event-ping-unbooked = **{ $event }**：人不齐，{ $date } 的约定取消。你们可以另约时间。
event-pings-off = **{ $event }** 今后只在签到等不能错过的事上提醒你。
event-pings-on = 你会重新收到 **{ $event }** 的所有提醒。
series-pings-off = 不再提醒你参加 **{ $event }**。
series-pings-on = 参加 **{ $event }** 后，我会在下一场前两天提醒你。

## Choosing a time

time-hint = 例如 "sat 8pm"（{ $zone }）或 "sat 8pm Shanghai"
time-read-back = 换成你的时间是：
time-which = 你指哪一个？以下是你的时间。
form-too-late = 没来得及打开表单，请再按一次。
booking-tick = **勾选你能来的时间。** 最先被所有人勾选的即约定。
booking-able = 能来：{ $names }
booking-ticks = { $count } 人能来
booking-made = ✅ 约在 { $date }（{ $when }）。我会提前十分钟提醒你签到。
booking-called = 约在 { $date }。所有人签到后即开始。

## The server's own list of events

listing-about = 想参加，请到频道里的活动消息上按加入。
settings-listing = 有**创建活动**权限，我还能把活动列入服务器的活动列表。

## Buttons

button-allow-listing = 列出活动
button-series = 系列赛
button-series-table = 积分榜
button-move = 改时间
button-move-all = 全部改时间
button-rename = 改名
button-skip = 跳过
button-end-series = 结束系列赛
button-final = 八强淘汰赛
button-csv = 下载
button-propose = 提议时间
button-retype = 重新输入
button-can-make-it = 我能来
button-cannot-make-it = 我来不了
button-ping-me = 恢复提醒

## Refusals

refused-series-needs-start = 系列赛需要一个将来的时间；请填写 `starts`，例如 "fri 8pm"。
refused-series-repeat-differs = `starts` 和 `repeat` 的频率不一致；请去掉 `repeat`，或在 `starts` 只写日期和时间。
refused-series-count = 本系列赛可设 { $least } 到 { $most } 场；请在此范围内选择。
refused-event-finalists-only = 本淘汰赛仅限系列赛前八名；可请组织者添加你。
refused-booking-no-table = 你没有等待约时间的牌桌；按**我的牌桌**查看。
refused-booking-outside = 不在本轮期间；请提议从现在到 { $when } 之间的时间。
refused-booking-too-many = 已有 { $most } 个提议；请在**我的牌桌**勾选一个，或取消只有你勾选的。
refused-booking-gone = 你的牌桌没有这个提议；按**我的牌桌**查看现有的。
refused-booking-under-way = 该时间已开始签到；按**我的牌桌**签到。
