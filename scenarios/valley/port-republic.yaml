kind: scenario
game: valley
format: 1
title: {en: Harpers Ferry to Port Republic, fr: De Harpers Ferry à Port Republic}
rule: "16.3"
campaign: "1862"
start: 1862-05-29
turns: 6
summary:
  en: Jackson stands on the Potomac while Fremont and Shields close on Strasburg behind him. He must slip between them, then turn and strike.
  fr: Jackson est sur le Potomac tandis que Fremont et Shields convergent dans son dos vers Strasburg. Il doit passer entre eux, puis se retourner et frapper.
source:
  origin: reconstructed
  note:
    en: The printed record sheets were not available. Places, strengths and arrivals are a model's estimates from period returns.
    fr: Les fiches imprimées n’étaient pas disponibles. Positions, effectifs et arrivées sont estimés par un modèle d’après les états de l’époque.

forces:
  - {side: confederate, place: Halltown, commanders: {Jackson: 22}, wagons: 1}
  - {side: confederate, place: Charles Town, commanders: {Ewell: 24}}
  - {side: confederate, place: Winchester, commanders: {Ashby: 4}, wagons: 1}
  - {side: confederate, place: Front Royal, detachments: [{arm: infantry, strength: 1}]}
  - side: confederate
    place: Staunton
    detachments: [{arm: infantry, strength: 3}]
    depots: 1
    entrenched: true
  - {side: union, place: Harpers Ferry, commanders: {Saxton: 23}, depots: 1, entrenched: true}
  - {side: union, place: Williamsport, commanders: {Banks: 17, Hatch: 4}, depots: 1}
  - side: union
    place: Moorefield
    commanders: {Fremont: 32, Schenck: 5, Milroy: 9}
    detachments: [{arm: cavalry, strength: 3}]
    wagons: 1
  - {side: union, place: Manassas Gap, commanders: {Shields: 34}, wagons: 1}
  - {side: union, place: Romney, depots: 1}
  - {side: union, turn: 2, place: Manassas Gap, commanders: {McDowell: 30, Bayard: 6}, wagons: 1}

successions:
  - {turn: 4, commander: Ashby, successor: G. Stuart, rule: "16.3"}

lincoln: {box: 3, spent: [raid, depot]}

victory:
  rule: "16.32"
  margin_of: confederate
  levels:
    - {up_to: 2, winner: union, degree: substantial}
    - {up_to: 5, winner: union, degree: marginal}
    - {up_to: 6, winner: draw}
    - {up_to: 8, winner: confederate, degree: marginal}
    - {up_to: 9, winner: confederate, degree: substantial}
    - {winner: confederate, degree: crushing}
