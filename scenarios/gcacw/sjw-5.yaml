kind: scenario
game: gcacw
format: 1
title: {en: From the Rappahannock to Bull Run, fr: De la Rappahannock au Bull Run}
summary:
  en: 'Six days, from Jackson’s flank march to Second Manassas, with McClellan’s corps coming out from Washington.'
  fr: 'Six jours, de la marche de flanc de Jackson à la seconde bataille de Manassas, tandis qu’arrivent les corps de McClellan.'
rule: SJW S5
module: sjw
start: 1862-08-25
turns: 6
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

areas:
  - {id: map, name: {en: sheet N, fr: la feuille N}, sheet: N}
  - {id: west, name: {en: columns 1 to 49, fr: les colonnes 1 à 49}, columns: [1, 49]}
  - id: near-objective
    name: {en: the hexes within 4 of the objective, fr: les hexagones à 4 ou moins de l’objectif}
    in: objective
    within: 4

union:
  - {name: Sumner, hex: N5715}
  - {name: Richardson, manpower: 11, hex: N5715}
  - {name: Kimball, manpower: 4, hex: N5715}
  - {name: Sedgwick, manpower: 14, hex: N5715}
  - {name: Moor, manpower: 3, hex: N5816}
  - {name: Whipple, manpower: 2, hex: N5517}
  - {name: Franklin, hex: N5618}
  - {name: Slocum, manpower: 9, hex: N5618}
  - {name: Smith, manpower: 13, hex: N5618}
  - {name: Sturgis, manpower: 1, hex: N5819}
  - {name: Taylor, manpower: 3, hex: N5620}
  - {name: Scammon, manpower: 2, hex: N5620}
  - {name: Waagner, manpower: 1, hex: N5825}
  - {name: Buford, manpower: 2, hex: N2024, fatigue: 1, exhausted: true}
  - {name: McDowell, hex: N2228}
  - {name: Reynolds, manpower: 12, hex: N2228, fatigue: 1, exhausted: true}
  - {name: Ricketts, manpower: 18, hex: N1928, fatigue: 1, exhausted: true}
  - {name: King, manpower: 18, hex: N2030, fatigue: 1, exhausted: true}
  - {name: Bayard, manpower: 2, hex: N2027, fatigue: 1, exhausted: true}
  - {name: Beardsley, manpower: 2, hex: N2229, fatigue: 1, exhausted: true}
  - {name: Sigel, hex: N2426}
  - {name: Schenck, manpower: 9, hex: N2426, fatigue: 1, exhausted: true}
  - {name: Steinwehr, manpower: 2, hex: N2426, fatigue: 1, exhausted: true}
  - {name: Milroy, manpower: 3, hex: N2426, fatigue: 1, exhausted: true}
  - {name: Schurz, manpower: 7, hex: N2426, fatigue: 1, exhausted: true}
  - {name: Banks, hex: N2334}
  - {name: Greene, manpower: 10, hex: N2334, fatigue: 1, exhausted: true}
  - {name: Williams (B), manpower: 6, hex: N2232, fatigue: 1, exhausted: true}
  - {name: Pope, hex: N3131}
  - {name: Reno, hex: N3131}
  - {name: Stevens, manpower: 8, hex: N3131}
  - {name: Ferrero, manpower: 7, hex: N3131}
  - {name: Heintzelman, hex: N2930}
  - {name: Kearny, manpower: 13, hex: N2930}
  - {name: Hooker, manpower: 14, hex: N2930}
  - {name: Piatt, manpower: 2, hex: N2930}
  - {name: Porter, arrives: porter}
  - {name: Morell, manpower: 11, arrives: porter, fatigue: 2}
  - {name: Sykes, manpower: 9, arrives: porter, fatigue: 1}

confederate:
  - {name: 2 VA, manpower: 1, hex: N1529}
  - {name: Stuart, hex: N1828}
  - {name: F. Lee, manpower: 2, hex: N1828}
  - {name: D.R. Jones, manpower: 14, hex: N1828, fatigue: 1, exhausted: true}
  - {name: Robertson, manpower: 2, hex: N1829}
  - {name: Hood, manpower: 8, hex: N1829, fatigue: 1, exhausted: true}
  - {name: Lee, hex: N1931}
  - {name: Longstreet, hex: N1931}
  - {name: Wilcox, manpower: 9, hex: N1931, fatigue: 1, exhausted: true}
  - {name: Kemper, manpower: 10, hex: N1733, fatigue: 1, exhausted: true}
  - {name: Evans, manpower: 5, hex: N1733, fatigue: 1, exhausted: true}
  - {name: Anderson, manpower: 14, hex: N1633, fatigue: 1, exhausted: true}
  - {name: Jackson, hex: N1630}
  - {name: Ewell (B), manpower: 14, hex: N1630}
  - {name: A.P. Hill, manpower: 18, hex: N1731}
  - {name: Taliaferro, manpower: 14, hex: N1831}
  - {name: Ripley, manpower: 7, arrives: ripley}
  - {name: Hampton, manpower: 3, arrives: hampton}
