kind: scenario
game: glory
format: 1
title: Fredericksburg
rule: S1
summary:
  en: Burnside's army has crossed the river and must storm Marye's Heights or Prospect Hill, with only half of its corps moving at a time.
  fr: L’armée de Burnside a passé la rivière et doit enlever Marye’s Heights ou Prospect Hill, alors que la moitié seulement de ses corps bouge à la fois.
source:
  origin: rulebook
  note:
    en: From the battle book, with its misprints corrected. Where it leaves a hex or a facing to the player, the one offered is a model's estimate.
    fr: D’après le livre de bataille, coquilles corrigées. Quand il laisse le choix d’un hexagone ou d’une orientation, la proposition est l’estimation d’un modèle.
battle: fredericksburg
sheets: [F]
date: 1862-12-13
time: "1100"
turns: 7
rules: {recovery: always, demolition: always, grand-divisions: not free-hand}
options:
  - id: free-hand
    label: {en: Burnside is obeyed, fr: Burnside est obéi}
    rule: B4
    detail: {en: All twelve Union corps markers go into the pool., fr: Les douze marqueurs de corps de l’Union sont tous tirés.}
  - id: stuart-later
    label: {en: Stuart comes later, fr: Stuart arrive plus tard}
    rule: S1
    detail: {en: Stuart enters with the rest of his cavalry., fr: Stuart entre avec le reste de sa cavalerie.}
