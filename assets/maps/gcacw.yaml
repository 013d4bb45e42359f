# Northern Virginia. docs/maps.md describes the format; `python -m cvgame.atlas` compiles it.
kind: map
format: 1
id: gcacw
title: {en: Northern Virginia, fr: La Virginie du Nord}
subtitle: {en: Campaigns of 1861 and 1862, fr: Campagnes de 1861 et 1862}
source:
  origin: reconstructed
  note:
    en: >-
      Our own map, built from real geography on the playbook's hex numbers; not the published one.
      Borders and rivers from the US Census Bureau; town positions from GeoNames (CC BY 4.0).
    fr: >-
      Notre propre carte, tirée de la géographie réelle sur les numéros d’hexagone du livret ;
      ce n’est pas la carte publiée. Limites et rivières d’après le recensement américain ;
      position des villes d’après GeoNames (CC BY 4.0).

grid:
  top: flat
  number: "{sheet}{column:02}{row:02}"
  rows: {first: 1, last: 34, towards: south}
  columns: {first: 1, last: 58, towards: east}
  shifted: {lines: even, towards: south, short: true}
  sheets: [{name: "N"}, {name: S, rows: 23}, {name: W, rows: -31}]
  fit: {origin: [38.8, -77.7], a: 0.53695, b: 0.02510, x: 25.018, y: -21.258}

terrains: [clear, rolling, rough, woods, swamp, city, hill, mountain, water]
climbs: {hill: 1, swamp: 3, mountain: 4}
site_terrain: {city: city, town: clear, village: clear, station: clear, gap: hill, peak: mountain}
closed: [minor river, major river, water]

warp:
  smoothing: 0.05
  pulls:
    - {at: [38.824, -77.504], to: N3919-N4018}
    - {at: [38.803, -77.449], to: N4220-N4221}
    - {at: [38.477, -77.781], to: S2618-S2718}
    - {at: [38.356, -77.69], to: S3223-S3222}
    - {at: [38.281, -78.14], to: S0830-S0829}
    - {at: [38.362, -77.942], to: S1825-S1824}
    - {at: [38.53, -77.814], to: S2315-S2414}
    - {at: [38.768, -77.415], to: N4422-N4522}

