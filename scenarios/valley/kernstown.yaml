kind: scenario
game: valley
format: 1
title: {en: Kernstown to McDowell, fr: De Kernstown à McDowell}
rule: "16.1"
campaign: "1862"
start: 1862-03-21
end: 1862-05-08
turns: 25
summary:
  en: With three thousand men, Jackson must look dangerous enough to keep Banks and Fremont away from Richmond.
  fr: Avec trois mille hommes, Jackson doit paraître assez dangereux pour retenir Banks et Fremont loin de Richmond.
source:
  origin: reconstructed
  note:
    en: The printed record sheets were not available. Places, strengths and arrivals are a model's estimates from period returns.
    fr: Les fiches imprimées n’étaient pas disponibles. Positions, effectifs et arrivées sont estimés par un modèle d’après les états de l’époque.

forces:
  - {side: confederate, place: Mount Jackson, commanders: {Jackson: 10}, wagons: 1, depots: 1}
  - {side: confederate, place: Strasburg, commanders: {Ashby: 2}}
  - {side: confederate, place: Shenandoah Mountain, commanders: {E. Johnson: 10}, entrenched: true}
  - {side: confederate, place: Staunton, depots: 1}
  - side: confederate
    turn: 18
    place: Gordonsville
    commanders: {Ewell: 24}
    detachments: [{arm: cavalry, strength: 2}]
    wagons: 1
  - side: union
    place: Winchester
    commanders: {Shields: 20, Hatch: 3}
    wagons: 1
    depots: 1
    entrenched: true
  - {side: union, place: Berryville, commanders: {Banks: 27}, wagons: 1}
  - {side: union, place: Harpers Ferry, detachments: [{arm: infantry, strength: 3}], depots: 1}
  - {side: union, place: Monterey, commanders: {Milroy: 9}}
  - {side: union, place: Romney, commanders: {Fremont: 14}, depots: 1}
  - {side: union, turn: 5, place: Romney, wagons: 1}
  - {side: union, turn: 10, place: Moorefield, commanders: {Schenck: 5}}

drafts:
  - {turn: 6, commander: Shields, strength: 10}
  - {turn: 6, commander: Hatch, strength: 3}
  - {turn: 8, commander: Jackson, strength: 5}
  - {turn: 14, commander: Jackson, strength: 5}
  - {turn: 14, commander: Ashby, strength: 1}

delays:
  - {commander: Fremont, turn: 5, absent: true, rule: "16.13"}
  - {commander: Milroy, turn: 5, rule: "16.13"}

evacuation: {depot: Mount Jackson, to: [Staunton, Gordonsville], points: 1, rule: "16.11"}

lincoln:
  box: 1
  reserve: {from_turn: 6, strength: 18, on_one: Banks, otherwise: Fremont}

victory:
  rule: "16.14"
  margin_of: confederate
  levels:
    - {up_to: 1, winner: union, degree: crushing}
    - {up_to: 2, winner: union, degree: substantial}
    - {up_to: 4, winner: union, degree: marginal}
    - {up_to: 6, winner: draw}
    - {up_to: 7, winner: confederate, degree: marginal}
    - {up_to: 9, winner: confederate, degree: substantial}
    - {winner: confederate, degree: crushing}
