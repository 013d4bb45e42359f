# The tables of Campaigns in the Valley. docs/valley.md lists the misprints that they correct.
kind: charts
game: valley
format: 1

terrain: # 8.2: movement points for infantry, cavalry, and wagons or depots; null bars the way
  source: {origin: rulebook}
  clear:
    confederate: [1, 1, 3]
    union: [2, 2, 3]
  road: [1, 1, 1]
  pike: [0.5, 0.5, 0.5]
  hill: [2, 2, 2]
  up: [1, 1, 2]
  down: [0, 0, 1]
  steep: [2, 3, null]
  river: [4, 4, null]
  creek: [2, 2, 3]

command: # 7.0: movement points, then the rolls that give them for ratings 1 to 4, wagons, depots
  source: {origin: rulebook}
  rows:
    - {points: 10, rolls: [[2, 3], [2, 2], null, null, null, null]}
    - {points: 9, rolls: [[4, 4], [3, 4], [2, 3], [2, 2], null, null]}
    - {points: 8, rolls: [[5, 9], [5, 8], [4, 6], [3, 3], null, null]}
    - {points: 6, rolls: [[10, 10], [9, 9], [7, 8], [4, 5], [2, 6], null]}
    - {points: 4, rolls: [[11, 11], [10, 10], [9, 9], [6, 7], [7, 7], [2, 6]]}
    - {points: 2, rolls: [null, [11, 11], [10, 10], [8, 9], [8, 8], [7, 8]]}
    - {points: 0, rolls: [null, null, [11, 11], [10, 11], [9, 11], [9, 11]]}

options: # 10.3: rounds of combat; null is unlimited
  source: {origin: rulebook}
  rounds:
    probe: {pitched: 1, stand: 1, withdraw: 1}
    assault: {pitched: 2, stand: 2, withdraw: 1}
    pitched: {pitched: null, stand: 2, withdraw: 1}

commitment: # 10.4: per cent, for rolls from 0 and command ratings 1 to 4
  source: {origin: rulebook}
  rows:
    - [40, 20, 20, 10]
    - [50, 30, 20, 20]
    - [60, 30, 30, 20]
    - [70, 40, 40, 30]
    - [80, 50, 40, 30]
    - [80, 60, 50, 40]
    - [90, 70, 60, 50]
    - [90, 80, 60, 60]
    - [100, 80, 70, 60]
    - [100, 90, 80, 70]
    - [100, 100, 90, 80]
    - [100, 100, 100, 90]
    - [100, 100, 100, 100]

combat: # 10.5: losses inflicted, for rolls from 0; each column begins at its strength
  source: {origin: rulebook}
  columns: [1, 6, 16, 26, 36, 46, 56, 66]
  rows:
    - [0, 0, 0, 0, 0, 1, 1, 2]
    - [0, 0, 0, 0, 0, 1, 2, 3]
    - [0, 0, 0, 0, 1, 2, 3, 4]
    - [0, 0, 0, 1, 2, 3, 4, 5]
    - [0, 0, 1, 2, 3, 4, 5, 6]
    - [0, 1, 1, 2, 3, 4, 5, 6]
    - [1, 1, 2, 3, 4, 5, 6, 7]
    - [1, 2, 3, 4, 5, 6, 7, 8]
    - [2, 2, 3, 4, 6, 7, 8, 9]
    - [2, 3, 4, 5, 6, 8, 9, 10]

excess: # 10.8: the least modified roll for one, two, three and four more losses
  source: {origin: rulebook}
  rolls: [6, 8, 10, 12]

years: # 5.0 and 8.4: who holds the initiative, and the cost of each ring of a cavalry zone
  - {year: 1862, initiative: confederate, zones: {union: [1], confederate: [2, 1]}}
  - {year: 1864, initiative: union, zones: {union: [2, 1], confederate: [2, 1]}}

lincoln: # 13.0
  source: {origin: rulebook}
  boxes:
    - {union_stacks: 2, points: {union: 2}, recall: true}
    - {union_stacks: 2, points: {union: 1}}
    - {union_stacks: 3, reserve: true}
    - {union_bonus: 1, points: {confederate: 1}, replacements: {union: 2, confederate: 1}}
    - {union_bonus: 2, points: {confederate: 2}, replacements: {union: 4, confederate: 2}}
  bridge: {river: Potomac, shift: 1}
  depot: {confederate: 1, union: -1}
  minor_victory: {confederate: 1, union: -1}
  major_victory: {confederate: 2, union: -2}
  raid: {north_of: 45, shift: 1}
  retirement: {north_of: 25, shift: -1}
  towns:
    - {place: Harpers Ferry, side: confederate, shift: 2}
    - {place: Staunton, side: union, shift: -2}
    - {place: Mechum's River Station, side: union, shift: -1}
    - {place: Bridgewater, side: union, shift: -1}

railroads: {union: B&O, confederate: Virginia Central} # 8.7

towns: # 12.0 and 15.22: what each side scores for devastating a town
  source:
    origin: reconstructed
    note:
      en: The rulebook values Martinsburg, Staunton and the three Confederate targets; the rest are a model's estimates.
      fr: Le livret chiffre Martinsburg, Staunton et les trois objectifs confédérés ; le reste est estimé par un modèle.
  values:
    union:
      Martinsburg: 1
      Charles Town: 1
      Berryville: 1
      Winchester: 1
      Strasburg: 1
      Front Royal: 1
      Woodstock: 1
      Mount Jackson: 1
      New Market: 1
      Luray: 1
      Harrisonburg: 1
      Bridgewater: 1
      Port Republic: 1
      Waynesboro: 1
      Staunton: 3
      Charlottesville: 2
      Gordonsville: 1
    confederate:
      Harpers Ferry: 3
      Williamsport: 2
      Romney: 2
