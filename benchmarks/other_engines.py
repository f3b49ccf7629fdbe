"""Four heroes against eight goblins and an ogre, in Affray and in other engines: python benchmarks/other_engines.py

Install them with `pip install ".[benchmarks]"`; dnd5e-engine needs Python 3.12 and osrlib 3.14. Their rules differ
from ours and from each other's, and neither is built for simulation, so this compares the cost of a fight of like
size and nothing more.
"""

import asyncio
import random
import time
from collections.abc import Callable
from importlib.util import find_spec

import affray

SECONDS = 5


def fifth_edition_fight(seed: int) -> int:
    """On a grid, with the heroes in a row and the monsters around them. Gives the number of rounds."""
    import dnd5e_engine as engine

    def distance(one: str, other: str) -> int:
        return max(abs(a - b) for a, b in zip(places[one], places[other], strict=True))

    heroes = [(x, 1) for x in range(1, 5)]
    monsters = [(x, y) for x in range(1, 5) for y in (0, 2)] + [(0, 1)]
    places = {engine.cell_id(x, y): (x, y) for x in range(6) for y in range(3)}
    party = [
        engine.PartyMemberSpec(
            entity_id=f"char:{number}",
            name=f"Hero {number}",
            initiative=None,
            hp_current=28,
            hp_max=28,
            ac=17,
            strength=16,
            attack_bonus=5,
            zone_id=engine.cell_id(*place),
        )
        for number, place in enumerate(heroes)
    ]
    enemies = [
        engine.EncounterMemberSpec(
            entity_id=f"mon:{number}",
            entity_type="Monster",
            name=f"Monster {number}",
            initiative=None,
            hp_current=hp,
            hp_max=hp,
            ac=12,
            attack_bonus=4,
            damage_dice=damage,
            zone_id=engine.cell_id(*place),
        )
        for number, (place, (hp, damage)) in enumerate(zip(monsters, [(7, "1d6")] * 8 + [(30, "2d8")], strict=True))
    ]

    async def play() -> int:
        scene = engine.GridScene(width=6, height=3)
        start = await engine.start_combat(
            session_id=str(seed), party=party, encounter=enemies, grid_scene=scene, rng_seed=seed
        )
        while not (live := engine.get_live(start.handle)).ended and live.round_number < 50:
            foes, friends = (
                [each for each in sorted(side) if live.tracked_hp[each] > 0]
                for side in (live.encounter_ids, live.party_ids)
            )
            if not foes or not friends:
                break
            actor = live.initiative[live.current_turn_index].entity_id
            if actor in live.encounter_ids:
                await engine.advance_monster_turn(start.handle)
                continue
            foe = min(foes, key=lambda each: distance(live.actor_zone[each], live.actor_zone[actor]))
            weapon = "longsword" if distance(live.actor_zone[foe], live.actor_zone[actor]) == 1 else "longbow"
            attack = engine.PlayerIntent(intent_type="attack", target_id=foe, weapon_id=weapon)
            for intent in (attack, engine.PlayerIntent(intent_type="pass"))[actor not in friends :]:
                now = engine.get_live(start.handle)
                if not now.ended and now.initiative[now.current_turn_index].entity_id == actor:
                    await engine.submit_player_intent(start.handle, actor_id=actor, intent=intent)
        await engine.end_combat(start.handle)
        return int(live.round_number)

    return asyncio.run(play())


def basic_expert_fight(seed: int) -> int:
    """Attacks alone, side by side, with veterans for heroes and no morale. Gives the number of rounds."""
    from osrlib.core.combat import AttackContext, resolve_attack
    from osrlib.core.monsters import spawn_monster
    from osrlib.core.rng import RngStreams
    from osrlib.core.ruleset import Ruleset
    from osrlib.data import load_monsters

    stream, rules, rng = RngStreams(master_seed=seed).get("combat"), Ruleset(), random.Random(seed)
    sides = [
        [
            spawn_monster(load_monsters().get(kind), id=f"{kind}-{number}", stream=stream)
            for number, kind in enumerate(kinds)
        ]
        for kinds in (["veteran_3"] * 4, ["goblin"] * 8 + ["ogre"])
    ]
    rounds = 0
    while all(sides):
        rounds += 1
        for attackers, defenders in (sides, sides[::-1]):
            for attacker in attackers:
                if defenders:
                    target, weapon = rng.choice(defenders), attacker.template.attacks[0].attacks[0]
                    resolve_attack(attacker, target, weapon, context=AttackContext(), ruleset=rules, stream=stream)
                    defenders[:] = [each for each in defenders if each.current_hp > 0]
    return rounds


def timed(fight: Callable[[int], int]) -> tuple[float, float]:
    """Fights a second, and their mean length in rounds."""
    fight(0)
    began, rounds = time.perf_counter(), list[int]()
    while time.perf_counter() - began < SECONDS:
        rounds.append(fight(len(rounds) + 1))
    return len(rounds) / (time.perf_counter() - began), sum(rounds) / len(rounds)


if __name__ == "__main__":
    rows = {}
    for engine, fights in (("compiled", 500_000), ("python", 2_000)):
        odds = affray.simulate(affray.load("toll-bridge"), fights, seed=1, engine=engine, threads=1)
        rows[f"affray, {engine}"] = fights / odds.seconds, odds.mean_rounds
    for package, fight in (("dnd5e_engine", fifth_edition_fight), ("osrlib", basic_expert_fight)):
        if find_spec(package):
            rows[package] = timed(fight)
        else:
            print(f"{package} is not installed")
    for name, (speed, rounds) in rows.items():
        ratio = rows["affray, compiled"][0] / speed
        print(f"{name:<20}{speed:12,.1f} fights a second {rounds:5.1f} rounds {ratio:10,.0f} times the cost")
