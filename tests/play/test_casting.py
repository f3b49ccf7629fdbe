"""Abilities that are used in ordinary words, and other such words for what is done on a turn."""

import pytest

import affray
from affray.play.seats import players
from affray.play.seats.seat import Seat
from affray.web import crowds
from tests.play.table import BRYN, GOBLINS, card, sit_down, snapshot, told, type_in

ABILITIES = ["healing potion", "sleep", "burning oil", "turn undead", "rage", {"name": "lay on hands", "heal": 4}]
WREN = {"name": "Wren", "hp": 10, "weapons": ["sword"], "abilities": ABILITIES}
ORIEL = """
rules: osrplus
party:
  - {name: Oriel, class: mage, smart: 5, mp: 20, maleficence: cold, spells: [cinder lash, leaden lids],
     items: [healing potion], notes: [turn undead, coil of rope]}
  - {name: Bryn}
enemies: [2 bandit]
"""


def osr(*lines):
    return sit_down("party-5", *lines, party=(WREN, BRYN), enemies=(GOBLINS, {"like": "ghoul", "hp": 9}))


def osrplus(*lines):
    return type_in(affray.Tracker(affray.loads(ORIEL), seed=3), "6 1", "party-2", *lines)


@pytest.mark.parametrize(
    ("table", "line", "same"),
    [
        (osr, "drink a potion 3", "use healing potion wren; 3"),
        (osr, "give the potion to Bryn", "use healing potion bryn"),
        (osr, "use potion on myself", "use healing potion wren"),
        (osr, "Cast Sleep on the goblins", "use sleep goblins"),
        (osr, "cast sleep on 1, 2 and 4", "use sleep 1,2,4"),
        (osr, "throw oil at the ghoul", "use burning oil ghoul"),
        (osr, "turn undead", "use turn undead"),
        (osr, "lay on hands on Bryn", "use lay on hands bryn"),
        (osr, "rage", "use rage"),
        (osr, "I rage", "use rage"),
        (osr, "I'll drink the potion of healing", "use healing potion wren"),
        (osr, "Wren throws a flask of oil at goblin 2", "use burning oil 2"),
        (osr, "cast sleep on all the goblins", "use sleep goblins"),
        (osr, "use rage on myself", "use rage"),
        (osrplus, "cast lids on bandit 1 for 2 MP", "cast leaden lids 1; 2"),
        (osrplus, "quaff potion", "use healing potion oriel"),
        (osrplus, "use cinder lash on bandit 2", "cast cinder lash 2"),
        (osrplus, "cinder lash 1", "cast cinder lash 1"),
    ],
)
def test_an_ability_is_used_as_its_command_would_use_it(table, line, same):
    assert snapshot(table(line)) == snapshot(table(same)) != snapshot(table())


@pytest.mark.parametrize(
    ("table", "line", "refusal"),
    [
        (osr, "potion", "to use healing potion, type `use healing potion`"),
        (osr, "cast fireball", "Wren has nothing called 'fireball'"),
        (osr, "throw oil at goblin 1 15", "a d8 cannot show 15"),
        (osr, "cast sleep on the dragon", "nobody here goes by 'dragon'"),
        (osr, "attack the dragon", "nobody here goes by 'dragon'"),
        (osr, "heal bryn to 5", "not 'to'"),
        (osr, "check bryn str against 8", "not 'against'"),
        (osr, "Bryn saves vs poison", "type `save Bryn`"),
        (osrplus, "save bryn", "type `check bryn`"),
        (osrplus, "turn undead", "'turn undead' is only a note"),
        (osrplus, "throw rope at 1", "'coil of rope' is only a note"),
        (osrplus, "stab bandit 1", "type `attack bandit 1`"),
        (osr, "I shoot goblin 1", "type `attack goblin 1`"),
        (osr, "throw sword at 1", "nothing Throwable"),
        (osr, "shoot the ghoul", "type `attack"),
        (osr, "stab 2", "type `attack 2`"),
        (osr, "block", "type `defend`"),
        (osrplus, "block", "type `dodge`"),
        (osr, "wait", "type `next`"),
        (osrplus, "wait", "type `hold`"),
        (
            osr,
            "I throw oil at the goblins",
            "only 1, so say which, as in `use burning oil 1`; `use burning oil 1,2,3,4`",
        ),
        (osr, "throw oil at 1 and 2", "affects only 1, so say which"),
        (osr, "give the potion to the party", "as in `use healing potion p1`"),
        (osr, "wren stabs goblin 1 with her sword", "leave the name out; type `attack goblin 1 sword`"),
        (osr, "wren shoots goblin 1 with her sling", "not 'sling'; the weapon can be .*sword"),
        (osr, "shoot the ghoul with my sword", "type `attack ghoul sword`"),
        (osr, "Wren turns undead", "leave the name out; type `turn undead`"),
        (osr, "Bryn casts fireball at the goblins", "Wren's turn, not Bryn's; to let Bryn act now, type `turn Bryn`"),
        (osr, "goblin 2 attacks Wren", "type `turn Goblin 2`"),
        (osrplus, "Bryn shoots bandit 1", "Oriel's turn, not Bryn's"),
        (osr, "check party wis", "not 'wis'; the score can be str or dex"),
        (osr, "we hold the door", "`frontage 2`"),
        (osrplus, "hold the door", "`frontage 2`"),
        (osr, "everyone runs", "type `retreat party`"),
        (osrplus, "we all run away!", "type `retreat party`"),
        (osr, "everyone make a dex check", "type `check party dex`"),
        (osr, "Bryn makes a Strength check", "type `check Bryn str`"),
        (osr, "everybody roll a saving throw", "type `save party`"),
        (osrplus, "everyone make a deft check", "type `check party deft`"),
    ],
)
def test_words_that_leave_a_doubt_are_answered_with_the_line_to_type(table, line, refusal):
    with pytest.raises(affray.InputError, match=refusal):
        table(line)


