"""The rules page, for the rules in force."""

from bot.ui.kit.figures import number, signed
from bot.ui.kit.words import Words
from engine.spades.rules import BLIND_NIL, NIL, SpadesRules


def rules_text(words: Words, rules: SpadesRules, *, alone: bool) -> str:
    stake, blind = rules.nil_value(NIL), rules.blind_nil != "off" and rules.bidding != "mirror"
    bid = "spades-rules-count" if rules.bids_count_spades else "spades-rules-bid"
    over = {
        (True, True): "spades-rules-over",
        (True, False): "spades-rules-over-point",
        (False, True): "spades-rules-over-bag",
        (False, False): "rule-overtricks-off-about",
    }[bool(rules.overtricks), bool(rules.bag_penalty)]
    nil = "spades-rules-nil" if blind else "spades-rules-nil-no-blind"
    lines = [
        f"### {words('spades-name')}",
        words("spades-rules-solo" if rules.solo else "spades-rules-teams"),
        _rule(words, rules.pack) if rules.pack != "standard" else "",
        _rule(words, "deuces-high") if rules.deuces_high else "",
        words(bid if rules.has_nils else "spades-rules-bid-no-nil"),
        _rule(words, rules.bidding) if rules.bidding in ("team", "whiz", "suicide") else "",
        "" if rules.solo or rules.bidding == "team" else words("spades-rules-contract"),
        words("spades-face-down", stake=rules.nil_value(BLIND_NIL))
        if blind and rules.has_nils
        else "",
        words("spades-rules-play"),
        "" if rules.spades_lead == "any" else words("spades-rules-unbroken"),
        words("spades-rules-score"),
        f"- {words(over)}",
        words(nil, won=signed(stake), lost=signed(-stake)) if rules.has_nils else "",
    ]
    if rules.bag_penalty:
        lines.append(words("spades-rules-bags", bags=rules.bag_limit, cost=rules.bag_penalty))
    win = "spades-rules-result" if alone else "spades-rules-win"
    lines.append(words(win, target=str(rules.target)))
    if rules.floor is not None:
        lines.append(words("spades-rules-floor", floor=number(rules.floor)))
    return "\n".join(filter(None, lines))


def _rule(words: Words, name: str) -> str:
    """A rule that changes the sentence above it cannot wait for the list of differences."""
    return f"- {words(f'rule-{name}-about')}"
