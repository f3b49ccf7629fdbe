"""What the referee can do to an `osr` fight at any time."""

from collections.abc import Callable

from affray.core.commands import Commands, Referee
from affray.core.effects.words import tags_of
from affray.core.errors import InputError
from affray.core.harming import ask_harm, ask_to_subdue, damage_type_of
from affray.core.plights import state_of
from affray.core.roster import named, present
from affray.core.schema import words
from affray.engine.creature import NOBODY, Status
from affray.engine.dice import Edge
from affray.engine.tags import overlap
from affray.rulesets.osr.rules import harm, morale, saves
from affray.rulesets.osr.rules.sheet import Cause, Pool, TurnKind
from affray.rulesets.osr.rules.state import Combatant, Fight
from affray.rulesets.osr.rules.turns import begin_turn, cut_in
from affray.rulesets.osr.table.board import could_cut_in

OVERRIDES = Commands(override=True)


@OVERRIDES.add("damage", "CREATURES AMOUNT [TYPE] [subdue]")
def damage(table: Referee, fight: Fight) -> None:
    """Deal damage, through armour and FS as usual. Immunity counts only if you say what it is, such as `fire` or
    `silver`. `3-5` is short for `damage 3 5`."""
    victims = table.creatures("victims", present(fight))
    amount = table.amount("damage")
    tags = ask_harm(table, victims, *(tag.word for who in victims for tag in who.subdued_by))
    subdues = ask_to_subdue(table) or any(overlap(who.subdued_by, tags) for who in victims)
    table.rule(f"The referee deals {amount} damage.")
    if subdues and (unyielding := [who for who in victims if not who.subdued_by]):
        table.point_out(f"It is ordinary damage to {named(unyielding)}: only a `subduable` enemy can be subdued.")
    for victim in victims:
        harm.roll_hit_points(table, fight, victim)  # if even they are not in yet
        its_tags = tags_of(*(tag.word for tag in (*tags, *victim.subdued_by))) if subdues else tags
        harm.harm(table, fight, victim, amount, damage_type_of(tags), its_tags)


@OVERRIDES.add("heal", "CREATURES AMOUNT [hp | fs]")
def heal(table: Referee, fight: Fight) -> None:
    """Heal HP and then FS, or only one of them. `ash+5` is short for `heal ash 5`."""
    patients = table.creatures("patients", present(fight))
    amount = table.amount("healing")
    pool = table.maybe("pool", words(Pool), Pool.BOTH)
    table.rule(f"The referee heals {amount}.")
    for patient in patients:
        if patient.status is Status.DEAD:
            table.warn(f"{patient.name} is {state_of(patient, 'dead')}, which only `status` can change.")
        harm.heal(table, fight, patient, amount, pool)


@OVERRIDES.add("morale", "[CAUSE [CREATURES]]", key="m")
def check_morale(table: Referee, fight: Fight) -> None:
    """Roll the morale checks that are due, or call one: fear, taunt, loot, weather, hopeless, conditions, unpaid."""
    cause = table.maybe(
        "cause", words(Cause, without=(Cause.NONE, Cause.LOSSES, Cause.LEADER, Cause.PURSUIT)), Cause.NONE
    )
    due = [group for group in fight.groups if group.due]
    if not cause and due:
        for group in due:
            morale.check_morale(table, fight, group, group.due, NOBODY)
        return

    cause = cause or Cause.FEAR
    wavering = [who for who in fight.combatants if morale.can_waver(who)]
    if not wavering:
        raise InputError("nobody here checks morale")
    usual = [who for who in wavering if who.side is morale.side_tried_by(cause)]
    tried = {who.id for who in table.creatures("who checks", wavering, usual)}
    taunter = NOBODY
    if cause is Cause.TAUNT:
        taunter = table.creature(
            "taunter", [who for who in fight.combatants if who.fighting and who.id not in tried]
        ).id
    for group in fight.groups:
        if tried.intersection(group.members):
            morale.check_morale(table, fight, group, cause, taunter)


