"""Where Affray keeps things on this machine."""

import os
from pathlib import Path

import platformdirs


def cache() -> Path:
    """For what can be made again, such as compiled rules."""
    return Path(os.environ.get("AFFRAY_CACHE_DIR") or platformdirs.user_cache_dir("affray", appauthor=False))


def data() -> Path:
    """For what the referee would be sorry to lose."""
    return Path(os.environ.get("AFFRAY_DATA_DIR") or platformdirs.user_data_dir("affray", appauthor=False))
