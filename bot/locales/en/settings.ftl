## Menus and switches. They take no markup.

toggle-on = { $label }: on
toggle-off = { $label }: off
menu-preset = Choose a preset
menu-house-rules = House rules: none
menu-target = The score that wins
menu-level = Computer players
menu-invite = Invite only…
menu-language = Language
menu-channels = Every channel
menu-clock = Clock
menu-timeout = When time runs out
choice-target = Play to { $target }

## A lobby's options

options-title = Table options
options-how = Any seated player can change these until the match starts. The lobby shows each change.
toggle-hints = Hints with other people

## A member's preferences

preferences-title = Your preferences
preferences-how = They apply to what only you see, in every server.
# This language's name for itself.
language-name = English
language-automatic = Follow Discord's language
toggle-four-colours = Four-colour deck
toggle-text-only = Text only (screen reader)
toggle-pings = Turn pings
toggle-auto-play = Auto-play a forced card

## A server's settings

settings-title = Server settings
settings-how = Changes are saved at once, and apply to new tables.
settings-language = **Language of boards**
settings-channels = **Channels for tables**
toggle-threads = A thread for each table
spades-defaults = Spades defaults
hazari-defaults = Hazari defaults
defaults-how = What `/{ $game } start` alone opens.
refused-settings-need-manager = Only a member with **Manage Server** can change the settings; ask one of them, or use `/preferences` for your own.
refused-channel-not-allowed = This server keeps its tables in { $channels }, so start yours there.
choice-usual = Usual: a match alone waits
refused-zone-unclear = That could mean { $zones }; pick one from the list that appears as you type.
