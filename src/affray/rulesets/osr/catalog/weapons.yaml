# The weapons that a file can name, with any other `aliases`. docs/catalogue.md lists them.

# The four kinds
quick: &quick {damage: 1d6}
balanced: &balanced {damage: 1d6, adds_attack: true}
powerful: &powerful {damage: 1d8, adds_attack: true}
super heavy: {damage: 1d8, adds_attack: true, adds_str: true}

# Small arms
dagger: {<<: *quick, tags: edged, throwable: true, aliases: [dirk, stiletto]}
knife: {<<: *quick, tags: edged, throwable: true}
sickle: {<<: *quick, tags: edged}
brass knuckles: {<<: *quick, tags: blunt}
club: {<<: *quick, tags: blunt, aliases: [cudgel]}
torch: {damage: 1d4, type: fire, tags: blunt}

# Middling arms
sword: {<<: *balanced, tags: edged, aliases: [broadsword, scimitar, sabre, cutlass, rapier]}
longsword: {<<: *balanced, tags: edged}
short sword: {<<: *balanced, tags: edged}
axe: {<<: *balanced, tags: edged}
spear: {<<: *balanced, tags: edged, aliases: [trident]}
pick: {<<: *balanced, tags: edged, aliases: [war pick]}
hand axe: {<<: *balanced, tags: edged, throwable: true, aliases: [hatchet, throwing axe]}
javelin: {<<: *balanced, tags: edged, throwable: true}
pike: {<<: *balanced, tags: edged, reach: true}
hammer: {<<: *balanced, tags: blunt}
war hammer: {<<: *balanced, tags: blunt}
mace: {<<: *balanced, tags: blunt}
staff: {<<: *balanced, tags: blunt}
quarterstaff: {<<: *balanced, tags: blunt}

# Oversized arms
bastard sword: {<<: *powerful, tags: edged}
two-handed sword: {<<: *powerful, tags: edged, aliases: [greatsword, two-hander, claymore]}
widowmaker: {<<: *powerful, tags: edged}
battle axe: {<<: *powerful, tags: edged}
great axe: {<<: *powerful, tags: edged}
halberd: {<<: *powerful, tags: edged, reach: true}
polearm: {<<: *powerful, tags: edged, reach: true, aliases: [glaive, poleaxe]}
lance: {<<: *powerful, tags: edged, reach: true}
morningstar: {<<: *powerful, tags: blunt}
flail: {<<: *powerful, tags: blunt}
maul: {<<: *powerful, tags: blunt, aliases: [great club]}

# Missiles
bow: &bow {<<: *balanced, tags: edged, delivery: missile}
shortbow: {<<: *bow, range: 150}
longbow: {<<: *bow, range: 210, aliases: [composite bow]}
crossbow: {<<: *bow, range: 240, aliases: [light crossbow]}
heavy crossbow: {<<: *bow, damage: 1d8, range: 240, reload_on: 1, aliases: [arbalest]}
atlatl: *bow
sling: {<<: *quick, tags: blunt, delivery: missile}
throwing knife: {<<: *quick, tags: edged, delivery: missile}
dart: &dart {damage: 1, tags: edged, delivery: missile}
blowpipe: {<<: *dart, aliases: [blowgun]}
shuriken: *dart
needle: *dart
pistol: {damage: 1d6+1, delivery: gun, reload_on: 7}

# Natural weapons
claw: {damage: 1d4, natural: true}
bite: {damage: 1d6, natural: true}
