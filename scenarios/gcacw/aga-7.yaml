kind: scenario
game: gcacw
format: 1
title: {en: The Virginia Campaign, fr: La campagne de Virginie}
summary:
  en: 'All four armies of July 1861, from the Valley to Washington. Patterson may hold Johnston this time.'
  fr: 'Les quatre armées de juillet 1861, de la Vallée à Washington. Cette fois, Patterson retiendra peut-être Johnston.'
rule: AGA S7
module: aga
start: 1861-07-15
turns: 14
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

variants:
  - id: south-map
    label: {en: South map, fr: Carte sud}
    detail:
      en: 'Adds sheet S, with Fredericksburg’s depot, Ruggles and four more counties to win.'
      fr: 'Ajoute la feuille S, le dépôt de Fredericksburg, Ruggles et quatre comtés à gagner.'
    rule: AGA adv 12.0

areas:
  - {id: sheet-n, name: {en: sheet N, fr: la feuille N}, sheet: N}
  - {id: sheet-s, name: {en: sheet S, fr: la feuille S}, sheet: S}
  - {id: sheet-w, name: {en: sheet W, fr: la feuille W}, sheet: W}
  - {id: map, name: {en: sheets N and W, fr: les feuilles N et W}, in: [sheet-n, sheet-w], without: south-map}
  - id: map
    name: {en: 'sheets N, S and W', fr: 'les feuilles N, S et W'}
    in: [sheet-n, sheet-w, sheet-s]
    only: south-map
  - {id: dc, name: {en: the D.C. defences, fr: les défenses du D.C.}, zone: D.C. 1861}
  - {id: washington, name: {en: N5809 to N5817, fr: N5809 à N5817}, sheet: N, columns: 58, rows: [9, 17]}
  - {id: east-edge, name: {en: N5816 to N5822, fr: N5816 à N5822}, sheet: N, columns: 58, rows: [16, 22]}
  - id: south-edge
    name: {en: the south edge of sheet N, fr: le bord sud de la feuille N}
    sheet: N
    edge: south
    without: south-map
  - id: south-edge
    name: {en: the south edge of sheet S, fr: le bord sud de la feuille S}
    sheet: S
    edge: south
    only: south-map
  - {id: railheads, name: {en: N2734, fr: N2734}, in: N2734, without: south-map}
  - {id: railheads, name: {en: S0833 or S4534, fr: S0833 ou S4534}, in: [S0833, S4534], only: south-map}
  - id: ruggles-south
    name: {en: the south edge from S4233, fr: le bord sud depuis S4233}
    sheet: S
    edge: south
    columns: [42, 58]
  - id: ruggles-east
    name: {en: the east edge from S5824, fr: le bord est depuis S5824}
    sheet: S
    columns: 58
    rows: [24, 33]
  - {id: west-loudoun, name: {en: western Loudoun, fr: l’ouest de Loudoun}, in: Loudoun County, columns: [1, 30]}
  - id: south-east
    name: {en: the country south-east of N1326–N2818, fr: le pays au sud-est de N1326–N2818}
    south_of_line: [N1326, N2818]
  - id: west-fauquier
    name: {en: north-western Fauquier, fr: le nord-ouest de Fauquier}
    in: Fauquier County
    but: south-east
  - id: valley
    name: {en: the Shenandoah region, fr: la région de la Shenandoah}
    in: [Washington County, Berkeley County, Jefferson County, Frederick County, Clarke County, Warren County, Rappahannock County, Morgan County, west-loudoun, west-fauquier]
  - {id: potomac, name: {en: the Potomac region, fr: la région du Potomac}, but: valley}
  - {id: maryland, name: {en: Maryland, fr: le Maryland}, zone: Maryland}
  - id: east-maryland
    name: {en: Maryland from column 31 eastward, fr: le Maryland à partir de la colonne 31}
    in: maryland
    columns: [31, 58]
  - id: winchester
    name: {en: Winchester and the hexes next to it, fr: Winchester et ses hexagones voisins}
    in: W0330
    within: 1
  - id: lower-valley
    name:
      en: the Valley north-west of the line N0103–W1328
      fr: la Vallée au nord-ouest de la ligne N0103–W1328
    north_of_line: [N0103, W1328]
    but: maryland
  - {id: the-line, name: {en: the line N0103–W1328, fr: la ligne N0103–W1328}, on_line: [N0103, W1328], but: maryland}
  - id: short-of-30
    name: {en: sheet W north of row 30, fr: la feuille W au nord de la ligne 30}
    sheet: W
    rows: [1, 29]
  - id: above-03
    name:
      en: the country north of row 3 of sheet N
      fr: le pays au nord de la ligne 3 de la feuille N
    sheet: W
    rows: [1, 33]
  - id: west-pw
    name: {en: western Prince William, fr: l’ouest de Prince William}
    in: Prince William County
    columns: [1, 31]
  - id: denied
    name:
      en: 'Warren, Fauquier and Prince William west of column 32'
      fr: 'Warren, Fauquier et Prince William à l’ouest de la colonne 32'
    in: [Warren County, Fauquier County, west-pw]
  - {id: north-edge, name: {en: W1401 to W3101, fr: W1401 à W3101}, sheet: W, columns: [14, 31], rows: 1}
  - {id: column-31, name: {en: W3101 to W3121, fr: W3101 à W3121}, sheet: W, columns: 31, rows: [1, 21]}
  - id: b-and-o
    name: {en: the Baltimore & Ohio east of W2620, fr: le Baltimore & Ohio à l’est de W2620}
    railroad: Baltimore & Ohio
    columns: [26, 58]
  - {id: pennsylvania, name: {en: W1401 to W3301, fr: W1401 à W3301}, sheet: W, columns: [14, 33], rows: 1}

