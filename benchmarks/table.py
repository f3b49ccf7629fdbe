"""How quickly the table in a browser answers, with live odds running and eight players' pages watching.

Usage: .venv/bin/python benchmarks/table.py
"""

import asyncio
import json
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from affray.files import loader
from affray.rulesets import register
from affray.simulation import compiler

VIEWERS = 8
SAMPLES = 200
PAUSE_SECONDS = 0.03
"""Between commands: far quicker than anybody types, so that the odds are always being worked out."""
THINKING_SECONDS = 0.25
"""Between steps, when the odds are timed."""


@asynccontextmanager
async def serving(**variables: str) -> AsyncIterator[tuple[httpx.AsyncClient, float]]:
    """A referee's client, and how long the first page took from starting `affray serve`."""
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        command = ["-m", "affray", "serve", "--port=0", "--no-browser", f"--data-dir={folder}"]
        server = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdout=asyncio.subprocess.PIPE, env=os.environ | variables
        )
        try:
            assert server.stdout
            link = (await server.stdout.readline()).decode().split()[-1]
            async with httpx.AsyncClient(base_url=link.partition("/referee/")[0], timeout=300) as client:
                (await client.get(link, follow_redirects=True)).raise_for_status()
                yield client, time.perf_counter() - began
        finally:
            server.terminate()
            await server.communicate()


class FightClient:
    """One fight, played through the routes that the referee's screen uses."""

    def __init__(self, client: httpx.AsyncClient, fight: dict[str, Any]) -> None:
        self.client, self.path, self.revision = client, f"/fights/{fight['id']}", 0
        self.over, self.played = False, 0
        self.odds: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    async def enter(self, line: str) -> float:
        began = time.perf_counter()
        reply = (await self.client.post(f"{self.path}/lines", json={"line": line})).raise_for_status()
        self.revision, self.over = reply.json()["revision"], "The fight is over" in reply.text
        return time.perf_counter() - began

    async def watch(self, path: str) -> None:
        async with self.client.stream("GET", path) as reply:
            name = ""
            async for line in reply.raise_for_status().aiter_lines():
                if name == "event: odds":
                    self.odds.put_nowait(json.loads(line.removeprefix("data: ")))
                name = line

    async def wait_for_odds(self) -> bool:
        """Says whether they were from the full number of fights."""
        while (odds := await self.odds.get())["revision"] != self.revision:
            pass
        return "10,000" in odds["html"]

    @asynccontextmanager
    async def watched(self) -> AsyncIterator[None]:
        """By the referee with the odds showing, by the shared page, and by seats."""
        links = (await self.client.get(f"{self.path}/links")).text.split('href="')
        pages = [httpx.URL(link.partition('"')[0]).path for link in links if "/p/" in link.partition('"')[0]]
        paths = [self.path, *(pages * VIEWERS)[:VIEWERS]]
        watchers = [asyncio.create_task(self.watch(f"{path}/events")) for path in paths]
        await self.wait_for_odds()
        yield
        for watcher in watchers:
            watcher.cancel()
        await asyncio.wait(watchers)

    async def step(self) -> float:
        """The time of one step by tactics. A fight that ends is wound back to its start."""
        seconds = await self.enter("auto")
        self.played += 1
        if self.over:
            while self.played:
                await self.enter("undo")
                self.played -= 1
        return seconds


async def start(client: httpx.AsyncClient, file: dict[str, Any]) -> FightClient:
    reply = await client.post("/api/fights", json={"encounter": json.dumps(file), "seed": 1})
    return FightClient(client, reply.raise_for_status().json())


def example(name: str, times: int = 1, **numbers: int) -> dict[str, Any]:
    file = loader.written(loader.load(name))
    for side in ("party", "enemies"):
        file[side] = [entry | {"count": int(entry.get("count", 1)) * times} | numbers for entry in file[side]]
    return file


async def commands(*tables: FightClient) -> list[list[float]]:
    """Fights take it in turns, in four bouts, so that a busy spell on the machine falls on each alike."""
    times: list[list[float]] = [[] for _ in tables]
    for _ in range(4):
        for table, own in zip(tables, times, strict=True):
            async with table.watched():
                for _ in range(SAMPLES // 4 // len(tables)):
                    own.append(await table.step())
                    await asyncio.sleep(PAUSE_SECONDS)
    return times


async def odds(table: FightClient) -> list[float]:
    delays = []
    async with table.watched():
        for _ in range(40):
            began = time.perf_counter()
            await table.step()
            assert await table.wait_for_odds(), "the odds were cut short"
            if table.played:
                delays.append(time.perf_counter() - began)
            await asyncio.sleep(THINKING_SECONDS)
    return delays


def spread(seconds: list[float]) -> str:
    return f"median {1000 * median(seconds):.0f} ms, 95th percentile {1000 * quantiles(seconds, n=20)[-1]:.0f} ms"


def ratio(slow: list[float], quick: list[float]) -> str:
    return f"{median(slow) / median(quick):.2f} ({1000 * median(slow):.1f} ms against {1000 * median(quick):.1f} ms)"


async def main() -> None:
    with TemporaryDirectory() as empty:
        async with serving(AFFRAY_CACHE_DIR=empty) as (_, seconds):
            print(f"First page, nothing compiled: {seconds:.2f} s (target 3)")
    for rules in register.PACKAGES:
        compiler.compile_now(register.rule_set(rules))

    async with serving() as (client, seconds):
        print(f"First page, compiled: {seconds:.2f} s (target 3)")
        for name in ("toll-bridge", "mill-race"):
            [times] = await commands(await start(client, example(name)))
            print(f"{name}: a command: {spread(times)} (target 50)")
            print(f"{name}: odds after a step: {spread(await odds(await start(client, example(name))))} (target 250)")

        endless = example("toll-bridge", hp=100_000) | {"house_rules": {"max_rounds": 1_000}}
        young, old = await start(client, endless), await start(client, endless)
        for table, steps in ((young, 20), (old, 2_000)):
            for _ in range(steps):
                await table.step()
        print(f"From step 2,000 over from step 20: {ratio(*await commands(old, young))} (target 1.5)")

        large, small = [await start(client, example("toll-bridge", times)) for times in (10, 1)]
        print(f"130 combatants over 13: {ratio(*await commands(large, small))} (target 10)")


if __name__ == "__main__":
    asyncio.run(main())
