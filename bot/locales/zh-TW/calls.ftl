button-call = 招呼牌友
button-sit-down = 入座
button-stop-calls = 不再提醒我
call-line = 🃏 **{ $game }**缺人：還剩 { $count } 個座位。
call-filled = 你們的**{ $game }**牌桌已坐滿。
call-invited = { $name } 邀你來打**{ $game }**。
lobby-seat-held = 已為 { $mention } 留座，{ $when }到期。
option-partner = 邀這位成員當搭檔；座位保留兩分鐘
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = { $thread } 的牌桌已關閉，沒有勝者。
refused-called-lately = 十分鐘內這裡已招呼過；{ $when }可再招呼。
refused-nobody-to-call = 本桌已滿或僅限受邀者，沒有可招呼的座位。
refused-seat-held = 該座位留給了別人的搭檔；請換一個，或{ $when }再試。

command-notify = 這裡有牌桌缺人時提醒我
notify-off = 本伺服器的牌桌招呼時不會提醒你。想接收提醒：
notify-until = 🔔 有牌桌招呼時我會提醒你，{ $when }結束。
notify-always = 🔔 每當有牌桌招呼，我都會提醒你。
button-notify-hour = 一小時
button-notify-evening = 一晚上
button-notify-always = 一直

command-tables = 本伺服器正在進行的等候室、對局和活動
tables-title = 正在進行
tables-none = 沒有你能看到的牌桌。輸入 `/help` 開一桌吧。
tables-seats = { $count } 個空位
