## Each is private, and says what to do.

refused-missing-permissions = I need the { $names } { $count ->
    [one] permission
   *[other] permissions
} here; ask a moderator to grant that, or try another channel.
permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-create-public-threads = **Create Public Threads**
refused-channel-taken = There is already a table here: { $link } — join that one, or start yours in another channel or a thread.
refused-clock-needs-thread = A clock over { $seconds } seconds needs a thread, so start the table in one or choose a shorter clock.
refused-option-out-of-range = `{ $option }` goes from { $least } to { $most }, so choose a number in that range.
refused-too-many-tables = You are at { $most } tables in this server, which is the limit; finish or leave one first.
refused-no-table = There is no table here; type `/{ $game } start` to open one.
refused-table-elsewhere = Your table is in { $channel }, so use this command there.
refused-unknown-table = That table is not here any more; type `/help` to start a new one.
refused-unknown-button = That button no longer does anything; press **My hand** on the board, or type `/help`.
refused-table-closed = That table has closed; press **Rematch** if it has one, or type `/help` to start another.
refused-table-full = All four seats are taken; watch this match, or start your own in another channel or a thread.
refused-team-full = That team is full; take a seat on the other one if it has room.
refused-not-in-lobby = You have no seat at this table yet, so press **Join** first.
refused-not-seated = You have no seat in this match; follow it on the board, or start your own in another channel or a thread.
refused-seat-given-up = A computer has your seat for the rest of this match; you can follow it on the board and join the next one.
refused-not-started = The match has not started; press **Start** on the table when everyone is seated.
refused-already-started = This match has already started; press **My hand** if you are in it, or wait for the next one.
refused-still-playing = This match is still going; press **My hand** to play on.
refused-not-your-rematch = Only those who played can ask for a rematch; type `/{ $game } start` to open a table of your own.
refused-cannot-stop = Only this table's players, or a member with **Manage Messages**, can stop it; ask one of them.
refused-cannot-stop-event = This is an event's table, so only a member with **Manage Server** who is not in the event can stop it; ask one of them.
refused-not-your-turn = It is not your turn; your panel lights up when it is.
refused-no-such-move = That move is not open now; press **My hand** to see what is.
refused-card-not-held = That card is not in your hand; press **My hand** to see your cards.
refused-too-late-to-take-back = Your time is up, so that move stands; wait for the others.
refused-not-saved = The bot could not use its database, so nothing has changed; try again in a moment, and tell its host if this keeps up.
refused-our-fault = Something went wrong on the bot's side; press **My hand** or try again, and tell its host if this keeps up.
