name: Duel at the ford
notes: One hero and one foe. The shortest useful file.
party:
  - {name: Ash, hp: 5, fs: 6, attack: 1, dex: 13, weapons: [balanced]}
enemies:
  - {name: Black Knight, hp: 12, attack: 1, weapons: [1d6], morale: 20}
house_rules: {horrible_wounds: knockout}
tactics: {maneuver: none}
