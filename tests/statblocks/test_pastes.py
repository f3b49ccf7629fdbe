"""Made-up monsters, as other games would print them. The expected lines in `pastes.txt` are model-labelled."""

import pytest

from affray import InputError
from affray.files.importer import read_blocks
from tests.statblocks.samples import PASTES, routines


def summary(found):
    entry = found.creature
    numbers = (
        f"{key} {entry[key]}" for key in ("count", "hd", "hp", "attack", "ar", "morale", "defense") if key in entry
    )
    breaths = "".join(
        f"; breath {each['damage']}" for each in entry.get("abilities", []) if "breath" in each["name"].lower()
    )
    return f"{found.name}: {', '.join(numbers)}; {' | '.join(map(' '.join, routines(found)))}{breaths}"


@pytest.mark.parametrize("title", PASTES)
def test_a_paste_gives_its_creatures(title):
    text, *expected = PASTES[title]
    if expected[0].startswith("refused: "):
        with pytest.raises(InputError, match=expected[0].removeprefix("refused: ")):
            read_blocks(text)
    else:
        imported = read_blocks(text)
        assert [*map(summary, imported.creatures), *imported.failures] == expected
