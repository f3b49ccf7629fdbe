# Affray's own creatures for `osr`, by tier: 1-3 Hit Dice, 4-6, 7-12, and 13 or more.
# Each is an entry for `enemies`, with `tags` to search by. Notes are only for what the numbers leave out.
weak:
  - {name: Giant rat, tags: beast vermin dungeon, hd: 1/2, morale: 8, weapons: [{kind: bite, damage: 1d3}]}
  - name: Kobold
    tags: humanoid dungeon
    hd: 1/2
    morale: 7
    weapons: [{name: pick, damage: 1d4}, {kind: sling, damage: 1d4}]
  - {name: Goblin, tags: humanoid dungeon, hd: 1, morale: 9, weapons: [{name: spear, damage: 1d6}]}
  - {name: Bandit, tags: human road, hd: 1, attack: 1, morale: 10, weapons: [{name: cudgel, damage: 1d6}, sling]}
  - {name: Guard, tags: human town, hd: 1+1, attack: 1, ar: 1, morale: 13, weapons: [pike]}
  - {name: Cultist, tags: human temple, hd: 1, morale: 17, weapons: [dagger]}
  - {name: Orc, tags: humanoid, hd: 1+2, attack: 1, ar: 1, morale: 13, weapons: [{name: cleaver, damage: 1d8}]}
  - name: Skeleton
    tags: undead tomb
    hd: 1
    attack: 1
    morale: 20
    ar: {rating: 10, covers: [poison, cold]}
    weapons: [{name: rusty blade, damage: 1d6}]
  - name: Zombie
    tags: undead tomb
    hd: 2+2
    speed: 15
    morale: 20
    ar: {rating: 10, covers: poison}
    weapons: [{name: fists, damage: 1d6, natural: true}]
  - {name: Wolf, tags: beast forest, hd: 2, attack: 2, speed: 50, morale: 11, weapons: [bite], tactics: {target: weakest}}
  - {name: Hobgoblin, tags: humanoid soldier, hd: 2, attack: 2, ar: 2, morale: 15, weapons: [{name: glaive, damage: 1d8, reach: true}]}
  - {name: Highwayman, tags: human road gun, hd: 2, attack: 2, dex: 14, morale: 11, weapons: [pistol, {name: rapier, damage: 1d6}]}
  - name: Ghoul
    tags: undead tomb paralysis
    hd: 2
    attack: 2
    morale: 14
    weapons: [[claw, claw]]
    abilities: [{name: numbing grip, recharge: 6, save: negates, condition: paralyzed, rounds: 2}]
  - name: Giant spider
    tags: beast vermin poison web
    hd: 3
    attack: 2
    morale: 11
    weapons: [bite]
    abilities:
      - {name: web, uses: 1, range: 30, save: negates, condition: entangled, rounds: 2}
      - {name: venom, uses: 2, damage: 1d4, type: poison, save: negates, condition: poisoned, rounds: 2}
  - {name: Boar, tags: beast forest, hd: 3, attack: 2, ar: 1, speed: 40, morale: 17, weapons: [{name: tusks, damage: 1d8, natural: true}]}
  - {name: Hedge witch, tags: human caster, hd: 3, morale: 10, weapons: [dagger], abilities: [sleep, force dart]}

medium:
  - {name: Ogre, tags: giant hills, hd: 4+1, attack: 4, ar: 1, morale: 14, weapons: [{name: club, damage: 1d10}]}
  - {name: Dire wolf, tags: beast forest, hd: 4, attack: 3, speed: 50, morale: 13, weapons: [{kind: bite, damage: 2d4}]}
  - {name: Bear, tags: beast forest, hd: 5, attack: 3, ar: 1, speed: 40, morale: 13, weapons: [[claw, claw, bite]]}
  - {name: Crocodile, tags: beast swamp river, hd: 5, attack: 3, ar: 2, speed: 20, morale: 12, weapons: [{kind: bite, damage: 2d6}]}
  - {name: Bandit captain, tags: human road leader, hd: 4, attack: 3, ar: 1, morale: 14, leader: true, weapons: [sword, pistol]}
  - {name: Knight, tags: human soldier, hd: 5, attack: 4, ar: 3, morale: 17, weapons: [bastard sword]}
  - name: Harpy
    tags: monster flying cliffs
    hd: 4
    attack: 3
    speed: 50
    morale: 11
    weapons: [[claw, claw]]
    abilities: [{name: lulling song, uses: 1, targets: 3, range: 60, save: negates, condition: stunned}]
    notes: flight
  - name: Gargoyle
    tags: construct stone flying
    hd: 4
    attack: 3
    ar: 3
    morale: 19
    weapons: [[claw, {name: horns, damage: 1d6, natural: true}]]
    notes: flight
  - name: Wight
    tags: undead tomb
    hd: 4
    attack: 4
    ar: [2, {rating: 10, covers: [poison, cold, necrotic]}]
    morale: 20
    weapons: [{name: withering touch, damage: 1d8, type: necrotic, natural: true}]
  - name: Hell hound
    tags: fiend fire
    hd: 5
    attack: 4
    speed: 50
    ar: [1, {rating: 10, covers: fire}]
    morale: 16
    weapons: [{kind: bite, damage: 1d8}]
    abilities: [{like: fire breath, targets: 2, range: 15, damage: 2d6}]
  - name: Minotaur
    tags: monster dungeon
    hd: 6
    attack: 4
    ar: 1
    morale: 18
    weapons: [great axe, {name: horns, damage: 2d6, natural: true}]
    abilities: [rage]
  - name: Troll
    tags: giant swamp regeneration
    hd: 6
    attack: 5
    ar: 1
    morale: 17
    weapons: [[claw, claw, {kind: bite, damage: 1d8}]]
    abilities: [{name: knit flesh, timing: bonus, aim: self, heal: 1d4}]
    notes: fire and acid should stop it healing

