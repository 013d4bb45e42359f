# The tables of Across the Rappahannock. docs/glory.md numbers the rules that they serve.
kind: charts
game: glory
format: 1
source:
  origin: reconstructed
  note:
    en: The series rulebook and its charts were not available. The base rules and every table are a model's stand-in, built around the battle book, and are not the published game.
    fr: Le livret de règles de la série et ses tables n’étaient pas disponibles. Les règles de base et toutes les tables sont reconstituées par un modèle autour du livre de bataille ; ce n’est pas le jeu publié.

day: ["0600", "0715", "0830", "0945", "1100", "1215", "1330", "1445", "1600", "1715", "1830", "1945"]
nights: 2

allowances: {infantry: 4, cavalry: 6, artillery: 5, horse-artillery: 6, leader: 7, train: 5}

movement: # 7.4: on foot, mounted and on wheels, each for good, fair and bad ground; null bars the way
  clear: [[1, 1, 2], [1, 1, 2], [1, 2, 3]]
  woods: [[2, 2, 3], [3, 3, 4], [4, 4, 5]]
  marsh: [[3, 3, 4], [4, 4, null], [null, null, null]]
  town: [[3, 3, 3], [4, 4, 4], [null, null, null]]
  pike: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
  road: [[1, 1, 2], [1, 1, 2], [1, 2, 3]]
  clear trail: [[1, 1, 2], [1, 1, 2], [1, 2, 3]]
  woods trail: [[1, 1, 3], [2, 2, 3], [2, 3, 4]]
  marsh trail: [[2, 2, 3], [2, 2, 4], [3, 4, null]]
  climb: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
  stream: [[1, 1, 2], [1, 1, 2], [2, 2, 3]]
  run: [[2, 2, 3], [2, 3, 4], [null, null, null]]
  run by route: [[1, 1, 2], [1, 1, 2], [1, 2, 3]]
  good ford: [[1, 1, 2], [1, 1, 2], [1, 2, 3]]
  bad ford: [[2, 3, null], [2, 3, null], [3, 4, null]]
  wall: [[1, 1, 1], [1, 1, 1], [null, null, null]]
  works: [[1, 1, 1], [2, 2, 2], [2, 2, 2]]

fire: {check: 8, disorder: 11} # 8.2: the least total for each effect

ranges: # 8.4: the modifier at 1, 2, 3... hexes
  S: [2, 0, -1, -2, -3]
  M: [1, 0, 0, -1, -2, -2, -3]
  L: [1, 0, 0, 0, -1, -1, -2, -2, -3, -3]

musketry: [1, 1, 2, 2, 2, 3, 3] # 9.3: for a strength of 1, 2, 3...

odds: # 9.5: attack, defence, modifier; the first row also takes anything worse
  - [0, 1, -3]
  - [1, 2, -2]
  - [2, 3, -1]
  - [1, 1, 0]
  - [3, 2, 1]
  - [2, 1, 2]
  - [3, 1, 3]
  - [4, 1, 4]

charge: {repulsed: 1, stand_off: 4, driven: 6, broken: 9} # 9.7: the least total for each result

modifiers:
  fire works: -1
  fire wall: -1
  fire cover: -1
  fire flank: 1
  fire exposed: 1
  fire rain: -1
  volley works: 1
  volley wall: 1
  volley cover: -1
  volley mounted: 1
  flank: 2
  front and flank: 3
  disordered: 1
  strategic: 2
  mounted: -2
  cover: -1
  night: -2
  uphill: -1
  stream: -1
  crossing: -2
  wall: -2
  works: -1

weather: # 14.2: the highest roll that gives clear, overcast, light rain and heavy rain; then the shift
  clear: {rolls: [7, 9, null, null], shift: -1}
  overcast: {rolls: [3, 7, 9, null], shift: 0}
  light rain: {rolls: [null, 3, 7, 9], shift: 1}
  heavy rain: {rolls: [null, 1, 5, 9], shift: 2}
ground: {fair: 4, bad: 8, most: 10} # 14.1: where each condition begins on the track

entries: # 14.4: a march takes the difference between two positions, and at least 1
  - {id: "1", side: confederate, hex: F6005, position: 0, edge: south}
  - {id: "2", side: confederate, hex: F6020, position: 1, edge: south}
  - {id: "3", side: confederate, hex: S6003, position: 2, edge: south}
  - {id: "4", side: confederate, hex: S6014, position: 3, edge: south}
  - {id: "5", side: confederate, hex: S6026, position: 4, edge: south}
  - {id: "6", side: confederate, hex: C6010, position: 5, edge: south}
  - {id: "7", side: confederate, hex: C6013, position: 5, edge: south}
  - {id: "8", side: confederate, hex: C6016, position: 6, edge: south}
  - {id: "9", side: confederate, hex: C6019, position: 6, edge: south}
  - {id: "10", side: confederate, hex: C4127, position: 9, edge: west}
  - {id: "11", side: confederate, hex: C3327, position: 10, edge: west}
  - {id: A, side: union, hex: F1020, position: 0, edge: north}
  - {id: B, side: union, hex: S1024, position: 3, edge: north}
  - {id: C, side: union, hex: C1003, position: 4, edge: north}
  - {id: D, side: union, hex: C1727, position: 6, edge: west}
