"""The Prepare page, and one route for each question. An encounter arrives as text, which can name no file."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter
from fastapi.responses import FileResponse, HTMLResponse, StreamingResponse
from pydantic import Field

from affray.core.errors import InputError
from affray.files import loader
from affray.files.entries import rules_called
from affray.files.loader import Encounter, rules_of, written
from affray.play.drafts import day_for, encounter_for, first_draft
from affray.play.service import Service, is_compiled
from affray.play.storage.library import Library
from affray.prep import page as questions
from affray.prep.compare import MOST_VARIANTS
from affray.prep.day import MOST_ENCOUNTERS
from affray.prep.goals import read_chance
from affray.prep.kinds import fielded, whole_kinds_in
from affray.prep.page import PageAnswer
from affray.prep.parameters import usual_parameter
from affray.prep.render import markup
from affray.prep.variables import variables_of
from affray.simulation.jobs import JobFailed, JobOverran
from affray.simulation.worker import Job
from affray.web import streams
from affray.web.bodies import RequestBody
from affray.web.dependencies import TheParty, TheService
from affray.web.pages import page

FIRST_EXAMPLE = "toll-bridge"
MOST_SECONDS = 30
WHAT_IFS = {
    "The scene": {
        "frontage=2": "A doorway, two abreast",
        "frontage=2; marching_order=HERO": "A doorway, with somebody in front",
        "surprised=party": "The party is surprised",
        "surprised=enemies": "The enemies are surprised",
        "surprised=roll; ENEMY.surprises=4": "A stealthy enemy",
        "cover=party": "The party has cover",
        "darkness=true": "Darkness",
        "darkness=true; party.darkvision=true": "Darkness, in which the party can see",
    },
    "Who comes": {
        "ENEMY.arrives=3": "An enemy comes in round 3",
        "frontage=2; ENEMY.behind=true": "An enemy comes from behind",
        "ENEMY.rival=true": "An enemy is hostile to both sides",
        "ENEMY.changes_sides=2": "An enemy changes sides in round 2",
    },
    "Tactics": {
        "party.style=sharp": "The party plays sharply",
        "enemies.style=sharp": "The enemies play sharply",
        "party.retreat=smart": "The party runs from a lost fight",
        "party.retreat=smart; getaway=door": "It runs, and shuts a door",
        "party.retreat=smart; party.carry=never": "It runs, and leaves the fallen",
        "party.retreat=smart; enemies.pursue=never": "It runs, and is not chased",
    },
}
"""Examples to start from. The page puts the first hero for HERO, and the last enemy for ENEMY."""

router = APIRouter(include_in_schema=False)


class EncounterBody(RequestBody):
    encounter: str


class AttackBody(EncounterBody):
    attacker: str = ""
    defender: str = ""


class GoalBody(EncounterBody):
    goal: Literal["win", "down", "death"] = "win"
    chance: str = "90%"

    def goal_argument(self) -> dict[str, Any]:
        return {self.goal: read_chance(self.chance)}


class BalanceBody(GoalBody):
    vary: str
    by: str = "count"


class SuggestBody(GoalBody):
    about: str = Field("", max_length=200)


class CompareBody(EncounterBody):
    variants: list[Annotated[str, Field(max_length=1_000)]] = Field([], max_length=MOST_VARIANTS)


class DayBody(RequestBody):
    """Each item is an encounter's text, `short rest` or `long rest`."""

    plan: list[str] = Field(max_length=2 * MOST_ENCOUNTERS)


@router.get("/prepare")
async def prepare(
    service: TheService, party: TheParty, saved: str = "", example: str = "", rules: str = ""
) -> HTMLResponse:
    """A saved encounter, an example, or a new one for a party or a rule set."""
    library = Library(service.store, "encounter")
    blank = bool(party or rules) and not (saved or example)
    if blank:
        text = first_draft("encounter", party.file.rules if party else rules)
    elif saved:
        text = library.find(saved).text
    else:
        text = loader.example_text(example or FIRST_EXAMPLE)
    return page(
        "prepare.html",
        text=text,
        saved=saved,
        blank=blank,
        what_ifs=WHAT_IFS,
        encounters={
            "Saved": {each.name: each.text for each in library.all()},
            "Examples": {name: loader.example_text(name) for name in loader.examples()},
        },
        saved_parties=service.saved_parties(),
        chosen=party.file.name if party else "",
    )


