name: Powder smoke
notes: Pistols, pikes and hirelings across open ground, with Action Points.
rules: osr
house_rules: {turn: action_points, initiative: each_round, enemy_hp: average}
distance: 100
seats: [Isolde, referee, Marrow, Quill]
morale_checks:
  - {round: 2, cause: conditions}  # the smoke rolls over the porters
  - {round: 4, cause: weather}     # then the rain comes
party:
  - name: Isolde
    hp: 7
    fs: 4
    attack: 2
    dex: 15
    armor: light
    weapons: [pistol, {name: rapier, kind: balanced, masterwork: true, crit_on: 19}]
    abilities: [taunt]
    tactics: {maneuver: disarm}
  - name: Marrow
    hp: 8
    fs: 3
    attack: 2
    str: 16
    armor: heavy
    helmet: true
    weapons: [halberd, hand axe]
    tactics: {approach: stand, maneuver: shove, critical: maneuver}
  - name: Quill
    hp: 5
    fs: 5
    attack: 1
    dex: 17
    weapons: [sling, dart]
    abilities:
      - {name: purse of silver, uses: 1, range: 60, targets: all, morale: loot}
    tactics: {approach: shoot, when_hurt: retreat, action_points: spend, tend: smart}
  - {name: Porter, count: 2, employer: Isolde, hd: 1, morale: 9, weapons: [club]}
enemies:
  - {name: Brigand, count: 7, hd: 2, attack: 1, weapons: [javelin, sword], morale: 12}
  - name: Musketeer
    count: 3
    hd: 1
    position: 140
    weapons: [{name: musket, damage: 1d8+1, delivery: gun, reload_on: 7, range: 200}, dagger]
    tactics: {approach: shoot}
  - {name: Captain, hd: 5, attack: 3, dex: 14, ar: 2, attacks: 2, weapons: [sword], morale: 15, leader: true}
