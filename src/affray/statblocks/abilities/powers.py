"""Making one power of all that the attack line, the traits and the prose say on one topic."""

from dataclasses import fields

from affray.statblocks.abilities.clues import CHANNELS, OUTCOMES, Clue
from affray.statblocks.abilities.deliveries import (
    Subject,
    attacks_of,
    delivery_of,
    hold_in_place,
    is_no_blow,
    namesakes_of,
    printed_as,
)
from affray.statblocks.abilities.details import BY_HIT_DICE, Details
from affray.statblocks.abilities.doubts import Evidence
from affray.statblocks.abilities.facts import OUTLASTS_THE_FIGHT, Damage, Delivery, Power, Reading
from affray.statblocks.abilities.gathering import gather, is_overruled
from affray.statblocks.abilities.grammar import meanings_of
from affray.statblocks.abilities.leftovers import left_out
from affray.statblocks.abilities.outcomes import HOLDS, SAME, SNARES
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.abilities.stories import Story
from affray.statblocks.passages import PassageKind

_USUAL: dict[str, tuple[Details, str]] = {
    "poison": ({"fate": "dead"}, "it kills"),
    "energy_drain": ({"drain": ("level", "1")}, "it takes one level"),
    "strength_drain": ({"drain": ("str", "1")}, "it takes one point"),
}
_ALWAYS_SAVED_AGAINST = {"dead", "paralyzed", "petrified", "charmed", "lured", "asleep", "stunned", "blinded"}
_ALWAYS_SAVED_AGAINST |= {"confused", "slowed"}
_TERMS = {"feet", "uses", "pause", "chance", "recharge", "rounds", "delay", "save_modifier", "penalty", "averting"}
_TERMS |= {"on_roll", "margin", "most_hit_dice", "damage", "ongoing", "drain", "pushes", "breaks_at", "save_ends"}
_TERMS |= {"weapons_only", "chokes_in", "shares_harm", "holds_one", "silences", "lasts_while_near", "heals", "escapes"}
_TERMS |= {"drains_each_round", "stacks", "ended_by"}
_FIELDS = {each.name for each in fields(Power)}


def read_power(about: str, stories: list[Story], subject: Subject, prose: list[Clue]) -> Reading | None:
    """None unless they say both how it reaches its victim and what it does, and no other prose casts doubt on it."""
    stories = sorted(stories, key=lambda story: (not story.is_on_the_attack_line, story.passage.shared))
    told, used = gather(about, stories)
    delivery = delivery_of(about, told, stories, subject)
    unused = [clue for clue in prose if clue not in used]
    if not used or not delivery or Evidence(about, delivery, told, stories, used, unused).is_in_doubt:
        return None
    overruled = [clue for clue in used if is_overruled(clue, told) and not clue.statement.is_terse]
    told |= {"topic": about, "delivery": delivery}
    told["is_chosen"] = any("is_chosen" in clue.details for story in stories for clue in story.clues)
    told["needs_life"] = any(clue.is_of_the_living for clue in used)
    reading = Reading("", [])
    printed = printed_as(told, used, subject)
    if printed and not told.keys() & {"damage", "ongoing"}:
        told["damage"] = Damage(printed.dice)
    _assume_the_usual(told, stories, subject, reading.assumed)
    attacks = attacks_of(told, stories, subject)
    if printed and attacks is not None:
        attacks = tuple(dict.fromkeys((*attacks, printed.name)))
    _drop_the_blow(told, attacks or (), subject, reading.assumed)
    played_dice = {
        told.get("ongoing"),
        "damage" in told and told["damage"].dice,
        *(each.dice for each in subject.strikes),
    }
    overruled += [clue for clue in used if "damage" in clue.details and clue.details["damage"].dice not in played_dice]
    if "drain" in told and "ongoing" in told and not told.keys() & {"fate", "rounds", "ended_by", "save_ends"}:
        overruled += [clue for clue in used if "ongoing" in clue.details]
        del told["ongoing"]  # nothing would end it
    if told.get("ongoing") == SAME:
        dice = {strike.dice for strike in subject.strikes if strike.name in (attacks or ())}
        if len(dice) != 1 or told.get("fate") not in SNARES:
            return None
        told["ongoing"] = dice.pop()
    if told.get("fate") == "attached" and not told.keys() & {"ongoing", "damage", "drains_each_round"}:
        return None  # to cling and do no harm changes nothing
    if attacks is None or not _has_an_outcome(told, stories):
        return None
    if told["delivery"] is Delivery.HIT and attacks == ("",) and _is_for_one_of_several(told, subject):
        reading.assumed.append("every attack carries it, since the block does not say which is which")
    told |= hold_in_place(told, attacks, subject) or {"attacks": attacks}
    reading.facts = [Power(**{key: told[key] for key in told.keys() & _FIELDS})]
    reading.sources = {key: clue.quote.text for clue in reversed(used) for key in clue.details.keys() & _TERMS}
    idle = ["idle_in_a_power", *(f"topic.{each}" for each in meanings_of("topic") if each == about)]
    for clue in (clue for story in stories for clue in story.clues):
        is_used = clue in used and clue not in overruled and not _hides_damage(clue)
        reading.left_out += left_out(clue.statement, *idle) if is_used else _unused(clue)
        reading.quotes.append(clue.quote)
    return reading


