command-event = 牌局之夜、淘汰賽和聯賽
command-event-create = 建立一場自動進行的活動
option-event-game = 哪種遊戲
option-event-format = 賽制
option-event-rounds = 輪數（預設 4；雙人聯賽打到全部相遇）
option-event-deals = 每桌局數（牌局之夜預設 4，其他打到目標分）
option-event-starts = 何時開始，如「in 2h」或「fri 8pm」（預設：你按下開賽時）
option-event-name = 活動名稱
choice-night = 牌局之夜：每輪換搭檔，可隨時加入
choice-knockout = 淘汰賽：勝者晉級直到決賽
choice-league = 聯賽：每週一輪，準備好就打
event-time-read = 理解為 { $date }。如果不對，請改時間。伺服器的時區是 { $zone }，可在 `/settings` 中設定。

event-title-night = { $game }之夜
event-title-knockout = { $game }淘汰賽
event-title-league = { $game }聯賽
event-rounds = { $count } 輪
event-deals = 每桌 { $count } 局
event-how-singles = 報名即可，座位由我安排。
event-how-pairs = 報名後選搭檔，或由抽籤決定。
event-starts-by-hand = { $name } 按下**開賽**後開始。
event-starts = 開始時間：{ $date }，{ $when }。
event-entrants = **已報名：{ $count }**
event-checked-in = **已報到：{ $count }/{ $total }**
event-round = 第 { $number } 輪
event-round-of = 第 { $number } 輪，共 { $total } 輪
event-table = { $number } 號桌
event-thread = 第 { $round } 輪 { $table } 號桌
event-seating = 正在安排第一輪座位…
event-tables-done = 已結束 { $done } 桌，共 { $total } 桌
event-next-round = 下一輪{ $when }開始。
event-window = 本輪{ $when }截止。
event-versus = { $first } 對 { $second }
event-computer = 電腦
event-dropped = { $name }（已移除）
event-wins = { $count } 勝
event-tie-margin = 第 { $places } 名依淨勝分排定。
event-tie-meetings = 第 { $places } 名依對戰成績排定。
event-tie-seed = 並列，因種子序較前而勝出：{ $names }
event-byes = 輪空：{ $names }
event-wins-with-byes = { $wins }（含輪空 { $count } 次）
event-bye-wins = 輪空算一勝，但只靠輪空不能奪冠。
event-seeds = 方括號內為種子序。
event-more-tables = 其餘各桌見**排名**。
event-winners = 🏆 { $names } 奪冠！
event-closed-finished = 活動已結束，沒有冠軍。
event-closed-ended = 活動已提前結束。
event-closed-too-few = 報到人數不足，活動取消。
event-closed-expired = 兩週內無人開賽，活動取消。
event-closed-deserted = 剩餘人數不足，活動提前結束。
event-closed-gone = 頻道已不存在，活動結束。
crowning-given = 冠軍身分組已交給獲勝者。
crowning-forbidden = 無法授予冠軍身分組：我需要**管理身分組**權限，且我的身分組要排在它上面。見 `/settings`。
crowning-failed = Discord 發生故障，冠軍身分組未能轉交。管理員可以手動授予。
crowning-unfit = 冠軍身分組已刪除或帶有管理權限，因此未授予。請在 `/settings` 另選一個。
crowning-unapproved = 本活動未經管理員建立或核准，冠軍身分組不變。
season-champions = 🏆 { $game }第 { $number } 賽季：{ $names }
stats-events-won = 🏆 活動奪冠：{ $count }

