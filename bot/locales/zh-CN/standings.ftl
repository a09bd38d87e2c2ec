leaderboard-title = { $game }排行榜
leaderboard-empty = 这里还没有人打完过比赛。输入 `/{ $game } start` 来当第一个吧：空位由电脑补上，这样的比赛也计成绩。
leaderboard-empty-period = 这段时间没有打完的比赛。请在下面另选时段，或输入 `/{ $game } start`。
leaderboard-empty-people = 这段时间没有打完的四名真人比赛。输入 `/{ $game } start`，再请三位朋友按**加入**。
leaderboard-empty-partners = 这段时间没有两名真人搭档打完比赛。输入 `/{ $game } start`，再请一位朋友加入你的队。
leaderboard-record = { $matches } 场 · { $wins } 胜 · { $rate }%
leaderboard-own = **{ $name }**，你排第 { $place } 名
leaderboard-own-pair = **{ $name }**，你的最佳组合排第 { $place } 名
leaderboard-unplaced = **{ $name }**，打完一场就能上榜：`/{ $game } start`。
leaderboard-not-listed = **{ $name }**，你不在这个榜上。
leaderboard-provisional = 带 ? 的是暂定等级分：比赛还不满 { $count } 场。
leaderboard-own-ratings = 这些等级分只按本榜范围内的比赛计算。
leaderboard-order = 排名方式
leaderboard-period = 时段
order-rating = 按等级分
order-wins = 按胜场
order-partners = 搭档组合
period-all = 总榜
period-month = 本月
period-season = 第 { $number } 赛季
period-this-season = 本赛季
company-people = 仅限四名真人
button-people-only = 仅真人
button-all-matches = 全部比赛
rating-none = 暂无等级分
page-of = 第 { $page } 页，共 { $pages } 页
refused-no-partnerships = { $game }没有搭档，请换一种排名方式或换个游戏。
refused-no-such-season = 这里现在是第 { $current } 赛季，请在 1 到 { $current } 之间选择。

season-question =
    ### 开启第 { $next } 赛季？
    每个游戏的等级分都会重置为 { $rating }，排行榜从空榜开始。
    第 { $current } 赛季仍可在 `/leaderboard` 查看，总战绩、统计和历史记录也会保留。进行中的比赛计入它结束时的赛季。
    此操作无法撤销。
button-start-season = 开启第 { $number } 赛季
button-keep-season = 继续第 { $number } 赛季
season-kept = 没有任何改动：现在仍是第 { $number } 赛季。
season-confirmed = 第 { $number } 赛季已开启。
season-announcement = 🎉 **第 { $number } 赛季开始了！** 大家回到同一起跑线。上赛季的排名仍可在 `/leaderboard` 查看。
refused-season-needs-manager = 开启赛季需要**管理服务器**权限；请找有此权限的人。
button-give-role = 重新授予身份组
refused-role-needs-manager = 授予冠军身份组需要**管理服务器**权限，请找有此权限的人。
refused-no-role-to-give = 该赛季已没有可授予的身份组：它已交给之后的获胜者，或 `/settings` 中未选择身份组。
refused-season-moved-on = 本服务器已经是第 { $current } 赛季了；还想再开新赛季，请重新输入 `/season`。

stats-title = { $name } 的{ $game }战绩
stats-empty = **{ $name }** 还没有在这里打完过{ $title }比赛。输入 `/{ $game } start` 来一场吧。
stats-rating = 等级分 **{ $rating }** · 这里第 { $place } 名
stats-rating-in-season = 等级分 **{ $rating }** · 第 { $season } 赛季第 { $place } 名
stats-unrated = 暂无等级分。从头打起、没用提示且至少打完一局，胜场才计分。
stats-trend = { $count } 场计等级分的比赛：{ $first } → { $last }，最高 { $best }
stats-winning-streak = 🔥 最近 { $count } 场获胜
stats-losing-streak = 最近 { $count } 场告负
stats-best-streak = 最长连胜：**{ $count }**
stats-best-partner = 最佳搭档：**{ $name }**
stat-contracts-made = 定约成功率：**{ $percent }%**（{ $amount }/{ $total }）
stat-nils-kept = 零墩成功率：**{ $percent }%**（{ $amount }/{ $total }）
stat-bags-a-deal = 局均沙袋：**{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = 局均得分：**{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = 豹子：{ $total } 局中 **{ $amount }** 次
stat-nils-kept-none = 零墩成功率：还没叫过
button-history = 历史记录
button-leaderboard = 排行榜

command-stats = 成员的等级分、战绩和打牌风格
command-season = 开启新赛季，保留旧赛季的排名（需要“管理服务器”权限）
option-leaderboard-view = 按什么排名（默认：等级分）
option-leaderboard-period = 统计哪段时间的比赛（默认：本赛季）
option-leaderboard-season = 要查看以往的第几赛季
option-leaderboard-people = 只统计四名真人的比赛
option-stats-member = 查看谁的统计（默认：你自己）
option-stats-game = 哪个游戏（默认：该成员最常玩的）
stats-unrated-in-season = 第 { $season } 赛季暂无等级分。
stats-last-place = 上一场：{ $place }
