# The strategy cards of For the People. docs/people-cards.md describes the format.
kind: cards
game: people
format: 1
source:
  origin: reconstructed
  note: >-
    Numbers, operations values and sides are the rulebook's. The wording is ours, and so are most
    of the effects: each card says where its effect comes from.

cards:
  1:
    title: Empty Haversacks
    ops: 1
    side: union
    interrupt: optional
    origin: published source
    event: haversacks
    text: >-
      In your round: one Confederate stack suffers attrition at once, and forages too if it is out
      of supply. Or interrupt: cancel a Confederate move as it is declared.
  2:
    title: Copperheads
    ops: 2
    side: confederate
    origin: published source
    event: will_or_control
    n: 2
    states: [OH]
    will: {union: -2}
    text: Lower Union Strategic Will by 2, or place up to 2 PC markers in Ohio.
  3:
    title: Forward to Richmond
    ops: 1
    origin: published source
    event: forward
    n: 4
    place: "Richmond, VA"
    text: >-
      A Union army within 4 spaces of Richmond must march on it by a shortest way, whatever its
      general's rating. If the Confederacy plays this, the Union first loses a card at random, and
      the march is its next round.
  4:
    title: Costly Mistake
    ops: 1
    origin: published source
    event: costly_mistake
    n: 3
    text: >-
      Name an enemy army with 2 or more subordinates. One of them, drawn by lot, is killed on a
      roll of 1-3; otherwise he is wounded, and returns next turn.
  5:
    title: Dysentery
    ops: 1
    origin: published source
    event: dysentery
    n: 1
    text: An enemy stack of 2 or more SP, of your choice, loses 1 infantry SP.
  6:
    title: Ambush
    ops: 1
    origin: published source
    event: ambush
    n: 3
    text: >-
      Name an enemy cavalry brigade that is not with an army. Its general is killed on a roll of
      1-3.
  7:
    title: Mud March
    ops: 1
    interrupt: yes
    origin: published source
    event: mud_march
    n: 1
    text: >-
      Interrupt as the enemy declares a land move: it may go only 1 space.
  8:
    title: Three Cigars
    ops: 1
    interrupt: yes
    origin: reconstructed
    event: three_cigars
    text: >-
      Interrupt before you roll to intercept: you succeed without the die.
  9:
    title: Clara Barton
    ops: 3
    side: union
    origin: reconstructed
    event: muster
    n: 2
    spread: together
    text: Add 2 SP to one supplied space that you control.
  10:
    title: Dorothea Dix
    ops: 3
    side: union
    origin: reconstructed
    event: muster
    n: 2
    spread: together
    text: Add 2 SP to one supplied space that you control.
  11:
    title: Nathaniel Lyon
    ops: 2
    side: union
    origin: rulebook
    event: control
    n: 3
    states: [MO]
    text: Place up to 3 PC markers in Missouri.
  12:
    title: Cabinet Intrigue
    ops: 3
    side: confederate
    origin: rulebook
    event: will
    will: {union: -3}
    text: Union Strategic Will falls by 3.
  13:
    title: Missouri Guerrilla Raids
    ops: 2
    side: confederate
    origin: reconstructed
    event: control
    n: 2
    states: [MO]
    text: Place up to 2 PC markers in Missouri.
  14:
    title: Red River Campaign
    ops: 3
    side: union
    origin: reconstructed
    event: red_river
    river: R
    text: >-
      Make a naval move to a Red River port that you do not control. While such a move is
      possible, the Union can use this card for nothing else, and it may never discard it.
  15:
    title: Mosby's Raiders
    ops: 1
    side: confederate
    origin: reconstructed
    event: mosby
    n: 1
    states: [VA]
    text: Remove a Union PC marker from a Virginia space with no Union SP and no fort.
  16:
    title: Grierson's Raid
    ops: 2
    side: union
    origin: published source
    event: grierson
    n: 2
    reach: 4
    text: >-
      Place up to 2 PC markers within 4 spaces of one of your cavalry brigades, counting by land
      or river, but not through Confederate SP or forts.
  17:
    title: Confederate Purchasing Agents
    ops: 3
    side: confederate
    origin: reconstructed
    event: runners
    n: 2
    text: Add 2 SP among the open blockade-runner ports.
  18:
    title: Confederate Inflation
    ops: 2
    side: union
    origin: reconstructed
    event: will
    will: {confederate: -2}
    text: Confederate Strategic Will falls by 2.
  19:
    title: Belmont
    ops: 1
    origin: reconstructed
    event: belmont
    n: 2
    text: >-
      Move a corps of at most 2 SP under any general who is not with an army, whatever his rating.
  20:
    title: Union Arms Production Delayed
    ops: 3
    side: confederate
    origin: reconstructed
    event: losses
    n: 2
    spread: apart
    chooser: confederate
    text: Remove 2 Union infantry SP of your choice, from different spaces.
  21:
    title: Confederate Overseas Agent
    ops: 3
    side: confederate
    origin: reconstructed
    event: runners
    n: 2
    text: Add 2 SP among the open blockade-runner ports.
  22:
    title: Josiah Gorgas, Chief of Ordnance
    ops: 3
    side: confederate
    origin: reconstructed
    event: muster
    n: 3
    spread: apart
    text: Add 3 SP to supplied spaces, each in a different state that you control.
  23:
    title: Bermuda Blockade Surge
    ops: 2
    side: confederate
    origin: reconstructed
    event: runners
    n: 2
    text: Add 2 SP among the open blockade-runner ports.
  24:
    title: Pre-War Treachery
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: forts
    n: 2
    text: Build 2 forts in supplied spaces that you control.
  25:
    title: Confederate Railroad Degradation
    ops: 1
    side: union
    origin: rulebook
    event: hand_pull
    text: The Confederacy discards a card at random.
  26:
    title: King Cotton
    ops: 3
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: -2}
    text: Confederate Strategic Will falls by 2.
  27:
    title: Choctaw Indians
    ops: 3
    side: confederate
    origin: published source
    event: hand_pull
    text: The Union discards a card at random.
  28:
    title: Franz Sigel
    ops: 1
    interrupt: optional
    origin: reconstructed
    event: sigel
    n: 1
    states: [MO, IL, OH]
    bonus: 2
    text: >-
      Union, in its round: add 1 SP to a supplied space in Missouri, Illinois or Ohio.
      Confederacy, as an interrupt: +2 to its roll in a battle with no Union army.
  29:
    title: Crittenden Compromise
    ops: 2
    side: union
    removed: yes
    origin: rulebook
    event: control
    n: 2
    states: [KY]
    text: Place up to 2 PC markers in Kentucky.
  30:
    title: Glory Hallelujah
    ops: 3
    side: union
    origin: reconstructed
    event: will
    will: {union: 3}
    text: Union Strategic Will rises by 3.
  31:
    title: Contraband of War
    ops: 2
    side: union
    origin: reconstructed
    event: losses
    n: 1
    chooser: union
    text: Remove 1 Confederate infantry SP of your choice.
  32:
    title: Dixie Land
    ops: 3
    side: confederate
    origin: reconstructed
    event: will
    will: {confederate: 3}
    text: Confederate Strategic Will rises by 3.
  33:
    title: Orphan Brigade
    ops: 1
    side: confederate
    origin: reconstructed
    event: muster
    n: 1
    states: [KY, TN]
    text: Add 1 SP to a supplied space that you control in Kentucky or Tennessee.
  34:
    title: Elite Units
    ops: 1
    origin: rulebook
    event: elite
    text: >-
      An elite unit joins one of your supplied stacks. It may add 1 to a battle roll. You may have
      two in play.
  35:
    title: Elite Units
    ops: 1
    origin: rulebook
    event: elite
    text: >-
      An elite unit joins one of your supplied stacks. It may add 1 to a battle roll. You may have
      two in play.
  36:
    title: Elite Units
    ops: 1
    origin: rulebook
    event: elite
    text: >-
      An elite unit joins one of your supplied stacks. It may add 1 to a battle roll. You may have
      two in play.
  37:
    title: Confederate Scientist
    ops: 2
    side: confederate
    origin: published source
    event: muster
    n: 3
    spread: apart
    text: Add 3 SP to supplied spaces, each in a different state that you control.
  38:
    title: George W. Rains, Increased Gunpowder Production
    ops: 2
    side: confederate
    origin: published source
    event: muster
    n: 2
    spread: together
    states: [TN]
    text: Add 2 SP to one supplied space that you control in Tennessee.
  39:
    title: New York Draft Riots
    ops: 2
    side: confederate
    origin: reconstructed
    event: losses
    n: 2
    chooser: union
    text: The Union removes 2 infantry SP of its own choice.
  40:
    title: Emergency Call for Volunteers
    ops: 3
    side: union
    origin: reconstructed
    event: volunteers
    n: 4
    states: [IL, IN, OH, PA, NJ, DE, MD]
    text: >-
      If a Confederate SP stands in a Northern state, add 4 SP among supplied spaces in that state
      and your capital.
  41:
    title: Governor Harris, Tennessee Confederate
    ops: 2
    side: confederate
    origin: rulebook
    event: muster
    n: 2
    spread: together
    states: [TN]
    text: Add 2 SP to one supplied space that you control in Tennessee.
  42:
    title: Kentucky Anarchy
    ops: 2
    removed: yes
    origin: rulebook
    event: anarchy
    states: [KY]
    text: If neither side controls Kentucky, remove every PC marker from it.
  43:
    title: Kansas Admitted
    ops: 1
    side: union
    removed: yes
    origin: rulebook
    event: kansas
    n: 1
    states: [MO]
    text: Add 1 SP to a Union or neutral space in Missouri, supplied or not.
  44:
    title: Western Virginia
    ops: 2
    side: union
    removed: yes
    origin: rulebook
    event: control
    n: 3
    states: [WV]
    text: Place up to 3 PC markers in West Virginia.
  45:
    title: Food Shortage
    ops: 3
    side: union
    origin: reconstructed
    event: will
    will: {confederate: -3}
    text: Confederate Strategic Will falls by 3.
  46:
    title: Pro-Union Secessionists in Tennessee
    ops: 1
    side: union
    origin: reconstructed
    event: unionists
    n: 2
    states: [TN]
    text: Place up to 2 PC markers in pro-Union spaces of Tennessee.
  47:
    title: Confederacy Recognizes KY, MO, MD and DE
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: recognition
    n: 2
    spread: together
    states: [KY, MO, MD, DE]
    text: >-
      Add 2 SP to one space that you control in Kentucky, Missouri, Maryland or Delaware, supplied
      or not.
  48:
    title: Brazil Recognizes the Confederacy
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: 3}
    text: Confederate Strategic Will rises by 3.
  49:
    title: CSS Alabama, Commerce Raider
    ops: 3
    side: confederate
    origin: reconstructed
    event: will
    will: {union: -3}
    text: Union Strategic Will falls by 3.
  50:
    title: CSS Sumter, Commerce Raider
    ops: 1
    side: confederate
    origin: rulebook
    event: will
    will: {union: -1}
    text: Union Strategic Will falls by 1.
  51:
    title: Confederate Torpedoes
    ops: 1
    side: confederate
    origin: reconstructed
    event: torpedoes
    n: 2
    text: Place torpedoes in up to 2 of your ports or coastal forts. At most six may be in play.
  52:
    title: The Trent Affair
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: 5}
    text: Confederate Strategic Will rises by 5.
  53:
    title: CSS Arkansas
    ops: 1
    side: confederate
    origin: rulebook
    event: ironclad
    n: 1
    text: Place an ironclad in one of your ports or coastal forts. At most three may be in play.
  54:
    title: CSS Virginia
    ops: 1
    side: confederate
    origin: rulebook
    event: ironclad
    n: 1
    text: Place an ironclad in one of your ports or coastal forts. At most three may be in play.
  55:
    title: CSS Tennessee
    ops: 1
    side: confederate
    origin: rulebook
    event: ironclad
    n: 1
    text: Place an ironclad in one of your ports or coastal forts. At most three may be in play.
  56:
    title: CSS Hunley
    ops: 1
    side: confederate
    origin: rulebook
    event: hunley
    n: 1
    text: >-
      Place the Hunley in one of your ports or coastal forts. It adds 1 against one amphibious
      assault, and is then lost.
  57:
    title: Admiral Foote
    ops: 2
    side: union
    origin: rulebook
    event: admiral
    bonus: 2
    text: Make a naval move, with +2 to run the guns and +2 to the amphibious modifier.
  58:
    title: Admiral Porter
    ops: 2
    side: union
    origin: rulebook
    event: admiral
    bonus: 2
    text: Make a naval move, with +2 to run the guns and +2 to the amphibious modifier.
  59:
    title: Farragut
    ops: 2
    side: union
    origin: published source
    event: farragut
    bonus: 2
    text: >-
      Make a naval move with +2 to run the guns. It passes one empty fort freely, even a coastal
      one, ignores the first torpedoes, and puts a PC marker in the port that it takes.
  60:
    title: USS Monitor
    ops: 2
    side: union
    origin: rulebook
    event: monitor
    n: 1
    text: Sink a Confederate ironclad of your choice.
  61:
    title: Ship Island / Key West
    ops: 3
    side: union
    origin: rulebook
    event: ship_island
    n: 1
    place: "Fort St. Philip-Jackson, LA"
    text: >-
      The blockade rises by 1. You take Fort St. Philip-Jackson unless a Confederate SP or
      ironclad is there.
  62:
    title: Financial Crisis
    ops: 2
    side: confederate
    origin: reconstructed
    event: hand_pull
    text: The Union discards a card at random.
  63:
    title: Beaufort / Port Royal Captured
    ops: 2
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: The blockade rises by 1.
  64:
    title: USS Kearsarge Sinks CSS Alabama
    ops: 1
    side: union
    removed: yes
    origin: reconstructed
    event: kearsarge
    will: {union: 2}
    ends: 49
    text: >-
      If CSS Alabama has been played as an event, Union Strategic Will rises by 2, and that event
      cannot be played again.
  65:
    title: Union 90-Day Enlistments Expire
    ops: 1
    side: confederate
    origin: reconstructed
    event: losses
    n: 1
    chooser: union
    text: The Union removes 1 infantry SP of its own choice.
  66:
    title: Wilson's Creek
    ops: 1
    origin: reconstructed
    event: control
    n: 1
    states: [MO, AR]
    text: Place a PC marker in Missouri or Arkansas.
  67:
    title: J. B. Eads, River Ironclads
    ops: 2
    side: union
    origin: rulebook
    event: amphibious
    n: 2
    text: The amphibious modifier rises by 2.
  68:
    title: Lincoln Declares Southern Blockade
    ops: 2
    side: union
    removed: yes
    origin: rulebook
    event: blockade
    n: 1
    text: The blockade rises by 1.
  69:
    title: Gideon Welles, Naval Program
    ops: 3
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: The blockade rises by 1.
  70:
    title: Gustavus Fox, Ironclad Building Program
    ops: 2
    side: union
    origin: reconstructed
    event: amphibious
    n: 1
    text: The amphibious modifier rises by 1.
  71:
    title: General Scott, Anaconda Plan
    ops: 3
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: The blockade rises by 1.
  72:
    title: John Ericsson's Monitor Fleet
    ops: 2
    side: union
    origin: reconstructed
    event: amphibious
    n: 1
    text: The amphibious modifier rises by 1.
  73:
    title: Ball's Bluff
    ops: 1
    side: confederate
    origin: rulebook
    event: losses
    n: 1
    chooser: confederate
    text: Remove 1 Union infantry SP of your choice, even from an army.
  74:
    title: Political Crisis
    ops: 2
    side: union
    origin: reconstructed
    event: hand_pull
    text: The Confederacy discards a card at random.
  75:
    title: Western Concentration Bloc
    ops: 2
    side: confederate
    origin: reconstructed
    event: western_bloc
    n: 3
    states: [VA, NC, SC]
    to: [TN, KY, GA, AL, MS]
    text: >-
      Send up to 3 infantry SP from Virginia and the Carolinas, along your railroads, to one space
      in Tennessee, Kentucky, Georgia, Alabama or Mississippi.
  76:
    title: Great Sioux Uprising
    ops: 2
    side: union
    removed: yes
    origin: reconstructed
    event: dismissal
    text: >-
      One of your infantry generals leaves the game, at no cost in Strategic Will. If he led an
      army, its senior subordinate takes over.
  77:
    title: Stop the War
    ops: 2
    side: confederate
    origin: reconstructed
    event: stop_the_war
    will: {union: -2}
    n: 4
    turn: 10
    text: Union Strategic Will falls by 2, or by 4 from Spring 1864 on.
  78:
    title: Personal Advisor
    ops: 3
    origin: reconstructed
    event: dismissal
    text: >-
      One of your infantry generals leaves the game, at no cost in Strategic Will. If he led an
      army, its senior subordinate takes over.
  79:
    title: Indian Allies
    ops: 1
    side: confederate
    origin: reconstructed
    event: muster
    n: 1
    states: [AR, TX]
    text: Add 1 SP to a supplied space that you control in Arkansas or Texas.
  80:
    title: Southern Religious Revival
    ops: 1
    side: confederate
    origin: reconstructed
    event: will
    will: {confederate: 1}
    text: Confederate Strategic Will rises by 1.
  81:
    title: Emancipation Proclamation
    ops: 3
    removed: yes
    origin: reconstructed
    event: emancipation
    will: {confederate: -10, union: -5}
    text: >-
      Must be played at once when the Union has won a medium or large battle: Confederate
      Strategic Will falls by 10, Union by 5, and war guilt begins. Otherwise it is your last
      card, and the deck is reshuffled.
  82:
    title: Foreign Intervention
    ops: 3
    removed: yes
    origin: rulebook
    event: intervention
    will: {union: -10}
    n: 110
    text: >-
      Must be played this turn if Confederate Strategic Will is 110 or more, before Emancipation:
      Union Strategic Will falls by 10, the blockade by 1 (to 4 at most), and Union reinforcements
      by 2 SP a turn. Otherwise it is your last card, and the deck is reshuffled.
  83:
    title: Major Campaign
    ops: 3
    origin: rulebook
    event: campaign
    n: 3
    text: >-
      Make three moves with different forces, whatever their generals' ratings; one may be naval.
      Or spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
  84:
    title: Major Campaign
    ops: 3
    origin: rulebook
    event: campaign
    n: 3
    text: >-
      Make three moves with different forces, whatever their generals' ratings; one may be naval.
      Or spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
  85:
    title: Minor Campaign
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text: >-
      Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
      spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
  86:
    title: Minor Campaign
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text: >-
      Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
      spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
  87:
    title: Minor Campaign
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text: >-
      Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
      spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
  88:
    title: Minor Campaign
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text: >-
      Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
      spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
  89:
    title: Quaker Guns
    ops: 1
    side: confederate
    interrupt: yes
    origin: rulebook
    event: quaker_guns
    text: >-
      Interrupt as the Union declares a land move: the move is cancelled.
  90:
    title: Habeas Corpus
    ops: 3
    side: confederate
    origin: reconstructed
    event: will
    will: {union: -3}
    text: Union Strategic Will falls by 3.
  91:
    title: Letters of Marque
    ops: 2
    side: confederate
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: 1}
    text: Confederate Strategic Will rises by 1.
  92:
    title: Baltimore Riots
    ops: 2
    side: confederate
    origin: reconstructed
    event: riots
    place: "Baltimore, MD"
    will: {union: -2}
    text: Place a PC marker in Baltimore. If none can go there, Union Strategic Will falls by 2.
  93:
    title: Strategy Board
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text: Make a naval move, or raise the amphibious modifier by 1.
  94:
    title: Strategy Board
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text: Make a naval move, or raise the amphibious modifier by 1.
  95:
    title: Strategy Board
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text: Make a naval move, or raise the amphibious modifier by 1.
  96:
    title: Strategy Board
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text: Make a naval move, or raise the amphibious modifier by 1.
  97:
    title: Davis Tours the South
    ops: 1
    side: confederate
    origin: reconstructed
    event: will
    will: {confederate: 2}
    text: Confederate Strategic Will rises by 2.
  98:
    title: Cape Hatteras Operations
    ops: 2
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: The blockade rises by 1.
  99:
    title: Minor Campaign
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text: >-
      Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
      spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
  100:
    title: Shiloh
    ops: 3
    side: confederate
    origin: reconstructed
    event: concentration
    n: 5
    risk: yes
    text: >-
      Bring up to 5 SP by rail to one general, who must then try to attack. Your commander may be
      killed in that battle.
  101:
    title: Chickamauga
    ops: 3
    side: confederate
    origin: reconstructed
    event: concentration
    n: 5
    risk: yes
    text: >-
      Bring up to 5 SP by rail to one general, who must then try to attack. Your commander may be
      killed in that battle.
  102:
    title: First Manassas
    ops: 3
    side: confederate
    interrupt: optional
    origin: reconstructed
    event: manassas
    n: 3
    reach: 2
    text: >-
      In your round: bring up to 3 SP by rail to one general, who must then try to attack. Or
      interrupt a Union move: intercept it from up to 2 spaces away, without the die.
  103:
    title: Seven Days / Chattanooga
    ops: 3
    origin: reconstructed
    event: concentration
    n: 3
    text: >-
      Bring up to 3 SP by rail to one general, who must then try to attack. The Union may use the
      Baltimore & Ohio.
  104:
    title: Big Bethel
    ops: 1
    interrupt: yes
    origin: reconstructed
    event: big_bethel
    bonus: 2
    text: >-
      Interrupt before the dice of a small battle: +2 to your roll.
  105:
    title: Detach the Cavalry
    ops: 1
    interrupt: yes
    origin: reconstructed
    event: detach_cavalry
    text: >-
      Interrupt before the dice of a battle against an army with cavalry: it fights as if it had
      no cavalry general.
  106:
    title: British Clydeside Shipyards
    ops: 3
    side: confederate
    origin: reconstructed
    event: runners
    n: 3
    text: Add 3 SP among the open blockade-runner ports.
  107:
    title: Guerrilla Raids Delay Supplies
    ops: 1
    side: confederate
    interrupt: yes
    origin: reconstructed
    event: guerrillas
    text: >-
      Interrupt as the Union declares a land move from outside the Northern states: that force is
      out of supply until the move ends.
  108:
    title: Richmond Bread Riots
    ops: 2
    side: union
    origin: reconstructed
    event: will
    will: {confederate: -2}
    text: Confederate Strategic Will falls by 2.
  109:
    title: Fortified Lines
    ops: 2
    side: confederate
    interrupt: yes
    origin: reconstructed
    event: fortified_lines
    text: >-
      Interrupt as a Union force attacks, by land, your SP in a supplied space of yours: build a
      fort there before the dice.
  110:
    title: Gettysburg Address
    ops: 3
    side: union
    removed: yes
    origin: reconstructed
    event: address
    will: {union: 5}
    text: If the Union has won a large battle, its Strategic Will rises by 5.
