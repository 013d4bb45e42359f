kind: scenario
game: gcacw
format: 1
title: {en: Stuart’s Raid, fr: Le raid de Stuart}
summary:
  en: 'One brigade rides for the railroad in Pope’s rear, and two regiments try to catch it. A few minutes’ play.'
  fr: Une brigade fond sur la voie ferrée derrière Pope ; deux régiments tentent de la rattraper. Quelques minutes de jeu.
rule: SJW S3
module: sjw
start: 1862-08-22
turns: 3
source:
  origin: rulebook
  note:
    en: 'Set-up, special rules and victory lines, with their misprints mended.'
    fr: 'Placement, règles spéciales et conditions de victoire, coquilles corrigées.'
sheets: [S]

areas:
  - {id: map, name: {en: sheet S, fr: la feuille S}, sheet: S}
  - id: pope
    name:
      en: the hexes within 4 of Rappahannock Station
      fr: les hexagones à 4 ou moins de Rappahannock Station
    in: S2414
    within: 4
  - id: foxville
    name:
      en: the hexes at or next to Fox’s Mill and Foxville
      fr: 'Fox’s Mill, Foxville et leurs hexagones voisins'
    in: [S2111, S2109]
    within: 1

union:
  - {name: 1 MD, manpower: 1, hex: S2109}
  - {name: 4 NY, manpower: 1, hex: S2007}

confederate:
  - {name: Stuart, hex: S1913}
  - {name: F. Lee, manpower: 3, hex: S1913, artillery: 0}

limits:
  - {side: union, turns: 1, bars: [act], rule: SJW S3.1}
  - {side: confederate, names: F. Lee, turns: 1, most_fatigue: 2, bars: [force_march], rule: SJW S3.2}
  - {side: confederate, keep_out: [pope, foxville], retreats: true, rule: SJW S3.3}
  - {bars: [entrench], rule: SJW S3.4}
happenings: [{what: alone, turns: 1, side: confederate, rule: SJW S3.1}]

victory:
  side: confederate
  lines:
    - {points: 3, each: {count: burnt, in: [S3307, S3108]}}
    - {points: 2, if: [{side: confederate, names: F. Lee, in: [S1905, S2007]}]}
    - {points: 1, each: {count: all_losses, side: union}}
    - {points: -1, each: {count: all_losses, side: confederate}}
  levels: [{floors: [4, 6, 7, 8, 10]}]
