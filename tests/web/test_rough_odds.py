"""Odds that are worked out while the simulator is being compiled, if the compile ends at an awkward moment."""

import asyncio
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from affray.files.loader import example_text, loads, rules_of
from affray.play.live_odds import LiveOdds
from affray.play.storage import fights
from affray.play.storage.store import Store
from affray.prep import midfight
from affray.simulation import cache
from tests.prep.scenes import compiled
from tests.web.lag import holding


@pytest.mark.parametrize("job_under_way", [midfight.odds_from, midfight.chances_in])
def test_live_odds_are_redone_if_the_compile_ends_while_they_are_worked_out(job_under_way):
    async def watch(fight):
        engine, news = "python", asyncio.Event()

        async def run(job, seconds):
            nonlocal engine
            answer = SimpleNamespace(engine=engine) if job.func is midfight.odds_from else {"1": 0.5}
            if job.func is job_under_way and engine == "python":
                engine = "compiled"
                live.redo_rough()
            return answer

        live = LiveOdds(SimpleNamespace(run=run), news.set)
        serving = asyncio.create_task(live.serve())
        while not ((latest := live.latest(fight)) and latest.chances):
            await news.wait()
            news.clear()
        serving.cancel()
        live.redo_rough()
        assert live.latest(fight) is latest
        return latest.odds.engine

    with Store() as store:
        assert asyncio.run(watch(fights.start(store, loads(example_text("duel")), 1))) == "compiled"


def test_prepare_asks_nothing_until_it_knows_whether_the_answer_will_be_rough(visit, monkeypatch, tmp_path):
    code = cache.path(rules_of(compiled("duel")))
    monkeypatch.setenv("AFFRAY_CACHE_DIR", str(tmp_path))
    page, asked = visit("/"), []
    page.on("request", lambda request: asked.append(request.url))
    with holding(page, "**/api/prepare/compiled/*"):
        with page.expect_response("**/api/prepare/cast*") as cast:
            page.goto("/prepare?example=duel")
        cast.value.finished()
        page.evaluate("fetch('/static/icon.svg').then(() => null)")  # by when the page has read the cast
        assert not any("/api/prepare/odds" in url for url in asked)
        shutil.copy(code, tmp_path / "partly copied").replace(tmp_path / code.name)
    expect(page.locator("#answer .verdict")).to_contain_text("The party wins")
    expect(page.locator("#answer")).not_to_contain_text("when the simulator has compiled")
