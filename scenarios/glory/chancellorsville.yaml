kind: scenario
game: glory
format: 1
title: Chancellorsville
rule: S6
summary:
  en: The whole battle on three sheets. Hooker is behind Lee with twice his numbers, but his corps hesitate and Sedgwick waits at the river.
  fr: Toute la bataille sur trois cartes. Hooker est dans le dos de Lee avec deux fois plus d’hommes, mais ses corps hésitent et Sedgwick attend à la rivière.
source:
  origin: rulebook
  note:
    en: From the battle book, with its misprints corrected. Where it leaves a hex or a facing to the player, the one offered is a model's estimate.
    fr: D’après le livre de bataille, coquilles corrigées. Quand il laisse le choix d’un hexagone ou d’une orientation, la proposition est l’estimation d’un modèle.
battle: chancellorsville
sheets: [F, S, C]
date: 1863-05-01
time: "0715"
turns: 53
endings: {4-may: 53, 2-may: 25, 3-may: 39, 5-may: 67, 6-may: 81}
ground: 5
weather: overcast
rules:
  recovery: always
  digging: always
  demolition: always
  engineers: always
  corps-markers: always
  indecision: always
  off-map: always
  strategic: always
  weather: always
  balloon: not no-balloon
  roof: roof
  slow-sedgwick: slow-sedgwick
options:
  - id: slow-start
    label: {en: Historical first turn, fr: Premier tour historique}
    rule: S6
    detail: {en: Each Union corps has only its lower marker on the first turn; V Corps needs no roll., fr: Chaque corps de l’Union n’a que son marqueur le plus faible au premier tour ; le Ve Corps agit sans jet.}
  - id: roof
    label: {en: The roof falls in, fr: Le toit s’écroule}
    rule: B16
    detail: {en: Confederate guns within range of Hooker may stun him., fr: Les canons confédérés à portée de Hooker peuvent l’assommer.}
  - id: slow-sedgwick
    label: {en: Sedgwick is slow, fr: Sedgwick est lent}
    rule: B18
    detail: {en: "Only a 9 activates him, not a 0.", fr: "Seul un 9 l’active, pas un 0."}
  - id: no-balloon
    label: {en: No balloon, fr: Sans ballon}
    rule: B19
    detail: {en: Nothing can spot a march off the map., fr: Rien ne peut repérer une marche hors carte.}
  - id: fitz-later
    label: {en: Fitz Lee comes later, fr: Fitz Lee arrive plus tard}
    rule: S6
    detail: {en: He enters with the rest of his cavalry., fr: Il entre avec le reste de sa cavalerie.}
notes:
  - en: VI Corps does nothing until Sedgwick is activated. I Corps and Gibbon have secret orders to stay with him or to march to a ford.
    fr: Le VIe Corps ne fait rien avant l’activation de Sedgwick. Le Ier Corps et Gibbon ont l’ordre secret de rester avec lui ou de marcher vers un gué.
initiative_bonus: {confederate: 2}
first_to_deploy: union
special_turns:
  - {turn: 1, initiative: union, sure: V Corps, hooker: stays, no_new_columns: union}
  - turn: 1
    when: slow-start
    sure_markers: [V Corps 1]
    without: [II Corps 2, III Corps 2, V Corps 2, XI Corps 2, XII Corps 2, Cavalry Corps 2]
sedgwick:
  corps: VI Corps
  wings: {I Corps: [Wadsworth, Robinson, Doubleday], Gibbon: [Gibbon]}
  fords: [U.S. Ford, Banks' Ford, Scott's Ford, Blind Ford]
  by_turn: 42 # 0600 on 4 May
  rear: {sheet: F, bank: north, rows: [27, 60]}
  bridgeheads:
    - {rows: [51, 55], sheet: F, bank: south, holding: F5204, bounded_by: [Bowling Green Road]}
    - {rows: [43, 49], sheet: F, bank: south, from_river: 3}

