kind: scenario
game: valley
format: 1
title: {en: McDowell to Harpers Ferry, fr: De McDowell à Harpers Ferry}
rule: "16.2"
campaign: "1862"
start: 1862-05-09
end: 1862-05-29
turns: 11
summary:
  en: Fremont's advance guard is beaten and Shields is called east. Jackson and Ewell have three weeks to fall on Banks and reach the Potomac.
  fr: L’avant-garde de Fremont est battue et Shields est rappelé à l’est. Jackson et Ewell ont trois semaines pour tomber sur Banks et atteindre le Potomac.
source:
  origin: reconstructed
  note:
    en: The printed record sheets were not available. Places, strengths and arrivals are a model's estimates from period returns.
    fr: Les fiches imprimées n’étaient pas disponibles. Positions, effectifs et arrivées sont estimés par un modèle d’après les états de l’époque.

forces:
  - {side: confederate, place: McDowell, commanders: {Jackson: 19, E. Johnson: 9}, wagons: 1}
  - side: confederate
    place: Conrad's Store
    commanders: {Ewell: 24}
    detachments: [{arm: cavalry, strength: 2}]
    wagons: 1
    entrenched: true
  - {side: confederate, place: Harrisonburg, commanders: {Ashby: 3}}
  - {side: confederate, place: Staunton, depots: 1}
  - {side: union, place: Franklin, commanders: {Schenck: 5, Milroy: 9}}
  - side: union
    place: Petersburg
    commanders: {Fremont: 32}
    detachments: [{arm: cavalry, strength: 3}]
    wagons: 1
  - {side: union, place: New Market, commanders: {Banks: 20, Shields: 34, Hatch: 5}, wagons: 1}
  - side: union
    place: Strasburg
    detachments: [{arm: infantry, strength: 3}]
    depots: 1
    entrenched: true
  - {side: union, place: Front Royal, detachments: [{arm: infantry, strength: 3}]}
  - {side: union, place: Harpers Ferry, commanders: {Saxton: 8}, depots: 1, entrenched: true}
  - {side: union, place: Romney, detachments: [{arm: infantry, strength: 4}], depots: 1}

drafts:
  - {turn: 9, commander: Saxton, strength: 5}
  - {turn: 10, commander: Saxton, strength: 10}

# Ewell watched Banks from Swift Run Gap until the third week of May.
delays:
  - {commander: Ewell, turn: 5}

withdrawals:
  - {turn: 2, commander: Shields, by: Manassas Gap, returns: {turn: 11, place: Manassas Gap}}

lincoln: {box: 2}

victory:
  rule: "16.23"
  margin_of: confederate
  levels:
    - {up_to: 1, winner: union, degree: crushing}
    - {up_to: 3, winner: union, degree: substantial}
    - {up_to: 5, winner: union, degree: marginal}
    - {up_to: 7, winner: draw}
    - {up_to: 8, winner: confederate, degree: marginal}
    - {up_to: 10, winner: confederate, degree: substantial}
    - {winner: confederate, degree: crushing}