hard:
  - name: Sorcerer
    tags: human caster
    hd: 7
    attack: 2
    morale: 13
    weapons: [staff]
    abilities: [fireball, {like: force dart, uses: 4}, {like: ward, uses: 2}]
  - name: Basilisk
    tags: monster gaze stone
    hd: 7
    attack: 4
    ar: 2
    speed: 20
    morale: 15
    weapons: [{kind: bite, damage: 1d10}]
    abilities: [{name: stony gaze, recharge: 5, range: 30, save: negates, condition: {like: paralyzed, name: stiffening}, rounds: 3}]
  - name: Wyvern
    tags: dragon flying poison
    hd: 7
    attack: 6
    ar: 2
    speed: 60
    morale: 14
    weapons: [[{kind: bite, damage: 2d6}, {name: sting, damage: 1d8, type: poison, natural: true}]]
    notes: flight
  - name: Hill giant
    tags: giant hills
    hd: 8
    attack: 6
    ar: 2
    speed: 40
    morale: 14
    weapons: [{name: tree trunk, damage: 2d8, reach: true}, {name: boulder, damage: 2d6, delivery: missile, range: 120}]
  - name: Hydra
    tags: monster swamp
    hd: 8
    attack: 5
    ar: 2
    speed: 20
    morale: 17
    attacks: 5
    weapons: [{kind: bite, reach: true}]
    notes: heads that are cut off or grow back
  - name: Vampire
    tags: undead
    threshold: 5
    hd: 9
    attack: 7
    dex: 17
    morale: 17
    ar: [1, {rating: 10, covers: [poison, cold, necrotic]}]
    weapons: [[claw, {kind: bite, damage: 1d10}]]
    abilities: [{name: commanding stare, uses: 2, timing: bonus, range: 30, save: negates, condition: stunned}]
    notes: sunlight, and escaping as mist
  - name: Stone golem
    tags: construct stone
    hd: 11
    attack: 7
    speed: 20
    morale: 20
    ar: [4, {rating: 10, covers: [fire, cold, poison, psychic]}]
    weapons: [{name: fist, damage: 3d6, natural: true}]
  - name: Young dragon
    tags: dragon flying fire
    threshold: 6
    hd: 10
    attack: 7
    speed: 60
    morale: 16
    ar: [2, {rating: 10, covers: fire}]
    weapons: [[claw, claw, {kind: bite, damage: 2d6}]]
    abilities: [fire breath]
    notes: flight

legendary:
  - name: Elder dragon
    tags: dragon flying fire
    threshold: 9
    hd: 16
    attack: 10
    speed: 60
    morale: 19
    ar: [3, {rating: 30, covers: fire}]
    weapons: [[{kind: claw, damage: 1d10}, {kind: claw, damage: 1d10}, {kind: bite, damage: 3d8, reach: true}]]
    abilities:
      - {like: fire breath, range: 60, damage: 6d6}
      - {name: dreadful roar, uses: 1, timing: bonus, targets: all, range: 120, save: negates, condition: frightened, rounds: 2}
    notes: flight
  - name: Lich
    tags: undead caster
    threshold: 7
    hd: 13
    attack: 6
    morale: 20
    ar: [1, {rating: 20, covers: [poison, cold, necrotic]}]
    weapons: [{name: grave touch, damage: 2d8, type: necrotic, natural: true}]
    abilities:
      - {name: black frost, uses: 3, targets: 4, range: 90, damage: 4d6, type: cold, save: half}
      - {name: word of stillness, uses: 1, targets: 2, range: 60, save: negates, condition: paralyzed, rounds: 2}
      - {like: ward, uses: 3}
  - name: Kraken
    tags: monster sea
    hd: 18
    attack: 8
    ar: 2
    morale: 17
    attacks: 6
    weapons: [{name: tentacle, damage: 1d10, reach: true, natural: true}]
    abilities: [{name: coil, timing: bonus, recharge: 5, range: 10, save: negates, condition: entangled, rounds: 2}]
    notes: drowning, and damage to ships
  - name: Storm titan
    tags: giant lightning
    hd: 15
    attack: 10
    speed: 50
    morale: 18
    ar: [4, {rating: 30, covers: [lightning, thunder]}]
    weapons: [{name: bronze maul, damage: 4d8, reach: true}]
    abilities: [{name: thunderbolt, recharge: 6, targets: 3, range: 200, damage: 6d6, type: lightning, save: half}]
