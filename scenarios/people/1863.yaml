kind: scenario
game: people
format: 1
title:
  en: "1863: The Turning Point"
  fr: "1863 : le tournant"
rule: "15"
summary:
  en: "Vicksburg still closes the Mississippi, Bragg guards the road to Chattanooga, and Lee is at the height of his strength."
  fr: "Vicksburg ferme encore le Mississippi, Bragg garde la route de Chattanooga, et Lee est au sommet de sa force."
source: {origin: rulebook}
turn: 7
ending: "1863"
blockade: 3
amphibious: 3
emancipation: true
destroyed: ["Nashville, TN", "Memphis, TN"]
removed_cards: [24, 26, 29, 42, 43, 44, 47, 48, 52, 76, 81, 91]
removed_generals: [A. S. Johnston, Van Dorn, McClellan, Buell, Pope]

union:
  will: 85
  rising: true
  capital: Washington, DC
  states: [MO, KY, WV, TN]
  forces:
    - {place: "Washington, DC", sp: 8, generals: [Halleck, Butler], fort: true}
    - {place: "Jacksonville, FL", sp: 1}
    - {place: "Brunswick, GA", sp: 1}
    - {place: "Fort Pulaski, GA", sp: 1}
    - {place: "Cairo, IL", sp: 2}
    - {place: "Louisville, KY", sp: 1}
    - {place: "Somerset, KY", sp: 5, generals: [Burnside]}
    - {place: "Baton Rouge, LA", sp: 3, generals: [Banks]}
    - {place: "New Orleans, LA", sp: 1}
    - {place: "Baltimore, MD", sp: 2}
    - {place: "Springfield, MO", sp: 5, generals: [Curtis], army: missouri}
    - {place: "St. Louis, MO", sp: 1}
    - {place: "Corinth, MS", sp: 2, fort: true}
    - {place: "New Bern, NC", sp: 2}
    - {place: "Morehead City, NC", sp: 1}
    - {place: "Memphis, TN", sp: 6}
    - {place: "Nashville, TN", sp: 4, fort: true}
    - {place: "Murfreesboro, TN", sp: 12, generals: [Rosecrans, McDowell], army: cumberland}
    - {place: "Manassas, VA", sp: 15, generals: [Hooker, Pleasonton, Stoneman], army: potomac}
    - {place: "Fort Monroe, VA", sp: 2}
    - {place: "Norfolk, VA", sp: 2}
    - {place: "Parkersburg, WV", sp: 1}
    - {place: "Charleston, WV", sp: 1}
    - {place: "Grafton, WV", sp: 1, generals: [Fremont]}
  control:
    - Fort Pickens, FL
    - Fort St. Philip-Jackson, LA
    - Jacksonville, FL
    - Fort Gadsden, FL
    - Brunswick, GA
    - Fort Pulaski, GA
    - Baton Rouge, LA
    - New Orleans, LA
    - Corinth, MS
    - New Bern, NC
    - Morehead City, NC
    - Memphis, TN
    - McKenzie, TN
    - Humboldt, TN
    - Grand Junction, TN
    - Lexington, TN
    - Pittsburg Landing, TN
    - Nashville, TN
    - Murfreesboro, TN
    - Dover, TN
    - Franklin, TN
    - Clarksville, TN
    - Waynesboro, TN
    - Columbia, TN
    - Manassas, VA
    - Fort Monroe, VA
    - Norfolk, VA

confederate:
  will: 80
  rising: false
  capital: Richmond, VA
  forces:
    - {place: "Little Rock, AR", sp: 1, generals: [Price]}
    - {place: "Mobile, AL", sp: 1, generals: [J. Johnston]}
    - {place: "Pensacola, FL", sp: 1}
    - {place: "Savannah, GA", sp: 1}
    - {place: "Shreveport, LA", sp: 1, generals: [Smith]}
    - {place: "Port Hudson, LA", sp: 2, fort: true}
    - {place: "Vicksburg, MS", sp: 5, generals: [Pemberton], fort: true, army: mississippi}
    - {place: "Jackson, MS", sp: 1}
    - {place: "Tupelo, MS", sp: 1}
    - {place: "Fayetteville, NC", sp: 2}
    - {place: "Wilmington, NC", sp: 2}
    - {place: "Charleston, SC", sp: 2, generals: [Beauregard]}
    - {place: "Fort Sumter, SC", sp: 1}
    - {place: "Shelbyville, TN", sp: 1, generals: [Forrest]}
    - {place: "Tullahoma, TN", sp: 7, generals: [Bragg, Polk, Wheeler], army: tennessee}
    - {place: "McMinnville, TN", sp: 1, generals: [Morgan]}
    - {place: "Chattanooga, TN", sp: 1}
    - {place: "Knoxville, TN", sp: 2}
    - {place: "Sabine City, TX", sp: 1}
    - {place: "Fredericksburg, VA", sp: 12, generals: [Lee, Jackson, Stuart], army: northern-virginia}
    - {place: "Richmond, VA", sp: 3, fort: true}
    - {place: "Petersburg, VA", sp: 2, generals: [Longstreet]}
