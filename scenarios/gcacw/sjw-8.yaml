kind: scenario
game: gcacw
format: 1
title: {en: From the Rapidan to the Rappahannock, fr: De la Rapidan à la Rappahannock}
summary:
  en: 'Eight days of the advanced game: Pope falls back behind the Rappahannock, and Lee looks for a way round.'
  fr: 'Huit jours du jeu avancé : Pope se replie derrière la Rappahannock, et Lee cherche à le tourner.'
rule: SJW S8
module: sjw
start: 1862-08-19
turns: 8
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'
sheets: [S, N]

areas:
  - {id: sheet-n, name: {en: sheet N, fr: la feuille N}, sheet: N}
  - {id: sheet-s, name: {en: sheet S, fr: la feuille S}, sheet: S}
  - {id: map, name: {en: sheets N and S, fr: les feuilles N et S}, in: [sheet-n, sheet-s]}
  - {id: dc, name: {en: the D.C. defences, fr: les défenses du D.C.}, zone: D.C. 1862}
  - {id: west, name: {en: columns 1 to 49, fr: les colonnes 1 à 49}, columns: [1, 49]}
  - id: south-bank
    name: {en: the south bank of the Rapidan, fr: la rive sud de la Rapidan}
    columns: [1, 34]
    south_of: Rapidan
  - id: somerset
    name: {en: 'S0134, S0233, S0334 or S0833', fr: 'S0134, S0233, S0334 ou S0833'}
    in: [S0134, S0233, S0334, S0833]
  - id: spotsylvania
    name: {en: 'S3033, S3534, S3734, S3934 or S4233', fr: 'S3033, S3534, S3734, S3934 ou S4233'}
    in: [S3033, S3534, S3734, S3934, S4233]
  - id: inner-fairfax
    name:
      en: Fairfax County within 4 hexes of its court house or of the D.C. defences
      fr: le comté de Fairfax à 4 hexagones ou moins de son chef-lieu ou des défenses du D.C.
    in: [N5017, dc]
    within: 4
    also_in: Fairfax County
  - id: outer-fairfax
    name: {en: the rest of Fairfax County, fr: le reste du comté de Fairfax}
    in: Fairfax County
    but: inner-fairfax
  - id: plains
    name:
      en: the hexes within 3 of Groveton or Bull Run Bridge
      fr: les hexagones à 3 ou moins de Groveton ou de Bull Run Bridge
    in: [N3720, N4422]
    within: 3
  - id: junction
    name:
      en: the hexes within 2 of Manassas Junction
      fr: les hexagones à 2 ou moins de Manassas Junction
    in: N4124
    within: 2
  - id: inner-pw
    name:
      en: 'Prince William County within 3 hexes of Groveton or Bull Run Bridge, or 2 of Manassas Junction'
      fr: 'le comté de Prince William à 3 hexagones ou moins de Groveton ou de Bull Run Bridge, ou à 2 de Manassas Junction'
    in: [plains, junction]
    also_in: Prince William County
  - id: outer-pw
    name: {en: the rest of Prince William County, fr: le reste du comté de Prince William}
    in: Prince William County
    but: inner-pw

union:
  - {name: Fairchild, manpower: 9, hex: S4426}
  - {name: Harland, manpower: 3, hex: S5021}
  - {name: Reynolds, manpower: 13, hex: S5021}
  - {name: Porter, hex: S5021}
  - {name: Griffin, manpower: 4, hex: S5021}
  - {name: Morell, manpower: 7, hex: S5021}
  - {name: Sykes, manpower: 9, hex: S5021}
  - {name: 3 IN, manpower: 1, hex: S4328}
  - {name: 6 NY, manpower: 1, hex: S2820}
  - {name: Reno, hex: S1920}
  - {name: Ferrero, manpower: 7, hex: S1920, fatigue: 1}
  - {name: Stevens, manpower: 8, hex: S2219, fatigue: 1}
  - {name: Buford, manpower: 3, hex: S1824}
  - {name: Pope, hex: S1916}
  - {name: Banks, hex: S1916}
  - {name: Greene, manpower: 9, hex: S1916, fatigue: 1}
  - {name: Williams (B), manpower: 6, hex: S1916, fatigue: 1}
  - {name: McDowell, hex: S1418}
  - {name: Ricketts, manpower: 18, hex: S1418, fatigue: 1}
  - {name: King, manpower: 18, hex: S1418, fatigue: 1}
  - {name: Bayard, manpower: 2, hex: S1419, fatigue: 1}
  - {name: Sigel, hex: S1418}
  - {name: Schenck, manpower: 9, hex: S1418, fatigue: 1}
  - {name: Milroy, manpower: 3, hex: S1418, fatigue: 1}
  - {name: Steinwehr, manpower: 2, hex: S1418, fatigue: 1}
  - {name: Schurz, manpower: 7, hex: S1418, fatigue: 1}
  - {name: Beardsley, manpower: 2, hex: S1319, fatigue: 1}
  - {name: Waagner, manpower: 1, hex: S5802}
  - {name: Whipple, manpower: 2, hex: N5811}
  - {name: White, manpower: 3, hex: N0301, works: fort}
  - {name: 9 VT, manpower: 1, hex: N0301, works: fort}
  - {name: Purnell Legion, manpower: 1, hex: S3108}
  - {name: 60 NY, manpower: 1, hex: S2007}
  - {name: Heintzelman, arrives: kearny}
  - {name: Kearny, manpower: 13, arrives: kearny}
  - {name: Hooker, manpower: 14, arrives: hooker}
  - {name: Piatt, manpower: 2, arrives: piatt}
  - {name: Taylor, manpower: 3, arrives: taylor}
  - {name: Scammon, manpower: 2, arrives: taylor}
  - {name: Sturgis, manpower: 1, arrives: taylor}

