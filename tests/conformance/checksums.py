"""Checksums of how whole fights end. After a deliberate change of rule: `python -m tests.conformance.checksums`.

The encounters were generated once and are kept as they are, so a wider generator does not move the checksums.
"""

import gzip
from dataclasses import astuple
from hashlib import blake2b
from operator import attrgetter
from pathlib import Path

import affray
from affray.core.seeded import Seeded
from affray.files.loader import opening, rules_of
from affray.rulesets import register

RECORDED = Path(__file__).with_name("recorded")
RECORD = attrgetter("wounded", "downed", "died", "dealt", "taken")


def checksum(encounter, seed):
    rules, fight, table = rules_of(encounter), opening(encounter), Seeded(seed)
    while not fight.over:
        rules.step(table, fight)
    cards = [(card.state, list(map(astuple, card.gauges)), card.tags) for card in rules.tabletop.board(fight).cards]
    records = [RECORD(who.record) for who in fight.combatants]
    digest = blake2b(repr((cards, records)).encode(), digest_size=4).hexdigest()
    return f"{fight.outcome.name.lower()} in round {fight.round} after {table.draws} dice, {digest}"


def played(rules):
    encounters = gzip.decompress((RECORDED / f"{rules}.jsonl.gz").read_bytes()).decode().splitlines()
    return [checksum(affray.loads(text), seed) for seed, text in enumerate(encounters)]


def recorded(rules):
    return (RECORDED / f"{rules}.txt").read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    for name in register.PACKAGES:
        (RECORDED / f"{name}.txt").write_text("\n".join(played(name)) + "\n", encoding="utf-8")
