kind: scenario
game: valour
format: 1
title: {en: The Crossroads, fr: Le Carrefour}
date: "1862"
summary:
  en: One brigade a side, a farm, a copse and the crossroads between them. The place to learn the game.
  fr: Une brigade par camp, une ferme, un bosquet et le carrefour qui les sépare. De quoi apprendre le jeu.
source:
  origin: reconstructed
  note:
    en: An imaginary fight of a model's design, not a published scenario.
    fr: Un combat imaginaire conçu par un modèle, et non un scénario publié.
table: [48, 36]
rounds: 6
first: die
points: 100

terrain:
  - {kind: road, points: [[24, 0], [24, 36]]}
  - {kind: road, points: [[0, 18], [48, 18]]}
  - {kind: building, name: {en: Farm, fr: Ferme}, centre: [9, 23], size: [5, 4]}
  - {kind: wood, name: {en: Copse, fr: Bosquet}, centre: [39, 13], size: [6, 5], defendable: true}
  - {kind: fence, points: [[12, 14], [21, 14]]}
  - {kind: fence, points: [[27, 22], [36, 22]]}

objectives:
  - {name: {en: Crossroads, fr: Carrefour}, at: [24, 18]}
  - {name: {en: Farm, fr: Ferme}, at: [9, 23]}
  - {name: {en: Copse, fr: Bosquet}, at: [39, 13]}

union:
  sheet: union
  commander: Williams
  zone: [[0, 28], [48, 36]]
  brigades:
    - {name: Donnelly, units: [seasoned, seasoned, rifled-battery, seasoned]}

confederate:
  sheet: confederate
  commander: Ewell
  zone: [[0, 0], [48, 8]]
  brigades:
    - {name: Elzey, units: [seasoned, seasoned, smoothbore-battery, seasoned]}
