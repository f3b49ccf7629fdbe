"""The scene, the sides and the styles of a generated encounter, under any rules."""

from tests.conformance.effects import FLAG, some

POLICIES = ["smart", "always", "never"]
SCENE = {
    "frontage": [1, 1, 2, 2, 3, "open"],
    "surprised": ["none", "party", "enemies", "roll", "roll"],
    "cover": ["none", "party", "enemies", "both"],
    "darkness": FLAG,
    "getaway": ["none", "door", "food", "loot"],
}
TACTICS = {
    "style": ["plain", "sharp", "sharp"],
    "retreat": ["never", "smart", "smart"],
    "carry": POLICIES,
    "pursue": POLICIES,
}
KINDS = ["person", "beast", "large"]
"""These take prisoners, stop for bait, or fill two places."""


def with_ground(rng, encounter):
    """Half of all encounters stay in one open melee, fought to the end."""
    if rng.random() < 0.5:
        return encounter
    everyone = (*encounter["party"], *encounter["enemies"])
    encounter |= some(rng, SCENE) | some(rng, {"frontage": [1, 2]})
    encounter["tactics"] |= some(rng, TACTICS, 0.5)
    for creature in everyone:
        creature["tactics"] |= some(rng, TACTICS, 0.2)
        creature |= some(rng, {"surprises": [0, 4, 6], "darkvision": FLAG}, 0.3)
        creature |= some(rng, {"changes_sides": [1, 2, 3]}, 0.06)
        if rng.random() < 0.4:
            creature.setdefault("types", rng.choice(KINDS))
    for enemy in encounter["enemies"]:
        enemy |= some(rng, {"behind": FLAG, "rival": FLAG}, 0.35)
    for enemy in encounter["enemies"][1:]:
        if "changes_sides" not in enemy:
            enemy |= some(rng, {"arrives": [1, 2, 4]})
    if any(enemy.get("behind") for enemy in encounter["enemies"]):
        encounter.pop("spaces", None)  # they may not leave room for it
    if rng.random() < 0.3:
        encounter["marching_order"] = [each["name"] for each in rng.sample(everyone, 2)]
    return encounter
