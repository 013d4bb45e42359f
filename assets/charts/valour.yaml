kind: charts
game: valour
format: 1

bases:
  source:
    origin: reconstructed
    note:
      en: The rules fix no base size. These are ours, as is the 45° front arc, whose diagram was not available.
      fr: Les règles ne fixent pas la taille des socles. Celles-ci sont les nôtres, comme l’arc frontal à 45°, dont le schéma manquait.
  infantry: [0.6, 0.8]
  cavalry: [1, 2]
  gun: [2.5, 3]
  limber: [2.5, 4]
  leader: 1.5
  open_order_gap: 0.4

moves:
  source:
    origin: rulebook
    note:
      en: Open order, square and horse artillery are from a player's transcription of later army sheets.
      fr: L’ordre lâche, le carré et l’artillerie à cheval viennent de feuilles d’armée plus récentes, transcrites par un joueur.
  infantry: {line: 8, attack column: 12, march column: 12, open order: 9, square: 3}
  cavalry: {line: 18, attack column: 18, march column: 18, open order: 18}
  artillery: {line: 3, march column: 12}
  horse_artillery: {line: 3, march column: 18}