event-note-added = { $by } 新增了 { $name }。
event-note-dropped = { $by } 移除了 { $name }。
event-note-replaced = { $by } 用 { $other } 替換了 { $name }。
event-note-replayed = { $by } 讓 { $table } 號桌重賽。
event-note-decided = { $by } 裁定了 { $table } 號桌的結果。
event-note-ended = { $by } 結束了活動。
event-note-took-over = 主辦人已離開，由 { $by } 接手。
event-note-absent = 缺席，重新加入前不再排位：{ $names }
event-note-not-checked-in = 未報到：{ $names }
event-note-stopped = { $table } 號桌被中止，沒有結果。
event-note-stopped-replay = { $table } 號桌被中止，將重賽。
event-note-lost = { $table } 號桌再次中斷，沒有結果。
event-note-lost-replay = { $table } 號桌中斷，將重賽。
event-note-walkover = { $table } 號桌判到場者獲勝。
event-note-nobody-came = { $table } 號桌各方均未到場。
event-note-never-met = 第 { $table } 桌始終未能同時準備，無人獲勝。
event-note-approved = { $by } 已核准本活動授予冠軍身分組。
event-note-plays-on = 這場比賽繼續並計等級分，但不再計入本活動：{ $names }

event-ping-table = **{ $event }**：你們的牌桌已就緒。{ $round }。
event-ping-check-in = **{ $event }**{ $when }開始，報到後才能參賽。
event-ping-round = **{ $event }**：{ $round }，現已開放，{ $when }截止。
event-ping-reminder = **{ $event }**：{ $round }，{ $when }截止，你還沒有準備。
event-ping-replay = **{ $event }**：所有人重新按**準備**後，你這桌將重賽。{ $round }，{ $when }截止。
event-ping-changed = **{ $event }**：你這桌有人離開了。若要由電腦補位開賽，請重新按**準備**。{ $round }，{ $when }截止。
event-partner-asked = { $mention }，{ $name } 邀你在**{ $event }**中當搭檔。

event-you-are-not-in = 你沒有參加這場活動。
event-you-are-out = 重新加入之前，後面幾輪不會安排你。
event-you-are-in = ✅ 你已報名，到時候我會提醒你。
event-you-check-in-later = ✅ 你已報名，開始前十分鐘我會提醒你報到。
event-you-are-ready = ✅ 你已準備，{ $when }失效。
event-check-in-now = 請現在報到，否則不能參賽。
event-your-partner = 你的搭檔是 **{ $name }**。
event-partner-awaited = 已邀請 { $name }。若對方未接受，將抽籤決定搭檔。
event-partner-by-lot = 不選的話，搭檔由抽籤決定。
event-pair-with = 與 { $name } 搭檔
event-knocked-out = 你已被淘汰。
event-your-tie = 你與 { $names } 並列，種子序較前者勝出。
event-your-bye = 本輪你輪空。
event-your-place = 你的名次：第 **{ $place }**，共 { $total }
event-your-match-plays-on = 請打完你的比賽：它不再計入活動，但仍計等級分。
event-wait = 現在不需操作，下一桌開始時我會提醒你。
event-no-more = 本次活動沒有你的下一桌了。
event-leave-question = 要離開活動嗎？重新加入之前，你後面的對局會照常進行，**你可能因此落敗**。正在進行的對局不受影響。
event-computer-has-seat = 本輪由電腦代替你。
event-replaced-has-seat = { $name } 會打完這場比賽，結果計入你的成績。
event-table-opening = 你的牌桌正在開設，我會提醒你。
event-table-closed = 主辦人或管理員關閉了本桌。結果如何計算、是否重賽，請看活動訊息。
event-awaited = 尚未準備：{ $names }
event-side-awaited = 目前不在活動中，比賽暫不開始：{ $names }

