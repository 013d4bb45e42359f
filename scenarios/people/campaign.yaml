kind: scenario
game: people
format: 1
title:
  en: "The Whole War"
  fr: "Toute la guerre"
rule: "17"
summary:
  en: "Thirteen turns, from Fort Sumter to the spring of 1865. The Union must conquer the South before its own people tire."
  fr: "Treize tours, de Fort Sumter au printemps 1865. L’Union doit conquérir le Sud avant que son peuple ne se lasse."
source: {origin: rulebook}
turn: 1
ending: "1865"

union:
  will: 100
  rising: false
  capital: Washington, DC
  forces:
    - {place: "Washington, DC", sp: 5, generals: [McDowell], fort: true, army: potomac}
    - {place: "Springfield, IL", sp: 1}
    - {place: "Cairo, IL", sp: 1}
    - {place: "Indianapolis, IN", sp: 1}
    - {place: "Frederick, MD", sp: 1}
    - {place: "St. Louis, MO", sp: 2, generals: [Fremont]}
    - {place: "Cincinnati, OH", sp: 1}
    - {place: "Columbus, OH", sp: 1}
    - {place: "Pittsburgh, PA", sp: 2}
    - {place: "Philadelphia, PA", sp: 1}
    - {place: "Harper's Ferry, VA", sp: 2}
    - {place: "Fort Monroe, VA", sp: 1, generals: [Butler]}
  control:
    - Fort Pickens, FL
    - St. Louis, MO
    - Harper's Ferry, VA
    - Fort Monroe, VA

confederate:
  will: 100
  rising: true
  capital: Richmond, VA
  forces:
    - {place: "Fayetteville, AR", sp: 1, generals: [Price]}
    - {place: "Little Rock, AR", sp: 1}
    - {place: "Mobile, AL", sp: 1}
    - {place: "Columbus, KY", sp: 1, fort: true}
    - {place: "Fort Sumter, SC", sp: 1}
    - {place: "Dover, TN", sp: 1, fort: true}
    - {place: "Memphis, TN", sp: 1, generals: [Polk]}
    - {place: "Nashville, TN", sp: 1, generals: [A. S. Johnston]}
    - {place: "Winchester, VA", sp: 1, generals: [J. Johnston]}
    - {place: "Manassas, VA", sp: 3, generals: [Beauregard]}
    - {place: "Richmond, VA", sp: 1, fort: true}
  control:
    - Columbus, KY
    - New Madrid, MO
