kind: army-sheet
game: valour
format: 1
title: {en: Confederate army, fr: Armée confédérée}
side: confederate
source:
  origin: reconstructed
  note:
    en: The publisher's Civil War sheets were not available. These profiles are a model's design, on the points scale of the Napoleonic sheets of version 3.1.
    fr: Les feuilles de l’éditeur pour cette guerre n’étaient pas disponibles. Ces profils sont conçus par un modèle, sur l’échelle de points des feuilles napoléoniennes de la version 3.1.

units:
  green:
    name: {en: Green, fr: Novices}
    arm: infantry
    figures: [24, 36]
    weapon: {en: Rifled musket, fr: Fusil rayé}
    range: 18
    fire: 2
    melee: 3
    tenacity: 3
    rules: [skirmishers]
    points: 16
  seasoned:
    name: {en: Seasoned, fr: Aguerris}
    arm: infantry
    figures: [24, 36]
    weapon: {en: Rifled musket, fr: Fusil rayé}
    range: 18
    fire: 3
    melee: 4
    tenacity: 4
    rules: [skirmishers, elan]
    points: 26
  veteran:
    name: {en: Veteran, fr: Vétérans}
    arm: infantry
    figures: [24, 36]
    weapon: {en: Rifled musket, fr: Fusil rayé}
    range: 18
    fire: 3
    melee: 5
    tenacity: 5
    rules: [skirmishers, elan]
    points: 32
  green-smoothbore:
    name: {en: Green with smoothbores, fr: Novices à fusil lisse}
    arm: infantry
    figures: [24, 36]
    weapon: {en: Musket, fr: Fusil lisse}
    range: 12
    fire: 2
    melee: 3
    tenacity: 3
    rules: [skirmishers]
    points: 12
  seasoned-smoothbore:
    name: {en: Seasoned with smoothbores, fr: Aguerris à fusil lisse}
    arm: infantry
    figures: [24, 36]
    weapon: {en: Musket, fr: Fusil lisse}
    range: 12
    fire: 3
    melee: 4
    tenacity: 4
    rules: [skirmishers, elan]
    points: 22
  veteran-smoothbore:
    name: {en: Veteran with smoothbores, fr: Vétérans à fusil lisse}
    arm: infantry
    figures: [24, 36]
    weapon: {en: Musket, fr: Fusil lisse}
    range: 12
    fire: 3
    melee: 5
    tenacity: 5
    rules: [skirmishers, elan]
    points: 28
  sharpshooters:
    name: {en: Sharpshooters, fr: Tireurs d’élite}
    arm: infantry
    figures: [6, 8]
    weapon: {en: Rifle, fr: Carabine rayée}
    range: 24
    fire: 2
    melee: 2
    tenacity: 2
    rules: [light infantry]
    points: 19
  cavalry:
    name: {en: Cavalry, fr: Cavalerie}
    arm: cavalry
    figures: [9, 14]
    weapon: {en: Sabre, fr: Sabre}
    melee: 5
    tenacity: 3
    rules: [carbines, scouts, dismount]
    points: 25
    fielded: 12
    becomes: cavalry-on-foot
  cavalry-on-foot:
    name: {en: Cavalry on foot, fr: Cavalerie à pied}
    arm: infantry
    figures: [9, 9]
    weapon: {en: Carbine, fr: Carabine}
    range: 12
    fire: 2
    melee: 2
    tenacity: 3
    rules: [open order, scouts, dismount]
    becomes: cavalry
  smoothbore-battery:
    name: {en: Smoothbore battery, fr: Batterie lisse}
    arm: artillery
    figures: [1, 1]
    weapon: {en: Cannon, fr: Canon}
    range: 48
    fire: 1
    melee: 2
    tenacity: 2
    rules: [canister]
    points: 20
  rifled-battery:
    name: {en: Rifled battery, fr: Batterie rayée}
    arm: artillery
    figures: [1, 1]
    weapon: {en: Cannon, fr: Canon}
    range: 60
    fire: 1
    melee: 2
    tenacity: 2
    rules: [canister, accurate]
    points: 22
  horse-battery:
    name: {en: Horse battery, fr: Batterie à cheval}
    arm: artillery
    figures: [1, 1]
    weapon: {en: Cannon, fr: Canon}
    range: 36
    fire: 1
    melee: 2
    tenacity: 2
    rules: [canister, horse artillery]
    points: 20

fate_source:
  origin: reconstructed
  note:
    en: Ace to 10 follow Dennis Lockhart's transcription of the Napoleonic sheets of version 3.1. The court cards are a model's design.
    fr: De l’as au 10, d’après les feuilles napoléoniennes de la version 3.1 transcrites par Dennis Lockhart. Les figures sont conçues par un modèle.
fate:
  ace: all out attack
  2: tide of battle
  3: confusion
  4: breakthrough
  5: stubborn
  6: deadly attack
  7: directed fire
  8: inspiration
  9: surprise attack
  10: capture
  jack: like a stone wall
  queen: rebel yell
  king: foot cavalry
