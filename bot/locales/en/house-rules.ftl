## Presets and house rules. Names and `-about` lines go in menus: at most 100 characters, no markup.

preset-classic = Classic
preset-quick = Quick
preset-mirror = Mirror
preset-whiz = Whiz
preset-suicide = Suicide
preset-solo = Solo
preset-jjdd = Joker-Joker-Deuce-Deuce

rule-mirror = Mirror
rule-mirror-about = Bid the number of spades that you hold; none is nil
rule-whiz = Whiz
rule-whiz-about = Bid the number of spades that you hold, or nil
rule-suicide = Suicide
rule-suicide-about = One partner bids nil, and the other 4 or more
rule-solo = Solo
rule-solo-about = No partners; any nil is worth 50, or 100 blind
rule-jokers = Jokers
rule-jokers-about = Two jokers are the top spades; the 2s of clubs and hearts are out
rule-jjdd = Joker-Joker-Deuce-Deuce
rule-jjdd-about = The top spades are the two jokers, the 2 of diamonds and the 2 of spades
rule-deuces-high = Deuces high
rule-deuces-high-about = The 2 of spades ranks above the ace
rule-blind-nil-off = No blind nil
rule-blind-nil-off-about = Hands are dealt face up
rule-blind-nil-exchange = Blind nil with exchange
rule-blind-nil-exchange-about = Only when 100 or more behind; the partners exchange two cards
rule-minimum-contract = Minimum contract
rule-minimum-contract-about = Partners' bids must add up to 4 or more
rule-ten-for-two-hundred = Ten for two hundred
rule-ten-for-two-hundred-about = A made contract of 10 or more scores 200
rule-bags-off = No bag penalty
rule-bags-off-about = Overtricks never cost anything
rule-bags-five = Five bags
rule-bags-five-about = Every 5 bags cost 50
rule-floor-off = No floor
rule-floor-off-about = A low score does not end the match; after 50 deals the best score wins
rule-floor-100 = Floor −100
rule-floor-100-about = The match ends when a side falls to −100
rule-floor-300 = Floor −300
rule-floor-300-about = The match ends when a side falls to −300
rule-floor-500 = Floor −500
rule-floor-500-about = The match ends when a side falls to −500
rule-redeal = Redeal
rule-redeal-about = A hand with no Run or better may ask for a new deal, once a deal
rule-throw-by-hand = Throw by hand
rule-throw-by-hand-about = Each player throws their group in turn

rule-line = **{ $name }:** { $about }
rule-target = **Target:** { $target }
rules-here = **Here, unlike Classic:**

## Combinations that make no sense

refused-rules-two-of-a-kind = **{ $first }** and **{ $second }** change the same rule, so choose one of them.
refused-rules-solo-suicide = Suicide needs partners and Solo has none, so choose one of them.
refused-rules-solo-minimum = A minimum contract needs partners and Solo has none, so choose one of them.
refused-rules-solo-exchange = Solo has no partner to exchange cards with, so choose one of them.
refused-rules-forced-minimum = Mirror and Whiz bid the spades held, which may not reach a minimum contract, so choose one of them.
refused-rules-mirror-exchange = Mirror has no blind nil to exchange cards for, so choose one of them.
refused-rules-invalid = That is not a rule this game has; choose from the menu.
