"""Made-up monsters, as other games would print them. The expected lines in `pastes.txt` are model-labelled."""

from pathlib import Path

import pytest

from affray import InputError
from affray.statblocks.importer import read_blocks
from tests.statblocks.samples import routines

_SECTIONS = Path(__file__).with_name("pastes.txt").read_text(encoding="utf-8").split("=== ")[1:]
PASTES = {title: rest.strip().split("\n--> ") for title, rest in (each.split("\n", 1) for each in _SECTIONS)}


def summary(found):
    entry = found.creature
    numbers = (
        f"{key} {entry[key]}" for key in ("count", "hd", "hp", "attack", "ar", "morale", "defense") if key in entry
    )
    breaths = "".join(f"; breath {each['damage']}" for each in entry.get("abilities", []))
    return f"{found.name}: {', '.join(numbers)}; {' | '.join(map(' '.join, routines(found)))}{breaths}"


@pytest.mark.parametrize("title", PASTES)
def test_a_paste_gives_its_creatures(title):
    text, *expected = PASTES[title]
    if expected[0].startswith("refused: "):
        with pytest.raises(InputError, match=expected[0].removeprefix("refused: ")):
            read_blocks(text)
    else:
        haul = read_blocks(text)
        assert [*map(summary, haul.creatures), *haul.failures] == expected