def _is_for_one_of_several(told: Details, subject: Subject) -> bool:
    return bool({*told.get("parts", ())} - {"touch"}) and len({strike.dice for strike in subject.strikes}) > 1


def _hides_damage(clue: Clue) -> bool:
    """`Whoever strikes it takes the same damage` has no number, and is a rule all the same."""
    return not clue.is_telling and not clue.statement.is_terse and bool(clue.statement.find("damage_word"))


def _unused(clue: Clue) -> list[str]:
    return [] if clue.statement.words.is_a("cross_reference") or not clue.quote.text else [clue.quote.text]


def _assume_the_usual(told: Details, stories: list[Story], subject: Subject, assumed: list[str]) -> None:
    if "named_fate" in told and (told["named_fate"] in HOLDS or not told.keys() & OUTCOMES):
        told["fate"] = told["named_fate"]
    if "ongoing" in told and told["delivery"] is Delivery.BOTH_HIT:
        told.setdefault("fate", "grabbed")
    if told["topic"] == "disease" and told.get("fate"):
        told["fate"] = "diseased"
    if told.get("fate") == "fleeing" and told.get("rounds", OUTLASTS_THE_FIGHT) != OUTLASTS_THE_FIGHT:
        told["fate"] = "panicked"
    if told.get("uses") == BY_HIT_DICE:
        told["uses"] = subject.hit_dice
    is_bare = any(story.is_bare for story in stories) and not any(_is_puzzling(story) for story in stories)
    if not told.keys() & OUTCOMES and is_bare and told["topic"] in _USUAL:
        usual, ruling = _USUAL[told["topic"]]
        told |= usual
        assumed.append(ruling)
    if told["delivery"] not in (Delivery.HIT, Delivery.BOTH_HIT) and not told.keys() & OUTCOMES:
        told |= _damage_from_elsewhere(told, stories, subject, assumed)
    elif told["delivery"] is Delivery.BREATH and "damage" not in told:
        told |= _printed_damage("breath", subject)
    if told["delivery"] is Delivery.BREATH and "damage" in told and "element" not in told:
        told |= _element_from_name(subject, assumed)
    if not told.keys() & {"save", "no_save", "on_roll", "margin"} and (save := _usual_save(told, stories)):
        told["save"] = save
        assumed.append("a save halves it" if save == "half" else "a save avoids it")


def _element_from_name(subject: Subject, assumed: list[str]) -> Details:
    """A Frost Drake breathes cold."""
    if element := Statement.of(subject.name).words.meaning("element"):
        assumed.append(f"its damage is {element}")
    return {"element": element} if element else {}


def _drop_the_blow(told: Details, attacks: tuple[str, ...], subject: Subject, assumed: list[str]) -> None:
    """Prose often repeats the damage of an attack. Any other that comes with a hold is each round's."""
    is_a_hold = told.get("fate") in HOLDS
    is_on_a_hit = told["delivery"] is Delivery.HIT or (is_a_hold and told["delivery"] is Delivery.BOTH_HIT)
    if not is_on_a_hit or "damage" not in told:
        return
    dice = told["damage"].dice
    if "is_extra" in told and not (is_a_hold and "goes_on" in told):
        if any(each.dice.endswith(f"+{dice}") for each in subject.strikes if each.name in attacks):
            del told["damage"]  # the 3 of a printed `1d8+3`
        return
    own = namesakes_of(told["topic"], subject)
    blows = [each for each in subject.strikes if (each not in own if is_a_hold else each.name in attacks)]
    is_repeated = "is_the_blows" in told or any(each.dice == dice for each in blows)
    if is_a_hold and "ongoing" not in told and "hits" not in told and ("goes_on" in told or not is_repeated):
        told["ongoing"] = dice
        assumed.append("its damage comes each round")
    is_named_apart = {"element", "is_typed"} <= told.keys() and told.get("fate") is None and "drain" not in told
    if "ongoing" in told or (is_repeated and not is_named_apart):
        del told["damage"]


