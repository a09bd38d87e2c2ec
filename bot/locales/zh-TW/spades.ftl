spades-name = 黑桃王
spades-pitch = `/spades start`：黑桃王，兩隊叫牌搶墩，黑桃是王牌。
spades-learn = 黑桃王教學
spades-command = 玩黑桃王
spades-command-start = 在這裡開一桌黑桃王，空位由電腦補上
spades-option-target = 獲勝需要的分數（預設：500）
spades-option-clock = 每次叫牌、出牌的秒數（預設：30；超過 300 必須在討論串進行）
spades-rules =
    ### 黑桃王
    兩人一隊，兩隊對打，每人 13 張牌。A 最大，黑桃是王牌。
    { "**" }叫牌**：手牌一開始是蓋著的。按**看牌**，再叫出你預計能吃的墩數；一墩都不吃就叫**零墩**。也可以不看牌直接叫**盲零**。同隊兩人叫的墩數加起來就是合約，最多 13 墩。
    { "**" }出牌**：手上有第一張牌的花色就一定要跟。最大的黑桃吃墩；沒有黑桃時，由該花色最大的牌吃墩。吃墩的人下一墩先出。還沒有人出過黑桃時，不能先出黑桃，除非手上只剩黑桃。
    { "**" }計分**
    - 做成合約：叫的每墩得 10 分。每多吃一墩得 1 分，並記一個**沙包**。
    - 合約失敗：叫的每墩扣 10 分。
    - 零墩：成功 +100，失敗 −100；盲零加倍。零墩失敗時吃到的墩都記沙包，不算進合約。
    - 每滿 10 個沙包扣 100 分。
    { "**" }獲勝**：達到目標分數（牌桌沒有另外設定的話是 500 分），或對方掉到 −200 分。

spades-nil = 零墩
spades-blind-nil = 盲零
spades-bags = 沙包 { $count }
spades-contract = 合約 { $contract }
spades-contract-so-far = { $taken }/{ $contract } 墩
spades-bids = 叫 **{ $bid }**
spades-tricks-of-bid = { $tricks }/{ $bid }
spades-tricks-spelt-out = 叫 { $bid }，已吃 { $tricks } 墩
spades-first-deal = 還沒有人吃墩
spades-received = 隊友傳給你 { $cards }
spades-dealer = 由 { $name } 發牌。
spades-last-trick = 上一墩：{ $leader } 先出，{ $taker } 吃

spades-to-bid = 換 { $name } 叫牌
spades-to-play = 換 { $name } 出牌
spades-to-pass = 換 { $name } 傳牌
spades-last-cards = 最後的牌會自動打出…
spades-look-or-blind = 👉 **換你**叫牌
spades-your-bid = 👉 **換你叫牌**：要吃幾墩？
spades-your-pass = 👉 **還要傳 { $count } 張**給隊友
spades-your-lead = 👉 **你先出**
spades-your-lead-unbroken = 👉 **你先出**：還不能出黑桃
spades-follow = 👉 **換你**：{ $suit ->
    [H] 出紅心
    [D] 出方塊
    [C] 出梅花
   *[S] 出黑桃
}
spades-trump-or-discard = 👉 **換你**：出王牌或墊牌
spades-discard = 👉 **換你**：出哪張都可以
spades-face-down = 盲零：不看牌，押 { $stake } 分賭自己一墩都不吃。
spades-nil-stake = 零墩：押 { $stake } 分，賭自己整副牌一墩都不吃。
button-look = 看牌
button-nil = 零墩
button-blind-nil = 盲零

spades-score-made = 叫 { $contract } 吃 { $taken }：做成
spades-score-set = 叫 { $contract } 吃 { $taken }：失敗
spades-score-overtricks = 多吃 { $count } 墩，記為沙包
spades-score-nil-kept = { $name } { $bid }成功
spades-score-nil-broken = { $name } { $bid }失敗
spades-score-nil-tricks = { $name } 吃了 { $count } 墩，記為沙包
spades-score-bag-penalty = 滿 { $count } 個沙包扣分

refused-already-looked = 你已經看過牌，不能叫盲零了；請叫零墩或一個墩數。
refused-bid-out-of-range = 同隊加起來不能超過 13 墩，請叫少一點。
refused-still-bidding = 叫牌還沒結束；四個人都叫完才能出牌。
refused-follow-suit = 必須跟第一張牌的花色，請出一張亮起來的牌。
refused-spades-unbroken = 還沒有人出過黑桃，請先出別的花色。
refused-still-passing = 盲零還在換牌；請等兩位隊友各傳完兩張牌。
refused-blind-nil-closed = 依自訂規則，你現在不能叫盲零；請看牌後再叫。
refused-bid-against-rule = 自訂規則不允許這樣叫，請從按鈕裡選一個。

spades-tip-look = 新手嗎？請按「看牌」。
spades-tip-bid = 算算有幾張 A、K 和大黑桃。
spades-tip-wait = 輪到你時，按鈕會亮起。
spades-tip-play = 點選亮起的牌。黑桃是王牌。

spades-lesson-tricks =
    ### 黑桃王：吃墩
    你和對家同一隊。每人出一張牌，最大的吃下這一**墩**。手上有第一張牌的花色就一定要跟。黑桃是王牌，任何黑桃都比其他花色大。
spades-example-follow = 第一張是紅心，所以 K 吃墩。A 的花色不對。
spades-example-trump = 第三家沒有方塊，小黑桃照樣能吃墩。
spades-lesson-bidding =
    ### 黑桃王：叫牌
    出牌前先**叫牌**：預估 13 墩裡你能吃幾墩。你和隊友叫的墩數加起來，就是你們的**合約**。
    每張 A、K 和大黑桃各算一墩；黑桃超過三張時，每多一張再加一墩。
spades-example-bid = 兩張最大的黑桃，加上一張 A、一張 K：叫 4。
spades-lesson-nil =
    ### 黑桃王：零墩
    叫**零墩**就是一墩都不吃：做到 +100，沒做到 −100。隊友會出大牌壓過你的牌，替你掩護。
    { "**" }盲零**要在看牌前叫，輸贏 200 分。
spades-example-nil = 每門花色都有小牌，也沒有大黑桃：很適合叫零墩。
spades-lesson-score =
    ### 黑桃王：計分
    做成合約，叫的每墩得 10 分；沒做成就倒扣一樣多。每多吃一墩得 1 分並記一個**沙包**，滿 10 個沙包扣 100 分。先到 500 分的隊伍獲勝。
    { "**" }桌面上**的 2/4 代表叫 4 墩、已吃 2 墩，Ø 是零墩，皇冠標示目前最大的牌。
    輸入 `/spades start` 就能開始玩。
