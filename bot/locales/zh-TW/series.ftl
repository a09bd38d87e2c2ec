## Creating and organising a series

option-event-repeat = 設為帶積分榜的系列賽（或在 starts 輸入 "every friday 8pm"）
choice-weekly = 每週
choice-fortnightly = 每兩週
choice-monthly = 每月
choice-no-end = 不設場數
choice-events = 共 { $count } 場
series-number = 第 { $number } 場
series-number-of = 第 { $number } 場，共 { $total } 場
series-then = 之後的場次（{ $zone } 的同一時刻）：
series-short-months = 沒有這一天的月份改在月底。
series-count-hint = 想決出冠軍，請按**系列賽**並選擇場數。
series-count-how = 最後一場後的領先者為冠軍。沒打的場次不計。
series-skip-question = 跳過 { $date }？我會通知已報名的人，並開放下一場報名。
series-end-question = 現在結束系列賽？本場取消，我會通知已報名的人。
series-last-question = 把本場定為最後一場？打完後領先者為冠軍。
series-end-crowns = 🏆 按目前積分，冠軍是 **{ $names }**。

## A series' table and its end

series-played = { $count } 場
series-scoring = 到場得 1 分，每領先一方再得 1 分。每人取 { $held } 場中最好的 { $best } 場。
series-over-finished = 系列賽已全部打完。
series-over-ended = 系列賽已被結束。
series-over-deserted = 連續三場無人到場，系列賽結束。用 `/event create` 可再開一個。
series-over-gone = 頻道已被刪除，你的系列賽結束。用 `/event create` 可再開一個。
event-how-final = 系列賽前八名的決賽。
event-closed-skipped = 本場已跳過，不計入。
event-closed-missed = 開始時我不在線，本場跳過，不計入。

## What everybody is told

event-note-moved = { $by } 更改了本場時間。
event-note-moved-all = { $by } 更改了之後所有場次的時間。
event-note-renamed = { $by } 改了名稱。
event-note-skipped = { $by } 跳過了本場。
event-note-counted = { $by } 設定了場數。
event-note-last = { $by } 讓系列賽到此為止。
event-note-after-missed = 我離線期間錯過的場次已跳過，不計入。
event-note-passed-over = 上一場結束前已過去的日期已跳過。
event-note-last-chance = 已連續兩場無人到場，再有一場系列賽就結束。
event-note-organiser-left = 組織者已離開，系列賽繼續。想接手，請加入後按**管理**。
event-note-unlisted = 有人把它從伺服器活動列表移除了，活動照常進行。

## Pings

event-ping-moved = **{ $event }** 改為 { $date } 開始（{ $when }）。
event-ping-final = **{ $event }**：你進入了最終淘汰賽。
event-ping-proposed = **{ $event }**：{ $date }（{ $when }）你能打嗎？
event-ping-booked = **{ $event }**：你們約在 { $date }（{ $when }）。
event-ping-booked-soon = **{ $event }**：提醒一下，你們{ $when }開打。
event-ping-booked-now = **{ $event }**：牌桌{ $when }開始。請報到，否則可能判負。
event-ping-unbooked = **{ $event }**：人不齊，{ $date } 的約定取消。你們可以另約時間。
event-pings-off = **{ $event }** 今後只在報到等不能錯過的事上提醒你。
event-pings-on = 你會重新收到 **{ $event }** 的所有提醒。
series-pings-off = 不再提醒你參加 **{ $event }**。
series-pings-on = 參加 **{ $event }** 後，我會在下一場前兩天提醒你。

## Choosing a time

time-hint = 例如 "sat 8pm"（{ $zone }）或 "sat 8pm Taipei"
time-read-back = 換成你的時間是：
time-which = 你指哪一個？以下是你的時間。
form-too-late = 沒來得及打開表單，請再按一次。
booking-tick = **勾選你能來的時間。** 最先被所有人勾選的即約定。
booking-able = 能來：{ $names }
booking-ticks = { $count } 人能來
booking-made = ✅ 約在 { $date }（{ $when }）。我會提前十分鐘提醒你報到。
booking-called = 約在 { $date }。所有人報到後即開始。

## The server's own list of events

listing-about = 想參加，請到頻道裡的活動訊息上按加入。
settings-listing = 有**建立活動**權限，我還能把活動列入伺服器的活動列表。

## Buttons

button-allow-listing = 列出活動
button-series = 系列賽
button-series-table = 積分榜
button-move = 改時間
button-move-all = 全部改時間
button-rename = 改名
button-skip = 跳過
button-end-series = 結束系列賽
button-final = 八強淘汰賽
button-csv = 下載
button-propose = 提議時間
button-retype = 重新輸入
button-can-make-it = 我能來
button-cannot-make-it = 我來不了
button-ping-me = 恢復提醒

## Refusals

refused-series-needs-start = 系列賽需要一個將來的時間；請填寫 `starts`，例如 "fri 8pm"。
refused-series-repeat-differs = `starts` 和 `repeat` 的頻率不一致；請去掉 `repeat`，或在 `starts` 只寫日期和時間。
refused-series-count = 本系列賽可設 { $least } 到 { $most } 場；請在此範圍內選擇。
refused-event-finalists-only = 本淘汰賽僅限系列賽前八名；可請組織者加入你。
refused-booking-no-table = 你沒有等待約時間的牌桌；按**我的牌桌**查看。
refused-booking-outside = 不在本輪期間；請提議從現在到 { $when } 之間的時間。
refused-booking-too-many = 已有 { $most } 個提議；請在**我的牌桌**勾選一個，或取消只有你勾選的。
refused-booking-gone = 你的牌桌沒有這個提議；按**我的牌桌**查看現有的。
refused-booking-under-way = 該時間已開始報到；按**我的牌桌**報到。