union:
  - {name: Tyler, arrives: tyler}
  - {name: Schenck-A, manpower: 5, arrives: tyler}
  - {name: Sherman, manpower: 6, arrives: tyler}
  - {name: Keyes, manpower: 5, arrives: tyler}
  - {name: Richardson, manpower: 6, arrives: tyler}
  - {name: McDowell, arrives: hunter}
  - {name: Hunter, arrives: hunter}
  - {name: Porter, manpower: 6, arrives: hunter, fatigue: 1}
  - {name: Burnside-A, manpower: 6, arrives: hunter, fatigue: 1}
  - {name: Palmer, manpower: 1, disorganized: true, arrives: palmer}
  - {name: Miles, arrives: miles}
  - {name: Blenker, manpower: 6, arrives: miles, fatigue: 1}
  - {name: Davies, manpower: 6, arrives: miles, fatigue: 1}
  - {name: Heintzelman, arrives: heintzelman}
  - {name: Franklin-A, manpower: 6, arrives: heintzelman, fatigue: 1}
  - {name: Willcox-A, manpower: 6, arrives: heintzelman, fatigue: 1}
  - {name: Howard, manpower: 6, arrives: heintzelman, fatigue: 1}
  - {name: 1/2 NJ, manpower: 3, arrives: fourth}
  - {name: 1/3 NJ, manpower: 3, arrives: fourth}
  - {name: 41 NY, manpower: 2, arrives: fourth}
  - {name: Patterson, hex: W1314}
  - {name: Cadwalader, hex: W1314}
  - {name: Thomas, arm: infantry, manpower: 5, hex: W1314}
  - {name: Williams, manpower: 4, hex: W1314}
  - {name: Longenecker, manpower: 4, hex: W1314}
  - {name: Keim, hex: W1314}
  - {name: Wynkoop, manpower: 3, hex: W1314}
  - {name: Negley, manpower: 4, hex: W1314}
  - {name: Abercrombie, manpower: 5, hex: W1314}
  - {name: Sandford, hex: W1314}
  - {name: Stone, manpower: 5, hex: W1314}
  - {name: Butterfield, manpower: 5, hex: W1314}
  - {name: 11 IN, manpower: 1, hex: W1314}
  - {name: Thomas, arm: cavalry, manpower: 1, hex: W1314, disorganized: true}
  - {name: 3 PA, manpower: 1, hex: W2004}
  - {name: 4 CT, manpower: 1, hex: W2502}
  - {name: McCunn, manpower: 6, arrives: washington}
  - {name: Couch, manpower: 6, arrives: washington}
  - {name: McCall, manpower: 7, arrives: washington}