redoubts: [{hex: N4318}]
depots: [{side: union, hex: N4124}]

arrivals:
  - {id: porter, turn: 3, in: N2734, otherwise: [N3534, N3633], together: true}
  - {id: ripley, turn: 5, in: N1633, otherwise: [N1233, N1033, N0833, N0433]}
  - {id: hampton, turn: 6, in: N1633, otherwise: [N1233, N1033, N0833, N0433]}

limits:
  - {side: union, turns: 1, bars: [act, entrench], rule: SJW S5.1}
  - side: confederate
    but: [Jackson, Ewell (B), A.P. Hill, Taliaferro, 2 VA]
    turns: 1
    bars: [act, entrench]
    rule: SJW S5.1
  - {side: confederate, turns: 1, bars: [enter_zoc], rule: SJW S5.1}
  - side: union
    names: [Buford, Reynolds, Ricketts, King, Bayard, Beardsley, Schenck, Steinwehr, Milroy, Schurz, Greene, Williams (B)]
    turns: 1
    bars: [recover]
    rule: SJW S5.2
  - side: union
    names: [Heintzelman, Kearny, Hooker, Piatt, Reno, Stevens, Ferrero, Taylor, Scammon]
    turns: [1, 2]
    bars: [act, entrench]
    freed_by: [{side: confederate, within: 2, from_turn: 2}]
    rule: SJW S5.2
  - side: union
    names: [Franklin, Slocum, Smith, Sumner, Richardson, Sedgwick, Kimball, Whipple]
    turns: [1, 4]
    bars: [act, entrench]
    freed_by: [{side: confederate, within: 2, from_turn: 2}]
    rule: SJW S5.2
  - side: union
    names: Whipple
    keep_out: west
    retreats: true
    freed_by: [{side: confederate, within: 2, from_turn: 2}]
    rule: SJW S5.2
  - side: union
    names: [Sturgis, Moor]
    turns: [1, 5]
    bars: [act, entrench]
    freed_by: [{side: confederate, within: 2, from_turn: 2}]
    rule: SJW S5.2
  - side: confederate
    names: [D.R. Jones, Hood, Wilcox, Kemper, Evans, Anderson]
    turns: 1
    bars: [recover]
    rule: SJW S5.3
  - {side: confederate, names: Lee, turns: 1, bars: [transfer], rule: SJW S5.3}
happenings: [{what: alone, turns: 1, side: confederate, rule: SJW S5.1}]
rail: [{side: union, names: [Taylor, Scammon], turns: 3, first_march: true, rule: SJW S5.2}]

victory:
  side: confederate
  objective:
    among: [N3220, N3720, N3421, N3726, N4124, N4422, N5620, N5220, N5020, N4721, N4318, N5017]
    turn: 5
    rule: SJW S5
  lines:
    - {points: 10, if: [{count: depots, side: union, in: N4124}]}
    - {points: 6, each: {count: destroyed, in: [N5620, N5220, N5020, N4721]}}
    - {points: 4, each: {count: destroyed, in: [N4422, N4124, N3726]}}
    - {points: 2, each: {count: destroyed, in: [N3330, N3131]}}
    - {points: 1, each: {count: damaged, in: [N5620, N5220, N5020, N4721, N4422, N4124, N3726, N3330, N3131]}}
    - points: -12
      if: [{side: union, arm: infantry, size: division, steady: true, beside: objective}]
      unless: [{side: union, arm: infantry, size: division, steady: true, in: objective}]
    - {points: -30, if: [{side: union, arm: infantry, size: division, steady: true, in: objective}]}
    - points: 6
      each:
        side: confederate
        arm: infantry
        but: Ripley
        in: near-objective
        surrounded: false
        by: division
      objectives: [N3220, N3720, N3421, N3726, N4124, N4422]
    - points: 4
      each:
        side: confederate
        arm: infantry
        but: Ripley
        in: near-objective
        surrounded: true
        by: division
      objectives: [N3220, N3720, N3421, N3726, N4124, N4422]
    - points: 8
      each:
        side: confederate
        arm: infantry
        but: Ripley
        in: near-objective
        surrounded: false
        by: division
      objectives: [N5620, N5220, N5020, N4721, N4318, N5017]
    - points: 6
      each:
        side: confederate
        arm: infantry
        but: Ripley
        in: near-objective
        surrounded: true
        by: division
      objectives: [N5620, N5220, N5020, N4721, N4318, N5017]
    - {points: 1, each: {count: routs, side: union}}
    - {points: -1, each: {count: routs, side: confederate}}
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
  levels: [{floors: [40, 55, 70, 85, 100]}]
