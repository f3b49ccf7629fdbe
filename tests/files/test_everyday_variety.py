import json

import pytest
import yaml

import affray
from affray.core.notation import parse_dice
from affray.engine.dice import Dice

CLEAN = """\
rules: osr
house_rules: {horrible_wounds: knockout}
tactics: {maneuver: disarm}
party:
  - {name: Éowyn, hp: 7, armor: medium, shield: true, weapons: [super_heavy]}
enemies:
  - {name: "No", count: 2, hd: 1, weapons: [1d6+1]}
"""
VARIANTS = {
    "byte-order mark": b"\xef\xbb\xbf" + CLEAN.encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "letter case": CLEAN.replace("hp", "HP").replace("medium", "Medium").replace("osr", "OSR").encode(),
    "spaces for underscores": CLEAN.replace("house_rules", "House Rules")
    .replace("super_heavy", "Super-Heavy")
    .encode(),
    "loose dice": CLEAN.replace("1d6+1", "D6 + 1").encode(),
    "British": CLEAN.replace("armor", "armour").replace("maneuver", "manoeuvre").encode(),
    "decomposed accent": CLEAN.replace("É", "E\u0301").encode(),
    "an unquoted No": CLEAN.replace('"No"', "No").encode(),
    "yes for true": CLEAN.replace("true", "Yes").encode(),
    "one weapon without brackets": CLEAN.replace("[1d6+1]", "1d6+1").encode(),
    "an empty value": CLEAN.replace("hd: 1,", "hd: 1, morale: ,").encode(),
    "an empty value in quotes": CLEAN.replace("hd: 1,", 'hd: 1, morale: "",').encode(),
    "full-width letters": CLEAN.replace("osr", "\uff4f\uff53\uff52").encode(),
    "document markers": f"---\n{CLEAN}---\n".encode(),
    "a merge key": CLEAN.replace("count: 2, hd: 1", "<<: {count: 2, hd: 9}, hd: 1").encode(),
    "no-break spaces": CLEAN.replace(": ", ":\u00a0").encode(),
    "no-break spaces in UTF-16": CLEAN.replace(": ", ":\u00a0").encode("utf-16"),
    "wide spaces for the indent": CLEAN.replace("  -", "\u2003\u2003-").encode(),
    "curly quotes": CLEAN.replace('"No"', "\u201cNo\u201d").replace("medium", "\u2018medium\u2019").encode(),
    "two files joined": CLEAN.replace("enemies", "\ufeffenemies").encode("utf-8-sig"),
    "tabs on idle lines": CLEAN.replace("\nparty", "\n\t\n\t# ours\nparty").encode(),
    "a dash left over": f"{CLEAN}  -\n".encode(),
    "JSON with an escaped emoji": json.dumps({**yaml.safe_load(CLEAN), "name": "🐉"}).encode(),
    "JSON with tabs": json.dumps(yaml.safe_load(CLEAN), indent="\t").encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_as_people_save_it_gives_the_clean_files_fight(variant, tmp_path):
    path = tmp_path / "fight.yaml"
    path.write_bytes(VARIANTS[variant])
    story = affray.fight(affray.load(path), seed=3)
    assert story == affray.fight(affray.loads(CLEAN), seed=3)
    assert [card.name for card in (*story.board.party, *story.board.enemies)] == ["Éowyn", "No 1", "No 2"]


@pytest.mark.parametrize("wrapping", ["{}", "name: Us\nrules: osr\nparty: {}"])
def test_a_party_file_is_found_beside_the_encounter(wrapping, tmp_path):
    tree = yaml.safe_load(CLEAN)
    (tmp_path / "us").mkdir()
    (tmp_path / "us" / "party.yaml").write_text(wrapping.format(json.dumps(tree["party"])))
    (tmp_path / "fight.yaml").write_text(json.dumps({**tree, "party": "us\\party.yaml"}))
    assert affray.fight(affray.load(tmp_path / "fight.yaml"), seed=3) == affray.fight(affray.loads(CLEAN), seed=3)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2d6", Dice((6, 6))),
        (" 1 D 8 − 1", Dice((8,), -1)),
        ("1d8+1d4+2", Dice((8, 4), 2)),
        ("d%", Dice((100,))),
        ("3", Dice((), 3)),
        ("100d1000", Dice((1000,) * 100)),
    ],
)
def test_dice_are_read_as_people_write_them(text, dice):
    assert parse_dice(text) == dice == parse_dice(str(dice))


def test_a_file_at_the_limits_is_accepted():
    crowd = affray.loads(
        "party: {name: Ash, hp: 1000000}\nenemies: {name: Rat, count: 999, hd: 100, weapons: 100d1000}"
    )
    assert len(affray.Tracker(crowd, seed=1).board.enemies) == 999


@pytest.mark.parametrize(
    "skills", ["[perception, edged]", "perception, edged", "Perception +5; Edged (+6)", "[Cooking, Perception/Edged]"]
)
def test_skills_may_be_written_as_a_sheet_has_them(skills):
    text = f"rules: osrplus\nenemies: [bandit]\nparty:\n  name: Ilse\n  weapons: sword\n  skills: {skills}"
    tracker = affray.Tracker(affray.loads(text))
    tracker.enter("4")
    assert (tracker.board.party[0].arms, "Ilse on 6" in tracker.story[1].text) == ("sword +2: 5", True)
