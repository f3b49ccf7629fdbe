"""What to tell somebody who has used an ordinary word that is no command, or named a creature that will not do."""

from collections.abc import Callable, Container

from affray.play.line.rewordings import without_fillers

_LINES = {
    ("doorway", "corridor", "abreast", "width"): "frontage {}",
    ("light", "lights", "torch", "lantern"): "darkness off",
    ("run", "escape", "leave"): "flee {}",
    ("carry", "drag"): "flee {}",
    ("withdraw",): "retreat {}",
    ("yield", "yields", "submit", "capture"): "surrender {}",
    ("rival", "rivals"): "defect {} rivals",
    ("betray",): "defect {}",
    ("chase", "follow", "pursuit"): "pursue",
    ("parley", "parlay", "negotiate", "talk", "ceasefire"): "truce",
    ("ambush", "surprised"): "surprise {}",
    ("reinforce", "reinforcements"): "arrive",
    ("bonus", "penalty", "modifier", "modify"): "adjust CREATURES +2",
    ("marching", "march", "formation"): "order CREATURES",
    ("shoot", "stab", "slash", "swing", "strike", "hit", "charge"): "attack {}",
    ("cast", "drink", "quaff"): "use",
    ("save", "resist"): "check {}",
    ("block", "guard", "dodge"): "defend",
    ("block", "guard", "defend"): "dodge",
    ("wait",): "hold",
    ("wait", "pass", "skip", "done"): "next",
}
"""A word that has several means the first of them whose command is in the rules."""
ORDINARY_WORDS = frozenset(word for words in _LINES for word in words)
_SECOND_THOUGHTS = ("fix", "oops", "edit", "change", "amend", "mistake", "back", "retcon")
_BLANKS = {"frontage": "NUMBER", "surrender": "CREATURES", "defect": "CREATURES", "surprise": "enemies"}
_ASIDES = {
    "run": "`retreat` has the whole party run",
    "carry": "whoever flees can carry one friend who is down",
    "drag": "whoever flees can carry one friend who is down",
    "shoot": "add a weapon's name to choose it",
    "ambush": "name the side that is surprised",
}

AFTER_ADDING = {"behind": "behind CREATURES", "hidden": "hide CREATURES", "rival": "defect CREATURES rivals"}
"""By a word that somebody might put after a newcomer's name."""

WHO_CAN = {
    "react": "it takes an Action Point saved from a turn that is over, and nobody has one before their first turn",
    "retreat": "whoever has been caught once cannot run again",
    "behind": "only the party's foes can come at its rear",
    "swap": "it takes a friend in another rank who is free to move",
}
"""By command, for those that pass over some who are in the fight."""


def line_for(word: str, commands: Container[str]) -> str:
    """Any `{}` in it stands for what followed the word."""
    return next((line for words, line in _LINES.items() if word in words and line.split()[0] in commands), "")


def line_meant(word: str, rest: str, commands: Container[str], works: Callable[[str], bool]) -> str:
    """Advice that names the line to type in place of one that begins with that word, if there is one.

    The `rest` of what was typed is kept, if the line `works` with it.
    """
    if word in _SECOND_THOUGHTS:
        return "`undo` takes back the last entry, and `correct` changes an earlier one"
    if word in ("undo", "redo"):
        return f"`{word}` alone takes one entry at a time, and `correct` changes an earlier one"
    if not (line := line_for(word, commands)):
        return ""
    command = line.split()[0]
    rest = next((each for each in (rest, without_fillers(rest)) if each and works(line.format(each))), "")
    aside = f" ({_ASIDES[word]})" if word in _ASIDES else ""
    return f"type `{line.format(rest or _BLANKS.get(command, '')).strip()}`{aside}"
