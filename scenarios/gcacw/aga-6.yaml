kind: scenario
game: gcacw
format: 1
title: {en: The Bull Run Campaign, fr: La campagne du Bull Run}
summary:
  en: 'McDowell marches on Manassas Junction before his three-month men go home, and Johnston races to meet him there.'
  fr: McDowell marche sur Manassas Junction avant le départ de ses engagés de trois mois ; Johnston accourt.
rule: AGA S6
module: aga
start: 1861-07-16
turns: 13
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
  - {id: map, name: {en: sheet N, fr: la feuille N}, in: [sheet-n], without: south-map}
  - {id: map, name: {en: sheets N and S, fr: les feuilles N et S}, in: [sheet-n, sheet-s], only: south-map}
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
  - {name: Johnston, arrives: jackson}
  - {name: Bartow, manpower: 5, arrives: jackson}
  - {name: Bee, manpower: 6, arrives: jackson}
  - {name: Jackson, manpower: 5, arrives: jackson}
  - {name: Elzey, manpower: 4, arrives: elzey}
  - {name: Smith, manpower: 5, arrives: elzey}
  - {name: Stuart, manpower: 1, disorganized: true, arrives: stuart}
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
destroyed_stations: [N5220, N5620, N5214, N4913]

arrivals:
  - {id: tyler, by: marching, turn: 1, in: N5815, cost: 1, together: true, rule: AGA S6.4}
  - {id: hunter, by: marching, turn: 1, in: N5817, cost: 3, together: true, rule: AGA S6.4}
  - {id: palmer, by: marching, turn: 1, in: N5817, cost: 5, together: true, rule: AGA S6.4}
  - {id: miles, by: marching, turn: 1, in: N5818, cost: 2, together: true, rule: AGA S6.4}
  - {id: heintzelman, by: marching, turn: 1, in: N5821, cost: 1, together: true, rule: AGA S6.4}
  - {id: fourth, turn: 3, in: east-edge, optional: true, rule: AGA S6.5}
  - {id: jackson, by: marching, turn: 3, in: [N0501, N0401], cost: 3, rule: AGA S6.6}
  - {id: elzey, by: marching, turn: 3, in: N0601, cost: 4, rule: AGA S6.6}
  - {id: stuart, by: marching, turn: 3, in: N0601, cost: 6, rule: AGA S6.6}
  - {id: holmes, turn: 4, in: [N3534, N3633, N4033, N4134, N4334, N5033, N5134], rule: AGA S6.7, without: south-map}
  - id: ruggles
    turn: 2
    after: {side: union, arm: infantry, in: [Stafford County, Culpeper County]}
    in: [ruggles-south, ruggles-east]
    optional: true
    rule: AGA adv 12.0
    only: south-map
  - {id: richmond, by: richmond, rolled: true, turn: 3, rule: AGA adv 4.2}
  - {id: washington, by: washington, rolled: true, turn: 4, in: dc, rule: AGA adv 4.1}

limits:
  - side: confederate
    but: Hunton
    turns: 1
    bars: [act, entrench]
    freed_by: [{side: union, within: 3}]
    rule: AGA S6.1
  - {side: confederate, names: Hunton, turns: [1, 2], bars: [act, entrench], rule: AGA S6.2}
  - {side: confederate, names: Holmes, turns: [1, 2], bars: [act, entrench], rule: AGA adv 12.0, only: south-map}
advanced: [events, detachments, counties, supply, night_marches]
rail: [{side: confederate, arm: infantry, embarking: true, rule: AGA adv 3.0}]
supply_turns: [4, 9]
supplied:
  - {side: confederate, commands: S, turn: 4, rule: AGA S6.11}
  - {side: confederate, names: [Stuart, Hunton], turn: 4, rule: AGA S6.11}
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
    retreats_to: [washington]
    night_modifier: 2
massed: {side: confederate, arm: infantry, size: brigade, in: potomac, at_least: 11}
discharges: [{command: V, turns: {6: 2, 9: 3, 10: 6, 11: 3, 12: 4, 13: 2}, credit: 1}]
staying_on: 4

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
    - points: -15
      if:
        - {count: counties, side: confederate, in: [Fairfax County]}
        - {count: manpower, side: confederate, in: Fairfax County, at_least: 10}
    - {points: 6, if: [{count: depots, side: confederate, in: N4124}]}
    - {points: 1, if: [{count: razed, in: N3726}]}
    - {points: 1, if: [{count: razed, in: N3131}]}
    - {points: -10, if: [{count: panic, side: union, army: potomac}]}
    - {points: 8, if: [{count: panic, side: confederate, army: potomac, massed: false}]}
    - {points: 10, if: [{count: panic, side: confederate, army: potomac, massed: true}]}
    - {points: 1, each: {count: losses, side: confederate}}
    - {points: -1, each: {count: losses, side: union}}
  levels: [{floors: [-5, 3, 11, 18, 26]}]
