"""What a creature's name alone suggests that it is. No type is played for that, as a ghost crab is only a crab."""

import re

_KINDS = {
    "undead": "undead|skelet(?:on|al)|zombie|ghoul|ghast|wight|wraith|mumm(?:y|ie)|spect(?:re|er)|ghost|vampire|lich"
    "|revenant",
    "construct": "construct|golem|statue|automaton|animated",
}


def kind_suggested_by(name: str) -> str | None:
    return next((kind for kind, words in _KINDS.items() if re.search(rf"(?i)\b(?:{words})s?\b", name)), None)
