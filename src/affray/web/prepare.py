"""The Prepare page, and one route for each question. An encounter arrives as text, which can name no file."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter
from fastapi.responses import FileResponse, HTMLResponse, StreamingResponse
from pydantic import Field

from affray.files import loader
from affray.files.entries import rules_called
from affray.files.loader import Encounter, opening, rules_of, written
from affray.play.storage.library import Library
from affray.prep.balance import USUAL_RUNS, balance, setting
from affray.prep.compare import MOST_VARIANTS, compare
from affray.prep.day import MOST_ENCOUNTERS, day
from affray.prep.exact import attack_odds, kinds_in, matchups
from affray.prep.experiment import Experiment
from affray.prep.forecast import forecast
from affray.prep.goals import read_chance
from affray.prep.parameters import UNITS, parameter_for, usual_parameter
from affray.prep.render import findings, markup
from affray.prep.render.tables import Grid
from affray.prep.report import report
from affray.prep.suggest import suggest
from affray.rulesets import register
from affray.simulation.runs import engine_at_hand
from affray.web.bodies import Sent
from affray.web.drafts import day_for, encounter_for, first_draft
from affray.web.hall import TheHall, TheParty
from affray.web.jobs import Answer, Job, stream
from affray.web.pages import page

FIRST_EXAMPLE = "toll-bridge"
RANKING_RUNS, SUGGESTING_RUNS = 25, 60

router = APIRouter(include_in_schema=False)


class Asked(Sent):
    encounter: str


class AttackAsked(Asked):
    attacker: str = ""
    defender: str = ""


class GoalAsked(Asked):
    goal: Literal["win", "down", "death"] = "win"
    chance: str = "90%"

    def aim(self) -> dict[str, Any]:
        return {self.goal: read_chance(self.chance)}


class BalanceAsked(GoalAsked):
    vary: str
    by: str = "count"


class SuggestAsked(GoalAsked):
    about: str = Field("", max_length=200)


class CompareAsked(Asked):
    variants: list[Annotated[str, Field(max_length=1_000)]] = Field([], max_length=MOST_VARIANTS)


class DayAsked(Sent):
    """Each item is an encounter's text, `short rest` or `long rest`."""

    plan: list[str] = Field(max_length=2 * MOST_ENCOUNTERS)


@router.get("/prepare")
async def prepare(
    hall: TheHall, company: TheParty, saved: str = "", example: str = "", rules: str = ""
) -> HTMLResponse:
    """A saved encounter, an example, or a new one for a party or a rule set."""
    papers, blank = Library(hall.store, "encounter"), bool(company or rules) and not (saved or example)
    if blank:
        text = first_draft("encounter", company.paper.rules if company else rules)
    else:
        text = papers.find(saved).text if saved else loader.example_text(example or FIRST_EXAMPLE)
    shelves = {
        "Saved": {paper.name: paper.text for paper in papers.all()},
        "Examples": {name: loader.example_text(name) for name in loader.examples()},
    }
    parties: dict[str, Any] = {"companies": hall.companies(), "chosen": company.paper.name if company else ""}
    return page("prepare.html", text=text, saved=saved, blank=blank, shelves=shelves, units=UNITS, **parties)


@router.get("/prepare/charts.css")
async def chart_style() -> FileResponse:
    """The report has the same."""
    return FileResponse(markup.CHART_STYLE)


@router.get("/api/prepare/compiled/{rules}")
def is_compiled(rules: str) -> bool:
    """Until it is, answers come from few fights."""
    return engine_at_hand(register.rule_set(rules_called(rules))) == "compiled"


@router.post("/api/prepare/cast")
def cast(asked: Asked, company: TheParty) -> dict[str, Any]:
    """The names that the other questions can be about, and what is usually varied."""
    encounter = encounter_for(company, asked.encounter)
    file, kinds, parameter = written(encounter), kinds_in(opening(encounter)), usual_parameter(encounter)
    editable = file["enemies"] if company else (*file["enemies"], *file["party"])
    entries = list(dict.fromkeys(entry["name"] for entry in editable))
    return {
        "name": encounter.name,
        "creatures": list(kinds),
        "entries": entries,
        "vary": parameter.name,
        "by": parameter.key,
    }


