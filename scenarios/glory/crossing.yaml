kind: scenario
game: glory
format: 1
title: {en: Crossing the Rappahannock, fr: La traversée du Rappahannock}
rule: S4
summary:
  en: Sedgwick is over the river, and Early's six brigades are stretched along the heights. Both sides score by getting troops away to the west.
  fr: Sedgwick a passé la rivière et les six brigades d’Early s’étirent sur les hauteurs. Chaque camp marque en faisant sortir ses troupes à l’ouest.
source:
  origin: rulebook
  note:
    en: From the battle book, with its misprints corrected. Where it leaves a hex or a facing to the player, the one offered is a model's estimate.
    fr: D’après le livre de bataille, coquilles corrigées. Quand il laisse le choix d’un hexagone ou d’une orientation, la proposition est l’estimation d’un modèle.
battle: chancellorsville
sheets: [F]
date: 1863-05-03
time: "0945"
turns: 4
phases: [union, confederate, union, confederate]
rules: {digging: always}
notes:
  - {en: Early commands every Confederate., fr: Early commande tous les Confédérés.}

setup:
  - {units: [Wilcox], at: [F3023, F3222], area: {ground: [works], rows: [27, 33]}}
  - {units: [Hays a], at: [F3517]}
  - {units: [Hays b, Cutt guns], at: [F4317]}
  - {units: [Andrews guns], at: [F3618, F3817], area: {rows: [27, 38], bank: south}}
  - {units: [Barksdale a], at: [F3817]}
  - {units: [Barksdale b], at: [F4119]}
  - {units: [Hoke], at: [F4717, F4917], area: {ground: [works], rows: [45, 50]}}
  - {units: [Gordon, Smith], at: [F5114, F5313, F5609], area: {ground: [works], rows: [51, 57]}}
  - units: [Nelson guns, Walton guns]
    at: [F5114, F5313, F5609, F5708]
    area: {rows: [51, 57], bank: south}
  - {units: [Gen. Early], area: anywhere}
  - units: [Gen. Gibbon, 1/2/II, 3/2/II, 2/II guns]
    at: [F2918, F2917, F2817]
    area: {around: F2817, radius: 2, holding: F2817, bounded_by: [river, canal]}
  - units: [Brooks command]
    at: [F4508, F4608, F4708, F4507]
    area: {around: F4506, radius: 3, bank: south}
  - units: [Gen. Howe, Howe infantry]
    at: [F3913, F4013]
    area: {around: F3813, radius: 2, holding: F4013, bounded_by: [Hazel Run, river]}
  - {units: [Light/3/VI], at: [F3515, F3615]}
  - {units: [2/VI guns], at: [F3514]}
  - {units: [3/VI guns], at: [F3415, F3314]}
  - {units: [Gen. Newton, 1/3/VI], at: [F3315]}
  - {units: [2/3/VI], at: [F3215]}
  - {units: [3/3/VI], at: [F3115]}
  - {units: [AoP Reserve guns b], at: [F2417]}
  - {units: [AoP Reserve guns d], at: [F3411], area: {bank: north}}
assignments:
  - {units: [Wilcox, Barksdale, Cutt guns, Nelson guns, Walton guns], to: [Early]}
blown_bridges: [F2822, F2919]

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
