"""The words by which prose shows what it is speaking of. Each pattern is a choice among words, in lower case."""


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(word.replace('_', ' ') for word in words.split())})"


SMALL_WORDS = _any_of(
    """a an the this that these those his her its their your my our any each every no of in on at to by for from with
    without into onto over under behind before after above below beneath beside between among around through near
    within inside outside upon across against along about and or but if when while unless until as than so nor not is
    are was were be been being has have had will would can could may might must do does who which where whose here
    there w it they he she you them now then also still per"""
)

LEADERS = _any_of(
    """chief chieftain leader boss king queen lord lady prince princess captain sergeant lieutenant champion shaman
    priest priestess witch sorcerer mage wizard necromancer elder matriarch warlord bodyguard mother alpha knight"""
)
TROOPS = _any_of(
    """guard warrior soldier archer scout sentry sentrie raider lookout spearman spearmen hunter thug servant slave
    worker miner cook jailer rider minion bandit cultist acolyte berserker skirmisher sentinel male female"""
)

OTHER_NATURE = _any_of(
    "giant huge dire elder ancient young baby juvenile undead skeletal spectral ghostly lesser greater"
)
"""A `skeletal wolf` is not the bestiary's wolf."""

CREATURES = """
    adventurer ant ape assassin badger bat bear bee beetle brigand cat centaur centipede cleric crab demon devil dog
    dragon druid dryad eel elemental fighter frog ghast ghost giant gnome golem halfling hag hound imp jackal jelly
    leech lizard mage magic-user man-at-arms mercenary mimic monk mould ooze octopus panther pirate pixie priest
    priestess rat revenant scorpion serpent shark slime slug smuggler snake soldier spider sprite thief thug tiger
    toad warrior wasp weasel witch wizard worm wyrm
""".split()  # noqa: SIM905 - a list of so many short words is harder to read
"""Worth telling the referee of, even if nothing gives them stats."""

STAND_INS = dict.fromkeys(
    ("war dog", "guard dog", "attack dog", "hunting dog", "wild dog", "war hound", "hunting hound", "mastiff"), "wolf"
)
"""Whose stats each is played with, and with a warning, if nothing gives it any of its own."""

ALSO_THINGS = _any_of("skeleton shadow tree")
"""These are more often scenery than monsters."""

ACTS = _any_of(
    """lurk attack sleep doze snore play argue squabble bicker feed feast gnaw eat drink nest roost prowl patrol guard
    live lair dwell inhabit crouch cower hunt ambush wait hide rise animate emerge burst leap pounce spring charge
    swoop crawl scurry skitter slither shamble shuffle wander roam pace chant pray kneel squat camp gamble haunt fight
    defend strike stir awaken wake swim perch cling infest occupy work lounge loiter skulk stalk bask graze
    sniff snarl growl hiss howl scavenge forage rummage search loot ransack sharpen torture interrogate meditate huddle
    circle flit flutter scuttle creep climb burrow slumber wallow devour grab lunge flee surrender"""
)
"""What only a creature does."""
COMES = _any_of("arrive join come enter emerge appear return follow reinforce rush")
LIES_STILL = _any_of(
    """lie lay lying sit rest slump sprawl hang dangle litter cover fill chained manacled pinned scattered piled stacked
    fall flicker dance gather pool grow line"""
)
"""What is said of bones, of shadows and of trees."""
POSES = _any_of("stand sit lie lying rest hang float hover drop watch keep is are")

THINGS = _any_of(
    """statue statuette figurine idol carving painting mural fresco tapestry mosaic relief effigy mask head skull bone
    corpse carcass body bodie remain pelt skin hide fur rug tooth teeth tusk fang claw horn scale egg blood dung
    dropping track footprint print web nest lair den hole tunnel cave camp room hall barrack quarter door gate trap
    pillar column torch torche candle brazier chest barrel crate sack box boxe coffin sarcophagi bed bunk chair table
    stool shelve book scroll potion vial flask bottle jar urn gem coin ring key sword dagger spear arrow bolt dart
    shield helmet armour armor ration lever alcove niche exit passage stair step gp sp cp ep pp gold silver copper
    piece point damage hp round turn minute hour day week year time feet foot mile charge dose item level use
    rumour rumor encounter event hook treasure trinket cask keg pot pan bowl cup goblet plate chain rope bench
    cell cage window wall floor roof ceiling pit pool fountain well altar throne shrine post tower house mirror lamp
    lantern banner curtain blade axe mace bow spike stone rock boulder crystal mushroom fungi vine root fire flame
    light water stream bridge ladder tomb grave slab plaque rune symbol letter word note map one other
    night month season nugget pendant bracelet necklace pearl ingot bar loave adult
    pile stack heap bundle bale roll coil set suit pair row rack basket bucket bag pouche quiver halberd pike lance
    javelin club flail hammer crossbow sling knive staff stave tool nail pick shovel blanket cloak robe boot lb pound"""
)
