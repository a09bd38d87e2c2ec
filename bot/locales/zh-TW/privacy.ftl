command-privacy = 查看 Fourhand 儲存了你的哪些資料，可以匯出或刪除
privacy-page =
    ### 你的資料
    Fourhand 會儲存你的 Discord ID 和顯示名稱、偏好設定，以及你參加的比賽：動作、結果、積分和統計。它不會讀取任何訊息。也會儲存你的課程進度。還會替你的決定評分，並把丟分的局面存成練習題。
    你在活動、系列賽、挑戰和每日牌局中的參賽紀錄和成績也會儲存。
    機器人離開伺服器 30 天後，該伺服器的資料就會移除。在機器人從未加入的地方，資料會保留到你刪除為止。下面的按鈕適用於你玩過的每個伺服器和聊天。
    機器人每天以及升級前都會備份資料。已刪除的資料在這些備份中最多保留七天。
button-export = 匯出
button-erase = 刪除
privacy-export = 這是關於你的所有資料。每場比賽的動作請見 `/history`。
privacy-question = 要刪除你在所有伺服器的名字、戰績、積分、評分、練習題和偏好設定嗎？刪除後無法復原。其他玩家的比賽會保留，你的位子上不會再有名字。已經送到 Discord 的訊息也會保留。
button-erase-for-good = 永久刪除
button-keep-data = 保留
privacy-erased = 你的資料已刪除。之後再玩，會從頭開始。
privacy-erased-in-part = 你的資料已刪除，但有些伺服器還有未關閉的牌桌記著你的名字，那裡的資料尚未刪除。請到那些伺服器輸入 `/privacy` 完成刪除。
refused-erase-while-seated = 你在 { $channel } 的牌桌還有位子；請先打完或離開。
erased-member = 前玩家
