kind: army-sheet
game: valour
format: 1
title: French infantry
source: {origin: rulebook, note: The example of section 1.5.}
units:
  line:
    name: Line infantry
    arm: infantry
    figures: [24, 36]
    weapon: Musket
    range: 12
    fire: 3
    melee: 4
    tenacity: 4
    rules: [Skirmishers, Square]
    points: 12
