kind: counters
game: people
format: 1
source:
  origin: reconstructed
  note:
    en: The printed counters were not available. A few ratings come from the rulebook's examples or from published play reports; most are a model's estimates.
    fr: Les pions imprimés n’étaient pas disponibles. Quelques valeurs viennent des exemples de la règle ou de comptes rendus publiés ; la plupart sont estimées par un modèle.

# A general's origin is that of his least certain figure, and is "reconstructed" unless given.
generals:
  McDowell: {side: union, strategy: 3, offence: 1, defence: 1, political: 6, turn: 1, origin: published source}
  Butler: {side: union, strategy: 3, offence: 0, defence: 0, political: 8, turn: 1, origin: published source}
  Fremont: {side: union, strategy: 3, offence: 0, defence: 0, political: 8, turn: 1}
  McClellan: {side: union, strategy: 3, offence: 0, defence: 2, political: 10, turn: 2, abilities: [sails, organiser]}
  Banks: {side: union, strategy: 3, offence: 0, defence: 0, political: 6, turn: 2}
  Halleck: {side: union, strategy: 3, offence: 1, defence: 1, political: 6, turn: 2}
  Buell: {side: union, strategy: 3, offence: 1, defence: 1, political: 6, turn: 2}
  Rosecrans: {side: union, strategy: 2, offence: 1, defence: 2, political: 4, turn: 2}
  Pope: {side: union, strategy: 2, offence: 1, defence: 0, political: 4, turn: 2}
  Burnside: {side: union, strategy: 2, offence: 0, defence: 1, political: 4, turn: 2}
  Stoneman: {side: union, strategy: 2, offence: 1, defence: 1, political: 2, turn: 4, cavalry: true}
  Curtis: {side: union, strategy: 2, offence: 1, defence: 1, political: 3, turn: 4}
  Hooker: {side: union, strategy: 2, offence: 0, defence: 1, political: 5, turn: 5}
  Pleasonton: {side: union, strategy: 2, offence: 1, defence: 2, political: 2, turn: 6, cavalry: true}
  Grant: {side: union, strategy: 1, offence: 3, defence: 3, political: 8, turn: 7, origin: published source}
  Reynolds: {side: union, strategy: 2, offence: 1, defence: 1, political: 3, turn: 7}
  Meade: {side: union, strategy: 2, offence: 1, defence: 2, political: 5, turn: 8}
  Hancock: {side: union, strategy: 2, offence: 2, defence: 1, political: 3, turn: 8}
  McPherson: {side: union, strategy: 2, offence: 1, defence: 1, political: 3, turn: 9}
  Sherman: {side: union, strategy: 1, offence: 3, defence: 3, political: 7, turn: 10}
  Schofield: {side: union, strategy: 2, offence: 1, defence: 1, political: 3, turn: 10}
  Thomas: {side: union, strategy: 2, offence: 2, defence: 3, political: 4, turn: 11}
  Sheridan: {side: union, strategy: 1, offence: 3, defence: 2, political: 4, turn: 11, cavalry: true, abilities: [mounts, grows, irreplaceable]}
  Ord: {side: union, strategy: 2, offence: 1, defence: 1, political: 2, turn: 12}
  A. S. Johnston: {side: confederate, strategy: 2, offence: 1, defence: 2, political: 10, turn: 1}
  J. Johnston: {side: confederate, strategy: 2, offence: 1, defence: 2, political: 9, turn: 1}
  Beauregard: {side: confederate, strategy: 2, offence: 1, defence: 1, political: 7, turn: 1}
  Polk: {side: confederate, strategy: 3, offence: 0, defence: 0, political: 6, turn: 1}
  Price: {side: confederate, strategy: 2, offence: 0, defence: 1, political: 3, turn: 1}
  Bragg: {side: confederate, strategy: 2, offence: 1, defence: 1, political: 8, turn: 2}
  Smith: {side: confederate, strategy: 2, offence: 1, defence: 1, political: 4, turn: 2}
  Stuart: {side: confederate, strategy: 1, offence: 2, defence: 2, political: 3, turn: 2, cavalry: true}
  Van Dorn: {side: confederate, strategy: 2, offence: 1, defence: 0, political: 4, turn: 3, abilities: [mounts]}
  Pemberton: {side: confederate, strategy: 3, offence: 0, defence: 1, political: 5, turn: 3}
  Lee: {side: confederate, strategy: 1, offence: 3, defence: 3, political: 8, turn: 4}
  Jackson: {side: confederate, strategy: 1, offence: 3, defence: 2, political: 5, turn: 4}
  Longstreet: {side: confederate, strategy: 1, offence: 2, defence: 3, political: 5, turn: 4}
  Forrest: {side: confederate, strategy: 1, offence: 3, defence: 2, political: 1, turn: 4, cavalry: true, abilities: [grows]}
  Morgan: {side: confederate, strategy: 1, offence: 1, defence: 1, political: 1, turn: 5, cavalry: true}
  Wheeler: {side: confederate, strategy: 1, offence: 1, defence: 1, political: 2, turn: 6, cavalry: true}
  Ewell: {side: confederate, strategy: 2, offence: 1, defence: 1, political: 4, turn: 8}
  Hill: {side: confederate, strategy: 2, offence: 1, defence: 1, political: 4, turn: 8}
  Hood: {side: confederate, strategy: 1, offence: 2, defence: 0, political: 5, turn: 10}
  Early: {side: confederate, strategy: 1, offence: 2, defence: 1, political: 3, turn: 11}

armies:
  potomac:
    side: union
    name: {en: Army of the Potomac, fr: Armée du Potomac}
    short: {en: Potomac, fr: Potomac}
    theatre: Washington, DC
  cumberland:
    side: union
    name: {en: Army of the Cumberland, fr: Armée du Cumberland}
    short: {en: Cumberland, fr: Cumberland}
    theatre: Lebanon, KY
  the-tennessee:
    side: union
    name: {en: Army of the Tennessee, fr: Armée de la Tennessee}
    short: {en: Tennessee, fr: Tennessee}
    theatre: Pittsburg Landing, TN
  missouri:
    side: union
    name: {en: Army of the Missouri, fr: Armée du Missouri}
    short: {en: Missouri, fr: Missouri}
    theatre: Rolla, MO
  northern-virginia:
    side: confederate
    name: {en: Army of Northern Virginia, fr: Armée de Virginie du Nord}
    short: {en: N. Virginia, fr: Virginie du N.}
    theatre: Richmond, VA
  tennessee:
    side: confederate
    name: {en: Army of Tennessee, fr: Armée du Tennessee}
    short: {en: Tennessee, fr: Tennessee}
    theatre: Tullahoma, TN
  mississippi:
    side: confederate
    name: {en: Army of Mississippi, fr: Armée du Mississippi}
    short: {en: Mississippi, fr: Mississippi}
    theatre: Jackson, MS
  west:
    side: confederate
    name: {en: Army of the West, fr: Armée de l’Ouest}
    short: {en: West, fr: Ouest}
    theatre: Little Rock, AR
