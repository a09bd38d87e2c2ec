outage-refused = ⏸️ **Paused:** Discord is refusing my messages here, so I cannot tell a player that it is their turn. Press **My hand** to try again. Otherwise the table closes { $when }, and nobody loses.
refused-answers-made-private = This server lets me answer you only in private, so nobody else could see the table. A moderator can give you **Use External Apps** or add me to the server. You can also play in a direct message.
refused-not-in-a-server = This is for a server's managers, so use it in a server's channel.
board-parting = 💤 This board is no longer updated. It last waited for **{ $names }**. Press **My hand** to play on.
unreached-rule = If I cannot reach you on your turn, the match waits. After a day the others may end it as your loss, and after seven it ends so.
