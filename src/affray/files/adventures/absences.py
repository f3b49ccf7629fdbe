"""Why a creature that is named in a room may not be there to fight. Each reason has the words that it is for."""

import re
from collections.abc import Callable

from affray.files.adventures import words
from affray.files.adventures.counts import AMOUNT
from affray.files.adventures.mentions import Mention

_FEW_WORDS = r"(?:[\w'-]+,? ){0,4}"
_PLACE = r"(?:rooms?|areas?|locations?|caves?|hex|level) #?[a-z]?[0-9][\w-]*"
_IMAGE = (
    r"statue|statuette|figurine|idol|carving|painting|portrait|mural|fresco|frescoe|tapestry|tapestrie|mosaic|relief"
    r"|effigy|image|illusion|drawing|picture|engraving|sculpture|likeness|shape|form|bust|symbol|emblem|model"
)
_TRACE = (
    r"bone|skull|head|corpse|body|bodie|carcass|remain|skeleton|pelt|hide|skin|track|footprint|dropping|sign|smell"
    r"|stench|sound|tomb|grave|tale|story|rumou?r|fear|afraid"
)
_DEPICTED = re.compile(
    rf"\b(?:(?:{_IMAGE})s? (?:\w+ )?of|depict(?:s|ing)?|show(?:s|ing)|resembl(?:es?|ing)|shaped like"
    rf"|(?:carved|painted|decorated|embroidered|engraved) (?:with|as|into|like)) "
)
_MADE_OF = re.compile(r"\b(?:carved|painted|stuffed|wooden|marble|bronze|stone|jade|toy|illusory|petrified)\b")
_TRACE_OF = re.compile(rf"\b(?:{_TRACE})s? of (?:the )?$")
_TROPHY = r"(?:head|skull|pelt|skin|fur|trophie|carcasse)s"
_AMONG_TROPHIES = re.compile(rf"\b{_TROPHY}(?: \([^()]*|(?::| of) (?:[\w -]+, )*(?:[\w-]+ ){{0,3}}?(?:and |or )?)$")
_AMONG_THINGS = re.compile(rf"\b(?:{_IMAGE}|{_TRACE})s \([^()]*$")
_DEAD = re.compile(r"\b(?:dead|slain|butchered|murdered|long-dead|half-eaten|roast|roasted|skinned|gutted|pickled)\b")
_LIES_DEAD = re.compile(r",? (?:\w+ )?(?:dead|slain)\b")
_SUPPOSING = r"(?:if|when|whenever|once|until|till|unless|after|before|should|as soon as)"
_FALLS = r"(?:dead|slain|killed|destroyed|defeated)\b"
_CONDITION = re.compile(rf"\b{_SUPPOSING} (?:(?:all|both|half|any|one)(?: of)? )?$")
_IS_SLAIN = re.compile(rf" (?:(?:is|are|be|been|has|have|lies?|falls?|drops?|all) ){{1,3}}{_FALLS}")
_IF_SLAIN = re.compile(rf",? {_SUPPOSING} {_FALLS}")
_FROM_ELSEWHERE = re.compile(
    rf",? {_FEW_WORDS}\(?(?:from|in|of|at) {_PLACE}| (?:from|in) [a-z]?[0-9]+\b(?![d-]| \w+s\b)"
)
_ELSEWHERE_FIRST = re.compile(rf"\b(?:(?:in|from) {_PLACE},? (?:\w+ )?|{_PLACE},? (?:where|inhabited by|home to) )$")
_DENIED = re.compile(r"\b(?:no|not|without|nor|never)(?: any| more| longer)? $")
_PAST = re.compile(r"\b(?:once|formerly|used to|long ago|years ago|(?:killed|slain|built|made|left|dug|eaten) by)\b")
_GONE = re.compile(r" (?:who |that )?(?:once|used to|formerly|(?:ha(?:s|ve|d) )?(?:long )?(?:fled|died|lived)|built)\b")
_TOLD_OF = re.compile(r"\b(?:knows?|says?|tells?|warns?|believes?|claims?|reads|hates?|fears?|complains?)\b[^,;]*$")
_COMPARED = re.compile(
    r"\b(?:(?<!risen )(?<!rise )(?<!rises )as|like|than|size of|against|vs\.?|versus|except|speaks?|in) $"
)
_BECOMES = re.compile(r"\b(?:summons?|summoning|conjures?|becomes?|(?:turns?|turned|changes?) into) (?:up to )?$")
_SOME_OF = re.compile(r"\b(?:one|each|any|all|none|either|most|half|two|three|four|five|[0-9]+) of $")
_NEXT_WORD = re.compile(r" ([a-z][a-z-]*)")
_FOLLOWS_A_NOUN = re.compile(
    rf"{words.SMALL_WORDS}|{words.ACTS}|{words.POSES}|\w+(?:s|ed|ing|ly)|asleep|awake|bound|clad|hidden|x|that|just"
)
_THING = re.compile(rf"{words.THINGS}s?")
_IS_A_VERB_TOO = re.compile(r" (?:hides|nests|lairs|camps|heads|tracks|remains|charges|turns|uses|steps|points) \w")
_ACTS = re.compile(rf"\b{words.ACTS}(?:s|es|ing|ting|ming)?\b")
_IS_THERE = re.compile(
    rf"(?: \([^()]*\)|, [^,]*,)? (?:\w+ly |will |is |are )?(?:{words.ACTS}|{words.POSES}(?<!is)(?<!are)(?<!keep)"
    r"|keeps? (?:watch|guard)|here|asleep)(?:s|es|ing|ting|ming)?\b"
)
_LISTED = re.compile(r"^(?:monsters?|creatures?|encounters?|occupants?|enemies|foes|npcs?)(?::| \|) (?:.*(?:,|and) )?$")
_WITH_OTHERS = re.compile(rf",? (?:and|with|plus|\+|&) (?:h(?:is|er) |its )?(?:{AMOUNT}) ")
_HOME_OF = re.compile(
    r"\b(?:home (?:to|of)|lair of|(?:guarded|occupied|inhabited|led|watched) by|infested with"
    r"|(?:is|are)(?: really| in fact)?|frees|releases|disturbs|wakes|reveals|contains|houses|hides|conceals"
    rf"|(?:{AMOUNT}) (?:\w+ ){{1,2}}(?:and|with|plus|\+|&)) $"
)
_STAYS_AWAY = re.compile(
    r" (?:\w+ly )?(?:never|seldom|avoids?|shuns?|fears?|knows?|uses?|comes?|(?:do|does|will|can) ?n[o']t)\b"
)
_HEDGE = re.compile(
    r"\b(?:not|no|never|but|or|only|unless|if|may|might|maybe|perhaps|would|could|sometimes|usually|often|seems?"
    r"|appears?|looks?|was|were|had|away|gone|absent|elsewhere|later|returns?|dead|dying|inert|harmless|friendly"
    r"|fake|false|illus\w+|frozen|caged|trapped|imprisoned)\b|n't\b|[0-9]%|\?"
)
_PERFECT = re.compile(r" ha(?:s|ve) \w+(?:ed|en)\b")
_LIES_STILL = re.compile(rf"\b{words.LIES_STILL}s?\b")
_HAS_STATS = re.compile(r":? ?[(\[]?(?:ac|hd|hp|init|[0-9]+ hp)\b")


