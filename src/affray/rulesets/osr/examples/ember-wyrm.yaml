name: The ember wyrm
notes: Spells, potions and a dragon with a Damage Threshold.
rules: osr
distance: 40
house_rules:
  reactions_per_round: 2
  horrible_wounds:
    - {up_to: 6, effect: scar, text: seared}
    - {up_to: 10, effect: head_blow, text: flung against the rocks}
    - {up_to: 13, effect: maimed, text: a crushed arm}
    - {up_to: 20, effect: dying, text: burnt to the bone}
    - {effect: dead, text: ash}
tactics: {target: strongest}
party:
  - name: Hrolf
    hp: 12
    fs: 8
    attack: 4
    str: 18
    armor: medium
    weapons: [{name: anvil-hammer, kind: super_heavy}]
    abilities: [rage, flurry, second wind]
  - name: Maud
    hp: 10
    fs: 6
    attack: 3
    armor: heavy
    shield: true
    helmet: true
    weapons: [{kind: mace, masterwork: true}]
    abilities: [bless, {like: mend wounds, uses: 3}]
    tactics: {tend: smart}
  - name: Vesper
    hp: 7
    fs: 7
    attack: 1
    weapons: [staff]
    tactics: {approach: stand, when_hurt: defend}
    abilities:
      - sleep
      - ward
      - {name: rime lance, uses: 3, range: 90, damage: 3d6, type: cold, save: half}
  - name: Wren
    hp: 8
    fs: 7
    attack: 3
    dex: 18
    armor: light
    weapons: [{kind: bow, crit_on: 18}, dagger]
    abilities: [healing potion]
    tactics: {approach: shoot, target: weakest}
enemies:
  - name: Ember wyrm
    threshold: 6
    hd: 9
    attack: 6
    morale: 17
    leader: true
    types: [dragon, large]
    ar: 2
    immune: fire
    weapons: [[claw, claw, {name: jaws, damage: 2d6, natural: true}]]
    abilities:
      - {like: fire breath, damage: 2d6, condition: burning, rounds: 1}
    tactics: {target: random}
  - name: Cultist
    count: 4
    hd: 1+1
    morale: 14
    types: person
    ar: {rating: 3, covers: [fire, cold, lightning]}
    weapons: [dagger]
    abilities:
      - {name: sap, uses: 1, damage: 1d4, save: negates, head: true, condition: stunned}
