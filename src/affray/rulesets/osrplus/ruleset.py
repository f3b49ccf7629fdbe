"""`osrplus` as the rest of Affray sees it."""

from affray.core import limits
from affray.core.horde import HORDE_OVERRIDES, attacked
from affray.core.ruleset import Rules, Score, Tabletop
from affray.engine.fight import NOBODY, Side
from affray.engine.table import Table
from affray.rulesets.osrplus import rules, tactics
from affray.rulesets.osrplus.files import catalog, gear, powers
from affray.rulesets.osrplus.files.assumptions import assumptions
from affray.rulesets.osrplus.files.encounter import Enemy, Fighter, OsrPlusFile
from affray.rulesets.osrplus.files.muster import muster
from affray.rulesets.osrplus.narration import narrate
from affray.rulesets.osrplus.rules.aftermath import carry_over, rest
from affray.rulesets.osrplus.rules.choices import Death, Holder, Roll
from affray.rulesets.osrplus.rules.falling import reckon
from affray.rulesets.osrplus.rules.rounds import end_fight, settle
from affray.rulesets.osrplus.rules.state import Combatant, Fight
from affray.rulesets.osrplus.table import newcomers
from affray.rulesets.osrplus.table.actions import ACTIONS
from affray.rulesets.osrplus.table.board import board
from affray.rulesets.osrplus.table.overrides import OVERRIDES
from affray.rulesets.osrplus.table.players import overhear
from affray.rulesets.osrplus.tactics.turn import step

SCORES = {
    "hp": Score("hp", most="max_hp"),
    "max hp": Score("max_hp", 1),
    "ap": Score("armor_points", most="max_armor_points"),
    "mp": Score("mp", most="max_mp"),
    "wounds": Score("wounds"),
    "fate": Score("fate"),
    "mighty": Score("mighty"),
    "deft": Score("deft"),
    "smart": Score("smart"),
    "soak": Score("soak"),
    "shield": Score("has_shield", high=1),
    "space": Score("space", 1),
    "initiative": Score("turn.count", -limits.NUMBER),
    "actions": Score("turn.actions"),
}


def _awaits(fight: Fight) -> Combatant | None:
    return None if fight.swings or fight.actor == NOBODY else fight.combatants[fight.actor]


def _usual(fight: Fight) -> str:
    if fight.combatants[fight.actor].side is Side.ENEMIES:
        return "a: all monsters attack · a hero's name: this one attacks · n: next"
    return "TARGET D6 attacks · h holds · d dodges · cast · use · n: next"


def _after_setting(table: Table, fight: Fight, who: Combatant) -> None:
    who.hp = min(who.hp, who.max_hp)
    fight.spaces = max(fight.spaces, who.space)
    fight.spread = len({each.space for each in fight.combatants}) > 1
    reckon(table, fight, who)


RULES = Rules(
    name="osrplus",
    title="OSR+",
    schema=OsrPlusFile,
    muster=muster,
    assumptions=assumptions,
    catalogs={
        gear.WeaponEntry: catalog.WEAPONS,
        gear.ArmorEntry: catalog.ARMOR,
        gear.ShieldEntry: catalog.SHIELDS,
        gear.StatusEntry: catalog.STATUSES,
        **{entry: entry.known for entry in powers.PowerEntry.__subclasses__()},
    },
    boxes={
        Fighter: ("name", "mighty", "deft", "smart", "class", "armor", "shield", "skills", "weapons"),
        Enemy: ("name", "count", "kind", "hp", "defense", "weapons"),
    },
    state=Fight,
    step=step,
    sources=(rules, tactics),
    carry_over=carry_over,
    rest=rest,
    narrate=narrate,
    wound="Wounded",
    tabletop=Tabletop(
        awaits=_awaits,
        settle=settle,
        commands=[*ACTIONS, *OVERRIDES, *HORDE_OVERRIDES],
        implied=lambda fight: "defense" if fight.swings else "attack",
        usual=_usual,
        prompts={Holder: "held turn", Death: "death comes"},
        run_together=(Roll.INITIATIVE,),
        captions={"more": "keep the turn", "sacrifice": "sacrifice the shield"},
        board=board,
        overhear=overhear,
        attacked=attacked,
        scores=SCORES,
        after_setting=_after_setting,
        enemy_schema=Enemy,
        add_enemies=newcomers.add_entry,
        ally_schema=Fighter,
        add_allies=newcomers.add_entry,
        add_copies=newcomers.add_copies,
        set_removed=newcomers.set_removed,
        end=end_fight,
    ),
)
