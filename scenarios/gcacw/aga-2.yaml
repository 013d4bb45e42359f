kind: scenario
game: gcacw
format: 1
title: {en: Johnston vs. Patterson, fr: Johnston contre Patterson}
summary:
  en: Johnston is wanted at Manassas. He must slip away over the Blue Ridge without handing Winchester to Patterson.
  fr: Johnston est attendu à Manassas. Il doit franchir les Blue Ridge sans livrer Winchester à Patterson.
rule: AGA S2
module: aga
start: 1861-07-17
turns: 3
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

areas:
  - id: west
    name: {en: the corner of sheet W, fr: le coin de la feuille W}
    sheet: W
    columns: [1, 14]
    rows: [18, 34]
  - id: north
    name: {en: the corner of sheet N, fr: le coin de la feuille N}
    sheet: N
    columns: [1, 14]
    rows: [1, 17]
  - id: map
    name:
      en: 'columns 1 to 14, from row 18 of sheet W to row 17 of sheet N'
      fr: 'les colonnes 1 à 14, de la ligne 18 de la feuille W à la ligne 17 de la feuille N'
    in: [west, north]
  - {id: row-18, name: {en: row 18 of sheet W, fr: la ligne 18 de la feuille W}, sheet: W, rows: 18}
  - {id: row-28, name: {en: row 28 of sheet W, fr: la ligne 28 de la feuille W}, sheet: W, rows: 28}
  - {id: row-31, name: {en: row 31 of sheet W, fr: la ligne 31 de la feuille W}, sheet: W, rows: 31}
  - id: line-east
    name: {en: the railroad east of N0815, fr: la voie ferrée à l’est de N0815}
    railroad: Manassas Gap Railroad
    columns: [9, 14]
  - {id: south-edge, name: {en: the south edge of sheet N, fr: le bord sud de la feuille N}, sheet: N, edge: south}

union:
  - {name: Patterson, hex: W0820}
  - {name: Cadwalader, hex: W0820}
  - {name: Thomas, arm: infantry, manpower: 5, hex: W0820}
  - {name: Williams, manpower: 4, hex: W0820}
  - {name: Longenecker, manpower: 4, hex: W0820}
  - {name: Keim, hex: W0820}
  - {name: Wynkoop, manpower: 4, hex: W0820}
  - {name: Negley, manpower: 4, hex: W0820}
  - {name: Abercrombie, manpower: 5, hex: W0820}
  - {name: Sandford, hex: W0820}
  - {name: Stone, manpower: 5, hex: W0820}
  - {name: Butterfield, manpower: 5, hex: W0820}
  - {name: Thomas, arm: cavalry, manpower: 1, hex: W0820, disorganized: true}

confederate:
  - {name: Johnston, hex: W0330}
  - {name: Jackson, manpower: 5, hex: W0329}
  - {name: Bartow, manpower: 5, hex: W0229}
  - {name: Bee, manpower: 6, hex: W0229}
  - {name: Elzey, manpower: 4, hex: W0429}
  - {name: Smith, manpower: 5, hex: W0429}
  - {name: Carson, manpower: 2, hex: W0330, works: breastworks}
  - {name: Meem, manpower: 3, hex: W0329, works: fort}
  - {name: Stuart, manpower: 1, hex: W0329, disorganized: true}

limits:
  - side: confederate
    turns: 1
    keep_out: row-31
    freed_by: [{side: union, in: row-28}]
    freed_by_retreat: true
    rule: AGA S2.1
exits:
  - {side: union, hex: N1401, rule: AGA S2.2}
  - {side: union, hex: N1409, rule: AGA S2.2}
  - {side: confederate, but: [Carson, Meem], hex: N1409, rule: AGA S2.2}
  - side: confederate
    but: [Carson, Meem]
    hex: N0815
    unless: [{side: union, in: line-east}, {count: exits, side: union, in: N1409}]
    rule: AGA S2.2
armies:
  - id: shenandoah
    name: {en: Army of the Shenandoah, fr: Armée de la Shenandoah}
    side: union
    panics_at: 20
    retreats_to: [row-18]
  - id: shenandoah
    name: {en: Army of the Shenandoah, fr: Armée de la Shenandoah}
    side: confederate
    panics_at: 20
    retreats_to: [south-edge]

victory:
  side: confederate
  lines:
    - {points: 8, each: {count: exits, side: confederate, arm: infantry}}
    - {points: -6, unless: [{count: exits, side: confederate, arm: infantry, at_least: 5}]}
    - {points: 2, if: [{count: exits, side: confederate, names: Stuart}]}
    - {points: 16, if: [{count: exits, side: confederate, names: Johnston}]}
    - {points: -2, each: {count: exits, side: union, arm: infantry}}
    - {points: -1, each: {count: exits, side: union, arm: leader}}
    - {points: -6, if: [{side: union, arm: infantry, in: W0330}]}
    - {points: 33, if: [{count: panic, side: union}]}
    - {points: -33, if: [{count: panic, side: confederate}]}
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
  levels: [{floors: [22, 30, 38, 46, 54]}]