confederate:
  - {name: Hunton, manpower: 1, hex: N3502}
  - {name: Bonham, manpower: 7, hex: N5017, works: breastworks}
  - {name: Radford, manpower: 1, hex: N5017, disorganized: true}
  - {name: Munford, manpower: 1, hex: N5017, disorganized: true}
  - {name: Ewell, manpower: 5, hex: N5020, works: breastworks}
  - {name: Cocke, manpower: 6, hex: N4318, works: breastworks}
  - {name: Evans, manpower: 2, hex: N4312}
  - {name: Early, manpower: 4, hex: N4322}
  - {name: Jones, manpower: 4, hex: N4323}
  - {name: Beauregard, hex: N4124}
  - {name: Longstreet, manpower: 4, hex: N4124}
  - {name: Heavy Artillery, manpower: 1, hex: N4124}
  - {name: Johnston, hex: W0330}
  - {name: Carson, manpower: 2, hex: W0330}
  - {name: Bartow, manpower: 5, hex: W0229}
  - {name: Bee, manpower: 6, hex: W0229}
  - {name: Jackson, manpower: 5, hex: W0329}
  - {name: Meem, manpower: 3, hex: W0329, works: fort}
  - {name: Elzey, manpower: 4, hex: W0429}
  - {name: Smith, manpower: 5, hex: W0429}
  - {name: Stuart, manpower: 1, hex: W0820, disorganized: true}
  - {name: Holmes, manpower: 2, arrives: holmes, fatigue: 1, exhausted: true, without: south-map}
  - {name: Holmes, manpower: 2, hex: S4624, only: south-map}
  - {name: 8 LA, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 11 NC, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 6 NC, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 13 MS, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 5 NC, manpower: 1, arrives: richmond, exhausted: true}
  - {name: Hampton Legion, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 6 SC, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 9 SC, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 12 MS, manpower: 1, arrives: richmond, exhausted: true}
  - {name: 9 LA, manpower: 1, arrives: richmond, exhausted: true}
  - {name: Ruggles, manpower: 2, arrives: ruggles, exhausted: true, only: south-map}
redoubts: [{hex: N4124, side: confederate}]
depots:
  - {side: confederate, hex: N4124}
  - {side: confederate, hex: S4328, only: south-map}
  - {side: union, beyond: east-edge, distance: 6}
  - {side: confederate, hex: W0330, via: N0214}
  - {side: union, hex: W2502, short_on: 10}
  - {side: union, hex: W2721, turn: 4, short_on: 5}
destroyed_stations: [N5220, N5620, N5214, N4913, W2521, W2018, W1514, W1307]
destroyed_bridges: [[W2521, W2620]]

arrivals:
  - {id: tyler, by: marching, turn: 2, in: N5815, cost: 1, together: true, rule: AGA S7.5}
  - {id: hunter, by: marching, turn: 2, in: N5817, cost: 3, together: true, rule: AGA S7.5}
  - {id: palmer, by: marching, turn: 2, in: N5817, cost: 5, together: true, rule: AGA S7.5}
  - {id: miles, by: marching, turn: 2, in: N5818, cost: 2, together: true, rule: AGA S7.5}
  - {id: heintzelman, by: marching, turn: 2, in: N5821, cost: 1, together: true, rule: AGA S7.5}
  - {id: fourth, turn: 4, in: east-edge, optional: true, rule: AGA S7.6}
  - {id: holmes, turn: 5, in: [N3534, N3633, N4033, N4134, N4334, N5033, N5134], rule: AGA S7.9, without: south-map}
  - id: ruggles
    turn: 2
    after: {side: union, arm: infantry, in: [Stafford County, Culpeper County]}
    in: [ruggles-south, ruggles-east]
    optional: true
    rule: AGA adv 12.0
    only: south-map
  - {id: richmond, by: richmond, rolled: true, turn: 4, rule: AGA adv 4.2}
  - id: washington
    by: washington
    rolled: true
    turn: 5
    in: dc
    detours:
      - {turns: 2, in: b-and-o, railhead: W5817}
      - {turns: 4, in: [pennsylvania, W2502], approach: [W2502, W2501]}
    rule: AGA adv 4.1

