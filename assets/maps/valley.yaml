# The Shenandoah Valley. docs/maps.md describes the format; `python -m cvgame.atlas` compiles it.
kind: map
format: 1
id: valley
title: {en: The Shenandoah Valley, fr: La vallée de la Shenandoah}
subtitle: {en: Campaigns of 1862 and 1864, fr: Campagnes de 1862 et 1864}
source:
  origin: reconstructed
  note:
    en: >-
      Our own map, built from real geography on the rulebook's hex numbers; not the published one.
      Town positions from GeoNames (CC BY 4.0) and the US Census gazetteer.
    fr: >-
      Notre propre carte, tirée de la géographie réelle sur les numéros d’hexagone des règles ;
      ce n’est pas la carte publiée. Position des villes d’après GeoNames (CC BY 4.0) et le
      répertoire du recensement américain.

grid:
  top: pointy
  number: "{row:02}{column:02}"
  rows: {first: 1, last: 60, towards: north}
  columns: {first: 1, last: 33, towards: east}
  shifted: {lines: even, towards: east}
  fit: {origin: [38.7, -78.5], a: 0.18195, b: -0.01802, x: 17.770, y: 29.203}

terrains: [clear, hill, mountain]
site_terrain: {city: clear, town: clear, village: clear, station: clear, gap: hill, hill: hill, peak: mountain}
bridged: {river: bridge}