def why_absent(mention: Mention) -> str:
    """Empty if nothing shows that it is."""
    return next((reason for applies, reason in _REASONS if applies(mention)), "")


def may_be_away(mention: Mention) -> bool:
    """For words that stand in for a name: `two more are in room 6`, `no others come`."""
    return any(applies(mention) for applies in (_is_elsewhere, _is_denied, _is_past, _is_hearsay, _is_yet_to_come))


def is_plainly_there(mention: Mention) -> bool:
    """Even with no number: `The ogre sleeps here`, `Monsters: goblins`, `the lair of the troll`."""
    if re.match(r"(?:if|should|when|unless|once) $", mention.before_lead):
        return False
    is_listed = (
        _LISTED.match(mention.before) or _HOME_OF.search(mention.before_lead) or _WITH_OTHERS.match(mention.after)
    )
    return bool(is_listed or _IS_THERE.match(mention.after) or _HAS_STATS.match(mention.after) or mention.is_bold)


def is_in_doubt(mention: Mention) -> bool:
    """No reason fits, but its sentence denies or hedges something: `a griffon lairs here, but is out hunting`."""
    if _AMONG_THINGS.search(mention.before_lead):  # two statues (an ogre and a troll)
        return True
    after = mention.after.partition(";")[0]
    return bool(_HEDGE.search(mention.before.rpartition(";")[2]) or _HEDGE.search(after) or _PERFECT.match(after))


def may_be_there(mention: Mention) -> bool:
    """It heads its clause, and is alone there or is one of a kind: `Rust monster.`, `Green slime coats the arch`."""
    heads_its_clause = re.search(r"(?:^|[:;(] ?|[.,] (?:and|but) )$", mention.before_lead)
    stands_alone = not mention.after.strip(" .") or mention.after.startswith((",", " (", ":", " -"))
    return bool(heads_its_clause and (stands_alone or not mention.is_plural) and not _STAYS_AWAY.match(mention.after))


def _describes_a_thing(mention: Mention) -> bool:
    """`a wolf pelt`, `goblin tracks`, `the ogre's club`."""
    if mention.after.startswith("'"):
        return True
    following = _NEXT_WORD.match(mention.after)
    are_patches = mention.lead.count and "s of " in mention.lead.words
    if not following or mention.is_plural or are_patches or mention.ends_its_line:
        return False
    if _THING.fullmatch(following[1]):
        is_a_verb = _IS_A_VERB_TOO.match(mention.after) or (mention.lead.is_indefinite and following[1] == "hides")
        return not (mention.lead.words and is_a_verb and not mention.lead.count)
    is_counted_in_the_plural = mention.lead.count and mention.lead.count.value != "1" and following[1].endswith("s")
    return bool(is_counted_in_the_plural or not _FOLLOWS_A_NOUN.fullmatch(following[1]))


