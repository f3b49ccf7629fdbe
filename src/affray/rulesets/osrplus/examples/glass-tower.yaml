name: The glass tower
notes: A BBEG sorcerer, Counterspell on both sides, and held turns.
rules: osrplus
distance: 2
party:
  - name: Oriel
    class: mage
    mighty: 2
    deft: 2
    smart: 5
    skills: [sorcery, perception]
    maleficence: cold
    weapons: [staff]
    spells: [counterspell, cinder lash, glass ward]
    items: [scroll of thunder]
  - name: Tobit
    class: cleric
    mighty: 3
    deft: 4
    smart: 3
    skills: [thaumaturgy, medicine, blunt]
    armor: {points: 6, soak: 1, mp_cost: 1}
    weapons: [mace]
    spells: [knit flesh, binding roots]
    tactics: {tend: smart}
  - name: Brannoch
    mighty: 5
    deft: 2
    smart: 1
    skills: [edged, athletics]
    armor: piecemeal
    shield: body
    weapons: [axe]
    stances: [falling hammer, standing stone]
    items: [healing potion]
  - name: Sefa
    class: psychic
    mighty: 4
    deft: 3
    smart: 3
    skills: [psionics, reach, reflexes]
    weapons: [spear]
    spells: [mind spike]
    stances: [reaping arc, second breath]
enemies:
  - name: Vaunt the Glazier
    kind: bbeg
    class: mage
    mighty: 3
    deft: 3
    smart: 6
    hp: 14
    mp: 18
    soak: 1
    actions: 2
    skills: [sorcery]
    maleficence: shadow
    spells: [gravel storm, cinder lash, glass ward]
  - {name: Apprentice, class: mage, smart: 4, deft: 2, hp: 5, maleficence: psychic, spells: [counterspell], temperament: cowardly}
  - {name: Shardling, count: 5, kind: minion, defense: 2, weapons: [{name: splinter, bonus: 4, damage: 2, peril: bleeding}]}
