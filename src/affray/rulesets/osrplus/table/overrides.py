"""What can be done in an `osrplus` fight whoever's turn it is."""

from affray.core.commands import Commands, Referee
from affray.core.errors import InputError
from affray.core.harming import ask_harm, ask_to_subdue
from affray.core.roster import present
from affray.core.schema import words
from affray.engine.creature import NOBODY, Status
from affray.engine.dice import Edge
from affray.rulesets.osrplus.rules import harm
from affray.rulesets.osrplus.rules.checks import check_against
from affray.rulesets.osrplus.rules.choices import Roll
from affray.rulesets.osrplus.rules.falling import defy_death
from affray.rulesets.osrplus.rules.rounds import begin_turn
from affray.rulesets.osrplus.rules.sheet import SKILL, Aptitude, Attribute
from affray.rulesets.osrplus.rules.stances import FOCUS_COST, can_switch_focus, switch_focus
from affray.rulesets.osrplus.rules.state import Fight
from affray.rulesets.osrplus.table.board import other_stances, round_is_under_way

OVERRIDES = Commands(override=True)


@OVERRIDES.add("focus", "CREATURE STANCE")
def focus(table: Referee, fight: Fight) -> None:
    """Switch Focus for 1 MP, as the round begins and before that creature has acted."""
    who = table.creature("who switches", [who for who in present(fight) if other_stances(who)])
    if who.mp < FOCUS_COST:
        raise InputError(f"{who.name} has no MP to Switch Focus with")
    if not can_switch_focus(who) or fight.between_rounds:
        raise InputError(f"{who.name} can Switch Focus only once a round has begun, and before acting in it")
    others = other_stances(who)
    stance = table.pick("stance", others, min(others.values()))
    if round_is_under_way(fight):
        table.warn("The round is already under way.")
    switch_focus(table, fight, who, stance)


@OVERRIDES.add("defy", "HERO")
def defy(table: Referee, fight: Fight) -> None:
    """Spend a fate point on death's door, to become stable."""
    able = [who for who in fight.combatants if who.status is Status.DYING and who.fate > 0]
    if not able:
        raise InputError("nobody on death's door has a fate point")
    defy_death(table, fight, table.creature("who defies death", able, able[0]))


@OVERRIDES.add("check", "CREATURES ATTRIBUTE [skilled] TARGET")
def check(table: Referee, fight: Fight) -> None:
    """Call for checks against a target number."""
    creatures = table.creatures("who checks", present(fight))
    attribute = table.pick("attribute", words(Attribute))
    aptitude = Aptitude(attribute, table.maybe("skill", {"skilled": SKILL}, 0))
    target = table.number("target number")
    for who in creatures:
        result = check_against(table, who, Roll.CHECK, aptitude, target, False)
        verdict = "fails critically" if result.fumbled else "succeeds" if result.total >= target else "fails"
        edge = "" if result.edge is Edge.NONE else f" with {result.edge.name.lower()}"
        extra = f" at {result.extra:+}".replace("-", "−") if result.extra else ""
        table.rule(f"{who.name} checks {attribute.name.title()}{extra}{edge}, and {verdict}.")


@OVERRIDES.add("damage", "CREATURES AMOUNT [TYPE] [bypass | subdue]")
def damage(table: Referee, fight: Fight) -> None:
    """Deal damage, through soak and armour unless it bypasses armour. Immunity counts only if you give a type.
    `3-5` is short for `damage 3 5`."""
    victims = table.creatures("victims", present(fight))
    amount = table.amount("damage")
    bypasses = table.maybe("armor", {"bypass": True}, False)
    tags = ask_harm(table, victims)
    bypasses = bypasses or table.maybe("armor", {"bypass": True}, False)
    hurt = harm.Hurt(amount, tags, bypasses, subdues=ask_to_subdue(table))
    table.rule("The referee deals damage.")
    tied, fight.tied = fight.tied, False  # the referee's word does not wait for a tie
    for victim in victims:
        harm.harm(table, fight, victim, hurt)
    fight.tied = tied


@OVERRIDES.add("heal", "CREATURES AMOUNT [wounds]")
def heal(table: Referee, fight: Fight) -> None:
    """Heal HP, or mend wounds. `ilse+5` is short for `heal ilse 5`."""
    patients = table.creatures("patients", present(fight))
    amount = table.amount("healing")
    hp, wounds = table.maybe("pool", {"hp": (amount, 0), "wounds": (0, amount)}, (amount, 0))
    table.rule("The referee heals.")
    for patient in patients:
        if patient.status is Status.DEAD:
            table.warn(f"{patient.name} is dead, which only `status` can change.")
        harm.heal(table, fight, patient, hp, wounds)


@OVERRIDES.add("turn", "CREATURE")
def turn(table: Referee, fight: Fight) -> None:
    """Let somebody act now. Whoever was up goes next."""
    if fight.actor == NOBODY or fight.declared:
        raise InputError("finish the action that is under way first")
    actor = fight.acting
    who = table.creature("who acts", [each for each in fight.combatants if each.fighting and each is not actor])
    if who.surprised:
        raise InputError(f"{who.name} is surprised; `clear {who.label} surprised` ends that")
    queue = next((queue for queue in (fight.slot, fight.waiting, fight.holding) if who.id in queue), None)
    if queue is None:
        table.warn(f"{who.name} has already had a turn this round.")
        who.turn.actions = who.actions_per_round
    else:
        queue.remove(who.id)
    fight.slot.append(actor.id)
    fight.actor = NOBODY
    table.rule(f"The referee gives {who.name} the turn.")
    begin_turn(table, fight, who)
