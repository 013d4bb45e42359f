kind: scenario
game: valley
format: 1
title: {en: Sigel in the Valley, fr: Sigel dans la Vallée}
rule: "15.1"
campaign: "spring 1864"
start: 1864-05-07
turns: 16
summary:
  en: Sigel has a month to march up the pike and burn Staunton. Only Imboden's troopers stand in his way until Breckinridge comes.
  fr: Sigel a un mois pour remonter la grand-route et brûler Staunton. Seuls les cavaliers d’Imboden lui barrent le chemin jusqu’à l’arrivée de Breckinridge.
source:
  origin: reconstructed
  note:
    en: The printed record sheets were not available. Places, strengths and arrivals are a model's estimates from period returns.
    fr: Les fiches imprimées n’étaient pas disponibles. Positions, effectifs et arrivées sont estimés par un modèle d’après les états de l’époque.

forces:
  - {side: union, place: Winchester, commanders: {Sigel: 10, Sullivan: 10, Stahel: 10}, wagons: 2}
  - {side: union, place: Martinsburg, depots: 1}
  - {side: confederate, place: Woodstock, commanders: {Imboden: 5}, wagons: 1}
  - side: confederate
    place: Staunton
    detachments: [{arm: infantry, strength: 1}]
    depots: 1
    entrenched: true
  - {side: confederate, turn: 3, place: Staunton, commanders: {Breckinridge: 12}, wagons: 1}
  - {side: confederate, turn: 11, place: Staunton, commanders: {W. E. Jones: 10, Vaughn: 3}}

withdrawals:
  - {turn: 8, commander: Breckinridge, by: Staunton, infantry_detachments: true}

successions:
  - {commander: Sigel, successor: Hunter, rule: "15.12"} # no turn: after a major defeat

replacements_from: 10
devastation: true

victory: {rule: "15.13", devastate: Staunton}
