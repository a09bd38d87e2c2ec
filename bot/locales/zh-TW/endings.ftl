## Ending a match early

end-title = 要結束這場比賽嗎？
leave-title = 要離開這張牌桌嗎？
button-stop = 中止
button-concede = 認輸
button-end-wait = 不再等待
cost-stop-free = **中止**：現在不計勝敗。
cost-stop-loss = **中止**：你會記一敗。
cost-stop-open = **中止**：對手同意就不計勝敗；對手若離開或連續兩次逾時，你會記一敗。
cost-concede = **認輸**：你這隊記一敗。
cost-leave = **離開**：你會記一敗，由電腦接手。
cost-end-wait = **不再等待**：{ $names } 記一敗。{ $when }可用。
cost-needs = 需要 { $names } 同意。
concede-requested = 🏳️ { $name } 提議認輸。搭檔可輸入 `/{ $game } stop` 表示同意。
concede-partners = 🏳️ { $name } 提議認輸。你同意，比賽就結束。
concede-yours = 🏳️ 你已提議認輸，還需搭檔同意。
stop-yours = ✋ 你已要求中止，這可能讓你記一敗。
refused-other-game = 這裡的牌桌玩的是另一種遊戲，請用 `/{ $game }`。

## Claim and Break

button-claim = 剩下全收
button-break = 暫停（3 分鐘）
on-break = ☕ { $name } 暫停中，{ $when }恢復計時。
gathering = ⏳ 所有人按下**我的手牌**後開始計時，最晚{ $when }。
refused-break-taken = 這場的一次暫停你已經用過了。
refused-clocks-stopped = 現在沒有在計時，暫停留到之後再用吧。
refused-taken-back-too-often = 你已收回 { $most } 次，達到上限，不能再改了。

## A match that waits

aside = ⏸️ **已擱置。** 這裡沒有別的牌桌時，按**{ $button }**就能繼續。
aside-ends-free = { $when }關閉，不計勝敗。
aside-ends-loss = { $when }關閉並記一敗。
aside-title = 你有一場還沒打完的比賽
aside-new-free = **新比賽**會結束這一場，不計勝敗。
aside-new-loss = **新比賽**會結束這一場，你會記一敗。
button-resume = 繼續比賽
button-new-match = 新比賽
refused-match-waiting = 你有一場擱置的比賽；在空的頻道輸入 `/{ $game } start` 可繼續或另開一場。
outage-out-of-reach = ⏸️ **已暫停：** 聯絡不上輪到的玩家。按**{ $button }**繼續，否則該玩家{ $when }記一敗。
refused-wait-a-day = 有玩家失聯滿一天後才能這麼做。

## Warnings and reasons

covered-warning = ⚠️ 再逾時一次，就超過你目前出手次數的四分之一。若這樣結束，你會記一敗。
covered-too-much = ⚠️ 你已錯過超過四分之一的動作，若就此結束會記一敗。
seat-declined = 玩家們拒絕了 { $name } 的入座申請。
refused-seat-declined = 你的入座申請被拒絕了，請參加下一場。
nobody-wins = 沒有人獲勝
ended-by-boston = 一方拿下全部 13 墩，贏得比賽。
ended-by-sets = 一方未完成合約的次數太多，輸掉比賽。
ended-by-target = 已達到目標 { $score } 分。
ended-by-floor = 有一方跌到 { $score } 分或更低，比賽結束。
ended-by-deals = 最後一局打完，得分最佳者獲勝。
ended-by-time = 比賽時間到，得分最佳者獲勝。
lapse-thread = 被關閉的討論串屬於 { $name }，記一敗。
place-of-four = { $place ->
    [1] 4 人中第 1 名
    [2] 4 人中第 2 名
    [3] 4 人中第 3 名
   *[4] 4 人中第 4 名
}

## Speed, for somebody who plays alone

menu-speed = 單人遊戲時的速度
speed-normal = 單人速度：正常
speed-fast = 單人速度：快
speed-instant = 單人速度：即時
speed-about = 只有一張能出時自動出。
away-cost = ⚠️ 結束時仍在暫離，或電腦幫你走了超過四分之一，都會記一敗。
cost-partner-unreached = ⚠️ 搭檔記一敗，你也算輸。
cost-end-wait-places = ⚠️ 其他人依目前比分排名並計算積分。
refused-resume-taken = 這個頻道現在有另一桌：{ $link } — 你的比賽還在。請在空的頻道或討論串輸入 `/{ $game } start` 繼續。
