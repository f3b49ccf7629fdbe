"""What a server holds: the store, the fights that are open, their watchers, and its background work.

Whatever touches a fight runs on the event loop and never waits in the middle, so nothing here needs a lock.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import lru_cache, partial

from affray.core.errors import InputError
from affray.play.campaign.drafts import encounter_for
from affray.play.history import Stale
from affray.play.live_odds import LiveOdds
from affray.play.news import News
from affray.play.seats.seat import Seat
from affray.play.storage import fights, links, outings, parties
from affray.play.storage.fights import SavedFight
from affray.play.storage.library import SavedFile
from affray.play.storage.parties import SavedParty
from affray.play.storage.store import NotSaved, Store
from affray.prep.advice import Advice, advice_job
from affray.rulesets import register
from affray.simulation import cache, compiler, toolchain
from affray.simulation.jobs import JobFailed, Workers
from affray.simulation.progress import Progress

OPEN_FIGHTS = 8
JOBS_AT_ONCE = 3
ADVICE_SECONDS = 30


class Service:
    """Every change to a fight goes through here, so that its watchers hear of it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.news = News()
        self.workers = Workers(JOBS_AT_ONCE)
        self._odds_worker = Workers(1)  # apart, so that live odds never wait behind a long job
        self.odds = LiveOdds(self._odds_worker, self.news.announce)
        self._open = lru_cache(OPEN_FIGHTS)(partial(SavedFight, store))

    @asynccontextmanager
    async def running(self, *, compiles: bool) -> AsyncIterator[None]:
        """Background work goes on within this block, and no worker outlasts it."""
        tasks = [asyncio.create_task(self.odds.serve())]
        if compiles:
            tasks.append(asyncio.create_task(self._compile()))
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(self.workers.close(), self._odds_worker.close())
            await asyncio.wait(tasks)

    def fight(self, fight_id: str) -> SavedFight:
        fight = self.any_fight(fight_id)
        fight.check_not_deleted()
        return fight

    def any_fight(self, fight_id: str) -> SavedFight:
        """Even a deleted one, since a party may go on from it."""
        fight = self._open(fight_id)
        fight.catch_up()
        return fight

    def saved_party(self, name: str) -> SavedParty:
        return parties.saved_party(self.store, name, self.any_fight)

    def start(self, encounter: str, seed: int | None, party: str | None) -> SavedFight:
        """From an encounter's text, with the saved party of that name or else with its own."""
        if not party:
            return fights.start(self.store, encounter_for(None, encounter), seed)
        fight = outings.start(self.store, party, encounter, seed)
        self.news.announce()  # the players' links have followed the party
        return fight

    def keep(self, fight: SavedFight, party: str) -> SavedFile:
        """Have a party go on from a fight, and the players' pages with it."""
        saved = outings.keep(self.store, fight, party)
        self.news.announce()
        return saved

    def change(self, fight: SavedFight, revision: int | None, make: Callable[[], None]) -> None:
        """Raises Stale, and changes nothing, if a revision is given that is no longer the fight's."""
        fight.expect(revision)
        make()
        self.news.announce()

    async def advice(self, fight: SavedFight) -> Advice:
        """If the fight moves on meanwhile, the job is stopped, and this raises Stale."""
        job = partial(advice_job, fight.heading.rules, fight.now.rest.fight, fight.seed)
        work = asyncio.create_task(self.workers.run(job, seconds=ADVICE_SECONDS))
        moved_on = asyncio.create_task(self._until_changed(fight.id, fight.revision))
        try:
            await asyncio.wait([work, moved_on], return_when=asyncio.FIRST_COMPLETED)
            if moved_on.done():
                raise Stale("the fight has moved on; ask again")
            return work.result()
        finally:
            work.cancel()
            moved_on.cancel()

    async def _until_changed(self, fight_id: str, revision: int) -> None:
        async for _, latest in self.news.watch(lambda: {"revision": self.fight(fight_id).revision}):
            if latest != revision:
                return

    def follow(self, link_key: str) -> tuple[SavedFight, str]:
        """The fight that a players' link leads to, and its seat."""
        link = links.follow(self.store, link_key)
        return self.fight(link.fight), link.seat

    def answer(self, fight: SavedFight, seat: str, key: str, words: list[str]) -> None:
        """Take a player's answer. A player is not told where the store is, even when it fails."""
        try:
            Seat(fight, seat).answer(key, words)
        except NotSaved:
            raise NotSaved("not saved, and so not done; tell the referee") from None
        self.news.announce()

    def renew_link(self, fight: SavedFight, seat: str) -> None:
        links.key(self.store, fight, seat, renew=True)
        self.news.announce()

    async def _compile(self) -> None:
        """One rule set after another. Rough odds are worked out afresh when theirs is ready."""
        for rules in list(register.PACKAGES):
            had = await asyncio.to_thread(is_compiled, rules)
            workers = self._odds_worker if had else self.workers  # it only has to see that the code can be run
            try:
                obstacle = await workers.run(partial(_compile, rules), seconds=None)
            except (InputError, JobFailed) as error:
                logging.getLogger(__name__).warning("The odds under %s will be rough: %s", rules, error)
                continue
            if obstacle:
                toolchain.give_up(obstacle)
                return
            self.odds.redo_rough()


def is_compiled(rules: str) -> bool:
    """Until it is, odds come from few fights."""
    return not toolchain.given_up() and cache.is_compiled(register.rule_set(rules))


def _compile(rules: str, progress: Progress) -> str | None:
    """Gives the cause, if no rules at all can be compiled on this computer."""
    try:
        compiler.compile_now(register.rule_set(rules))
    except toolchain.NoCompiler as error:
        return error.cause
    return None
