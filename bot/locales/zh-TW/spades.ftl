spades-name = 黑桃王
spades-pitch = `/spades start`：黑桃王，兩隊叫牌搶墩，黑桃是王牌。
spades-learn = 黑桃王教學
spades-command = 玩黑桃王
spades-command-start = 在這裡開一桌黑桃王，空位由電腦補上
spades-option-target = 獲勝需要的分數（預設：500）
spades-option-clock = 每次叫牌、出牌的秒數（預設：30）
spades-rules-teams = 兩人一隊，兩隊對打，每人 13 張牌。A 最大，黑桃是王牌。
spades-rules-play = { "**" }出牌**：手上有第一張牌的花色就一定要跟。最大的黑桃吃墩；沒有黑桃時，由該花色最大的牌吃墩。吃墩的人下一墩先出。
spades-rules-unbroken = 還沒有人出過黑桃時，不能先出黑桃，除非手上只剩黑桃。
spades-rules-score =
    { "**" }計分**
    - 做成合約：叫的每墩得 10 分。
    - 合約失敗：叫的每墩扣 10 分。
spades-rules-over = 每多吃一墩得 1 分，並記一個**沙包**。
spades-rules-nil = - 零墩：成功 { $won }，失敗 { $lost }；盲零加倍。零墩失敗時吃到的墩都記沙包，不算進合約。
spades-rules-nil-no-blind = - 零墩：成功 { $won }，失敗 { $lost }。零墩失敗時吃到的墩都記沙包，不算進合約。
spades-rules-bags = - 每滿 { $bags } 個沙包扣 { $cost } 分。

spades-nil = 零墩
spades-blind-nil = 盲零
spades-bags = 沙包 { $count }
spades-bids = { $name } 叫 **{ $bid }**
spades-tricks-spelt-out = 叫 { $bid }，已吃 { $tricks } 墩
spades-received = 隊友傳給你 { $cards }
spades-dealer = 由 { $name } 發牌。
spades-last-trick = 上一墩歸 { $name }：{ $cards }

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

spades-score-made = 叫 { $contract } 墩，吃 { $taken } 墩
spades-score-set = 叫 { $contract } 墩，只吃 { $taken } 墩
spades-score-overtricks = 多吃 { $count } 墩
spades-score-nil-kept = { $name } { $bid }成功
spades-score-nil-broken = { $name } { $bid }失敗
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

spades-need = 還差 { $count } 墩
spades-need-none = 已做成
spades-need-too-many = 已無法做成
spades-bags-of-both = 沙包：我方 { $ours }，對方 { $theirs }
spades-you-bid = 你叫 **{ $bid }**
spades-partner = { $name }（隊友）
spades-nil-failed = { $bid }失敗
spades-bid-so-far = { $tricks } 墩中已叫 { $total } 墩
spades-last-trick-yours = 上一墩歸你：{ $cards }
spades-result-made = { $who ->
    [we] 我方
    [you] 你
   *[they] 對方
}做成：{ $points }
spades-result-gain = { $who ->
    [we] 我方
    [you] 你
   *[they] 對方
}得 { $points } 分
spades-result-loss = { $who ->
    [we] 我方
    [you] 你
   *[they] 對方
}扣 { $points } 分
spades-result-total = 總分 **{ $total }**
spades-rules-solo = 四人各打各的，每人 13 張牌。A 最大，黑桃是王牌。你叫的墩數就是你的合約。
spades-rules-bid = { "**" }叫牌**：叫出你預計能吃的墩數；一墩都不吃就叫**零墩**。
spades-rules-count = { "**" }叫牌**：手上有幾張黑桃就叫幾墩。**零墩**就是一墩都不吃。
spades-rules-contract = 同隊兩人叫的墩數加起來就是合約，最多 13 墩。
spades-rules-win = { "**" }獲勝**：有一方達到 { $target } 分時，分數最高的獲勝。
spades-rules-result = { "**" }成績**：我方分數減去對方分數，超墩當場扣分。
spades-rules-floor = 有一方掉到 { $floor } 分時，比賽也會結束。
