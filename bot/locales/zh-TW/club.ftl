preset-club = 俱樂部
refused-rules-solo-team = 合夥叫牌需要隊友，但「個人賽」沒有隊友，請擇一。
refused-rules-blind-needs-team = 盲叫需要合夥叫牌，請改從「俱樂部」以外的玩法開始設定。
refused-rules-needs-nil = 這條規則需要叫零，但目前的規則沒有叫零，請改從其他玩法開始設定。
refused-opening-card = 第一墩要出最小的梅花，請出一張亮起來的牌。
refused-partner-looks-first = 隊友還可以盲叫，在隊友決定之前你不能看牌。
reason-blind-bid = 落後太多，盲叫最有機會逆轉。
reason-misdeal = 這手牌太弱，要求重新發牌吧。
