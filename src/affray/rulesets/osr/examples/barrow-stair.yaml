name: The barrow stair
notes: One action a turn, the fearless dead, and a linkboy who has not been paid.
house_rules: {turn: single_action, ties: attacker, natural_critical_hits: false, horrible_wounds: knockout}
distance: 35
morale_checks: {round: 3, cause: unpaid}
party:
  - {name: Osric, hp: 8, fs: 4, attack: 2, armor: heavy, shield: true, weapons: [morningstar], tactics: {shield: parry}}
  - {name: Tamsin, hp: 6, fs: 5, attack: 2, dex: 15, armor: light, weapons: [pike], abilities: [healing potion]}
  - name: Ysolt
    hp: 5
    fs: 5
    attack: 1
    weapons: [brass knuckles]
    abilities:
      - {name: dawn rite, uses: 2, targets: 3, range: 30, only: undead, damage: 1d6, type: radiant, morale: fear}
      - {name: thorn cloak, uses: 2, timing: reaction, damage: 1d6}
  - {name: Linkboy, employer: Tamsin, hd: 1/2, morale: 10, weapons: [sling]}
enemies:
  - {name: Skeleton, count: 4, hd: 1, types: undead, weapons: [1d6], morale: 20, tactics: {target: first}}
  - name: Ghoul
    count: 2
    hd: 2
    attack: 1
    morale: 13
    types: undead
    weapons: [[claw, claw]]
    abilities: [{name: grave chill, when: hits, save: negates, condition: paralysed, rounds: 2}]
