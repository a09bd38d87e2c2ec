button-call = 招呼牌友
button-sit-down = 入座
button-stop-calls = 不再提醒我
call-line = 🃏 **{ $game }**缺人：还剩 { $count } 个座位。
call-filled = 你们的**{ $game }**牌桌已坐满。
call-invited = { $name } 邀你来打**{ $game }**。
lobby-seat-held = 已为 { $mention } 留座，{ $when }到期。
option-partner = 邀这位成员做搭档；座位保留两分钟
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = { $thread } 的牌桌已关闭，没有胜者。
refused-called-lately = 十分钟内这里已招呼过；{ $when }可再招呼。
refused-nobody-to-call = 本桌已满或仅限受邀者，没有可招呼的座位。
refused-seat-held = 该座位留给了别人的搭档；请换一个，或{ $when }再试。

command-notify = 这里有牌桌缺人时提醒我
notify-off = 本服务器的牌桌招呼时不会提醒你。想接收提醒：
notify-until = 🔔 有牌桌招呼时我会提醒你，{ $when }结束。
notify-always = 🔔 每当有牌桌招呼，我都会提醒你。
button-notify-hour = 一小时
button-notify-evening = 一晚上
button-notify-always = 一直

command-tables = 本服务器正在进行的等候室、对局和活动
tables-title = 正在进行
tables-none = 没有你能看到的牌桌。输入 `/help` 开一桌吧。
tables-seats = { $count } 个空位
