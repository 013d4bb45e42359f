kind: scenario
game: gcacw
format: 1
title: {en: An End to Innocence, fr: La fin de l’innocence}
summary:
  en: 'First Bull Run: one day, opened by McDowell’s night march around the Confederate left.'
  fr: 'La première bataille de Bull Run : une journée, ouverte par la marche de nuit de McDowell.'
rule: AGA S4
module: aga
start: 1861-07-21
turns: 1
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

areas:
  - {id: map, name: {en: sheet N, fr: la feuille N}, sheet: N}
  - id: beyond
    name: {en: the line beyond Manassas Junction, fr: la ligne au-delà de Manassas Junction}
    railroad: Orange & Alexandria
    but: N4124

union:
  - {name: McDowell, hex: N4318}
  - {name: Tyler, hex: N4118}
  - {name: Schenck-A, manpower: 5, hex: N4118}
  - {name: Sherman, manpower: 6, hex: N4118}
  - {name: Keyes, manpower: 5, hex: N4218}
  - {name: Richardson, manpower: 6, hex: N4320, also_under: 5-V}
  - {name: Hunter, hex: N4318}
  - {name: Porter, manpower: 6, hex: N4318}
  - {name: Burnside-A, manpower: 6, hex: N4318}
  - {name: Heintzelman, hex: N4418}
  - {name: Franklin-A, manpower: 4, hex: N4418}
  - {name: Willcox-A, manpower: 4, hex: N4418}
  - {name: Howard, manpower: 6, hex: N4418}
  - {name: 4 MI, manpower: 2, hex: N5020}
  - {name: 1/3 NJ, manpower: 3, hex: N5220}
  - {name: 41 NY, manpower: 2, hex: N5017}
  - {name: 1/2 NJ, manpower: 3, hex: N5214}
  - {name: Miles, hex: N4418}
  - {name: Blenker, manpower: 6, hex: N4418}
  - {name: Davies, manpower: 6, hex: N4418}
  - {name: Palmer, manpower: 1, hex: N4318, disorganized: true}

confederate:
  - {name: Beauregard, hex: N4322}
  - {name: Bonham, manpower: 7, hex: N4221, works: breastworks}
  - {name: 11 NC, manpower: 1, hex: N4221, works: breastworks}
  - {name: 8 LA, manpower: 1, hex: N4221, works: breastworks}
  - {name: Ewell, manpower: 5, hex: N4422, works: breastworks}
  - {name: Jones, manpower: 4, hex: N4321, works: breastworks}
  - {name: Longstreet, manpower: 5, hex: N4321, works: abatis}
  - {name: Cocke, manpower: 4, hex: N4020, works: breastworks}
  - {name: Hunton, manpower: 3, hex: N3920, works: breastworks}
  - {name: Early, manpower: 5, hex: N4322}
  - {name: Evans, manpower: 2, hex: N3919}
  - {name: Holmes, manpower: 2, hex: N4323}
  - {name: Hampton Legion, manpower: 1, hex: N4124, exhausted: true}
  - {name: Heavy Artillery, manpower: 1, hex: N4124}
  - {name: Radford, manpower: 1, hex: N4122, disorganized: true}
  - {name: Munford, manpower: 1, hex: N4122, disorganized: true}
  - {name: Johnston, hex: N4322}
  - {name: Jackson, manpower: 5, hex: N4222}
  - {name: Bartow, manpower: 2, hex: N4222, exhausted: true}
  - {name: Bee, manpower: 3, hex: N4222, exhausted: true}
  - {name: Elzey, manpower: 5, hex: N1615, embarked: true}
  - {name: Stuart, manpower: 1, hex: N4021, exhausted: true, disorganized: true}
redoubts: [{hex: N4124, side: confederate}]
control: {side: confederate, but: N4318}

limits:
  - {side: confederate, turns: 1, bars: [transfer], rule: AGA S4.1}
  - side: confederate
    names: Elzey
    bars: [act]
    freed_by: [{side: union, 'on': pass}, {side: confederate, 'on': paralysis}]
    rule: AGA S4.4
happenings:
  - {what: night_march, turns: 1, side: union, rule: AGA S4.2}
  - {what: paralysis, turns: 1, side: confederate, rule: AGA S4.3}
rail: [{side: confederate, names: Elzey, keep_out: beyond, rule: AGA S4.4}]
armies:
  - id: potomac
    name: {en: Army of the Potomac, fr: Armée du Potomac}
    side: union
    retreats_to: [N5817]
    night_initiatives: 3

victory:
  side: union
  lines:
    - {points: 15, if: [{side: union, arm: infantry, in: N4124}]}
    - points: 3
      if: [{side: union, arm: infantry, steady: true, beside: N4124}]
      unless: [{side: union, arm: infantry, in: N4124}]
    - {points: -15, if: [{side: confederate, arm: infantry, in: N4318}]}
    - points: 8
      if: [{count: control, side: union, in: N3720}]
      unless: [{side: confederate, arm: infantry, beside: N3720}]
    - {points: 4, if: [{side: union, arm: infantry, in: N3720}, {side: confederate, arm: infantry, beside: N3720}]}
    - {points: -2, if: [{side: confederate, arm: infantry, in: N3720}, {side: union, arm: infantry, beside: N3720}]}
    - points: -4
      if: [{count: control, side: confederate, in: N3720}]
      unless: [{side: union, arm: infantry, beside: N3720}]
    - {points: 4, if: [{count: control, side: union, in: N4422}]}
    - {points: 2, if: [{count: control, side: union, in: N3919}]}
    - {points: 1, if_any: [{count: burnt, in: N3421}, {side: union, arm: infantry, in: N3421}]}
    - {points: 1, each: {count: losses, side: confederate}}
    - {points: -1, each: {count: losses, side: union}}
  levels: [{floors: [-2, 2, 6, 10, 14]}]
