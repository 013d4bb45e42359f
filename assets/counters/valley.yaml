# The commanders of Campaigns in the Valley. Low command and rank are good; so are high
# initiative and combat bonus.
kind: counters
game: valley
format: 1
source:
  origin: reconstructed
  note:
    en: The printed counters were not available. Every rating but Sheridan's command is a model's estimate.
    fr: Les pions imprimés n’étaient pas disponibles. Sauf le commandement de Sheridan, chaque valeur est l’estimation d’un modèle.

detachment: {command: 3, initiative: 1, bonus: 0}
limits: {detachments: 4, wagons: 4} # for each side

campaigns:
  - name: "1862"
    year: 1862
    commanders:
      - {name: Jackson, side: confederate, arm: infantry, command: 1, initiative: 4, bonus: 3, rank: 1}
      - {name: Ewell, side: confederate, arm: infantry, command: 2, initiative: 3, bonus: 1, rank: 2}
      - {name: E. Johnson, side: confederate, arm: infantry, command: 2, initiative: 2, bonus: 1, rank: 3}
      - {name: Ashby, side: confederate, arm: cavalry, command: 2, initiative: 4, bonus: 1, rank: 4}
      - {name: G. Stuart, side: confederate, arm: cavalry, command: 3, initiative: 2, bonus: 0, rank: 4}
      - {name: Fremont, side: union, arm: infantry, command: 4, initiative: 1, bonus: 0, rank: 1}
      - {name: Banks, side: union, arm: infantry, command: 4, initiative: 1, bonus: 0, rank: 2}
      - {name: McDowell, side: union, arm: infantry, command: 3, initiative: 1, bonus: 0, rank: 3}
      - {name: Shields, side: union, arm: infantry, command: 3, initiative: 2, bonus: 1, rank: 4}
      - {name: Schenck, side: union, arm: infantry, command: 3, initiative: 2, bonus: 0, rank: 5}
      - {name: Milroy, side: union, arm: infantry, command: 3, initiative: 2, bonus: 1, rank: 6}
      - {name: Saxton, side: union, arm: infantry, command: 3, initiative: 1, bonus: 0, rank: 7}
      - {name: Hatch, side: union, arm: cavalry, command: 3, initiative: 2, bonus: 0, rank: 8}
      - {name: Bayard, side: union, arm: cavalry, command: 2, initiative: 2, bonus: 0, rank: 9}
  - name: "spring 1864"
    year: 1864
    commanders:
      - {name: Breckinridge, side: confederate, arm: infantry, command: 2, initiative: 3, bonus: 2, rank: 1}
      - {name: W. E. Jones, side: confederate, arm: infantry, command: 3, initiative: 2, bonus: 1, rank: 2}
      - {name: Vaughn, side: confederate, arm: cavalry, command: 3, initiative: 2, bonus: 0, rank: 3}
      - {name: Imboden, side: confederate, arm: cavalry, command: 2, initiative: 3, bonus: 1, rank: 4}
      - {name: Sigel, side: union, arm: infantry, command: 4, initiative: 1, bonus: 0, rank: 1}
      - {name: Hunter, side: union, arm: infantry, command: 3, initiative: 2, bonus: 1, rank: 1}
      - {name: Stahel, side: union, arm: cavalry, command: 4, initiative: 1, bonus: 0, rank: 2}
      - {name: Sullivan, side: union, arm: infantry, command: 4, initiative: 1, bonus: 0, rank: 3}
  - name: "summer 1864"
    year: 1864
    commanders:
      - {name: Early, side: confederate, arm: infantry, command: 2, initiative: 3, bonus: 2, rank: 1}
      - {name: Breckinridge, side: confederate, arm: infantry, command: 2, initiative: 3, bonus: 2, rank: 2}
      - {name: Rodes, side: confederate, arm: infantry, command: 2, initiative: 3, bonus: 2, rank: 3}
      - {name: Fitz Lee, side: confederate, arm: cavalry, command: 2, initiative: 3, bonus: 1, rank: 4}
      - {name: Gordon, side: confederate, arm: infantry, command: 1, initiative: 3, bonus: 2, rank: 5}
      - {name: Kershaw, side: confederate, arm: infantry, command: 2, initiative: 2, bonus: 1, rank: 6}
      - {name: Ramseur, side: confederate, arm: infantry, command: 2, initiative: 2, bonus: 1, rank: 7}
      - {name: Lomax, side: confederate, arm: cavalry, command: 3, initiative: 2, bonus: 0, rank: 8}
      - {name: Rosser, side: confederate, arm: cavalry, command: 3, initiative: 3, bonus: 1, rank: 9}
      - {name: Sheridan, side: union, arm: infantry, command: 2, initiative: 3, bonus: 2, rank: 1}
      - {name: Wright, side: union, arm: infantry, command: 3, initiative: 2, bonus: 1, rank: 2}
      - {name: Emory, side: union, arm: infantry, command: 3, initiative: 1, bonus: 0, rank: 3}
      - {name: Crook, side: union, arm: infantry, command: 2, initiative: 3, bonus: 1, rank: 4}
      - {name: Torbert, side: union, arm: cavalry, command: 3, initiative: 2, bonus: 1, rank: 5}
      - {name: Averill, side: union, arm: cavalry, command: 3, initiative: 2, bonus: 0, rank: 6}
      - {name: Wilson, side: union, arm: cavalry, command: 2, initiative: 3, bonus: 1, rank: 6}
      - {name: Merritt, side: union, arm: cavalry, command: 2, initiative: 3, bonus: 2, rank: 7}
