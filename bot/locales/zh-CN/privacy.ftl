command-privacy = 查看 Fourhand 保存了你的哪些数据，可导出或删除
privacy-page =
    ### 你的数据
    Fourhand 会保存你的 Discord ID 和显示名称、偏好设置，以及你参加的比赛：操作、结果、等级分和统计。它从不读取消息。也会保存你的课程进度。还会给你的决定评分，并把丢分的局面存为练习题。
    你在活动、系列赛、挑战和每日一局中的参赛记录和成绩也会保存。
    机器人离开服务器 30 天后，该服务器的数据会被删除。在机器人从未加入的地方，数据会保留到你删除为止。下面的按钮对你玩过的所有服务器和聊天生效。
    机器人每天以及升级前都会备份数据。已删除的数据在这些备份中最多保留七天。
button-export = 导出
button-erase = 删除
privacy-export = 这是保存的关于你的全部数据。每场比赛的操作见 `/history`。
privacy-question = 要删除你在所有服务器的名字、战绩、等级分、评分、练习题和偏好设置吗？此操作无法撤销。其他玩家的比赛会保留，你的座位上不再显示名字。已发到 Discord 的消息也会保留。
button-erase-for-good = 永久删除
button-keep-data = 保留
privacy-erased = 你的数据已删除。以后再玩，将从头开始。
privacy-erased-in-part = 你的数据已删除，但有些服务器还有未关闭的牌桌记着你的名字，那里的数据尚未删除。请到那些服务器输入 `/privacy` 完成删除。
refused-erase-while-seated = 你还坐在 { $channel } 的牌桌上；请先打完或离开。
erased-member = 已注销玩家
