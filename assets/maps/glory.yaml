# The Rappahannock. docs/maps.md describes the format; `python -m cvgame.atlas` compiles it.
kind: map
format: 1
id: glory
title: {en: The Rappahannock, fr: Le Rappahannock}
subtitle: {en: Fredericksburg and Chancellorsville, fr: Fredericksburg et Chancellorsville}
source:
  origin: reconstructed
  note:
    en: >-
      Our own map, built from real geography on the battle book's hex numbers; not the published one.
      Rivers from the US Census Bureau; heights, woods and lesser roads are estimates.
    fr: >-
      Notre propre carte, tirée de la géographie réelle sur les numéros d’hexagone du livret ;
      ce n’est pas la carte publiée. Rivières d’après le recensement américain ; les hauteurs,
      les bois et les petites routes sont estimés.

grid:
  top: pointy
  number: "{sheet}{row:02}{column:02}"
  rows: {first: 10, last: 60, towards: south}
  columns: {first: 0, last: 28, towards: west}
  shifted: {lines: odd, towards: west, short: true}
  sheets: [{name: F}, {name: S, columns: 28}, {name: C, rows: -8, columns: 56}]
  fit: {origin: [38.3, -77.55], a: 3.43270, b: 0.01703, x: -41.204, y: -29.998}

terrains: [clear, woods, marsh, town]
climbs: {marsh: 3}
site_terrain: {house: clear, church: clear, station: clear, hill: clear}
closed: [river, canal]
streets: {town: street}

warp:
  smoothing: 0.05
  pulls:
    - {at: [38.3083, -77.4604], to: F3014-F3114}
    - {at: [38.297, -77.4535], to: F3511-F3612}
    - {at: [38.2825, -77.4407], to: F4207-F4307}
    - {at: [38.2667, -77.4242], to: F5004-F5104}
    - {at: [38.3167, -77.479], to: F2620-F2720}
    - {at: [38.3135, -77.526], to: S2905-S2906}
    - {at: [38.3511, -77.6038], to: C2001-C2002}
    - {at: [38.3367, -77.6068], to: C2601-C2602}
    - {at: [38.3781, -77.6457], to: C1114}
    - {at: [38.3678, -77.6187], to: C1406}
    - {at: [38.3592, -77.689], to: C1627}
    - {at: [38.309, -77.634], to: C3910}
    - {at: [38.289, -77.531], to: S3907}