event-organise-how = 你在這裡的操作會顯示在活動訊息上。
event-person-in = **{ $name }**：從其下一桌起生效。替補沿用其成績。
event-decide-points = 若由你裁定，本桌比分不計，勝者得 { $most } 分，其餘每人得 { $rest } 分。
event-decide-win = 裁定獲勝算一場勝利，不計淨勝分。
event-decide-knockout = 你選的一方排在前面；並列時，種子序較前者晉級。
event-end-question = 現在結束活動嗎？排名維持現狀，進行中的對局會繼續，但不再計入。
event-end-crowns = 🏆 依目前情況，冠軍是 **{ $names }**，會記入 `/stats`，並獲得冠軍身分組（如有）。
event-end-crowns-no-role = 🏆 依目前情況，冠軍是 **{ $names }**，並記入 `/stats`。
event-end-no-crown = 依目前情況，不會產生冠軍。
menu-partner = 選擇搭檔
menu-add = 新增成員
menu-person = 移除或替換成員
menu-replace = 替換為…
menu-table = 重賽或裁定某桌
menu-decide = 判定獲勝方…
choice-one-life = 單敗淘汰
choice-two-lives = 雙敗淘汰
choice-top-two = 每桌前兩名晉級
choice-top-two-twice = 前兩名晉級，兩次機會
choice-window = 每輪 { $count } 天

button-my-table = 我的牌桌
button-whats-next = 下一步
button-standings = 排名
button-organise = 管理
button-begin = 開賽
button-again = 再辦一次
button-check-in = 報到
button-accept = 接受
button-ready = 準備
button-not-ready = 取消準備
button-go-to-thread = 討論串
button-event-rules = 規則
button-end-event = 結束活動
button-drop = 移除
button-replay = 重賽
button-events = 活動

help-events =
    ### 舉辦活動
    1. 輸入 `/event create`，選好遊戲和賽制。可用 `starts` 定時間，如「fri 8pm」，或等人到齊後按**開賽**。
    2. 大家報名加入，你可以不參賽。
    3. 就這些。排座、提醒、計分和每輪開局都由我來。
    { "**" }牌局之夜：** 每輪換搭檔，可隨時來去。
    { "**" }複式賽：** 每桌拿到同樣的牌。
    { "**" }淘汰賽：** 依等級分排種子，直到決賽。
    { "**" }聯賽：** 每週一輪，全桌準備好就打。
    在**管理**中可設定規則，新增、移除或替換成員，重賽或裁定某桌，以及結束活動。
    { "**" }賽季：** 在 `starts` 填 "every friday 8pm"。我會開放每場報名並維護積分榜。在**管理**的**系列賽**裡設定幾場決出冠軍。請先在 `/settings` 設定時區。
    三缺一？在等候室或其**選項**裡按**招呼牌友**。`/notify` 可訂閱招呼，`/tables` 列出正在進行的牌桌。

settings-events-title = 招呼與活動
settings-call-role =
    { "**" }招呼時提醒的身分組**
    -# 該身分組須允許任何人提及。
settings-champion-role =
    { "**" }冠軍身分組**
    -# 它會轉給每個賽季的冠軍，以及管理員建立或核准的活動的冠軍。
settings-need-manage-roles = ⚠️ 授予它需要**管理身分組**權限，且我的身分組要排在它上面。
button-allow-roles = 去授權
button-open-check-in = 開始報到
button-approve = 核准
settings-time-zone =
    { "**" }時區：** { $zone }
    -# 輸入 `/settings` 並填寫 `timezone` 可更改。
option-settings-timezone = 活動所用時區，如 Taipei、Asia/Hong_Kong 或 UTC+8
menu-no-role = 不設身分組
toggle-managers-organise = 僅管理員可建立活動

