# The weapons that a file can name, with any other `aliases`. docs/catalogue.md lists them.

# The four kinds
quick: &quick {damage: 1d6}
balanced: &balanced {damage: 1d6, adds_attack: true}
powerful: &powerful {damage: 1d8, adds_attack: true}
super heavy: {damage: 1d8, adds_attack: true, adds_str: true}

# Small arms
dagger: {<<: *quick, tags: [slashing, piercing, small], throwable: true, aliases: [dirk, stiletto]}
knife: {<<: *quick, tags: [slashing, piercing, small], throwable: true}
sickle: {<<: *quick, tags: [slashing, small]}
brass knuckles: {<<: *quick, tags: [blunt, small]}
club: {<<: *quick, tags: blunt, aliases: [cudgel]}
torch: {damage: 1d4, type: fire, tags: blunt}

# Middling arms
sword: {<<: *balanced, tags: slashing, aliases: [broadsword, scimitar, sabre, cutlass, rapier]}
longsword: {<<: *balanced, tags: slashing}
short sword: {<<: *balanced, tags: [slashing, piercing, small]}
axe: {<<: *balanced, tags: slashing}
spear: {<<: *balanced, tags: piercing, aliases: [trident]}
pick: {<<: *balanced, tags: piercing, aliases: [war pick]}
hand axe: {<<: *balanced, tags: [slashing, small], throwable: true, aliases: [hatchet, throwing axe]}
javelin: {<<: *balanced, tags: piercing, throwable: true}
pike: {<<: *balanced, tags: piercing, reach: true}
hammer: {<<: *balanced, tags: blunt}
war hammer: {<<: *balanced, tags: blunt}
mace: {<<: *balanced, tags: blunt}
staff: {<<: *balanced, tags: blunt}
quarterstaff: {<<: *balanced, tags: blunt}

# Oversized arms
bastard sword: {<<: *powerful, tags: slashing}
two-handed sword: {<<: *powerful, tags: slashing, aliases: [greatsword, two-hander, claymore]}
widowmaker: {<<: *powerful, tags: slashing}
battle axe: {<<: *powerful, tags: slashing}
great axe: {<<: *powerful, tags: slashing}
halberd: {<<: *powerful, tags: slashing, reach: true}
polearm: {<<: *powerful, tags: slashing, reach: true, aliases: [glaive, poleaxe]}
lance: {<<: *powerful, tags: piercing, reach: true}
morningstar: {<<: *powerful, tags: blunt}
flail: {<<: *powerful, tags: blunt}
maul: {<<: *powerful, tags: blunt, aliases: [great club]}

# Missiles
bow: &bow {<<: *balanced, tags: piercing, delivery: missile}
shortbow: {<<: *bow, range: 150}
longbow: {<<: *bow, range: 210, aliases: [composite bow]}
crossbow: {<<: *bow, range: 240, aliases: [light crossbow]}
heavy crossbow: {<<: *bow, damage: 1d8, range: 240, reload_on: 1, aliases: [arbalest]}
atlatl: *bow
sling: {<<: *quick, tags: blunt, delivery: missile}
throwing knife: {<<: *quick, tags: [piercing, small], delivery: missile}
dart: &dart {damage: 1, tags: piercing, delivery: missile}
blowpipe: {<<: *dart, aliases: [blowgun]}
shuriken: *dart
needle: *dart
pistol: {damage: 1d6+1, delivery: gun, reload_on: 7}

# Natural weapons
claw: {damage: 1d4, natural: true}
bite: {damage: 1d6, natural: true}
