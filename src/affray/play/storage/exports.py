"""A fight outside the store: all of it as JSON, or its story as Markdown."""

import json
import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from affray.core import limits
from affray.core.errors import InputError
from affray.core.schema import plain_text
from affray.core.story import Passage
from affray.files.entries import rules_called
from affray.play.storage.fights import Heading, SavedFight, keep
from affray.play.storage.records import FORMAT, MomentRecord, StepLog, StepRecord, Stored, reading
from affray.play.storage.store import Store
from affray.rulesets import register

MOST_STATES = 2_000_000
"""Steps times combatants. Each step holds the whole fight in memory, however little its record says."""

_NOT_OURS = "this is not a fight that Affray exported"
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)")


class _Stamp(BaseModel):
    affray_fight: Annotated[int, Field(ge=1)]


class FightFile(Stored):
    affray_fight: int
    name: str
    rules: str
    seed: Annotated[int, Field(ge=-limits.SEED, le=limits.SEED)]
    encounter: str
    place: NonNegativeInt
    steps: Annotated[list[StepRecord], Field(min_length=1)]
    moments: list[MomentRecord]


def as_json(fight: SavedFight) -> str:
    log, steps, moments = StepLog(fight.runner.rules), list[StepRecord](), list[MomentRecord]()
    for moment in fight.moments:
        new, record = log.write(moment)
        steps += new
        moments.append(record)
    file = FightFile(affray_fight=FORMAT, **fight.heading._asdict(), place=fight.place, steps=steps, moments=moments)
    return file.model_dump_json() + "\n"


def from_json(store: Store, content: bytes) -> SavedFight:
    """It comes in as a new fight, with its history, and nothing in the store is replaced."""
    data = _checked(content)
    with reading("the file"):
        file = FightFile.model_validate(data)
        rules = register.rule_set(rules_called(file.rules))
        log, heads = StepLog(rules), 0
        for record in file.steps:
            heads += len(log.read_step(record).fight.combatants)
            if heads > MOST_STATES:
                raise InputError(f"the limit for a fight's file is {MOST_STATES:,} steps times combatants")
        moments = [log.read_moment(record) for record in file.moments]
        rules.tabletop.board(moments[file.place].step.fight)
    return keep(store, Heading(plain_text(file.name), rules.name, file.seed, file.encounter), moments, file.place)


def _checked(content: bytes) -> object:
    if len(content) > limits.IMPORT_BYTES:
        raise InputError(f"the file is over the limit of {limits.IMPORT_BYTES // 10**6} MB for an import")
    try:
        data = json.loads(content)
        version = _Stamp.model_validate(data).affray_fight
    except ValidationError:
        raise InputError(f"{_NOT_OURS}: it has no format number under 'affray_fight'") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{_NOT_OURS}: Invalid JSON: {error}") from None
    if version > FORMAT:
        raise InputError("this fight was exported by a later release; upgrade Affray to open it")
    return data


def as_markdown(fight: SavedFight) -> str:
    paragraphs = (paragraph for passage in fight.story for paragraph in _paragraphs(passage))
    return "\n\n".join((f"# {_literal(fight.name)}", *paragraphs)) + "\n"


def _paragraphs(passage: Passage) -> Iterator[str]:
    if passage.text:
        shape = {"round": "## {}", "end": "**{}**", "ruling": "*{}*", "warning": "*{}*"}.get(passage.kind, "{}")
        yield shape.format(_literal(passage.text))
    if passage.working:
        yield f"> {_literal('; '.join(passage.working))}"


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