refused-unknown-event = 本伺服器已沒有這場活動；輸入 `/event create` 新建一場。
refused-event-over = 活動已結束；按**再辦一次**可再開一場。
refused-event-still-on = 活動仍在進行；請按**我的牌桌**。
refused-event-begun = 活動已開始，無法再改；請按**我的牌桌**。
refused-event-draw-made = 對戰已定；請問問主辦人是否還有位置。
refused-event-dropped = 主辦人已將你移除；請對方重新加入你。
refused-event-replaced = 主辦人已將你移除，且對戰已定；請對方用你替換某個人。
refused-event-full = 活動已滿 { $most } 人；請等空位或另建一場。
refused-too-many-events = 本伺服器已有 { $most } 場活動，達到上限；請先結束一場。`/tables` 可查看。
refused-events-need-manager = 本伺服器只有擁有**管理伺服器**權限的成員能建立活動；請找他們。
refused-role-needs-manage-roles = 只有擁有**管理身分組**權限的成員能選擇要授予的身分組；請找他們。
refused-event-not-organiser = 只有主辦人或擁有**管理伺服器**權限的成員能這樣做；請找他們。
refused-event-too-few = 報名人數不足：牌局之夜至少一人，其他賽制至少兩方。請再等等。
refused-event-name-too-long = 名稱最多 { $most } 個字元；請改短一些。
refused-event-own-partner = 不能選自己當搭檔；請選別人。
refused-event-not-a-person = 請選擇一位不是機器人的成員。
refused-event-not-asked = 這不是給你的邀請，或已被撤回；請報名後再選搭檔。
refused-event-not-entered = 此人不在活動中；請選一位參賽者。
refused-event-already-in = 此人已在活動中；請選別人。
refused-event-moved-on = 那一輪已結束；請重新按**管理**。
refused-event-approval-needs-manager = 只有擁有**管理伺服器**權限的成員才能核准活動；請找他們。
refused-event-own-side = 你這一方就在那一桌；請找不在該桌的管理員。
refused-event-no-place = 對戰已定，尚有比賽的隊伍都沒有空位；請改為替換某人。
refused-event-side-is-out = 此人所在的一方已被淘汰；請選擇仍在比賽中的人。
refused-time-unread = 看不懂這個時間；請試試「in 2h」或「fri 8pm」。
refused-time-unclear =
    這可能指多個時間。請從輸入時出現的清單裡選一個：
    { $readings }
refused-time-past = 我理解為 { $when }，但已經過去；請給出更晚的時間，或在 `/settings` 檢查時區。
refused-time-too-far = 我理解為 { $when }，超過了 { $most } 天；請給出更早的時間。
refused-zone-unread = 不認識這個時區；請用英文大城市名，如 Taipei，或 UTC+8。
refused-events-need-the-bot = 舉辦活動需要我加入伺服器；請管理員邀請我。
settings-role-unfit = ⚠️ 我無法授予這個身分組。請選一個沒有管理權限的普通身分組。
event-closed-cancelled = 活動已取消。
event-cancel-question = 取消活動嗎？我會通知所有已報名的人。
event-ping-off = **{ $event }**不舉行了。
event-ping-missed = **{ $event }** 該開始時我不在線上。人到齊後請按**開賽**。
event-ping-ready = **{ $event }**：你這桌有人現在可以開打。
event-ping-partner-left = **{ $event }**：你的搭檔不再與你同隊。
event-letting-in = { $mention } 加入此私人討論串來主持活動。牌桌同樣是私人的。
event-rounds-at-most = 直到全部交手，最多 { $count } 輪
event-start-missed = 開賽時我不在線上。
event-partners = { $pair } 已約定在 **{ $event }** 中搭檔。
event-ready-means-now = 請提議時間，或按**準備**表示現在就能打，15 分鐘內有效。本輪{ $when }截止，屆時若只有一方嘗試過開打，該方獲勝。
event-waits-for-match = 最後一場結束後繼續。
event-void-terms = 一旦出過牌，比賽就會繼續並計等級分，除非你是未參賽的管理員。
event-first-unplayed = 未出場而列第一，不授予冠軍：{ $names }
event-needs-approval = 只有管理員在結束前於**管理**中按下**核准**，獲勝者才會得到冠軍身分組。
event-begin-early = 已通知大家{ $when }開始。要提前開賽嗎？
event-begin-opens-check-in = 我會立即提醒所有人報到，十分鐘後由已報到的人開賽。
event-begin-leaves-out = 尚未報到，將被排除：{ $names }
lapse-excused = 本場不計入 { $name } 的等級分和戰績。
no-thread-may-not-open-private = 私人活動的牌桌需要**建立私人討論串**權限。
