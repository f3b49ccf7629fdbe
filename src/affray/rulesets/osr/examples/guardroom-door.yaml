name: The guardroom door
notes: Three heroes hold a doorway against orcs, until more come round behind them.
rules: osr
frontage: 2
marching_order: [Ash, Bryn, Cato]
surprised: roll
getaway: loot
party:
  - {name: Ash, hp: 7, fs: 4, attack: 2, armor: medium, shield: true, weapons: [sword], tactics: {retreat: smart}}
  - {name: Bryn, hp: 6, fs: 4, attack: 2, armor: medium, weapons: [battle axe], tactics: {retreat: smart}}
  - {name: Cato, hp: 5, fs: 3, attack: 1, armor: light, weapons: [pike], tactics: {retreat: smart}}
enemies:
  - 5 orcs
  - {like: goblin, count: 2, arrives: 3, behind: true}
