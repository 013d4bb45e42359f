# The spaces and links of For the People. docs/people-cards.md describes the format.
kind: spaces
game: people
format: 1
title: {en: The Seat of War, fr: Le théâtre de la guerre}
subtitle: {en: "The United States, 1861 to 1865", fr: "Les États-Unis, de 1861 à 1865"}
source:
  origin: reconstructed
  note:
    en: >-
      Our own map, not the published one: it fits the rulebook's routes and counts, but most links
      and resource values are ours. States and coast from the US Census; rivers from Natural Earth.
    fr: >-
      Notre propre carte, et non la carte publiée : elle respecte les trajets et les comptes des
      règles, mais la plupart des liaisons et des valeurs de ressources sont les nôtres. États et
      côtes d’après le recensement américain ; fleuves d’après Natural Earth.
size: [6700, 4700]

spaces:
  Washington, DC: {at: [5566, 928], traits: [river_port], rivers: [P], origin: rulebook}
  Frederick, MD: {at: [5399, 725], origin: rulebook}
  Baltimore, MD: {at: [5677, 743], traits: [coastal_port]}
  Annapolis, MD: {at: [5823, 966], traits: [coastal_port, union_capital_site]}
  Hagerstown, MD: {at: [5183, 584]}
  Havre de Grace, MD: {at: [5911, 769]}
  Dover, DE: {at: [6069, 934], traits: [union_capital_site], origin: rulebook}
  Wilmington, DE: {at: [6135, 707]}
  Trenton, NJ: {at: [6368, 341], traits: [north_edge, union_capital_site]}
  Philadelphia, PA: {at: [6252, 524], traits: [coastal_port, union_capital_site]}
  Pittsburgh, PA: {at: [4659, 379], traits: [north_edge]}
  Gettysburg, PA: {at: [5410, 515], origin: rulebook}
  Chambersburg, PA: {at: [5231, 378], origin: rulebook}
  Harrisburg, PA: {at: [5550, 342], traits: [north_edge]}
  York, PA: {at: [5644, 535]}
  Lancaster, PA: {at: [5879, 549]}
  Reading, PA: {at: [6023, 383]}
  Altoona, PA: {at: [5054, 240]}
  Johnstown, PA: {at: [4896, 407]}
  Uniontown, PA: {at: [4709, 606]}
  Cincinnati, OH: {at: [3360, 866], traits: [river_port, mississippi], rivers: [O], origin: rulebook}
  Columbus, OH: {at: [3763, 599], traits: [north_edge, union_capital_site]}
  Dayton, OH: {at: [3463, 649]}
  Zanesville, OH: {at: [4019, 626]}
  Steubenville, OH: {at: [4426, 405]}
  Chillicothe, OH: {at: [3743, 817]}
  Athens, OH: {at: [3978, 833]}
  Portsmouth, OH: {at: [3771, 1044]}
  Indianapolis, IN: {at: [2872, 610], traits: [union_capital_site], origin: rulebook}
  Evansville, IN: {at: [2539, 1271], traits: [river_port, mississippi], rivers: [O], origin: rulebook}
  Vincennes, IN: {at: [2536, 1045], traits: [river_port], rivers: [W], origin: rulebook}
  Bloomington, IN: {at: [2754, 806], origin: published source}
  Terre Haute, IN: {at: [2519, 749]}
  Lafayette, IN: {at: [2676, 431], traits: [north_edge]}
  Salem, IN: {at: [2885, 1057]}
  Seymour, IN: {at: [2980, 865]}
  Richmond, IN: {at: [3233, 604]}
  Springfield, IL: {at: [1856, 600], traits: [north_edge, union_capital_site]}
  Cairo, IL: {at: [1965, 1536], traits: [river_port, mississippi], rivers: [M, O], origin: rulebook}
  Alton, IL: {at: [1720, 892], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Carbondale, IL: {at: [1970, 1312]}
  Centralia, IL: {at: [1998, 1082]}
  Effingham, IL: {at: [2157, 854]}
  Decatur, IL: {at: [2091, 611]}
  Champaign, IL: {at: [2308, 532], traits: [north_edge]}
  Olney, IL: {at: [2303, 1019]}
  St. Louis, MO: {at: [1710, 1102], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Jefferson City, MO: {at: [1178, 1079], origin: rulebook}
  Lexington, MO: {at: [706, 873], origin: rulebook}
  Kansas City, MO: {at: [474, 905], origin: rulebook}
  St. Joseph, MO: {at: [403, 673], origin: rulebook}
  Rolla, MO: {at: [1281, 1294], origin: rulebook}
  Ironton, MO: {at: [1570, 1412], origin: rulebook}
  Greenville, MO: {at: [1609, 1619], origin: rulebook}
  Springfield, MO: {at: [858, 1555], origin: rulebook}
  New Madrid, MO: {at: [1834, 1813], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Falmouth, KY: {at: [3428, 1067], origin: rulebook}
  Lexington, KY: {at: [3446, 1332], origin: rulebook}
  Frankfort, KY: {at: [3237, 1235], origin: rulebook}
  Louisville, KY: {at: [2989, 1245], traits: [river_port, mississippi], rivers: [O], origin: rulebook}
  Lebanon, KY: {at: [3168, 1444], origin: rulebook}
  Somerset, KY: {at: [3386, 1598], origin: rulebook}
  Bowling Green, KY: {at: [2908, 1524], origin: rulebook}
  Paducah, KY: {at: [2202, 1520], traits: [river_port, mississippi], rivers: [O, T], origin: rulebook}
  Columbus, KY: {at: [2052, 1731], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Wheeling, WV: {at: [4404, 614], traits: [river_port, mississippi], rivers: [O], origin: rulebook}
  Parkersburg, WV: {at: [4197, 910], traits: [river_port, mississippi], rivers: [O], origin: rulebook}
  Grafton, WV: {at: [4589, 825], origin: rulebook}
  Weston, WV: {at: [4426, 986], origin: rulebook}
  Charleston, WV: {at: [4106, 1184], traits: [river_port], origin: rulebook}
  Lewisburg, WV: {at: [4304, 1360], origin: rulebook}
  Franklin, WV: {at: [4590, 1136], origin: rulebook}
  Harper's Ferry, VA: {at: [5177, 794], origin: rulebook}
  Winchester, VA: {at: [4977, 905], traits: [shenandoah], origin: rulebook}
  Strasburg, VA: {at: [4802, 1045], traits: [shenandoah], origin: rulebook}
  Staunton, VA: {at: [4746, 1295], traits: [shenandoah], origin: rulebook}
  Manassas, VA: {at: [5318, 974], origin: rulebook}
  Aquia Creek, VA: {at: [5639, 1127], traits: [river_port], rivers: [P], origin: rulebook}
  Fredericksburg, VA: {at: [5408, 1168], origin: rulebook}
  Wilderness, VA: {at: [5197, 1260], origin: rulebook}
  Hanover, VA: {at: [5480, 1368], origin: published source}
  Richmond, VA: {at: [5333, 1532], traits: [confederate_capital_site], resource: 12, origin: published source}
  Urbanna, VA: {at: [5770, 1361], traits: [coastal_port], origin: rulebook}
  Williamsburg, VA: {at: [5626, 1562], origin: rulebook}
  Fort Monroe, VA: {at: [5858, 1594], traits: [coastal_port, coastal_fort], origin: rulebook}
  Norfolk, VA: {at: [5862, 1804], traits: [coastal_port, confederate_capital_site], zone: north_atlantic, origin: rulebook}
  Petersburg, VA: {at: [5445, 1717], origin: rulebook}
  Burkeville, VA: {at: [5190, 1727], origin: published source}
  Appomattox, VA: {at: [5006, 1596], origin: published source}
  Lynchburg, VA: {at: [4773, 1525], origin: published source}
  Wytheville, VA: {at: [4280, 1630], origin: published source}
  Danville, VA: {at: [4825, 1730], origin: rulebook}
  Charlottesville, VA: {at: [4955, 1391]}
  Culpeper, VA: {at: [4979, 1182]}
  Suffolk, VA: {at: [5631, 1845]}
  Abingdon, VA: {at: [4076, 1734]}
  Covington, VA: {at: [4536, 1391]}
  Wilmington, NC: {at: [5231, 2688], traits: [coastal_port, confederate_capital_site], zone: north_atlantic, origin: rulebook}
  Morehead City, NC: {at: [5602, 2474], traits: [coastal_port, confederate_capital_site], zone: north_atlantic, origin: rulebook}
  New Bern, NC: {at: [5460, 2306], traits: [coastal_port]}
  Goldsboro, NC: {at: [5138, 2277], origin: rulebook}
  Weldon, NC: {at: [5364, 1914], origin: rulebook}
  Fayetteville, NC: {at: [4922, 2360], traits: [confederate_capital_site], resource: 2}
  Greensboro, NC: {at: [4732, 1923], origin: rulebook}
  Raleigh, NC: {at: [4986, 2070]}
  Charlotte, NC: {at: [4441, 2209]}
  Salisbury, NC: {at: [4519, 2011]}
  Morganton, NC: {at: [4210, 2037]}
  Asheville, NC: {at: [3928, 2105], traits: [pro_union]}
  Rocky Mount, NC: {at: [5221, 2081]}
  Warsaw, NC: {at: [5176, 2484]}
  Whiteville, NC: {at: [5004, 2627]}
  Charleston, SC: {at: [4687, 3102], traits: [coastal_port, confederate_capital_site], zone: south_atlantic, origin: rulebook}
  Fort Sumter, SC: {at: [4884, 3217], traits: [coastal_port, coastal_fort], guards: "Charleston, SC", origin: rulebook}
  Columbia, SC: {at: [4396, 2599], traits: [confederate_capital_site], resource: 2}
  Branchville, SC: {at: [4512, 2945]}
  Florence, SC: {at: [4762, 2622]}
  Pocotaligo, SC: {at: [4425, 3140]}
  Aiken, SC: {at: [4208, 2766]}
  Kingville, SC: {at: [4568, 2741]}
  Newberry, SC: {at: [4164, 2541]}
  Greenville, SC: {at: [3890, 2356]}
  Spartanburg, SC: {at: [4120, 2310]}
  Chester, SC: {at: [4334, 2396]}
  Cheraw, SC: {at: [4688, 2408]}
  Kingstree, SC: {at: [4778, 2838]}
  Dalton, GA: {at: [3377, 2421], origin: rulebook}
  Kingston, GA: {at: [3385, 2631], origin: rulebook}
  Atlanta, GA: {at: [3510, 2809], traits: [confederate_capital_site], resource: 5}
  Columbus, GA: {at: [3263, 3286], traits: [river_port, confederate_capital_site], resource: 3, zone: east_gulf}
  Savannah, GA: {at: [4329, 3332], traits: [coastal_port, confederate_capital_site], zone: south_atlantic, origin: rulebook}
  Fort Pulaski, GA: {at: [4547, 3413], traits: [coastal_port, coastal_fort], guards: "Savannah, GA", origin: rulebook}
  Brunswick, GA: {at: [4224, 3615], traits: [coastal_port]}
  Macon, GA: {at: [3583, 3195], traits: [confederate_capital_site], resource: 2}
  Augusta, GA: {at: [4011, 2881], traits: [confederate_capital_site], resource: 4}
  Milledgeville, GA: {at: [3767, 3063]}
  Millen, GA: {at: [4050, 3106]}
  Rome, GA: {at: [3157, 2579]}
  LaGrange, GA: {at: [3222, 2994]}
  Griffin, GA: {at: [3460, 3014]}
  Madison, GA: {at: [3739, 2855]}
  Athens, GA: {at: [3737, 2645]}
  Albany, GA: {at: [3478, 3507]}
  Thomasville, GA: {at: [3510, 3715]}
  Waresboro, GA: {at: [3922, 3590]}
  Pensacola, FL: {at: [2587, 3898], traits: [coastal_port, confederate_capital_site], zone: east_gulf, origin: rulebook}
  Fort Pickens, FL: {at: [2598, 4108], traits: [coastal_port, coastal_fort], guards: "Pensacola, FL", origin: rulebook}
  Fort Gadsden, FL: {at: [3202, 4096], traits: [coastal_port, coastal_fort], guards: "Columbus, GA", origin: rulebook}
  Tallahassee, FL: {at: [3395, 3898], origin: rulebook}
  St. Marks, FL: {at: [3440, 4104], traits: [coastal_port]}
  Baldwin, FL: {at: [4065, 3944], origin: rulebook}
  Jacksonville, FL: {at: [4283, 4023], traits: [coastal_port, confederate_capital_site], zone: south_atlantic, origin: rulebook}
  Fernandina, FL: {at: [4302, 3813], traits: [coastal_port, confederate_capital_site], zone: south_atlantic, origin: rulebook}
  Lake City, FL: {at: [3833, 3977]}
  Mobile, AL: {at: [2357, 3812], traits: [coastal_port, confederate_capital_site], zone: east_gulf, origin: rulebook}
  Fort Morgan, AL: {at: [2352, 4024], traits: [coastal_port, coastal_fort], guards: "Mobile, AL", origin: rulebook}
  Demopolis, AL: {at: [2409, 3173], origin: rulebook}
  Selma, AL: {at: [2630, 3246], traits: [confederate_capital_site], resource: 4}
  Decatur, AL: {at: [2570, 2528], traits: [river_port, mississippi], rivers: [T], origin: rulebook}
  Tuscumbia, AL: {at: [2339, 2484], traits: [river_port, mississippi], rivers: [T], origin: rulebook}
  Jacksonville, AL: {at: [2961, 2724], origin: rulebook}
  Montgomery, AL: {at: [2865, 3253]}
  Huntsville, AL: {at: [2790, 2455]}
  Stevenson, AL: {at: [3019, 2409]}
  Talladega, AL: {at: [2847, 2907]}
  Opelika, AL: {at: [3075, 3159]}
  Pollard, AL: {at: [2600, 3688]}
  Greenville, AL: {at: [2768, 3444]}
  Tuscaloosa, AL: {at: [2462, 2936]}
  Corinth, MS: {at: [2055, 2431], origin: rulebook}
  Tupelo, MS: {at: [2049, 2647], origin: rulebook}
  Gainesville Junction, MS: {at: [2215, 3055], origin: rulebook}
  Meridian, MS: {at: [2179, 3264], origin: rulebook}
  Forest, MS: {at: [1946, 3291], origin: rulebook}
  Jackson, MS: {at: [1712, 3310], traits: [confederate_capital_site], resource: 2}
  Vicksburg, MS: {at: [1497, 3199], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Grand Gulf, MS: {at: [1426, 3399], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Yazoo City, MS: {at: [1618, 2976], traits: [river_port], rivers: [Y], origin: rulebook}
  Grenada, MS: {at: [1784, 2827]}
  Holly Springs, MS: {at: [1814, 2409]}
  Oxford, MS: {at: [1815, 2619]}
  Canton, MS: {at: [1795, 3114]}
  West Point, MS: {at: [2150, 2836]}
  Shubuta, MS: {at: [2178, 3478]}
  Brookhaven, MS: {at: [1623, 3559]}
  Memphis, TN: {at: [1708, 2221], traits: [river_port, mississippi, confederate_capital_site], rivers: [M], resource: 3}
  Humboldt, TN: {at: [2039, 2019], origin: rulebook}
  Grand Junction, TN: {at: [1946, 2236], origin: rulebook}
  McKenzie, TN: {at: [2217, 1882], origin: rulebook}
  Lexington, TN: {at: [2283, 2084], origin: rulebook}
  Pittsburg Landing, TN: {at: [2227, 2287], traits: [river_port, mississippi], rivers: [T], origin: rulebook}
  Waynesboro, TN: {at: [2458, 2248], origin: rulebook}
  Dover, TN: {at: [2386, 1710], traits: [river_port, mississippi], rivers: [T, C], origin: rulebook}
  Clarksville, TN: {at: [2601, 1623], traits: [river_port, mississippi], rivers: [C], origin: rulebook}
  Nashville, TN: {at: [2815, 1717], traits: [river_port, mississippi, confederate_capital_site], rivers: [C], resource: 5, origin: rulebook}
  Franklin, TN: {at: [2645, 1863], origin: rulebook}
  Columbia, TN: {at: [2549, 2054], origin: rulebook}
  Murfreesboro, TN: {at: [2887, 1919], origin: rulebook}
  Shelbyville, TN: {at: [2777, 2105], origin: rulebook}
  Tullahoma, TN: {at: [2985, 2202], origin: rulebook}
  McMinnville, TN: {at: [3126, 2033], origin: rulebook}
  Chattanooga, TN: {at: [3204, 2279], origin: rulebook}
  Cleveland, TN: {at: [3422, 2201], traits: [pro_union]}
  Knoxville, TN: {at: [3584, 1951], traits: [pro_union], origin: rulebook}
  Rogersville, TN: {at: [3824, 1834], traits: [pro_union]}
  Cumberland Gap, TN: {at: [3612, 1742], traits: [pro_union]}
  Crossville, TN: {at: [3322, 1918]}
  Fayetteville, AR: {at: [610, 1951], origin: rulebook}
  Clarksville, AR: {at: [804, 2153], origin: rulebook}
  Little Rock, AR: {at: [1126, 2398], traits: [river_port, confederate_capital_site], rivers: [A], resource: 2}
  Arkansas Post, AR: {at: [1388, 2632], traits: [river_port], rivers: [A], origin: rulebook}
  Camden, AR: {at: [977, 2826], origin: rulebook}
  Gainesville, AR: {at: [1587, 1947], origin: published source}
  Elizabeth, AR: {at: [1375, 2115], origin: published source}
  Fort Smith, AR: {at: [535, 2181]}
  Madison, AR: {at: [1501, 2323]}
  Arkadelphia, AR: {at: [917, 2622]}
  Monticello, AR: {at: [1242, 2798]}
  New Orleans, LA: {at: [1792, 4107], traits: [coastal_port, river_port, mississippi, confederate_capital_site], rivers: [M], zone: west_gulf, origin: rulebook}
  Fort St. Philip-Jackson, LA: {at: [1954, 4276], traits: [coastal_port, river_port, coastal_fort, mississippi], rivers: [M], guards: "New Orleans, LA", origin: rulebook}
  Baton Rouge, LA: {at: [1468, 3969], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Port Hudson, LA: {at: [1397, 3768], traits: [river_port, mississippi], rivers: [M], origin: rulebook}
  Alexandria, LA: {at: [1073, 3575], traits: [river_port], rivers: [R], origin: rulebook}
  Grand Ecore, LA: {at: [924, 3413], traits: [river_port], rivers: [R], origin: rulebook}
  Shreveport, LA: {at: [753, 3173], traits: [river_port], rivers: [R]}
  Monroe, LA: {at: [1170, 3178], origin: rulebook}
  Amite, LA: {at: [1654, 3827]}
  Brashear City, LA: {at: [1471, 4232]}
  Opelousas, LA: {at: [1175, 3838]}
  Lake Charles, LA: {at: [873, 3964]}
  Sabine City, TX: {at: [704, 4172], traits: [coastal_port, confederate_capital_site], zone: west_gulf, origin: rulebook}
  Nacogdoches, TX: {at: [449, 3482], origin: rulebook}
  Galveston, TX: {at: [434, 4297], traits: [coastal_port]}
  Houston, TX: {at: [260, 4115]}
  Beaumont, TX: {at: [609, 3980]}
  Marshall, TX: {at: [518, 3165]}

links:
  - {joins: ["Washington, DC", "Baltimore, MD"], kind: rail}
  - {joins: ["Baltimore, MD", "Havre de Grace, MD"], kind: rail}
  - {joins: ["Havre de Grace, MD", "Wilmington, DE"], kind: rail}
  - {joins: ["Wilmington, DE", "Philadelphia, PA"], kind: rail}
  - {joins: ["Philadelphia, PA", "Trenton, NJ"], kind: rail}
  - {joins: ["Washington, DC", "Annapolis, MD"], kind: road}
  - {joins: ["Annapolis, MD", "Baltimore, MD"], kind: rail}
  - {joins: ["Baltimore, MD", "Frederick, MD"], kind: rail}
  - {joins: ["Frederick, MD", "Harper's Ferry, VA"], kind: rail}
  - {joins: ["Harper's Ferry, VA", "Winchester, VA"], kind: rail}
  - {joins: ["Winchester, VA", "Strasburg, VA"], kind: road}
  - {joins: ["Strasburg, VA", "Staunton, VA"], kind: road}
  - {joins: ["Staunton, VA", "Lynchburg, VA"], kind: road}
  - {joins: ["Lynchburg, VA", "Danville, VA"], kind: road}
  - {joins: ["Washington, DC", "Frederick, MD"], kind: road}
  - {joins: ["Frederick, MD", "Gettysburg, PA"], kind: road}
  - {joins: ["Gettysburg, PA", "Chambersburg, PA"], kind: road}
  - {joins: ["Chambersburg, PA", "Harrisburg, PA"], kind: rail}
  - {joins: ["Harrisburg, PA", "Lancaster, PA"], kind: rail}
  - {joins: ["Lancaster, PA", "Philadelphia, PA"], kind: rail}
  - {joins: ["Philadelphia, PA", "Reading, PA"], kind: rail}
  - {joins: ["Reading, PA", "Harrisburg, PA"], kind: rail}
  - {joins: ["Harrisburg, PA", "Altoona, PA"], kind: rail}
  - {joins: ["Altoona, PA", "Johnstown, PA"], kind: rail}
  - {joins: ["Johnstown, PA", "Pittsburgh, PA"], kind: rail}
  - {joins: ["Frederick, MD", "Hagerstown, MD"], kind: road}
  - {joins: ["Hagerstown, MD", "Chambersburg, PA"], kind: rail}
  - {joins: ["Hagerstown, MD", "Harper's Ferry, VA"], kind: road}
  - {joins: ["Gettysburg, PA", "York, PA"], kind: rail}
  - {joins: ["York, PA", "Baltimore, MD"], kind: rail}
  - {joins: ["Harrisburg, PA", "York, PA"], kind: rail}
  - {joins: ["York, PA", "Lancaster, PA"], kind: road}
  - {joins: ["Wilmington, DE", "Dover, DE"], kind: rail}
  - {joins: ["Pittsburgh, PA", "Uniontown, PA"], kind: rail}
  - {joins: ["Uniontown, PA", "Grafton, WV"], kind: road}
  - {joins: ["Grafton, WV", "Wheeling, WV"], kind: rail}
  - {joins: ["Wheeling, WV", "Pittsburgh, PA"], kind: road}
  - {joins: ["Pittsburgh, PA", "Steubenville, OH"], kind: rail}
  - {joins: ["Steubenville, OH", "Zanesville, OH"], kind: rail}
  - {joins: ["Zanesville, OH", "Columbus, OH"], kind: rail}
  - {joins: ["Columbus, OH", "Dayton, OH"], kind: rail}
  - {joins: ["Dayton, OH", "Cincinnati, OH"], kind: rail}
  - {joins: ["Cincinnati, OH", "Chillicothe, OH"], kind: rail}
  - {joins: ["Chillicothe, OH", "Athens, OH"], kind: rail}
  - {joins: ["Athens, OH", "Parkersburg, WV"], kind: rail, bars: ["Parkersburg, WV"]}
  - {joins: ["Parkersburg, WV", "Grafton, WV"], kind: rail}
  - {joins: ["Zanesville, OH", "Wheeling, WV"], kind: rail, bars: ["Wheeling, WV"]}
  - {joins: ["Zanesville, OH", "Athens, OH"], kind: road}
  - {joins: ["Columbus, OH", "Chillicothe, OH"], kind: road}
  - {joins: ["Chillicothe, OH", "Portsmouth, OH"], kind: rail}
  - {joins: ["Portsmouth, OH", "Cincinnati, OH"], kind: road}
  - {joins: ["Grafton, WV", "Weston, WV"], kind: road}
  - {joins: ["Weston, WV", "Lewisburg, WV"], kind: road}
  - {joins: ["Lewisburg, WV", "Charleston, WV"], kind: road}
  - {joins: ["Charleston, WV", "Parkersburg, WV"], kind: road}
  - {joins: ["Weston, WV", "Charleston, WV"], kind: road}
  - {joins: ["Grafton, WV", "Franklin, WV"], kind: road}
  - {joins: ["Franklin, WV", "Staunton, VA"], kind: road}
  - {joins: ["Staunton, VA", "Covington, VA"], kind: rail}
  - {joins: ["Covington, VA", "Lewisburg, WV"], kind: road}
  - {joins: ["Lewisburg, WV", "Wytheville, VA"], kind: road}
  - {joins: ["Franklin, WV", "Strasburg, VA"], kind: road}
  - {joins: ["Dayton, OH", "Richmond, IN"], kind: rail}
  - {joins: ["Richmond, IN", "Indianapolis, IN"], kind: rail}
  - {joins: ["Indianapolis, IN", "Lafayette, IN"], kind: rail}
  - {joins: ["Lafayette, IN", "Champaign, IL"], kind: road}
  - {joins: ["Champaign, IL", "Decatur, IL"], kind: rail}
  - {joins: ["Decatur, IL", "Springfield, IL"], kind: rail}
  - {joins: ["Springfield, IL", "Alton, IL"], kind: rail}
  - {joins: ["Alton, IL", "Effingham, IL"], kind: rail}
  - {joins: ["Effingham, IL", "Terre Haute, IN"], kind: rail}
  - {joins: ["Terre Haute, IN", "Indianapolis, IN"], kind: rail}
  - {joins: ["Indianapolis, IN", "Seymour, IN"], kind: rail}
  - {joins: ["Seymour, IN", "Cincinnati, OH"], kind: rail}
  - {joins: ["Richmond, IN", "Cincinnati, OH"], kind: road}
  - {joins: ["Indianapolis, IN", "Bloomington, IN"], kind: road}
  - {joins: ["Bloomington, IN", "Salem, IN"], kind: rail}
  - {joins: ["Salem, IN", "Louisville, KY"], kind: rail, bars: ["Louisville, KY"]}
  - {joins: ["Seymour, IN", "Salem, IN"], kind: rail}
  - {joins: ["Salem, IN", "Evansville, IN"], kind: road}
  - {joins: ["Evansville, IN", "Vincennes, IN"], kind: rail}
  - {joins: ["Vincennes, IN", "Terre Haute, IN"], kind: rail}
  - {joins: ["Terre Haute, IN", "Lafayette, IN"], kind: road}
  - {joins: ["Seymour, IN", "Bloomington, IN"], kind: rail}
  - {joins: ["Bloomington, IN", "Vincennes, IN"], kind: rail}
  - {joins: ["Vincennes, IN", "Olney, IL"], kind: rail, bars: ["Vincennes, IN"]}
  - {joins: ["Olney, IL", "Centralia, IL"], kind: rail}
  - {joins: ["Centralia, IL", "St. Louis, MO"], kind: rail, bars: ["St. Louis, MO"]}
  - {joins: ["Champaign, IL", "Effingham, IL"], kind: rail}
  - {joins: ["Effingham, IL", "Centralia, IL"], kind: rail}
  - {joins: ["Centralia, IL", "Carbondale, IL"], kind: rail}
  - {joins: ["Carbondale, IL", "Cairo, IL"], kind: rail}
  - {joins: ["Decatur, IL", "Centralia, IL"], kind: rail}
  - {joins: ["Alton, IL", "St. Louis, MO"], kind: rail, bars: ["Alton, IL", "St. Louis, MO"]}
  - {joins: ["St. Louis, MO", "Jefferson City, MO"], kind: rail}
  - {joins: ["Jefferson City, MO", "Lexington, MO"], kind: rail}
  - {joins: ["Lexington, MO", "Kansas City, MO"], kind: road}
  - {joins: ["Kansas City, MO", "St. Joseph, MO"], kind: road}
  - {joins: ["St. Joseph, MO", "Lexington, MO"], kind: road}
  - {joins: ["Lexington, MO", "Springfield, MO"], kind: road}
  - {joins: ["Springfield, MO", "Rolla, MO"], kind: road}
  - {joins: ["Rolla, MO", "St. Louis, MO"], kind: rail}
  - {joins: ["St. Louis, MO", "Ironton, MO"], kind: rail}
  - {joins: ["Ironton, MO", "Greenville, MO"], kind: road}
  - {joins: ["Greenville, MO", "New Madrid, MO"], kind: road}
  - {joins: ["New Madrid, MO", "Cairo, IL"], kind: road, bars: ["Cairo, IL"]}
  - {joins: ["Jefferson City, MO", "Rolla, MO"], kind: road}
  - {joins: ["Rolla, MO", "Ironton, MO"], kind: road}
  - {joins: ["Cincinnati, OH", "Falmouth, KY"], kind: rail, bars: ["Cincinnati, OH"]}
  - {joins: ["Falmouth, KY", "Lexington, KY"], kind: rail}
  - {joins: ["Lexington, KY", "Frankfort, KY"], kind: rail}
  - {joins: ["Frankfort, KY", "Louisville, KY"], kind: rail}
  - {joins: ["Louisville, KY", "Lebanon, KY"], kind: rail}
  - {joins: ["Lebanon, KY", "Bowling Green, KY"], kind: rail}
  - {joins: ["Bowling Green, KY", "Nashville, TN"], kind: rail, bars: ["Nashville, TN"]}
  - {joins: ["Lexington, KY", "Somerset, KY"], kind: road}
  - {joins: ["Somerset, KY", "Lebanon, KY"], kind: road}
  - {joins: ["Somerset, KY", "Cumberland Gap, TN"], kind: road}
  - {joins: ["Cumberland Gap, TN", "Knoxville, TN"], kind: road}
  - {joins: ["Evansville, IN", "Bowling Green, KY"], kind: road, bars: ["Evansville, IN"]}
  - {joins: ["Bowling Green, KY", "Paducah, KY"], kind: road, bars: ["Paducah, KY"]}
  - {joins: ["Cairo, IL", "Paducah, KY"], kind: road, bars: ["Cairo, IL", "Paducah, KY"]}
  - {joins: ["Paducah, KY", "Columbus, KY"], kind: rail}
  - {joins: ["Columbus, KY", "Humboldt, TN"], kind: rail}
  - {joins: ["Humboldt, TN", "Memphis, TN"], kind: rail}
  - {joins: ["Memphis, TN", "Grand Junction, TN"], kind: rail}
  - {joins: ["Grand Junction, TN", "Corinth, MS"], kind: rail}
  - {joins: ["Corinth, MS", "Tuscumbia, AL"], kind: rail}
  - {joins: ["Tuscumbia, AL", "Decatur, AL"], kind: rail}
  - {joins: ["Paducah, KY", "Dover, TN"], kind: road, bars: ["Dover, TN"]}
  - {joins: ["Columbus, KY", "New Madrid, MO"], kind: road, bars: ["New Madrid, MO"]}
  - {joins: ["Humboldt, TN", "New Madrid, MO"], kind: road, bars: ["New Madrid, MO"]}
  - {joins: ["Bowling Green, KY", "Clarksville, TN"], kind: rail}
  - {joins: ["Clarksville, TN", "Nashville, TN"], kind: rail, bars: ["Nashville, TN"]}
  - {joins: ["Clarksville, TN", "Dover, TN"], kind: rail, bars: ["Clarksville, TN"]}
  - {joins: ["Dover, TN", "Franklin, TN"], kind: road}
  - {joins: ["Dover, TN", "McKenzie, TN"], kind: rail, bars: ["Dover, TN"]}
  - {joins: ["McKenzie, TN", "Humboldt, TN"], kind: rail}
  - {joins: ["Humboldt, TN", "Grand Junction, TN"], kind: rail}
  - {joins: ["Grand Junction, TN", "Holly Springs, MS"], kind: rail}
  - {joins: ["Holly Springs, MS", "Oxford, MS"], kind: rail}
  - {joins: ["Oxford, MS", "Grenada, MS"], kind: rail}
  - {joins: ["Grenada, MS", "Canton, MS"], kind: rail}
  - {joins: ["Canton, MS", "Jackson, MS"], kind: rail}
  - {joins: ["Jackson, MS", "Brookhaven, MS"], kind: rail}
  - {joins: ["Brookhaven, MS", "Amite, LA"], kind: rail}
  - {joins: ["Amite, LA", "New Orleans, LA"], kind: rail}
  - {joins: ["McKenzie, TN", "Lexington, TN"], kind: road}
  - {joins: ["Lexington, TN", "Humboldt, TN"], kind: road}
  - {joins: ["Lexington, TN", "Pittsburg Landing, TN"], kind: road}
  - {joins: ["Pittsburg Landing, TN", "Corinth, MS"], kind: road}
  - {joins: ["Nashville, TN", "Franklin, TN"], kind: rail}
  - {joins: ["Franklin, TN", "Columbia, TN"], kind: rail}
  - {joins: ["Columbia, TN", "Decatur, AL"], kind: rail}
  - {joins: ["Columbia, TN", "Waynesboro, TN"], kind: road}
  - {joins: ["Waynesboro, TN", "Pittsburg Landing, TN"], kind: road, bars: ["Pittsburg Landing, TN"]}
  - {joins: ["Waynesboro, TN", "Tuscumbia, AL"], kind: road, bars: ["Tuscumbia, AL"]}
  - {joins: ["Nashville, TN", "Murfreesboro, TN"], kind: rail}
  - {joins: ["Murfreesboro, TN", "Tullahoma, TN"], kind: rail}
  - {joins: ["Tullahoma, TN", "Chattanooga, TN"], kind: rail}
  - {joins: ["Chattanooga, TN", "Cleveland, TN"], kind: rail}
  - {joins: ["Cleveland, TN", "Knoxville, TN"], kind: rail}
  - {joins: ["Knoxville, TN", "Rogersville, TN"], kind: rail}
  - {joins: ["Rogersville, TN", "Abingdon, VA"], kind: rail}
  - {joins: ["Abingdon, VA", "Wytheville, VA"], kind: rail}
  - {joins: ["Wytheville, VA", "Lynchburg, VA"], kind: rail}
  - {joins: ["Lynchburg, VA", "Appomattox, VA"], kind: rail}
  - {joins: ["Appomattox, VA", "Burkeville, VA"], kind: rail}
  - {joins: ["Burkeville, VA", "Petersburg, VA"], kind: rail}
  - {joins: ["Petersburg, VA", "Richmond, VA"], kind: rail}
  - {joins: ["Murfreesboro, TN", "Shelbyville, TN"], kind: road}
  - {joins: ["Shelbyville, TN", "Tullahoma, TN"], kind: road}
  - {joins: ["Tullahoma, TN", "McMinnville, TN"], kind: rail}
  - {joins: ["McMinnville, TN", "Murfreesboro, TN"], kind: road}
  - {joins: ["Columbia, TN", "Shelbyville, TN"], kind: road}
  - {joins: ["Shelbyville, TN", "Huntsville, AL"], kind: road}
  - {joins: ["McMinnville, TN", "Crossville, TN"], kind: road}
  - {joins: ["Crossville, TN", "Knoxville, TN"], kind: road}
  - {joins: ["Cumberland Gap, TN", "Rogersville, TN"], kind: road}
  - {joins: ["Rogersville, TN", "Asheville, NC"], kind: road}
  - {joins: ["Decatur, AL", "Huntsville, AL"], kind: rail, bars: ["Decatur, AL"]}
  - {joins: ["Huntsville, AL", "Stevenson, AL"], kind: rail}
  - {joins: ["Stevenson, AL", "Chattanooga, TN"], kind: rail}
  - {joins: ["Chattanooga, TN", "Dalton, GA"], kind: rail}
  - {joins: ["Dalton, GA", "Kingston, GA"], kind: rail}
  - {joins: ["Kingston, GA", "Atlanta, GA"], kind: rail}
  - {joins: ["Atlanta, GA", "Griffin, GA"], kind: rail}
  - {joins: ["Griffin, GA", "Macon, GA"], kind: rail}
  - {joins: ["Macon, GA", "Milledgeville, GA"], kind: rail}
  - {joins: ["Milledgeville, GA", "Millen, GA"], kind: rail}
  - {joins: ["Millen, GA", "Savannah, GA"], kind: rail}
  - {joins: ["Cleveland, TN", "Dalton, GA"], kind: rail}
  - {joins: ["Dalton, GA", "Rome, GA"], kind: road}
  - {joins: ["Rome, GA", "Kingston, GA"], kind: rail}
  - {joins: ["Jacksonville, AL", "Talladega, AL"], kind: rail}
  - {joins: ["Talladega, AL", "Selma, AL"], kind: rail}
  - {joins: ["Selma, AL", "Montgomery, AL"], kind: rail}
  - {joins: ["Montgomery, AL", "Opelika, AL"], kind: rail}
  - {joins: ["Opelika, AL", "Columbus, GA"], kind: rail}
  - {joins: ["Columbus, GA", "Macon, GA"], kind: rail}
  - {joins: ["Macon, GA", "Albany, GA"], kind: rail}
  - {joins: ["Albany, GA", "Thomasville, GA"], kind: road}
  - {joins: ["Thomasville, GA", "Waresboro, GA"], kind: rail}
  - {joins: ["Waresboro, GA", "Savannah, GA"], kind: rail}
  - {joins: ["Savannah, GA", "Brunswick, GA"], kind: road}
  - {joins: ["Brunswick, GA", "Waresboro, GA"], kind: rail}
  - {joins: ["Talladega, AL", "Opelika, AL"], kind: road}
  - {joins: ["Opelika, AL", "LaGrange, GA"], kind: rail}
  - {joins: ["LaGrange, GA", "Atlanta, GA"], kind: rail}
  - {joins: ["Atlanta, GA", "Madison, GA"], kind: rail}
  - {joins: ["Madison, GA", "Augusta, GA"], kind: rail}
  - {joins: ["Augusta, GA", "Millen, GA"], kind: rail}
  - {joins: ["LaGrange, GA", "Columbus, GA"], kind: road}
  - {joins: ["Columbus, GA", "Albany, GA"], kind: road}
  - {joins: ["Milledgeville, GA", "Madison, GA"], kind: road}
  - {joins: ["Madison, GA", "Athens, GA"], kind: rail}
  - {joins: ["Athens, GA", "Greenville, SC"], kind: road}
  - {joins: ["Thomasville, GA", "Tallahassee, FL"], kind: road}
  - {joins: ["Tallahassee, FL", "Lake City, FL"], kind: rail}
  - {joins: ["Lake City, FL", "Baldwin, FL"], kind: rail}
  - {joins: ["Baldwin, FL", "Jacksonville, FL"], kind: rail}
  - {joins: ["Tallahassee, FL", "St. Marks, FL"], kind: rail}
  - {joins: ["Baldwin, FL", "Fernandina, FL"], kind: rail}
  - {joins: ["Waresboro, GA", "Lake City, FL"], kind: road}
  - {joins: ["Montgomery, AL", "Greenville, AL"], kind: rail}
  - {joins: ["Greenville, AL", "Pollard, AL"], kind: rail}
  - {joins: ["Pollard, AL", "Mobile, AL"], kind: rail}
  - {joins: ["Mobile, AL", "Shubuta, MS"], kind: rail}
  - {joins: ["Shubuta, MS", "Meridian, MS"], kind: rail}
  - {joins: ["Meridian, MS", "Gainesville Junction, MS"], kind: rail}
  - {joins: ["Gainesville Junction, MS", "West Point, MS"], kind: rail}
  - {joins: ["West Point, MS", "Tupelo, MS"], kind: rail}
  - {joins: ["Tupelo, MS", "Corinth, MS"], kind: rail}
  - {joins: ["Pollard, AL", "Pensacola, FL"], kind: rail}
  - {joins: ["Selma, AL", "Demopolis, AL"], kind: rail}
  - {joins: ["Demopolis, AL", "Gainesville Junction, MS"], kind: road}
  - {joins: ["Selma, AL", "Tuscaloosa, AL"], kind: road}
  - {joins: ["Tuscaloosa, AL", "West Point, MS"], kind: road}
  - {joins: ["West Point, MS", "Grenada, MS"], kind: road}
  - {joins: ["Tupelo, MS", "Oxford, MS"], kind: road}
  - {joins: ["Holly Springs, MS", "Memphis, TN"], kind: road}
  - {joins: ["Meridian, MS", "Forest, MS"], kind: rail}
  - {joins: ["Forest, MS", "Jackson, MS"], kind: rail}
  - {joins: ["Jackson, MS", "Vicksburg, MS"], kind: rail}
  - {joins: ["Vicksburg, MS", "Yazoo City, MS"], kind: road}
  - {joins: ["Yazoo City, MS", "Canton, MS"], kind: road}
  - {joins: ["Vicksburg, MS", "Monroe, LA"], kind: rail, bars: ["Vicksburg, MS"]}
  - {joins: ["Monroe, LA", "Shreveport, LA"], kind: road, bars: ["Shreveport, LA"]}
  - {joins: ["Shreveport, LA", "Marshall, TX"], kind: rail}
  - {joins: ["Marshall, TX", "Nacogdoches, TX"], kind: road}
  - {joins: ["Nacogdoches, TX", "Beaumont, TX"], kind: road}
  - {joins: ["Beaumont, TX", "Houston, TX"], kind: rail}
  - {joins: ["Houston, TX", "Galveston, TX"], kind: rail}
  - {joins: ["Vicksburg, MS", "Grand Gulf, MS"], kind: road}
  - {joins: ["Grand Gulf, MS", "Jackson, MS"], kind: road}
  - {joins: ["Grand Gulf, MS", "Brookhaven, MS"], kind: road}
  - {joins: ["Brookhaven, MS", "Port Hudson, LA"], kind: road}
  - {joins: ["Port Hudson, LA", "Baton Rouge, LA"], kind: road}
  - {joins: ["Baton Rouge, LA", "New Orleans, LA"], kind: road}
  - {joins: ["Baton Rouge, LA", "Amite, LA"], kind: road}
  - {joins: ["New Orleans, LA", "Brashear City, LA"], kind: rail, bars: ["New Orleans, LA"]}
  - {joins: ["Brashear City, LA", "Opelousas, LA"], kind: road}
  - {joins: ["Opelousas, LA", "Lake Charles, LA"], kind: road}
  - {joins: ["Lake Charles, LA", "Beaumont, TX"], kind: road}
  - {joins: ["Beaumont, TX", "Sabine City, TX"], kind: rail}
  - {joins: ["Opelousas, LA", "Baton Rouge, LA"], kind: road, bars: ["Baton Rouge, LA"]}
  - {joins: ["Nacogdoches, TX", "Houston, TX"], kind: road}
  - {joins: ["Springfield, MO", "Fayetteville, AR"], kind: road}
  - {joins: ["Fayetteville, AR", "Clarksville, AR"], kind: road}
  - {joins: ["Clarksville, AR", "Little Rock, AR"], kind: road, bars: ["Little Rock, AR"]}
  - {joins: ["Little Rock, AR", "Arkadelphia, AR"], kind: road}
  - {joins: ["Arkadelphia, AR", "Camden, AR"], kind: road}
  - {joins: ["Camden, AR", "Shreveport, LA"], kind: road, bars: ["Shreveport, LA"]}
  - {joins: ["Fayetteville, AR", "Fort Smith, AR"], kind: road}
  - {joins: ["Fort Smith, AR", "Clarksville, AR"], kind: road}
  - {joins: ["Fort Smith, AR", "Arkadelphia, AR"], kind: road}
  - {joins: ["Greenville, MO", "Gainesville, AR"], kind: road}
  - {joins: ["Gainesville, AR", "Elizabeth, AR"], kind: road}
  - {joins: ["Elizabeth, AR", "Little Rock, AR"], kind: road, bars: ["Little Rock, AR"]}
  - {joins: ["Little Rock, AR", "Camden, AR"], kind: road}
  - {joins: ["Camden, AR", "Monticello, AR"], kind: road}
  - {joins: ["Monticello, AR", "Monroe, LA"], kind: road}
  - {joins: ["New Madrid, MO", "Gainesville, AR"], kind: road}
  - {joins: ["Elizabeth, AR", "Madison, AR"], kind: road}
  - {joins: ["Madison, AR", "Arkansas Post, AR"], kind: road}
  - {joins: ["Memphis, TN", "Madison, AR"], kind: rail, bars: ["Memphis, TN"]}
  - {joins: ["Madison, AR", "Little Rock, AR"], kind: rail, bars: ["Little Rock, AR"]}
  - {joins: ["Little Rock, AR", "Arkansas Post, AR"], kind: road, bars: ["Arkansas Post, AR"]}
  - {joins: ["Monticello, AR", "Arkansas Post, AR"], kind: road, bars: ["Arkansas Post, AR"]}
  - {joins: ["Savannah, GA", "Pocotaligo, SC"], kind: rail}
  - {joins: ["Pocotaligo, SC", "Charleston, SC"], kind: rail}
  - {joins: ["Charleston, SC", "Kingstree, SC"], kind: rail}
  - {joins: ["Kingstree, SC", "Florence, SC"], kind: rail}
  - {joins: ["Florence, SC", "Whiteville, NC"], kind: rail}
  - {joins: ["Whiteville, NC", "Wilmington, NC"], kind: rail}
  - {joins: ["Wilmington, NC", "Warsaw, NC"], kind: rail}
  - {joins: ["Warsaw, NC", "Goldsboro, NC"], kind: rail}
  - {joins: ["Goldsboro, NC", "Rocky Mount, NC"], kind: rail}
  - {joins: ["Rocky Mount, NC", "Weldon, NC"], kind: rail}
  - {joins: ["Weldon, NC", "Petersburg, VA"], kind: rail}
  - {joins: ["Petersburg, VA", "Suffolk, VA"], kind: rail}
  - {joins: ["Suffolk, VA", "Norfolk, VA"], kind: rail}
  - {joins: ["Augusta, GA", "Aiken, SC"], kind: rail}
  - {joins: ["Aiken, SC", "Branchville, SC"], kind: rail}
  - {joins: ["Branchville, SC", "Charleston, SC"], kind: rail}
  - {joins: ["Pocotaligo, SC", "Branchville, SC"], kind: road}
  - {joins: ["Branchville, SC", "Kingville, SC"], kind: rail}
  - {joins: ["Kingville, SC", "Columbia, SC"], kind: rail}
  - {joins: ["Columbia, SC", "Chester, SC"], kind: rail}
  - {joins: ["Chester, SC", "Charlotte, NC"], kind: rail}
  - {joins: ["Charlotte, NC", "Salisbury, NC"], kind: rail}
  - {joins: ["Salisbury, NC", "Greensboro, NC"], kind: rail}
  - {joins: ["Greensboro, NC", "Raleigh, NC"], kind: rail}
  - {joins: ["Raleigh, NC", "Goldsboro, NC"], kind: rail}
  - {joins: ["Goldsboro, NC", "New Bern, NC"], kind: rail}
  - {joins: ["New Bern, NC", "Morehead City, NC"], kind: rail}
  - {joins: ["Kingville, SC", "Florence, SC"], kind: rail}
  - {joins: ["Florence, SC", "Cheraw, SC"], kind: rail}
  - {joins: ["Cheraw, SC", "Fayetteville, NC"], kind: road}
  - {joins: ["Fayetteville, NC", "Goldsboro, NC"], kind: road}
  - {joins: ["Aiken, SC", "Columbia, SC"], kind: road}
  - {joins: ["Columbia, SC", "Cheraw, SC"], kind: road}
  - {joins: ["Columbia, SC", "Newberry, SC"], kind: rail}
  - {joins: ["Newberry, SC", "Greenville, SC"], kind: rail}
  - {joins: ["Greenville, SC", "Spartanburg, SC"], kind: road}
  - {joins: ["Spartanburg, SC", "Newberry, SC"], kind: rail}
  - {joins: ["Charlotte, NC", "Spartanburg, SC"], kind: road}
  - {joins: ["Spartanburg, SC", "Asheville, NC"], kind: road}
  - {joins: ["Asheville, NC", "Morganton, NC"], kind: road}
  - {joins: ["Morganton, NC", "Salisbury, NC"], kind: rail}
  - {joins: ["Raleigh, NC", "Fayetteville, NC"], kind: road}
  - {joins: ["Fayetteville, NC", "Wilmington, NC"], kind: road}
  - {joins: ["Wilmington, NC", "New Bern, NC"], kind: road}
  - {joins: ["Raleigh, NC", "Weldon, NC"], kind: rail}
  - {joins: ["Weldon, NC", "Suffolk, VA"], kind: rail}
  - {joins: ["Burkeville, VA", "Danville, VA"], kind: rail}
  - {joins: ["Washington, DC", "Manassas, VA"], kind: rail, bars: ["Washington, DC"]}
  - {joins: ["Manassas, VA", "Culpeper, VA"], kind: rail}
  - {joins: ["Culpeper, VA", "Charlottesville, VA"], kind: rail}
  - {joins: ["Charlottesville, VA", "Lynchburg, VA"], kind: rail}
  - {joins: ["Frederick, MD", "Manassas, VA"], kind: road}
  - {joins: ["Manassas, VA", "Fredericksburg, VA"], kind: road}
  - {joins: ["Fredericksburg, VA", "Hanover, VA"], kind: rail}
  - {joins: ["Hanover, VA", "Richmond, VA"], kind: rail}
  - {joins: ["Richmond, VA", "Williamsburg, VA"], kind: road}
  - {joins: ["Williamsburg, VA", "Fort Monroe, VA"], kind: road}
  - {joins: ["Strasburg, VA", "Manassas, VA"], kind: rail}
  - {joins: ["Manassas, VA", "Aquia Creek, VA"], kind: road}
  - {joins: ["Aquia Creek, VA", "Fredericksburg, VA"], kind: rail}
  - {joins: ["Fredericksburg, VA", "Wilderness, VA"], kind: road}
  - {joins: ["Wilderness, VA", "Culpeper, VA"], kind: road}
  - {joins: ["Wilderness, VA", "Hanover, VA"], kind: road}
  - {joins: ["Hanover, VA", "Charlottesville, VA"], kind: rail}
  - {joins: ["Charlottesville, VA", "Staunton, VA"], kind: rail}
  - {joins: ["Fredericksburg, VA", "Urbanna, VA"], kind: road}
  - {joins: ["Urbanna, VA", "Hanover, VA"], kind: road}
  - {joins: ["Meridian, MS", "Demopolis, AL"], kind: late_rail, origin: rulebook}
  - {joins: ["Greensboro, NC", "Danville, VA"], kind: late_rail, origin: rulebook}
  - {joins: ["Decatur, AL", "Jacksonville, AL"], kind: dotted, origin: rulebook}
  - {joins: ["Kingston, GA", "Jacksonville, AL"], kind: dotted, origin: rulebook}
  - {joins: ["Harper's Ferry, VA", "Grafton, WV"], kind: b_and_o}
  - {joins: ["Fort St. Philip-Jackson, LA", "New Orleans, LA"], kind: river, river: M, origin: rulebook}
  - {joins: ["New Orleans, LA", "Baton Rouge, LA"], kind: river, river: M}
  - {joins: ["Baton Rouge, LA", "Port Hudson, LA"], kind: river, river: M}
  - {joins: ["Port Hudson, LA", "Grand Gulf, MS"], kind: river, river: M}
  - {joins: ["Grand Gulf, MS", "Vicksburg, MS"], kind: river, river: M}
  - {joins: ["Vicksburg, MS", "Memphis, TN"], kind: river, river: M}
  - {joins: ["Memphis, TN", "New Madrid, MO"], kind: river, river: M}
  - {joins: ["New Madrid, MO", "Columbus, KY"], kind: river, river: M}
  - {joins: ["Columbus, KY", "Cairo, IL"], kind: river, river: M}
  - {joins: ["Cairo, IL", "St. Louis, MO"], kind: river, river: M}
  - {joins: ["St. Louis, MO", "Alton, IL"], kind: river, river: M}
  - {joins: ["Cairo, IL", "Paducah, KY"], kind: river, river: O}
  - {joins: ["Paducah, KY", "Evansville, IN"], kind: river, river: O}
  - {joins: ["Evansville, IN", "Louisville, KY"], kind: river, river: O}
  - {joins: ["Louisville, KY", "Cincinnati, OH"], kind: river, river: O}
  - {joins: ["Cincinnati, OH", "Parkersburg, WV"], kind: river, river: O}
  - {joins: ["Parkersburg, WV", "Wheeling, WV"], kind: river, river: O}
  - {joins: ["Paducah, KY", "Dover, TN"], kind: river, river: T}
  - {joins: ["Dover, TN", "Pittsburg Landing, TN"], kind: river, river: T}
  - {joins: ["Pittsburg Landing, TN", "Tuscumbia, AL"], kind: river, river: T}
  - {joins: ["Tuscumbia, AL", "Decatur, AL"], kind: river, river: T}
  - {joins: ["Dover, TN", "Clarksville, TN"], kind: river, river: C}
  - {joins: ["Clarksville, TN", "Nashville, TN"], kind: river, river: C}
  - {joins: ["Arkansas Post, AR", "Little Rock, AR"], kind: river, river: A, origin: rulebook}
  - {joins: ["Alexandria, LA", "Grand Ecore, LA"], kind: river, river: R}
  - {joins: ["Grand Ecore, LA", "Shreveport, LA"], kind: river, river: R}
  - {joins: ["Aquia Creek, VA", "Washington, DC"], kind: river, river: P, origin: rulebook}
  - {joins: ["Port Hudson, LA", "Alexandria, LA"], kind: river, river: R}
  - {joins: ["Grand Gulf, MS", "Alexandria, LA"], kind: river, river: R}
  - {joins: ["Vicksburg, MS", "Yazoo City, MS"], kind: river, river: Y}
  - {joins: ["Memphis, TN", "Yazoo City, MS"], kind: river, river: Y}
  - {joins: ["Arkansas Post, AR", "Yazoo City, MS"], kind: river, river: Y}
  - {joins: ["Vicksburg, MS", "Arkansas Post, AR"], kind: river, river: A}
  - {joins: ["Memphis, TN", "Arkansas Post, AR"], kind: river, river: A}
  - {joins: ["Paducah, KY", "Dover, TN"], kind: river, river: C}
  - {joins: ["Evansville, IN", "Dover, TN"], kind: river, river: C}
  - {joins: ["Vincennes, IN", "Dover, TN"], kind: river, river: C}
  - {joins: ["Paducah, KY", "Vincennes, IN"], kind: river, river: W}
  - {joins: ["Evansville, IN", "Vincennes, IN"], kind: river, river: W}
  - {joins: ["Cincinnati, OH", "Charleston, WV"], kind: river, river: kanawha}
  - {joins: ["Parkersburg, WV", "Charleston, WV"], kind: river, river: kanawha}
  - {joins: ["Fort Gadsden, FL", "Columbus, GA"], kind: river, river: chattahoochee, origin: rulebook}
  - {joins: ["Fort Morgan, AL", "Mobile, AL"], kind: river, river: harbour}
  - {joins: ["Fort Pickens, FL", "Pensacola, FL"], kind: river, river: harbour}
  - {joins: ["Fort Pulaski, GA", "Savannah, GA"], kind: river, river: harbour}
  - {joins: ["Fort Sumter, SC", "Charleston, SC"], kind: river, river: harbour}
