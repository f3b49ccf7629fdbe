"""Bringing a fight's records up to the present format, whether they come from the store or from a file.

An upgrade takes plain data and gives plain data, so it goes on working however the classes change. Those for the state
belong to each rule set: see `rulesets/register.py`.
"""

import pickle
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from affray.core.old_states import Data
from affray.core.ruleset import RuleSet
from affray.files.database.tables import FORMAT
from affray.play.storage import old_questions, states
from affray.play.storage.records import MomentRecord, StepRecord
from affray.rulesets import register


class Upgrade(NamedTuple):
    """From one format to the next. Each may change what it is given. A step comes with the whole fight as `state`."""

    step: Callable[[Data], Data]
    moment: Callable[[Data], Data]


UPGRADES = {
    1: Upgrade(step=old_questions.upgrade_step, moment=old_questions.upgrade_moment),
}
"""By the format that each upgrades from."""


def steps(rules: RuleSet, written_in: int, records: Iterable[Data]) -> Iterator[StepRecord]:
    """Each old state is made whole from its differences and upgraded, and then its differences are taken again."""
    if written_in == FORMAT:
        yield from map(StepRecord.model_validate, records)
        return
    module = register.module(rules.name, "upgrades")
    state_upgrades: dict[int, Callable[[Data], Data]] = module.UPGRADES if module else {}
    old_states: list[Data] = []
    fights: list[Any] = []
    last: Data = {}
    for record in records:
        before = record["before"]
        old_states.append(
            record["state"] if before is None else states.changed_data(old_states[before], record["state"])
        )
        new = _copy(record | {"state": old_states[-1]})
        for each in range(written_in, FORMAT):
            new = UPGRADES[each].step(new)
            if each in state_upgrades:
                new["state"] = state_upgrades[each](new["state"])
        whole = new["state"]
        fight = states.read_alike(rules.state, whole, last, fights[-1]) if fights else states.read(rules.state, whole)
        state = (
            states.write(rules.state, fight) if before is None else states.changes(rules.state, fights[before], fight)
        )
        fights.append(fight)
        last = whole
        yield StepRecord.model_validate(new | {"state": state})


def moments(written_in: int, records: Iterable[Data]) -> Iterator[MomentRecord]:
    for record in records:
        for each in range(written_in, FORMAT):
            record = UPGRADES[each].moment(record)
        yield MomentRecord.model_validate(record)


def _copy(data: Data) -> Data:
    """What `copy.deepcopy` gives, several times as fast."""
    copy: Data = pickle.loads(pickle.dumps(data))
    return copy
