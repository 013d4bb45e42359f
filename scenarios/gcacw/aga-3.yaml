kind: scenario
game: gcacw
format: 1
title: {en: McDowell’s Opportunity, fr: L’occasion de McDowell}
summary:
  en: 'What if McDowell had pressed on along Bull Run on 19 July, while Johnston’s brigades were still waiting for their trains?'
  fr: 'Et si McDowell avait attaqué sur le Bull Run dès le 19 juillet, quand les brigades de Johnston attendaient encore leurs trains ?'
rule: AGA S3
module: aga
start: 1861-07-19
turns: 3
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

variants:
  - id: no-valley
    label: {en: Johnston stays in the Valley, fr: Johnston reste dans la Vallée}
    detail:
      en: 'The Shenandoah troops and the trains are left out, and the Union needs 8 more points.'
      fr: Sans les troupes de la Shenandoah ni les trains ; il faut 8 points de plus à l’Union.
    rule: AGA S3

areas: [{id: map, name: {en: sheet N, fr: la feuille N}, sheet: N}]

union:
  - {name: McDowell, hex: N4318}
  - {name: Tyler, hex: N4319}
  - {name: Schenck-A, manpower: 5, hex: N4319}
  - {name: Sherman, manpower: 6, hex: N4319, exhausted: true}
  - {name: Keyes, manpower: 5, hex: N4319}
  - {name: Richardson, manpower: 6, hex: N4319, fatigue: 1, exhausted: true, disorganized: true}
  - {name: Hunter, hex: N4318}
  - {name: Porter, manpower: 6, hex: N4318}
  - {name: Burnside-A, manpower: 6, hex: N4318}
  - {name: Heintzelman, hex: N4418}
  - {name: Franklin-A, manpower: 6, hex: N4418}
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
  - {name: Bonham, manpower: 7, hex: N4221, works: abatis-build}
  - {name: 11 NC, manpower: 1, hex: N4221, works: abatis-build}
  - {name: 8 LA, manpower: 1, hex: N4221, works: abatis-build}
  - {name: Ewell, manpower: 5, hex: N4422, works: abatis-build}
  - {name: Jones, manpower: 4, hex: N4321, works: abatis-build}
  - {name: Beauregard, hex: N4322}
  - {name: Longstreet, manpower: 4, hex: N4322, exhausted: true}
  - {name: Cocke, manpower: 4, hex: N4020, works: abatis-build}
  - {name: Withers, manpower: 2, hex: N3920, works: abatis-build}
  - {name: Hunton, manpower: 1, hex: N3219, exhausted: true}
  - {name: Early, manpower: 4, hex: N4321, exhausted: true}
  - {name: Evans, manpower: 2, hex: N3919, works: abatis-build}
  - {name: Holmes, manpower: 2, hex: N4027, fatigue: 1, exhausted: true}
  - {name: 13 MS, manpower: 1, hex: N4124}
  - {name: 5 NC, manpower: 1, hex: N4124, exhausted: true}
  - {name: Heavy Artillery, manpower: 1, hex: N4124}
  - {name: Radford, manpower: 1, hex: N4122, disorganized: true}
  - {name: Munford, manpower: 1, hex: N4122, disorganized: true}
  - {name: Johnston, hex: N1615, without: no-valley}
  - {name: 6 NC, manpower: 1, hex: N1615, exhausted: true, without: no-valley}
  - {name: Jackson, manpower: 5, hex: N1514, exhausted: true, without: no-valley}
  - {name: Bartow, manpower: 5, hex: N1510, exhausted: true, without: no-valley}
  - {name: Bee, manpower: 6, hex: N1409, exhausted: true, without: no-valley}
  - {name: Elzey, manpower: 4, hex: N1006, without: no-valley}
  - {name: Stuart, manpower: 1, hex: N1510, disorganized: true, without: no-valley}
  - {name: Hampton Legion, manpower: 1, exhausted: true, arrives: hampton}
redoubts: [{hex: N4124, side: confederate}]
control: {side: confederate, but: N4318}
railheads: N2734
advanced: [detachments]

arrivals: [{id: hampton, by: richmond, turn: 3, rule: AGA S3.6}]

limits: [{side: confederate, names: Beauregard, turns: 1, bars: [transfer], rule: AGA S3.1}]
happenings:
  - {what: first_initiative, turns: 1, side: union, rule: AGA S3.1}
  - {what: paralysis, turns: 1, side: confederate, rule: AGA S3.1}
  - {what: richardson, turns: [2, 3], side: union, rule: AGA S3.5}
  - {what: desertion, turns: 3, side: union, names: Franklin-A, rule: AGA S3.6}
rail:
  - side: confederate
    arm: infantry
    embarking: true
    keep_out: [Fairfax County, Loudoun County]
    without: no-valley
    rule: AGA adv 3.0

victory:
  side: union
  lines:
    - {points: 15, if: [{side: union, arm: infantry, in: N4124}]}
    - points: 4
      if: [{side: union, arm: infantry, steady: true, beside: N4124}]
      unless: [{side: union, arm: infantry, in: N4124}]
    - {points: 3, if: [{count: burnt, in: N4124}]}
    - points: 10
      if: [{count: control, side: union, in: N3720}]
      unless: [{side: confederate, arm: infantry, beside: N3720}]
    - {points: 6, if: [{side: union, arm: infantry, in: N3720}, {side: confederate, arm: infantry, beside: N3720}]}
    - {points: 3, if: [{side: union, arm: infantry, in: N3421}]}
    - {points: 1, if: [{count: burnt, in: N3421}]}
    - {points: 2, if: [{count: control, side: union, in: N3919}]}
    - {points: 7, if: [{count: control, side: union, in: N4422}]}
    - {points: 3, if: [{side: union, arm: infantry, in: N3726}, {count: control, side: union, in: [N4422, N4124]}]}
    - {points: 1, if: [{count: burnt, in: N3726}, {count: control, side: union, in: [N4422, N4124]}]}
    - {points: -4, if: [{side: confederate, arm: infantry, in: N4318}]}
    - {points: 1, each: {count: losses, side: confederate}}
    - {points: -1, each: {count: losses, side: union}}
  levels:
    - {floors: [2, 6, 10, 14, 18], without: no-valley}
    - {floors: [10, 14, 18, 22, 26], only: no-valley}