@OVERRIDES.add("save", "CREATURES [advantage | disadvantage | head]")
def save(table: Referee, fight: Fight) -> None:
    """Call for saves. A helmet gives advantage on a `head` save."""
    creatures = table.creatures("who saves", present(fight))
    ways: dict[str, Callable[[Combatant], Edge]] = {
        "plain": lambda _: Edge.NONE,
        "advantage": lambda _: Edge.ADVANTAGE,
        "disadvantage": lambda _: Edge.DISADVANTAGE,
        "head": saves.head_edge,
    }
    edge = table.maybe("edge", ways, ways["plain"])
    table.rule("The referee calls for a save.")
    for who in creatures:
        saves.save(table, who, edge(who))


@OVERRIDES.add("check", "CREATURES [str | dex] [D20]")
def check(table: Referee, fight: Fight) -> None:
    """Call for a d20 at or under a score, which is the better of STR and DEX unless you say."""
    creatures = table.creatures("who checks", present(fight))
    called_for = table.maybe("score", {"str": "STR", "dex": "DEX"}, "")
    for who in creatures:
        scores = {"STR": who.strength, "DEX": who.dex}
        name = called_for or max(scores, key=scores.__getitem__)
        table.describe(who, f"The referee calls on {who.name} for a {name} check.")
        saves.check(table, who, scores[name])


@OVERRIDES.add("turn", "CREATURE")
def turn(table: Referee, fight: Fight) -> None:
    """Let somebody act now. Whoever was up carries on afterwards. A hero who has had a turn gets no new Action
    Points."""
    if fight.actor == NOBODY:
        raise InputError("it is nobody's turn just now; finish the rolls first")
    actor = fight.acting
    who = table.creature("who acts", [each for each in fight.combatants if each.afoot and each is not actor])
    if who.surprised:
        raise InputError(f"{who.name} is surprised; `clear {who.label} surprised` ends that")
    if who.id in fight.interrupted:
        fight.interrupted[fight.interrupted.index(who.id)], fight.actor = actor.id, who.id
        return
    if who.id in fight.waiting:
        fight.waiting.remove(who.id)
    elif who.turn.kind is TurnKind.ACTION_POINTS:
        _spend_saved_points(table, fight, who)
        return
    else:
        table.warn(f"{who.name} has already had a turn this round.")
    fight.interrupted.append(actor.id)
    table.rule(f"The referee gives {who.name} the turn.")
    begin_turn(table, fight, who)


@OVERRIDES.add("react", "[HERO]")
def react(table: Referee, fight: Fight) -> None:
    """Let a hero spend saved Action Points now, on any action. Whoever was up carries on afterwards."""
    if fight.rules.turn is not TurnKind.ACTION_POINTS:
        raise InputError("only saved Action Points pay for that; `turn` lets somebody act now")
    if fight.actor == NOBODY:
        raise InputError("it is nobody's turn just now; finish the rolls first")
    if not (able := could_cut_in(fight)):
        raise InputError("no hero has an Action Point saved")
    _spend_saved_points(table, fight, table.creature("who acts", able, able[0] if len(able) == 1 else None))


def _spend_saved_points(table: Referee, fight: Fight, who: Combatant) -> None:
    if who.turn.actions == 0:
        table.warn(f"{who.name} has no Action Points left.")
    table.rule(f"{who.name} acts out of turn.")
    cut_in(fight, who)


@OVERRIDES.add("seat", "HERO after CREATURE")
def seat(table: Referee, fight: Fight) -> None:
    """Move a creature's seat, from the next round on. An enemy stands for the referee."""
    mover = table.creature("who moves", present(fight))
    table.maybe("where", {"after": True}, True)
    neighbor = table.creature("after whom", [who for who in present(fight) if who.seat != mover.seat])
    seats = sorted({who.seat for who in fight.combatants} - {mover.seat})
    seats.insert(seats.index(neighbor.seat) + 1, mover.seat)
    fight.first_seat = seats.index(fight.first_seat)
    for who in fight.combatants:
        who.seat = seats.index(who.seat)
    fight.seating.sort(key=lambda each: fight.combatants[each].seat)
    table.rule(f"{mover.name} now sits after {neighbor.name}.")