places:
  - {name: Fredericksburg, kind: city, hex: F3314}
  - {name: Falmouth, kind: town, hex: F2316}
  - {name: Chatham, kind: house, hex: F2912, aliases: [Lacy House]}
  - {name: Phillips House, kind: house, hex: F2908}
  - {name: Stafford Heights, kind: hill, hex: F3409}
  - {name: Falmouth Station, kind: station, hex: F2711}
  - {name: Washington Farm, kind: house, hex: F3808}
  - {name: Pollock's Mill, kind: house, hex: F4802}
  - {name: Taylor's Hill, kind: hill, hex: F2825}
  - {name: Stansbury Hill, kind: hill, hex: F3122}
  - {name: Marye's Heights, kind: hill, hex: F3719}
  - {name: Sunken Road, kind: landmark, hex: F3717, aliases: [Stone Wall]}
  - {name: Lee's Hill, kind: hill, hex: F4319, aliases: [Telegraph Hill]}
  - {name: Howison Hill, kind: hill, hex: F4619}
  - {name: Mannsfield, kind: house, hex: F4608, aliases: [Bernard House]}
  - {name: Smithfield, kind: house, hex: F5105}
  - {name: Bernard's Cabins, kind: house, hex: F5114}
  - {name: Prospect Hill, kind: hill, hex: F5708}
  - {name: Hamilton's Crossing, kind: station, hex: F5905}
  - {name: Cox House, kind: house, hex: F5325}
  - {name: Downman House, kind: house, hex: F4126}
  - {name: Guest House, kind: house, hex: S3601}
  - {name: Salem Church, kind: church, hex: S3907}
  - {name: Toll House, kind: house, hex: S3804}
  - {name: Banks' Ford, kind: landmark, hex: S2905}
  - {name: Taylor House, kind: house, hex: S3005}
  - {name: Zion Church, kind: church, hex: S3819, aliases: [Zoan Church]}
  - {name: Tabernacle Church, kind: church, hex: S4220}
  - {name: Duerson's Mill, kind: house, hex: S2825}
  - {name: Alsop, kind: house, hex: S3623}
  - {name: Leach, kind: house, hex: S5012}
  - {name: U.S. Ford, kind: landmark, hex: C2002, aliases: [United States Ford]}
  - {name: Ely's Ford, kind: landmark, hex: C1726}
  - {name: Bailey's Farm, kind: house, hex: C2313}
  - {name: Chancellorsville, kind: seat, hex: C3910}
  - {name: Bullock, kind: house, hex: C3511, aliases: [Chandler]}
  - {name: Fairview, kind: hill, hex: C4012}
  - {name: Hazel Grove, kind: hill, hex: C4215}
  - {name: Van Wert's, kind: house, hex: C3815}
  - {name: Dowdall's Tavern, kind: house, hex: C3820}
  - {name: Wilderness Church, kind: church, hex: C3721}
  - {name: Hawkins Farm, kind: house, hex: C3522}
  - {name: Talley, kind: house, hex: C3824}
  - {name: Catharine Furnace, kind: house, hex: C4815}
  - {name: Welford, kind: house, hex: C5616}
  - {name: Aldrich, kind: house, hex: C4903}
  - {name: McGee, kind: house, hex: C4304}
  - {name: Burton, kind: house, hex: C4224}

# Levels first, then woods and clearings.
relief:
  - {name: The upland, level: 2, area: [[38.42, -77.75], [38.42, -77.35], [38.2, -77.35],
     [38.2, -77.75]]}
  - {name: The plain, level: 1, area: [F2524, F2823, F3121, F3318, F3517, F3617, F3717, F3817,
     F3917, F4018, F4217, F4516, F4816, F5015, F5212, F5410, F5608, F5806, [38.235, -77.43],
     [38.235, -77.39], F4700, F4403, F4106, F3809, F3511, F3013, F2615, F2317, F2322]}
  - {name: Under the heights, level: 1, line: [F2724, F2823, F3020, F3219, F3318, F3517, F3617,
     F3717, F3817, F3917, F4118, F4317, F4517, F4717, F4917, F5114, F5311, F5411, F5609, F5707,
     F5905]}
  - {name: Marye's Heights, level: 2, line: [F2825, F3023, F3122, F3221, F3320, F3519, F3618,
     F3718, F3818]}
  - {name: Taylor's Hill, level: 3, width: 0.6, line: [F2826, F3025, F3123]}
  - {name: Lee's Hill, level: 3, width: 0.55, line: [F4319, F4420, F4619, F4720]}
  - {name: Telegraph ridge, level: 3, width: 0.9, line: [F4922, F5124, F5326]}
  - {name: Prospect ridge, level: 3, width: 0.5, line: [F5514, F5713, F5811, F5809]}
  - {name: Salem Church ridge, level: 3, width: 0.7, line: [S3507, S3907, S4308]}
  - {name: Guest's ridge, level: 3, width: 0.5, line: [F3524, F3626, S3601]}
  - {name: Zion Church ridge, level: 3, width: 1.0, line: [S3416, S3819, S4219, S4620]}
  - {name: McGee's ridge, level: 3, width: 0.5, line: [C4104, C4304, C4605]}
  - {name: "Hazel Grove, south", level: 3, line: [C4215, C4315]}
  - {name: Talley's ridge, level: 3, width: 0.6, line: [C3625, C3824, C3822]}
  - {name: Stafford upland, level: 3, width: 0.9, line: [F1216, F1514, F1815, F2113, F2412]}
  - {name: Phillips' ridge, level: 3, width: 0.9, line: [F2606, F2907, F3406]}
  - {name: Berea upland, level: 3, width: 0.9, line: [F1327, S1202, S1407, S1111, S1116]}
  - {name: Knolls, level: 3, share: 0.05, area: [[38.39, -77.72], [38.39, -77.61], [38.33, -77.62],
     [38.32, -77.72]]}
  - {name: Southern knolls, level: 3, share: 0.07, area: [[38.282, -77.72], [38.282, -77.61],
     [38.25, -77.61], [38.25, -77.72]]}
  - {name: Bluffs, level: 1, share: 0.3, width: 1.2, along: [Rapidan]}
  - {name: Hollows, level: 1, share: 0.3, width: 0.6, along: [Falls Run, Mott's Run,
     Mineral Spring Run, Hunting Run, Lewis Run, Massaponax Creek, Little Falls Run]}
  - {name: Valley sides, level: 1, width: 0.6, along: [Rappahannock, Rapidan]}
  - {name: Run valleys, level: 1, along: [Hazel Run, Deep Run, Falls Run, Claiborne Run,
     Mott's Run, Mineral Spring Run, Hunting Run, Lewis Run, Massaponax Creek, Little Falls Run]}
  - {name: Stream valleys, level: 2, along: [Scott's Run, Golin Run, Colin Run, Smith Run,
     Horsepen Run, England Run, Rocky Pen Run, Long Branch, Poplar Run, Pipe Dam Run,
     Little Hunting Run, Wilderness Branch, Great Meadow Run]}
  - {name: Hazel Grove's top, level: 3, line: [C4215, C4216, C4116]}
  - {name: Fairview's top, level: 3, line: [C3912, C4012]}
  - {name: The banks, level: 0, along: [Rappahannock, Rapidan, Canal]}
  - {name: The town's flat, level: 0, area: [F2516, F2722, F2921, F3017, F3217, F3416, F3615,
     F3813, F4010, F3610, F3313, F2814]}
  - {name: Behind the town, level: 0, line: [F3116, F3216, F3316, F3416, F3515]}
  - {name: Stafford Heights, level: 2, line: [F2514, F2713, F2813, F2912, F3013, F3112, F3211,
     F3310, F3410, F3509, F3609, F3708, F3808]}
  - {name: Farm woods, terrain: woods, share: 0.3, area: [[38.37, -77.6], [38.37, -77.4],
     [38.3, -77.4], [38.32, -77.455], [38.335, -77.48], [38.32, -77.51], [38.27, -77.5],
     [38.23, -77.5], [38.23, -77.6]]}
  - {name: The heights' woods, terrain: woods, share: 0.85, area: [F4220, F4519, F4818, F5016,
     F5213, F5311, F5510, F5608, F5807, F6009, F6022, F5523, F4722]}
  - {name: Salem woods, terrain: woods, width: 0.45, line: [S3406, S3706, S3806, S4106, S4405]}
  - {name: The river bluffs, terrain: woods, share: 0.7, area: [S2402, S3003, S3310, S3318, S3024,
     S2227, S1225, S1613, S2108]}
  - {name: The edge of the Wilderness, terrain: woods, share: 0.55, area: [S3020, S3521, S4122,
     S4820, S6018, S6028, S3028]}
  - {name: The Wilderness, terrain: woods, area: [[38.39, -77.72], [38.39, -77.59],
     [38.33, -77.585], [38.31, -77.597], [38.29, -77.607], [38.25, -77.6], [38.25, -77.72]]}
  - {name: Old fields, terrain: clear, share: 0.05, area: [[38.39, -77.72], [38.39, -77.59],
     [38.25, -77.6], [38.25, -77.72]]}
  - {name: Chancellorsville clearing, terrain: clear, width: 0.65, line: [C3809, C3910, C4011,
     C4012]}
  - {name: Bullock's clearing, terrain: clear, width: 0.5, line: [C3511, C3510]}
  - {name: Hazel Grove clearing, terrain: clear, width: 0.4, line: [C4315, C4215, C4116]}
  - {name: The vista, terrain: clear, line: [C4215, C4114, C4113, C4012]}
  - {name: Dowdall's clearing, terrain: clear, width: 0.75, line: [C3919, C3820, C3822, C3824]}
  - {name: Hawkins' clearing, terrain: clear, width: 0.65, line: [C3721, C3522]}
  - {name: Furnace clearing, terrain: clear, width: 0.4, line: [C4815, C4816]}
  - {name: Welford's clearing, terrain: clear, width: 0.5, line: [C5616, C5716]}
  - {name: Bailey's clearing, terrain: clear, width: 0.6, line: [C2313, C2413]}
  - {name: Ford clearing, terrain: clear, width: 0.7, line: [C2000, C2002, C2104]}
  - {name: Ely's clearing, terrain: clear, width: 0.6, line: [C1726, C1825]}
  - {name: Aldrich's clearing, terrain: clear, width: 0.7, line: [C4903, C5001]}
  - {name: McGee's clearing, terrain: clear, width: 0.6, line: [C4304, C4401]}
  - {name: Turnpike fields, terrain: clear, width: 0.9, line: [S3727, S3819, S3913, S3908]}
  - {name: Zion Church fields, terrain: clear, width: 0.6, line: [S3517, S3819, S4218]}
  - {name: Plank Road fields, terrain: clear, width: 0.7, line: [S3804, S3700, F3624]}
  - {name: Banks' Ford fields, terrain: clear, width: 0.5, line: [S2307, S2706, S3005]}
  - {name: The boggy wood, terrain: woods, line: [F5409, F5410, F5411]}
  - {name: The gap, terrain: marsh, line: [F5510, F5610]}
  - {name: Deep Run bottom, terrain: marsh, line: [F5117, F5118]}
  - {name: Great Meadow, terrain: marsh, line: [C5008, C5109, C5209]}
  - {name: Lewis Run bottom, terrain: marsh, line: [C5709, C5809]}
  - {name: Massaponax bottom, terrain: marsh, line: [S5609, S5608, S5707]}

pins:
  town: [F3015, F3114, F3115, F3214, F3215, F3216, F3313, F3314, F3315, F3413, F3414, F3415, F3512,
    F3513, F3514, F3613, F2316, F2317, F2417, F2416]

# The two rivers follow the Census line.
waters:
  - {kind: river, name: Rappahannock, line: [[38.3856, -77.6205], [38.38, -77.6209],
     [38.3776, -77.6192], [38.3751, -77.6189], [38.3733, -77.6203], [38.3711, -77.6191],
     [38.3667, -77.6184], [38.3638, -77.6123], [38.357, -77.6095], [38.3511, -77.6038],
     [38.3487, -77.6026], [38.3425, -77.6047], [38.3393, -77.6067], [38.3367, -77.6068],
     [38.3331, -77.6032], [38.3328, -77.5997], [38.336, -77.5948], [38.3468, -77.5847],
     [38.348, -77.5706], [38.346, -77.5675], [38.3439, -77.567], [38.3398, -77.5698],
     [38.3373, -77.5691], [38.3353, -77.5671], [38.3338, -77.5583], [38.3291, -77.5506],
     [38.3251, -77.5455], [38.3171, -77.543], [38.3138, -77.5405], [38.3117, -77.5377],
     [38.3086, -77.5291], [38.3095, -77.5262], [38.3158, -77.5261], [38.3177, -77.528],
     [38.3191, -77.5283], [38.3207, -77.5272], [38.3228, -77.5229], [38.3229, -77.518],
     [38.3254, -77.5125], [38.3255, -77.5074], [38.3264, -77.5037], [38.3254, -77.4988],
     [38.3216, -77.49], [38.322, -77.4896], [38.3173, -77.4838], [38.3165, -77.4814],
     [38.3167, -77.479], [38.319, -77.4774], [38.321, -77.4747], [38.3187, -77.4671],
     [38.3163, -77.4649], [38.3114, -77.4633], [38.3114, -77.4639], [38.3083, -77.4604],
     [38.3013, -77.4557], [38.2846, -77.4471], [38.283, -77.4457], [38.2825, -77.4407],
     [38.2816, -77.4389], [38.2803, -77.438], [38.2749, -77.4369], [38.2713, -77.4343],
     [38.2702, -77.4328], [38.2693, -77.4287], [38.2667, -77.4242], [38.258, -77.4201],
     [38.2545, -77.41], [38.252, -77.39]], through: [F2914-F3015, F3014-F3114, F3511-F3612,
     F4208-F4308, F4207-F4307, F4206-F4306, F4904-F5005, F5004-F5104, F5103-F5204, C2001-C2101],
     left: [F3013, F3014, F2221, F2319, F2317, F2417, F2515, F2614, F2713, F2813, F2914, F3411,
     F3510, F3609, F3610, F3808, F4008, F4107, F4106, F4105, F4203, F5200, F5003, F4206, F4207,
     F4208, S2307, S2706, S1327, C1900, C2000, C2001], right: [F2817, F3015, F3016, F3114, F3115,
     F3214, F3313, F3314, F3512, F3513, F3612, F3613, F3910, F4010, F4011, F4109, F4408, F4506,
     F4508, F4708, F4907, F5105, F5304, F5403, F5701, F5900, F6000, F2626, F2724, F2823, S3005,
     S3025, C2502, C2603, C2903, C2104, C2202, C2303]}
  - {kind: river, name: Rapidan, joins: Rappahannock, line: [[38.3627, -77.7067],
     [38.3601, -77.701], [38.3567, -77.6971], [38.3564, -77.6955], [38.3592, -77.689],
     [38.3599, -77.6795], [38.3611, -77.6783], [38.3653, -77.6771], [38.367, -77.6745],
     [38.3699, -77.6724], [38.3708, -77.6656], [38.3754, -77.6569], [38.3754, -77.653],
     [38.3781, -77.6457], [38.3772, -77.6412], [38.3719, -77.6371], [38.3707, -77.6383],
     [38.3694, -77.6424], [38.3666, -77.6442], [38.3624, -77.6444], [38.361, -77.6435],
     [38.359, -77.6395], [38.3602, -77.6334], [38.3681, -77.6284], [38.3689, -77.6266],
     [38.3678, -77.6187]], right: [C1805, C1812, C1813, C1727], left: [C1008]}
  - {kind: canal, name: Canal, leaves: Rappahannock, line: [[38.3245, -77.497], F2525-F2626,
     F2723-F2724, F2822-F2823, F2821-F2921, F2919-F3020, F2918-F3018, F3016-F3017, F3016-F3116]}
  - {kind: run, name: Hazel Run, joins: Rappahannock, line: [S4406, S4303, S4402, F4527, F4426,
     F4424, F4123, F3920-F4020, F3917-F4017, F3915-F3916, F3714-F3814, F3713-F3813, F3712-F3812,
     F3711]}
  - {kind: run, name: Mill Race, joins: Hazel Run, leaves: Canal, line: [F3017-F3117, F3216-F3217,
     F3316-F3317, F3515-F3516, F3615-F3616, F3714-F3715, F3814]}
  - {kind: run, name: Deep Run, joins: Rappahannock, line: [F5521, F5320, F5218, F4916, F4615,
     F4413, F4312, F4410, F4209]}
  - {kind: run, name: Claiborne Run, joins: Rappahannock, line: [F1409, F1710, F2009, F2309, F2609,
     F2908, F3110, F3410, F3611]}
  - {kind: run, name: Falls Run, joins: Rappahannock, line: [F1124, F1322, F1622, F1921, F2019,
     F2218, F2419]}
  - {kind: run, name: Little Falls Run, joins: Rappahannock, line: [F3300, F3601, F3902, F4202,
     F4403, F4605]}
  - {kind: run, name: Massaponax Creek, line: [S5318, S5315, S5512, S5509, S5706, S5703, S5901,
     [38.235, -77.495]]}
  - {kind: run, name: Mott's Run, joins: Rappahannock, line: [C4603, C4301, S3427, S3226, S3223,
     S3021, S2820, S2917, S2914, S2712]}
  - {kind: run, name: Mineral Spring Run, joins: Rappahannock, line: [C3409, C3407, C3106, C3005,
     C2804, C2702]}
  - {kind: run, name: Hunting Run, joins: Rapidan, line: [C3524, C3322, C3021, C2819, C2518, C2316,
     C2016, C1913, C1612]}
  - {kind: run, name: Lewis Run, line: [C4323, C4221, C4418, C4515, C4814, C5012, C5212, C5309,
     C5608, [38.252, -77.617]]}
  - {kind: stream, name: Scott's Run, joins: Lewis Run, line: [C3913, C4114, C4314, C4514]}
  - {kind: stream, name: Little Hunting Run, joins: Hunting Run, line: [C3616, C3415, C3215, C3014,
     C2815, C2514, C2316]}
  - {kind: stream, name: Poplar Run, joins: Lewis Run, line: [C5724, C5721, C5519, C5516, C5414,
     C5311]}
  - {kind: stream, name: Great Meadow Run, joins: Lewis Run, line: [C4208, C4409, C4608, C4809,
     C5009, C5210, C5409]}
  - {kind: stream, name: Mine Run, joins: Mott's Run, line: [C3806, C3605, C3603, C3601, S2726,
     S2924, S3022]}
  - {kind: stream, name: Pipe Dam Run, joins: Rapidan, line: [C2710, C2410, C2208, C1907, C1708,
     C1407]}
  - {kind: stream, name: Wilderness Branch, joins: Hunting Run, line: [C3126, C3025, C2824, C2622,
     C2620]}
  - {kind: stream, name: Golin Run, joins: Rappahannock, line: [S3716, S3515, S3413, S3111, S2910]}
  - {kind: stream, name: Colin Run, joins: Rappahannock, line: [S3706, S3407, S3107]}
  - {kind: stream, name: Fall Quarry Run, joins: Rappahannock, line: [S3402, S3203, S2902, S2701,
     S2402]}
  - {kind: stream, name: Horsepen Run, joins: Rappahannock, line: [S1013, S1215, S1514, S1815,
     S2014]}
  - {kind: stream, name: England Run, joins: Rappahannock, line: [S1204, S1504, S1803, S2103,
     S2302]}
  - {kind: stream, name: Rocky Pen Run, joins: Rappahannock, line: [S1109, S1411, S1710, S2010,
     S2212]}
  - {kind: stream, name: Smith Run, joins: Hazel Run, line: [F3425, F3723, F4022]}
  - {kind: stream, name: Howison Branch, joins: Deep Run, line: [F4823, F4820, F4917, F4816]}
  - {kind: stream, name: Prospect Branch, joins: Rappahannock, line: [F5611, F5409, F5107, F4906]}
  - {kind: stream, name: Long Branch, joins: Massaponax Creek, line: [S4518, S4616, S4914, S5112,
     S5210, S5509]}
  - {kind: stream, name: Lick Run, line: [S5026, S5326, S5524, [38.235, -77.578]]}
  - {kind: stream, name: White Oak Run, line: [F2404, F2202, F1902, F1701, F1600]}

crossings:
  - {name: U.S. Ford, kind: bad ford, over: Rappahannock, between: C2001-C2002}
  - {name: Banks' Ford, kind: good ford, over: Rappahannock, between: S2905-S2906}
  - {name: Scott's Ford, kind: bad ford, over: Rappahannock, between: S2504-S2404}
  - {name: Falmouth Ford, kind: bad ford, over: Rappahannock, between: F2417-F2517}
  - {name: Beck's Island Ford, kind: bad ford, over: Rappahannock, between: F2518-F2618}
  - {name: Upper Beck's Island Ford, kind: bad ford, over: Rappahannock, between: F2620-F2720}
  - {name: Ely's Ford, kind: good ford, over: Rapidan, between: C1726-C1626}
  - {name: Blind Ford, kind: bad ford, over: Rappahannock, between: S2606-S2607}
  - {name: Lower Rapidan Ford, kind: bad ford, over: Rapidan, between: C1409-C1509}
  - {name: Upper Canal Bridge, kind: bridge, over: Canal, between: F2822-F2823}
  - {name: Lower Canal Bridge, kind: bridge, over: Canal, between: F2919-F3020}
  - {name: William Street Bridge, kind: bridge, over: Mill Race, between: F3316-F3317}
  - {name: Hanover Street Bridge, kind: bridge, over: Mill Race, between: F3515-F3516}
  - {name: Hazel Run Bridge, kind: bridge, over: Hazel Run, between: F3712-F3812}
  - {name: Railroad Bridge, kind: bridge, over: Hazel Run, between: F3714-F3814}
  - {name: Howison's Mill Bridge, kind: bridge, over: Hazel Run, between: F3918-F4019}
  - {name: Deep Run Bridge, kind: bridge, over: Deep Run, between: F4211-F4311}

routes:
  - {kind: railroad, name: RF&P, line: [F3513, F3614, F3714, F3814, F4214, F4614, F4714, F4814,
     F4913, F5112, F5410, F5608, F5806, F5905, F6005]}
  - {kind: railroad, name: Aquia Creek line, line: [F3511, F3411, F3211, F2711, F2208, F1605,
     F1003]}
  - {kind: unfinished railroad, name: Unfinished Railroad, line: [F3814, F4016, F4118, F4121,
     F4424, F4828, S4708, S4514, S4521, S4727, C5604, C5510, C5415, C5321, C5228]}
  - {kind: pike, name: Orange Plank Road, line: [F3214, F3215, F3316, F3317, F3419, F3520, F3624,
     F3727, S3700, S3802, S3804, S3907, S3911, S3913]}
  - {kind: pike, name: Orange Turnpike, line: [S3913, S3915, S3819, S3821, S3727, C4500, C4304,
     C4107, C4009, C3909, C3910, C3911, C3815, C3817, C3821, C3822, C3823, C3625, C3426, C3327]}
  - {kind: pike, name: Orange Plank Road, line: [S3913, S4016, S4117, S4220, S4224, S4228, C4903,
     C4706, C4409, C4310, C4110, C3910]}
  - {kind: pike, name: Orange Plank Road, line: [C3822, C3923, C4025, C4127]}
  - {kind: road, name: Caroline Street, line: [F3015, F3114, F3214, F3313, F3414, F3513, F3613]}
  - {kind: road, name: Princess Anne Street, line: [F3016, F3115, F3215, F3314, F3415, F3514,
     F3614, F3613]}
  - {kind: road, name: Commerce Street, line: [F3015, F3115, F3216, F3315, F3415, F3414]}
  - {kind: road, name: Frederick Street, line: [F3612, F3513, F3514, F3515]}
  - {kind: road, name: Sophia Street, line: [F3413, F3512, F3612]}
  - {kind: road, name: Hanover Street, line: [F3313, F3314, F3415, F3515, F3516, F3617, F3618,
     F3719, F3620, F3520]}
  - {kind: road, name: Telegraph Road, line: [F3617, F3717]}
  - {kind: sunken road, name: Sunken Road, line: [F3717, F3817]}
  - {kind: road, name: Telegraph Road, line: [F3817, F3917, F3918, F4019, F4220, F4421, F4723,
     F5024, F5325, F5527, S5600, S6003]}
  - {kind: road, name: Bowling Green Road, line: [F3613, F3712, F3812, F4012, F4211, F4311, F4609,
     F4808, F5007, F5106, F5206, F5305, F5504, F5702, F5900]}
  - {kind: road, name: Mine Road, line: [F5504, F5704, F5905, F5908, F5914, F5820, F5727, S5700,
     S5600]}
  - {kind: road, name: Lansdowne Road, line: [F4609, F4913, F5215, F5518, F5820, F6020]}
  - {kind: road, name: River Road, line: [F3015, F3016, F2916, F2817, F2820, F2822, F2823, F2825,
     F2927, S2900, S3005, S3309, S3214, S3119, S2825, C3401, C3505, C3708, C3910]}
  - {kind: road, name: Canal Road, line: [F2817, F2919, F3020, F3220, F3419]}
  - {kind: road, name: Falmouth Ford Road, line: [F2817, F2617, F2517, F2417, F2316]}
  - {kind: road, name: Warrenton Road, line: [F2316, F2018, F1520, F1020]}
  - {kind: road, name: Stafford Road, line: [F2316, F2014, F1513, F1012]}
  - {kind: road, name: King George Road, line: [F2316, F2514, F2813, F3012, F3310, F3609, F3908,
     F4106, F4403, F4802, F5200]}
  - {kind: road, name: White Oak Road, line: [F2914, F2912, F2908, F3104, F3200]}
  - {kind: road, name: Belle Plain Road, line: [F2316, F2313, F2208, F2104, F2200]}
  - {kind: road, name: Hartwood Road, line: [F1520, F1526, S1504, S1310, S1217, S1024]}
  - {kind: road, name: United States Ford Road, line: [S1024, S1226, C2000, C2001, C2002, C2104,
     C2505, C2907, C3210, C3511]}
  - {kind: road, name: Richards' Ford Road, line: [C2000, C1601, C1003]}
  - {kind: road, name: Banks' Ford Road, line: [S1310, S1808, S2307, S2706, S2906, S2905, S3005,
     S3405, S3804]}
  - {kind: road, name: Old Mine Road, line: [C2505, C3002, C3300, S2825, S3222, S3519, S3718,
     S3819, S3918, S4018, S4117, S4614, S5012, S5406, S5600]}
  - {kind: road, name: Ely's Ford Road, line: [C3910, C3710, C3511, C3214, C2817, C2520, C2124,
     C1727]}
  - {kind: road, name: Ely's Ford Road, line: [C1727, C1726, C1626, C1327]}
  - {kind: road, name: Bullock Road, line: [C3511, C3613, C3815]}
  - {kind: road, name: Furnace Road, line: [C4706, C4810, C4812, C4815, C5116, C5616, C5818,
     C6019]}
  - {kind: road, name: Catharpin Road, line: [C4903, C5306, C5708, C6010]}
  - {kind: road, name: Gordon Road, line: [S4016, S4818, S5422, S6026]}
  - {kind: road, name: Court House Road, line: [S3907, S4306, S4808, S5012, S5513, S6014]}
  - {kind: trail, name: Middle pontoon road, line: [F3511, F3510, F3609]}
  - {kind: trail, name: Lower pontoon road, line: [F4106, F4207]}
  - {kind: trail, name: Mannsfield lane, line: [F4307, F4408, F4608, F4609]}
  - {kind: trail, name: Pollock's Mill lane, line: [F4802, F5003, F5004]}
  - {kind: trail, name: Smithfield lane, line: [F5104, F5105, F5106]}
  - {kind: trail, name: Military Road, line: [F4220, F4319, F4619, F4918, F5215, F5413, F5611,
     F5708, F5908]}
  - {kind: trail, name: Ridge lane, line: [F2825, F3023, F3122, F3421, F3520]}
  - {kind: trail, name: Downman lane, line: [F3624, F4126, F4625, F4723]}
  - {kind: trail, name: Stafford Heights lane, line: [F2711, F2908, F3506, F3906, F4106]}
  - {kind: trail, name: Scott's Ford lane, line: [F1526, S2003, S2504-S2404, S2900]}
  - {kind: trail, name: Beck's Island lane, line: [F2018, F2319, F2518, F2618, F2817]}
  - {kind: trail, name: Upper Beck's Island lane, line: [F2319, F2620, F2720, F2820]}
  - {kind: trail, name: Salem lane, line: [S3907, S3608, S3309]}
  - {kind: trail, name: Ridge lane, line: [S3911, S3513, S3214]}
  - {kind: trail, name: Alsop lane, line: [S3222, S3623, S3723, S4023, S4224]}
  - {kind: trail, name: Farm lane, line: [S4306, S4402, F4625]}
  - {kind: trail, name: Farm lane, line: [S4224, S4825, S5422]}
  - {kind: trail, name: River lane, line: [S1217, S1716, S2111, S2307]}
  - {kind: trail, name: Hazel Grove lane, line: [C3815, C4015, C4215, C4416, C4615, C4815]}
  - {kind: trail, name: Fairview lane, line: [C3911, C4012, C4215]}
  - {kind: trail, name: Dowdall lane, line: [C3820, C4118, C4215]}
  - {kind: trail, name: Hawkins lane, line: [C3821, C3721, C3522, C3120, C2817]}
  - {kind: trail, name: Burton lane, line: [C3923, C4224, C4822, C5220, C5616]}
  - {kind: trail, name: Blind Ford lane, line: [S2307, S2607-S2606, S2805, S2905]}
  - {kind: trail, name: Lower Rapidan Ford lane, line: [C1008, C1409-C1509, C1812, C2313, C2714, C3214]}
  - {kind: trail, name: Bailey's lane, line: [C2313, C2208, C2104, C1805]}
  - {kind: trail, name: Mineral Spring lane, line: [C2907, C3307, C3708]}
  - {kind: trail, name: McGee lane, line: [C3505, C3904, C4304, C4604, C4903]}
  - {kind: trail, name: Welford lane, line: [C5616, C5814, C6013]}
  - {kind: trail, name: Welford lane, line: [C5616, C6016]}
  - {kind: trail, name: Wilderness lane, line: [C3426, C2927, C2423, C2124]}
  - {kind: road, name: Falmouth streets, line: [F2317, F2316, F2416]}
  - {kind: road, name: Falmouth streets, line: [F2317, F2417]}
  - {kind: road, name: Wolfe Street, line: [F3413, F3414]}

edges:
  - {kind: stone wall, name: Stone wall, line: [F3717, F3817], facing: [ne, e, se]}
  - {kind: works, name: Sunken Road, line: [F3717, F3817], facing: [ne, e, se]}
  - {kind: works, name: Printed works, line: [F2825], facing: [ne, e, se]}
  - {kind: works, name: Printed works, line: [F2923, F3023, F3122, F3222, F3321, F3421],
     facing: [ne, e, se]}
  - {kind: works, name: Printed works, line: [F3518, F3618], facing: [ne, e, se]}
  - {kind: works, name: Printed works, line: [F4218, F4317, F4417, F4517, F4618, F4717, F4818,
     F4917], facing: [ne, e, se]}
  - {kind: works, name: Printed works, line: [F5114, F5214, F5313, F5413, F5512], facing: [ne, e,
     se]}
  - {kind: works, name: Printed works, line: [F5609, F5708, F5808], facing: [ne, e, se]}

zones:
  - {name: north bank, around: Falmouth, within: [Rappahannock]}
  - {name: part-river, beside: [Rappahannock, Rapidan]}
  - {name: Fredericksburg, hexes: [F3015, F3114, F3115, F3214, F3215, F3216, F3313, F3314, F3315,
     F3413, F3414, F3415, F3512, F3513, F3514, F3613]}
  - {name: Falmouth, hexes: [F2316, F2317, F2417, F2416]}

names:
  - {text: The Wilderness, style: forest, line: [C3026, C3017, C3109]}

exits:
  - {to: Richmond, hex: F6005}
  - {to: Port Royal, hex: F5900}
  - {to: King George, hex: F5200}
  - {to: Aquia Creek, hex: F1003}
  - {to: Warrenton, hex: F1020}
  - {to: Hartwood, hex: S1024}
  - {to: Richmond, hex: S6003}
  - {to: Spotsylvania, hex: S6014}
  - {to: Todd's Tavern, hex: C6010}
  - {to: Orange, hex: C4127}
  - {to: Germanna Ford, hex: C3327}
  - {to: Culpeper, hex: C1327}
