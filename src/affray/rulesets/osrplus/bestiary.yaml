# Affray's own creatures for `osrplus`, by kind. Each is an entry for `enemies`, with `tags` to search by.
minion:
  - {name: Goblin, tags: humanoid dungeon, kind: minion, hp: 1, deft: 2, temperament: cowardly, weapons: [{name: Shiv, bonus: 2, damage: 2}]}
  - {name: Giant rat, tags: beast vermin, kind: minion, hp: 1, deft: 2, weapons: [{name: Bite, bonus: 2, damage: 1}]}
  - {name: Skeleton, tags: undead tomb, kind: minion, hp: 1, deft: 1, weapons: [{name: Rusty blade, bonus: 3, damage: 3}]}
  - {name: Cultist, tags: human temple, kind: minion, hp: 1, deft: 1, weapons: [{name: Knife, bonus: 2, damage: 3}]}
standard:
  - {name: Bandit, tags: human road, mighty: 2, deft: 2, smart: 1, hp: 5, temperament: rational, weapons: [{name: Cudgel, bonus: 4, damage: 3}]}
  - {name: Guard, tags: human town, mighty: 3, deft: 2, smart: 1, hp: 5, armor: padded, skills: [reach], temperament: rational, weapons: [spear]}
  - {name: Archer, tags: human soldier, mighty: 1, deft: 3, smart: 2, hp: 4, skills: [missile, perception], temperament: rational, weapons: [bow]}
  - {name: Wolf, tags: beast forest, mighty: 2, deft: 3, hp: 5, skills: [perception], temperament: rational, weapons: [{name: Bite, bonus: 4, damage: 3, peril: knockdown}]}
  - {name: Zombie, tags: undead tomb, mighty: 3, hp: 9, soak: 1, weapons: [{name: Fists, bonus: 3, damage: 3}]}
  - {name: Giant spider, tags: beast vermin web, mighty: 2, deft: 4, hp: 6, weapons: [{name: Fangs, bonus: 5, damage: 3, peril: ensnared}]}
  - {name: Hedge witch, tags: human caster, class: mage, mighty: 1, deft: 2, smart: 4, hp: 4, skills: [sorcery], maleficence: shadow, spells: [cinder lash], weapons: [dagger]}
boss:
  - {name: Ogre, tags: giant hills, kind: boss, mighty: 6, deft: 1, hp: 18, soak: 1, temperament: fearless, weapons: [{name: Club, bonus: 6, damage: 6, peril: knockdown}]}
  - {name: Duelist, tags: human town, kind: boss, mighty: 3, deft: 5, smart: 3, hp: 10, actions: 2, skills: [light, reflexes], abilities: [swashbuckler], weapons: [rapier]}
bbeg:
  - {name: Necromancer, tags: human caster, kind: bbeg, class: mage, mighty: 3, deft: 3, smart: 6, hp: 14, actions: 2, skills: [sorcery], maleficence: cold, spells: [counterspell, gravel storm, glass ward], weapons: [staff]}
  - {name: Dragon, tags: dragon fire, kind: bbeg, mighty: 7, deft: 3, smart: 4, hp: 30, armor_points: 10, soak: 2, actions: 3, maleficence: fire, weapons: [{name: Jaws, bonus: 8, damage: 7, peril: bleeding}], notes: flight}
