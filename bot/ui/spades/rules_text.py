"""The rules page, for the rules in force."""

from bot.ui.kit.figures import number, signed
from bot.ui.kit.words import Words
from engine.spades.rules import BLIND_NIL, NIL, SpadesRules


def rules_text(words: Words, rules: SpadesRules) -> str:
    stake, blind = rules.nil_value(NIL), rules.blind_nil != "off" and rules.bidding != "mirror"
    lines = [
        f"### {words('spades-name')}",
        words("spades-rules-solo" if rules.solo else "spades-rules-teams"),
        words("spades-rules-count" if rules.bids_count_spades else "spades-rules-bid"),
        "" if rules.solo else words("spades-rules-contract"),
        words("spades-face-down", stake=rules.nil_value(BLIND_NIL)) if blind else "",
        words("spades-rules-play"),
        words("spades-rules-score"),
        words("spades-rules-nil", won=signed(stake), lost=signed(-stake)),
    ]
    if rules.bag_penalty:
        lines.append(words("spades-rules-bags", bags=rules.bag_limit, cost=rules.bag_penalty))
    lines.append(words("spades-rules-win", target=str(rules.target)))
    if rules.floor is not None:
        lines.append(words("spades-rules-floor", floor=number(rules.floor)))
    return "\n".join(filter(None, lines))
