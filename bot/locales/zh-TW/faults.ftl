outage-permission = ⏸️ **暫停中**：我沒有權限在這裡發言了。請管理員恢復我的**檢視頻道**和**傳送訊息**權限，再按**{ $button }**。否則牌桌會在 { $when }關閉，沒有人算輸。
outage-archived = ⏸️ **暫停中**：這個討論串已關閉。請重新開啟，再按**{ $button }**。否則牌桌會在 { $when }關閉，沒有人算輸。
outage-automod = ⏸️ **暫停中**：這個伺服器的 AutoMod 封鎖了桌面訊息。請管理員把我或這個頻道設為例外，再按**{ $button }**。否則牌桌會在 { $when }關閉，沒有人算輸。
ending-unreachable = 我無法繼續在該頻道發言，牌桌已關閉。這場不列入任何人的戰績。
nameless-player = 玩家 { $number }

command-table = 把這個頻道的牌桌移到聊天室最下面
refused-board-just-moved = 桌面剛剛才移動過：{ $link }

refused-too-fast = 按太快了：最多連按 { $burst } 次，之後每秒 { $rate } 次。請等一下再按。
refused-warming-up = 剛重新啟動，專家還在暖身；請過一分鐘再試。
refused-thread-closed = 這個討論串已關閉，所以比賽暫停；請重新開啟討論串，再按**我的手牌**。
refused-still-cut-off = 我還是無法在這裡發言，比賽繼續暫停；請過幾秒再按**我的手牌**，或通知管理員。
refused-unknown-command = 這個指令更新了；請重新啟動 Discord 載入新指令，再試一次。
refused-answer = Discord 不接受我的回覆；請按**我的手牌**或再試一次，如果一直發生，請通知管理員。
upload-refused = ⚠️ Discord 在這裡不接受這個檔案。請管理員允許上傳後再試。
