name: The troll fen
notes: Trolls that heal and rise again, stirges, and a spider in the reeds. Bring oil.
distance: 30
party:
  - name: Garrick
    level: 5
    hp: 22
    fs: 5
    attack: 4
    armor: heavy
    weapons: [two-handed sword, torch]
    abilities: [charge, {like: burning oil, uses: 2}]
  - name: Mother Ede
    level: 5
    hp: 17
    fs: 4
    attack: 3
    armor: medium
    shield: true
    weapons: [mace]
    abilities: [striking, {like: cure light wounds, uses: 2}, antitoxin]
  - {name: Finch, level: 5, hp: 13, fs: 5, attack: 3, dex: 17, armor: light, weapons: [crossbow, dagger], abilities: [backstab, burning oil]}
  - name: Oriel
    level: 5
    hp: 11
    fs: 5
    attack: 1
    weapons: [quarterstaff]
    abilities: [sleep, mirror image, web, {like: fireball, damage: 5d6}]
enemies:
  - 2 trolls
  - 3 stirges
  - {like: giant spider, position: -20}