setup:
  - {units: [Gen. Hooker, Gen. Pleasonton], at: [C3910]}
  # I Corps
  - units: [Wadsworth command]
    at: [F5105, F5205, F5304, F5404, F5204]
    area: {rows: [51, 55], sheet: F, bank: south, holding: F5204, bounded_by: [Bowling Green Road]}
  - {units: [Robinson command], at: [F4903], area: {around: F5003, radius: 4, bank: north}}
  - units: [Doubleday command, AoP Reserve guns a]
    at: [F5101]
    area: {around: F5003, radius: 4, bank: north}
  # II Corps
  - {units: [Gibbon command], area: {around: F2808}}
  - {units: [5/1/II], at: [C2202]}
  - {units: [2/1/II], at: [C3003]}
  - {units: [Gen. Hancock, 1/1/II a, 3/1/II, 4/1/II, 1/II guns], at: [C3610, C3611, C3612]}
  - {units: [French command], at: [C3510, C3511, C3512]}
  - {units: [Cushing guns b, Kirby guns a], at: [C3811]}
  # V Corps
  - {units: [Gen. Griffin, Griffin infantry], at: [C3709, C3809, C3908]}
  - {units: [1/V guns], at: [C2502]}
  - {units: [Gen. Sykes, 1/2/V, 2/2/V, 2/V guns], at: [C3909, C4009, C4010]}
  - {units: [3/2/V], at: [C4106]}
  - units: [Humphreys command, Pontoon train 4]
    at: [C2817]
    area: {along: Ely's Ford Road, between: [C2817, C2520]}
  # VI Corps
  - units: [Brooks command]
    at: [F4408, F4508, F4607, F4507]
    area: {rows: [44, 49], sheet: F, bank: south, from_river: 3}
  - {units: [Howe command], at: [F4205], area: {around: F4206, radius: 3, bank: north}}
  - {units: [Newton command], at: [F4006], area: {around: F4206, radius: 3, bank: north}}
  # XI Corps
  - units: [Devens command]
    at: [C3426, C3725, C3823]
    area: {along: pike, between: [C3426, C3823]}
  - {units: [von Steinwehr command], area: {around: C3522}}
  - units: [Schurz command]
    at: [C3822, C3820, C3818]
    area: {along: pike, between: [C3817, C3822]}
  - {units: [XI Reserve guns], at: [C2303]}
  # XII Corps
  - {units: [1/1/XII], at: [C3916, C4017]}
  - {units: [2/1/XII], at: [C4214, C4215]}
  - {units: [1/XII guns], at: [C4215, C4214]}
  - {units: [3/1/XII], at: [C4016, C4115]}
  - {units: [1/2/XII], at: [C4409, C4410]}
  - {units: [2/2/XII], at: [C4310, C4311]}
  - {units: [3/2/XII], at: [C4212, C4213]}
  - {units: [2/XII guns], at: [C1900]}
  - {units: [Gen. Williams, Gen. Geary], area: own}
  # The army's guns, cavalry and engineers
  - {units: [AoP Reserve guns b], at: [F2417]}
  - {units: [AoP Reserve guns c], at: [S2706]}
  - {units: [2/1/Cav cavalry], at: [C4401, C3019]}
  - {units: [Martin guns], at: [S1327]}
  - units: [Pontoon train 1, Pontoon train 2, Pontoon train 3]
    at: [F2911]
    area: {sheet: F, bank: north, rows: [25, 60], ground: [road]}
  # Confederates
  - {units: [Perry], at: [F2823]}
  - {units: [Wilcox, Hardaway guns a], area: {around: S3005, bank: south}}
  - {units: [Wright], at: [S4117, S4318]}
  - {units: [Posey], at: [S3918, S4019]}
  - {units: [Mahone], at: [S3718, S3819]}
  - {units: [Hardaway guns b], at: [S3819, S3718]}
  - {units: [Gen. Anderson], area: own}
  - {units: [Semmes], at: [S3912, S3913]}
  - units: [Gen. McLaws, Wofford, Kershaw, Barksdale, Cabell guns, Alexander guns]
    at: [F3618, F3719, F4218, F4317, F3421, F3520]
    area: {sheet: F, bank: south, rows: [31, 44], ground: [heights]}
  - units: [Early command]
    at: [F4917, F5313, F5609, F5708, F5512]
    area: {sheet: F, rows: [45, 60], holding: F5020, bounded_by: [RF&P]}
  - {units: [Fitz Lee cavalry c], at: [S4017]}
  - {units: [Gen. Fitz Lee], area: own, when: not fitz-later}
reinforcements:
  - units: [Birney command, Berry command, Whipple command, Pontoon train 5]
    at: [S1024]
    turn: 1
    strategic: true
  - {units: [AoP Reserve guns d], at: [F5200], turn: 6}
  - {units: [Averell command], at: [C1727], turn: 33}
  - units: [A.P. Hill command, Rodes command, Colston command, II Reserve command, Walton guns, ANV Reserve command]
    at: [F6005]
    turn: 1
    strategic: true
  - {units: [W.H.F. Lee command], at: [C6013], turn: 5, second_marker: true}
  - {units: [Fitz Lee cavalry a, Fitz Lee cavalry b], at: [C6019], turn: 6, second_marker: true}
  - {units: [Gen. Fitz Lee], at: [C6019], turn: 6, second_marker: true, when: fitz-later}
works:
  NW: [S3517, S3618]
  W: [S3718, S3819, S3918, S4019, S4117, S4218, S4318]
pontoons: [[F5004, F5104], [F5103, F5204], [F4207, F4307], [F4206, F4306], [C2001, C2101]]
improved_fords: [U.S. Ford]

victory:
  union_holds_west: true
  losses: eliminated
  sudden:
    - side: union
      level: {en: Automatic Union victory, fr: Victoire automatique de l’Union}
      text:
        en: It controls the Plank Road from F3316 to S3913 and from C3822 to C4127, and the Turnpike from S3913 to C3327, at the end of a turn.
        fr: Ce camp contrôle la Plank Road de F3316 à S3913 et de C3822 à C4127, et le Turnpike de S3913 à C3327, à la fin d’un tour.
      control:
        - {along: Orange Plank Road, between: [F3316, S3913]}
        - {along: Orange Plank Road, between: [C3822, C4127]}
        - {along: Orange Turnpike, between: [S3913, C3327]}
    - side: confederate
      level: {en: Automatic Confederate victory, fr: Victoire automatique des Confédérés}
      text:
        en: It controls the Plank Road from F3316 to S3913 and from C3822 to C4127, and the Turnpike from S3913 to C3327, at the end of a turn.
        fr: Ce camp contrôle la Plank Road de F3316 à S3913 et de C3822 à C4127, et le Turnpike de S3913 à C3327, à la fin d’un tour.
      control:
        - {along: Orange Plank Road, between: [F3316, S3913]}
        - {along: Orange Plank Road, between: [C3822, C4127]}
        - {along: Orange Turnpike, between: [S3913, C3327]}
  objectives:
    - {name: Chancellorsville, area: {hexes: [C3910]}, points: 15}
    - {name: C3822, area: {hexes: [C3822]}, points: 5}
    - {name: S3911, area: {hexes: [S3911]}, points: 5}
    - {name: Hamilton's Crossing, area: {hexes: [F5905]}, points: 10}
    - {name: F5024, area: {hexes: [F5024]}, points: 3}
    - {name: Fredericksburg, area: {town: Fredericksburg}, points: 1}
    - {name: {en: The pikes, fr: Les grand-routes}, area: {ground: [pike]}, points: 1}
