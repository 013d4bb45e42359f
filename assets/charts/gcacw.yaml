# The tables of the Great Campaigns base rules. docs/gcacw.md says which figures are reconstructed.
kind: charts
game: gcacw
format: 1

strengths: # 2.2: a disorganized unit's combat value, for manpower 1 to 18
  source:
    origin: reconstructed
    note:
      en: Four values are published; the rest are 70% of manpower.
      fr: Quatre valeurs sont publiées ; les autres font 70 % de l’effectif.
  disorganized: [0.5, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11, 12, 13]

movement: # 6.2 to 6.4: movement points when dry, then in rain; null is entered only by a route
  source:
    origin: reconstructed
    note:
      en: Road and clear costs are published; the rest are not.
      fr: Les coûts des routes et du terrain dégagé sont publiés ; pas les autres.
  routes: {pike: [1, 1], road: [1, 2], railroad: [1, 2], trail: [1, 2]}
  terrain:
    clear: [3, 5]
    rolling: [3, 5]
    city: [3, 5]
    rough: [4, 6]
    woods: [5, 7]
    hill: [5, 7]
    mountain: null
    swamp: null
  ridge: 2
  minor_ferry: 1
  major_ferry: 2
  crowd: 3 # the friendly combat value that clogs a route
  crowd_open: 1
  crowd_close: 3 # in woods, mountain or swamp
  transfer: 10 # hexes
  refuse_flanks: 2

marches: # 5.1
  source:
    origin: reconstructed
    note:
      en: Most allowances are published; the extended and force march tables are not.
      fr: La plupart des capacités sont publiées ; pas les tables de marche étendue et forcée.
  allowances: # what is added to the dice, alone and under a leader
    union:
      infantry: {dice: 1, alone: 0, led: 1}
      cavalry: {dice: 2, alone: 0, led: 0}
    confederate:
      infantry: {dice: 1, alone: 1, led: 2}
      cavalry: {dice: 2, alone: 1, led: 3}
  normal: [null, null, 0, 1] # extended march modifier on reaching fatigue 1 to 4; null is no roll
  exhausted: [0, 1, 2, 3]
  union: 1
  virginia: 1
  extended: # from this roll an organized unit is disorganized, and any other takes the loss
    - {roll: 6, loss: 1}
    - {roll: 8, loss: 2}
  force: # from this manpower, the least rolls that lose one point and two
    - {arm: infantry, manpower: 6, losses: [2, 6]}
    - {arm: infantry, manpower: 1, losses: [4]}
    - {arm: cavalry, manpower: 1, losses: [8]}
  least_gain: 2

artillery: # 7.3: the modifier on an even die and on an odd one; no die is rolled where they agree
  source:
    origin: published source
    note:
      en: From a later edition; the odd roll at +2 is ours.
      fr: D’une édition ultérieure ; le jet impair à +2 est de nous.
  columns: [-4, -3, 2, 5, 8] # the least difference of each; the first takes all below
  rows:
    - {terrain: [clear], even: [-3, -2, 0, 1, 2], odd: [-3, -2, 0, 1, 1]}
    - {terrain: [rolling], even: [-2, -1, 0, 1, 1], odd: [-2, -1, 0, 0, 1]}
    - {terrain: [rough, hill], even: [-1, -1, 0, 0, 1], odd: [-1, 0, 0, 0, 0]}
    - {terrain: [woods, city, mountain, swamp], even: [0, 0, 0, 0, 0], odd: [0, 0, 0, 0, 0]}

modifiers: # 7.1, 7.4 and 7.8
  source:
    origin: published source
    note:
      en: From several editions; the ratio's limits and refused flanks are reconstructed.
      fr: De plusieurs éditions ; les bornes du rapport et les flancs refusés sont reconstitués.
  attacks: # movement points, and the modifier
    column: {infantry: 0, cavalry: 0, modifier: -3}
    hasty: {infantry: 1, cavalry: 2, modifier: -1}
    normal: {infantry: 2, cavalry: 4, modifier: 0}
    prepared: {infantry: 4, cavalry: 8, modifier: 1}
  ratio: [-12, 13]
  assault: 1
  inspired: 1
  rain: -1
  five_hexes: 2
  six_hexes: 4
  most_deducted: 3
  refused: [1, 2] # instead of a lesser flank bonus, and instead of the full one
  river: 2
  creek: [1, 2] # dry, and in rain
  mountain: 2
  mountain_from_above: 1
  ridge: 2
  hill: 1