def _is_puzzling(story: Story) -> bool:
    """`Save or be forced to dance` says that the poison does something, though not what."""
    clues = (clue for clue in story.clues if not clue.only_adjusts_the_save)
    return not story.is_bare and any(clue.is_telling or clue.statement.words.find("effect") for clue in clues)


def _printed_damage(about: str, subject: Subject) -> Details:
    return next(({"damage": Damage(strike.dice)} for strike in namesakes_of(about, subject) if strike.dice), {})


def _damage_from_elsewhere(told: Details, stories: list[Story], subject: Subject, assumed: list[str]) -> Details:
    """That of the attack of the same name. Failing that, a dragon's breath does as much as it has hit points."""
    is_one_of_several = (
        told["topic"] not in CHANNELS and len({each.name for each in filter(is_no_blow, subject.strikes)}) > 1
    )
    if not is_one_of_several and (printed := _printed_damage(told["topic"], subject)):
        return printed
    is_plain = all(story.is_bare or story.passage.kind is PassageKind.PROSE for story in stories)
    if told["delivery"] is Delivery.BREATH and "dragon" in subject.name.lower() and is_plain:
        assumed.append("it does a d8 for each Hit Die")
        return {"damage": Damage("1d8", per_hit_die=True)}
    return {}


def _usual_save(told: Details, stories: list[Story]) -> str:
    is_only_named = all(story.is_bare for story in stories)
    if told.get("fate") in _ALWAYS_SAVED_AGAINST or (told.get("fate") == "diseased" and is_only_named):
        return "negates"
    return "half" if told["delivery"] is Delivery.BREATH and "damage" in told else ""


def _is_sure_to_hold(told: Details, stories: list[Story]) -> bool:
    """`On a hit, the victim is held` is a rule, though it has no number."""
    clues = (clue for story in stories for clue in story.clues if clue.details.get("fate") == told["fate"])
    is_on_a_hit = any(clue.statement.words.find("on_a_hit") and not clue.is_doubtful for clue in clues)
    return is_on_a_hit or told["delivery"] is Delivery.BOTH_HIT


def _has_an_outcome(told: Details, stories: list[Story]) -> bool:
    """Prose must give a rule, and not only a word: `its touch petrifies` is description."""
    has_a_rule = told.keys() & {
        "damage",
        "ongoing",
        "drain",
        "penalty",
        "on_roll",
        "margin",
        "chance",
        "pulls",
        "heals",
        "chokes_in",
        "no_save",
    } or any(story.is_bare or any("save" in clue.details for clue in story.clues) for story in stories)
    is_a_trait = any(story.passage.kind is PassageKind.TRAIT and story.passage.name for story in stories)
    is_told_how = any("delivery" in clue.details for story in stories for clue in story.clues)
    has_a_rule = has_a_rule or (
        is_a_trait and (told["topic"] == "gaze" or (told["topic"] == "disease" and is_told_how))
    )
    has_a_rule = has_a_rule or (told.get("fate") in ("grabbed", "entangled") and _is_sure_to_hold(told, stories))
    if told["topic"] == "summons":
        return "summons" in told and told.get("delay") != OUTLASTS_THE_FIGHT
    if told["delivery"] is Delivery.THROWN:
        is_plain = told.keys() & OUTCOMES - {"penalty"} == {"damage"} and "save" not in told
        return is_plain or (told["topic"] != "throwing" and "save" in told)
    if told.get("fate") in HOLDS and told["delivery"] not in (Delivery.HIT, Delivery.BOTH_HIT, Delivery.STRUCK):
        return "save" in told
    if told.get("fate") == "swallowed":
        return _is_sure_to_hold(told, stories) or bool(told.keys() & {"on_roll", "margin", "save"})
    if told.keys() & OUTCOMES == {"heals"}:
        return told["delivery"] is Delivery.HIT
    if told["delivery"] in (Delivery.AREA, Delivery.AIMED) and told["topic"] != "spray":
        has_a_rule = has_a_rule and (stories[0].is_bare or bool(told.keys() & {"save", "no_save", "uses", "pause"}))
    if told["delivery"] is Delivery.HIT and "ongoing" in told and "fate" not in told:
        kinds = {story.passage.kind for story in stories}
        return (
            bool(told.keys() & {"rounds", "ended_by", "save_ends"}) or {PassageKind.RIDER, PassageKind.TRAIT} <= kinds
        )
    if told["delivery"] is Delivery.HIT and told.keys() & OUTCOMES == {"damage"}:
        return bool(told.keys() & {"is_extra", "save"} or ("element" in told and stories[0].is_on_the_attack_line))
    return bool(told.keys() & OUTCOMES and has_a_rule)
