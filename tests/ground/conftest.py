import pytest

from affray.play.storage.store import Store
from tests.ground.scenes import Game, scene


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def sit_down(store):
    """Every game that a test plays is then reopened from the store, and undone to its start."""
    games = []

    def start(rules, party=({}, {}), enemies=({},), **keys):
        games.append(Game(store, scene(rules, party, enemies, **keys)))
        return games[-1]

    yield start
    for game in games:
        game.check_history()
