"""From a file to the state in which its fight starts."""

from dataclasses import replace

from affray.core.effects.setting import Setting
from affray.core.effects.words import tags_of
from affray.core.errors import Mistake
from affray.core.roster import check_head_count, enlist, leave_number_to_dice, muster_all_reserves, shares_name
from affray.engine.dice import Dice, edge_of
from affray.engine.fight import NOTHING, Power, Side
from affray.engine.sheet import Source
from affray.rulesets.osrplus.files import catalog
from affray.rulesets.osrplus.files.encounter import CLASSES, Enemy, Fighter, OsrPlusFile
from affray.rulesets.osrplus.files.gear import perils
from affray.rulesets.osrplus.files.powers import ConditionEntry
from affray.rulesets.osrplus.rules.rounds import refresh
from affray.rulesets.osrplus.rules.sheet import SKILL, Aptitude, Attribute, Gear, Kind, Weapon
from affray.rulesets.osrplus.rules.stances import set_focus
from affray.rulesets.osrplus.rules.state import Combatant, Fight

FATE_POINTS = 3
SMALLEST_SCENE = 3
_FISTS = tags_of("weapon", "melee", "physical", "blunt")


def muster(file: OsrPlusFile) -> Fight:
    check_head_count(file.party, file.enemies)
    fight = Fight(
        wounds=file.house_rules.wounds,
        max_rounds=file.house_rules.max_rounds,
        tactics=file.tactics.build(),
        spaces=file.spaces or SMALLEST_SCENE,
    )
    for companion in file.party:
        add_group(fight, companion, 1, companion.count > 1)
    for enemy in file.enemies:
        add_group(fight, enemy, 1 + file.distance, shares_name(enemy, file.enemies))
        leave_number_to_dice(fight, enemy)
    muster_all_reserves(fight, file.party, file.enemies, add_reserves)
    if file.spaces and fight.spaces > file.spaces:
        raise Mistake(("spaces",), f"the scene has {file.spaces} spaces, but somebody starts in space {fight.spaces}")
    return fight


def add_group(fight: Fight, entry: Fighter, space: int, numbered: bool) -> None:
    for _ in range(entry.count):
        join(fight, _combatant(fight, entry, entry.space or space), numbered)


def add_reserves(fight: Fight, entry: Fighter, caller: Combatant) -> None:
    """In the party, each rolls its own initiative."""
    for _ in range(entry.count):
        who = _combatant(fight, entry, caller.position)
        apart = who.rolls_apart or caller.side is Side.PARTY
        join(fight, replace(who, side=caller.side, hero=False, rolls_apart=apart), numbered=True)


def join(fight: Fight, who: Combatant, numbered: bool) -> None:
    """Its first stance is its focus."""
    enlist(fight, who, one_of_several=numbered)
    refresh(who)
    fight.spaces = max(fight.spaces, who.position)
    fight.eventful |= any(weapon.on_hit for weapon in who.weapons)
    fight.spread |= who.position != fight.combatants[0].position
    stances = [place for place, power in enumerate(who.powers) if power.ability.source is Source.STANCE]
    if stances:
        set_focus(fight, who, stances[0])


def _skilled(entry: Fighter, attribute: Attribute, *skills: str) -> Aptitude:
    return Aptitude(attribute, SKILL * any(skill in entry.skills for skill in skills))


def _rolls_apart(entry: Fighter) -> bool:
    if not isinstance(entry, Enemy):
        return True
    return entry.kind in (Kind.BOSS, Kind.BBEG) if entry.own_initiative is None else entry.own_initiative


def _combatant(fight: Fight, entry: Fighter, space: int) -> Combatant:
    hero = entry.kind is Kind.HERO
    scores = entry.mighty, entry.deft, entry.smart
    hp = entry.hp or entry.mighty + 1
    mp = sum(scores[attribute] for attribute in CLASSES[entry.calling]) if entry.mp is None else entry.mp
    armor = entry.armor.build() if entry.armor else Gear()
    armor_points = entry.armor_points or armor.points
    reflexes = _skilled(entry, Attribute.DEFT, "reflexes")
    weapons = _arms(entry)
    abilities = [*(power.build(Setting(skills=entry.skills)) for power in entry.powers), *entry.natures()]
    return Combatant(
        name=entry.name,
        entry=entry.name,
        notes=tuple(entry.notes),
        side=Side.ENEMIES if isinstance(entry, Enemy) else Side.PARTY,
        hero=hero,
        hidden=entry.hidden,
        types=tags_of(*(entry.all_types() if isinstance(entry, Enemy) else entry.all_types("person"))),
        level=entry.level,
        kind=entry.kind,
        temperament=entry.temperament,
        tactics=replace(fight.tactics, **entry.tactics.stated()),
        rolls_apart=_rolls_apart(entry),
        mighty=entry.mighty,
        deft=entry.deft,
        smart=entry.smart,
        edges=tuple(edge_of(each in entry.advantage, each in entry.disadvantage) for each in Attribute),
        initiative=SKILL * ("perception" in entry.skills) if entry.initiative is None else entry.initiative,
        defense=reflexes if entry.defense is None else Aptitude(Attribute.DEFT, entry.defense, stated=True),
        athletics=_skilled(entry, Attribute.MIGHTY, "athletics"),
        medicine=_skilled(entry, Attribute.SMART, "medicine"),
        actions_per_round=entry.actions,
        hp=hp,
        max_hp=hp,
        mp=mp,
        max_mp=mp,
        fate=FATE_POINTS * hero if entry.fate is None else entry.fate,
        soak=entry.soak,
        armor=armor,
        armor_worn=not entry.armor or entry.armor.worn,
        armor_points=armor_points,
        max_armor_points=armor_points,
        shield=entry.shield.build() if entry.shield else Gear(),
        has_shield=entry.shield is not None,
        shield_worn=not entry.shield or entry.shield.worn,
        weapons=weapons,
        in_hand=min(1, len(entry.weapons)),
        maleficence=len(weapons) - 1 if entry.maleficence else NOTHING,
        powers=[Power(ability, ability.uses) for ability in abilities],
        focus=NOTHING,
        position=space,
    )


def _arms(entry: Fighter) -> tuple[Weapon, ...]:
    """Bare hands come first, and maleficence last."""
    fists = _skilled(entry, Attribute.MIGHTY, "hand_to_hand")
    weapons = [Weapon(name="bare hands", aptitude=fists, damage=Dice((), max(1, entry.mighty // 2)), tags=_FISTS)]
    weapons += [weapon.build(entry.skills, entry.mighty) for weapon in entry.weapons]
    if entry.maleficence:
        arcane = _skilled(entry, Attribute.SMART, "arcana", *catalog.SCHOOLS)
        peril = ConditionEntry.model_validate(catalog.MALEFICENCES[entry.maleficence])
        weapons.append(
            Weapon(
                name=f"{entry.maleficence} maleficence",
                aptitude=arcane,
                damage=Dice((6,)),
                tags=tags_of("magic", entry.maleficence),
                on_hit=perils(peril),
                mp=1,
            )
        )
    return tuple(weapons)
