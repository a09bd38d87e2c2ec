## The command

command-challenge = 和朋友打同樣的牌，隨時開打，再比一比
option-challenge-game = 哪個遊戲
option-challenge-opponent = 要挑戰的人（預設：這裡的人都能參加）
option-challenge-deals = 打幾局（預設：黑桃王 4 局，哈札里 8 局）
option-challenge-days = 開放幾天（預設：2）

## Its message

challenge-title = 挑戰：{ $game }
challenge-duel = { "**" }{ $name }** 向 { $opponent } 發起挑戰。
challenge-open = 這裡的人都能參加。
challenge-how = 共 { $count } 局，大家的牌和專家都一樣。隨時開打，過程只有自己看得到，每人一次機會。
challenge-rules = { $rules }，不含需要累計分數或計時的規則。不計積分。
challenge-finished = 已完成：{ $names }
challenge-playing = 進行中：{ $names }
challenge-reminder = { $mentions } 你的挑戰還有牌局沒打完，{ $when }截止。沒打完的一局排在最後。
button-challenge-decline = 拒絕

## A deal

challenge-no-clock = 不計時，隨時可以接著打
challenge-result = 你的成績：**{ $result }**
challenge-result-about = 我方分數減去對方分數，超墩當場扣分
challenge-expert = 專家：{ $result }
challenge-unfinished = 未完成
challenge-gist = { $kind ->
    [made] 叫 { $count }，打成
    [set] 叫 { $count }，沒打成
    [nil-kept] 零墩成功
    [nil-broken] 零墩失敗
    [blind-nil-kept] 盲零成功
    [blind-nil-broken] 盲零失敗
   *[rounds] 4 回合贏了 { $count } 回合
}

## Results

challenge-won = { $name } 獲勝
challenge-drawn = 平手
challenge-on-totals = 勝局數相同，依總分決定：{ $first } 比 { $second }
challenge-uncontested = 沒有勝者：打完一局的不到兩人。
challenge-declined = { $name } 拒絕了挑戰。
challenge-swing = 差距最大：第 { $number } 局
challenge-so-far = 目前排名（只含進度不比你慢的人）：
challenge-waiting = 還沒有別人打到這裡。
challenge-scoring = 每局每勝過一人得 1 分，平手得 ½ 分。同分看總分。
menu-challenge-deal = 查看某一局

## Compare

button-compare = 比較
menu-challenge-compare = 和誰比較…
challenge-parted = 第一處不同：{ $step }
challenge-alike = 每一步的選擇都一樣。
challenge-bids = 叫牌
challenge-own-first = 先是本人，再依座位順序

## /stats

stats-challenges-won = 挑戰獲勝：**{ $won }**/{ $total }
stats-against = 對 { $name }：{ $score }

## Refusals

refused-challenge-opponent = 請選別人當對手，或輸入 `/challenge` 不填對手，讓這裡的人都能參加。
refused-challenge-already = 已經有一個進行中的挑戰：{ $link }
refused-challenge-too-many = 你在這裡已有 { $most } 個進行中的挑戰，達到上限。等一個結束後再發起。
refused-challenge-full = 這個挑戰已有 { $most } 人，達到上限。輸入 `/challenge` 再發起一個。
refused-challenge-not-yours = 這是另外兩個人之間的挑戰。輸入 `/challenge` 發起你自己的。
refused-challenge-no-decline = 只有被挑戰的人能拒絕，而且要在第一局開始之前。
refused-challenge-erased = 你在刪除資料前已參加這個挑戰，每人只有一次機會。輸入 `/challenge` 換一副新牌。
refused-challenge-spoiler = 打完這一局或挑戰截止後，才看得到它的成績。
