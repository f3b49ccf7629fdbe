"""Telling those who are watching a fight that something has changed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress

LOOK_SECONDS = 1
"""How soon a watcher notices what was played in another process, such as `affray play`."""

Look = Callable[[], Mapping[str, object]]
"""Gives each thing that one watcher has in view, by name."""


class News:
    def __init__(self) -> None:
        self._next = asyncio.Event()
        self._closed = False

    def announce(self) -> None:
        """Have every watcher look again."""
        self._next.set()
        self._next = asyncio.Event()

    def close(self) -> None:
        """End every watch."""
        self._closed = True
        self.announce()

    async def watch(self, look: Look) -> AsyncIterator[tuple[str, object]]:
        """Each thing in view, with its name: at once, and then only when it has changed."""
        clock = asyncio.get_running_loop().time
        began = clock()
        before: Mapping[str, object] = {}
        while not self._closed:
            announced, seen = self._next, look()
            for name, content in seen.items():
                if before.get(name) != content:
                    yield name, content
            before = seen
            with suppress(TimeoutError):
                await asyncio.wait_for(announced.wait(), LOOK_SECONDS - (clock() - began) % LOOK_SECONDS)
