# The counters of Stonewall Jackson's Way II and All Green Alike. A substitute is the pattern of a
# detachment, and a leader marked (Sub) replaces one who is killed.
kind: counters
game: gcacw
format: 1

source:
  origin: reconstructed
  note:
    en: >-
      Sizes and commands are the playbook's. Most ratings were read from published pictures of the
      counters; those marked as reconstructed follow similar counters.
    fr: >-
      Tailles et commandements viennent du livret. La plupart des valeurs ont été lues sur des images
      publiées des pions ; celles qui sont dites reconstituées suivent des pions comparables.

modules:
  aga:
    union:
      leaders:
        - {name: Cadwalader, rank: division, command: 1-P, command_value: 5, tactical: 0}
        - {name: Tyler, rank: division, command: 1-V, command_value: 6, tactical: 1}
        - {name: Keim, rank: division, command: 2-P, command_value: 5, tactical: 0}
        - {name: Hunter, rank: division, command: 2-V, command_value: 6, tactical: 1}
        - {name: Porter, rank: division, command: 2-V, command_value: 5, tactical: 1, reconstructed: true}
        - {name: Sandford, rank: division, command: 3-P, command_value: 5, tactical: 0}
        - {name: Heintzelman, rank: division, command: 3-V, command_value: 6, tactical: 1}
        - {name: Miles, rank: division, command: 5-V, command_value: 5, tactical: 0}
        - {name: Richardson, rank: division, command: 5-V, command_value: 6, tactical: 1, reconstructed: true}
        - {name: Patterson, rank: district, command: P, command_value: 3, tactical: 0}
        - {name: McDowell, rank: district, command: V, command_value: 4, tactical: 1}
      units:
        - {name: Couch, size: brigade, tactical: 0, artillery: 0, reconstructed: true}
        - {name: McCall, size: brigade, tactical: 0, artillery: 0, reconstructed: true}
        - {name: Substitute, size: regiment, tactical: -1, artillery: 0, reconstructed: true}
        - {name: 13 PA, size: regiment, command: 1-P, tactical: -1, artillery: 1}
        - {name: Longenecker, size: brigade, command: 1-P, tactical: 0, artillery: 0}
        - {name: Thomas, size: brigade, command: 1-P, tactical: 0, artillery: 1, reconstructed: true}
        - {name: Williams, size: brigade, command: 1-P, tactical: 0, artillery: 1}
        - {name: Keyes, size: brigade, command: 1-V, tactical: 0, artillery: 0}
        - {name: McConnell, size: brigade, command: 1-V, tactical: 0, artillery: 1}
        - {name: Richardson, size: brigade, command: 1-V, tactical: 0, artillery: 1}
        - {name: Schenck-A, size: brigade, command: 1-V, tactical: 0, artillery: 1}
        - {name: Schenck-B, size: brigade, command: 1-V, tactical: 0, artillery: 0}
        - {name: Sherman, size: brigade, command: 1-V, tactical: 0, artillery: 1}
        - {name: 3 PA, size: regiment, command: 2-P, tactical: -1, artillery: 0}
        - {name: 4 CT, size: regiment, command: 2-P, tactical: -1, artillery: 0}
        - {name: Abercrombie, size: brigade, command: 2-P, tactical: 0, artillery: 0}
        - {name: Negley, size: brigade, command: 2-P, tactical: 0, artillery: 0}
        - {name: Wynkoop, size: brigade, command: 2-P, tactical: 0, artillery: 0}
        - {name: Burnside-A, size: brigade, command: 2-V, tactical: 0, artillery: 1}
        - {name: Burnside-B, size: brigade, command: 2-V, tactical: 0, artillery: 0}
        - {name: Lyons, size: brigade, command: 2-V, tactical: 0, artillery: 0}
        - {name: Porter, size: brigade, command: 2-V, tactical: 0, artillery: 1}
        - {name: Butterfield, size: brigade, command: 3-P, tactical: 0, artillery: 0}
        - {name: Stone, size: brigade, command: 3-P, tactical: 0, artillery: 1}
        - {name: 4 MI, size: regiment, command: 3-V, tactical: -1, artillery: 0}
        - {name: Franklin-A, size: brigade, command: 3-V, tactical: 0, artillery: 1}
        - {name: Franklin-B, size: brigade, command: 3-V, tactical: 0, artillery: 0}
        - {name: Howard, size: brigade, command: 3-V, tactical: 0, artillery: 0}
        - {name: Willcox-A, size: brigade, command: 3-V, tactical: 0, artillery: 1}
        - {name: Willcox-B, size: brigade, command: 3-V, tactical: 0, artillery: 0}
        - {name: 1/2 NJ, size: regiment, command: 4-V, tactical: -1, artillery: 0}
        - {name: 1/3 NJ, size: regiment, command: 4-V, tactical: -1, artillery: 0}
        - {name: 41 NY, size: regiment, command: 4-V, tactical: -1, artillery: 0}
        - {name: Blenker, size: brigade, command: 5-V, tactical: 0, artillery: 1}
        - {name: Davies, size: brigade, command: 5-V, tactical: 0, artillery: 1}
        - {name: 11 IN, size: regiment, command: P, tactical: -1, artillery: 0}
        - {name: McCunn, size: brigade, command: V, tactical: 0, artillery: 0, reconstructed: true}
        - {name: Palmer, arm: cavalry, size: regiment, tactical: -1, artillery: 0}
        - {name: Thomas, arm: cavalry, size: regiment, tactical: -1, artillery: 0}
    confederate:
      leaders:
        - {name: Beauregard, rank: district, command: P, command_value: 4, tactical: 2, defending: 1}
        - {name: Johnston, rank: district, command: S, command_value: 4, tactical: 2}
      units:
        - {name: 11 NC, size: regiment, tactical: 0, artillery: 0}
        - {name: 12 MS, size: regiment, tactical: 0, artillery: 0}
        - {name: 13 MS, size: regiment, tactical: 0, artillery: 0}
        - {name: 5 NC, size: regiment, tactical: 0, artillery: 0}
        - {name: 6 NC, size: regiment, tactical: 0, artillery: 0}
        - {name: 6 SC, size: regiment, tactical: 0, artillery: 0}
        - {name: 8 LA, size: regiment, tactical: 0, artillery: 0}
        - {name: 9 LA, size: regiment, tactical: 0, artillery: 0}
        - {name: 9 SC, size: regiment, tactical: 0, artillery: 0}
        - {name: Carson, size: brigade, tactical: 0, artillery: 0}
        - {name: Hampton Legion, size: regiment, tactical: 0, artillery: 0, reconstructed: true}
        - {name: Ruggles, size: brigade, tactical: 0, artillery: 0, reconstructed: true}
        - {name: Meem, size: brigade, tactical: 0, artillery: 0}
        - {name: Substitute, size: regiment, tactical: 0, artillery: 0, reconstructed: true}
        - {name: Holmes, size: brigade, command: FB, tactical: 1, artillery: 1}
        - {name: Bonham, size: brigade, command: P, tactical: 1, artillery: 1}
        - {name: Cocke, size: brigade, command: P, tactical: 1, artillery: 1}
        - {name: Early, size: brigade, command: P, tactical: 1, artillery: 1}
        - {name: Evans, size: brigade, command: P, tactical: 1, artillery: 0}
        - {name: Ewell, size: brigade, command: P, tactical: 1, artillery: 1}
        - {name: Hunton, size: regiment, command: P, tactical: 0, artillery: 1}
        - {name: Jones, size: brigade, command: P, tactical: 1, artillery: 0}
        - {name: Kershaw, size: regiment, command: P, tactical: 0, artillery: 0}
        - {name: Longstreet, size: brigade, command: P, tactical: 1, artillery: 0}
        - {name: Withers, size: regiment, command: P, tactical: 0, artillery: 0}
        - {name: Bartow, size: brigade, command: S, tactical: 1, artillery: 0}
        - {name: Bee, size: brigade, command: S, tactical: 1, artillery: 1}
        - {name: Elzey, size: brigade, command: S, tactical: 1, artillery: 1}
        - {name: Jackson, size: brigade, command: S, tactical: 1, artillery: 1}
        - {name: Smith, size: brigade, command: S, tactical: 1, artillery: 0}
        - {name: Munford, arm: cavalry, size: regiment, tactical: -1, artillery: 0}
        - {name: Radford, arm: cavalry, size: regiment, tactical: -1, artillery: 0}
        - {name: Stuart, arm: cavalry, size: regiment, tactical: 0, artillery: 0}
        - {name: Heavy Artillery, arm: artillery, size: regiment, command: P, tactical: 0, artillery: 2}
  sjw:
    union:
      leaders:
        - {name: McClellan, rank: army, command: AP, command_value: 4, reconstructed: true}
        - {name: Pope, rank: army, command: AV, command_value: 4}
        - {name: Sigel, rank: corps, command: I, command_value: 4, tactical: 2}
        - {name: Banks, rank: corps, command: II, command_value: 5, tactical: 3}
        - {name: Sumner, rank: corps, command: II-AP, command_value: 6, tactical: 3}
        - {name: McDowell, rank: corps, command: III, command_value: 5, tactical: 3}
        - {name: Heintzelman, rank: corps, command: III-AP, command_value: 6, tactical: 3}
        - {name: Reno, rank: corps, command: IX, command_value: 6, tactical: 3}
        - {name: Porter, rank: corps, command: V-AP, command_value: 6, tactical: 3}
        - {name: Franklin, rank: corps, command: VI-AP, command_value: 6, tactical: 3}
      units:
        - {name: 9 VT, size: regiment, tactical: 0, artillery: 0, army: AV}
        - {name: Moor, size: brigade, tactical: 1, artillery: 2, army: AV}
        - {name: Scammon, size: brigade, tactical: 1, artillery: 0, army: AV}
        - {name: Sturgis, size: brigade, tactical: 1, artillery: 1, army: AV}
        - {name: Substitute, size: brigade, tactical: 1, artillery: 0, army: AV, reconstructed: true}
        - {name: Waagner, size: regiment, tactical: 1, artillery: 1, army: AV}
        - {name: Whipple, size: brigade, tactical: 1, artillery: 1, army: AV}
        - {name: White, size: brigade, tactical: 1, artillery: 1, army: AV}
        - {name: Milroy, size: brigade, command: I, tactical: 1, artillery: 1, army: AV}
        - {name: Schenck, size: division, command: I, tactical: 1, artillery: 2, army: AV}
        - {name: Schurz, size: division, command: I, tactical: 1, artillery: 3, army: AV}
        - {name: Steinwehr, size: division, command: I, tactical: 1, artillery: 1, army: AV}
        - {name: 60 NY, size: regiment, command: II, tactical: 0, artillery: 0, army: AV}
        - {name: Augur, size: division, command: II, tactical: 2, artillery: 4, army: AV}
        - {name: Crawford, size: brigade, command: II, tactical: 1, artillery: 2, army: AV}
        - {name: Greene, size: division, command: II, tactical: 2, artillery: 4, army: AV}
        - {name: Purnell Legion, size: regiment, command: II, tactical: 0, artillery: 0, army: AV, reconstructed: true}
        - {name: Williams (A), size: division, command: II, tactical: 2, artillery: 2, army: AV}
        - {name: Williams (B), size: division, command: II, tactical: 2, artillery: 4, army: AV}
        - {name: Kimball, size: brigade, command: II-AP, tactical: 1, artillery: 0, army: AP}
        - {name: Richardson, size: division, command: II-AP, tactical: 2, artillery: 4, army: AP}
        - {name: Sedgwick, size: division, command: II-AP, tactical: 2, artillery: 2, army: AP}
        - {name: King, size: division, command: III, tactical: 2, artillery: 4, army: AV}
        - {name: Ricketts, size: division, command: III, tactical: 2, artillery: 3, army: AV}
        - {name: Hooker, size: division, command: III-AP, tactical: 2, artillery: 4, army: AP}
        - {name: Kearny, size: division, command: III-AP, tactical: 2, artillery: 4, army: AP, reconstructed: true}
        - {name: Fairchild, size: brigade, command: IX, tactical: 1, artillery: 3, army: AV}
        - {name: Ferrero, size: division, command: IX, tactical: 2, artillery: 2, army: AV}
        - {name: Harland, size: brigade, command: IX, tactical: 1, artillery: 1, army: AV}
        - {name: Stevens, size: division, command: IX, tactical: 2, artillery: 2, army: AV}
        - {name: Griffin, size: brigade, command: V-AP, tactical: 1, artillery: 0, army: AP}
        - {name: Morell, size: division, command: V-AP, tactical: 2, artillery: 4, army: AP}
        - {name: Piatt, size: brigade, command: V-AP, tactical: 1, artillery: 0, army: AP}
        - {name: Reynolds, size: division, command: V-AP, tactical: 2, artillery: 4, army: AP, also: [III]}
        - {name: Sykes, size: division, command: V-AP, tactical: 2, artillery: 4, army: AP}
        - {name: Couch, size: division, command: VI-AP, tactical: 2, artillery: 4, army: AP, reconstructed: true}
        - {name: Slocum, size: division, command: VI-AP, tactical: 2, artillery: 4, army: AP}
        - {name: Smith, size: division, command: VI-AP, tactical: 2, artillery: 3, army: AP}
        - {name: Taylor, size: brigade, command: VI-AP, tactical: 1, artillery: 0, army: AP}
        - {name: 1 MD, arm: cavalry, size: regiment, tactical: 0, artillery: 0, army: AV}
        - {name: 1 ME, arm: cavalry, size: regiment, tactical: 0, artillery: 0, army: AV}
        - {name: 1 RI, arm: cavalry, size: regiment, tactical: 0, artillery: 0, army: AV}
        - {name: 3 IN, arm: cavalry, size: regiment, tactical: 0, artillery: 0, army: AV}
        - {name: 4 NY, arm: cavalry, size: regiment, tactical: 0, artillery: 0, army: AV}
        - {name: 6 NY, arm: cavalry, size: regiment, tactical: 0, artillery: 0, army: AV}
        - {name: Bayard, arm: cavalry, size: brigade, tactical: 1, artillery: 0, army: AV}
        - {name: Beardsley, arm: cavalry, size: brigade, tactical: 1, artillery: 0, army: AV}
        - {name: Buford, arm: cavalry, size: brigade, tactical: 1, artillery: 0, army: AV}
        - {name: Pleasonton, arm: cavalry, size: brigade, tactical: 1, artillery: 1, army: AP, reconstructed: true}
        - {name: Substitute, arm: cavalry, size: regiment, tactical: 0, artillery: 0, army: AV, reconstructed: true}
    confederate:
      leaders:
        - {name: Lee, rank: army, command: ANV, command_value: 5}
        - {name: Stuart, rank: corps, command: Cav, command_value: 6, tactical: 3, arm: cavalry}
        - {name: Stuart (Sub), rank: corps, command: Cav, command_value: 5, tactical: 2, arm: cavalry, reconstructed: true}
        - {name: Jackson, rank: corps, command: J, command_value: 7, tactical: 4}
        - {name: Jackson (Sub), rank: corps, command: J, command_value: 5, tactical: 3, reconstructed: true}
        - {name: Longstreet, rank: corps, command: L, command_value: 6, tactical: 4}
        - {name: Longstreet (Sub), rank: corps, command: L, command_value: 5, tactical: 3, reconstructed: true}
      units:
        - {name: Substitute, size: brigade, tactical: 2, artillery: 0, reconstructed: true}
        - {name: A.P. Hill, size: division, command: J, tactical: 3, artillery: 4}
        - {name: Ewell (A), size: division, command: J, tactical: 3, artillery: 2}
        - {name: Ewell (B), size: division, command: J, tactical: 3, artillery: 3}
        - {name: Gregg, size: brigade, command: J, tactical: 2, artillery: 0}
        - {name: Lawton, size: brigade, command: J, tactical: 2, artillery: 0}
        - {name: Taliaferro, size: division, command: J, tactical: 3, artillery: 4}
        - {name: Winder, size: division, command: J, tactical: 3, artillery: 2}
        - {name: Anderson, size: division, command: L, tactical: 3, artillery: 4}
        - {name: D.H. Hill, size: division, command: L, tactical: 3, artillery: 3}
        - {name: D.R. Jones, size: division, command: L, tactical: 3, artillery: 2}
        - {name: Evans, size: brigade, command: L, tactical: 3, artillery: 1}
        - {name: Hood, size: division, command: L, tactical: 3, artillery: 2}
        - {name: Kemper, size: division, command: L, tactical: 3, artillery: 2}
        - {name: McLaws, size: division, command: L, tactical: 3, artillery: 4}
        - {name: Ripley, size: division, command: L, tactical: 3, artillery: 1}
        - {name: Walker, size: division, command: L, tactical: 3, artillery: 2}
        - {name: Wilcox, size: division, command: L, tactical: 3, artillery: 2}
        - {name: Substitute, arm: cavalry, size: regiment, tactical: 1, artillery: 0, reconstructed: true}
        - {name: 2 VA, arm: cavalry, size: regiment, command: Cav, tactical: 1, artillery: 0}
        - {name: F. Lee, arm: cavalry, size: brigade, command: Cav, tactical: 2, artillery: 1}
        - {name: Hampton, arm: cavalry, size: brigade, command: Cav, tactical: 2, artillery: 1}
        - {name: Robertson, arm: cavalry, size: brigade, command: Cav, tactical: 2, artillery: 1}
