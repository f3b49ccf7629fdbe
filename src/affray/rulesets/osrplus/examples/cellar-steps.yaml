name: The cellar steps
notes: Three heroes hold a narrow stair against the dead, with a door to shut if they must run.
rules: osrplus
frontage: 1
marching_order: [Joram, Ilse, Kestrel]
surprised: roll
getaway: door
tactics: {retreat: smart}
party:
  - {name: Joram, mighty: 5, deft: 2, smart: 1, skills: [blunt, athletics], armor: piecemeal, shield: body, weapons: [mace]}
  - {name: Ilse, mighty: 4, deft: 3, smart: 2, skills: [perception, reach], armor: padded, weapons: [spear]}
  - {name: Kestrel, mighty: 3, deft: 4, smart: 2, skills: [missile, reflexes], armor: padded, weapons: [bow, dagger]}
enemies:
  - {like: zombie, count: 3, tactics: {retreat: never}}
  - {like: barrow ghoul, arrives: 3, behind: true, tactics: {retreat: never}}
