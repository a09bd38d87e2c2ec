help-title = ### Fourhand
help-body =
    { "**" }怎麼玩**
    1. 開一桌。朋友按**加入**，空位由電腦補上。
    2. 按**開始**。手牌會出現在只有你看得到的訊息裡。
    3. 用那則訊息的按鈕出牌。找不到的話，就按桌面上的**我的手牌**。
help-commands =
    `/challenge` 同樣的牌，隨時開打
    `/daily` 每天一局，大家同牌
    `/leaderboard` `/stats` `/history`
    `/learn` `/tables` `/notify` `/event`
    `/preferences` 語言與外觀
    `/settings` `/season` 管理員專用
    `/privacy` 你的資料
    每個遊戲另有 `rules`、`table`、`leave` 和 `stop`。
button-rules = 完整規則
table-rules =
    { "**" }時限**：逾時一次，電腦會幫你走那一步；連續逾時兩次，電腦會一直代打，直到你按下按鈕。若設為 `timeout: forfeit`，逾時就輸掉比賽。
    單人開始的比賽若你和 `/settings` 都未指定 `clock` 或 `timeout`，則會等你七天。
    { "**" }戰績**：中途離開、結束時仍在暫離，或超過四分之一的動作由電腦代打，都算輸。開打後中止比賽也算輸，除非有對手同意。

command-help = Fourhand 使用說明
command-leaderboard = 這裡的排行榜
command-rules = 一頁看懂規則
command-leave = 離開這個頻道的牌桌；比賽中會由電腦接手你的位子
command-stop = 中止這個頻道的牌桌；開打後除非對手同意，否則算輸
option-game = 要看哪個遊戲的排行榜
option-timeout = 時間到了怎麼處理（預設：cover）
option-level = 電腦玩家的程度（預設：專家）
choice-cover = cover：電腦代打那一步
choice-forfeit = forfeit：該玩家輸掉比賽
command-daily = 每日牌局：這裡的每個人都拿一樣的牌
command-preferences = 你的語言、牌面配色、純文字模式和通知
command-settings = 這個伺服器的預設規則、語言、頻道和討論串
option-daily-game = 要玩哪個遊戲（預設：黑桃王）
option-preset = 現成的規則組合；開始前可以到「選項」調整
option-hints = 多人遊玩時開放提示（預設：關閉）
option-invite = 只讓受邀的成員加入，先邀請這一位；可以到「選項」新增其他人
choice-easy = 簡單電腦
choice-normal = 普通電腦
choice-expert = 專家電腦
