"""What balancing costs, in fights of the encounter itself, and whether a fresh seed confirms its answer.

    python benchmarks/balance.py

Each cost is a ratio of times in one run, taking the best of several tries, with the simulator already compiled.
"""

import time
from collections.abc import Callable
from functools import partial

import affray
from affray.prep.changes import changed

MILLION = 1_000_000
TRIES = 3
QUESTIONS = {
    "toll-bridge": [("Goblin", "count", "win", 0.9), ("Goblin", "count", "death", 0.05), ("Ogre", "hp", "win", 0.7)],
    "mill-race": [("Bandit", "count", "win", 0.9), ("Bandit", "count", "down", 0.25), ("Chief", "hp", "win", 0.7)],
}


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main() -> None:
    print(f"{'question':<42}{'answer':>7}{'cost / million':>16}{'said':>8}{'fresh':>8}{'points off':>12}")
    for example, questions in QUESTIONS.items():
        encounter = affray.load(example)
        affray.simulate(encounter, 1, engine="compiled")
        million = min(seconds(partial(affray.simulate, encounter, MILLION, seed=1)) for _ in range(TRIES))
        for name, by, goal, p in questions:
            balance = partial(affray.balance, encounter, name, by=by, seed=1, **{goal: p})
            cost, answer = min(seconds(balance) for _ in range(TRIES)), balance()
            odds = affray.simulate(changed(encounter, f"{name}.{by}={answer.value}"), MILLION // 5, seed=2)
            said, fresh = {
                "win": (answer.party_wins, odds.outcomes["party_wins"]),
                "down": (answer.anyone_down, odds.anyone.down),
                "death": (answer.anyone_dies, odds.anyone.dead),
            }[goal]
            print(
                f"{f'{example}: {name} {by}, {goal} {p:.0%}':<42}{answer.value:>7}{cost / million:>16.2f}"
                f"{said.p:>8.1%}{fresh.p:>8.1%}{100 * abs(said.p - fresh.p):>12.2f}"
            )

    for rules, weapon in (("osr", "3d10"), ("osrplus", "{name: maul, bonus: 3, damage: 3d10}")):
        giant = f"hp: 30, weapons: [{weapon}]"
        duel = affray.loads(f"{{rules: {rules}, party: [{{name: A, {giant}}}], enemies: [{{name: B, {giant}}}]}}")
        print(f"{rules}: every case of a 3d10 attack in {seconds(partial(affray.attack_odds, duel, 'A', 'B')):.2f} s")


if __name__ == "__main__":
    main()
