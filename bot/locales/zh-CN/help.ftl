help-title = ### Fourhand
help-body =
    { "**" }怎么玩**
    1. 开一桌。朋友按**加入**，空位由电脑补上。
    2. 按**开始**。手牌会出现在一条仅你可见的消息里。
    3. 用那条消息上的按钮出牌。找不到了，就按桌面上的**我的手牌**。
help-commands =
    `/challenge` 同样的牌，随时开打
    `/daily` 每日一局，人人同牌
    `/leaderboard` `/stats` `/history`
    `/learn` `/tables` `/notify` `/event`
    `/preferences` 语言与外观
    `/settings` `/season` 管理员设置
    `/privacy` 你的数据
    每个游戏还有 `rules`、`table`、`leave` 和 `stop`。
button-rules = 完整规则
table-rules =
    { "**" }限时**：超时一次，电脑替你走这一步；连续超时两次，电脑会一直代打，直到你按下按钮。如果设了 `timeout: forfeit`，超时就输掉比赛。
    单人开始的比赛若你和 `/settings` 都未指定 `clock` 或 `timeout`，则会等你七天。
    { "**" }战绩**：中途离开、结束时仍在挂机，或超过四分之一的操作由电脑代打，都会判负。开打后终止比赛也判负，除非有对手同意。

command-help = Fourhand 的玩法
command-leaderboard = 这里的排行榜
command-rules = 一页看完规则
command-leave = 离开本频道的牌桌；比赛中会由电脑接替你
command-stop = 终止本频道的牌桌；开打后除非对手同意，否则判负
option-game = 显示哪个游戏的排行榜
option-timeout = 超时后怎么处理（默认：cover）
option-level = 电脑玩家的水平（默认：专家）
choice-cover = cover：电脑代走这一步
choice-forfeit = forfeit：该玩家输掉比赛
command-daily = 每日一局：这里所有人拿同样的牌
command-preferences = 你的语言、牌面配色、纯文字模式和提醒
command-settings = 本服务器的默认规则、语言、频道和子区
option-daily-game = 玩哪个游戏（默认：黑桃王）
option-preset = 预设的一套自定规则；开始前可在“选项”里调整
option-hints = 多人游戏时允许使用提示（默认：关）
option-invite = 仅限受邀成员加入，先邀请这一位；可在“选项”里添加更多
choice-easy = 简单电脑
choice-normal = 普通电脑
choice-expert = 专家电脑
