# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } 和 { $second }
seconds = { $count } 秒
minutes = { $count } 分鐘
hours = { $count } 小時

lobby-title = { $game }牌桌
empty-seat = *空位*
lobby-how-easy = 準備好就按**開始**。空位由簡單電腦補上。
lobby-how-normal = 準備好就按**開始**。空位由普通電腦補上。
lobby-how-expert = 準備好就按**開始**。空位由專家電腦補上。
lobby-invited = 僅限受邀者：{ $members }
table-in-thread = 牌桌在 { $thread }，請到那裡加入或開始。
hints-on = 開放提示
lobby-closes = 如果都沒有人按，牌桌會在 { $when }關閉。
to-target = 目標 { $target }
clock-per-move = 每步 { $time }
timeout-cover = 逾時由電腦代打
timeout-waits = 單人時比賽會等你
timeout-forfeit = 逾時就算輸
left-lobby = 你已離開牌桌。

button-join = 加入
button-join-team = 加入 { $team } 隊
button-start = 開始
button-options = 選項
button-leave = 離開
button-leave-match = 認輸離開
button-stay = 繼續玩
button-hand = 我的手牌
button-back = 我回來了
button-rematch = 再來一場
button-record = 對戰紀錄
button-previous = 上一頁
button-next = 下一頁

deal = 第 { $number } 局
last-deal = 上一局：{ $points }
next-deal-coming = 洗牌中，準備下一局…
time-is-up = { $when }截止
computer-is-thinking = 思考中…
winning = （目前最大）
ping = { $mention }，換你了。{ $when }截止。
you-missed = 時間到，電腦幫你走了一步。下一步再逾時就算暫離，可能記一敗。
you-are-away = 💤 **你目前暫離**，由電腦代打。
presence-away = 💤 { $name } 暫離中，按下按鈕前由電腦代打。
presence-left = 🤖 { $name } 已離開，由電腦接手。
presence-forfeited = 🤖 { $name } 逾時，由電腦打完。
paused = ⏸️ **暫停中**：大家都不在。按**{ $button }**繼續玩，否則牌桌會在 { $when }關閉，每位玩家都記一敗。
left-match = 你已離開比賽，記一敗。
stop-requested = ✋ { $names } 想中止比賽。同意的話請輸入 `/{ $game } stop`。
stop-noted = 收到。等 { $names } 也在這局內輸入 `/{ $game } stop`，牌桌就會中止；在那之前請繼續玩。
stopped-free = 牌桌已中止，還在場的玩家不計勝敗。
posted-below = 久等了，請看下面。

winners = 🏆 { $names } 獲勝！
ending-forfeit = 有人逾時，比賽結束。
ending-conceded = 比賽因一方放棄而提前結束。
ending-void = 比賽已中止，無人獲勝。
ending-abandoned = 沒有人繼續玩，牌桌已關閉。
ending-expired = 沒有人開局，牌桌已關閉。輸入 `/{ $game } start` 再開一桌。
ending-cancelled = 牌桌已關閉。輸入 `/{ $game } start` 再開一桌。
lapse-left = { $name } 中途離開，記一敗。
lapse-away = { $name } 結束時仍在暫離，記一敗。
lapse-forfeited = { $name } 逾時，記一敗。
lapse-covered = { $name } 有超過四分之一的動作由電腦代打，記一敗。
lapse-stopped = { $name } 中止了比賽，記一敗。
lapse-conceded = { $name } 認輸，記一敗。
see-leaderboard = 輸入 `/leaderboard` 查看這裡的排行榜。
rating-change = { $name }：積分 { $rating }（{ $change }）
rating-unchanged = { $name }：這場不算積分

shuffle-hash = 🔒 洗牌雜湊值：{ $hash }
shuffle-seed = 🔓 洗牌種子：{ $seed }
shuffle-next-hash = 🔒 下一場雜湊值：{ $hash }

alt-empty-table = 一張牌桌，這一墩還沒有人出牌。
alt-trick = 這墩已出：{ $cards }。目前最大：{ $best }。
alt-round = 四組牌。贏的那組得 { $points } 分：{ $cards }。
alt-hands = 這局四家的手牌，每家一排。
