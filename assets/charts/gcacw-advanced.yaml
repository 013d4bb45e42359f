# The tables of the two advanced games. A table lists one result for each total, from its least.
kind: advanced
game: gcacw
format: 1
source:
  origin: rulebook

aga:
  events:
    2: {event: none}
    3: {event: none}
    4: {event: heat}
    5: {event: staying}
    6: {event: richardson}
    7: {event: paralysis, side: confederate}
    8: {event: none}
    9: {event: staying}
    10: {event: rain, turns: 1, from: 1861-07-19}
    11: {event: paralysis, side: union}
    12: {event: rain, turns: 1, from: 1861-07-19}
  substitutes:
    infantry: {counters: 6, most: 3}
  most_manpower:
    infantry: {brigade: 7, regiment: 3}
  attach:
    - {arm: infantry, size: regiment, to: {size: brigade}}
    - {side: union, commands: 4-V, to: {commands: 4-V}}
  keep_together:
    - {side: confederate, names: [Carson, Meem]}
    - {side: union, commands: 4-V}
  forage:
    - {union: 4, confederate: 5}
    - {counties: [Berkeley, Jefferson, Frederick, Clarke, Warren], union: 5, confederate: 6}
    - {counties: [Washington, Frederick (MD), Montgomery, Carroll, Howard, Charles], union: 4, confederate: 4}

sjw:
  first_event: 3
  events:
    2: {event: rain, turns: 2}
    3: {event: rain, turns: 2}
    4: {event: hastened, side: union}
    5: {event: hastened, side: confederate}
    6: {event: delayed, side: union}
    7: {event: hastened, side: union}
    8: {event: rain, turns: 1}
    9: {event: paralysis, side: union}
    10: {event: hastened, side: confederate}
    11: {event: delayed, side: confederate}
    12: {event: paralysis, side: confederate}
  substitutes:
    infantry: {counters: 3, most: 9}
    cavalry: {counters: 2, most: 2}
  most_manpower:
    infantry: {division: 18, brigade: 9, regiment: 2}
    cavalry: {brigade: 4, regiment: 2}
  attach:
    - {side: union, names: Griffin, to: {commands: V-AP, size: division}}
    - {side: union, names: Taylor, to: {names: [Slocum, Smith]}}
    - {side: union, names: Kimball, to: {names: [Sedgwick, Richardson]}}
    - {side: union, names: [3 IN, 6 NY], to: {size: brigade}}
    - {side: union, names: [Waagner, Purnell Legion, 9 VT, 60 NY], to: {size: brigade}}
    - {side: union, names: [Waagner, Purnell Legion, 9 VT, 60 NY], to: {size: division}}
    - {side: union, names: Milroy, to: {commands: I, size: division}}
    - {side: confederate, names: Evans, to: {commands: L}}
    - {side: confederate, names: 2 VA, to: {size: brigade}}
  keep_together:
    - {side: union, commands: I}
  forage:
    - {union: 4, confederate: 4}
    - {counties: [Caroline, Orange], union: 3, confederate: 6}
    - {counties: [Clarke, Frederick], union: 5, confederate: 5}
    - {counties: [Culpeper, Madison, Spotsylvania], union: 3, confederate: 5}
    - {counties: [Fairfax], union: 5, confederate: 3}
    - {counties: [Loudoun], union: 6, confederate: 5}
    - {counties: [Montgomery], union: 6, confederate: 4}
    - {counties: [Rappahannock], union: 3, confederate: 4}

richmond: [0, 1, 1, 2, 2, 2]
postures: [timid, timid, timid, cautious, cautious, aggressive]
supply_paths: {union: 25, confederate: 15, short: 10}
home_counties: [Caroline, Culpeper, Madison, Orange, Spotsylvania]
union_counties: [Jefferson, Berkeley, Washington, Frederick (MD), Montgomery, Carroll, Howard, Charles]
county_chain: [Fairfax, Prince William]
harpers_ferry:
  hex: W2521
  radius: 3
  surrender: 12
  heights: {W2620: 3, W2621: 1, W2420: 1}
