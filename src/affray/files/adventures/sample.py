"""A small adventure of Affray's own, to try things on."""

from pathlib import Path

SAMPLE = "salt-cellars"


def sample_text() -> str:
    return Path(__file__).with_name(f"{SAMPLE}.md").read_text(encoding="utf-8")
