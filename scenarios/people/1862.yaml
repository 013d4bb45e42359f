kind: scenario
game: people
format: 1
title:
  en: "1862: The Great Offensives"
  fr: "1862 : les grandes offensives"
rule: "14"
summary:
  en: "The border is won. McClellan stands at Manassas and Halleck on the Tennessee, but Lee and Jackson are about to take the field."
  fr: "La frontière est acquise. McClellan est à Manassas et Halleck sur la Tennessee, mais Lee et Jackson vont entrer en campagne."
source: {origin: rulebook}
turn: 4
ending: "1862"
blockade: 2
amphibious: 2
destroyed: ["Nashville, TN"]
removed_cards: [24, 26, 29, 42, 43, 44, 47, 48, 52, 91]

union:
  will: 108
  rising: false
  capital: Washington, DC
  states: [MO, KY, WV]
  forces:
    - {place: "Washington, DC", sp: 3, fort: true}
    - {place: "Fort Pulaski, GA", sp: 1}
    - {place: "Springfield, IL", sp: 2}
    - {place: "Cairo, IL", sp: 3, generals: [Pope]}
    - {place: "Somerset, KY", sp: 1}
    - {place: "Annapolis, MD", sp: 3, generals: [Butler]}
    - {place: "St. Louis, MO", sp: 1}
    - {place: "Pittsburg Landing, TN", sp: 5, generals: [Halleck], army: the-tennessee}
    - {place: "Nashville, TN", sp: 4, generals: [Buell, Rosecrans], army: cumberland}
    - {place: "Winchester, VA", sp: 3, generals: [Banks]}
    - {place: "Manassas, VA", sp: 13, generals: [McClellan, McDowell, Burnside], army: potomac}
    - {place: "Fort Monroe, VA", sp: 1}
    - {place: "Lewisburg, WV", sp: 2, generals: [Fremont]}
  control:
    - Fort Pickens, FL
    - Fort Pulaski, GA
    - Pittsburg Landing, TN
    - Nashville, TN
    - Dover, TN
    - Winchester, VA
    - Harper's Ferry, VA
    - Manassas, VA
    - Fort Monroe, VA

confederate:
  will: 98
  rising: true
  capital: Richmond, VA
  forces:
    - {place: "Fort Morgan, AL", sp: 1}
    - {place: "Springfield, MO", sp: 3, generals: [Van Dorn, Price]}
    - {place: "Little Rock, AR", sp: 1}
    - {place: "Pensacola, FL", sp: 1}
    - {place: "Savannah, GA", sp: 1}
    - {place: "New Madrid, MO", sp: 1, fort: true}
    - {place: "Corinth, MS", sp: 5, generals: [A. S. Johnston, Polk, Beauregard, Bragg], army: tennessee}
    - {place: "Wilmington, NC", sp: 1}
    - {place: "Fort Sumter, SC", sp: 1, generals: [Pemberton]}
    - {place: "Chattanooga, TN", sp: 1}
    - {place: "Knoxville, TN", sp: 1, generals: [Smith]}
    - {place: "Strasburg, VA", sp: 1}
    - {place: "Fredericksburg, VA", sp: 6, generals: [J. Johnston, Stuart], army: northern-virginia}
    - {place: "Richmond, VA", sp: 2, fort: true}
    - {place: "Williamsburg, VA", sp: 1}
  control:
    - New Madrid, MO
    - Springfield, MO
