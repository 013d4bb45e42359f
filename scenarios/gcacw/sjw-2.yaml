kind: scenario
game: gcacw
format: 1
title: {en: Lee vs. Pope, fr: Lee contre Pope}
summary:
  en: 'The blow that Lee planned for 18 August and never struck, with Pope still between two rivers.'
  fr: 'Le coup que Lee préparait pour le 18 août et ne porta pas, Pope étant encore entre deux rivières.'
rule: SJW S2
module: sjw
start: 1862-08-18
turns: 2
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'
sheets: [S]

areas:
  - {id: map, name: {en: sheet S, fr: la feuille S}, sheet: S}
  - id: upper-culpeper
    name:
      en: Culpeper County north of the Thornton and the Hazel
      fr: le comté de Culpeper au nord de la Thornton et de la Hazel
    zone: north of the Hazel

union:
  - {name: 6 NY, manpower: 1, hex: S2820}
  - {name: Reno, hex: S1524}
  - {name: Ferrero, manpower: 7, hex: S1524}
  - {name: Stevens, manpower: 8, hex: S1923}
  - {name: Buford, manpower: 3, hex: S1824}
  - {name: Pope, hex: S1418}
  - {name: Banks, hex: S1418}
  - {name: Greene, manpower: 10, hex: S1418}
  - {name: Williams (B), manpower: 6, hex: S1417}
  - {name: McDowell, hex: S0925}
  - {name: Ricketts, manpower: 18, hex: S0925}
  - {name: King, manpower: 18, hex: S1125}
  - {name: Bayard, manpower: 2, hex: S1128}
  - {name: Sigel, hex: S0623}
  - {name: Schenck, manpower: 9, hex: S0623}
  - {name: Milroy, manpower: 3, hex: S0422}
  - {name: Steinwehr, manpower: 2, hex: S0422}
  - {name: Schurz, manpower: 7, hex: S0725}
  - {name: Beardsley, manpower: 2, hex: S0124}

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
control: {side: union}

limits: [{turns: 1, bars: [transfer], rule: SJW S2.1}]
happenings: [{what: first_initiative, turns: 1, side: confederate, rule: SJW S2.1}]
attaching: {side: union, names: Milroy, turns: 2, rule: SJW S2.2}

victory:
  side: confederate
  lines:
    - points: 8
      if: [{count: control, side: confederate, in: S2612}]
      unless: [{side: union, arm: infantry, size: division, steady: true, beside: S2612}]
    - points: 3
      if:
        - {side: confederate, arm: infantry, in: S2612}
        - {side: union, arm: infantry, size: division, steady: true, beside: S2612}
    - points: 8
      if: [{count: control, side: confederate, in: S2414}]
      unless: [{side: union, arm: infantry, size: division, steady: true, beside: S2414}]
    - points: 3
      if:
        - {side: confederate, arm: infantry, in: S2414}
        - {side: union, arm: infantry, size: division, steady: true, beside: S2414}
    - {points: 8, unless: [{side: union, arm: infantry, size: division, in: [S2612, S2414], beside: [S2612, S2414]}]}
    - points: 1
      each:
        count: absent
        side: union
        arm: infantry
        size: division
        in: [Stafford County, Fauquier County, Prince William County, upper-culpeper]
    - {points: 1, each: {count: routs, side: union}}
    - {points: -1, each: {count: routs, side: confederate}}
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
  levels: [{floors: [8, 13, 18, 23, 28]}]
