kind: scenario
game: valour
format: 1
title: Kernstown
date: {en: 23 March 1862, fr: 23 mars 1862}
summary:
  en: Jackson takes the force on Pritchard's Hill for a rearguard. Both sides race for the stone wall on Sandy Ridge.
  fr: Jackson prend les troupes de Pritchard’s Hill pour une arrière-garde. Les deux camps courent au mur de pierre de Sandy Ridge.
source:
  origin: reconstructed
  note:
    en: A model's design with the battle's names and rough geography. It is neither a published scenario nor a true order of battle.
    fr: Conçu par un modèle d’après les noms et la géographie de la bataille. Ce n’est ni un scénario publié ni un ordre de bataille exact.
table: [72, 48]
rounds: 8
first: confederate
points: 300

terrain:
  - {kind: hill, name: Pritchard's Hill, centre: [42, 36], size: [16, 10]}
  - {kind: hill, name: Sandy Ridge, centre: [15, 24], size: [14, 28]}
  - {kind: wood, centre: [20, 42], size: [12, 6]}
  - {kind: wood, centre: [32, 12], size: [10, 8]}
  - {kind: stream, name: Hogg Run, points: [[30, 20], [72, 22]]}
  - {kind: road, name: Valley Pike, points: [[52, 0], [58, 48]]}
  - {kind: road, name: {en: Cedar Creek road, fr: Route de Cedar Creek}, points: [[10, 48], [2, 40]]}
  - {kind: wall, name: {en: Stone wall, fr: Mur de pierre}, points: [[6, 24], [24, 24]]}
  - {kind: building, name: {en: Church, fr: Église}, centre: [46, 9], size: [5, 4]}

objectives:
  - {name: Pritchard's Hill, at: [42, 36], held_by: union}
  - {name: {en: Church, fr: Église}, at: [46, 9], held_by: confederate}
  - {name: {en: Stone wall, fr: Mur de pierre}, at: [15, 24]}
  - {name: {en: Bridge, fr: Pont}, at: [55, 21]}

union:
  sheet: union
  commander: Shields
  zone: [[30, 32], [72, 48]]
  brigades:
    - {name: Kimball, at: 46.5, units: [seasoned, seasoned, rifled-battery, smoothbore-battery, seasoned]}
    - {name: Sullivan, at: 55.5, behind: 8, units: [cavalry, seasoned, seasoned, green]}
    - {name: Tyler, round: 2, entry: [10, 48], units: [seasoned, seasoned, seasoned, green]}

confederate:
  sheet: confederate
  commander: Jackson
  zone: [[0, 0], [72, 12]]
  brigades:
    - {name: Garnett, at: 17.5, units: [veteran, seasoned, seasoned, seasoned]}
    - {name: Fulkerson, at: 28.5, behind: 4, units: [seasoned, seasoned, smoothbore-battery]}
    - {name: Ashby, at: 60, units: [horse-battery, cavalry]}
    - {name: Burks, round: 3, entry: [52, 0], units: [seasoned-smoothbore, seasoned-smoothbore, smoothbore-battery]}
