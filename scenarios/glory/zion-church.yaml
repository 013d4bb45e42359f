kind: scenario
game: glory
format: 1
title: {en: Zion Church, fr: L’église de Zion}
rule: S3
summary:
  en: The first shots of Chancellorsville. Two hesitant Union columns come out of the Wilderness and meet Anderson and McLaws.
  fr: Les premiers coups de feu de Chancellorsville. Deux colonnes hésitantes de l’Union sortent de la Wilderness et rencontrent Anderson et McLaws.
source:
  origin: rulebook
  note:
    en: From the battle book, with its misprints corrected. Where it leaves a hex or a facing to the player, the one offered is a model's estimate.
    fr: D’après le livre de bataille, coquilles corrigées. Quand il laisse le choix d’un hexagone ou d’une orientation, la proposition est l’estimation d’un modèle.
battle: chancellorsville
sheets: [S]
date: 1863-05-01
time: "1100"
turns: 3
ground: 5
rules: {digging: always, indecision: not no-indecision}
options:
  - id: slow-slocum
    label: {en: Slocum is slow, fr: Slocum est lent}
    rule: S3
    detail: {en: XII Corps has only its 0–5 marker on the first turn., fr: Le XIIe Corps n’a que son marqueur 0–5 au premier tour.}
  - id: no-indecision
    label: {en: No indecision, fr: Sans indécision}
    rule: S3
    detail: {en: Union corps act without a roll., fr: Les corps de l’Union agissent sans jet de dé.}
notes:
  - {en: "V Corps opens the game, without a roll.", fr: "Le Ve Corps ouvre la partie, sans jet de dé."}
  - {en: Fitz Lee's troopers stay put until the enemy comes within three hexes., fr: Les cavaliers de Fitz Lee attendent que l’ennemi soit à trois hexagones.}
special_turns:
  - {turn: 1, initiative: union, lead: V Corps 1, sure: V Corps}
  - {turn: 1, when: slow-slocum, without: [XII Corps 1]}

setup:
  - {units: [Posey], at: [S4025, S4125]}
  - {units: [Wright], at: [S4023, S4122]}
  - {units: [Mahone], at: [S3717, S3718]}
  - {units: [Perry], at: [S3911]}
  - {units: [Wilcox, Cabell guns], at: [S3806, S3906]}
  - {units: [Hardaway guns b], at: [S3910]}
  - {units: [Gen. Anderson], area: own}
  - {units: [Semmes], at: [S3820, S3821]}
  - {units: [Kershaw], at: [S3814, S3914]}
  - {units: [Alexander guns a], at: [S4020]}
  - {units: [Fitz Lee cavalry c], at: [S3025], held: until approached}
  - {units: [Gen. McLaws], area: own}
  - {units: [Ramseur], at: [S4912, S5012]}
assignments:
  - {units: [Cabell guns], to: [Anderson]}
  - {units: [Fitz Lee cavalry c], to: [McLaws]}
  - {units: [Alexander guns a], to: [McLaws, Anderson]}
  - {units: [Ramseur], to: [Anderson, McLaws]}
reinforcements:
  - {turn: 1, at: [S3727, S3628, S3828], units: [Sykes command]}
  - turn: 1
    at: [S4228, S4127, S4327]
    in_order: true
    units: [Williams command, Gen. Geary, Geary infantry]
  - {turn: 3, at: [S3727, S3628, S3828], units: [Gen. Hancock, Hancock infantry]}
works:
  NW: [S3312, S3313, S3314, S3315, S3416, S3517, S3618]
  W: [S3718, S3819, S3918, S4019, S4117, S4218, S4318]

victory:
  goals:
    - side: union
      level: {en: Union victory, fr: Victoire de l’Union}
      text: {en: The Union occupies S3918 or S4018., fr: L’Union occupe S3918 ou S4018.}
      occupy: [S3918, S4018]
