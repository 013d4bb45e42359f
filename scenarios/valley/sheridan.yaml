kind: scenario
game: valley
format: 1
title: {en: Sheridan Moves up the Valley, fr: Sheridan remonte la Vallée}
rule: "15.2"
campaign: "summer 1864"
start: 1864-08-07
turns: 24
summary:
  en: Sheridan comes to burn the granary of the Confederacy. Early, with half his numbers, must make every mile cost him time.
  fr: Sheridan vient brûler le grenier de la Confédération. Early, deux fois moins nombreux, doit lui faire payer chaque lieue.
source:
  origin: reconstructed
  note:
    en: The printed record sheets were not available. Places, strengths and arrivals are a model's estimates from period returns.
    fr: Les fiches imprimées n’étaient pas disponibles. Positions, effectifs et arrivées sont estimés par un modèle d’après les états de l’époque.

forces:
  - side: union
    place: Halltown
    commanders: {Sheridan: 3, Wright: 34, Emory: 24, Crook: 24}
    wagons: 2
    entrenched: true
  - side: union
    place: Harpers Ferry
    detachments: [{arm: infantry, strength: 5}]
    depots: 1
    entrenched: true
  - {side: union, turn: 4, place: Hancock, commanders: {Averill: 9}}
  - {side: union, place: Romney, depots: 1}
  - {side: union, turn: 2, place: Harpers Ferry, commanders: {Merritt: 14}}
  - {side: union, turn: 5, place: Harpers Ferry, commanders: {Torbert: 10}, wagons: 1}
  - side: confederate
    place: Bunker Hill
    commanders: {Early: 2, Rodes: 12, Gordon: 11, Ramseur: 9, Breckinridge: 8}
    wagons: 2
  - {side: confederate, place: Martinsburg, commanders: {Lomax: 12}, wagons: 1}
  - {side: confederate, place: Mount Jackson, depots: 1}
  - {side: confederate, place: Staunton, depots: 1}
  - {side: confederate, turn: 3, place: Culpeper, commanders: {Kershaw: 11, Fitz Lee: 6}, wagons: 1}
  - {side: confederate, turn: 27, place: Staunton, commanders: {Rosser: 2}}

drafts:
  - {turn: 5, commander: Emory, strength: 12}

withdrawals:
  - {turn: 20, commander: Kershaw, by: Culpeper, returns: {turn: 26, place: Swift Run Gap}}

successions:
  - {turn: 25, commander: Averill, successor: Wilson, rule: "15.23"}

cautions:
  - {commander: Sheridan, command: 4, through_turn: 6, rule: "15.21"}

replacements_from: 10
devastation: true

victory:
  rule: "15.22"
  margin_of: union
  major_victory: 1
  levels:
    - {up_to: 0, winner: confederate, degree: crushing}
    - {up_to: 3, winner: confederate, degree: substantial}
    - {up_to: 6, winner: confederate, degree: marginal}
    - {up_to: 7, winner: draw}
    - {up_to: 13, winner: union, degree: marginal}
    - {up_to: 19, winner: union, degree: substantial}
    - {winner: union, degree: crushing}

extension:
  turns: 31
  victory:
    rule: "15.23"
    margin_of: union
    major_victory: 1
    levels:
      - {up_to: 6, winner: confederate, degree: crushing}
      - {up_to: 9, winner: confederate, degree: substantial}
      - {up_to: 12, winner: confederate, degree: marginal}
      - {up_to: 14, winner: draw}
      - {up_to: 19, winner: union, degree: marginal}
      - {up_to: 24, winner: union, degree: substantial}
      - {winner: union, degree: crushing}
