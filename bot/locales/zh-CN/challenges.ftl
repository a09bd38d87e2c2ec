## The command

command-challenge = 和朋友打同样的牌，随时开打，再比一比
option-challenge-game = 哪个游戏
option-challenge-opponent = 要挑战的人（默认：这里的人都能参加）
option-challenge-deals = 打几局（默认：黑桃王 4 局，哈扎里 8 局）
option-challenge-days = 开放几天（默认：2）

## Its message

challenge-title = 挑战：{ $game }
challenge-duel = { "**" }{ $name }** 向 { $opponent } 发起挑战。
challenge-open = 这里的人都能参加。
challenge-how = 共 { $count } 局，大家拿同样的牌，面对同样的专家。随时开打，过程仅自己可见，每人一次机会。
challenge-rules = { $rules }，不含需要累计分或计时的规则。不计等级分。
challenge-finished = 已完成：{ $names }
challenge-playing = 进行中：{ $names }
challenge-reminder = { $mentions } 你的挑战还有牌局没打完，{ $when }截止。没打完的一局排在最后。
button-challenge-decline = 拒绝

## A deal

challenge-no-clock = 不计时，随时可以接着打
challenge-result = 你的成绩：**{ $result }**
challenge-result-about = 我方得分减去对方得分，超墩当场扣分
challenge-expert = 专家：{ $result }
challenge-unfinished = 未完成
challenge-gist = { $kind ->
    [made] 叫 { $count }，打成
    [set] 叫 { $count }，没打成
    [nil-kept] 零墩成功
    [nil-broken] 零墩失败
    [blind-nil-kept] 盲零成功
    [blind-nil-broken] 盲零失败
   *[rounds] 4 轮赢了 { $count } 轮
}

## Results

challenge-won = { $name } 获胜
challenge-drawn = 平局
challenge-on-totals = 胜局数相同，按总分决定：{ $first } 比 { $second }
challenge-uncontested = 没有胜者：打完一局的不足两人。
challenge-declined = { $name } 拒绝了挑战。
challenge-swing = 差距最大：第 { $number } 局
challenge-so-far = 目前排名（只含进度不比你慢的人）：
challenge-waiting = 还没有别人打到这里。
challenge-scoring = 每局每胜过一人得 1 分，打平得 ½ 分。同分看总分。
menu-challenge-deal = 查看某一局

## Compare

button-compare = 对比
menu-challenge-compare = 和谁对比…
challenge-parted = 第一处不同：{ $step }
challenge-alike = 每一步的选择都一样。
challenge-bids = 叫牌
challenge-own-first = 先是本人，再按座位顺序

## /stats

stats-challenges-won = 挑战获胜：**{ $won }**/{ $total }
stats-against = 对 { $name }：{ $score }

## Refusals

refused-challenge-opponent = 请选别人当对手，或者输入 `/challenge` 不填对手，让这里的人都能参加。
refused-challenge-already = 已经有一个进行中的挑战：{ $link }
refused-challenge-too-many = 你在这里已有 { $most } 个进行中的挑战，达到上限。等一个结束后再发起。
refused-challenge-full = 这个挑战已有 { $most } 人，达到上限。输入 `/challenge` 再发起一个。
refused-challenge-not-yours = 这是另外两个人之间的挑战。输入 `/challenge` 发起你自己的。
refused-challenge-no-decline = 只有被挑战的人能拒绝，而且要在第一局开始之前。
refused-challenge-erased = 你在删除数据前已参加这个挑战，每人只有一次机会。输入 `/challenge` 换一副新牌。
refused-challenge-spoiler = 打完这一局或挑战截止后，才能看到它的成绩。
