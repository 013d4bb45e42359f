kind: scenario
game: gcacw
format: 1
title: {en: Bag the Whole Crowd, fr: Enfermez tout le monde}
summary:
  en: 'Second Manassas: Pope has three days to crush Jackson near Groveton before Longstreet joins him.'
  fr: 'Seconde bataille de Manassas : Pope a trois jours pour écraser Jackson près de Groveton avant l’arrivée de Longstreet.'
rule: SJW S6
module: sjw
start: 1862-08-28
turns: 3
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

areas:
  - {id: map, name: {en: sheet N, fr: la feuille N}, sheet: N}
  - id: banks
    name:
      en: the Orange & Alexandria from N3825 westward
      fr: l’Orange & Alexandria à l’ouest de N3825 inclus
    railroad: Orange & Alexandria
    columns: [1, 38]

union:
  - {name: Buford, manpower: 2, hex: N2720, exhausted: true}
  - {name: Bayard, manpower: 2, hex: N3421, exhausted: true}
  - {name: Beardsley, manpower: 2, hex: N2426, fatigue: 1, exhausted: true}
  - {name: Porter, hex: N3131}
  - {name: Morell, manpower: 11, hex: N3131}
  - {name: Sykes, manpower: 9, hex: N3131}
  - {name: Piatt, manpower: 2, hex: N3131}
  - {name: Reynolds, manpower: 12, hex: N3022}
  - {name: McDowell, hex: N3022}
  - {name: Ricketts, manpower: 18, hex: N3022, exhausted: true}
  - {name: King, manpower: 18, hex: N3022, exhausted: true}
  - {name: Steinwehr, manpower: 2, hex: N3122}
  - {name: Sigel, hex: N3122}
  - {name: Schenck, manpower: 9, hex: N3221, exhausted: true}
  - {name: Schurz, manpower: 7, hex: N3322, exhausted: true}
  - {name: Milroy, manpower: 3, hex: N3421, exhausted: true}
  - {name: Banks, hex: N3031}
  - {name: Greene, manpower: 10, hex: N3031}
  - {name: Williams (B), manpower: 6, hex: N3031}
  - {name: Reno, hex: N3224}
  - {name: Stevens, manpower: 8, hex: N3224}
  - {name: Ferrero, manpower: 7, hex: N3224}
  - {name: Kearny, manpower: 13, hex: N3224}
  - {name: Heintzelman, hex: N3825}
  - {name: Hooker, manpower: 13, hex: N3825, exhausted: true}
  - {name: Pope, hex: N3825}
  - {name: Franklin, arrives: franklin}
  - {name: Slocum, manpower: 11, arrives: franklin, fatigue: 1}
  - {name: Smith, manpower: 13, arrives: franklin, fatigue: 1}
  - {name: Sumner, arrives: sumner}
  - {name: Sedgwick, manpower: 14, arrives: sumner, fatigue: 1}
  - {name: Richardson, manpower: 11, arrives: sumner, fatigue: 1}
  - {name: Kimball, manpower: 4, arrives: sumner, fatigue: 1}

confederate:
  - {name: Stuart, hex: N4222}
  - {name: 2 VA, manpower: 1, hex: N4222}
  - {name: Robertson, manpower: 2, hex: N4222}
  - {name: F. Lee, manpower: 2, hex: N5220, exhausted: true}
  - {name: Hampton, manpower: 3, arrives: hampton}
  - {name: Lee, hex: N2418}
  - {name: Longstreet, hex: N2418}
  - {name: D.R. Jones, manpower: 14, hex: N2418, exhausted: true}
  - {name: Hood, manpower: 8, hex: N2418, exhausted: true}
  - {name: Wilcox, manpower: 9, hex: N2418, exhausted: true}
  - {name: Kemper, manpower: 10, hex: N2418, exhausted: true}
  - {name: Evans, manpower: 5, hex: N2418, exhausted: true}
  - {name: Anderson, manpower: 14, hex: N2018, exhausted: true}
  - {name: Ripley, manpower: 7, arrives: ripley}
  - {name: Jackson, hex: N3719}
  - {name: Taliaferro, manpower: 14, hex: N3719, exhausted: true}
  - {name: Ewell (B), manpower: 14, hex: N4321, exhausted: true}
  - {name: A.P. Hill, manpower: 18, hex: N4318, exhausted: true}
control: {side: union, but: N3720}

arrivals:
  - {id: franklin, turn: 2, in: N5818, together: true, rule: SJW S6.1}
  - {id: sumner, turn: 3, in: N5817, together: true, rule: SJW S6.1}
  - {id: ripley, turn: 2, in: N1633, otherwise: [N1233, N1033, N0833, N0433], rule: SJW S6.2}
  - {id: hampton, turn: 3, in: N1633, otherwise: [N1233, N1033, N0833, N0433], rule: SJW S6.2}
redoubts: [{hex: N4318}]

limits:
  - {side: union, commands: VI-AP, turns: 2, most_fatigue: 2, bars: [force_march], rule: SJW S6.1}

victory:
  side: confederate
  lines:
    - points: 15
      if: [{count: control, side: confederate, in: N3720}]
      unless: [{side: union, arm: infantry, size: division, steady: true, beside: N3720}]
    - points: 8
      if:
        - {side: confederate, arm: infantry, in: N3720}
        - {side: union, arm: infantry, size: division, steady: true, beside: N3720}
    - points: -2
      if:
        - {side: union, arm: infantry, in: N3720}
        - {side: confederate, arm: infantry, size: division, steady: true, beside: N3720}
    - points: -4
      if: [{count: control, side: union, in: N3720}]
      unless: [{side: confederate, arm: infantry, size: division, steady: true, beside: N3720}]
    - {points: 8, if: [{count: control, side: confederate, in: N3421}]}
    - {points: 4, if: [{count: control, side: confederate, in: N3220}]}
    - {points: 15, unless: [{side: union, arm: infantry, size: division, in: [N3720, N3421, N3220], beside: N3720}]}
    - {points: 1, each: {count: burnt, in: [N5220, N5214]}}
    - {points: -1, each: {side: union, arm: infantry, size: division, commands: II, in: banks}, every_turn: true}
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
  levels: [{floors: [9, 17, 25, 33, 41]}]
