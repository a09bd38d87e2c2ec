preset-club = 俱乐部
refused-rules-solo-team = 合伙叫牌需要搭档，而“个人赛”没有搭档，请只选一个。
refused-rules-blind-needs-team = 盲叫需要合伙叫牌，请改从“俱乐部”以外的玩法开始设置。
refused-rules-needs-nil = 这条规则需要叫零，而当前规则没有叫零，请改从其他玩法开始设置。
refused-opening-card = 第一墩要出最小的梅花，请出一张高亮的牌。
refused-partner-looks-first = 搭档还可以盲叫，在搭档决定之前你不能看牌。
reason-blind-bid = 落后太多，盲叫最有希望翻盘。
reason-misdeal = 这手牌太弱，要求重新发牌吧。
