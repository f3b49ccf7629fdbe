"""Effects that set each other off always end, and end alike in both engines."""

import pytest

import affray
from affray.core.seeded import Seeded
from affray.engine.events import Overflowed
from affray.engine.fight import Outcome
from affray.files.loader import opening, rules_of
from affray.simulation import agreement
from tests.effects.scenes import armed, hits, knowing
from tests.osr.scenes import ASH, ORC, duel, scene
from tests.scripted import encounter

TOUGH = {"hp": 1_000_000}
LASHES_OUT = {**TOUGH, **knowing(when="damaged", aim="other", damage=1)}
SPORE = {"hp": 3, **knowing(when="falls", aim="everyone", damage=3)}
PHOENIX = {
    "hp": 1,
    "abilities": [
        {"name": "pyre", "when": "falls", "uses": "unlimited", "aim": "everyone", "damage": 1},
        {"name": "rebirth", "when": "falls", "uses": "unlimited", "revives": "all"},
    ],
}
BEGUILING = {
    "abilities": [{"name": when, "when": when, "condition": "charmed", "needs": "hit"} for when in ("hits", "struck")]
}
SELF_CUTTING = [
    {"name": "split", "when": "damaged", "splits": 8},
    {"name": "spray", "when": "damaged", "aim": "everyone", "damage": 1},
]

ENDLESS = {
    "thorns that answer any hurt": (LASHES_OUT, LASHES_OUT),
    "a crowd who all lash out at everyone": (
        {},
        {"count": 6, **TOUGH, **knowing(when="damaged", aim="everyone", damage=1)},
    ),
    "one who hurts itself for being hurt": ({}, {**TOUGH, **knowing(when="damaged", aim="self", damage=1)}),
    "phoenixes who kill each other": (TOUGH, {"count": 3, **PHOENIX}),
    "a jelly whose spray splits it": (TOUGH, {**TOUGH, "abilities": SELF_CUTTING}),
    "hits that earn more attacks": (knowing(when="hits", extra_attacks=5), {"immune": "weapon", "attack": -20}),
}
FINITE = {
    "thorns that answer blows": (knowing(when="struck", damage="same"), knowing(when="struck", damage="same")),
    "a chain of bursts": (TOUGH, {"count": 60, **SPORE}),
    "splitting": (TOUGH, {"hp": 200, **knowing(when="damaged", splits=30)}),
    "charms both ways": ({"count": 3, **BEGUILING}, {"count": 3, **BEGUILING}),
    "rising on both sides": ({"rises": {"times": 1_000, "after": 0}}, {"hp": 1, "rises": {"times": 1_000, "after": 0}}),
}


def meeting(hero, enemy):
    return encounter(party=[{**ASH, **hero}], enemies=[{**ORC, **enemy}], house_rules={"max_rounds": 8})


class Listening(Seeded):
    overflowed = False

    def note(self, event):
        self.overflowed |= isinstance(event, Overflowed)


@pytest.mark.parametrize("case", ENDLESS | FINITE)
def test_only_a_chain_that_would_never_end_is_cut_short(case):
    written, table = meeting(*(ENDLESS | FINITE)[case]), Listening()
    for number in range(1, 4):
        fight = opening(written)
        table.start(1, number)
        while not fight.over:
            rules_of(written).step(table, fight)
        assert fight.cues == []
    assert table.overflowed is (case in ENDLESS)


@pytest.mark.parametrize("case", ENDLESS | FINITE)
def test_both_engines_end_a_chain_in_the_same_state(case):
    written = meeting(*(ENDLESS | FINITE)[case])
    agreement.check(rules_of(written), opening(written), seed=1, days=range(1, 4))


def test_a_chain_is_stopped_after_fifty_and_ten_more_for_each_combatant():
    fight, ash, orc = duel({**armed(), **LASHES_OUT}, LASHES_OUT)
    assert hits(fight, ash, orc).seen(Overflowed) == [Overflowed(70)]
    assert (ash.record.taken, orc.record.taken) == (35, 3 + 35)


def test_the_log_says_when_a_chain_was_stopped():
    story = affray.fight(meeting(LASHES_OUT, LASHES_OUT), seed=1)
    assert any("70" in passage.text and "effects" in passage.text.lower() for passage in story.passages)


def test_thorns_do_not_prick_thorns():
    thorns = knowing(when="struck", damage=2)
    fight, ash, orc = duel({**armed(), **thorns}, thorns)
    hits(fight, ash, orc)
    assert (ash.hp, orc.hp) == (8, 27)


def test_a_burst_sets_off_the_next_down_a_line():
    spores = [{**SPORE, "position": feet} for feet in (5, 10, 15, 25)]
    fight, ash, *spores = scene([armed()], spores)
    hits(fight, ash, spores[0])
    assert ([spore.hp for spore in spores], ash.hp, fight.outcome) == ([0, 0, 0, 3], 7, Outcome.UNDECIDED)
