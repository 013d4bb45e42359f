kind: scenario
game: gcacw
format: 1
title: {en: Cedar Mountain, fr: Cedar Mountain}
summary:
  en: Jackson crosses the Rapidan to seize Culpeper before Pope’s scattered corps can gather there.
  fr: Jackson franchit la Rapidan pour prendre Culpeper avant que les corps dispersés de Pope ne s’y rassemblent.
rule: SJW S1
module: sjw
start: 1862-08-08
turns: 3
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'
sheets: [S]

areas:
  - {id: map, name: {en: sheet S, fr: la feuille S}, sheet: S}
  - id: trains
    name:
      en: 'columns 1 to 8, from row 25 southward'
      fr: 'les colonnes 1 à 8, à partir de la ligne 25'
    sheet: S
    columns: [1, 8]
    rows: [25, 34]

union:
  - {name: Sigel, hex: S0108}
  - {name: Schurz, manpower: 6, hex: S0108}
  - {name: Schenck, manpower: 7, hex: S0107}
  - {name: Steinwehr, manpower: 2, hex: S0206}
  - {name: Milroy, manpower: 4, hex: S0310}
  - {name: Augur, manpower: 8, hex: S0614}
  - {name: Pope, hex: S0815}
  - {name: Banks, hex: S0815}
  - {name: Williams (A), manpower: 4, hex: S0815}
  - {name: Crawford, manpower: 4, hex: S1418}
  - {name: Ricketts, manpower: 18, hex: S1415}
  - {name: Buford, manpower: 3, hex: S0124}
  - {name: Bayard, manpower: 1, hex: S0825}
  - {name: 1 RI, manpower: 1, hex: S1128}
  - {name: 1 ME, manpower: 1, hex: S1624}

confederate:
  - {name: Jackson, hex: S0832}
  - {name: A.P. Hill, manpower: 18, hex: S0832}
  - {name: Ewell (A), manpower: 12, hex: S0333}
  - {name: Winder, manpower: 8, hex: S0833}
  - {name: Gregg, manpower: 4, hex: S0733}
  - {name: Lawton, manpower: 4, hex: S0632}
  - {name: Robertson, manpower: 3, hex: S0628}

limits:
  - {turns: 1, most_fatigue: 2, bars: [force_march], rule: SJW S1.1}
  - {side: union, names: Ricketts, turns: 1, bars: [act, entrench], rule: SJW S1.1}
  - {side: confederate, names: [Gregg, Lawton], keep_in: trains, rule: SJW S1.2}

victory:
  side: confederate
  lines:
    - points: 16
      if: [{side: confederate, arm: infantry, in: S1418}]
      unless: [{side: union, arm: infantry, steady: true, beside: S1418}]
    - points: 9
      if:
        - {side: confederate, arm: infantry, in: S1418}
        - {side: union, arm: infantry, steady: true, beside: S1418}
    - points: 2
      if: [{side: confederate, arm: infantry, steady: true, beside: S1418}]
      unless: [{side: confederate, arm: infantry, in: S1418}]
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
  levels: [{floors: [7, 10, 13, 16, 19]}]
