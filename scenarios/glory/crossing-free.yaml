kind: scenario
game: glory
format: 1
title: {en: "Crossing the Rappahannock: free set-up", fr: "La traversée du Rappahannock : déploiement libre"}
rule: S4
summary:
  en: Sedgwick chooses where to bridge the river, and Early how to meet him. Both sides score by getting troops away to the west.
  fr: Sedgwick choisit où jeter ses ponts, et Early comment le recevoir. Chaque camp marque en faisant sortir ses troupes à l’ouest.
source:
  origin: rulebook
  note:
    en: From the battle book, with its misprints corrected. Where it leaves a hex or a facing to the player, the one offered is a model's estimate.
    fr: D’après le livre de bataille, coquilles corrigées. Quand il laisse le choix d’un hexagone ou d’une orientation, la proposition est l’estimation d’un modèle.
battle: chancellorsville
sheets: [F]
date: 1863-05-03
time: "0600"
turns: 7
phases: [union, confederate, union, confederate]
rules: {digging: always}
notes:
  - {en: Early commands every Confederate., fr: Early commande tous les Confédérés.}
  - {en: "The first turn is a single Union phase.", fr: "Le premier tour n’a qu’une phase, celle de l’Union."}
special_turns:
  - {turn: 1, phases: [union]}

pontoons: [[F2914, F3015], [F3511, F3612], [F4207, F4307]]
pontoon_area: {bank: north, from_river: 1, rows: [25, 60]}
setup:
  - units: [Wilcox, Hays, Barksdale, Hoke, Gordon, Smith]
    at: [F3023, F3222, F3518, F4317, F3817, F4119, F4717, F4917, F5114, F5313, F5609]
    area: {ground: [works, heights], bank: south, also: [F3020]}
  - units: [Andrews guns, Cutt guns, Nelson guns, Walton guns]
    at: [F3618, F3817, F4317, F5114, F5313, F5609, F5708]
    area: {ground: [works, heights], bank: south, also: [F3020]}
  - {units: [Gen. Early], at: [F4717], area: {ground: [works, heights], bank: south, also: [F3020]}}
  - units: [Gen. Gibbon, 1/2/II, 3/2/II, 2/II guns]
    at: [F2913, F2813, F2814]
    area: {bank: north}
  - {units: [Newton command], at: [F3510], area: {bank: north}}
  - {units: [Howe command], at: [F4107], area: {bank: north}}
  - {units: [Brooks command], at: [F4206], area: {bank: north}}
assignments:
  - {units: [Wilcox, Barksdale, Cutt guns, Nelson guns, Walton guns], to: [Early]}
blown_bridges: [F2822]

victory:
  losses: withdrawn
  objectives:
    - name: {en: The pike west of Fredericksburg clear of Confederates, fr: La grand-route à l’ouest de Fredericksburg libre de Confédérés}
      area: {along: pike, between: [F3316, F3727]}
      points: 3
      side: union
      held_by: no enemy
      whole: true
  exits:
    - {side: union, at: [F3727], points: 3}
    - {side: union, at: [F2927, F4828], points: 1}
    - {side: confederate, at: [F3727], points: 2}
    - {side: confederate, at: [F2927, F4828], points: 1}
    - {side: confederate, at: [F5527, F5727], points: 1, per: 2}
