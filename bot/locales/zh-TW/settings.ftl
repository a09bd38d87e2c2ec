toggle-on = { $label }：開
toggle-off = { $label }：關
menu-preset = 選擇規則組合
menu-house-rules = 自訂規則：無
menu-target = 目標分數
menu-level = 電腦玩家
menu-invite = 僅限受邀者…
menu-language = 語言
menu-channels = 所有頻道
menu-clock = 時限
menu-timeout = 逾時的處理方式
choice-target = 打到 { $target } 分

options-title = 牌桌選項
options-how = 比賽開始前，在座的玩家都可以修改。每項變更都會顯示在牌桌上。
toggle-hints = 多人時開放提示

preferences-title = 你的偏好設定
preferences-how = 只影響你自己才看得到的內容，所有伺服器通用。
language-name = 繁體中文
language-automatic = 依照 Discord 的語言
toggle-four-colours = 四色牌面
toggle-text-only = 純文字（螢幕閱讀器）
toggle-pings = 輪到我時通知
toggle-auto-play = 只有一張能出時自動出

settings-title = 伺服器設定
settings-how = 變更會立即儲存，並套用到新開的牌桌。
settings-language = **桌面語言**
settings-channels = **可以開桌的頻道**
toggle-threads = 每桌一個討論串
spades-defaults = 黑桃王預設值
hazari-defaults = 哈札里預設值
defaults-how = 只輸入 `/{ $game } start` 時套用的設定。
refused-settings-need-manager = 只有具備**管理伺服器**權限的成員能變更設定；請找他們幫忙，或用 `/preferences` 調整你自己的偏好。
refused-channel-not-allowed = 這個伺服器只能在 { $channels } 開桌，請到那裡開。
choice-usual = 預設：單人比賽會等待
refused-zone-unclear = 這可能指 { $zones }；請從輸入時出現的清單裡選一個。
