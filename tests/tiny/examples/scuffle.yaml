name: Scuffle
rules: tiny
party:
  - {name: Pip, hearts: 4, tricks: [{name: pepper, uses: 1, condition: sneezing}]}
  - {name: Tam, hearts: 3, tricks: [{name: bun, uses: 2, heal: 2}]}
enemies:
  - {name: Goose, count: 2, hearts: 3}
