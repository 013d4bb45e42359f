kind: scenario
game: gcacw
format: 1
title: {en: Jackson’s March, fr: La marche de Jackson}
summary:
  en: 'Jackson bursts through Thoroughfare Gap onto Pope’s railroad. He must burn it, then find ground on which to wait for Lee.'
  fr: 'Jackson débouche de Thoroughfare Gap sur la voie ferrée de Pope. Il doit la brûler, puis trouver où attendre Lee.'
rule: SJW S4
module: sjw
start: 1862-08-26
turns: 3
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

areas:
  - {id: map, name: {en: sheet N, fr: la feuille N}, sheet: N}
  - {id: west, name: {en: columns 1 to 18, fr: les colonnes 1 à 18}, columns: [1, 18]}
  - id: lower-pw
    name:
      en: Prince William County south of Cedar Run and the Occoquan
      fr: le comté de Prince William au sud du Cedar Run et de l’Occoquan
    zone: south of the Occoquan

union:
  - {name: Scammon, manpower: 1, hex: N5020}
  - {name: Taylor, manpower: 3, hex: N5220}
  - {name: Waagner, manpower: 1, hex: N4422}
  - {name: Sigel, hex: N2426}
  - {name: Milroy, manpower: 3, hex: N2426}
  - {name: Schenck, manpower: 9, hex: N2426}
  - {name: Steinwehr, manpower: 2, hex: N2426}
  - {name: Schurz, manpower: 7, hex: N2426}
  - {name: McDowell, hex: N2228}
  - {name: Reynolds, manpower: 12, hex: N2228}
  - {name: Ricketts, manpower: 18, hex: N1928}
  - {name: King, manpower: 18, hex: N2030}
  - {name: Williams (B), manpower: 6, hex: N2232}
  - {name: Banks, hex: N2334}
  - {name: Greene, manpower: 10, hex: N2334}
  - {name: Pope, hex: N3131}
  - {name: Reno, hex: N3131}
  - {name: Stevens, manpower: 8, hex: N3131}
  - {name: Ferrero, manpower: 7, hex: N3131}
  - {name: Porter, hex: N3231}
  - {name: Morell, manpower: 11, hex: N3231, fatigue: 2}
  - {name: Sykes, manpower: 9, hex: N3231}
  - {name: Heintzelman, hex: N2930}
  - {name: Kearny, manpower: 13, hex: N2930}
  - {name: Hooker, manpower: 14, hex: N2930}
  - {name: Piatt, manpower: 2, hex: N3032}

confederate:
  - {name: 2 VA, manpower: 1, hex: N2719}
  - {name: Jackson, hex: N2518}
  - {name: Ewell (B), manpower: 14, hex: N2518, fatigue: 1, exhausted: true}
  - {name: A.P. Hill, manpower: 18, hex: N2418, fatigue: 1, exhausted: true}
  - {name: Taliaferro, manpower: 14, hex: N2319, fatigue: 1, exhausted: true}
  - {name: Stuart, hex: N1628}
  - {name: F. Lee, manpower: 2, hex: N1628}
  - {name: Robertson, manpower: 2, hex: N1731}
redoubts: [{hex: N4318}]

limits:
  - {side: union, turns: 1, bars: [act, entrench], rule: SJW S4.1}
  - {side: union, names: [Porter, Morell, Sykes], turns: 2, bars: [act, entrench], rule: SJW S4.2}
  - {side: union, names: Morell, turns: [1, 2], bars: [recover], rule: SJW S4.3}
  - {side: union, keep_out: west, rule: SJW S4.4}
happenings: [{what: alone, turns: 1, side: confederate, rule: SJW S4.1}]

victory:
  side: confederate
  lines:
    - {points: 3, each: {count: destroyed, in: [N4422, N4124, N3726]}}
    - {points: 1, each: {count: burnt, in: [N4721, N5020, N5220]}}
    - points: 2
      each:
        side: confederate
        arm: infantry
        size: division
        in: [N3720, N3421, N3220]
        beside: [N3720, N3421, N3220]
    - points: 1
      if:
        - side: confederate
          arm: infantry
          size: division
          in: [N3720, N3421, N3220]
          beside: [N3720, N3421, N3220]
          at_least: 3
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
    - {points: -3, each: {side: confederate, arm: infantry, size: division, in: [Fairfax County, lower-pw]}}
  levels: [{floors: [8, 11, 14, 18, 21]}]
