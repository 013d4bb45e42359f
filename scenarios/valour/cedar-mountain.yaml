kind: scenario
game: valour
format: 1
title: Cedar Mountain
date: {en: 9 August 1862, fr: 9 août 1862}
summary:
  en: Banks strikes across the corn and the wheat while half of Jackson's army is still on the Culpeper road.
  fr: Banks attaque à travers le maïs et le blé, quand la moitié de l’armée de Jackson est encore sur la route de Culpeper.
source:
  origin: reconstructed
  note:
    en: A model's design with the battle's names and rough geography. It is neither a published scenario nor a true order of battle.
    fr: Conçu par un modèle d’après les noms et la géographie de la bataille. Ce n’est ni un scénario publié ni un ordre de bataille exact.
table: [96, 60]
rounds: 10
first: union
points: 600

terrain:
  - {kind: hill, name: Cedar Mountain, centre: [84, 11], size: [22, 18]}
  - {kind: hill, name: {en: Northern ridge, fr: Crête nord}, centre: [62, 53], size: [30, 10]}
  - {kind: wood, centre: [18, 21.5], size: [24, 11]}
  - {kind: wood, centre: [20, 45.5], size: [24, 9]}
  - {kind: field, name: {en: Cornfield, fr: Champ de maïs}, centre: [54, 36], size: [20, 6]}
  - {kind: stream, name: Cedar Run, points: [[46, 43], [72, 42], [96, 36]]}
  - {kind: road, name: {en: Culpeper road, fr: Route de Culpeper}, points: [[30, 0], [36, 24], [44, 60]]}
  - {kind: road, name: {en: Farm lane, fr: Chemin de la ferme}, points: [[36, 24], [64, 17]]}
  - {kind: fence, points: [[8, 28], [32, 28]]}
  - {kind: building, name: {en: Crittenden farm, fr: Ferme Crittenden}, centre: [68, 16], size: [6, 5]}
  - {kind: wood, name: {en: The Cedars, fr: Les Cèdres}, centre: [58, 28], size: [6, 5], defendable: true}

objectives:
  - {name: {en: Gate, fr: Barrière}, at: [36, 24], held_by: confederate}
  - {name: {en: Northern ridge, fr: Crête nord}, at: [62, 53], held_by: union}
  - {name: {en: The Cedars, fr: Les Cèdres}, at: [58, 28]}
  - {name: {en: Wheatfield, fr: Champ de blé}, at: [20, 34]}
  - {name: {en: Meadow, fr: Prairie}, at: [80, 31]}

union:
  sheet: union
  commander: Banks
  zone: [[0, 44], [96, 60]]
  brigades:
    - {name: Crawford, at: 17, units: [seasoned, veteran, seasoned, seasoned]}
    - {name: Geary, at: 52, units: [sharpshooters, seasoned, seasoned, seasoned, smoothbore-battery]}
    - {name: Prince, at: 55, behind: 8, units: [seasoned, seasoned, green, green]}
    - {name: Best, at: 75.5, units: [rifled-battery, rifled-battery, smoothbore-battery]}
    - {name: Bayard, at: 88.5, units: [cavalry, cavalry]}
    - {name: Gordon, round: 2, entry: [20, 60], units: [veteran, seasoned, seasoned]}
    - {name: Ricketts, round: 6, entry: [44, 60], units: [seasoned, seasoned, seasoned]}

confederate:
  sheet: confederate
  commander: Jackson
  zone: [[0, 0], [96, 20]]
  brigades:
    - {name: Garnett, at: 20, units: [seasoned, seasoned, seasoned, smoothbore-battery]}
    - {name: Taliaferro, at: 49.5, units: [smoothbore-battery, seasoned, seasoned, green]}
    - {name: Early, at: 46, behind: 8, units: [seasoned, veteran, seasoned, seasoned]}
    - {name: Trimble, at: 81, units: [sharpshooters, seasoned, rifled-battery, seasoned]}
    - {name: Stonewall, round: 3, entry: [30, 0], units: [veteran, veteran, veteran]}
    - {name: Branch, round: 5, entry: [30, 0], units: [seasoned, seasoned, seasoned, horse-battery]}
