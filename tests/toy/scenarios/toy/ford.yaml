kind: scenario
game: toy
title: {en: The Ford, fr: Le Gué}
turns: 6
units:
  - {name: Blue, side: union, at: 0101, strength: 3}
  - {name: Navy, side: union, at: 0102, strength: 2}
  - {name: Grey, side: confederate, at: 0301, strength: 3}