@router.get("/prepare/charts.css")
async def chart_style() -> FileResponse:
    """The report has the same."""
    return FileResponse(markup.CHART_STYLE)


@router.get("/api/prepare/compiled/{rules}")
def compiled(rules: str) -> bool:
    return is_compiled(rules_called(rules))


@router.post("/api/prepare/cast")
def subjects(body: EncounterBody, party: TheParty) -> dict[str, Any]:
    """What the other questions can be about, and what is usually varied."""
    encounter = encounter_for(party, body.encounter)
    file, usual = written(encounter), usual_parameter(encounter)
    editable = file["enemies"] if party else (*file["enemies"], *file["party"])
    return {
        "name": encounter.name,
        "creatures": list(whole_kinds_in(fielded(encounter))),
        "entries": list(dict.fromkeys(entry["name"] for entry in editable)),
        "variables": {key: variable.caption for key, variable in variables_of(rules_of(encounter)).items()},
        "stand_ins": {"HERO": file["party"][0]["name"], "ENEMY": file["enemies"][-1]["name"]},
        "vary": usual.name,
        "by": usual.key,
    }


@router.post("/api/prepare/odds")
def odds(service: TheService, body: EncounterBody, party: TheParty) -> StreamingResponse:
    encounter = encounter_for(party, body.encounter)
    return _answer(service, partial(questions.answer_odds, encounter), simulates=encounter)


@router.post("/api/prepare/attacks")
def attacks(service: TheService, body: AttackBody, party: TheParty) -> StreamingResponse:
    encounter = encounter_for(party, body.encounter)
    return _answer(service, partial(questions.answer_attacks, encounter, body.attacker, body.defender), simulates=None)


@router.post("/api/prepare/balance")
def balance(service: TheService, body: BalanceBody, party: TheParty) -> StreamingResponse:
    encounter = encounter_for(party, body.encounter)
    job = partial(questions.answer_balance, encounter, body.vary, body.by, body.goal_argument())
    return _answer(service, job, simulates=encounter)


@router.post("/api/prepare/suggest")
def suggest(service: TheService, body: SuggestBody, party: TheParty) -> StreamingResponse:
    encounter = encounter_for(party, body.encounter)
    job = partial(questions.answer_suggest, encounter, body.about, body.goal_argument())
    return _answer(service, job, simulates=encounter)


@router.post("/api/prepare/compare")
def compare(service: TheService, body: CompareBody, party: TheParty) -> StreamingResponse:
    encounter = encounter_for(party, body.encounter)
    return _answer(service, partial(questions.answer_compare, encounter, body.variants), simulates=encounter)


@router.post("/api/prepare/day")
def day(service: TheService, body: DayBody, party: TheParty) -> StreamingResponse:
    plan = day_for(party, body.plan)
    first = next((item for item in plan if isinstance(item, Encounter)), None)
    return _answer(service, partial(questions.answer_day, plan), simulates=first)


@router.post("/api/prepare/report")
def report(service: TheService, body: BalanceBody, party: TheParty) -> StreamingResponse:
    encounter = encounter_for(party, body.encounter)
    job = partial(questions.answer_report, encounter, body.vary, body.by, body.goal_argument())
    return _answer(service, job, simulates=encounter)


def _answer(service: Service, job: Job[PageAnswer], *, simulates: Encounter | None) -> StreamingResponse:
    """The job's progress, and then its answer or a `detail` of why there is none."""
    advice = "the command line has no limit"
    if simulates and not is_compiled(simulates.rules):
        advice = "try again in a minute, when the simulator is compiled"

    async def work(on_progress: Callable[[float], None]) -> Mapping[str, object]:
        try:
            return await service.workers.run(job, seconds=MOST_SECONDS, on_progress=on_progress)
        except JobOverran:
            return {"detail": f"that needs more than this page's {MOST_SECONDS} seconds; {advice}"}
        except (InputError, JobFailed) as error:
            return {"detail": str(error)}

    return streams.progress(work)
