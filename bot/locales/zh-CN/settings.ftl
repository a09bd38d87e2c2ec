toggle-on = { $label }：开
toggle-off = { $label }：关
menu-preset = 选择预设
menu-house-rules = 自定规则：无
menu-target = 目标分
menu-level = 电脑玩家
menu-invite = 仅限受邀者…
menu-language = 语言
menu-channels = 所有频道
menu-clock = 限时
menu-timeout = 超时处理
choice-target = 打到 { $target } 分

options-title = 牌桌选项
options-how = 比赛开始前，在座玩家都可以修改。每项改动都会显示在牌桌上。
toggle-hints = 多人时允许提示

preferences-title = 你的偏好设置
preferences-how = 只影响仅你可见的内容，在所有服务器生效。
language-name = 简体中文
language-automatic = 跟随 Discord 的语言
toggle-four-colours = 四色牌
toggle-text-only = 纯文字（屏幕阅读器）
toggle-pings = 轮到我时提醒
toggle-auto-play = 仅一张可出时自动出

settings-title = 服务器设置
settings-how = 修改会立即保存，对新开的牌桌生效。
settings-language = **桌面语言**
settings-channels = **可开桌的频道**
toggle-threads = 每桌一个子区
spades-defaults = 黑桃王默认值
hazari-defaults = 哈扎里默认值
defaults-how = 只输入 `/{ $game } start` 时采用的设置。
refused-settings-need-manager = 只有拥有**管理服务器**权限的成员才能修改设置；请找他们帮忙，或用 `/preferences` 修改你自己的偏好。
refused-channel-not-allowed = 本服务器只能在 { $channels } 开桌，请到那里开。
choice-usual = 默认：单人比赛会等待
refused-zone-unclear = 这可能指 { $zones }；请从输入时出现的列表里选一个。
