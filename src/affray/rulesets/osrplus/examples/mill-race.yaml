name: The mill race
notes: Four heroes against eight bandits and their chief.
rules: osrplus
party:
  - {name: Ilse, mighty: 4, deft: 3, smart: 2, skills: [perception, edged], armor: piecemeal, weapons: [sword]}
  - {name: Joram, mighty: 5, deft: 2, smart: 1, skills: [blunt, athletics], armor: piecemeal, shield: body, weapons: [mace]}
  - {name: Kestrel, mighty: 3, deft: 4, smart: 2, skills: [missile, reflexes], armor: padded, weapons: [bow, dagger]}
  - {name: Lorn, mighty: 5, deft: 2, smart: 2, skills: [heavy], armor: padded, weapons: [greatsword]}
enemies:
  - {name: Bandit, count: 8, hp: 6, defense: 2, weapons: [{name: club, bonus: 4, damage: 3}]}
  - name: Chief
    kind: boss
    hp: 14
    defense: 4
    soak: 1
    armor_points: 4
    actions: 2
    weapons: [{name: sabre, bonus: 6, damage: 5}]
