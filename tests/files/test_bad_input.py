import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import affray
from affray.files.loader import example_text

HEAD = "party:\n  - {name: Ash, hp: 7, weapons: [sword]}\nenemies:\n  - name: Orc\n    weapons: [1d6]\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)

CASES = {
    "misspelt key": (HEAD + "    hp: 5\n    moral: 9\n", 7, "unknown key 'moral'; did you mean 'morale'"),
    "misspelt top key": ("enemys: []\n" + HEAD, 1, "did you mean 'enemies'"),
    "repeated key": (HEAD + "    hp: 5\n    HP: 6\n", 7, "'HP' is repeated; it is first on line 6"),
    "repeated in two spellings": ("party: [{armor: light,\n  armour: heavy}]", 2, "repeated"),
    "morale 25": (HEAD + "    hp: 5\n    morale: 25\n", 7, "morale: '25' is over the limit of 20"),
    "no hp": (HEAD, 4, "needs hp, hd or threshold"),
    "hp 0": (HEAD + "    hp: 0\n", 6, "the least is 1"),
    "hp in words": (HEAD + "    hp: lots\n", 6, "expected a whole number"),
    "absurd hp": (HEAD + "    hp: 1000001\n", 6, "hp: '1000001' is over the limit of 1,000,000"),
    "endless hp": (HEAD + f"    hp: {'9' * 9000}\n", 6, "limit of 1,000,000"),
    "absurd hd": (HEAD + "    hd: 5000\n", 6, "100 Hit Dice"),
    "absurd count": (HEAD + "    hp: 5\n    count: 1000000000\n", 7, "limit of 1,000"),
    "too many in all": (HEAD + "    hp: 5\n    count: 1000\n", 7, "1,000 combatants"),
    "too many dice": (HEAD.replace("1d6", "101d6") + "    hp: 5\n", 5, "100 dice"),
    "too many sides": (HEAD.replace("1d6", "1d1001") + "    hp: 5\n", 5, "1,000 sides"),
    "no sides": (HEAD.replace("1d6", "1d0") + "    hp: 5\n", 5, "1,000 sides"),
    "a range for dice": (HEAD.replace("1d6", "2-8") + "    hp: 5\n", 5, "could be a range"),
    "unknown weapon": (HEAD.replace("sword", "swrod") + "    hp: 5\n", 2, "did you mean 'sword'"),
    "unknown switch": ("house_rules: {ties: coin}\n" + HEAD + "    hp: 5\n", 1, "choose from defender, attacker"),
    "unknown rules": ("rules: gurps\n" + HEAD, 1, "unknown rule set 'gurps'"),
    "armour on an enemy": (HEAD + "    hp: 5\n    armour: light\n", 7, "Armour Rating"),
    "unknown seat": (HEAD + "    hp: 5\nseats:\n  - referee\n  - Ashe\n", 9, "did you mean 'ash'"),
    "missing seat": (HEAD + "    hp: 5\nseats: [Ash]\n", 7, "leaves out referee"),
    "an ability that does nothing": (HEAD + "    hp: 5\n    abilities: [{name: Frown}]\n", 7, "does nothing"),
    "no enemies": ("party: [{name: Ash, hp: 1}]\nenemies: []\n", 2, "enemies lists nobody"),
    "escape in a name": (HEAD.replace("Orc", '"\\e[31mOrc"') + "    hp: 5\n", 4, "control character"),
    "alias bomb": (BOMB, 6, "aliases expanded"),
    "alias of itself": ("party: &a [*a]\n", 1, "anchor"),
    "deep nesting": ("party: " + "[" * 100_000, 1, "nested past the limit of 20"),
    "less deep nesting": ("party: " + "[" * 30 + "]" * 30, 1, "nested past the limit of 20"),
    "an endless list": ("party:\n" + "- {name: Ash, hp: 1}\n" * 5_000, 1002, "limit for a list is 1,000"),
    "a Markdown fence": (f"```yaml\n{HEAD}```\n", 1, "backticks"),
    "too big": ("#" * 1_000_001, 1, "1 MB"),
    "empty": ("", 1, "empty"),
    "only comments": ("# to do\n", 1, "empty"),
    "binary": (b"\x89PNG\r\n\x1a\n\x00\x00", 1, "not a text file"),
    "another encoding": (HEAD.replace("Orc", "Gnôme").encode("cp1252"), 4, "UTF-8"),
    "a list": ("- Ash\n", 1, "keys and values"),
    "tabs": ("party:\n\t- name: Ash\n", 2, "spaces, not tabs"),
    "unclosed": ("party: [{name: Ash\nenemies: []\n", 2, "starts on line 1"),
    "two documents": (HEAD + "    hp: 5\n---\nname: Two\n", 8, "second document"),
    "too many values": ("party: [" + f"[{'x,' * 500}]," * 500 + "]", 1, "limit of 100,000 values"),
    "long text, aliased": (f"a: &a {'x' * 400_000}\nb: [*a, *a]", 2, "expanded, the file is over the limit of 1 MB"),
    "deep nesting, aliased": (f"a: &a {'[' * 15}{']' * 15}\nb: {'[' * 15}*a{']' * 15}", 2, "limit of 20 deep"),
    "a tag": (HEAD.replace("Orc", "!Boss Orc"), 4, "takes '!Boss' for a tag"),
    "a Python tag": ("party: !!python/name:len", 1, "for a tag"),
    "a colon in a name": (HEAD.replace("Orc", "Orc: the Red"), 4, "put quotes round"),
    "a colon in a note": (HEAD + "    hp: 5\nnotes:\n  - Tactics: run\n", 8, "put quotes round"),
    "a comma in a name": (HEAD.replace("Ash", "Ash, the Bold") + "    hp: 5\n", 2, "put quotes round"),
    "a name in asterisks": (HEAD.replace("Orc", "*Orc*"), 4, "put quotes round"),
    "no space in braces": (HEAD.replace("hp: 7", "hp:7") + "    hp: 5\n", 2, "a space after the colon"),
    "no space on a line": (HEAD + "    hp:5\n    ar: 1\n", 6, "a space after the colon"),
    "a comment in JSON": ('{\n  // ours\n  "party": [],\n  "enemies": []\n}', 2, "a comment with #"),
    "a bullet": (HEAD.replace("- name", "• name"), 4, "a hyphen and a space"),
    "uneven indenting": (HEAD + "   hp: 5\n", 6, "indented like its neighbours"),
    "a list without brackets": (HEAD.replace("[1d6]", "axe, bow") + "    hp: 5\n", 5, "square brackets"),
    "a Windows path": ('party: "C:\\users\\us.yaml"', 1, "single quotes"),
    "a control character": (HEAD.replace("Orc", "Örc\x07").replace("\n", "\r"), 4, "U+0007"),
    "text turned backwards": (HEAD.replace("Orc", "\u202eOrc") + "    hp: 5\n", 4, "control character"),
    **{f"hp {odd}": (HEAD + f"    hp: {odd}\n", 6, f"whole number, not '{odd}'") for odd in ("0x10", "1:30", "1e3")},
    "missing party file": ("party: heroes.yaml\n", 1, "no file 'heroes.yaml'"),
}