@router.post("/api/prepare/odds")
def odds(asked: Asked, company: TheParty) -> StreamingResponse:
    encounter = encounter_for(company, asked.encounter)

    def work(job: Job) -> Answer:
        fights, how = job.plan(encounter, 3)
        with Experiment(encounter, fights, **how) as experiment:
            expected = forecast(experiment, encounter)
        odds = expected.odds
        tables = [findings.outcomes(odds), findings.risks(odds, rules_of(encounter).wound), findings.shares(expected)]
        tables += findings.rounds(odds), findings.assumed(odds.assumptions)
        return _drawn(expected.verdict, tables, _basis(fights, how))

    return stream(work)


@router.post("/api/prepare/attacks")
def attacks(asked: AttackAsked, company: TheParty) -> StreamingResponse:
    """Everyone against everyone, after one attack in detail if both are named."""
    encounter = encounter_for(company, asked.encounter)

    def work(job: Job) -> Answer:
        if not (asked.attacker and asked.defender):
            return _drawn("", findings.everyone(matchups(encounter, progress=job.progress)))
        attack = attack_odds(encounter, asked.attacker, asked.defender, progress=job.progress)
        return _drawn(
            f"{attack.attacker} attacks {attack.defender}.", [findings.cases(attack), findings.damage(attack)]
        )

    return stream(work)


@router.post("/api/prepare/balance")
def balancing(asked: BalanceAsked, company: TheParty) -> StreamingResponse:
    encounter = encounter_for(company, asked.encounter)

    def work(job: Job) -> Answer:
        fights, how = job.plan(encounter, USUAL_RUNS)
        result = balance(encounter, asked.vary, by=asked.by, fights=fights, **asked.aim(), **how)
        parameter = parameter_for(encounter, asked.vary, asked.by)
        offers = {
            setting(parameter.name, parameter.key, result.value): {
                parameter.side: written(parameter.at(result.value))[parameter.side]
            }
        }
        return _drawn(result.verdict, [findings.curve(result)], _basis(fights, how), result) | {"offers": offers}

    return stream(work)


@router.post("/api/prepare/suggest")
def suggesting(asked: SuggestAsked, company: TheParty) -> StreamingResponse:
    encounter = encounter_for(company, asked.encounter)

    def work(job: Job) -> Answer:
        fights, how = job.plan(encounter, SUGGESTING_RUNS)
        result = suggest(encounter, asked.about, fights=fights, **asked.aim(), **how)
        offers = {each.title: {"enemies": each.enemies} for each in result.encounters}
        return _drawn(result.verdict, [findings.suggestions(result)], _basis(fights, how)) | {"offers": offers}

    return stream(work)


@router.post("/api/prepare/compare")
def comparing(asked: CompareAsked, company: TheParty) -> StreamingResponse:
    encounter = encounter_for(company, asked.encounter)

    def work(job: Job) -> Answer:
        fights, how = job.plan(encounter, 1 + (len(asked.variants) or RANKING_RUNS))
        result = compare(encounter, *asked.variants, fights=fights, **how)
        return _drawn("", findings.comparison(result), _basis(fights, how))

    return stream(work)


@router.post("/api/prepare/day")
def adventuring(asked: DayAsked, company: TheParty) -> StreamingResponse:
    plan = day_for(company, asked.plan)
    encounters = [item for item in plan if isinstance(item, Encounter)]

    def work(job: Job) -> Answer:
        days, how = job.plan(encounters[0], 2 * len(encounters)) if encounters else (1, {})
        result = day(*plan, days=days, **how)
        tables = [findings.legs(result), findings.deaths(result), findings.assumed(result.assumptions)]
        return _drawn(result.verdict, tables, _basis(days, how, "days"))

    return stream(work)


@router.post("/api/prepare/report")
def reporting(asked: BalanceAsked, company: TheParty) -> StreamingResponse:
    """The answer's `html` is the whole report."""
    encounter = encounter_for(company, asked.encounter)

    def work(job: Job) -> Answer:
        fights, how = job.plan(encounter, 1 + USUAL_RUNS)
        return {"html": report(encounter, asked.vary, by=asked.by, fights=fights, **asked.aim(), **how).html}

    return stream(work)


def _drawn(verdict: str, tables: Sequence[Grid], basis: str = "", balance: object = None) -> Answer:
    return {"html": markup.draw("findings.html", verdict=verdict, tables=tables, basis=basis, balance=balance)}


def _basis(count: int, how: dict[str, Any], unit: str = "fights") -> str:
    rough = " They will be redone when the simulator has compiled." if how["engine"] == "python" else ""
    return f"From runs of {count:,} {unit} with seed {how['seed']}. Small figures are 95% intervals.{rough}"
