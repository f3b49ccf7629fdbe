name: Across the rooftops
notes: Swashbuckler, stances and an ambush, against foes who know when to quit.
rules: osrplus
house_rules: {wounds: per_point}
spaces: 5
party:
  - name: Capucine
    mighty: 3
    deft: 5
    smart: 2
    skills: [light, perception]
    armor: padded
    weapons: [rapier]
    abilities: [swashbuckler, quick hands]
    stances: [bending reed, hawk's eye]
  - name: Dunstan
    mighty: 5
    deft: 2
    smart: 2
    skills: [hand to hand, athletics, edged]
    armor: piecemeal
    shield: {bonus: 2, worn: false}
    weapons: [sword]
    abilities: [war cry, roll with it]
  - name: Pip
    mighty: 3
    deft: 4
    smart: 3
    skills: [missile, reflexes, perception]
    weapons: [sling, dagger]
    items: [flash powder, healing potion]
    tactics: {hold: always, target: weakest, when_hurt: dodge}
enemies:
  - {name: Watchman, count: 5, space: 3, hp: 7, defense: 2, armor_points: 2, temperament: rational, weapons: [{name: bill, bonus: 5, damage: 4}]}
  - {name: Netter, space: 4, hp: 5, defense: 3, temperament: cowardly, weapons: [{name: net, bonus: 5, damage: 1, range: 1, peril: ensnared}]}
  - name: Sergeant
    kind: boss
    space: 5
    mighty: 4
    deft: 3
    advantage: mighty
    hp: 12
    skills: [edged]
    temperament: fearless
    weapons: [{like: sword, peril: knockdown}]
