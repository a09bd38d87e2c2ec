import pytest

from engine.table.terms import Terms, after_choice


@pytest.mark.parametrize(
    ("choices", "target"),
    [
        ([("saved", 300), ("saved", 400)], 400),
        ([("saved", 300), ("saved", 500)], 500),
        ([("target", 200), ("saved", 400)], 400),
        ([("target", 200), ("saved", 500)], 200),
        ([("saved", 300), ("preset", "mirror")], 300),
    ],
)
def test_saved_rules_bring_their_own_target(choices, target):
    terms = Terms({})
    for menu, choice in choices:
        choice = Terms({"target": choice}) if menu == "saved" else choice
        terms = after_choice("spades", terms, menu, choice)
    assert terms.rules["target"] == target


def test_saved_rules_replace_the_others_beside_a_chosen_target():
    before = Terms({"target": 200, "solo": True, "deals": 3}, target_chosen=True, minutes=10)
    after = after_choice("spades", before, "saved", Terms({"bags": "off"}, minutes=30))
    rules = {key: after.rules[key] for key in ("target", "solo", "deals", "bags")}
    assert rules == {"target": 200, "solo": False, "deals": None, "bags": "off"}
    assert after.minutes == 30
