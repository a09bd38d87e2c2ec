button-hint = 提示
button-use-hint = 使用提示
hint-warning = 💡 用了提示，這場就**不會加積分**，但仍可能扣分。確定要用，請再按一次**提示**。
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = 這桌沒有開放提示；下一場開始前，可以到**選項**開啟。
hazari-hint = 💡 這樣排，平均應該能拿最多分：
hazari-hint-taken = 💡 目前的排法平均應該能拿最多分，請按**排好了**。
hazari-hint-redeal = 💡 這手牌太差，建議要求重發。

spades-move-look = 看牌
spades-move-bid = 叫 { $bid }
spades-move-play = 出 { $card }
spades-move-pass = 傳 { $card }

button-review = 檢討
review-title = 第 { $number } 局檢討
review-bidding = **叫牌**
review-lead = **第 { $number } 墩**，你先出
review-trick = **第 { $number } 墩**，前面出了 { $cards }
review-made = 你的選擇：{ $move }
review-better = 更好的選擇：**{ $move }**
review-cost = 勝率少 { $percent }%
review-no-mistakes = ✅ 專家認為你這局沒有明顯失誤。
review-basis = 只依你當時能知道的資訊判斷。
spades-bid-and-took = 叫 { $bid }，吃 { $tricks } 墩
hazari-review-same = ✅ 你的排法和專家的一樣強。
hazari-review-other = **專家會這樣排：**
hint-likeliest = 最可能吃墩：{ $cards }