notes:
  - {en: The fords and the printed works are not in play., fr: Les gués et les retranchements imprimés ne comptent pas.}
  - {en: Pleasonton's marker activates either his cavalry or the guns east of the river., fr: Le marqueur de Pleasonton active sa cavalerie ou les canons de la rive est.}
  - {en: Only one of the three groups of Confederate reinforcements enters in a turn., fr: Un seul des trois groupes de renforts confédérés entre par tour.}
first_markers: [II Corps 1, II Corps 2, IX Corps 1, IX Corps 2, I Corps 1, I Corps 2]
special_turns:
  - {turn: 1, initiative: union}

setup:
  # Longstreet
  - {units: [Wilcox], at: [F2626, F2825]}
  - {units: [Mahone], at: [F3221, F3222]}
  - {units: [Wright], at: [F3023, F3122]}
  - {units: [Featherston], at: [F3318, F3620]}
  - {units: [Perry, Hardaway guns b], at: [F3421]}
  - {units: [Hardaway guns a, Alexander guns b], at: [F3222]}
  - {units: [Ransom], at: [F3517, F3719]}
  - {units: [Cook], at: [F3718, F3818]}
  - {units: [Branch guns], at: [F4319]}
  - {units: [Cobb], at: [F3717, F3817]}
  - {units: [Kershaw], at: [F4119, F4218]}
  - {units: [Semmes], at: [F4317]}
  - {units: [Barksdale], at: [F4517]}
  - {units: [Cabell guns], at: [F3919, F4420]}
  - {units: [Armistead], at: [F4618, F4717]}
  - {units: [Jenkins], at: [F4619]}
  - {units: [Garnett], at: [F4917]}
  - {units: [Corse], at: [F5219]}
  - {units: [Kemper], at: [F5020]}
  - {units: [Dearing guns], at: [F4518, F4818]}
  - {units: [Robertson], at: [F5016]}
  - {units: [G.T. Anderson], at: [F5114]}
  - {units: [Benning], at: [F5417]}
  - {units: [Law], at: [F5514, F5515]}
  - {units: [Hood guns], at: [F5418]}
  - {units: [Alexander guns a], at: [F2724]}
  - {units: [Walton guns], at: [F3618, F3817]}
  - {units: [Gen. Anderson, Gen. Ransom, Gen. McLaws, Gen. Pickett, Gen. Hood], area: anywhere}
  # Jackson
  - {units: [Pender], at: [F5312, F5313]}
  - {units: [Lane], at: [F5311, F5411]}
  - {units: [Thomas], at: [F5513]}
  - {units: [Gregg], at: [F5611]}
  - {units: [Archer], at: [F5609, F5708]}
  - {units: [Brockenbrough], at: [F5807]}
  - {units: [Walker guns], at: [F5312, F5707]}
  - {units: [Pendleton], at: [F5613]}
  - {units: [J.R. Jones], at: [F5713]}
  - {units: [Paxton], at: [F5711]}
  - {units: [Warren], at: [F5812]}
  - {units: [Brockenbrough guns], at: [F5512, F5614]}
  - {units: [Walker], at: [F5810]}
  - {units: [Atkinson], at: [F5809]}
  - {units: [Hoke], at: [F5908]}
  - {units: [Hays], at: [F5907]}
  - {units: [Latimer guns], at: [F6006, F5311]}
  - {units: [Brown guns a], at: [F6006]}
  - {units: [Cutt guns], at: [F5416]}
  - {units: [Nelson guns], at: [F4320]}
  - {units: [Fitz Lee cavalry], at: [F5802, F5804]}
  - {units: [Pelham guns b], at: [F5701]}
  - {units: [Gen. A.P. Hill, Gen. Taliaferro, Gen. Early], area: anywhere}
  - {units: [Gen. Stuart], area: own, when: not stuart-later}
  # I Corps
  - {units: [Gen. Doubleday, Doubleday infantry], at: [F5403, F5404]}
  - {units: [Reynolds guns], at: [F5304]}
  - {units: [2/2/I], at: [F4907]}
  - {units: [1/2/I], at: [F5007]}
  - {units: [3/2/I], at: [F5008]}
  - {units: [1/3/I], at: [F5106]}
  - {units: [2/3/I], at: [F5206]}
  - {units: [3/3/I], at: [F5305]}
  - {units: [Meade guns], at: [F5105]}
  - {units: [Gen. Gibbon, Gen. Meade], area: anywhere}
  # VI Corps
  - {units: [1/1/VI], at: [F4512, F4612]}
  - {units: [2/1/VI], at: [F4611]}
  - {units: [3/1/VI], at: [F4511]}
  - {units: [Tompkins guns a], at: [F4612]}
  - {units: [1/2/VI], at: [F4809]}
  - {units: [2/2/VI], at: [F4708]}
  - {units: [3/2/VI, Peyster guns], at: [F4909, F4810]}
  - {units: [McCarthy guns], at: [F4709, F3905]}
  - {units: [1/3/VI], at: [F4509]}
  - {units: [2/3/VI], at: [F4508]}
  - {units: [3/3/VI], at: [F4408]}
  - {units: [Bayard command], at: [F4410]}
  - {units: [Gen. Brooks, Gen. Howe, Gen. Newton], area: anywhere}
  # III Corps
  - {units: [1/1/III], at: [F4006]}
  - {units: [2/1/III], at: [F4007]}
  - {units: [3/1/III], at: [F4106, F4107]}
  - {units: [Randolph guns], at: [F4105]}
  - {units: [Gen. Sickles, Sickles infantry, Smith guns b], at: [F3807, F3808, F3906, F3907]}
  - {units: [Smith guns a], at: [F2614]}
  - {units: [1/3/III, Putkammer guns b], at: [F2712]}
  - {units: [2/3/III], at: [F3510]}
  - {units: [Gen. Birney, Gen. Whipple], area: anywhere}
  # V Corps
  - {units: [Gen. Griffin, Griffin infantry], at: [F3506, F3507, F3508]}
  - {units: [Martin guns a], at: [F3408]}
  - {units: [Sykes command], area: {around: F2313}}
  - {units: [Humphreys command], area: {around: F2907}}
  - {units: [Averell command], at: [F3209, F3308]}
  # II Corps
  - {units: [1/1/II], at: [F3114]}
  - {units: [2/1/II, Thomas guns], at: [F3313]}
  - {units: [3/1/II], at: [F3214]}
  - {units: [1/2/II], at: [F3115]}
  - {units: [2/2/II], at: [F3016]}
  - {units: [3/2/II], at: [F3015]}
  - {units: [Arnold guns, French guns], at: [F3014]}
  - {units: [1/3/II], at: [F3314]}
  - {units: [2/3/II a], at: [F3216]}
  - {units: [3/3/II], at: [F3315]}
  - {units: [Morgan guns], at: [F3013]}
  - {units: [Gen. Hancock, Gen. Howard, Gen. French], area: anywhere}
  # IX Corps
  - {units: [1/1/IX], at: [F4109]}
  - {units: [2/1/IX], at: [F3910]}
  - {units: [3/1/IX], at: [F4010]}
  - {units: [Edwards guns], at: [F4011]}
  - {units: [1/2/IX], at: [F3513]}
  - {units: [2/2/IX], at: [F3613]}
  - {units: [Sturgis guns], at: [F3614]}
  - {units: [Roemer guns], at: [F2319]}
  - {units: [1/3/IX], at: [F3612]}
  - {units: [2/3/IX], at: [F3512]}
  - {units: [Benjamin guns], at: [F2221]}
  - {units: [Gen. Burns, Gen. Sturgis, Gen. Getty], area: anywhere}
  # Cavalry and the army's guns
  - {units: [Gregg cavalry], at: [F2317, F2911]}
  - {units: [Farnsworth cavalry], at: [F2812, F2914]}
  - {units: [Pennington guns], at: [F2812]}
  - {units: [Gen. Pleasonton], area: anywhere}
  - {units: [Rapp guns], at: [F3806, F4004, F4008, F2216, F2713, F3610, F2515, F3411, F3707]}
  - {units: [Graham guns], at: [F2813]}
  - {units: [Hays guns], at: [F3012, F4203, F3609]}
pontoons: [[F2914, F3015], [F3014, F3114], [F3511, F3612], [F4207, F4307], [F4208, F4308]]
reinforcements:
  - units: [Gen. D.H. Hill, D.H. Hill infantry]
    at: [F6005, F6000, F6001, F6002, F6003, F6004, F6006, F6007, F6008]
    turn: 1
    group: Hill
  - units: [W.H.F. Lee cavalry, Hampton cavalry, Pelham guns a]
    at: [F6005, F6000, F6001, F6002, F6003, F6004, F6006, F6007, F6008]
    turn: 1
    group: cavalry
  - units: [Gen. Stuart]
    at: [F6005, F6000, F6001, F6002, F6003, F6004, F6006, F6007, F6008]
    turn: 1
    group: cavalry
    when: stuart-later
  - units: [Brown guns b, Jones guns]
    at: [F6005, F6000, F6001, F6002, F6003, F6004, F6006, F6007, F6008]
    turn: 1
    group: guns

victory:
  objectives:
    - {name: Hamilton's Crossing, area: {hexes: [F5905]}, points: 5, side: union, held_by: last occupier}
    - {name: F3719, area: {hexes: [F3719]}, points: 2, side: union, held_by: last occupier}
    - {name: F3421, area: {hexes: [F3421]}, points: 2, side: union, held_by: last occupier}
    - {name: F2825, area: {hexes: [F2825]}, points: 2, side: union, held_by: last occupier}
    - name: Telegraph Road
      area: {along: Telegraph Road, between: [F3918, F5527]}
      points: 1
      side: union
      held_by: last occupier
  levels:
    - {least: 6, level: {en: Major Union victory, fr: Victoire majeure de l’Union}}
    - {least: 1, level: {en: Moral Union victory, fr: Victoire morale de l’Union}}
