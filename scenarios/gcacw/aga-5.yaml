kind: scenario
game: gcacw
format: 1
title: {en: The Retreat to Washington, fr: La retraite sur Washington}
summary:
  en: 'McDowell’s army has broken. Can a tired pursuit cut it off from the capital?'
  fr: 'L’armée de McDowell a cédé. Une poursuite fatiguée peut-elle la couper de la capitale ?'
rule: AGA S5
module: aga
start: 1861-07-21
turns: 3
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'

areas:
  - {id: map, name: {en: sheet N, fr: la feuille N}, sheet: N}
  - {id: washington, name: {en: N5809 to N5817, fr: N5809 à N5817}, sheet: N, columns: 58, rows: [9, 17]}

union:
  - {name: McDowell, hex: N4318}
  - {name: Tyler, hex: N4318}
  - {name: Schenck-B, manpower: 4, hex: N4318, fatigue: 3}
  - {name: Keyes, manpower: 5, hex: N4318, fatigue: 5}
  - {name: Richardson, hex: N4318}
  - {name: Blenker, manpower: 6, hex: N4318}
  - {name: Davies, manpower: 6, hex: N4320, fatigue: 1}
  - {name: McConnell, manpower: 6, hex: N4320, fatigue: 1, also_under: 5-V}
  - {name: Sherman, manpower: 5, hex: N4518, fatigue: 6, disorganized: true}
  - {name: Burnside-B, manpower: 6, hex: N4618, fatigue: 6, disorganized: true}
  - {name: Palmer, manpower: 1, hex: N4618, disorganized: true, fatigue: 4}
  - {name: Porter, hex: N4718}
  - {name: Lyons, manpower: 5, hex: N4718, fatigue: 6, disorganized: true, demoralized: 1}
  - {name: Willcox-B, manpower: 3, hex: N4817, fatigue: 6, disorganized: true, demoralized: 1}
  - {name: Howard, manpower: 5, hex: N4817, fatigue: 6, disorganized: true, demoralized: 1}
  - {name: Heintzelman, hex: N4917}
  - {name: Franklin-B, manpower: 3, hex: N4917, fatigue: 6, disorganized: true, demoralized: 1}
  - {name: 41 NY, manpower: 2, hex: N5017}
  - {name: 4 MI, manpower: 2, hex: N5020}
  - {name: McCunn, manpower: 3, hex: N5020, fatigue: 2}
  - {name: 1/3 NJ, manpower: 3, hex: N5220}
  - {name: 1/2 NJ, manpower: 3, hex: N5214}

confederate:
  - {name: Stuart, manpower: 1, hex: N3719, disorganized: true, fatigue: 2, exhausted: true}
  - {name: Beauregard, hex: N3819}
  - {name: Cocke, manpower: 4, hex: N3819, fatigue: 2}
  - {name: Hunton, manpower: 3, hex: N3819, fatigue: 2}
  - {name: Early, manpower: 5, hex: N3819, fatigue: 3}
  - {name: Elzey, manpower: 4, hex: N3819, fatigue: 4}
  - {name: Jackson, manpower: 4, hex: N3820, fatigue: 3}
  - {name: Munford, manpower: 1, hex: N3919, disorganized: true, fatigue: 2}
  - {name: Holmes, manpower: 2, hex: N3920, fatigue: 2}
  - {name: Ewell, manpower: 5, hex: N3920, fatigue: 2}
  - {name: Evans, manpower: 1, hex: N3920, fatigue: 4, disorganized: true}
  - {name: Bartow, manpower: 1, hex: N3920, fatigue: 4, exhausted: true, disorganized: true}
  - {name: Bee, manpower: 2, hex: N3920, fatigue: 4, exhausted: true, disorganized: true}
  - {name: Kershaw, manpower: 2, hex: N4018, fatigue: 2}
  - {name: Hampton Legion, manpower: 1, hex: N4018, fatigue: 3, exhausted: true}
  - {name: Radford, manpower: 1, hex: N4018, disorganized: true, fatigue: 2}
  - {name: Johnston, hex: N4221}
  - {name: Bonham, manpower: 7, hex: N4221}
  - {name: Longstreet, manpower: 5, hex: N4321}
  - {name: Jones, manpower: 4, hex: N4321}
destroyed_bridges: [[N4422, N4522]]
control: {side: union}

limits: [{turns: 1, bars: [transfer], rule: AGA S5.2}]
happenings:
  - {what: panic, turns: 1, side: union, rule: AGA S5.1}
  - {what: first_initiative, turns: 1, side: union, rule: AGA S5.3}
  - {what: dusk, turns: 1, side: confederate, rule: AGA S5.4}
  - {what: rain, turns: 2, rule: AGA S5.5}
armies:
  - {id: potomac, name: {en: Army of the Potomac, fr: Armée du Potomac}, side: union, retreats_to: [washington]}

victory:
  side: confederate
  lines:
    - {points: 10, if: [{count: control, side: confederate, in: [N5017, N5020]}], of: fairfax}
    - {points: 14, if: [{count: control, side: confederate, in: [N5017, N5020], at_least: 2}], of: fairfax}
    - {points: 14, if: [{count: control, side: confederate, in: [N5715, N5618, N5620]}], of: east}
    - {points: 20, if: [{count: control, side: confederate, in: [N5715, N5618, N5620], at_least: 2}], of: east}
    - {points: 25, if: [{count: control, side: confederate, in: [N5715, N5618, N5620], at_least: 3}], of: east}
    - {points: 1, each: {count: losses, side: union}}
    - {points: -1, each: {count: losses, side: confederate}}
  levels: [{floors: [4, 10, 16, 22, 28]}]