confederate:
  - {name: Stuart, hex: S1625}
  - {name: Robertson, manpower: 2, hex: S1625}
  - {name: F. Lee, manpower: 2, hex: S1825}
  - {name: 2 VA, manpower: 1, hex: S1130}
  - {name: Lee, hex: S1727}
  - {name: Longstreet, hex: S1727}
  - {name: D.R. Jones, manpower: 14, hex: S1727}
  - {name: Wilcox, manpower: 9, hex: S1828}
  - {name: Kemper, manpower: 10, hex: S1728}
  - {name: Hood, manpower: 8, hex: S1829}
  - {name: Evans, manpower: 5, hex: S1729}
  - {name: Jackson, hex: S1529}
  - {name: A.P. Hill, manpower: 18, hex: S1529}
  - {name: Taliaferro, manpower: 14, hex: S1429}
  - {name: Ewell (B), manpower: 14, hex: S1430}
  - {name: Anderson, manpower: 14, hex: S0832}
  - {name: Ripley, manpower: 7, arrives: ripley}
  - {name: Hampton, manpower: 3, arrives: hampton}
redoubts: [{hex: N4318}]
depots:
  - {side: union, hex: S5021}
  - {side: union, hex: N5811}
  - {side: union, hex: S4101}
  - {side: union, hex: N0301}
control: {side: union}

arrivals:
  - {id: kearny, turn: 6, in: S5021, detours: [{turns: 1, in: N5819, punctual: true}], together: true}
  - {id: hooker, turn: 7, in: S5021, detours: [{turns: 1, in: N5819, punctual: true}], together: true, follows: kearny}
  - {id: piatt, turn: 7, in: N5819, together: true}
  - {id: taylor, turn: 9, in: N5819, together: true}
  - {id: ripley, turn: 8, in: somerset, detours: [{turns: 1, in: spotsylvania}]}
  - {id: hampton, turn: 9, in: somerset, detours: [{turns: 1, in: spotsylvania}]}

limits:
  - {side: confederate, turns: 1, bars: [act, entrench], rule: SJW S8.1}
  - side: union
    names: [Fairchild, Harland, Reynolds, Porter, Morell, Sykes, 3 IN, Waagner, Whipple, White, 9 VT, Purnell Legion, 60 NY]
    turns: 1
    bars: [act, entrench]
    rule: SJW S8.1
  - {side: union, turns: 1, bars: [enter_zoc], keep_out: south-bank, rule: SJW S8.1}
  - {side: union, but: Griffin, turns: 1, extended_march: -1, rule: SJW S8.1}
  - {side: union, names: [White, 9 VT], keep_in: [Frederick County, Clarke County, Warren County], rule: SJW S8.2}
  - side: union
    names: [Fairchild, Harland, 3 IN]
    bars: [act, entrench]
    freed_by: [{side: confederate, in: [Spotsylvania County, Stafford County]}]
    rule: SJW S8.2
  - {side: union, names: Reynolds, turns: [1, 2], bars: [act, entrench], rule: SJW S8.2}
  - {side: union, names: [Porter, Morell], turns: [1, 3], bars: [act, entrench], rule: SJW S8.2}
  - {side: union, names: Sykes, turns: [1, 4], bars: [act, entrench], rule: SJW S8.2}
  - side: union
    names: [Waagner, Whipple]
    turns: [1, 7]
    bars: [act, entrench]
    freed_by: [{side: confederate, in: Fairfax County}]
    rule: SJW S8.2
  - {side: union, names: Whipple, keep_out: west, retreats: true, rule: SJW S8.2}
happenings: [{what: alone, turns: 1, side: union, rule: SJW S8.1}]
advanced: [events, detachments, supply, cycle_end, leader_deaths, union_panic]
rail:
  - side: union
    arm: infantry
    turns: [7, 9]
    stations: [N4721, N5220, N5020, N5620, N5819]
    most: 16
    rule: SJW adv 4.0
supply_turns: [6]
supplied: [{side: union, names: [Fairchild, Harland, 3 IN], rule: SJW S8.2}]
railheads: [N5814, N5819]
most_rain: 2

victory:
  side: confederate
  lines:
    - {points: 5, if: [{count: panic, side: union}]}
    - {points: 3, each: {count: depots, side: union}}
    - {points: 12, if: [{count: control, side: confederate, in: N5715}]}
    - {points: 8, if: [{count: control, side: confederate, in: N5017}]}
    - {points: 3, each: {count: control, side: confederate, in: [S1418, S2403, S4426, S5021, N0214, N0301, N3502]}}
    - {points: 3, each: {count: destroyed, in: [S3703, S4101, N4422, N4721, N5020, N5220, N5620]}}
    - points: 4
      each:
        side: confederate
        arm: infantry
        size: division
        surrounded: false
        by: division
        in: inner-fairfax
    - points: 3
      each:
        side: confederate
        arm: infantry
        size: division
        surrounded: false
        by: division
        in: outer-fairfax
    - points: 2
      each:
        side: confederate
        arm: infantry
        size: division
        surrounded: false
        by: division
        in: inner-pw
    - points: 1
      each:
        side: confederate
        arm: infantry
        size: division
        surrounded: false
        by: division
        in: outer-pw
    - points: 1
      each:
        side: confederate
        arm: infantry
        size: division
        surrounded: false
        by: division
        in: [Loudoun County, Clarke County, Frederick County]
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
    - {points: 1, each: {count: routs, side: union}}
    - {points: -1, each: {count: routs, side: confederate}}
  levels: [{floors: [25, 35, 45, 55, 65]}]