limits:
  - {side: confederate, starts_in: potomac, turns: 1, bars: [act, entrench], rule: AGA S7.1}
  - side: confederate
    commands: P
    but: Hunton
    turns: 2
    bars: [act, entrench]
    freed_by: [{side: union, within: 3}]
    rule: AGA S7.2
  - side: confederate
    names: [Radford, Munford]
    turns: 2
    bars: [act, entrench]
    freed_by: [{side: union, within: 3}]
    rule: AGA S7.2
  - {side: confederate, names: Hunton, turns: [1, 3], bars: [act, entrench], rule: AGA S7.3}
  - side: confederate
    starts_in: winchester
    turns: [1, 3]
    keep_in: lower-valley
    freed_by: [{side: union, in: the-line}]
    rule: AGA S7.7
  - side: confederate
    names: Stuart
    turns: [1, 3]
    keep_in: lower-valley
    freed_by: [{side: union, in: the-line}]
    rule: AGA S7.7
  - {side: confederate, keep_out: east-maryland, spare: east-maryland, rule: AGA S7.8}
  - {side: union, commands: P, posture: [timid, cautious], keep_in: short-of-30, spare: [W0329, W0330], rule: AGA S7.14}
  - side: union
    names: Thomas
    arm: cavalry
    posture: [timid, cautious]
    keep_in: short-of-30
    spare: [W0329, W0330]
    rule: AGA S7.14
  - {side: union, commands: P, posture: [loosened], keep_out: denied, rule: AGA S7.14}
  - {side: union, names: Thomas, arm: cavalry, posture: [loosened], keep_out: denied, rule: AGA S7.14}
  - {side: confederate, names: Holmes, turns: [1, 3], bars: [act, entrench], rule: AGA adv 12.0, only: south-map}
advanced: [events, detachments, counties, supply, night_marches, harpers_ferry]
rail: [{side: confederate, arm: infantry, embarking: true, rule: AGA adv 3.0}]
supply_turns: [5, 10]
supplied:
  - {side: confederate, starts_in: winchester, turn: 5, traced_on: 4, rule: AGA S7.15}
  - {side: confederate, names: Stuart, turn: 5, traced_on: 4, rule: AGA S7.15}
  - {side: confederate, names: Hunton, turn: 5, rule: AGA S7.15}
railheads: railheads
armies:
  - id: potomac
    name: {en: Army of the Potomac, fr: Armée du Potomac}
    side: union
    panics_at: 35
    retreats_to: [washington]
    night_initiatives: 3
  - id: shenandoah
    name: {en: Army of the Shenandoah, fr: Armée de la Shenandoah}
    side: confederate
    in: valley
    panics_at: 20
    shifts:
      - {to: 15, if: [{side: confederate, arm: infantry, size: brigade, in: potomac, at_least: 11}]}
    retreats_to: [south-edge]
  - id: potomac
    name: {en: Army of the Potomac, fr: Armée du Potomac}
    side: confederate
    panics_at: 25
    shifts:
      - {to: 35, if: [{side: confederate, arm: infantry, size: brigade, in: potomac, at_least: 11}]}
    retreats_to: [south-edge]
    night_modifier: 2
  - id: shenandoah
    name: {en: Army of the Shenandoah, fr: Armée de la Shenandoah}
    side: union
    in: valley
    panics_at: 20
    shifts:
      - {to: 15, from_turn: 7}
      - {to: 10, from_turn: 9}
      - {to: 15, from_turn: 9, if: [{count: manpower, side: union, in: valley, at_least: 25}]}
    retreats_to: [north-edge, column-31]
    night_modifier: 2
massed: {side: confederate, arm: infantry, size: brigade, in: potomac, at_least: 11}
discharges:
  - {command: P, turns: {5: 2, 6: 5, 7: 4, 8: 5, 9: 5, 11: 3, 14: 2}, credit: 2}
  - {command: V, turns: {7: 2, 10: 3, 11: 6, 12: 3, 13: 4, 14: 2}, credit: 1}
posture_eases: {count: manpower, side: confederate, in: above-03, at_least: 0, at_most: 14}

