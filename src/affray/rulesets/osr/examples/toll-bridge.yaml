name: Toll bridge
notes: Four heroes against eight goblins and an ogre.
rules: osr
party:
  - {name: Ash, hp: 7, fs: 4, attack: 3, dex: 14, str: 13, armor: medium, shield: true, helmet: true, weapons: [sword]}
  - {name: Bryn, hp: 6, fs: 4, attack: 2, str: 16, armor: light, weapons: [great axe]}
  - {name: Cato, hp: 5, fs: 4, attack: 2, dex: 16, armor: light, weapons: [bow, dagger]}
  - {name: Dara, hp: 6, fs: 3, attack: 2, armor: medium, shield: true, weapons: [mace]}
enemies:
  - {name: Goblin, count: 8, hd: 1, attack: 1, weapons: [{name: spear, damage: 1d6}], morale: 9}
  - {name: Ogre, hd: 4+1, attack: 4, ar: 1, weapons: [{name: club, damage: 1d10}], morale: 14, leader: true}