results: # 7.5: a row for each differential, a column from each combat value
  source:
    origin: published source
    note:
      en: From version 1.4 of the series' charts.
      fr: De la version 1.4 des tables de la série.
  fatigue: {D: 3, F: 2, f: 1}
  defender:
    columns: [0, 4, 7, 12, 19, 27, 38, 50]
    first: -8
    rows:
      - "-     -     -     -     -     -     -     -" # ≤-8
      - "-     -     -     -     -     -     -     -" # -7
      - "-     -     -     -     -     -     -     -" # -6
      - "-     -     -     -     -     -     -     1" # -5
      - "-     -     -     -     -     -     1     1" # -4
      - "-     -     -     -     -     1     1     1" # -3
      - "f     f     f     f     f     1f    1f    1f" # -2
      - "F     F     F     F     1F    1F    1F    2F" # -1
      - "D     D     D     D     1D    1D    2D    2D" # 0
      - "D     D     D     1D    1D    2D    2D    2D" # +1
      - "Dr    Dr    1Dr   1Dr   2Dr   2Dr   2Dr   3Dr" # +2
      - "Dr    Dr    1Dr   1Dr   2Dr   2Dr   3Dr   4Dr" # +3
      - "DR    1DR   1DR   2DR   3DR   3DR   4DR   5DR" # +4
      - "1DR   2DR   2DR   3DR   3DR   3DR   4DR   5DR" # +5
      - "1DR   2DR   2DR   3DR   3DR   4DR   5DR   6DR" # +6
      - "1DR   2DR   2DR   3DR   4DR   6DR   7DR   8DR" # +7
      - "2DR*  2DR*  3DR*  4DR*  5DR*  7DR*  7DR*  9DR*" # +8
      - "2DR*  3DR*  4DR*  4DR*  5DR*  7DR*  8DR*  10DR*" # +9
      - "3DR*  4DR*  5DR*  5DR*  6DR*  8DR*  9DR*  11DR*" # ≥+10
  attacker:
    columns: [0, 4, 7, 12, 19, 27, 38, 50, 60, 70]
    first: -8
    rows:
      - "3D    4D    5D    5D    6D    8D    10D   12D   14D   16D" # ≤-8
      - "2D    3D    4D    4D    5D    7D    9D    11D   13D   15D" # -7
      - "2D    2D    3D    3D    5D    6D    8D    10D   12D   13D" # -6
      - "1D    2D    2D    3D    4D    6D    7D    9D    11D   12D" # -5
      - "1D    2D    2D    2D    3D    5D    6D    8D    9D    10D" # -4
      - "1D    2D    2D    2D    3D    4D    5D    7D    8D    9D" # -3
      - "D     1D    2D    2D    3D    3D    5D    7D    8D    9D" # -2
      - "D     1D    1D    1D    2D    3D    5D    6D    7D    8D" # -1
      - "D     1D    1D    1D    2D    3D    4D    5D    6D    8D" # 0
      - "D     1D    1D    1D    2D    3D    3D    4D    5D    7D" # +1
      - "Da    Da    1Da   1Da   2Da   2Da   3Da   4Da   5Da   6Da" # +2
      - "Fa    Fa    Fa    1Fa   2Fa   2Fa   3Fa   4Fa   5Fa   6Fa" # +3
      - "fa    fa    fa    1fa   1fa   2fa   3fa   3fa   4fa   5fa" # +4
      - "Ea    Ea    Ea    Ea    1Ea   1Ea   2Ea   2Ea   3Ea   3Ea" # +5
      - "a     a     a     a     1a    1a    1a    2a    2a    3a" # +6
      - "a     a     a     a     a     1a    1a    1a    2a    2a" # +7
      - "a     a     a     a     a     a     1a    1a    1a    2a" # +8
      - "a     a     a     a     a     a     a     1a    1a    1a" # +9
      - "a     a     a     a     a     a     a     a     1a    1a" # ≥+10

retreats: # 7.6 and 7.7
  source:
    origin: reconstructed
    note:
      en: Distances and the first priorities are published; losses and thresholds are not.
      fr: Les distances et les premières priorités sont publiées ; pas les pertes ni les seuils.
  retreat: [2, 4]
  rout: [4, 6] # also a cavalry retreat
  losses: [0, 0, 0, 0, 1, 3] # for a step of each priority
  mountain: 3
  river: 2
  strong: 3 # from this combat value
  strong_modifier: 2
  weak: 1 # up to this combat value
  weak_modifier: -1
  costly: 1 # up to this result the cavalry loses a point

works: # 9.0: each level, with the most fatigue at which it is built
  source:
    origin: reconstructed
    note:
      en: The multipliers are published; the pace is ours.
      fr: Les multiplicateurs sont publiés ; le rythme est de nous.
  levels:
    - {name: {en: abatis begun, fr: abattis commencés}, multiplier: 1, fatigue: 2}
    - {name: {en: abatis, fr: abattis}, multiplier: 1.5, fatigue: 2}
    - {name: {en: breastworks, fr: parapets}, multiplier: 2, fatigue: 2}
    - {name: {en: fort begun, fr: fort commencé}, multiplier: 2, fatigue: 0}
    - {name: {en: fort half built, fr: fort à moitié bâti}, multiplier: 2.5, fatigue: 0}
    - {name: {en: fort, fr: fort}, multiplier: 3, fatigue: 0}
  redoubt: 1.5

engineering: # 5.4 and 10.0; a roll succeeds at or under its figure
  source:
    origin: reconstructed
    note:
      en: Only the ferry modifiers are the playbook's.
      fr: Seuls les modificateurs des bacs viennent du livret.
  builder_value: 3
  builder_fatigue: 1
  minor: 5
  major: 3
  rain: 1
  demolition_cost: {infantry: 2, cavalry: 4}
  demolition: 3
  major_bridge: 1
  confederate_ferry: -2
  fordable_ferries: [N1702, N1207]
  burner_value: 2

modules: # what each module's own rules change
  aga:
    radius: 2
    capital: D.C. 1861
    activation_limits:
      union: {district: 2, division: 4}
      confederate: {district: 3}
    first_attacks: true # in a leader's activation only the first unit may attack infantry
    green_cavalry: true # never organized, and never in a grand assault
    cavalry_ferry: 2
    district_assault: -2
    absent: [Johnston's Railroad, Chatham Bridge]
    trains:
      union: {minor: 1, district: V}
      confederate: {minor: 0}
  sjw:
    radius: 3
    capital: D.C. 1862
    unsupplied: 1 # on an extended march
    inspiring: Jackson # his assaults gain a bonus
    inspiring_chief: Lee # as do those of a leader in his hex
    absent: [RF&P Bridge, Rapidan Bridge]
    trains:
      union: {minor: null, major: 1, major_river: Rappahannock}
      confederate: {minor: null}
