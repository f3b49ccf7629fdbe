import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.scripted")

# Compiled rules are kept between runs, but not among the developer's own.
os.environ["AFFRAY_CACHE_DIR"] = str(Path(__file__).parents[1] / ".pytest_cache" / "compiled")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("AFFRAY_DATA_DIR", str(tmp_path_factory.mktemp("data")))
