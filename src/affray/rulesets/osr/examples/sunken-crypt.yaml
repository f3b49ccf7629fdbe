name: The sunken crypt
notes: Ghouls and a wight, against Turn Undead, holy water, a silver dagger and one magic sword.
distance: 20
party:
  - {name: Aldith, level: 3, hp: 13, fs: 4, attack: 3, armor: heavy, shield: true, weapons: [longsword +1], abilities: [cleave]}
  - name: Brother Col
    level: 3
    hp: 11
    fs: 3
    attack: 2
    armor: medium
    weapons: [war hammer]
    abilities: [turn undead, cure light wounds, {like: holy water, uses: 2}]
  - {name: Pell, level: 3, hp: 8, fs: 4, attack: 2, dex: 16, armor: light, weapons: [short sword, silver dagger], abilities: [backstab]}
  - name: Sefa
    level: 2
    hp: 7
    fs: 4
    attack: 2
    armor: light
    types: [person, elf]  # whom no ghoul can paralyse
    weapons: [longbow, sword]
    abilities: [magic missile, light]
enemies:
  - {like: ghoul, count: 1d4+2}
  - {like: wight, leader: true}
  - 3 giant rats
