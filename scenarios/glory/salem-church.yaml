kind: scenario
game: glory
format: 1
title: {en: Salem Church, fr: L’église de Salem}
rule: S2
summary:
  en: Sedgwick marches west along the pike to join Hooker, and five dug-in brigades under McLaws must hold him up. The shortest way into the game.
  fr: Sedgwick marche vers l’ouest pour rejoindre Hooker ; cinq brigades retranchées, sous McLaws, doivent le retarder. La meilleure entrée dans le jeu.
source:
  origin: rulebook
  note:
    en: From the battle book, with its misprints corrected. Where it leaves a hex or a facing to the player, the one offered is a model's estimate.
    fr: D’après le livre de bataille, coquilles corrigées. Quand il laisse le choix d’un hexagone ou d’une orientation, la proposition est l’estimation d’un modèle.
battle: chancellorsville
sheets: [S]
date: 1863-05-03
time: "1445"
turns: 4
phases: [union, confederate, union, confederate]
rules: {digging: always}
options:
  - id: moral-victory
    label: {en: Moral victory, fr: Victoire morale}
    rule: S2
    detail: {en: The Union also wins if it ends in Salem Church itself., fr: L’Union gagne aussi si elle finit dans l’église de Salem.}
notes:
  - {en: McLaws commands every Confederate., fr: McLaws commande tous les Confédérés.}
  - {en: "2/2/II joins a division of VI Corps, and cannot move in the first phase.", fr: La 2/2/II rejoint une division du VIe Corps et ne bouge pas à la première phase.}
  - en: "The reinforcements enter in order: Newton's division, then Brooks's second battery, then Howe's division."
    fr: "Les renforts entrent dans l’ordre : la division de Newton, la seconde batterie de Brooks, puis la division de Howe."

setup:
  - {units: [Mahone], at: [S3608, S3707]}
  - {units: [Wilcox], at: [S3806, S4008]}
  - {units: [Semmes], at: [S3808, S3908]}
  - {units: [Kershaw], at: [S4108, S4208]}
  - {units: [Wofford], at: [S4207, S4306]}
  - {units: [Hardaway guns], at: [S3907]}
  - {units: [Cabell guns b], at: [S3727]}
  - {units: [Gen. McLaws], area: anywhere}
  - {units: [2/2/II], at: [S2307], held: first phase}
  - {units: [Gen. Brooks, 1/1/VI], at: [S3703]}
  - {units: [2/1/VI], at: [S3802]}
  - {units: [3/1/VI], at: [S3701]}
  - {units: [1/VI guns b], at: [S3700]}
  - {units: [AoP Reserve guns c], at: [S2706]}
assignments:
  - {units: [Mahone, Wilcox, Hardaway guns], to: [McLaws]}
  - {units: [2/2/II], to: [Brooks, Newton, Howe]}
reinforcements:
  - turn: 1
    at: [S3700]
    in_order: true
    units: [Gen. Newton, Newton infantry, 1/VI guns a, Gen. Howe, Howe infantry]
works:
  NW: [S3312, S3313, S3314, S3315, S3416, S3517, S3618]
  W: [S3718, S3819, S3918, S4019, S4117, S4218, S4318]
  E: [S3608, S3707, S3808, S3908, S4008, S4108, S4208]
pontoons: [Scott's Ford, Blind Ford]

victory:
  goals:
    - side: union
      level: {en: Major Union victory, fr: Grande victoire de l’Union}
      text: {en: The Union controls the pike from S3907 to S3819., fr: L’Union contrôle la grand-route de S3907 à S3819.}
      control: [{along: pike, between: [S3907, S3819]}]
    - side: union
      level: {en: Minor Union victory, fr: Victoire mineure de l’Union}
      text: {en: The Union occupies S3819., fr: L’Union occupe S3819.}
      occupy: [S3819]
    - side: union
      when: moral-victory
      level: {en: Moral Union victory, fr: Victoire morale de l’Union}
      text: {en: The Union occupies Salem Church (S3907)., fr: L’Union occupe l’église de Salem (S3907).}
      occupy: [S3907]