@pytest.mark.parametrize(
    ("table", "line", "same"),
    [
        (osr, "I attack the ghoul 15 6", "ghoul 15 6"),
        (osr, "I kick the door", "improvise kick the door"),
        (osr, "Wren takes 2 damage", "wren-2"),
        (osr, "ghoul takes 3 fire damage", "damage ghoul 3 fire"),
        (osr, "check wren, bryn and ghoul dex", "check wren,bryn,ghoul dex"),
        (osr, "condition 1, 2, and 3 prone", "condition 1,2,3 prone"),
        (osr, "check party -2 dex", "check party dex -2"),
        (osr, "wren and bryn take 2", "party-2"),
        (osrplus, "I dodge", "d"),
        (osrplus, "move to space 2", "move 2"),
        (osrplus, "move to 2", "move 2"),
        (osrplus, "run to 2", "run 2"),
    ],
)
def test_other_ordinary_words_are_taken_as_they_are_meant(table, line, same):
    assert snapshot(table(line)) == snapshot(table(same)) != snapshot(table())


def test_a_command_is_not_taken_for_the_beginning_of_an_ability():
    with pytest.raises(affray.InputError, match="Goblin 1 is out of it"):
        osr("status 1 dead", "turn 1")


def test_only_whoever_is_up_has_their_abilities_looked_for():
    with pytest.raises(affray.InputError, match="Bryn has nothing called 'potion'"):
        osr("turn bryn", "drink potion")


@pytest.mark.parametrize(("ability", "first"), [("potion", "Wren"), ("oil", "Goblin 1")])
def test_a_phone_offers_first_the_side_that_an_ability_is_meant_for(ability, first):
    tracker = osr(f"use {ability}")
    view = players.view(tracker, Seat(tracker, "p1"))
    assert crowds.candidates(view, view.asks[0])[0].members[0].name == first


def test_a_potion_is_for_a_friend_within_touch_who_need_not_be_fighting():
    (potion,) = (each for each in card(osr(), "Wren").features if each.name == "healing potion")
    assert potion.text.startswith("A friend within touch regains")


def test_the_exact_command_takes_too_many_targets_after_its_warning():
    tracker = osr("use burning oil 1,2,3", "with adv")
    assert "affects only 1" in told(tracker)


@pytest.mark.parametrize(("written", "typed"), [("fire ball", "fireball"), ("fireball", "fire ball")])
def test_the_spaces_in_a_name_do_not_matter(written, typed):
    party = ({**WREN, "abilities": [{"like": "fireball", "name": written}]}, BRYN)
    assert snapshot(sit_down(f"cast {typed} at 1", party=party)) == snapshot(sit_down(f"use {written} 1", party=party))


def test_and_is_still_short_for_a_name():
    assert "Andrea" in sit_down("check and", party=(WREN, {**BRYN, "name": "Andrea"})).prompt


def test_an_ability_with_no_fit_target_says_so():
    with pytest.raises(
        affray.InputError, match=r"turn undead has no fit target within range \(.*undead only.*`cancel`"
    ):
        osr("remove ghoul", "turn undead", "")


@pytest.mark.parametrize(("typed", "score"), [("str", "STR"), ("dex", "DEX"), ("", "DEX")])
def test_the_log_of_a_check_names_the_score(typed, score):
    assert f"calls on Bryn for a {score} check." in told(osr("set bryn dex 17", f"check bryn {typed} 5"))