def _is_an_image(mention: Mention) -> bool:
    """`a statue of a dragon`, `frescoes show knights slaying a hydra`, `a stuffed bear`."""
    clause = re.split(r"[;:]|, (?:and|but|while) |\b(?:is|are|stands?|lurks?|hides?|conceals?) ", mention.before)[-1]
    if _IS_THERE.match(mention.after) and not re.search(r"\bof $", mention.before_lead):
        return False
    return bool(_DEPICTED.search(clause) or _MADE_OF.search(mention.lead.adjectives))


def _is_yet_to_die(mention: Mention) -> bool:
    """`until the toad is slain`, `when two orcs are killed`."""
    return bool(_CONDITION.search(mention.before_lead) and _IS_SLAIN.match(mention.after))


def is_dead(mention: Mention) -> bool:
    """`two dead orcs`, `an orc lies dead`."""
    lies_dead = _LIES_DEAD.match(mention.after) and not _IF_SLAIN.match(mention.after)
    return bool(_DEAD.search(mention.lead.adjectives or mention.before[-6:]) or lies_dead)


def _is_a_trace(mention: Mention) -> bool:
    """`the bones of a troll`, `the stench of ghouls`, `three mounted heads (a stag, a boar and an ogre)`."""
    is_listed = not mention.after.strip(" .") or re.match(r"[,;)]| (?:and|or) ", mention.after)
    return bool(_TRACE_OF.search(mention.before_lead) or (is_listed and _AMONG_TROPHIES.search(mention.before_lead)))


def _is_elsewhere(mention: Mention) -> bool:
    """`the goblins from room 3`, `two orcs arrive from area 6`."""
    return bool(_FROM_ELSEWHERE.match(mention.after) or _ELSEWHERE_FIRST.search(mention.before_lead))


def _is_denied(mention: Mention) -> bool:
    """`no goblins come here`."""
    return bool(_DENIED.search(mention.before_lead))


def _is_past(mention: Mention) -> bool:
    """`once home to a troll`, `killed by a wight`."""
    clause = re.split(r"[;:]|\b(?:now|but)\b|^once (?:the|an?|they|anyone)\b.*,|at once", mention.before)[-1]
    return bool(_PAST.search(clause[-50:]) or _GONE.match(mention.after)) and not _IS_THERE.match(mention.after)


def _is_hearsay(mention: Mention) -> bool:
    """`she knows where the wyvern hunts`."""
    return bool(_TOLD_OF.search(mention.before_lead))


def _is_a_comparison(mention: Mention) -> bool:
    """`as big as a bear`, `saves as a dwarf`, `+2 against trolls`."""
    return bool(_COMPARED.search(mention.before_lead))


def _is_yet_to_come(mention: Mention) -> bool:
    """`she can summon 1d6 wolves`, `victims turn into zombies`."""
    return bool(_BECOMES.search(mention.before_lead))


def _is_one_of_them(mention: Mention) -> bool:
    """`two of the goblins have bows`."""
    return bool(_SOME_OF.search(mention.before_lead))


def _is_scenery(mention: Mention) -> bool:
    """`a skeleton lies in the corner`, unless one is said to do something or has a block."""
    if not re.fullmatch(rf"{words.ALSO_THINGS}s?", mention.name.lower()) or (mention.stats and mention.stats.block):
        return False
    is_listed = mention.is_bold or _LISTED.match(mention.before_lead) or mention.after.startswith(" (")
    is_rolled = mention.count and not mention.count.value.isdigit() and not mention.count.is_guessed
    is_armed = re.search(r"\b(?:armed|animated|wield\w*|hostile|undead)\b", mention.before + mention.after)
    are_moving = (
        mention.count and mention.is_plural and not _LIES_STILL.search(mention.before[-40:] + mention.after[:30])
    )
    return not (is_listed or is_rolled or is_armed or are_moving or _ACTS.search(mention.after))


_OF_A_THING = "it only describes something else"
_COMPARISON = "it is only a comparison"
PART = "only some of them are spoken of"
_SUPPOSED = "the text only says what follows if it dies"
DEAD = "it is dead"
SAID_OF_THOSE_PRESENT = (_OF_A_THING, _COMPARISON, PART, _SUPPOSED)
"""Reasons that are of no interest once the same creature has been counted in the room."""

_REASONS: tuple[tuple[Callable[[Mention], bool], str], ...] = (
    (_is_an_image, "it is only an image"),
    (_describes_a_thing, _OF_A_THING),
    (_is_yet_to_die, _SUPPOSED),
    (is_dead, DEAD),
    (_is_a_trace, "only some trace of it is here"),
    (_is_elsewhere, "it belongs to another place"),
    (_is_denied, "it is said not to be here"),
    (_is_past, "it is spoken of in the past"),
    (_is_hearsay, "it is only spoken of"),
    (_is_a_comparison, _COMPARISON),
    (_is_yet_to_come, "it is not here when the fight starts"),
    (_is_one_of_them, PART),
    (_is_scenery, "it seems to be scenery"),
)
