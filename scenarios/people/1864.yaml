kind: scenario
game: people
format: 1
title:
  en: "1864: The Last Year"
  fr: "1864 : la dernière année"
rule: "16"
summary:
  en: "Grant faces Lee and Sherman faces Johnston. The Union needs victories before the election in the fall."
  fr: "Grant fait face à Lee, et Sherman à Johnston. Il faut à l’Union des victoires avant l’élection de l’automne."
source: {origin: rulebook}
turn: 11
ending: "1865"
blockade: 4
amphibious: 4
emancipation: true
mississippi: true
destroyed: ["Nashville, TN", "Memphis, TN", "Little Rock, AR", "Jackson, MS"]
removed_cards: [24, 26, 29, 42, 43, 44, 47, 48, 52, 76, 81, 91]
removed_generals: [Jackson, Van Dorn, A. S. Johnston, Pemberton, Bragg, McClellan, Pope, Buell, Reynolds]

union:
  will: 65
  rising: true
  capital: Washington, DC
  states: [MO, KY, WV, TN, FL]
  forces:
    - {place: "Washington, DC", sp: 4, generals: [Halleck], fort: true}
    - {place: "Little Rock, AR", sp: 5, generals: [Curtis], army: missouri}
    - {place: "Arkansas Post, AR", sp: 1}
    - {place: "Decatur, AL", sp: 1}
    - {place: "Fort Pickens, FL", sp: 1}
    - {place: "Tallahassee, FL", sp: 1}
    - {place: "Jacksonville, FL", sp: 1}
    - {place: "Brunswick, GA", sp: 1}
    - {place: "Fort Pulaski, GA", sp: 1}
    - {place: "Cairo, IL", sp: 1}
    - {place: "Lexington, KY", sp: 1}
    - {place: "Somerset, KY", sp: 1}
    - {place: "New Orleans, LA", sp: 1}
    - {place: "Port Hudson, LA", sp: 5, generals: [Banks]}
    - {place: "Baton Rouge, LA", sp: 0, fort: true}
    - {place: "Baltimore, MD", sp: 3}
    - {place: "Springfield, MO", sp: 1}
    - {place: "St. Louis, MO", sp: 3, generals: [Rosecrans, Pleasonton]}
    - {place: "Vicksburg, MS", sp: 4, fort: true}
    - {place: "Corinth, MS", sp: 1, fort: true}
    - {place: "New Bern, NC", sp: 1}
    - {place: "Morehead City, NC", sp: 1}
    - {place: "Knoxville, TN", sp: 4, generals: [McDowell]}
    - {place: "Memphis, TN", sp: 1}
    - {place: "Cleveland, TN", sp: 1}
    - {place: "Dover, TN", sp: 1}
    - {place: "Nashville, TN", sp: 4, fort: true}
    - {place: "Murfreesboro, TN", sp: 2}
    - {place: "Tullahoma, TN", sp: 2}
    - {place: "Chattanooga, TN", sp: 15, generals: [Sherman, Hooker, Stoneman, McPherson, Schofield], army: cumberland}
    - {place: "Sabine City, TX", sp: 1}
    - {place: "Manassas, VA", sp: 15, generals: [Grant, Meade, Burnside, Hancock], army: potomac}
    - {place: "Fort Monroe, VA", sp: 7, generals: [Butler], army: the-tennessee}
    - {place: "Harper's Ferry, VA", sp: 1}
    - {place: "Norfolk, VA", sp: 2}
    - {place: "Grafton, WV", sp: 1, generals: [Fremont]}
  control:
    - Little Rock, AR
    - Arkansas Post, AR
    - Clarksville, AR
    - Fayetteville, AR
    - Decatur, AL
    - Fort Pickens, FL
    - Fort Gadsden, FL
    - Tallahassee, FL
    - St. Marks, FL
    - Jacksonville, FL
    - Brunswick, GA
    - Fort Pulaski, GA
    - New Orleans, LA
    - Fort St. Philip-Jackson, LA
    - Port Hudson, LA
    - Baton Rouge, LA
    - Grand Gulf, MS
    - Forest, MS
    - Meridian, MS
    - Jackson, MS
    - Vicksburg, MS
    - Corinth, MS
    - New Bern, NC
    - Morehead City, NC
    - Knoxville, TN
    - Memphis, TN
    - Cleveland, TN
    - Dover, TN
    - Humboldt, TN
    - Grand Junction, TN
    - Lexington, TN
    - Pittsburg Landing, TN
    - Franklin, TN
    - Clarksville, TN
    - Waynesboro, TN
    - Columbia, TN
    - McKenzie, TN
    - Shelbyville, TN
    - Nashville, TN
    - Murfreesboro, TN
    - Tullahoma, TN
    - Chattanooga, TN
    - Sabine City, TX
    - Winchester, VA
    - Manassas, VA
    - Fort Monroe, VA
    - Harper's Ferry, VA
    - Norfolk, VA

confederate:
  will: 50
  rising: false
  capital: Richmond, VA
  forces:
    - {place: "Demopolis, AL", sp: 3, generals: [Polk]}
    - {place: "Mobile, AL", sp: 1, fort: true}
    - {place: "Camden, AR", sp: 3, generals: [Price]}
    - {place: "Pensacola, FL", sp: 1}
    - {place: "Baldwin, FL", sp: 1}
    - {place: "Atlanta, GA", sp: 1, fort: true}
    - {place: "Savannah, GA", sp: 1, fort: true}
    - {place: "Dalton, GA", sp: 9, generals: [J. Johnston, Hood, Wheeler], army: tennessee}
    - {place: "Shreveport, LA", sp: 1, generals: [Smith]}
    - {place: "Alexandria, LA", sp: 1}
    - {place: "Gainesville Junction, MS", sp: 1, generals: [Forrest]}
    - {place: "Wilmington, NC", sp: 1}
    - {place: "Weldon, NC", sp: 1}
    - {place: "Goldsboro, NC", sp: 1}
    - {place: "Charleston, SC", sp: 3}
    - {place: "Rogersville, TN", sp: 3, generals: [Longstreet, Morgan]}
    - {place: "Nacogdoches, TX", sp: 1}
    - {place: "Strasburg, VA", sp: 1}
    - {place: "Wilderness, VA", sp: 12, generals: [Lee, Ewell, Hill, Stuart], army: northern-virginia}
    - {place: "Richmond, VA", sp: 2, fort: true}
    - {place: "Petersburg, VA", sp: 1, generals: [Beauregard], fort: true}
