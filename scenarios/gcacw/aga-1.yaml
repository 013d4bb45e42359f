kind: scenario
game: gcacw
format: 1
title: {en: Across the Potomac, fr: À travers le Potomac}
summary:
  en: Patterson fords into Virginia. Jackson must slow him until Johnston comes up from Winchester.
  fr: Patterson entre en Virginie. Jackson doit le retarder jusqu’à l’arrivée de Johnston.
rule: AGA S1
module: aga
start: 1861-07-02
turns: 4
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'
sheets: [W]

areas:
  - {id: map, name: {en: the western half of sheet W, fr: la moitié ouest de la feuille W}, sheet: W, columns: [1, 29]}

union:
  - {name: Patterson, hex: W2004}
  - {name: Cadwalader, hex: W2004}
  - {name: Thomas, arm: infantry, manpower: 5, hex: W2004}
  - {name: Williams, manpower: 4, hex: W2004}
  - {name: Longenecker, manpower: 3, hex: W2004}
  - {name: Keim, hex: W2004}
  - {name: Wynkoop, manpower: 3, hex: W2004}
  - {name: Negley, manpower: 4, hex: W2004}
  - {name: Abercrombie, manpower: 4, hex: W2004}
  - {name: Thomas, arm: cavalry, manpower: 1, hex: W2004, disorganized: true}
  - {name: 13 PA, manpower: 1, hex: W2004}
  - {name: 4 CT, manpower: 1, hex: W2502}

confederate:
  - {name: Stuart, manpower: 1, hex: W1607, disorganized: true}
  - {name: Jackson, manpower: 4, hex: W1410}
  - {name: Johnston, hex: W0330}
  - {name: Bartow, manpower: 5, hex: W0330}
  - {name: Bee, manpower: 5, hex: W0330}
  - {name: Elzey, manpower: 4, hex: W0330}
destroyed_bridges: [[W2521, W2620]]
control: {side: confederate}
happenings: [{what: first_initiative, turns: 1, side: union, rule: AGA S1.1}]

limits:
  - {side: confederate, names: [Bartow, Bee, Elzey], turns: 1, most_fatigue: 1, rule: AGA S1.2}
  - side: union
    names: 13 PA
    turns: [1, 2]
    bars: [act, entrench]
    freed_by: [{side: confederate, arm: infantry, within: 4}]
    rule: AGA S1.3

victory:
  side: union
  lines:
    - points: 2
      if:
        - {count: control, side: union, in: [W1910, W1607, W1905, W2115], surrounded: false}
        - {count: control, side: union, in: W2502}
    - points: 6
      if:
        - {count: control, side: union, in: [W1314, W1717], surrounded: false}
        - {count: control, side: union, in: [W1910, W1607, W1905, W2115]}
    - points: 9
      if:
        - {count: control, side: union, in: [W0820, W1222], surrounded: false}
        - {count: control, side: union, in: [W1314, W1717]}
    - {points: 1, each: {count: losses, side: confederate}}
    - {points: -1, each: {count: losses, side: union}}
  levels: [{floors: [-6, -1, 4, 9, 14]}]
