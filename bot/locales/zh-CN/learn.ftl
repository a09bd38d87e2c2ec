## The way in

welcome = 在这里和朋友或电脑玩**黑桃王**或**哈扎里**。
button-learn = 学一学
button-play = 开始玩
button-for-managers = 设置
which-game = 哪个游戏？
command-learn = 边玩边学，几分钟学会一个游戏
option-learn-game = 要学的游戏
lesson-of = 第 { $number } 课，共 { $total } 课
lesson-try-again = 再试一次。
lessons-are-kept = 进度已保存，输入 `/learn` 即可继续。
button-start-over = 从头学
button-play-deal-again = 再打一次
button-first-match = 第一场比赛
button-more-lessons = 更多课程

## A table

will-wait = { $when }暂停，等你回来
no-clock = 不计时：比赛会等你
match-in-thread = 比赛在 { $thread }，请在那里按 **我的手牌**。
lobby-waits-for = 再来一场，正在等 { $members }。

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = 每人一张，四张牌是一**墩**。要跟第一张牌的花色。
spades-lesson-follow-right = 手里有红桃就必须出红桃。
spades-lesson-high = 这个花色里最大的牌赢。拿下这一墩。
spades-lesson-high-right = { $cards } 最大，这墩归你。
spades-lesson-high-wrong = { $cards } 比 { $others } 小，赢不了。
spades-lesson-trump = 没有方块？出什么都行，但只有**黑桃**能赢。
spades-lesson-trump-right = 黑桃是**将牌**，比其他花色都大。
spades-lesson-trump-wrong = { $cards } 既不是方块也不是黑桃，赢不了。
spades-lesson-partner = 搭档赢的墩算你们俩的。别浪费大牌。
spades-lesson-partner-right = 搭档赢了，你的 A 也留住了。
spades-lesson-partner-wrong = 搭档的 { $others } 已经最大，把 { $cards } 留给别的墩。
spades-lesson-bid = 预计能赢几墩就**叫**几墩。数数 A 和黑桃 K。
spades-lesson-bid-right = { $cards } 应该能赢。搭档叫了 3，你们一共要赢 7 墩。
spades-lesson-bid-low = { $cards } 应该各赢一墩，叫的每墩得 10 分。叫多一些。
spades-lesson-bid-high = 只有 { $cards } 有把握赢，没打成要扣分。叫少一些。
spades-lesson-bid-nil = 零墩是保证一墩不赢，可黑桃 A 一定会赢一墩。
spades-lesson-deal = 现在打完整一局。💡 会推荐一张牌。
spades-lesson-deal-right = 叫的每墩得 10 分。你学会了！
spades-lesson-deal-missed = 这次没打成，谁都会遇到。照着 💡 出就能赢这一局。
spades-lesson-bags = 超出全队所叫的每一墩是一个**沙袋**，十个沙袋扣 100 分。你们已打成，并有九个沙袋。
spades-lesson-bags-right = { $cards } 不赢这墩，就没有沙袋。
spades-lesson-bags-wrong = { $cards } 会多赢一墩：第十个沙袋，扣 100 分。
spades-lesson-nil = 你叫了**零墩**：一墩不赢得 100 分，否则扣 100 分。
spades-lesson-nil-right = { $cards } 比 { $others } 小，零墩暂时保住了。
spades-lesson-nil-wrong = { $cards } 比 { $others } 大，会赢下这墩，零墩就失败了。
spades-thumb-top = 这个花色剩下的牌里它最大。
spades-thumb-lead = 先出小牌。
spades-thumb-partner = 搭档正领先。
spades-thumb-beats = 它比对手的牌大。
spades-thumb-lost = 赢不了，出小牌。

## Hazari

hazari-tap-stronger = 👉 **点较大的一组**
hazari-tap-strongest = 👉 **点剩下最大的一组**
hazari-group = 第 { $number } 组
hazari-lesson-beats = **{ $winner }** 大过 **{ $loser }**。
hazari-lesson-pair = 哈扎里三张牌一组比大小。**对子**有两张点数相同，大过不成牌型的**散牌**。
hazari-lesson-run = **顺子**是三张相连，大过三张同花色的**同花**。两者都大过对子。
hazari-lesson-troy = **同花顺**是同花色的顺子。更大的牌型只有三张同点的**豹子**。
hazari-lesson-swap = 13 张牌分成四组。把最上面一组变成**豹子**：点两张牌即可交换。
hazari-lesson-swap-right = **{ $group }**：三张同点，最大的牌型。
hazari-lesson-swap-wrong = 那样最上面一组是 **{ $group }**。豹子需要第三张 Q。
hazari-lesson-order = 从大到小排：豹子、同花顺、顺子、同花、对子、散牌。四张的一组只算最好的三张。
hazari-lesson-deal = 现在打完整一局，共四轮，每轮最大的一组收走牌。先按 **使用提示**，再按 **摆好了**。
hazari-lesson-deal-right = 你得分最多：10 到 A 每张 10 分，其余每张 5 分。你学会了！
hazari-lesson-deal-missed = 这次别人得分更多，谁都会遇到。按 **使用提示** 就能赢这一局。
