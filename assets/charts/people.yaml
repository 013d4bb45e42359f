kind: charts
game: people
format: 1
source: {origin: rulebook}

# 7.10: the losses on rolls of 1 to 10 or more.
combat:
  source: {origin: rulebook}
  small:
    up_to: 5
    attacker: [0, 1, 1, 1, 1, 1, 1, 1, 1, 2]
    defender: [0, 0, 0, 1, 1, 1, 1*, 1*, 1*, 1*]
  medium:
    up_to: 19
    attacker: [1, 1, 1, 1, 1, 1, 2, 3, 3, 3]
    defender: [0, 1, 1, 1, 1, 2, 2*, 2*, 2*, 3*]
  large:
    up_to: 999
    attacker: [1, 2, 3, 3, 3, 4, 4, 4, 5, 6]
    defender: [1, 2, 2, 3, 3, 3, 4*, 4*, 5*, 5*]

# 3.2, 10.7
turns:
  - {season: spring, year: 1861, cards: 4, recruits: false}
  - {season: summer, year: 1861, cards: 5}
  - {season: fall, year: 1861, cards: 6, recruits: false}
  - {season: spring, year: 1862, cards: 7}
  - {season: summer, year: 1862, cards: 7}
  - {season: fall, year: 1862, cards: 7}
  - {season: spring, year: 1863, cards: 7}
  - {season: summer, year: 1863, cards: 7}
  - {season: fall, year: 1863, cards: 7}
  - {season: spring, year: 1864, cards: 7}
  - {season: summer, year: 1864, cards: 7}
  - {season: fall, year: 1864, cards: 7}
  - {season: spring, year: 1865, cards: 7}

# 12.14. Washington belongs to no state; it is listed for its colour.
states:
  MO: {name: Missouri, will: 10, needed: 7}
  KY: {name: Kentucky, will: 10, needed: 7}
  WV: {name: {en: West Virginia, fr: Virginie-Occidentale}, will: 5, needed: 4}
  VA: {name: {en: Virginia, fr: Virginie}, side: confederate, will: 15, needed: 14}
  NC: {name: {en: North Carolina, fr: Caroline du Nord}, side: confederate, will: 7, needed: 10}
  SC: {name: {en: South Carolina, fr: Caroline du Sud}, side: confederate, will: 7, needed: 9}
  GA: {name: {en: Georgia, fr: Géorgie}, side: confederate, will: 15, needed: 12}
  FL: {name: {en: Florida, fr: Floride}, side: confederate, will: 5, needed: 5}
  AL: {name: Alabama, side: confederate, will: 7, needed: 9}
  MS: {name: Mississippi, side: confederate, will: 7, needed: 10}
  TN: {name: Tennessee, side: confederate, will: 10, needed: 13}
  AR: {name: Arkansas, side: confederate, will: 5, needed: 6}
  LA: {name: {en: Louisiana, fr: Louisiane}, side: confederate, will: 7, needed: 6}
  TX: {name: Texas, side: confederate, will: 7, needed: 3}
  IL: {name: Illinois, side: union}
  IN: {name: Indiana, side: union}
  OH: {name: Ohio, side: union}
  PA: {name: {en: Pennsylvania, fr: Pennsylvanie}, side: union}
  MD: {name: Maryland, side: union}
  DE: {name: Delaware, side: union}
  NJ: {name: New Jersey, side: union}
  DC: {name: {en: District of Columbia, fr: District de Columbia}, side: union}

# 5.13
movement:
  army: {strength: 15, spaces: 6}
  corps: {strength: 6, spaces: 8}
  division: {strength: 3, spaces: 5}
  cavalry: {strength: 1, spaces: 10}

# 10.31, 10.42, 10.44
recruiting:
  washington: Washington, DC
  at_washington: 8
  east: {name: {en: East, fr: Est}, strength: 4, states: [PA, DE, NJ]}
  centre: {name: Centre, strength: 6, states: [OH, IN]}
  west: {name: {en: West, fr: Ouest}, strength: 4, states: [IL], places: ["St. Louis, MO"]}
  confederate: 9
  border: [MO, KY]

strategic: {union: 15, confederate: 7} # 10.22
forts: {union: 12, confederate: 6} # 6.86
army_loss: {union: 10, confederate: 5} # 12.7
capital_loss: {union: 30, confederate: 15} # 12.6

waters:
  springs: ["Alton, IL", "Wheeling, WV", "Vincennes, IN"]
  tidal: ["Aquia Creek, VA"]
  parted: ["Dover, TN"]
  chesapeake: ["Washington, DC", "Aquia Creek, VA", "Urbanna, VA", "Fort Monroe, VA"]

# 10.51
zones:
  north_atlantic: {en: North Atlantic, fr: Atlantique Nord}
  south_atlantic: {en: South Atlantic, fr: Atlantique Sud}
  east_gulf: {en: East Gulf, fr: Golfe de l’Est}
  west_gulf: {en: West Gulf, fr: Golfe de l’Ouest}

election: 12 # 17.21

endings:
  "1861":
    turn: 3
    rule: "13.2"
    test: border
    union_states: [MO, KY, WV]
    confederate_will_below: 80
    confederate_states: [MO, KY]
    union_will_below: 85
  "1862": {turn: 6, rule: "14.7", test: will, union_lead: 25, confederate_up_to: -1}
  "1863": {turn: 9, rule: "15.7", test: will, union_lead: 25, confederate_up_to: 10}
  "1864": {turn: 12, rule: "17.3", test: states, states: 10, lead_per_state: 25}
  "1865": {turn: 13, rule: "17.3", test: states, states: 10, lead_per_state: 25}