@pytest.mark.parametrize("case", CASES)
def test_bad_input_names_the_file_the_line_and_the_cause(case, tmp_path):
    content, line, cause = CASES[case]
    path = tmp_path / "fight.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(affray.InputError) as caught:
        affray.load(path)
    assert str(caught.value).startswith(f"{path}, line {line}: ")
    assert cause in str(caught.value)
    assert str(caught.value).isprintable()


def test_a_fault_in_a_party_file_is_placed_in_that_file(tmp_path):
    (tmp_path / "heroes.yaml").write_text("name: Us\nparty:\n  - {name: Ash, hp: -1}\n")
    (tmp_path / "fight.yaml").write_text("party: heroes.yaml\nenemies: [{name: Orc, hp: 1}]\n")
    with pytest.raises(affray.InputError, match=r"heroes\.yaml, line 3: hp"):
        affray.load(tmp_path / "fight.yaml")


def test_text_cannot_name_a_party_file(tmp_path):
    (tmp_path / "heroes.yaml").write_text("[{name: Ash, hp: 1}]")
    with pytest.raises(affray.InputError, match="only an encounter file can name a party file"):
        affray.loads(f"party: {tmp_path / 'heroes.yaml'}\nenemies: [{{name: Orc, hp: 1}}]")


def test_a_name_that_is_neither_a_file_nor_an_example_gets_a_suggestion():
    with pytest.raises(affray.InputError, match="did you mean 'toll-bridge'"):
        affray.load("tollbridge")


JUNK = [
    "",
    "~",
    "[]",
    "{}",
    "[[]]",
    "{a: b}",
    "[{}]",
    "-1",
    "0",
    "1.5",
    "x",
    "1d6",
    "true",
    "[1, x]",
    "[~]",
    "{like: []}",
]


@given(st.sampled_from(affray.examples()), st.data())
def test_junk_in_place_of_any_value_loads_or_is_refused_clearly(name, data):
    tree = yaml.safe_load(example_text(name))
    owner, key = tree, data.draw(st.sampled_from(list(tree)))
    while owner[key] and isinstance(owner[key], dict | list) and data.draw(st.integers(0, 5)):
        owner = owner[key]
        key = data.draw(st.sampled_from(list(owner) if isinstance(owner, dict) else range(len(owner))))
    owner[key] = yaml.safe_load(data.draw(st.sampled_from(JUNK)))
    try:
        result = affray.fight(affray.loads(yaml.safe_dump(tree)), seed=1).passages[-1].kind
    except affray.InputError as error:
        result = str(error).split(" line ")[0]
    assert result in ("end", "the encounter,")