# Those that the playbook names. A position beside a hex warps the map towards it.
places:
  - {name: Kernstown, kind: village, hex: N0102, at: [39.144, -78.19]}
  - {name: Mennonite Church, kind: church, hex: N0202}
  - {name: Front Royal, kind: town, hex: N0214, at: [38.9182, -78.1944]}
  - {name: Winchester Toll House, kind: landmark, hex: N0301}
  - {name: White Post, kind: village, hex: N0707, at: [39.057, -78.104]}
  - {name: Millwood, kind: village, hex: N1006, at: [39.069, -78.038]}
  - {name: Berry's Ferry, kind: landmark, hex: N1207, at: [39.042, -78.0]}
  - {name: Paris, kind: village, hex: N1510, at: [39.005, -77.951]}
  - {name: Piedmont Depot, kind: station, hex: N1615, at: [38.915, -77.92]}
  - {name: Snicker's Ferry, kind: landmark, hex: N1702, at: [39.124, -77.891]}
  - {name: Oak Shade, kind: village, hex: N1733}
  - {name: Jefferson, kind: village, hex: N1831, at: [38.638, -77.915], aliases: [Jeffersonton]}
  - {name: Upperville, kind: village, hex: N1910, at: [38.994, -77.885]}
  - {name: Waterloo, kind: village, hex: N1928, at: [38.696, -77.906]}
  - {name: Salem, kind: station, hex: N2018, at: [38.8648, -77.8578]}
  - {name: Carter's Run Church, kind: church, hex: N2027}
  - {name: White Sulphur Springs, kind: village, hex: N2030, at: [38.65, -77.868]}
  - {name: Warrenton, kind: town, hex: N2426, at: [38.7135, -77.7953]}
  - {name: Fayetteville, kind: village, hex: N2433}
  - {name: White Plains, kind: station, hex: N2518, at: [38.8622, -77.7742]}
  - {name: Georgetown, kind: village, hex: N2720}
  - {name: Hopewell Gap, kind: gap, hex: N2816, at: [38.877, -77.703]}
  - {name: Thoroughfare Gap, kind: gap, hex: N2819, at: [38.824, -77.711]}
  - {name: 3-Mile Station, kind: station, hex: N2930, at: [38.66, -77.7]}
  - {name: Buckland, kind: village, hex: N3022, at: [38.78, -77.674]}
  - {name: Berryville, kind: town, hex: N1301, at: [39.1518, -77.9822]}
  - {name: Aldie, kind: village, hex: N3111, at: [38.976, -77.641]}
  - {name: Warrenton Junction, kind: station, hex: N3131, at: [38.633, -77.67]}
  - {name: Hay Market, kind: village, hex: N3220, at: [38.8121, -77.6364]}
  - {name: Greenwich, kind: village, hex: N3224, at: [38.748, -77.648]}
  - {name: Catlett's Station, kind: station, hex: N3330, at: [38.654, -77.64]}
  - {name: Gainesville, kind: station, hex: N3421, at: [38.7957, -77.6139]}
  - {name: Leesburg, kind: town, hex: N3502, at: [39.1157, -77.5636]}
  - {name: Unfinished Railroad, kind: landmark, hex: N3619}
  - {name: Kettle Run Bridge, kind: landmark, hex: N3626}
  - {name: Ball's Bluff, kind: landmark, hex: N3701, at: [39.132, -77.528]}
  - {name: Sudley Springs, kind: village, hex: N3718, at: [38.842, -77.538],
     aliases: [Sudley Ford]}
  - {name: Sudley Church, kind: church, hex: N3719, aliases: [Matthews Hill]}
  - {name: Groveton, kind: village, hex: N3720, at: [38.813, -77.547]}
  - {name: Bristoe Station, kind: station, hex: N3726, at: [38.723, -77.537]}
  - {name: Gum Springs, kind: village, hex: N3812, at: [38.947, -77.534]}
  - {name: Henry House Hill, kind: hill, hex: N3820, at: [38.815, -77.523]}
  - {name: New Market, kind: village, hex: N3821}
  - {name: Bethlehem Church, kind: church, hex: N3822}
  - {name: Edwards' Ferry, kind: landmark, hex: N3903, at: [39.103, -77.473]}
  - {name: Stone Bridge, kind: landmark, hex: N3919}
  - {name: Lewis House, kind: house, hex: N3920, at: [38.806, -77.508]}
  - {name: Broad Run Bridge, kind: landmark, hex: N3925}
  - {name: Brentsville, kind: village, hex: N4027, at: [38.69, -77.5]}
  - {name: Pleasant Valley, kind: village, hex: N4114}
  - {name: Cub Run Bridge, kind: landmark, hex: N4118, at: [38.833, -77.463]}
  - {name: Manassas Junction, kind: town, hex: N4124, at: [38.751, -77.4753]}
  - {name: Blackburn's Ford, kind: landmark, hex: N4220}
  - {name: Frying Pan, kind: village, hex: N4312, at: [38.94, -77.413]}
  - {name: Centreville, kind: town, hex: N4318, at: [38.8404, -77.4289]}
  - {name: McLean House, kind: house, hex: N4322, at: [38.783, -77.447]}
  - {name: Chantilly, kind: village, hex: N4415, at: [38.8943, -77.4311]}
  - {name: Bull Run Bridge, kind: station, hex: N4422, aliases: [Union Mills Ford, Union Mills]}
  - {name: Ox Hill, kind: hill, hex: N4716, at: [38.865, -77.37]}
  - {name: Sangster's Station, kind: station, hex: N4721}
  - {name: Hunter's Mill Station, kind: station, hex: N4913, at: [38.933, -77.305]}
  - {name: Germantown, kind: village, hex: N4917, at: [38.854, -77.332]}
  - {name: Fairfax Court House, kind: town, hex: N5017, at: [38.8462, -77.3064]}
  - {name: Fairfax Station, kind: station, hex: N5020, at: [38.801, -77.331]}
  - {name: Flint Hill, kind: village, hex: N5116, at: [38.8809, -77.3008]}
  - {name: Dumfries, kind: town, hex: N5134, at: [38.5676, -77.328]}
  - {name: Vienna, kind: station, hex: N5214, at: [38.9012, -77.2653]}
  - {name: Burke's Station, kind: station, hex: N5220, at: [38.7934, -77.2716]}
  - {name: Occoquan, kind: town, hex: N5227, at: [38.6837, -77.2603]}
  - {name: Mills Crossroads, kind: village, hex: N5517}
  - {name: Annandale, kind: village, hex: N5618, at: [38.8304, -77.1964]}
  - {name: Springfield Station, kind: station, hex: N5620, at: [38.801, -77.186],
     aliases: [Springfield]}
  - {name: Falls Church, kind: town, hex: N5715, at: [38.8823, -77.1711]}
  - {name: Langley, kind: village, hex: N5811, at: [38.946, -77.159]}
  - {name: Upton's Hill, kind: station, hex: N5814, at: [38.874, -77.146]}
  - {name: Munson's Hill, kind: hill, hex: N5816, at: [38.86, -77.145]}
  - {name: Barcroft's Mill, kind: house, hex: N5817, at: [38.843, -77.145]}
  - {name: Urquhart's Tavern, kind: house, hex: N5818}
  - {name: 6-Mile Post, kind: station, hex: N5819}
  - {name: Mt. Olivet Church, kind: church, hex: N5821}
  - {name: Accotink, kind: village, hex: N5825, at: [38.709, -77.16]}
  - {name: Sperryville, kind: village, hex: S0108, at: [38.657, -78.226]}
  - {name: Madison Court House, kind: town, hex: S0124, at: [38.3804, -78.2575]}
  - {name: Browning Mill, kind: house, hex: S0206}
  - {name: Somerset, kind: village, hex: S0233}
  - {name: Liberty Mills, kind: house, hex: S0333, at: [38.231, -78.22]}
  - {name: Montpelier, kind: house, hex: S0533, at: [38.219, -78.168]}
  - {name: Boston, kind: village, hex: S0614, at: [38.541, -78.132]}
  - {name: Twyman's Mill, kind: house, hex: S0628}
  - {name: Griffinsburg, kind: village, hex: S0815}
  - {name: Barnett's Ford, kind: landmark, hex: S0830}
  - {name: Orange Court House, kind: town, hex: S0832, at: [38.2454, -78.1108]}
  - {name: Cedar Mountain Battlefield, kind: landmark, hex: S1023, at: [38.404, -78.067]}
  - {name: Cedar Mountain, kind: peak, hex: S1024, at: [38.385, -78.06]}
  - {name: Rapidan Station, kind: station, hex: S1128, at: [38.312, -78.065]}
  - {name: Hinson's Mill, kind: landmark, hex: S1405}
  - {name: Amissville, kind: village, hex: S1406, at: [38.672, -78.0]}
  - {name: Culpeper, kind: town, hex: S1418, at: [38.4732, -77.9967],
     aliases: [Culpeper Court House]}
  - {name: Orange Church, kind: church, hex: S1429}
  - {name: Mt. Pisgah Church, kind: church, hex: S1430}
  - {name: Orleans, kind: village, hex: S1502, at: [38.752, -77.963]}
  - {name: Clark's Mountain, kind: peak, hex: S1527, at: [38.312, -77.98]}
  - {name: Review Field, kind: landmark, hex: S1816}
  - {name: Raccoon Ford, kind: landmark, hex: S1825}
  - {name: Wellford's Ford, kind: landmark, hex: S1914}
  - {name: Brandy Station, kind: station, hex: S1916, at: [38.502, -77.893]}
  - {name: Stevensburg, kind: village, hex: S1920, at: [38.443, -77.9]}
  - {name: Freeman's Ford, kind: landmark, hex: S2011}
  - {name: Verdiersville, kind: village, hex: S2030}
  - {name: Foxville, kind: village, hex: S2109}
  - {name: Fox's Mill, kind: house, hex: S2111}
  - {name: Beverly Ford, kind: landmark, hex: S2213}
  - {name: Salubria, kind: house, hex: S2220}
  - {name: Fortified Hill, kind: hill, hex: S2315}
  - {name: Rappahannock Station, kind: station, hex: S2414, at: [38.5337, -77.8083]}
  - {name: Bealeton Station, kind: station, hex: S2612, at: [38.5718, -77.7639]}
  - {name: Kelly's Ford, kind: landmark, hex: S2618}
  - {name: Germanna Ford, kind: landmark, hex: S2623, at: [38.379, -77.785]}
  - {name: Barnett Ford, kind: landmark, hex: S2820}
  - {name: Ellwood, kind: house, hex: S2826, at: [38.319, -77.732]}
  - {name: Parker's Store, kind: village, hex: S2829, at: [38.273, -77.76]}
  - {name: Culpeper Mine Ford, kind: landmark, hex: S2924}
  - {name: Vaucluse Gold Mine, kind: landmark, hex: S2925}
  - {name: Wilderness Tavern, kind: house, hex: S2926, at: [38.325, -77.723]}
  - {name: Brock Crossroads, kind: village, hex: S3028, at: [38.301, -77.709]}
  - {name: Ely's Ford, kind: landmark, hex: S3223}
  - {name: Wilderness Church, kind: church, hex: S3227, at: [38.311, -77.672]}
  - {name: Hazel Grove, kind: landmark, hex: S3328, at: [38.303, -77.651]}
  - {name: Wellford House, kind: house, hex: S3330}
  - {name: Chancellorsville, kind: house, hex: S3427, at: [38.309, -77.634]}
  - {name: Catharine Furnace, kind: landmark, hex: S3429, at: [38.289, -77.648]}
  - {name: Spotsylvania Battlefield, kind: landmark, hex: S3733}
  - {name: Spotsylvania Court House, kind: town, hex: S3734, at: [38.201, -77.589]}
  - {name: Banks' Ford, kind: landmark, hex: S4027}
  - {name: Salem Church, kind: church, hex: S4028, at: [38.289, -77.531]}
  - {name: Scott's Ford, kind: landmark, hex: S4126}
  - {name: Snowden, kind: house, hex: S4227}
  - {name: Marye's Heights, kind: hill, hex: S4228, at: [38.295, -77.47]}
  - {name: Massaponax Church, kind: church, hex: S4233, at: [38.193, -77.51]}
  - {name: Fredericksburg, kind: city, hex: S4328, at: [38.3032, -77.4605]}
  - {name: Falmouth, kind: town, hex: S4426, at: [38.324, -77.4683]}
  - {name: Chatham, kind: house, hex: S4427, at: [38.309, -77.455]}
  - {name: Stafford Court House, kind: town, hex: S4520, at: [38.422, -77.408]}
  - {name: Hamilton's Crossing, kind: station, hex: S4531}
  - {name: Water Tower, kind: station, hex: S4624, aliases: [Potomac Creek Bridge]}
  - {name: Boscobel, kind: house, hex: S4625}
  - {name: Snowdon, kind: house, hex: S4930, aliases: [Seddon House]}
  - {name: Aquia Creek Station, kind: station, hex: S5021, at: [38.385, -77.317]}
  - {name: Belle Plain, kind: village, hex: S5025}
  - {name: Pohick Church, kind: church, hex: S5602, at: [38.709, -77.194]}
  - {name: Gunston Hall, kind: house, hex: S5805, at: [38.664, -77.16]}
  - {name: King George Court House, kind: town, hex: S5828, at: [38.2682, -77.1844]}
  - {name: Winchester, kind: city, hex: W0330, at: [39.1857, -78.1633]}
  - {name: Spout Spring Mill, kind: house, hex: W0731}
  - {name: Bunker Hill, kind: village, hex: W0820, at: [39.333, -78.054]}
  - {name: Darkesville, kind: village, hex: W1018, at: [39.374, -78.025]}
  - {name: Smithfield, kind: village, hex: W1222, at: [39.304, -77.983], aliases: [Middleway]}
  - {name: North Mountain Depot, kind: station, hex: W1307, at: [39.565, -77.982]}
  - {name: Martinsburg, kind: town, hex: W1314, at: [39.4562, -77.9639]}
  - {name: Clifton, kind: house, hex: W1328}
  - {name: Opequon Station, kind: station, hex: W1514}
  - {name: Falling Waters, kind: village, hex: W1607, at: [39.5593, -77.8908]}
  - {name: Kearneysville, kind: station, hex: W1717, at: [39.388, -77.886]}
  - {name: Charlestown, kind: town, hex: W1924, at: [39.289, -77.8597], aliases: [Charles Town]}
  - {name: Williamsport, kind: town, hex: W2004, at: [39.6007, -77.8205]}
  - {name: Duffields Depot, kind: station, hex: W2018, at: [39.362, -77.828]}
  - {name: Shepherdstown, kind: town, hex: W2115, at: [39.4301, -77.8042]}
  - {name: Bolivar Heights, kind: hill, hex: W2420, at: [39.324, -77.762]}
  - {name: Hagerstown, kind: city, hex: W2502, at: [39.6418, -77.72]}
  - {name: Harpers Ferry, kind: town, hex: W2521, at: [39.324, -77.74], aliases: [Bolivar]}
  - {name: Naval Battery, kind: landmark, hex: W2620, at: [39.331, -77.73],
     aliases: [Maryland Heights]}
  - {name: Loudoun Heights, kind: peak, hex: W2621, at: [39.312, -77.728]}
  - {name: Sandy Hook, kind: village, hex: W2721, at: [39.327, -77.706]}
  # Placed by position alone.
  - {name: Frederick, kind: city, at: [39.414, -77.411]}
  - {name: Middletown, kind: town, at: [39.444, -77.545]}
  - {name: Boonsboro, kind: town, at: [39.506, -77.652]}
  - {name: Sharpsburg, kind: town, at: [39.458, -77.749]}
  - {name: Keedysville, kind: village, at: [39.486, -77.7]}
  - {name: Funkstown, kind: village, at: [39.609, -77.707]}
  - {name: Clear Spring, kind: village, at: [39.655, -77.93]}
  - {name: Downsville, kind: village, at: [39.548, -77.8]}
  - {name: Jones' Crossroads, kind: village, at: [39.55, -77.725]}
  - {name: Rohrersville, kind: village, at: [39.434, -77.663]}
  - {name: Burkittsville, kind: village, at: [39.393, -77.629]}
  - {name: Crampton's Gap, kind: gap, at: [39.406, -77.64]}
  - {name: Turner's Gap, kind: gap, at: [39.485, -77.62]}
  - {name: Knoxville, kind: station, at: [39.327, -77.664]}
  - {name: Berlin, kind: station, at: [39.312, -77.628]}
  - {name: Point of Rocks, kind: station, at: [39.279, -77.535]}
  - {name: Trap, kind: village, at: [39.362, -77.532]}
  - {name: Petersville, kind: village, at: [39.347, -77.61]}
  - {name: Buckeystown, kind: village, at: [39.335, -77.432]}
  - {name: Adamstown, kind: station, at: [39.311, -77.475]}
  - {name: Monocacy Junction, kind: station, at: [39.371, -77.395]}
  - {name: Urbana, kind: village, at: [39.326, -77.351]}
  - {name: Monrovia, kind: station, at: [39.365, -77.272]}
  - {name: Ijamsville, kind: station, at: [39.36, -77.323]}
  - {name: Hyattstown, kind: village, at: [39.28, -77.315]}
  - {name: Clarksburg, kind: village, at: [39.239, -77.279]}
  - {name: Damascus, kind: village, at: [39.288, -77.204]}
  - {name: Barnesville, kind: village, at: [39.22, -77.378]}
  - {name: Poolesville, kind: town, at: [39.146, -77.417]}
  - {name: Dawsonville, kind: village, at: [39.128, -77.343]}
  - {name: Darnestown, kind: village, at: [39.103, -77.291]}
  - {name: Gaithersburg, kind: village, at: [39.143, -77.201]}
  - {name: Rockville, kind: town, at: [39.084, -77.153]}
  - {name: Offutt's Crossroads, kind: village, at: [39.018, -77.208]}
  - {name: Seneca, kind: village, at: [39.082, -77.335]}
  - {name: Middlebrook, kind: village, at: [39.178, -77.24]}
  - {name: Goshen, kind: village, at: [39.203, -77.19]}
  - {name: Beallsville, kind: village, at: [39.179, -77.413]}
  - {name: Licksville, kind: village, at: [39.25, -77.475]}
  - {name: Myersville, kind: village, at: [39.505, -77.566]}
  - {name: Wolfsville, kind: village, at: [39.575, -77.55]}
  - {name: Cavetown, kind: village, at: [39.644, -77.586]}
  - {name: Beaver Creek, kind: village, at: [39.583, -77.65]}
  - {name: Mechanicstown, kind: village, at: [39.624, -77.411]}
  - {name: Lewistown, kind: village, at: [39.538, -77.416]}
  - {name: Creagerstown, kind: village, at: [39.576, -77.36]}
  - {name: Walkersville, kind: village, at: [39.486, -77.352]}
  - {name: Woodsboro, kind: village, at: [39.533, -77.315]}
  - {name: Liberty, kind: village, at: [39.485, -77.24]}
  - {name: Unionville, kind: village, at: [39.475, -77.185]}
  - {name: Johnsville, kind: village, at: [39.535, -77.23]}
  - {name: Mount Pleasant, kind: village, at: [39.453, -77.325]}
  - {name: Hedgesville, kind: village, at: [39.554, -77.995]}
  - {name: Hainesville, kind: village, at: [39.53, -77.915]}
  - {name: Gerrardstown, kind: village, at: [39.37, -78.096]}
  - {name: Shanghai, kind: village, at: [39.44, -78.13]}
  - {name: Jamesburg, kind: village, at: [39.5, -78.085]}
  - {name: Glengary, kind: village, at: [39.385, -78.155]}
  - {name: Leetown, kind: village, at: [39.35, -77.93]}
  - {name: Halltown, kind: station, at: [39.314, -77.797]}
  - {name: Summit Point, kind: station, at: [39.248, -77.957]}
  - {name: Wadesville, kind: station, at: [39.235, -78.03]}
  - {name: Stephenson's Depot, kind: station, at: [39.236, -78.112]}
  - {name: Brucetown, kind: village, at: [39.254, -78.067]}
  - {name: White Hall, kind: village, at: [39.29, -78.148]}
  - {name: Rippon, kind: village, at: [39.218, -77.905]}
  - {name: Kabletown, kind: village, at: [39.216, -77.857]}
  - {name: Keyes' Gap, kind: gap, at: [39.262, -77.762]}
  - {name: Hillsborough, kind: village, at: [39.198, -77.723]}
  - {name: Lovettsville, kind: village, at: [39.273, -77.637]}
  - {name: Waterford, kind: village, at: [39.187, -77.61]}
  - {name: Wheatland, kind: village, at: [39.19, -77.67]}
  - {name: Goresville, kind: village, at: [39.2, -77.54]}
  - {name: Snicker's Gap, kind: gap, at: [39.116, -77.848]}
  - {name: Snickersville, kind: village, at: [39.111, -77.825]}
  - {name: Purcellville, kind: village, at: [39.137, -77.715]}
  - {name: Hamilton, kind: village, at: [39.134, -77.662]}
  - {name: Philomont, kind: village, at: [39.056, -77.74]}
  - {name: Union, kind: village, at: [39.035, -77.792]}
  - {name: Bloomfield, kind: village, at: [39.053, -77.82]}
  - {name: Mountsville, kind: village, at: [39.015, -77.7]}
  - {name: Oatlands, kind: village, at: [39.035, -77.62]}
  - {name: Middleburg, kind: town, at: [38.969, -77.735]}
  - {name: Rector's Crossroads, kind: village, at: [38.975, -77.81]}
  - {name: Ashby's Gap, kind: gap, at: [39.014, -77.965]}
  - {name: Farmwell, kind: station, at: [39.044, -77.487]}
  - {name: Guilford, kind: station, at: [39.006, -77.428]}
  - {name: Herndon, kind: station, at: [38.97, -77.386]}
  - {name: Dranesville, kind: village, at: [39.0, -77.346]}
  - {name: Belmont, kind: village, at: [39.07, -77.485]}
  - {name: Colvin Run, kind: village, at: [38.965, -77.3]}
  - {name: Lewinsville, kind: village, at: [38.928, -77.195]}
  - {name: Nineveh, kind: village, at: [39.017, -78.165]}
  - {name: Cedarville, kind: village, at: [38.982, -78.19]}
  - {name: Linden, kind: station, at: [38.908, -78.075]}
  - {name: Markham, kind: station, at: [38.904, -78.002]}
  - {name: Rectortown, kind: station, at: [38.917, -77.862]}
  - {name: Chester Gap, kind: gap, at: [38.862, -78.135]}
  - {name: Barbee's Crossroads, kind: village, at: [38.832, -78.0]}
  - {name: Washington, kind: town, at: [38.713, -78.159]}
  - {name: Gaines' Crossroads, kind: village, at: [38.695, -78.07]}
  - {name: Woodville, kind: village, at: [38.605, -78.173]}
  - {name: Newby's Crossroads, kind: village, at: [38.655, -78.075]}
  - {name: Rixeyville, kind: village, at: [38.581, -77.978]}
  - {name: Eggbornsville, kind: village, at: [38.57, -78.06]}
  - {name: James City, kind: village, at: [38.445, -78.13]}
  - {name: Locust Dale, kind: village, at: [38.345, -78.125]}
  - {name: Rochelle, kind: village, at: [38.29, -78.27]}
  - {name: Mitchell's Station, kind: station, at: [38.375, -78.023]}
  - {name: New Baltimore, kind: village, at: [38.767, -77.728]}
  - {name: Auburn, kind: village, at: [38.702, -77.702]}
  - {name: Morrisville, kind: village, at: [38.5, -77.7]}
  - {name: Elk Run, kind: village, at: [38.56, -77.665]}
  - {name: Bristersburg, kind: village, at: [38.585, -77.61]}
  - {name: Weaversville, kind: village, at: [38.635, -77.625]}
  - {name: Grove Church, kind: village, at: [38.46, -77.65]}
  - {name: Hartwood Church, kind: village, at: [38.402, -77.567]}
  - {name: Berea Church, kind: village, at: [38.365, -77.51]}
  - {name: Richardsville, kind: village, at: [38.4, -77.715]}
  - {name: Shepherd's Grove, kind: village, at: [38.42, -77.8]}
  - {name: Robertson's Tavern, kind: village, at: [38.305, -77.81]}
  - {name: New Hope Church, kind: village, at: [38.265, -77.825]}
  - {name: Todd's Tavern, kind: village, at: [38.248, -77.669]}
  - {name: Shady Grove Church, kind: village, at: [38.215, -77.735]}
  - {name: Good Hope Church, kind: village, at: [38.21, -77.87]}
  - {name: Stafford Springs, kind: village, at: [38.52, -77.525]}
  - {name: Garrisonville, kind: village, at: [38.483, -77.427]}
  - {name: Aquia, kind: village, at: [38.465, -77.395]}
  - {name: Brooke's Station, kind: station, at: [38.387, -77.38]}
  - {name: White Oak Church, kind: village, at: [38.3, -77.376]}
  - {name: Moss Neck, kind: village, at: [38.21, -77.325]}
  - {name: Independent Hill, kind: village, at: [38.636, -77.438]}
  - {name: Maple Valley, kind: village, at: [38.665, -77.36]}
  - {name: Neabsco Mills, kind: village, at: [38.61, -77.29]}
  - {name: Evansport, kind: village, at: [38.522, -77.3]}
  - {name: Bacon Race Church, kind: village, at: [38.7, -77.36]}
  - {name: Sangster's Crossroads, kind: village, at: [38.77, -77.33]}
  - {name: Catharpin, kind: village, at: [38.855, -77.572]}
  - {name: Landmark, kind: village, at: [38.9, -77.72]}

relief:
  - {name: The Piedmont, terrain: rolling, share: 0.55, area: [[39.75, -77.62], [39.75, -77.0],
     [38.1, -77.0], [38.1, -78.4], [38.8, -78.3], [39.0, -77.95], [39.3, -77.72]]}
  - {name: The Valley, terrain: rolling, share: 0.3, area: [[39.75, -77.62], [39.3, -77.72],
     [39.0, -77.95], [38.8, -78.3], [39.75, -78.4]]}
  - {name: The Manassas plain, terrain: clear, share: 0.6, area: [[39.08, -77.53], [39.03, -77.38],
     [38.85, -77.41], [38.7, -77.48], [38.5, -77.74], [38.38, -77.92], [38.36, -78.04],
     [38.5, -78.0], [38.66, -77.74], [38.85, -77.62]]}
  - {name: The Monocacy valley, terrain: clear, share: 0.7, area: [[39.66, -77.38], [39.66, -77.2],
     [39.42, -77.33], [39.25, -77.42], [39.28, -77.51], [39.45, -77.46]]}
  - {name: Woodlots, terrain: woods, share: 0.07, area: [[39.75, -78.4], [39.75, -77.0],
     [38.1, -77.0], [38.1, -78.4]]}
  - {name: Broken ground, terrain: rough, share: 0.1, area: [[39.75, -78.4], [39.75, -77.0],
     [38.1, -77.0], [38.1, -78.4]]}
  - {name: The foothills, terrain: rough, share: 0.4, area: [[38.98, -77.97], [38.86, -77.84],
     [38.7, -77.93], [38.52, -78.08], [38.36, -78.2], [38.36, -78.35], [38.8, -78.25]]}
  - {name: Fairfax, terrain: rough, share: 0.45, area: [[39.02, -77.32], [38.96, -77.1],
     [38.66, -77.1], [38.76, -77.41], [38.88, -77.38]]}
  - {name: Fairfax woods, terrain: woods, share: 0.3, area: [[39.02, -77.32], [38.96, -77.1],
     [38.66, -77.1], [38.76, -77.41], [38.88, -77.38]]}
  - {name: Stafford, terrain: rough, share: 0.65, area: [[38.7, -77.45], [38.7, -77.1],
     [38.28, -77.1], [38.33, -77.5], [38.44, -77.72], [38.56, -77.62]]}
  - {name: Stafford woods, terrain: woods, share: 0.35, area: [[38.7, -77.45], [38.7, -77.1],
     [38.28, -77.1], [38.33, -77.5], [38.44, -77.72], [38.56, -77.62]]}
  - {name: The Occoquan forest, terrain: woods, share: 0.8, area: [[38.77, -77.41], [38.78, -77.3],
     [38.74, -77.22], [38.66, -77.27], [38.48, -77.36], [38.5, -77.54], [38.65, -77.47]]}
  - {name: Spotsylvania, terrain: rough, share: 0.6, area: [[38.36, -77.9], [38.33, -77.53],
     [38.22, -77.46], [38.1, -77.3], [38.1, -78.0]]}
  - {name: Spotsylvania woods, terrain: woods, share: 0.35, area: [[38.36, -77.9], [38.33, -77.53],
     [38.22, -77.46], [38.1, -77.3], [38.1, -78.0]]}
  - {name: The Wilderness, terrain: woods, share: 0.93, area: [[38.4, -77.79], [38.41, -77.66],
     [38.35, -77.6], [38.29, -77.59], [38.24, -77.65], [38.24, -77.79], [38.31, -77.86]]}
  - {name: Back Creek valley, terrain: rough, share: 0.6, area: [[39.62, -78.0], [39.4, -78.1],
     [39.22, -78.22], [39.25, -78.4], [39.7, -78.3]]}
  - {name: Back Creek woods, terrain: woods, share: 0.5, area: [[39.62, -78.0], [39.4, -78.1],
     [39.22, -78.22], [39.25, -78.4], [39.7, -78.3]]}
  - {name: Under the Blue Ridge, terrain: woods, share: 0.55, width: 6.0, line: [[38.62, -78.3],
     [38.76, -78.22], [38.86, -78.13], [38.93, -78.045], [39.0, -77.975], [39.11, -77.86],
     [39.19, -77.8], [39.3, -77.74]]}
  - {name: Under the Bull Run Mountains, terrain: woods, share: 0.6, width: 5.0,
     line: [[38.78, -77.74], [38.86, -77.705], [38.95, -77.665]]}
  - {name: Under the Catoctins, terrain: woods, share: 0.6, width: 8.0, line: [[39.47, -77.5],
     [39.58, -77.5], [39.68, -77.52]]}
  - {name: Marsh Run, terrain: swamp, line: [S2715, S2716]}
  - {name: Occoquan marshes, terrain: swamp, line: [[38.655, -77.215], [38.65, -77.2]]}
  - {name: Chopawamsic swamp, terrain: swamp, line: [[38.51, -77.345], [38.505, -77.33]]}
  - {name: The tidal Potomac, terrain: water, width: 1.5, line: [[38.635, -77.12], [38.615, -77.2],
     [38.58, -77.235], [38.54, -77.265], [38.49, -77.29], [38.42, -77.295], [38.37, -77.27],
     [38.365, -77.2]]}
  - {name: Blue Ridge, terrain: mountain, width: 3.6, line: [[38.66, -78.3], [38.74, -78.25],
     [38.79, -78.19], [38.845, -78.16], [38.885, -78.1]]}
  - {name: "Blue Ridge, Linden to Ashby's Gap", terrain: mountain, width: 3.0,
     line: [[38.925, -78.06], [38.97, -78.02], [39.01, -77.97]]}
  - {name: "Blue Ridge, Ashby's Gap to the Potomac", terrain: mountain, width: 2.0,
     line: [[39.02, -77.96], [39.07, -77.9], [39.115, -77.85], [39.19, -77.8], [39.26, -77.762],
     W2621]}
  - {name: Short Hill, terrain: mountain, line: [[39.215, -77.715], [39.3, -77.675]]}
  - {name: Elk Ridge, terrain: mountain, line: [W2620, [39.37, -77.71], [39.42, -77.695]]}
  - {name: South Mountain, terrain: mountain, width: 2.0, line: [[39.345, -77.675],
     [39.406, -77.64], [39.485, -77.62], [39.55, -77.6], [39.62, -77.565], [39.68, -77.53]]}
  - {name: Catoctin Mountain, terrain: mountain, width: 3.6, line: [[39.47, -77.5],
     [39.55, -77.485], [39.68, -77.46]]}
  - {name: Braddock Heights, terrain: hill, line: [[39.3, -77.53], [39.38, -77.51],
     [39.45, -77.5]]}
  - {name: Catoctin Ridge, terrain: hill, line: [[39.0, -77.645], [39.08, -77.62],
     [39.16, -77.595], [39.25, -77.56]]}
  - {name: Sugar Loaf, terrain: mountain, line: [[39.262, -77.395], [39.278, -77.385]]}
  - {name: North Mountain, terrain: mountain, line: [[39.3, -78.18], [39.38, -78.115],
     [39.46, -78.06], [39.535, -78.015]]}
  - {name: Sleepy Creek Mountain, terrain: mountain, width: 3.0, line: [[39.43, -78.21],
     [39.52, -78.15], [39.59, -78.1]]}
  - {name: Bull Run Mountains, terrain: mountain, width: 1.5, line: [N2820, N2819, N2818, N2816,
     [38.925, -77.68], [38.955, -77.66]]}
  - {name: Pond Mountains, terrain: mountain, line: [N2820, [38.79, -77.735]]}
  - {name: Watery Mountains, terrain: hill, width: 2.0, line: [[38.75, -77.84], [38.81, -77.8]]}
  - {name: Cobbler Mountains, terrain: mountain, line: [[38.85, -77.955], [38.88, -77.945]]}
  - {name: Rattlesnake Mountain, terrain: hill, width: 2.5, line: [[38.82, -78.06],
     [38.87, -78.03]]}
  - {name: The Peak, terrain: hill, width: 2.5, line: [[38.75, -78.16], [38.79, -78.14]]}
  - {name: Red Oak Mountain, terrain: hill, width: 2.5, line: [[38.63, -78.17], [38.62, -78.12]]}
  - {name: Hazel Mountain, terrain: mountain, width: 3.0, line: [[38.62, -78.26], [38.55, -78.26]]}
  - {name: Thoroughfare Mountain, terrain: hill, line: [[38.44, -78.18], [38.42, -78.16]]}
  - {name: Pony Mountain, terrain: hill, line: [[38.445, -77.965], [38.44, -77.96]]}
  - {name: Southwest Mountains, terrain: hill, line: [[38.19, -78.17], [38.21, -78.135]]}
  - {name: Clark's Mountain, terrain: hill, line: [S1427, S1527]}

pins:
  mountain: [W2620, W2621]
  hill: [S1024, S1527, W2420, S2315]
  woods: [S3427, S3227, S3028, S2926, S2829]
  rough: [S0107]
  rolling: [N3820, N3719, S1023, S4228]

# Rivers that are county borders follow the Census line.
waters:
  - {kind: major river, name: Potomac, line: [[39.671, -78.082], [39.636, -78.036],
     [39.603, -78.01], [39.6, -77.977], [39.609, -77.958], [39.585, -77.946], [39.595, -77.936],
     [39.619, -77.942], [39.605, -77.923], [39.597, -77.888], [39.603, -77.881], [39.616, -77.885],
     [39.606, -77.838], [39.591, -77.83], [39.566, -77.836], [39.563, -77.878], [39.556, -77.889],
     [39.538, -77.865], [39.515, -77.864], [39.518, -77.842], [39.532, -77.837], [39.529, -77.825],
     [39.517, -77.826], [39.499, -77.846], [39.489, -77.802], [39.499, -77.782], [39.496, -77.766],
     [39.48, -77.797], [39.471, -77.796], [39.462, -77.778], [39.461, -77.798], [39.445, -77.786],
     [39.437, -77.803], [39.425, -77.755], [39.402, -77.74], [39.388, -77.736], [39.38, -77.754],
     [39.36, -77.744], [39.337, -77.76], [39.322, -77.727], [39.324, -77.676], [39.303, -77.616],
     [39.306, -77.567], [39.286, -77.561], [39.265, -77.541], [39.248, -77.487], [39.225, -77.458],
     [39.208, -77.474], [39.189, -77.479], [39.182, -77.505], [39.171, -77.516], [39.146, -77.527],
     [39.121, -77.52], [39.109, -77.486], [39.074, -77.458], [39.062, -77.386], [39.063, -77.34],
     [39.027, -77.248], [39.02, -77.245], [39.002, -77.256], [38.983, -77.245], [38.967, -77.198],
     [38.965, -77.148], [38.934, -77.12], [38.93, -77.09]], right: [N3701, W2521, W2621, W2115,
     W1607, N3903, N5811], left: [W2620, W2721, W2004, Berlin, Point of Rocks, Knoxville, W3121,
     W3221], through: [W2620-W2621, W2621-W2721]}
  - {kind: minor river, name: Shenandoah, joins: Potomac, line: [[38.88, -78.3], [38.9, -78.225],
     [38.93, -78.212], [38.95, -78.193], [38.958, -78.165], [38.965, -78.125], [38.958, -78.1],
     [38.985, -78.07], [39.02, -78.05], [39.042, -78.0], [39.065, -77.99], [39.08, -77.965],
     [39.1, -77.965], [39.105, -77.92], [39.124, -77.891], [39.15, -77.86], [39.19, -77.845],
     [39.21, -77.83], [39.255, -77.815], [39.275, -77.785], [39.305, -77.77], [39.322, -77.73]],
     through: [W2521-W2621], right: [N0214], becomes: [{kind: major river,
     below: [39.15, -77.86]}]}
  - {kind: creek, name: Rappahannock, line: [[38.83, -78.1], [38.808, -78.055], [38.799, -78.052],
     [38.795, -78.026], [38.794, -78.032], [38.787, -78.03], [38.778, -78.02], [38.777, -78.026],
     [38.77, -78.023], [38.757, -78.028], [38.754, -78.016], [38.74, -78.019], [38.732, -78.006],
     [38.725, -78.015], [38.71, -77.995], [38.695, -77.955], [38.696, -77.906], [38.684, -77.904],
     [38.681, -77.892], [38.674, -77.903], [38.666, -77.901], [38.666, -77.884], [38.649, -77.871],
     [38.637, -77.881], [38.621, -77.86], [38.614, -77.861], [38.611, -77.873], [38.599, -77.862],
     [38.585, -77.877], [38.539, -77.838], [38.53, -77.814], [38.503, -77.801], [38.488, -77.781],
     [38.464, -77.776], [38.458, -77.761], [38.436, -77.76], [38.425, -77.741], [38.414, -77.736],
     [38.427, -77.69], [38.409, -77.634], [38.393, -77.633], [38.389, -77.621], [38.367, -77.618],
     [38.349, -77.603], [38.333, -77.603], [38.347, -77.585], [38.348, -77.571], [38.335, -77.567],
     [38.329, -77.551], [38.314, -77.54], [38.309, -77.529], [38.321, -77.527], [38.325, -77.513],
     [38.316, -77.481], [38.319, -77.467], [38.271, -77.434], [38.256, -77.417], [38.246, -77.393],
     [38.25, -77.377], [38.242, -77.36], [38.253, -77.341], [38.235, -77.311], [38.242, -77.294],
     [38.224, -77.291], [38.227, -77.277], [38.249, -77.273], [38.251, -77.253], [38.244, -77.227],
     [38.236, -77.226], [38.23, -77.252], [38.213, -77.242], [38.189, -77.254], [38.187, -77.232],
     [38.198, -77.232], [38.2, -77.22], [38.166, -77.172], [38.169, -77.145], [38.15, -77.116]],
     becomes: [{kind: minor river, below: [38.77, -78.023]}, {kind: major river,
     below: [38.367, -77.618]}], right: [S2315, S2618, S4328, S4227, S4028, S1808, S1406],
     left: [S2414, S4427, S4426, S2007]}
  - {kind: minor river, name: Rapidan, joins: Rappahannock, line: [[38.29, -78.34],
     [38.272, -78.287], [38.264, -78.268], [38.252, -78.272], [38.234, -78.251], [38.23, -78.221],
     [38.242, -78.217], [38.241, -78.206], [38.254, -78.178], [38.263, -78.176], [38.267, -78.183],
     [38.266, -78.153], [38.273, -78.159], [38.284, -78.148], [38.276, -78.146], [38.282, -78.137],
     [38.278, -78.124], [38.288, -78.12], [38.302, -78.096], [38.311, -78.096], [38.316, -78.077],
     [38.309, -78.069], [38.318, -78.054], [38.313, -78.034], [38.327, -78.031], [38.349, -77.994],
     [38.347, -77.976], [38.359, -77.973], [38.354, -77.959], [38.36, -77.951], [38.365, -77.922],
     [38.37, -77.912], [38.383, -77.907], [38.389, -77.892], [38.379, -77.884], [38.382, -77.827],
     [38.364, -77.781], [38.368, -77.774], [38.377, -77.788], [38.393, -77.771], [38.384, -77.746],
     [38.378, -77.751], [38.376, -77.747], [38.376, -77.733], [38.356, -77.695], [38.378, -77.646],
     [38.372, -77.637], [38.367, -77.644], [38.359, -77.64], [38.368, -77.619]], left: [S1128],
     right: [S1028, S0832, S1527, S1825]}
  - {kind: minor river, name: Occoquan, line: [[38.69, -77.48], [38.705, -77.445], [38.7, -77.41],
     [38.711, -77.373], [38.725, -77.356], [38.718, -77.333], [38.711, -77.33], [38.712, -77.321],
     [38.702, -77.326], [38.708, -77.301], [38.684, -77.257], [38.661, -77.234], [38.63, -77.22],
     [38.6, -77.21]], right: [N5227]}
  - {kind: creek, name: Bull Run, joins: Occoquan, line: [[38.93, -77.618], [38.912, -77.607],
     [38.891, -77.581], [38.887, -77.553], [38.847, -77.549], [38.847, -77.535], [38.837, -77.53],
     [38.841, -77.508], [38.831, -77.512], [38.826, -77.504], [38.816, -77.505], [38.809, -77.489],
     [38.798, -77.493], [38.796, -77.452], [38.804, -77.443], [38.78, -77.433], [38.772, -77.412],
     [38.761, -77.417], [38.753, -77.406], [38.745, -77.411], [38.752, -77.401], [38.749, -77.388],
     [38.711, -77.373]], becomes: [{kind: minor river, below: [38.865, -77.55]}], right: [N3718,
     N3819, N3919, N3920, N4020, N4122, N4221, N4321, N4322, N4422], left: [N4018, N4118, N4220,
     N4320, N4522]}
  - {kind: creek, name: Hazel, joins: Rappahannock, line: [[38.575, -78.24], [38.55, -78.18],
     [38.533, -78.13], [38.55, -78.09], [38.585, -78.04], [38.6, -78.0], [38.595, -77.965],
     [38.565, -77.93], [38.552, -77.895], [38.555, -77.855]], becomes: [{kind: minor river,
     below: [38.55, -78.09]}], left: [S1610]}
  - {kind: creek, name: Thornton, joins: Hazel, line: [[38.65, -78.28], [38.665, -78.21],
     [38.655, -78.14], [38.635, -78.08], [38.625, -78.03], [38.603, -77.995]],
     becomes: [{kind: minor river, below: [38.655, -78.14]}], right: [S1210]}
  - {kind: creek, name: Robertson, joins: Rapidan, line: [[38.45, -78.3], [38.41, -78.22],
     [38.375, -78.17], [38.345, -78.13], [38.325, -78.095], [38.311, -78.095]],
     becomes: [{kind: minor river, below: [38.41, -78.22]}]}
  - {kind: minor river, name: Monocacy, joins: Potomac, line: [[39.7, -77.23], [39.63, -77.29],
     [39.59, -77.32], [39.56, -77.35], [39.5, -77.385], [39.45, -77.385], [39.41, -77.365],
     [39.38, -77.375], [39.355, -77.4], [39.32, -77.41], [39.28, -77.43], [39.245, -77.44],
     [39.222, -77.453]], right: [Frederick, Monocacy Junction]}
  - {kind: creek, name: Goose Creek, joins: Potomac, line: [[38.925, -78.0], [38.93, -77.92],
     [38.945, -77.86], [38.985, -77.82], [39.0, -77.74], [39.015, -77.66], [39.015, -77.58],
     [39.05, -77.535], [39.085, -77.51], [39.098, -77.477]], becomes: [{kind: minor river,
     below: [39.015, -77.6]}]}
  - {kind: creek, name: Broad Run, joins: Occoquan, line: [[38.85, -77.78], [38.815, -77.72],
     [38.785, -77.675], [38.765, -77.61], [38.745, -77.555], [38.731, -77.515], [38.705, -77.49],
     [38.69, -77.48]]}
  - {kind: creek, name: Cedar Run, joins: Occoquan, line: [[38.745, -77.8], [38.73, -77.74],
     [38.7, -77.7], [38.645, -77.655], [38.62, -77.6], [38.625, -77.54], [38.665, -77.495],
     [38.69, -77.48]]}
  - {kind: creek, name: Kettle Run, joins: Broad Run, line: [[38.735, -77.65], [38.72, -77.6],
     [38.705, -77.56], [38.705, -77.52], [38.71, -77.495]]}
  - {kind: creek, name: Cub Run, joins: Bull Run, line: [[38.92, -77.47], [38.87, -77.475],
     [38.833, -77.468], [38.8, -77.468]]}
  - {kind: creek, name: Catharpin Run, joins: Bull Run, line: [[38.85, -77.65], [38.84, -77.6],
     [38.848, -77.545]]}
  - {kind: creek, name: Pope's Head Creek, joins: Bull Run, line: [[38.825, -77.33],
     [38.79, -77.375], [38.755, -77.4]]}
  - {kind: creek, name: Accotink Creek, line: [[38.865, -77.27], [38.84, -77.23], [38.79, -77.22],
     [38.75, -77.19], [38.7, -77.165], [38.67, -77.15]]}
  - {kind: creek, name: Difficult Run, joins: Potomac, line: [[38.88, -77.35], [38.92, -77.32],
     [38.955, -77.28], [38.978, -77.235]]}
  - {kind: creek, name: Sugarland Run, joins: Potomac, line: [[38.98, -77.365], [39.02, -77.37],
     [39.06, -77.365]]}
  - {kind: creek, name: Little River, joins: Goose Creek, line: [[38.9, -77.76], [38.95, -77.7],
     [38.98, -77.64], [39.015, -77.6]]}
  - {kind: creek, name: Catoctin Creek, joins: Potomac, line: [[39.15, -77.75], [39.17, -77.65],
     [39.22, -77.61], [39.25, -77.58], [39.278, -77.555]]}
  - {kind: creek, name: Opequon, joins: Potomac, line: [[39.12, -78.17], [39.13, -78.1],
     [39.177, -78.074], [39.237, -78.042], [39.278, -78.03], [39.327, -77.996], [39.38, -77.945],
     [39.44, -77.925], [39.48, -77.9], [39.515, -77.865]]}
  - {kind: creek, name: Back Creek, joins: Potomac, line: [[39.3, -78.22], [39.38, -78.17],
     [39.46, -78.11], [39.53, -78.05], [39.61, -78.02]]}
  - {kind: creek, name: Antietam, joins: Potomac, line: [[39.66, -77.665], [39.61, -77.695],
     [39.55, -77.705], [39.49, -77.715], [39.45, -77.73], [39.42, -77.748]]}
  - {kind: creek, name: Conococheague, joins: Potomac, line: [[39.69, -77.85], [39.645, -77.85],
     [39.605, -77.83]]}
  - {kind: creek, name: Catoctin Creek (MD), joins: Potomac, line: [[39.55, -77.56],
     [39.47, -77.585], [39.41, -77.565], [39.35, -77.575], [39.307, -77.57]]}
  - {kind: creek, name: Linganore Creek, joins: Monocacy, line: [[39.45, -77.19], [39.425, -77.27],
     [39.41, -77.36]]}
  - {kind: creek, name: Bennett Creek, joins: Monocacy, line: [[39.31, -77.23], [39.295, -77.33],
     [39.3, -77.42]]}
  - {kind: creek, name: Seneca Creek, joins: Potomac, line: [[39.22, -77.21], [39.15, -77.26],
     [39.125, -77.33], [39.065, -77.335]]}
  - {kind: creek, name: Carter's Run, joins: Rappahannock, line: [[38.82, -77.87],
     [38.76, -77.875], [38.7, -77.9]]}
  - {kind: creek, name: Great Run, joins: Rappahannock, line: [[38.7, -77.825], [38.66, -77.835],
     [38.635, -77.845], [38.615, -77.862]]}
  - {kind: creek, name: Marsh Run, joins: Rappahannock, line: [[38.585, -77.735], [38.53, -77.75],
     [38.47, -77.768]]}
  - {kind: creek, name: Mountain Run, joins: Rappahannock, line: [[38.49, -78.06], [38.48, -77.98],
     [38.46, -77.91], [38.45, -77.84], [38.452, -77.765]]}
  - {kind: creek, name: Crooked Run, joins: Robertson, line: [[38.47, -78.15], [38.42, -78.12],
     [38.38, -78.11], [38.335, -78.11]]}
  - {kind: creek, name: Mine Run, joins: Rapidan, line: [[38.23, -77.87], [38.29, -77.855],
     [38.34, -77.84], [38.38, -77.82]]}
  - {kind: creek, name: Wilderness Run, joins: Rapidan, line: [[38.28, -77.765], [38.325, -77.73],
     [38.36, -77.705]]}
  - {kind: creek, name: Deep Run, joins: Rappahannock, line: [[38.51, -77.61], [38.45, -77.62],
     [38.41, -77.632]]}
  - {kind: creek, name: Potomac Creek, line: [[38.42, -77.53], [38.385, -77.47], [38.365, -77.41],
     [38.355, -77.35], [38.35, -77.28]]}
  - {kind: creek, name: Aquia Creek, line: [[38.51, -77.55], [38.485, -77.46], [38.455, -77.385],
     [38.42, -77.35], [38.395, -77.3]]}
  - {kind: creek, name: Chopawamsic, line: [[38.56, -77.48], [38.525, -77.39], [38.505, -77.29]]}
  - {kind: creek, name: Quantico Creek, line: [[38.61, -77.42], [38.575, -77.345],
     [38.535, -77.27]]}
  - {kind: creek, name: Massaponax, joins: Rappahannock, line: [[38.25, -77.58], [38.23, -77.5],
     [38.225, -77.43], [38.25, -77.4]]}
  - {kind: creek, name: Ni, line: [[38.275, -77.67], [38.24, -77.61], [38.21, -77.555],
     [38.15, -77.51]]}
  - {kind: creek, name: Po, line: [[38.245, -77.76], [38.215, -77.68], [38.15, -77.61]]}

crossings:
  - {name: Harpers Ferry Bridge, kind: rail bridge, over: Potomac, between: W2521-W2620}
  - {name: Harpers Ferry, kind: ferry, over: Potomac, between: W2521-W2620}
  - {name: Williamsport Ford, kind: ford, over: Potomac, between: W2004-W1905}
  - {name: Boteler's Ford, kind: ford, between: W2315-W2314}
  - {name: McCoy's Ferry, kind: ferry, between: W1305-W1304}
  - {name: Berlin Ferry, kind: ferry, over: Potomac, between: W3122-W3123}
  - {name: Point of Rocks Ferry, kind: ferry, over: Potomac, between: W3623-W3624}
  - {name: Noland's Ferry, kind: ferry, between: W3825-W3925}
  - {name: White's Ford, kind: ford, between: W3928-W3929}
  - {name: Conrad's Ferry, kind: ferry, between: W3730-W3830}
  - {name: Edwards' Ferry, kind: ferry, over: Potomac, between: N3903-N4002}
  - {name: Rowser's Ford, kind: ford, between: N4706-N4805}
  - {name: Front Royal Bridge, kind: bridge, over: Shenandoah, between: N0214-N0213}
  - {name: Morgan's Ford, kind: ford, between: N0612-N0512}
  - {name: Berry's Ferry, kind: ferry, over: Shenandoah, between: N1207-N1107}
  - {name: Snicker's Ferry, kind: ferry, over: Shenandoah, between: N1702-N1802}
  - {name: Keyes' Ford, kind: ford, between: W2324-W2224}
  - {name: Rock Ford, kind: ford, between: N1225-N1224}
  - {name: Hinson's Mill Ford, kind: ford, over: Rappahannock, between: N1428-N1427}
  - {name: Waterloo Bridge, kind: bridge, over: Rappahannock, between: S1905-S1805}
  - {name: Sulphur Springs Bridge, kind: bridge, over: Rappahannock, between: S2007-S1908}
  - {name: Fox's Ford, kind: ford, over: Rappahannock, between: N2132-N2032}
  - {name: Freeman's Ford, kind: ford, over: Rappahannock, between: S2011-S2112}
  - {name: Beverly Ford, kind: ford, over: Rappahannock, between: S2213-S2114}
  - {name: Rappahannock Bridge, kind: rail bridge, over: Rappahannock, between: S2315-S2414}
  - {name: Norman's Ford, kind: ford, between: S2517-S2516}
  - {name: Kelly's Ford, kind: ford, over: Rappahannock, between: S2618-S2718}
  - {name: Barnett Ford, kind: ford, over: Rappahannock, between: S2820-S2920}
  - {name: Richards' Ford, kind: ford, between: S3521-S3620}
  - {name: United States Ford, kind: ford, between: S3624-S3724}
  - {name: Banks' Ford, kind: ford, over: Rappahannock, between: S4027-S4026}
  - {name: Scott's Ford, kind: ford, over: Rappahannock, between: S4126-S4127}
  - {name: Chatham Bridge, kind: pontoon bridge, over: Rappahannock, between: S4328-S4427}
  - {name: RF&P Bridge, kind: rail bridge, over: Rappahannock, between: S4328-S4427}
  - {name: Liberty Mills Bridge, kind: bridge, over: Rapidan, between: S0333-S0332}
  - {name: Barnett's Ford, kind: ford, over: Rapidan, between: S0830-S0829}
  - {name: Rapidan Bridge, kind: rail bridge, over: Rapidan, between: S1028-S1128}
  - {name: Rapidan Ford, kind: ford, over: Rapidan, between: S1028-S1128}
  - {name: Somerville Ford, kind: ford, between: S1526-S1525}
  - {name: Raccoon Ford, kind: ford, over: Rapidan, between: S1825-S1824}
  - {name: Morton's Ford, kind: ford, between: S2024-S2023}
  - {name: Jacobs' Ford, kind: ford, between: S2324-S2323}
  - {name: Germanna Ford, kind: ford, over: Rapidan, between: S2623-S2622}
  - {name: Culpeper Mine Ford, kind: ford, over: Rapidan, between: S2924-S2923}
  - {name: Ely's Ford, kind: ford, over: Rapidan, between: S3223-S3222}
  - {name: Sudley Ford, kind: ford, over: Bull Run, between: N3718-N3817}
  - {name: Poplar Ford, kind: ford, over: Bull Run, between: N3819-N3818}
  - {name: Stone Bridge, kind: bridge, over: Bull Run, between: N3919-N4018}
  - {name: Ball's Ford, kind: ford, over: Bull Run, between: N4020-N4019}
  - {name: Mitchell's Ford, kind: ford, over: Bull Run, between: N4121-N4220}
  - {name: Blackburn's Ford, kind: ford, over: Bull Run, between: N4220-N4221}
  - {name: Johnston's Railroad, kind: rail bridge, over: Bull Run, between: N4220-N4221}
  - {name: McLean's Ford, kind: ford, over: Bull Run, between: N4321-N4320}
  - {name: Bull Run Bridge, kind: rail bridge, over: Bull Run, between: N4422-N4522}
  - {name: Union Mills Ford, kind: ford, over: Bull Run, between: N4422-N4522}
  - {name: Yates' Ford, kind: ford, between: N4623-N4724}
  - {name: Bland's Ford, kind: ford, between: N4426-N4425}
  - {name: Wolf Run Shoals, kind: ford, between: N4825-N4824}
  - {name: Occoquan Ferry, kind: ferry, over: Occoquan, between: N5227-N5327}
  - {name: Wellford's Ford, kind: ford, over: Hazel, between: S1914-S1913}
  - {name: Rixey's Ford, kind: ford, between: S1512-N1534}
  - {name: Starke's Ford, kind: ford, between: S1612-S1712}
  - {name: Hill's Mill Ford, kind: ford, between: S1112-S1012}
  - {name: Monumental Mills Ford, kind: ford, between: N1233-N1333}
  - {name: Rock Mills Ford, kind: ford, between: N0732-N0831}
  - {name: Locust Dale Ford, kind: ford, between: S0726-S0826}
  - {name: Russell's Ford, kind: ford, between: S0323-S0423}
  - {name: Monocacy Bridge, kind: rail bridge, between: W4318-W4417}
  - {name: Georgetown Pike Bridge, kind: bridge, between: W4318-W4417}
  - {name: Jug Bridge, kind: bridge, between: W4415-W4516}
  - {name: Ceresville Bridge, kind: bridge, between: W4313-W4412}
  - {name: Miller's Bridge, kind: bridge, between: W4506-W4606}
  - {name: Buckeystown Ford, kind: ford, between: W4220-W4321}
  - {name: Monocacy Aqueduct, kind: bridge, between: W4125-W4126}
  - {name: Goose Creek Bridge, kind: bridge, between: N3804-N3704}
  - {name: Goose Creek Trestle, kind: rail bridge, between: N3706-N3705}
  - {name: Ball's Mill Ford, kind: ford, between: N3508-N3407}
  - {name: Cub Run Bridge, kind: bridge, over: Cub Run, between: N4018-N4118}
  - {name: Broad Run Bridge, kind: rail bridge, over: Broad Run, between: N3925-N4024}
  - {name: Kettle Run Bridge, kind: rail bridge, over: Kettle Run, between: N3626-N3726}
  - {name: Cedar Run Bridge, kind: rail bridge, over: Cedar Run, between: N3330-N3230}
  - {name: Potomac Creek Bridge, kind: rail bridge, over: Potomac Creek, between: S4624-S4623}

routes:
  - {kind: railroad, name: Orange & Alexandria, line: [6-Mile Post, Springfield Station,
     Burke's Station, Fairfax Station, Sangster's Station, N4522, Bull Run Bridge,
     Manassas Junction, N4024, Broad Run Bridge, N3825, Bristoe Station, Kettle Run Bridge,
     Catlett's Station, N3230, Warrenton Junction, N2734, Bealeton Station, Rappahannock Station,
     Fortified Hill, Brandy Station, Culpeper, Mitchell's Station, Rapidan Station, S1028,
     Orange Court House, S0833]}
  - {kind: railroad, name: Warrenton Branch, line: [Warrenton Junction, 3-Mile Station, Warrenton]}
  - {kind: railroad, name: Manassas Gap Railroad, line: [Manassas Junction, N3722, Gainesville,
     Hay Market, Thoroughfare Gap, White Plains, Salem, Rectortown, Piedmont Depot, Markham,
     Linden, Front Royal]}
  - {kind: railroad, name: Johnston's Railroad, line: [Manassas Junction, N4122, N4221,
     Blackburn's Ford, N4319]}
  - {kind: railroad, name: Loudoun & Hampshire, line: [Upton's Hill, Falls Church, Vienna,
     Hunter's Mill Station, Herndon, Guilford, Farmwell, N3706-N3705, Leesburg]}
  - {kind: railroad, name: RF&P, line: [Aquia Creek Station, Brooke's Station, S4623, Water Tower,
     Chatham, Fredericksburg, Hamilton's Crossing, S4534]}
  - {kind: railroad, name: Baltimore & Ohio, line: [[39.665, -78.15], [39.625, -78.05],
     North Mountain Depot, Martinsburg, Opequon Station, Kearneysville, Duffields Depot,
     Harpers Ferry, Naval Battery, Sandy Hook, Berlin, W3221, W3321, W3421, Point of Rocks,
     Adamstown, Monocacy Junction, W4318-W4417, Ijamsville, Monrovia, W5817]}
  - {kind: railroad, name: Franklin Railroad, line: [Hagerstown, W2401]}
  - {kind: railroad, name: Frederick Branch, line: [Monocacy Junction, Frederick]}
  - {kind: railroad, name: Winchester & Potomac, line: [Harpers Ferry, Halltown, Charlestown,
     Summit Point, Wadesville, Stephenson's Depot, Winchester]}
  - {kind: pike, name: Warrenton Turnpike, line: [Warrenton, New Baltimore, Buckland, Gainesville,
     Groveton, Stone Bridge, N4018, Cub Run Bridge, Centreville, N4618, Germantown]}
  - {kind: pike, name: Little River Turnpike, line: [Aldie, N3713, Pleasant Valley, Chantilly,
     Ox Hill, Germantown, Fairfax Court House, Annandale, Urquhart's Tavern]}
  - {kind: pike, name: Ashby's Gap Turnpike, line: [Aldie, Middleburg, Rector's Crossroads,
     Upperville, Paris, Ashby's Gap, Berry's Ferry, Millwood, Winchester Toll House, Winchester]}
  - {kind: pike, name: Leesburg Turnpike, line: [Munson's Hill, Falls Church, Colvin Run,
     Dranesville, Belmont, N3804-N3704, Leesburg, Hamilton, Purcellville, Snickersville,
     Snicker's Gap, Snicker's Ferry, Berryville]}
  - {kind: pike, name: Berryville Turnpike, line: [Berryville, Spout Spring Mill, Winchester]}
  - {kind: pike, name: Georgetown Turnpike, line: [Langley, [38.975, -77.25], Dranesville]}
  - {kind: pike, name: Snicker's Gap Turnpike, line: [Aldie, Mountsville, Philomont,
     Snickersville]}
  - {kind: pike, name: Valley Turnpike, line: [N0103, Kernstown, Winchester, Bunker Hill,
     Darkesville, Martinsburg, Hainesville, Falling Waters, W1905, Williamsport, Hagerstown]}
  - {kind: pike, name: Front Royal Turnpike, line: [Winchester, Winchester Toll House, Nineveh,
     Cedarville, N0213, Front Royal]}
  - {kind: pike, name: Charlestown Turnpike, line: [Berryville, Rippon, Charlestown, Halltown,
     Bolivar Heights, Harpers Ferry]}
  - {kind: pike, name: Smithfield Turnpike, line: [Charlestown, Smithfield, Bunker Hill]}
  - {kind: pike, name: Shepherdstown Turnpike, line: [Smithfield, Leetown, Kearneysville,
     Shepherdstown]}
  - {kind: pike, name: National Road, line: [[39.67, -78.03], Clear Spring, Hagerstown, Funkstown,
     Boonsboro, Turner's Gap, Middletown, Frederick, W4415-W4516, [39.385, -77.27], W5817]}
  - {kind: pike, name: Sharpsburg Turnpike, line: [W2501, Hagerstown, Jones' Crossroads,
     Sharpsburg, Keedysville, Boonsboro]}
  - {kind: pike, name: Washington Road, line: [Frederick, Monocacy Junction, Urbana, Hyattstown,
     Clarksburg, Middlebrook, Gaithersburg, Rockville, [39.05, -77.12]]}
  - {kind: pike, name: Sperryville Turnpike, line: [Sperryville, Washington, Gaines' Crossroads,
     Amissville, S1805, Waterloo, Warrenton]}
  - {kind: pike, name: Sulphur Springs Turnpike, line: [Warrenton, White Sulphur Springs, S1908,
     Jefferson]}
  - {kind: pike, name: Thornton's Gap Turnpike, line: [Sperryville, Woodville, Boston,
     Griffinsburg, Culpeper]}
  - {kind: pike, name: Orange Plank Road, line: [Orange Court House, Mt. Pisgah Church,
     Verdiersville, New Hope Church, Parker's Store, Brock Crossroads, Wilderness Church,
     Chancellorsville, S3428, Salem Church, Marye's Heights, Fredericksburg]}
  - {kind: pike, name: Orange Turnpike, line: [Verdiersville, Robertson's Tavern,
     Wilderness Tavern, Wilderness Church]}
  - {kind: pike, name: Blue Ridge Turnpike, line: [Madison Court House, S0128, Liberty Mills,
     S0334]}
  - {kind: road, name: Opequon Road, line: [W0631, N0701, W0831]}
  - {kind: road, name: Opequon Road, line: [W1031, N1101]}
  - {kind: road, name: Sudley Road, line: [Manassas Junction, New Market, Henry House Hill,
     Sudley Church, Sudley Springs, N3817, Gum Springs, [38.99, -77.55], N3508-N3407, Leesburg]}
  - {kind: road, name: Sudley Ford Road, line: [N4018, N3917, N3817]}
  - {kind: road, name: Centreville Road, line: [Manassas Junction, N4222, N4221, Blackburn's Ford,
     N4319, Centreville, Chantilly, Frying Pan, Herndon, Dranesville]}
  - {kind: road, name: Mitchell's Ford Road, line: [Manassas Junction, N4122, N4121,
     Blackburn's Ford]}
  - {kind: road, name: Ball's Ford Road, line: [New Market, Lewis House, N4020, N4019,
     Cub Run Bridge]}
  - {kind: road, name: McLean's Ford Road, line: [N4222, McLean House, N4321, N4320, N4319]}
  - {kind: road, name: Union Mills Road, line: [Manassas Junction, N4323, Bull Run Bridge, N4522,
     N4420, Centreville]}
  - {kind: road, name: Braddock Road, line: [Centreville, N4619, N5019, N5419, N5718,
     Urquhart's Tavern]}
  - {kind: road, name: Thoroughfare Gap Road, line: [Manassas Junction, Bethlehem Church,
     Gainesville, Hay Market, Thoroughfare Gap, White Plains, Salem, Piedmont Depot, Markham,
     Linden, Front Royal]}
  - {kind: road, name: Hopewell Road, line: [White Plains, Hopewell Gap, Hay Market]}
  - {kind: road, name: Carolina Road, line: [Leesburg, Oatlands, Aldie, [38.9, -77.635],
     Hay Market, Buckland, Greenwich, Auburn, Warrenton Junction, [38.57, -77.74], S2517-S2516,
     Stevensburg]}
  - {kind: road, name: Bristoe Road, line: [Gainesville, Bristoe Station, Brentsville,
     Independent Hill, Dumfries]}
  - {kind: road, name: Greenwich Road, line: [Greenwich, Bristoe Station, Manassas Junction,
     Brentsville]}
  - {kind: road, name: Catlett's Road, line: [Warrenton, Auburn, Catlett's Station, Weaversville,
     Brentsville]}
  - {kind: road, name: Railroad Road, line: [Bristoe Station, N3428, Catlett's Station,
     Warrenton Junction, Bealeton Station, Rappahannock Station, Fortified Hill, Brandy Station,
     Culpeper]}
  - {kind: road, name: Fayetteville Road, line: [White Plains, Warrenton, Fayetteville,
     Rappahannock Station]}
  - {kind: road, name: Salem Road, line: [Salem, Orleans, Hinson's Mill, Amissville, Jefferson,
     S1512-N1534, Rixeyville, Culpeper]}
  - {kind: road, name: Waterloo Road, line: [Salem, Carter's Run Church, Waterloo]}
  - {kind: road, name: Chester Gap Road, line: [Front Royal, Chester Gap, [38.763, -78.1],
     Gaines' Crossroads, Newby's Crossroads]}
  - {kind: road, name: Leeds Manor Road, line: [Paris, Markham, Barbee's Crossroads, Orleans]}
  - {kind: road, name: Piedmont Road, line: [Paris, Piedmont Depot]}
  - {kind: road, name: Wellford's Ford Road, line: [Brandy Station, Wellford's Ford, Jefferson]}
  - {kind: road, name: Beverly Ford Road, line: [Brandy Station, Beverly Ford, Fayetteville]}
  - {kind: road, name: Orange Road, line: [Culpeper, Cedar Mountain Battlefield, S0925,
     Locust Dale, S0829, Barnett's Ford, Orange Court House]}
  - {kind: road, name: Madison Road, line: [Culpeper, James City, S0323-S0423,
     Madison Court House]}
  - {kind: road, name: Rapidan Road, line: [Culpeper, Mitchell's Station, Rapidan Station, S1028,
     Orange Court House, Montpelier, Liberty Mills]}
  - {kind: road, name: Raccoon Ford Road, line: [Orange Church, S1728, Raccoon Ford, S1824,
     Stevensburg, Brandy Station]}
  - {kind: road, name: Germanna Road, line: [Culpeper, Stevensburg, Salubria, Germanna Ford,
     Wilderness Tavern]}
  - {kind: road, name: Kelly's Ford Road, line: [Brandy Station, Kelly's Ford, S2718, Morrisville,
     Elk Run, Weaversville]}
  - {kind: road, name: Ely's Ford Road, line: [Kelly's Ford, Richardsville, S3222, Ely's Ford,
     Chancellorsville]}
  - {kind: road, name: Marsh Road, line: [Bealeton Station, Morrisville, Grove Church,
     Hartwood Church, Berea Church, Falmouth, Chatham, Fredericksburg]}
  - {kind: road, name: Brock Road, line: [Wilderness Tavern, Brock Crossroads, Todd's Tavern,
     Spotsylvania Battlefield, Spotsylvania Court House, Massaponax Church]}
  - {kind: road, name: Catharpin Road, line: [Salem Church, S3530, Todd's Tavern,
     Shady Grove Church, Good Hope Church]}
  - {kind: road, name: Court House Road, line: [Fredericksburg, S4131, Spotsylvania Court House,
     S3534]}
  - {kind: road, name: Telegraph Road, line: [N5822, Accotink, Pohick Church, [38.69, -77.24],
     Occoquan, Neabsco Mills, Dumfries, Aquia, Stafford Court House, Falmouth]}
  - {kind: road, name: Richmond Road, line: [Fredericksburg, S4230, Massaponax Church]}
  - {kind: road, name: Bowling Green Road, line: [Fredericksburg, Hamilton's Crossing, Moss Neck,
     S5833]}
  - {kind: road, name: King George Road, line: [Chatham, White Oak Church,
     King George Court House]}
  - {kind: road, name: Belle Plain Road, line: [White Oak Church, Belle Plain]}
  - {kind: road, name: Ox Road, line: [Frying Pan, Ox Hill, Fairfax Court House, Fairfax Station,
     [38.73, -77.28], Occoquan]}
  - {kind: road, name: Wolf Run Road, line: [Fairfax Station, N4825-N4824, Bacon Race Church,
     Dumfries]}
  - {kind: road, name: Vienna Road, line: [Fairfax Court House, Flint Hill, Vienna, Lewinsville,
     Langley]}
  - {kind: road, name: Falls Church Road, line: [Fairfax Court House, Mills Crossroads,
     Falls Church]}
  - {kind: road, name: Edwards' Ferry Road, line: [Leesburg, Edwards' Ferry, N3903-N4002,
     Poolesville, Dawsonville, Darnestown, Rockville]}
  - {kind: road, name: Point of Rocks Road, line: [Leesburg, Goresville, W3623-W3624, Frederick,
     Lewistown, Mechanicstown, [39.68, -77.37]]}
  - {kind: road, name: Taneytown Road, line: [Frederick, W4313-W4412, Walkersville, Woodsboro,
     [39.66, -77.18]]}
  - {kind: road, name: Liberty Road, line: [Walkersville, Liberty, Unionville, [39.47, -77.1]]}
  - {kind: road, name: Romney Road, line: [Winchester, W0129]}
  - {kind: road, name: Hillsborough Road, line: [Hamilton, Wheatland, Hillsborough, Keyes' Gap,
     W2324-W2224, Charlestown]}
  - {kind: road, name: Loudoun Heights Road, line: [Hillsborough, [39.29, -77.715],
     Loudoun Heights]}
  - {kind: road, name: Harpers Ferry Road, line: [Harpers Ferry, Naval Battery, Sandy Hook,
     Petersville, Trap, Frederick]}
  - {kind: road, name: Crampton's Gap Road, line: [Middletown, Burkittsville, Crampton's Gap,
     Rohrersville, Boonsboro]}
  - {kind: road, name: Boteler's Ford Road, line: [Martinsburg, Shepherdstown, W2315-W2314,
     Sharpsburg]}
  - {kind: road, name: White Post Road, line: [Nineveh, White Post, Millwood, Berryville]}
  # Troops enter by these hexes, so each has a road.
  - {kind: road, name: "", line: [N5815, N5715]}
  - {kind: road, name: "", line: [N0501, N0502]}
  - {kind: road, name: "", line: [N0601, N0702]}
  - {kind: road, name: "", line: [N1033, N1134]}
  - {kind: road, name: "", line: [N0833, N0733, N0732, N0632]}
  - {kind: road, name: "", line: [N3633, N3632]}
  - {kind: road, name: "", line: [N4134, N4133, N4033]}
  - {kind: road, name: "", line: [N4334, N4333, N4232, N4132]}
  - {kind: road, name: "", line: [S0134, S0133]}
  - {kind: road, name: "", line: [S3033, S3032]}

byways: {kind: road, spacing: 3, shun: [mountain, swamp, W0131]}

edges:
  - {kind: ridge, name: Marye's Heights, line: [S4227, S4228, S4329, S4430], facing: [ne, se]}
  - {kind: ridge, name: Stafford Heights, line: [S4528, S4628], facing: [sw, s]}
  - {kind: ridge, name: Bolivar Heights, line: [W2419, W2421], facing: [nw, sw]}
  - {kind: ridge, name: Centreville Heights, line: [N4317, N4319], facing: [nw, sw]}
  - {kind: ridge, name: Stony Ridge, line: [N3520, N3619], facing: [se, s]}
  - {kind: ridge, name: Fleetwood Hill, line: [S2014, S2015], facing: [se, ne]}
  - {kind: ridge, name: Parr's Ridge, line: [W5619, W5522], facing: [nw, sw]}

counties:
  borders: gcacw-counties.geojson
  sea: water
  parted_by: [Potomac, Rappahannock, Rapidan, Bull Run, Occoquan]
  seats:
    Fairfax: N5017
    Prince William: N4124
    Fauquier: N2426
    Loudoun: N3502
    Warren: N0214
    Frederick: W0330
    Clarke: N1301
    Jefferson: W2521
    Berkeley: W1314
    Culpeper: S1418
    Stafford: S4520
    Spotsylvania: S3734
    Orange: S0832
  pins: {Culpeper: [S1610, S1210], Fairfax: [N5811]}

zones:
  - {name: station, hexes: [Piedmont Depot, Salem, White Plains, 3-Mile Station,
     Warrenton Junction, Catlett's Station, Gainesville, Bristoe Station, Bull Run Bridge,
     Sangster's Station, Hunter's Mill Station, Fairfax Station, Vienna, Burke's Station,
     Springfield Station, Upton's Hill, 6-Mile Post, Rapidan Station, Brandy Station,
     Rappahannock Station, Bealeton Station, Hamilton's Crossing, Water Tower, Aquia Creek Station,
     North Mountain Depot, Opequon Station, Kearneysville, Duffields Depot, Berlin, Point of Rocks,
     Adamstown, Monocacy Junction, Monrovia, Ijamsville, Halltown, Summit Point, Wadesville,
     Stephenson's Depot, Farmwell, Guilford, Herndon, Linden, Markham, Rectortown,
     Mitchell's Station, Brooke's Station, Manassas Junction, Warrenton, Front Royal, Leesburg,
     Hay Market, Thoroughfare Gap, Culpeper, Orange Court House, Fredericksburg, Martinsburg,
     Harpers Ferry, Sandy Hook, Winchester, Charlestown, Hagerstown, Frederick]}
  - {name: redoubt, hexes: [Centreville]}
  - {name: D.C. 1861, hexes: [N5814, N5815, N5816, N5817]}
  - {name: D.C. 1862, hexes: [N5810, N5811, N5812, N5813, N5814, N5815, N5816, N5817, N5818, N5819,
     N5820, N5821, N5822]}
  - {name: Maryland, counties: [Washington, Frederick (MD), Montgomery, Carroll, Howard, Charles]}
  - {name: north of the Hazel, counties: [Culpeper], around: S1610, within: [Hazel, Thornton]}
  - {name: south of the Occoquan, counties: [Prince William], around: Dumfries, within: [Occoquan,
     Cedar Run]}

names:
  - {text: Blue Ridge, style: range, line: [[39.035, -77.945], [39.07, -77.9], [39.105, -77.862]]}
  - {text: Blue Ridge, style: range, line: [[38.74, -78.25], [38.79, -78.19], [38.845, -78.16]]}
  - {text: South Mountain, style: range, line: [[39.5, -77.615], [39.55, -77.6], [39.62, -77.565]]}
  - {text: Catoctin Mountain, style: range, line: [[39.5, -77.495], [39.55, -77.485],
     [39.64, -77.465]]}
  - {text: North Mountain, style: range, line: [[39.39, -78.11], [39.46, -78.06],
     [39.52, -78.025]]}
  - {text: Bull Run Mts., style: range, line: [[38.885, -77.7], [38.925, -77.68],
     [38.96, -77.657]]}
  - {text: The Wilderness, style: forest, line: [[38.345, -77.81], [38.348, -77.72],
     [38.335, -77.62]]}

exits:
  - {to: Alexandria, hex: N5819}
  - {to: Washington, hex: N5816}
  - {to: Gordonsville, hex: S0833}
  - {to: Richmond, hex: S4534}
  - {to: Baltimore, hex: W5817}
  - {to: Strasburg, hex: N0103}
  - {to: Chambersburg, hex: W2501}
  - {to: Luray, hex: S0108}
