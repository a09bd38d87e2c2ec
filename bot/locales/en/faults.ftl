## When a table cannot be shown in its channel

outage-permission = ⏸️ **Paused:** I am no longer allowed to post here. A moderator can give me back **View Channel** and **Send Messages**; then press **{ $button }**. Otherwise the table closes { $when }, and nobody loses.
outage-archived = ⏸️ **Paused:** this thread is closed. Reopen it, then press **{ $button }**. Otherwise the table closes { $when }, and nobody loses.
outage-automod = ⏸️ **Paused:** this server's AutoMod blocks the board. A moderator can exempt me or this channel; then press **{ $button }**. Otherwise the table closes { $when }, and nobody loses.
ending-unreachable = The table closed because I could no longer post in its channel. It counts for nobody.
# Stands in for a name that the server's AutoMod refuses.
nameless-player = Player { $number }

## Bringing the board down

command-table = Bring this channel's table to the bottom of the chat
refused-board-just-moved = The board was moved a moment ago: { $link }

## Private refusals

refused-too-fast = That is too fast: the limit is { $burst } presses in a row, then { $rate } a second. Wait a moment and press again.
refused-warming-up = The expert is still getting ready after a restart; try again in a minute.
refused-thread-closed = This thread is closed, so the match is paused; reopen the thread, then press **My hand**.
refused-still-cut-off = I still cannot post here, so the match stays paused; press **My hand** again in a few seconds, or tell a moderator.
refused-unknown-command = That command has changed; restart Discord to load the new one, then try again.
refused-answer = Discord would not take my answer; press **My hand** or try again, and tell a moderator if this keeps up.
upload-refused = ⚠️ Discord would not take the file here. A moderator can allow uploads; then try again.