victory:
  side: union
  lines:
    - points: 20
      if:
        - {count: counties, side: union, in: [Fauquier County]}
        - {count: counties, side: union, in: [Prince William County]}
      of: county
    - points: 20
      if:
        - {count: counties, side: union, in: [Fauquier County]}
        - {count: manpower, side: union, in: Prince William County, at_least: 10}
        - {side: union, beside: N4124}
        - {side: union, in: N3726}
      of: county
    - {points: 10, if: [{count: counties, side: union, in: [Fauquier County]}], of: county}
    - {points: 17, if: [{count: counties, side: union, in: [Prince William County]}], of: county}
    - points: 15
      if:
        - {count: manpower, side: union, in: Prince William County, at_least: 10}
        - {side: union, beside: N4124}
        - {side: union, in: N3726}
      of: county
    - points: 8
      if:
        - {count: manpower, side: union, in: Prince William County, at_least: 10}
        - {side: union, beside: N4124}
      of: county
    - {points: 6, if: [{count: manpower, side: union, in: Prince William County, at_least: 10}], of: county}
    - {points: 4, if: [{count: counties, side: union, in: [Loudoun County]}], of: county}
    - {points: 30, if: [{count: counties, side: union, in: [Orange County]}], of: county, only: south-map}
    - {points: 25, if: [{count: counties, side: union, in: [Spotsylvania County]}], of: county, only: south-map}
    - {points: 23, if: [{count: counties, side: union, in: [Culpeper County]}], of: county, only: south-map}
    - {points: 15, if: [{count: counties, side: union, in: [Stafford County]}], of: county, only: south-map}
    - points: -10
      if:
        - {count: broken_chain, side: union, in: [Orange County, Spotsylvania County, Culpeper County, Stafford County]}
      only: south-map
    - {points: 3, if: [{count: depots, side: confederate, in: S4328}], only: south-map}
    - {points: 5, if: [{count: counties, side: union, in: [Frederick County, Warren County]}]}
    - points: -15
      if:
        - {count: counties, side: confederate, in: [Fairfax County]}
        - {count: manpower, side: confederate, in: Fairfax County, at_least: 10}
    - {points: -3, if: [{count: counties, side: confederate, in: [Berkeley County, Jefferson County]}]}
    - points: -6
      if: [{count: manpower, side: confederate, arm: infantry, in: maryland, at_least: 12}]
      unless:
        - count: counties
          side: union
          in: [Prince William County, Fauquier County, Warren County, Jefferson County, Frederick County]
    - points: -3
      if:
        - {count: manpower, side: confederate, arm: infantry, in: maryland, at_least: 12}
        - count: counties
          side: union
          in: [Prince William County, Fauquier County, Warren County, Jefferson County, Frederick County]
    - {points: 6, if: [{count: depots, side: confederate, in: N4124}]}
    - {points: 1, if: [{count: razed, in: N3726}]}
    - {points: 1, if: [{count: razed, in: N3131}]}
    - {points: 2, if: [{count: depots, side: confederate, in: W0330}]}
    - {points: -2, if: [{count: depots, side: union, in: W2721}]}
    - {points: -1, if: [{count: depots, side: union, in: W2502}]}
    - {points: -10, if: [{count: panic, side: union, army: potomac}]}
    - {points: -4, if: [{count: panic, side: union, army: shenandoah}]}
    - {points: 8, if: [{count: panic, side: confederate, army: potomac, massed: false}]}
    - {points: 10, if: [{count: panic, side: confederate, army: potomac, massed: true}]}
    - points: 5
      if: [{count: panic, side: confederate, army: shenandoah, massed: false}]
      unless: [{count: panic, side: confederate, army: potomac, massed: true}]
    - points: 3
      if:
        - {count: panic, side: confederate, army: shenandoah, massed: false}
        - {count: panic, side: confederate, army: potomac, massed: true}
    - {points: 3, if: [{count: panic, side: confederate, army: shenandoah, massed: true}]}
    - {points: 1, each: {count: losses, side: confederate}}
    - {points: -1, each: {count: losses, side: union}}
    - {points: -1, posture: cautious}
    - {points: -3, posture: aggressive}
  levels: [{floors: [-5, 3, 11, 18, 26]}]
