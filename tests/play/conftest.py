import pytest

from affray.play.storage.store import Store


@pytest.fixture
def store():
    with Store() as opened:
        yield opened