places:
  - {name: Staunton, kind: city, at: [38.1499, -79.0732]}
  - {name: Harpers Ferry, kind: city, at: [39.324, -77.74]}
  - {name: Romney, kind: town, at: [39.342, -78.7567]}
  - {name: Williamsport, kind: town, at: [39.6007, -77.8205]}
  - {name: Hagerstown, kind: city, at: [39.6418, -77.72]}
  - {name: Hancock, kind: town, at: [39.699, -78.1797]}
  - {name: Cumberland, kind: city, at: [39.6529, -78.7625]}
  - {name: Bath, kind: town, at: [39.6248, -78.2247], aliases: [Berkeley Springs]}
  - {name: New Creek, kind: station, at: [39.4409, -78.9739], aliases: [Keyser]}
  - {name: Paw Paw, kind: station, at: [39.532, -78.459]}
  - {name: Martinsburg, kind: city, at: [39.4562, -77.9639]}
  - {name: Shepherdstown, kind: town, at: [39.4301, -77.8042]}
  - {name: Sharpsburg, kind: village, at: [39.4576, -77.7489]}
  - {name: Charles Town, kind: town, at: [39.289, -77.8597]}
  - {name: Bunker Hill, kind: village, at: [39.333, -78.054]}
  - {name: Smithfield, kind: village, at: [39.304, -77.983], aliases: [Middleway]}
  - {name: Stephenson's Depot, kind: station, at: [39.236, -78.112]}
  - {name: Winchester, kind: city, at: [39.1857, -78.1633]}
  - {name: Kernstown, kind: village, at: [39.144, -78.19]}
  - {name: Berryville, kind: town, at: [39.1518, -77.9822]}
  - {name: Millwood, kind: village, at: [39.069, -78.038]}
  - {name: Newtown, kind: village, at: [39.0834, -78.2181], aliases: [Stephens City]}
  - {name: Middletown, kind: village, at: [39.0276, -78.2806]}
  - {name: Cedarville, kind: village, at: [38.982, -78.19]}
  - {name: Strasburg, kind: town, at: [38.9887, -78.3586]}
  - {name: Fisher's Hill, kind: hill, at: [38.98, -78.397]}
  - {name: Tom's Brook, kind: village, at: [38.9465, -78.44]}
  - {name: Front Royal, kind: town, at: [38.9182, -78.1944]}
  - {name: Woodstock, kind: town, at: [38.8818, -78.5058]}
  - {name: Edinburg, kind: village, at: [38.821, -78.5658]}
  - {name: Mount Jackson, kind: town, at: [38.746, -78.6422]}
  - {name: Rude's Hill, kind: hill, at: [38.7, -78.65]}
  - {name: New Market, kind: town, at: [38.6479, -78.6714]}
  - {name: Timberville, kind: village, at: [38.639, -78.7739]}
  - {name: Luray, kind: town, at: [38.6654, -78.4595]}
  - {name: Conrad's Store, kind: village, at: [38.4079, -78.6236], aliases: [Elkton]}
  - {name: McGaheysville, kind: village, at: [38.3729, -78.7326]}
  - {name: Harrisonburg, kind: city, at: [38.4496, -78.8689]}
  - {name: Dayton, kind: village, at: [38.4149, -78.9386]}
  - {name: Bridgewater, kind: town, at: [38.3821, -78.9767]}
  - {name: Mount Crawford, kind: village, at: [38.3609, -78.941], hex: "2610"}
  - {name: Mount Solon, kind: village, at: [38.345, -79.085]}
  - {name: Mount Sidney, kind: village, at: [38.2574, -78.9595]}
  - {name: Cross Keys, kind: village, at: [38.358, -78.842]}
  - {name: Port Republic, kind: town, at: [38.2831, -78.8132]}
  - {name: Piedmont, kind: village, at: [38.215, -78.895]}
  - {name: Waynesboro, kind: town, at: [38.0685, -78.8895]}
  - {name: Churchville, kind: village, at: [38.2247, -79.1614]}
  - {name: West View, kind: village, at: [38.165, -79.17]}
  - {name: McDowell, kind: village, at: [38.3419, -79.5053]}
  - {name: Monterey, kind: village, at: [38.4123, -79.5806], hex: "2901"}
  - {name: Franklin, kind: town, at: [38.6429, -79.3311]}
  - {name: Petersburg, kind: town, at: [38.9926, -79.1239]}
  - {name: Moorefield, kind: town, at: [39.0623, -78.9695]}
  - {name: Wardensville, kind: village, at: [39.0788, -78.5903]}
  - {name: Capon Bridge, kind: village, at: [39.302, -78.4328]}
  - {name: Greenville, kind: village, at: [38.0035, -79.1559]}
  - {name: Craigsville, kind: station, at: [38.0787, -79.3831]}
  - {name: Mechum's River Station, kind: station, at: [38.068, -78.65], aliases: [Mechum River Station, Mechum's River]}
  - {name: Charlottesville, kind: city, at: [38.0293, -78.4767]}
  - {name: Gordonsville, kind: town, at: [38.1374, -78.1878]}
  - {name: Louisa, kind: station, at: [38.0251, -78.0042], aliases: [Louisa Court House]}
  - {name: Hanover Junction, kind: station, at: [37.86, -77.462]}
  - {name: Orange, kind: town, at: [38.2454, -78.1108], aliases: [Orange Court House]}
  - {name: Stanardsville, kind: village, at: [38.2974, -78.44]}
  - {name: Madison, kind: town, at: [38.3804, -78.2575], aliases: [Madison Court House]}
  - {name: Culpeper, kind: town, at: [38.4732, -77.9967], aliases: [Culpeper Court House]}
  - {name: Sperryville, kind: village, at: [38.6555, -78.2361]}
  - {name: Washington, kind: village, at: [38.713, -78.159]}
  - {name: Warrenton, kind: town, at: [38.7135, -77.7953]}
  - {name: Catlett's Station, kind: station, at: [38.654, -77.64]}
  - {name: Salem, kind: station, at: [38.8648, -77.8578], aliases: [Marshall]}
  - {name: Rectortown, kind: station, at: [38.9211, -77.8569]}
  - {name: Piedmont Depot, kind: station, at: [38.915, -77.92]}
  - {name: Aldie, kind: village, at: [38.976, -77.641]}
  - {name: Leesburg, kind: town, at: [39.1157, -77.5636]}
  - {name: Fredericksburg, kind: city, at: [38.3032, -77.4605]}
  - {name: Rockfish Gap, kind: gap, at: [38.031, -78.858]}
  - {name: Brown's Gap, kind: gap, at: [38.24, -78.71]}
  - {name: Swift Run Gap, kind: gap, at: [38.358, -78.545]}
  - {name: Fisher's Gap, kind: gap, at: [38.533, -78.421]}
  - {name: Thornton Gap, kind: gap, at: [38.661, -78.321]}
  - {name: Chester Gap, kind: gap, at: [38.863, -78.132]}
  - {name: Manassas Gap, kind: gap, at: [38.909, -78.078]}
  - {name: Ashby's Gap, kind: gap, at: [39.013, -77.962]}
  - {name: Snicker's Gap, kind: gap, at: [39.116, -77.847]}
  - {name: Keyes Gap, kind: gap, at: [39.262, -77.763]}
  - {name: Thoroughfare Gap, kind: gap, at: [38.824, -77.711]}
  - {name: New Market Gap, kind: gap, at: [38.643, -78.611]}
  - {name: Brock's Gap, kind: gap, at: [38.643, -78.862]}
  - {name: Buffalo Gap, kind: gap, at: [38.187, -79.24]}
  - {name: Dry River Gap, kind: gap, at: [38.505, -79.055]}
  - {name: Shenandoah Mountain, kind: gap, at: [38.311, -79.385], aliases: [Fort Johnson]}
  - {name: Signal Knob, kind: peak, at: [38.96, -78.33]}
  - {name: Massanutten Peak, kind: peak, at: [38.385, -78.765]}
  - {name: Halltown, kind: village, at: [39.31, -77.80], hex: "4730"}
  # Places that fill out the country. Positions are recalled, and may be a mile or two out.
  - {name: Richmond, kind: city, at: [37.541, -77.445]}
  - {name: Lynchburg, kind: city, at: [37.405, -79.16]}
  - {name: Amherst, kind: town, at: [37.585, -79.051]}
  - {name: Lovingston, kind: village, at: [37.76, -78.871]}
  - {name: Scottsville, kind: town, at: [37.805, -78.495]}
  - {name: Howardsville, kind: village, at: [37.74, -78.655]}
  - {name: Palmyra, kind: village, at: [37.861, -78.25]}
  - {name: Columbia, kind: village, at: [37.765, -78.15]}
  - {name: Goochland, kind: village, at: [37.69, -77.885]}
  - {name: Buckingham, kind: village, at: [37.55, -78.556]}
  - {name: Appomattox, kind: village, at: [37.377, -78.796]}
  - {name: Cumberland Court House, kind: village, at: [37.496, -78.245]}
  - {name: Powhatan, kind: village, at: [37.542, -77.919]}
  - {name: Midlothian, kind: village, at: [37.50, -77.65]}
  - {name: Cartersville, kind: village, at: [37.655, -78.10]}
  - {name: Ashland, kind: village, at: [37.759, -77.48]}
  - {name: Beaver Dam, kind: station, at: [37.94, -77.655]}
  - {name: Trevilian, kind: station, at: [38.052, -78.073]}
  - {name: Spotsylvania, kind: village, at: [38.20, -77.59]}
  - {name: Chancellorsville, kind: village, at: [38.308, -77.635]}
  - {name: Brandy Station, kind: village, at: [38.50, -77.893]}
  - {name: Amissville, kind: village, at: [38.672, -77.995]}
  - {name: Upperville, kind: village, at: [38.994, -77.87]}
  - {name: Hillsborough, kind: village, at: [39.199, -77.72]}
  - {name: Boonsboro, kind: village, at: [39.506, -77.652]}
  - {name: Greencastle, kind: village, at: [39.79, -77.728]}
  - {name: Clear Spring, kind: village, at: [39.656, -77.93]}
  - {name: Frostburg, kind: village, at: [39.658, -78.928]}
  - {name: Grantsville, kind: village, at: [39.695, -79.15]}
  - {name: Oakland, kind: station, at: [39.408, -79.407]}
  - {name: Burlington, kind: village, at: [39.337, -78.92]}
  - {name: Springfield, kind: village, at: [39.45, -78.69]}
  - {name: Pughtown, kind: village, at: [39.28, -78.26]}
  - {name: Lost City, kind: village, at: [38.93, -78.835]}
  - {name: Columbia Furnace, kind: village, at: [38.876, -78.625]}
  - {name: Lacey Spring, kind: village, at: [38.542, -78.77]}
  - {name: Milford, kind: village, at: [38.805, -78.345], hex: "3620"}
  - {name: Mouth of Seneca, kind: village, at: [38.835, -79.375]}
  - {name: Fairfield, kind: village, at: [37.88, -79.29]}
  - {name: Middlebrook, kind: village, at: [38.05, -79.215]}

relief:
  - {name: Western highlands, terrain: hill, area: [[39.95, -79.8], [39.95, -78.75], [39.68, -78.86], [39.42, -79.06], [39.0, -79.22], [38.7, -79.42], [38.4, -79.7], [39.2, -79.9]]}
  - {name: Highland ridges, terrain: hill, area: [[38.25, -79.60], [38.25, -79.40], [38.62, -79.25], [38.62, -79.36], [38.56, -79.46], [38.60, -79.70]]}
  - {name: Shenandoah Mountain foothills, terrain: hill, width: 21, line: [[38.15, -79.48], [38.33, -79.32], [38.55, -79.16], [38.72, -79.03], [38.86, -78.98]]}
  - {name: Great North Mountain foothills, terrain: hill, width: 11, line: [[38.68, -78.86], [38.87, -78.72], [39.03, -78.54], [39.17, -78.40]]}
  - {name: Little North Mountain, terrain: hill, line: [[37.95, -79.42], [38.10, -79.30], Buffalo Gap, [38.32, -79.17], Dry River Gap, Brock's Gap]}
  - {name: North Mountain, terrain: hill, line: [[39.08, -78.37], [39.22, -78.27], [39.38, -78.12], [39.55, -78.0]]}
  - {name: Hampshire hills, terrain: hill, width: 9, line: [[39.0, -78.76], [39.2, -78.62], [39.42, -78.50]]}
  - {name: Patterson Creek Mountain, terrain: hill, line: [[39.07, -79.07], [39.25, -78.92], [39.42, -78.80]]}
  - {name: Knobly Mountain, terrain: hill, line: [[39.12, -79.16], [39.35, -79.0], [39.56, -78.80]]}
  - {name: Maryland ridges, terrain: hill, area: [[39.62, -78.68], [39.95, -78.62], [39.95, -77.9], [39.73, -78.0], [39.75, -78.25], [39.62, -78.42]]}
  - {name: Blue Ridge foothills, terrain: hill, width: 13, line: [[38.2, -78.69], [38.35, -78.50], [38.52, -78.36], [38.68, -78.26], [38.83, -78.14], [38.93, -78.02]]}
  - {name: Nelson hills, terrain: hill, width: 23, line: [[37.50, -79.42], [37.72, -79.18], [37.87, -79.0]]}
  - {name: Ragged Mountains, terrain: hill, width: 6, line: [[37.80, -78.80], [37.90, -78.70], [37.98, -78.60]]}
  - {name: Southwest Mountains, terrain: hill, line: [[38.06, -78.39], [38.14, -78.29], [38.20, -78.19]]}
  - {name: Green Mountain, terrain: hill, line: [[37.86, -78.58], [37.96, -78.49]]}
  - {name: Clark's Mountain, terrain: hill, line: [[38.29, -78.03], [38.31, -77.99]]}
  - {name: Bull Run Mountains, terrain: hill, line: [[38.77, -77.76], Thoroughfare Gap, [38.93, -77.68]]}
  - {name: Catoctin Mountain, terrain: hill, line: [[39.04, -77.63], [39.22, -77.59]]}
  - {name: Cobbler Mountains, terrain: hill, line: [[38.80, -77.97], [38.86, -77.95]]}
  - {name: Willis Mountain, terrain: hill, line: [[37.47, -78.46], [37.49, -78.45]]}
  - {name: Buffalo Ridge, terrain: hill, line: [[37.53, -78.98], [37.66, -78.84]]}
  - {name: Blue Ridge, terrain: mountain, width: 11, line: [[37.52, -79.46], [37.66, -79.30], [37.78, -79.17], [37.90, -79.03]]}
  - {name: Blue Ridge, terrain: mountain, line: [[37.90, -79.03], [37.96, -78.91], Rockfish Gap, [38.12, -78.77], Brown's Gap, [38.29, -78.63], Swift Run Gap, [38.45, -78.47], Fisher's Gap, [38.59, -78.36], Thornton Gap, [38.74, -78.29], [38.80, -78.20], Chester Gap, Manassas Gap, [38.96, -78.02], Ashby's Gap, [39.06, -77.91], Snicker's Gap, [39.20, -77.80], Keyes Gap, "4631"]}
  - {name: Blue Ridge, terrain: mountain, width: 7.5, line: [[38.17, -78.75], [38.30, -78.63], [38.45, -78.46], [38.58, -78.35], [38.76, -78.27]]}
  - {name: Elk Ridge, terrain: mountain, line: ["4831", "4932"]}
  - {name: South Mountain, terrain: mountain, line: [[39.38, -77.64], [39.48, -77.61], [39.62, -77.57], [39.76, -77.53]]}
  - {name: Massanutten Mountain, terrain: mountain, line: [Massanutten Peak, "2813", "2914", "3014", "3115", "3215", New Market Gap, "3416", "3517", "3617", "3718", "3719", "3819", "3920", Signal Knob]}
  - {name: Massanutten Mountain, terrain: mountain, line: ["3417", "3518", "3618", "3619", "3720", "3721", "3821"]}
  - {name: Great North Mountain, terrain: mountain, line: [[38.69, -78.88], [38.80, -78.80], [38.92, -78.69], [39.02, -78.55], [39.12, -78.45], [39.20, -78.37]]}
  - {name: Shenandoah Mountain, terrain: mountain, width: 8, line: [[38.20, -79.48], Shenandoah Mountain, [38.45, -79.24], [38.60, -79.12], [38.75, -79.03], [38.88, -78.95]]}
  - {name: South Branch Mountain, terrain: mountain, line: [[38.88, -78.95], [39.03, -78.85], [39.18, -78.77], [39.26, -78.72]]}
  - {name: Elliott Knob, terrain: mountain, line: [[38.13, -79.38], [38.17, -79.32]]}
  - {name: North Fork Mountain, terrain: mountain, line: [[38.55, -79.52], [38.70, -79.41], [38.84, -79.31], [38.95, -79.24]]}
  - {name: Spruce Mountain, terrain: mountain, width: 7, line: [[38.60, -79.62], [38.72, -79.53], [38.80, -79.47]]}
  - {name: Allegheny Front, terrain: mountain, width: 7, line: [[38.90, -79.42], [39.05, -79.30], [39.22, -79.19], [39.40, -79.08]]}
  - {name: Rich Mountain, terrain: mountain, line: [[38.82, -79.60], [39.02, -79.50]]}
  - {name: Backbone Mountain, terrain: mountain, line: [[39.12, -79.60], [39.28, -79.43], [39.45, -79.21], [39.60, -79.04], [39.80, -78.90]]}
  - {name: Meadow Mountain, terrain: mountain, line: [[39.52, -79.33], [39.63, -79.23], [39.80, -79.20]]}
  - {name: Wills Mountain, terrain: mountain, line: [[39.52, -78.96], [39.62, -78.86], [39.82, -78.70]]}
  - {name: Town Hill, terrain: mountain, line: [[39.60, -78.53], [39.70, -78.40], [39.85, -78.28]]}
  - {name: Cacapon Mountain, terrain: mountain, line: [[39.38, -78.38], [39.50, -78.32], [39.58, -78.28]]}
  - {name: Sleepy Creek Mountain, terrain: mountain, line: [[39.42, -78.21], [39.57, -78.12]]}
  - {name: Tuscarora Mountain, terrain: mountain, line: [[39.72, -78.02], [39.88, -77.96]]}

pins:
  hill: ["3016", "3317", "3311", "3625"] # the first two are the errata's
  mountain: ["2717", "3725", "3820"]

waters:
  - {kind: river, name: Potomac, line: [5318-5417, 5318-5418, 5319-5419, 5320-5420, [39.62, -78.39], [39.63, -78.29], 5523-5623, 5524-5624, [39.68, -78.09], [39.61, -78.01], [39.61, -77.90], 5329-5330, [39.55, -77.84], [39.49, -77.81], 4930-5030, 4830-4831, 4731-4732, [39.31, -77.63], [39.27, -77.50]]}
  - {kind: river, name: North Branch, joins: Potomac, line: [[39.22, -79.42], [39.30, -79.32], [39.39, -79.18], [39.48, -79.06], 5211-5311, [39.50, -78.90], [39.58, -78.83], 5515-5615, [39.57, -78.72], [39.54, -78.65], 5317-5417]}
  - {kind: river, name: South Branch, joins: Potomac, line: [[38.55, -79.43], 3404-3405, [38.79, -79.25], [38.92, -79.19], 4208-4109, [39.02, -79.03], 4310-4311, [39.15, -78.92], [39.26, -78.83], 4914-4915, [39.42, -78.72], [39.46, -78.64], 5317-5318]}
  - {kind: river, name: Shenandoah, joins: Potomac, line: [4023-3924, [38.97, -78.10], [39.02, -78.05], 4126-4026, [39.09, -77.96], 4328-4228, [39.19, -77.85], 4629-4630, 4730-4630, 4731-4631]}
  - {kind: river, name: North Fork, joins: Shenandoah, line: [3312-3212, 3313-3213, 3314-3214, 3414-3315, 3415-3516, 3516-3517, 3616-3617, 3717-3718, 3818-3819, 3919-3920, 4020-3921, 4021-3922, 3923-4023]}
  - {kind: river, name: South Fork, joins: Shenandoah, line: [2612-2513, 2613-2614, 2714-2715, 2814-2815, 3015-3016, 3116-3117, 3317-3318, 3417-3418, 3518-3519, 3619-3620, 3721-3621, 3822-3823, 3823-3923, 3923-3924]}
  - {kind: river, name: North River, joins: South Fork, line: [[38.39, -79.07], 2709-2710, 2510-2610, 2611-2512, 2612-2512]}
  - {kind: river, name: James, line: [[37.62, -79.50], [37.55, -79.35], [37.49, -79.22], [37.43, -79.12], [37.42, -79.04], [37.50, -78.93], [37.54, -78.83], [37.65, -78.80], [37.67, -78.70], [37.72, -78.63], [37.77, -78.49], [37.71, -78.32], [37.73, -78.16], [37.68, -78.07], [37.65, -77.90], [37.60, -77.75], [37.55, -77.58], [37.51, -77.44], [37.45, -77.35]]}
  - {kind: river, name: Rivanna, joins: James, line: [[38.14, -78.52], [38.08, -78.44], [38.01, -78.42], [37.93, -78.31], [37.84, -78.28], [37.74, -78.18]]}
  - {kind: river, name: Rappahannock, line: [[38.76, -78.03], [38.69, -77.91], [38.60, -77.86], [38.53, -77.81], [38.46, -77.76], [38.38, -77.62], [38.34, -77.50], [38.33, -77.38]]}
  - {kind: river, name: Rapidan, joins: Rappahannock, line: [[38.34, -78.36], [38.27, -78.27], [38.28, -78.14], [38.33, -78.05], [38.37, -77.93], [38.39, -77.78], [38.38, -77.62]]}
  - {kind: river, name: North Anna, line: [[38.14, -78.02], [38.09, -77.85], [38.01, -77.70], [37.93, -77.55], [37.90, -77.38]]}
  - {kind: creek, name: South Anna, line: [[38.04, -78.19], [37.93, -78.02], [37.85, -77.85], [37.78, -77.68], [37.80, -77.55], [37.81, -77.36]]}
  - {kind: creek, name: Appomattox River, line: [[37.42, -78.74], [37.40, -78.58], [37.35, -78.42], [37.39, -78.22], [37.48, -78.05], [37.45, -77.88], [37.30, -77.80]]}
  - {kind: creek, name: Tye River, joins: James, line: [[37.80, -79.03], [37.68, -78.95], [37.65, -78.80]]}
  - {kind: creek, name: Slate River, joins: James, line: [[37.53, -78.64], [37.62, -78.50], [37.71, -78.35]]}
  - {kind: creek, name: Hazel River, joins: Rappahannock, line: [[38.58, -78.20], [38.60, -78.03], [38.55, -77.84]]}
  - {kind: creek, name: Goose Creek, line: [[38.95, -77.87], [39.0, -77.74], [39.03, -77.60], [39.07, -77.48]]}
  - {kind: creek, name: South River, joins: South Fork, line: [[38.0, -79.04], [38.04, -78.93], 2010-2011, [38.17, -78.84], 2412-2512, 2512-2513]}
  - {kind: creek, name: Middle River, joins: North River, line: [[38.20, -79.12], [38.22, -79.01], [38.21, -78.93], [38.28, -78.86]]}
  - {kind: creek, name: Cedar Creek, joins: North Fork, line: [[39.04, -78.45], [39.07, -78.36], 4121-4122, 4021-4022]}
  - {kind: creek, name: Stony Creek, joins: North Fork, line: [[38.85, -78.66], 3616-3717]}
  - {kind: creek, name: Opequon Creek, joins: Potomac, line: [[39.13, -78.12], [39.19, -78.07], [39.29, -78.02], [39.37, -77.95], [39.45, -77.91], [39.52, -77.85]]}
  - {kind: creek, name: Antietam Creek, joins: Potomac, line: [[39.70, -77.63], [39.57, -77.70], 5031-5032, [39.41, -77.75]]}
  - {kind: creek, name: Cacapon River, joins: Potomac, line: [[38.94, -78.80], [39.05, -78.70], [39.12, -78.56], [39.22, -78.46], 4720-4721, [39.42, -78.42], [39.53, -78.35], [39.62, -78.29]]}

crossings:
  - {name: Williamsport Ford, between: 5329-5330}
  - {name: Boteler's Ford, between: 4930-5030}
  - {name: Harpers Ferry railroad bridge, between: 4731-4732}
  - {name: South Branch railroad bridge, between: 5317-5318}
  - {name: Romney bridge, between: 4914-4915}
  - {name: Snicker's Ferry, between: 4328-4228}
  - {name: Berry's Ferry, between: 4126-4026}
  - {name: North Fork bridge, between: 3923-4023}
  - {name: South Fork bridge, between: 3823-3923}
  - {name: Meem's Bottom bridge, between: 3415-3516}
  - {name: White House Bridge, between: 3317-3318}
  - {name: Columbia Bridge, between: 3116-3117}
  - {name: Conrad's Store bridge, between: 2714-2715}
  - {name: Port Republic bridge, between: 2611-2512}
  - {name: Mount Crawford bridge, between: 2510-2610}
  - {name: Bridgewater bridge, between: 2709-2710}

routes:
  - {kind: pike, name: Valley Pike, line: [Williamsport, "5329", Martinsburg, Bunker Hill, Stephenson's Depot, Winchester, Kernstown, Newtown, Middletown, "4121", Strasburg, Fisher's Hill, Tom's Brook, Woodstock, "3817", Edinburg, "3616", Mount Jackson, Rude's Hill, New Market, "3114", Lacey Spring, Harrisonburg, Mount Crawford, "2510", Mount Sidney, Staunton]}
  - {kind: railroad, name: B&O, line: ["4733", "4732", Harpers Ferry, "4830", "4929", Martinsburg, [39.58, -78.03], [39.66, -78.13], Bath, [39.60, -78.33], Paw Paw, "5318", "5317", [39.56, -78.73], Cumberland, [39.55, -78.87], New Creek, [39.47, -79.08], [39.44, -79.25], Oakland, "5301"]}
  - {kind: railroad, name: Virginia Central, line: ["2101", Craigsville, [38.14, -79.28], Buffalo Gap, Staunton, Waynesboro, Rockfish Gap, Mechum's River Station, Charlottesville, [38.02, -78.35], Gordonsville, Trevilian, Louisa, [37.98, -77.82], Beaver Dam, Hanover Junction, "1333"]}
  # The lower Valley
  - {kind: road, name: Hagerstown road, line: [Williamsport, Hagerstown, Greencastle, "6030"]}
  - {kind: road, name: National Road, line: [[39.46, -77.56], Boonsboro, Hagerstown, Clear Spring, [39.70, -78.05], Hancock, [39.70, -78.35], [39.70, -78.57], Cumberland, Frostburg, Grantsville, [39.73, -79.40], "5901"]}
  - {kind: road, name: Sharpsburg road, line: [Martinsburg, Shepherdstown, "5030", Sharpsburg, Boonsboro]}
  - {kind: road, name: Hagerstown Turnpike, line: [Hagerstown, Sharpsburg, "4931", "4831", "4732", Harpers Ferry]}
  - {kind: road, name: Berryville Turnpike, line: [Harpers Ferry, Halltown, Charles Town, [39.22, -77.92], Berryville, Millwood, [39.03, -78.12], Cedarville]}
  - {kind: road, name: Smithfield Turnpike, line: [Shepherdstown, [39.38, -77.89], Smithfield, Bunker Hill]}
  - {kind: road, name: Charles Town road, line: [Shepherdstown, "4830", Halltown]}
  - {kind: road, name: Summit Point road, line: [Smithfield, Charles Town, "4528", "4527", Stephenson's Depot]}
  - {kind: road, name: Keyes Gap road, line: [Charles Town, "4629", Keyes Gap, Hillsborough, Leesburg]}
  - {kind: road, name: Leesburg Turnpike, line: [Winchester, "4424", "4425", Berryville, "4328", Snicker's Gap, [39.135, -77.70], Leesburg]}
  - {kind: road, name: Ashby's Gap Turnpike, line: [Winchester, Millwood, Ashby's Gap, Upperville, Aldie, [38.95, -77.53]]}
  - {kind: road, name: Front Royal Turnpike, line: [Winchester, [39.08, -78.15], Cedarville, "3923", Front Royal]}
  - {kind: road, name: Chapel Road, line: [Middletown, Cedarville]}
  - {kind: road, name: Strasburg road, line: [Strasburg, "4021", "3922", "3923"]}
  - {kind: road, name: Back Road, line: [Winchester, "4523", [39.14, -78.28], [39.05, -78.37], [38.97, -78.50], Columbia Furnace, [38.77, -78.72], Timberville, [38.55, -78.86], Harrisonburg]}
  - {kind: road, name: Middle Road, line: [Woodstock, Columbia Furnace]}
  - {kind: road, name: Orkney road, line: [Mount Jackson, [38.77, -78.72]]}
  # The Alleghenies
  - {kind: road, name: Northwestern Turnpike, line: [Winchester, [39.26, -78.33], Capon Bridge, [39.30, -78.62], Romney, "4914", Burlington, [39.33, -79.08], [39.28, -79.24], [39.30, -79.42], "5001"]}
  - {kind: road, name: Bath road, line: [Winchester, Pughtown, [39.43, -78.28], Bath, Hancock]}
  - {kind: road, name: Bloomery road, line: [Pughtown, [39.39, -78.37], Paw Paw]}
  - {kind: road, name: Cumberland road, line: [Romney, Springfield, [39.52, -78.77], Cumberland]}
  - {kind: road, name: New Creek road, line: [New Creek, [39.33, -79.05], [39.18, -79.12], Petersburg]}
  - {kind: road, name: South Branch road, line: [Romney, [39.22, -78.84], Moorefield, "4310", Petersburg, [38.88, -79.17], [38.76, -79.29], Franklin, [38.52, -79.47], Monterey]}
  - {kind: road, name: Seneca road, line: [Petersburg, [38.97, -79.27], Mouth of Seneca, "4001"]}
  - {kind: road, name: North Fork road, line: [Mouth of Seneca, [38.70, -79.46], Franklin]}
  - {kind: road, name: Moorefield Turnpike, line: [Moorefield, [39.06, -78.76], Wardensville, [39.08, -78.45], Strasburg]}
  - {kind: road, name: Cacapon road, line: [Wardensville, [39.19, -78.47], Capon Bridge]}
  - {kind: road, name: Lost River road, line: ["4314", Lost City, [38.78, -78.92], Brock's Gap, Timberville, New Market]}
  - {kind: road, name: Rawley Springs road, line: [Harrisonburg, Dry River Gap, [38.59, -79.18], Franklin]}
  - {kind: road, name: Staunton and Parkersburg Turnpike, line: [Staunton, West View, Buffalo Gap, [38.27, -79.32], Shenandoah Mountain, McDowell, Monterey]}
  - {kind: road, name: Bullpasture road, line: [McDowell, [38.45, -79.42], Franklin]}
  - {kind: road, name: Warm Springs Turnpike, line: [Harrisonburg, Dayton, Bridgewater, "2709", Mount Solon, [38.29, -79.18], [38.27, -79.32]]}
  - {kind: road, name: Churchville road, line: [Staunton, Churchville, Mount Solon]}
  - {kind: road, name: Bridgewater road, line: [Bridgewater, Mount Crawford, Cross Keys]}
  # The upper Valley and the Luray valley
  - {kind: road, name: Lexington road, line: [Staunton, Greenville, Fairfield, [37.79, -79.45]]}
  - {kind: road, name: Middlebrook road, line: [Staunton, Middlebrook, [37.92, -79.34], [37.79, -79.45]]}
  - {kind: road, name: Rockfish Gap Turnpike, line: [Staunton, Waynesboro, Rockfish Gap, Mechum's River Station, Charlottesville]}
  - {kind: road, name: Greenville road, line: [Greenville, Waynesboro]}
  - {kind: road, name: Port Republic road, line: [Harrisonburg, Cross Keys, Port Republic, "2513", Brown's Gap, [38.14, -78.66], Mechum's River Station]}
  - {kind: road, name: East Road, line: [Port Republic, Piedmont, [38.17, -78.96], Staunton]}
  - {kind: road, name: South River road, line: [Piedmont, Waynesboro]}
  - {kind: road, name: Swift Run Gap Turnpike, line: [Harrisonburg, "2712", "2612", McGaheysville, "2714", Conrad's Store, Swift Run Gap, Stanardsville, [38.22, -78.35], Gordonsville]}
  - {kind: road, name: Luray road, line: ["2513", "2614", Conrad's Store, "2815", "3016", "3117", Luray, "3519", Milford, "3722", Front Royal]}
  - {kind: road, name: New Market and Sperryville Turnpike, line: [New Market, New Market Gap, "3317", Luray, Thornton Gap, Sperryville, Amissville, Warrenton, [38.80, -77.62], [38.82, -77.52]]}
  - {kind: road, name: Blue Ridge Turnpike, line: [New Market Gap, "3216", "3116", "3117", Fisher's Gap, [38.45, -78.31], Madison, Orange, Gordonsville]}
  # The Piedmont
  - {kind: road, name: Manassas Gap road, line: [Front Royal, Manassas Gap, "3825", Piedmont Depot, Rectortown, Salem, Thoroughfare Gap, [38.80, -77.62]]}
  - {kind: road, name: Chester Gap road, line: [Front Royal, Chester Gap, "3524", Washington, Sperryville, [38.50, -78.22], Madison, [38.23, -78.37], Charlottesville]}
  - {kind: road, name: Sperryville road, line: [Sperryville, [38.56, -78.12], Culpeper]}
  - {kind: road, name: Amissville road, line: ["3524", Amissville, Culpeper]}
  - {kind: road, name: Paris road, line: [Upperville, Piedmont Depot]}
  - {kind: road, name: Salem road, line: [Salem, Warrenton, Catlett's Station, [38.48, -77.62], Fredericksburg]}
  - {kind: road, name: Carolina Road, line: [Leesburg, Aldie, [38.80, -77.62], Catlett's Station, [38.54, -77.80], Brandy Station, Culpeper, [38.34, -78.07], Orange]}
  - {kind: road, name: Madison road, line: [Culpeper, Madison]}
  - {kind: road, name: Orange Turnpike, line: [Orange, [38.28, -77.88], Chancellorsville, Fredericksburg]}
  - {kind: road, name: Germanna road, line: [Culpeper, [38.39, -77.80], Chancellorsville, Spotsylvania, [38.06, -77.76], Louisa]}
  - {kind: road, name: Telegraph Road, line: [Fredericksburg, [38.10, -77.51], Hanover Junction, Ashland, Richmond]}
  - {kind: road, name: Three Notch'd Road, line: [Charlottesville, [37.97, -78.25], [37.86, -78.0], [37.72, -77.78], Richmond]}
  - {kind: road, name: Louisa road, line: [Louisa, [37.86, -78.0], Goochland]}
  - {kind: road, name: River Road, line: [Scottsville, Palmyra, Columbia, Goochland, [37.63, -77.68], Richmond]}
  - {kind: road, name: Palmyra road, line: [Gordonsville, [37.97, -78.22], Palmyra]}
  - {kind: road, name: Lynchburg road, line: [Charlottesville, [37.92, -78.66], Lovingston, Amherst, Lynchburg, "0102"]}
  - {kind: road, name: Scottsville road, line: [Charlottesville, Scottsville, [37.65, -78.47], Buckingham]}
  - {kind: road, name: Howardsville Turnpike, line: [Rockfish Gap, [37.89, -78.80], Howardsville, Scottsville]}
  - {kind: road, name: Lexington Turnpike, line: [[37.76, -79.42], [37.72, -79.23], Amherst, [37.54, -78.83], Buckingham]}
  - {kind: road, name: Richmond Stage Road, line: [Lynchburg, [37.35, -78.98], Appomattox, Buckingham, Cumberland Court House, Powhatan, Midlothian, Richmond]}
  - {kind: road, name: Cartersville road, line: [[37.32, -78.39], Cumberland Court House, Cartersville, Columbia]}

names:
  - {text: Blue Ridge, style: range, line: [[38.10, -78.78], [38.30, -78.61], [38.50, -78.42]]}
  - {text: Blue Ridge, style: range, line: [[37.60, -79.37], [37.76, -79.19], [37.92, -78.99]]}
  - {text: Massanutten, style: range, line: ["2813", "2914", "3115", "3215"]}
  - {text: Shenandoah Mountain, style: range, line: [[38.38, -79.31], [38.60, -79.12], [38.88, -78.95]]}
  - {text: Great North Mountain, style: range, line: [[38.70, -78.87], [38.90, -78.71], [39.06, -78.51]]}
  - {text: Allegheny Mountains, style: range, line: [[38.88, -79.46], [39.12, -79.27], [39.40, -79.08]]}
  - {text: {en: Virginia, fr: Virginie}, style: state, line: ["0218", "0221", "0224"]}
  - {text: Maryland, style: state, line: ["5502", "5606", "5611"]}

exits:
  - {to: Lexington, hex: "1501"}
  - {to: Covington, hex: "2101"}
  - {to: Parkersburg, hex: "2901"}
  - {to: Beverly, hex: "4001"}
  - {to: Grafton, hex: "5301"}
  - {to: Wheeling, hex: "5901"}
  - {to: Chambersburg, hex: "6030"}
  - {to: Baltimore, hex: "4733"}
  - {to: Alexandria, hex: "3833"}
  - {to: Manassas, hex: "3533"}
  - {to: Farmville, hex: "0117"}
  - {to: Danville, hex: "0102"}
