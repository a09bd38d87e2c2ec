outage-permission = ⏸️ **已暂停**：我没有权限在这里发消息了。请管理员恢复我的**查看频道**和**发送消息**权限，然后按**{ $button }**。否则牌桌将在 { $when }关闭，谁都不判负。
outage-archived = ⏸️ **已暂停**：这个子区已关闭。请重新打开它，然后按**{ $button }**。否则牌桌将在 { $when }关闭，谁都不判负。
outage-automod = ⏸️ **已暂停**：本服务器的 AutoMod 拦截了桌面消息。请管理员豁免我或这个频道，然后按**{ $button }**。否则牌桌将在 { $when }关闭，谁都不判负。
ending-unreachable = 我无法再在该频道发消息，牌桌已关闭。本场不计任何人的成绩。
nameless-player = 玩家 { $number }

command-table = 把本频道的牌桌移到聊天最下方
refused-board-just-moved = 桌面刚刚移动过：{ $link }

refused-too-fast = 按得太快了：最多连按 { $burst } 次，之后每秒 { $rate } 次。请稍等再按。
refused-warming-up = 刚刚重启，专家还在准备；请过一分钟再试。
refused-thread-closed = 这个子区已关闭，比赛因此暂停；请重新打开子区，再按**我的手牌**。
refused-still-cut-off = 我还是无法在这里发消息，比赛继续暂停；请过几秒再按**我的手牌**，或告诉管理员。
refused-unknown-command = 这个命令已更新；请重启 Discord 加载新命令，再试一次。
refused-answer = Discord 没有接受我的回复；请按**我的手牌**或重试，如果一直这样，请告诉管理员。
upload-refused = ⚠️ Discord 在这里不接受该文件。请管理员允许上传后再试。
