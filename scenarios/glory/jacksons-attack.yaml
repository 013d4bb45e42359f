kind: scenario
game: glory
format: 1
title: {en: Jackson's Attack, fr: L’attaque de Jackson}
rule: S5
summary:
  en: Jackson bursts out of the Wilderness onto XI Corps, and the fight for the Chancellor house runs on through the night and the next morning.
  fr: Jackson débouche de la Wilderness sur le XIe Corps, et la lutte pour Chancellorsville dure toute la nuit et la matinée suivante.
source:
  origin: rulebook
  note:
    en: From the battle book, with its misprints corrected. Where it leaves a hex or a facing to the player, the one offered is a model's estimate.
    fr: D’après le livre de bataille, coquilles corrigées. Quand il laisse le choix d’un hexagone ou d’une orientation, la proposition est l’estimation d’un modèle.
battle: chancellorsville
sheets: [C]
date: 1863-05-02
time: "1715"
turns: 11
rules:
  recovery: always
  digging: always
  demolition: always
  engineers: always
  corps-markers: always
  indecision: always
  off-map: always
  strategic: strategic
  roof: roof
options:
  - id: strategic
    label: {en: Strategic movement, fr: Mouvement stratégique}
    rule: B10
    detail: {en: All but I Corps may use it., fr: "Tous peuvent l’employer, sauf le Ier Corps."}
  - id: roof
    label: {en: The roof falls in, fr: Le toit s’écroule}
    rule: B16
    detail: {en: Confederate guns within range of Hooker may stun him., fr: Les canons confédérés à portée de Hooker peuvent l’assommer.}
  - id: hooker-stunned
    label: {en: Hooker is stunned at 0945, fr: Hooker est assommé à 0945}
    rule: S5
    detail: {en: "As it happened: he is out of action from 0945 on 3 May to the end.", fr: "Comme dans l’histoire : il est hors de combat de 0945 le 3 mai jusqu’à la fin."}
notes:
  - {en: "The first turn is one marker of Jackson's Corps, with the odds rounded in its favour.", fr: "Le premier tour se réduit à un marqueur du corps de Jackson, avec des rapports arrondis en sa faveur."}
initiative_bonus: {confederate: 2}
no_strategic: [I Corps]
first_to_deploy: union
special_turns:
  - {turn: 1, initiative: confederate, markers: [Jackson’s Corps 1], round_up: true, no_new_columns: union}
  - {turn: 2, initiative: confederate, hooker: moves}
  - {turn: 9, when: hooker-stunned, hooker: falls} # 0945

setup:
  - {units: [Gen. Hooker], at: [C3910]}
  # II Corps
  - {units: [1/1/II a], at: [C3908], facing: [E, SE]}
  - {units: [2/1/II], at: [C1805]}
  - {units: [3/1/II], at: [C3609, C3808], facing: [E, SE]}
  - {units: [4/1/II], at: [C3708, C3809], facing: [E, SE]}
  - {units: [5/1/II, 1/II guns], at: [C4009], facing: [E, SE]}
  - {units: [1/3/II], at: [C3509], facing: [E]}
  - {units: [2/3/II], at: [C3711]}
  - {units: [3/3/II], at: [C3710]}
  - {units: [3/II guns], at: [C3511]}
  - {units: [Cushing guns b], at: [C3611]}
  - {units: [Kirby guns a], at: [C3811]}
  - {units: [Gen. Hancock, Gen. French], area: own}
  # III Corps
  - {units: [1/1/III a], at: [C5217], facing: [SE]}
  - {units: [1/1/III b], at: [C5017]}
  - {units: [2/1/III], at: [C4916]}
  - {units: [3/1/III], at: [C5115, C5116], facing: [SE]}
  - {units: [1/III guns], at: [C4116, C4817]}
  - {units: [1/2/III a], at: [C3909], facing: [E]}
  - {units: [1/2/III b], at: [C4109], facing: [SE]}
  - {units: [2/2/III], at: [C3810]}
  - {units: [3/2/III], at: [C2104, C2105]}
  - {units: [2/III guns a], at: [C3811]}
  - {units: [2/III guns b, 2/III guns c], at: [C3513]}
  - {units: [1/3/III], at: [C4815, C4816], facing: [SE]}
  - {units: [2/3/III a], at: [C4115]}
  - {units: [2/3/III b], at: [C4915], facing: [SE]}
  - {units: [3/3/III], at: [C5114], facing: [SE]}
  - {units: [3/III guns], at: [C4216]}
  - {units: [Gen. Birney, Gen. Berry, Gen. Whipple], area: own}
  # V Corps
  - {units: [1/1/V], at: [C3104], facing: [E, SE]}
  - {units: [2/1/V], at: [C3004], facing: [E, SE]}
  - {units: [3/1/V], at: [C3005], facing: [E, SE]}
  - {units: [1/V guns a], at: [C2705]}
  - {units: [1/V guns b, 3/V guns], at: [C2502], facing: [SE]}
  - {units: [1/2/V], at: [C3409, C3308], facing: [E, SE]}
  - {units: [2/2/V, 2/V guns a], at: [C3106], facing: [E, SE]}
  - {units: [3/2/V], at: [C3207, C3307], facing: [E, SE]}
  - {units: [Gen. Humphreys, 1/3/V], at: [C2903], facing: [E]}
  - {units: [2/3/V], at: [C2603, C2604], facing: [SE]}
  - {units: [Gen. Griffin, Gen. Sykes], area: own}
  # XI Corps
  - {units: [1/1/XI], at: [C3625, C3426], facing: [W]}
  - {units: [2/1/XI], at: [C3723, C3924], facing: [SW]}
  - {units: [Dieckmann guns], at: [C3824], facing: [NW]}
  - {units: [Gen. Devens], at: [C3522]}
  - {units: [1/2/XI a, Wiedrich guns], at: [C4020], facing: [SW]}
  - {units: [1/2/XI b], at: [C3720]}
  - {units: [2/2/XI], at: [C5219, C5220], facing: [SE]}
  - {units: [Gen. von Steinwehr], at: [C3820]}
  - {units: [1/3/XI], at: [C3823, C3722], facing: [SW]}
  - {units: [2/3/XI a], at: [C3421], facing: [W]}
  - {units: [2/3/XI b], at: [C3922], facing: [SW]}
  - {units: [Dilger guns], at: [C3821]}
  - {units: [Gen. Schurz], at: [C3722]}
  - {units: [XI Reserve guns], at: [C3718]}
  # XII Corps
  - {units: [1/1/XII], at: [C4615, C4714], facing: [SE]}
  - {units: [2/1/XII], at: [C4614], facing: [SE]}
  - {units: [3/1/XII], at: [C4513], facing: [SE]}
  - {units: [1/XII guns], at: [C4012]}
  - {units: [1/2/XII], at: [C4109, C4209], facing: [SE]}
  - {units: [2/2/XII], at: [C4310, C4411], facing: [SE]}
  - {units: [3/2/XII], at: [C4212, C4213], facing: [SE]}
  - {units: [2/XII guns], at: [C4010], facing: [SE]}
  - {units: [Gen. Williams, Gen. Geary], area: own}
  # Cavalry and engineers
  - {units: [Pleasonton command], at: [C4316, C4416]}
  - {units: [Pontoon train 1], at: [C1812, C1813]}
  # Confederates
  - {units: [Perry], at: [C4105], facing: [W]}
  - {units: [Mahone], at: [C4609], facing: [NW]}
  - {units: [Wright a], at: [C4812], facing: [NW]}
  - {units: [Wright b], at: [C4912], facing: [W]}
  - {units: [Posey], at: [C5012, C5111], facing: [W]}
  - {units: [Hardaway guns a, Brown guns a], at: [C4810], facing: [NW]}
  - {units: [Hardaway guns b], at: [C4905]}
  - {units: [Wofford], at: [C4304, C4405], facing: [W]}
  - {units: [Semmes], at: [C4505, C4606], facing: [NW]}
  - {units: [Kershaw], at: [C4607, C4608], facing: [NW]}
  - {units: [Cabell guns a], at: [C4505], facing: [NW]}
  - {units: [Brown guns b], at: [C5616]}
  - {units: [Thomas], at: [C5415, C5716]}
  - {units: [Archer], at: [C5818, C5918]}
  - {units: [Iverson], at: [C2927, C3028], facing: [E]}
  - {units: [O'Neal], at: [C3127, C3228], facing: [E]}
  - {units: [Doles], at: [C3428, C3527], facing: [E]}
  - {units: [Colquitt], at: [C3628, C3727], facing: [E]}
  - {units: [Beckham guns], at: [C3327], facing: [E]}
  - {units: [Fitz Lee cavalry c], at: [C3300], facing: [W]}
  - {units: [Gen. Anderson, Gen. McLaws, Gen. Rodes], area: own}
assignments:
  - {units: [Alexander guns, Beckham guns], to: [II Reserve]}
reinforcements:
  - {units: [Robinson command, Doubleday command], at: [C2000], turn: 2}
  - {units: [Wadsworth command, AoP Reserve guns a], at: [C2000], turn: 4}
  - {units: [Warren a], at: [C3228], turn: 2}
  - {units: [Warren b, Carter guns], at: [C3327], turn: 2, in_order: true}
  - {units: [Jones a], at: [C3028], turn: 2}
  - {units: [Jones b], at: [C3127], turn: 2}
  - {units: [Nichols], at: [C2927], turn: 2}
  - {units: [Gen. Colston], at: [C3127, C2927, C3028, C3228, C3327], turn: 2}
  - {units: [Heth a], at: [C2927], turn: 2, second_marker: true}
  - {units: [Heth b], at: [C3028], turn: 2, second_marker: true}
  - {units: [Pender a], at: [C3127], turn: 2, second_marker: true}
  - {units: [Pender b], at: [C3228], turn: 2, second_marker: true}
  - {units: [Lane], at: [C3327], turn: 2, second_marker: true}
  - {units: [Gen. A.P. Hill], at: [C3127, C2927, C3028, C3228, C3327], turn: 2, second_marker: true}
  - {units: [Ramseur a], at: [C3628], turn: 2, second_marker: true}
  - {units: [Ramseur b], at: [C3727], turn: 2, second_marker: true}
  - {units: [Paxton, Alexander guns a], at: [C4127], turn: 2}
  - {units: [Jones guns, Alexander guns b, Alexander guns c], at: [C3327], turn: 4}
  - {units: [McGowan, Walker guns], at: [C3327], turn: 4, second_marker: true}
  - {units: [McIntosh guns], at: [C3327], turn: 5}
works:
  W: [C3225, C3625, C3824, C3719, C3819, C3919, C4113, C4014, C3914, C3815, C3714, C4304, C4405]
  SW: [C3822, C3823, C4020, C4021]
  SE: [C2502, C2603, C2604, C3004, C3005, C3105, C3106, C3207, C3307, C3308, C3409, C4008, C4009,
       C4107, C4109, C4110, C4211, C4212, C4213]
  E: [C2903, C3509, C3609, C3708, C3808, C3906, C3908, C4007]
  NW: [C4505, C4606, C4607, C4608, C4609]
pontoons: [[C2001, C2101]]
improved_fords: [U.S. Ford]

victory:
  union_holds_west: true
  losses: break ties
  sudden:
    - side: confederate
      level: {en: Automatic Confederate victory, fr: Victoire automatique des Confédérés}
      text: {en: The Confederates control the Turnpike from C4500 to C3822 at the end of a turn., fr: Les Confédérés contrôlent le Turnpike de C4500 à C3822 à la fin d’un tour.}
      control: [{along: Orange Turnpike, between: [C4500, C3822]}]
  objectives:
    - {name: Chancellorsville, area: {hexes: [C3910]}, points: 5}
    - {name: C3822, area: {hexes: [C3822]}, points: 3}
    - name: {en: The pike from C3911 to C3821, fr: La grand-route de C3911 à C3821}
      area: {along: pike, between: [C3911, C3821]}
      points: 1
