leaderboard-title = { $game }排行榜
leaderboard-empty = 這裡還沒有人打完比賽。輸入 `/{ $game } start` 搶頭香吧：空位由電腦補上，這樣的比賽也算戰績。
leaderboard-empty-period = 這段期間沒有打完的比賽。請在下面改選其他期間，或輸入 `/{ $game } start`。
leaderboard-empty-people = 這段期間沒有四位真人打完的比賽。輸入 `/{ $game } start`，再找三位朋友按**加入**。
leaderboard-empty-partners = 這段期間沒有兩位真人同隊打完比賽。輸入 `/{ $game } start`，再找一位朋友加入你這隊。
leaderboard-record = { $matches } 場 · { $wins } 勝 · { $rate }%
leaderboard-own = **{ $name }**，你是第 { $place } 名
leaderboard-own-pair = **{ $name }**，你的最佳組合是第 { $place } 名
leaderboard-unplaced = **{ $name }**，打完一場就能上榜：`/{ $game } start`。
leaderboard-not-listed = **{ $name }**，你不在這份榜單上。
leaderboard-provisional = 有 ? 的是暫定積分：比賽還不到 { $count } 場。
leaderboard-own-ratings = 這些積分只計算這份榜單涵蓋的比賽。
leaderboard-order = 排名依據
leaderboard-period = 期間
order-rating = 依積分
order-wins = 依勝場
order-partners = 雙人組合
period-all = 歷來累計
period-month = 本月
period-season = 第 { $number } 賽季
period-this-season = 本賽季
company-people = 限四位真人
button-people-only = 只看真人
button-all-matches = 所有比賽
rating-none = 尚無積分
page-of = 第 { $page } 頁，共 { $pages } 頁
refused-no-partnerships = { $game }不分隊，請改選其他排名依據或其他遊戲。
refused-no-such-season = 這裡目前是第 { $current } 賽季，請選 1 到 { $current } 之間的賽季。

season-question =
    ### 要開始第 { $next } 賽季嗎？
    每個遊戲的積分都會重設為 { $rating }，排行榜也會從頭開始。
    第 { $current } 賽季仍可在 `/leaderboard` 查看，歷來戰績、統計和對戰紀錄也會保留。進行中的比賽算在它結束時的賽季。
    這個動作無法復原。
button-start-season = 開始第 { $number } 賽季
button-keep-season = 維持第 { $number } 賽季
season-kept = 沒有任何變更：目前仍是第 { $number } 賽季。
season-confirmed = 第 { $number } 賽季已經開始。
season-announcement = 🎉 **第 { $number } 賽季開打！** 大家回到同一條起跑線。上個賽季的排名仍可在 `/leaderboard` 查看。
refused-season-needs-manager = 開始新賽季需要**管理伺服器**權限；請找有權限的人幫忙。
button-give-role = 重新授予身分組
refused-role-needs-manager = 授予冠軍身分組需要**管理伺服器**權限，請找有此權限的人。
refused-no-role-to-give = 該賽季已沒有可授予的身分組：它已交給之後的獲勝者，或 `/settings` 中未選擇身分組。
refused-season-moved-on = 這個伺服器已經是第 { $current } 賽季了；還想再開新賽季，請重新輸入 `/season`。

stats-title = { $name } 的{ $game }戰績
stats-empty = **{ $name }** 還沒在這裡打完任何{ $title }比賽。輸入 `/{ $game } start` 來一場吧。
stats-rating = 積分 **{ $rating }** · 這裡第 { $place } 名
stats-rating-in-season = 積分 **{ $rating }** · 第 { $season } 賽季第 { $place } 名
stats-unrated = 尚無積分。從頭打起、沒用提示且至少打完一局，勝場才計分。
stats-trend = { $count } 場積分賽：{ $first } → { $last }，最高 { $best }
stats-winning-streak = 🔥 最近 { $count } 場獲勝
stats-losing-streak = 最近 { $count } 場落敗
stats-best-streak = 最長連勝：**{ $count }**
stats-best-partner = 最佳隊友：**{ $name }**
stat-contracts-made = 合約成功率：**{ $percent }%**（{ $amount }/{ $total }）
stat-nils-kept = 零墩成功率：**{ $percent }%**（{ $amount }/{ $total }）
stat-bags-a-deal = 每局平均沙包：**{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = 每局平均得分：**{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = 三條：{ $total } 局共 **{ $amount }** 次
stat-nils-kept-none = 零墩成功率：還沒叫過
button-history = 對戰紀錄
button-leaderboard = 排行榜

command-stats = 成員的積分、戰績和打牌風格
command-season = 開始新賽季，並保留舊賽季的排名（需要「管理伺服器」權限）
option-leaderboard-view = 排名的依據（預設：積分）
option-leaderboard-period = 要計算哪段期間的比賽（預設：本賽季）
option-leaderboard-season = 要看過去的第幾賽季
option-leaderboard-people = 只計算四位真人的比賽
option-stats-member = 要看誰的統計（預設：你自己）
option-stats-game = 哪個遊戲（預設：該成員最常玩的）
stats-unrated-in-season = 第 { $season } 賽季尚無積分。
stats-last-place = 上一場：{ $place }
