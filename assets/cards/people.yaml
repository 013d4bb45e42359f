# The strategy cards of For the People. docs/people-cards.md describes the format.
kind: cards
game: people
format: 1
source:
  origin: reconstructed
  note:
    en: >-
      Numbers, operations values and sides are the rulebook's. The wording is ours, and so are most
      of the effects: each card says where its effect comes from.
    fr: >-
      Numéros, valeurs d’opérations et camps sont ceux de la règle. La rédaction est la nôtre, comme
      la plupart des effets : chaque carte indique d’où vient le sien.

cards:
  1:
    title: {en: Empty Haversacks, fr: Musettes vides}
    ops: 1
    side: union
    interrupt: optional
    origin: published source
    event: haversacks
    text:
      en: >-
        In your round: one Confederate stack suffers attrition at once, and forages too if it is out
        of supply. Or interrupt: cancel a Confederate move as it is declared.
      fr: >-
        À votre round : une pile confédérée subit aussitôt l’attrition, et fourrage aussi si elle
        n’est pas ravitaillée. Ou en interruption : annulez un mouvement confédéré à sa déclaration.
  2:
    title: {en: Copperheads, fr: Les Copperheads}
    ops: 2
    side: confederate
    origin: published source
    event: will_or_control
    n: 2
    states: [OH]
    will: {union: -2}
    text:
      en: Lower Union Strategic Will by 2, or place up to 2 PC markers in Ohio.
      fr: >-
        Baissez de 2 la Volonté stratégique de l’Union, ou placez jusqu’à 2 marqueurs de CP dans
        l’Ohio.
  3:
    title: {en: Forward to Richmond, fr: En avant sur Richmond}
    ops: 1
    origin: published source
    event: forward
    n: 4
    place: "Richmond, VA"
    text:
      en: >-
        A Union army within 4 spaces of Richmond must march on it by a shortest way, whatever its
        general's rating. If the Confederacy plays this, the Union first loses a card at random, and
        the march is its next round.
      fr: >-
        Une armée de l’Union à 4 espaces ou moins de Richmond doit y marcher au plus court, quelle
        que soit la valeur de son général. Si la Confédération joue cette carte, l’Union perd
        d’abord une carte au hasard, et la marche est son prochain round.
  4:
    title: {en: Costly Mistake, fr: Erreur fatale}
    ops: 1
    origin: published source
    event: costly_mistake
    n: 3
    text:
      en: >-
        Name an enemy army with 2 or more subordinates. One of them, drawn by lot, is killed on a
        roll of 1-3; otherwise he is wounded, and returns next turn.
      fr: >-
        Désignez une armée ennemie ayant 2 subordonnés ou plus. L’un d’eux, tiré au sort, est tué
        sur un jet de 1-3 ; sinon, il est blessé, et revient au prochain tour.
  5:
    title: {en: Dysentery, fr: Dysenterie}
    ops: 1
    origin: published source
    event: dysentery
    n: 1
    text:
      en: An enemy stack of 2 or more SP, of your choice, loses 1 infantry SP.
      fr: Une pile ennemie de 2 PF ou plus, à votre choix, perd 1 PF d’infanterie.
  6:
    title: {en: Ambush, fr: Embuscade}
    ops: 1
    origin: published source
    event: ambush
    n: 3
    text:
      en: >-
        Name an enemy cavalry brigade that is not with an army. Its general is killed on a roll of
        1-3.
      fr: >-
        Désignez une brigade de cavalerie ennemie qui n’est pas avec une armée. Son général est tué
        sur un jet de 1-3.
  7:
    title: {en: Mud March, fr: Marche dans la boue}
    ops: 1
    interrupt: yes
    origin: published source
    event: mud_march
    n: 1
    text:
      en: >-
        Interrupt as the enemy declares a land move: it may go only 1 space.
      fr: >-
        Interrompez l’ennemi quand il déclare un mouvement terrestre : celui-ci est limité à 1
        espace.
  8:
    title: {en: Three Cigars, fr: Trois cigares}
    ops: 1
    interrupt: yes
    origin: reconstructed
    event: three_cigars
    text:
      en: >-
        Interrupt before you roll to intercept: you succeed without the die.
      fr: >-
        Interrompez avant votre jet d’interception : vous réussissez sans lancer le dé.
  9:
    title: {en: Clara Barton, fr: Clara Barton}
    ops: 3
    side: union
    origin: reconstructed
    event: muster
    n: 2
    spread: together
    text:
      en: Add 2 SP to one supplied space that you control.
      fr: Ajoutez 2 PF dans un même espace ravitaillé que vous contrôlez.
  10:
    title: {en: Dorothea Dix, fr: Dorothea Dix}
    ops: 3
    side: union
    origin: reconstructed
    event: muster
    n: 2
    spread: together
    text:
      en: Add 2 SP to one supplied space that you control.
      fr: Ajoutez 2 PF dans un même espace ravitaillé que vous contrôlez.
  11:
    title: {en: Nathaniel Lyon, fr: Nathaniel Lyon}
    ops: 2
    side: union
    origin: rulebook
    event: control
    n: 3
    states: [MO]
    text:
      en: Place up to 3 PC markers in Missouri.
      fr: Placez jusqu’à 3 marqueurs de CP dans le Missouri.
  12:
    title: {en: Cabinet Intrigue, fr: Intrigues de cabinet}
    ops: 3
    side: confederate
    origin: rulebook
    event: will
    will: {union: -3}
    text: {en: Union Strategic Will falls by 3., fr: La Volonté stratégique de l’Union baisse de 3.}
  13:
    title: {en: Missouri Guerrilla Raids, fr: Guérilla dans le Missouri}
    ops: 2
    side: confederate
    origin: reconstructed
    event: control
    n: 2
    states: [MO]
    text:
      en: Place up to 2 PC markers in Missouri.
      fr: Placez jusqu’à 2 marqueurs de CP dans le Missouri.
  14:
    title: {en: Red River Campaign, fr: Campagne de la Red River}
    ops: 3
    side: union
    origin: reconstructed
    event: red_river
    river: R
    text:
      en: >-
        Make a naval move to a Red River port that you do not control. While such a move is
        possible, the Union can use this card for nothing else, and it may never discard it.
      fr: >-
        Faites un mouvement naval vers un port de la Red River que vous ne contrôlez pas. Tant que
        ce mouvement est possible, l’Union ne peut rien faire d’autre de cette carte ; elle ne peut
        jamais la défausser.
  15:
    title: {en: Mosby's Raiders, fr: Les raiders de Mosby}
    ops: 1
    side: confederate
    origin: reconstructed
    event: mosby
    n: 1
    states: [VA]
    text:
      en: Remove a Union PC marker from a Virginia space with no Union SP and no fort.
      fr: Retirez un marqueur de CP de l’Union d’un espace de Virginie sans PF ni fort de l’Union.
  16:
    title: {en: Grierson's Raid, fr: Le raid de Grierson}
    ops: 2
    side: union
    origin: published source
    event: grierson
    n: 2
    reach: 4
    text:
      en: >-
        Place up to 2 PC markers within 4 spaces of one of your cavalry brigades, counting by land
        or river, but not through Confederate SP or forts.
      fr: >-
        Placez jusqu’à 2 marqueurs de CP à 4 espaces ou moins de l’une de vos brigades de cavalerie,
        en comptant par terre ou par fleuve, sans traverser de PF ni de fort confédérés.
  17:
    title: {en: Confederate Purchasing Agents, fr: Agents d’achat confédérés}
    ops: 3
    side: confederate
    origin: reconstructed
    event: runners
    n: 2
    text:
      en: Add 2 SP among the open blockade-runner ports.
      fr: Répartissez 2 PF entre les ports forceurs de blocus ouverts.
  18:
    title: {en: Confederate Inflation, fr: Inflation confédérée}
    ops: 2
    side: union
    origin: reconstructed
    event: will
    will: {confederate: -2}
    text:
      en: Confederate Strategic Will falls by 2.
      fr: La Volonté stratégique confédérée baisse de 2.
  19:
    title: {en: Belmont, fr: Belmont}
    ops: 1
    origin: reconstructed
    event: belmont
    n: 2
    text:
      en: >-
        Move a corps of at most 2 SP under any general who is not with an army, whatever his rating.
      fr: >-
        Déplacez un corps de 2 PF au plus sous un général qui n’est pas avec une armée, quelle que
        soit sa valeur.
  20:
    title: {en: Union Arms Production Delayed, fr: Retard de l’armement de l’Union}
    ops: 3
    side: confederate
    origin: reconstructed
    event: losses
    n: 2
    spread: apart
    chooser: confederate
    text:
      en: Remove 2 Union infantry SP of your choice, from different spaces.
      fr: Retirez 2 PF d’infanterie de l’Union, à votre choix, dans des espaces différents.
  21:
    title: {en: Confederate Overseas Agent, fr: Agent confédéré outre-mer}
    ops: 3
    side: confederate
    origin: reconstructed
    event: runners
    n: 2
    text:
      en: Add 2 SP among the open blockade-runner ports.
      fr: Répartissez 2 PF entre les ports forceurs de blocus ouverts.
  22:
    title:
      en: Josiah Gorgas, Chief of Ordnance
      fr: Josiah Gorgas, chef de l’armement
    ops: 3
    side: confederate
    origin: reconstructed
    event: muster
    n: 3
    spread: apart
    text:
      en: Add 3 SP to supplied spaces, each in a different state that you control.
      fr: >-
        Ajoutez 3 PF dans des espaces ravitaillés, chacun dans un État différent que vous contrôlez.
  23:
    title: {en: Bermuda Blockade Surge, fr: Trafic accru aux Bermudes}
    ops: 2
    side: confederate
    origin: reconstructed
    event: runners
    n: 2
    text:
      en: Add 2 SP among the open blockade-runner ports.
      fr: Répartissez 2 PF entre les ports forceurs de blocus ouverts.
  24:
    title: {en: Pre-War Treachery, fr: Trahison d’avant-guerre}
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: forts
    n: 2
    text:
      en: Build 2 forts in supplied spaces that you control.
      fr: Construisez 2 forts dans des espaces ravitaillés que vous contrôlez.
  25:
    title: {en: Confederate Railroad Degradation, fr: Usure du rail confédéré}
    ops: 1
    side: union
    origin: rulebook
    event: hand_pull
    text:
      en: The Confederacy discards a card at random.
      fr: La Confédération défausse une carte au hasard.
  26:
    title: {en: King Cotton, fr: Le roi Coton}
    ops: 3
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: -2}
    text:
      en: Confederate Strategic Will falls by 2.
      fr: La Volonté stratégique confédérée baisse de 2.
  27:
    title: {en: Choctaw Indians, fr: Indiens choctaws}
    ops: 3
    side: confederate
    origin: published source
    event: hand_pull
    text: {en: The Union discards a card at random., fr: L’Union défausse une carte au hasard.}
  28:
    title: {en: Franz Sigel, fr: Franz Sigel}
    ops: 1
    interrupt: optional
    origin: reconstructed
    event: sigel
    n: 1
    states: [MO, IL, OH]
    bonus: 2
    text:
      en: >-
        Union, in its round: add 1 SP to a supplied space in Missouri, Illinois or Ohio.
        Confederacy, as an interrupt: +2 to its roll in a battle with no Union army.
      fr: >-
        Union, à son round : ajoutez 1 PF dans un espace ravitaillé du Missouri, de l’Illinois ou de
        l’Ohio. Confédération, en interruption : +2 à son jet dans une bataille sans armée de
        l’Union.
  29:
    title: {en: Crittenden Compromise, fr: Compromis Crittenden}
    ops: 2
    side: union
    removed: yes
    origin: rulebook
    event: control
    n: 2
    states: [KY]
    text:
      en: Place up to 2 PC markers in Kentucky.
      fr: Placez jusqu’à 2 marqueurs de CP dans le Kentucky.
  30:
    title: {en: Glory Hallelujah, fr: Glory Hallelujah}
    ops: 3
    side: union
    origin: reconstructed
    event: will
    will: {union: 3}
    text:
      en: Union Strategic Will rises by 3.
      fr: La Volonté stratégique de l’Union augmente de 3.
  31:
    title: {en: Contraband of War, fr: Contrebande de guerre}
    ops: 2
    side: union
    origin: reconstructed
    event: losses
    n: 1
    chooser: union
    text:
      en: Remove 1 Confederate infantry SP of your choice.
      fr: Retirez 1 PF d’infanterie confédéré, à votre choix.
  32:
    title: {en: Dixie Land, fr: Dixie Land}
    ops: 3
    side: confederate
    origin: reconstructed
    event: will
    will: {confederate: 3}
    text:
      en: Confederate Strategic Will rises by 3.
      fr: La Volonté stratégique confédérée augmente de 3.
  33:
    title: {en: Orphan Brigade, fr: La brigade des Orphelins}
    ops: 1
    side: confederate
    origin: reconstructed
    event: muster
    n: 1
    states: [KY, TN]
    text:
      en: Add 1 SP to a supplied space that you control in Kentucky or Tennessee.
      fr: >-
        Ajoutez 1 PF dans un espace ravitaillé que vous contrôlez dans le Kentucky ou le Tennessee.
  34:
    title: {en: Elite Units, fr: Unités d’élite}
    ops: 1
    origin: rulebook
    event: elite
    text:
      en: >-
        An elite unit joins one of your supplied stacks. It may add 1 to a battle roll. You may have
        two in play.
      fr: >-
        Une unité d’élite rejoint l’une de vos piles ravitaillées. Elle peut ajouter 1 à un jet de
        bataille. Vous pouvez en avoir deux en jeu.
  35:
    title: {en: Elite Units, fr: Unités d’élite}
    ops: 1
    origin: rulebook
    event: elite
    text:
      en: >-
        An elite unit joins one of your supplied stacks. It may add 1 to a battle roll. You may have
        two in play.
      fr: >-
        Une unité d’élite rejoint l’une de vos piles ravitaillées. Elle peut ajouter 1 à un jet de
        bataille. Vous pouvez en avoir deux en jeu.
  36:
    title: {en: Elite Units, fr: Unités d’élite}
    ops: 1
    origin: rulebook
    event: elite
    text:
      en: >-
        An elite unit joins one of your supplied stacks. It may add 1 to a battle roll. You may have
        two in play.
      fr: >-
        Une unité d’élite rejoint l’une de vos piles ravitaillées. Elle peut ajouter 1 à un jet de
        bataille. Vous pouvez en avoir deux en jeu.
  37:
    title: {en: Confederate Scientist, fr: Savant confédéré}
    ops: 2
    side: confederate
    origin: published source
    event: muster
    n: 3
    spread: apart
    text:
      en: Add 3 SP to supplied spaces, each in a different state that you control.
      fr: >-
        Ajoutez 3 PF dans des espaces ravitaillés, chacun dans un État différent que vous contrôlez.
  38:
    title:
      en: George W. Rains, Increased Gunpowder Production
      fr: George W. Rains, production de poudre
    ops: 2
    side: confederate
    origin: published source
    event: muster
    n: 2
    spread: together
    states: [TN]
    text:
      en: Add 2 SP to one supplied space that you control in Tennessee.
      fr: Ajoutez 2 PF dans un même espace ravitaillé que vous contrôlez dans le Tennessee.
  39:
    title: {en: New York Draft Riots, fr: Émeutes de la conscription à New York}
    ops: 2
    side: confederate
    origin: reconstructed
    event: losses
    n: 2
    chooser: union
    text:
      en: The Union removes 2 infantry SP of its own choice.
      fr: L’Union retire 2 PF d’infanterie de son choix.
  40:
    title: {en: Emergency Call for Volunteers, fr: Appel urgent aux volontaires}
    ops: 3
    side: union
    origin: reconstructed
    event: volunteers
    n: 4
    states: [IL, IN, OH, PA, NJ, DE, MD]
    text:
      en: >-
        If a Confederate SP stands in a Northern state, add 4 SP among supplied spaces in that state
        and your capital.
      fr: >-
        Si un PF confédéré se trouve dans un État du Nord, répartissez 4 PF entre les espaces
        ravitaillés de cet État et votre capitale.
  41:
    title:
      en: Governor Harris, Tennessee Confederate
      fr: Harris, gouverneur confédéré du Tennessee
    ops: 2
    side: confederate
    origin: rulebook
    event: muster
    n: 2
    spread: together
    states: [TN]
    text:
      en: Add 2 SP to one supplied space that you control in Tennessee.
      fr: Ajoutez 2 PF dans un même espace ravitaillé que vous contrôlez dans le Tennessee.
  42:
    title: {en: Kentucky Anarchy, fr: Anarchie au Kentucky}
    ops: 2
    removed: yes
    origin: rulebook
    event: anarchy
    states: [KY]
    text:
      en: If neither side controls Kentucky, remove every PC marker from it.
      fr: Si aucun camp ne contrôle le Kentucky, retirez-en tous les marqueurs de CP.
  43:
    title: {en: Kansas Admitted, fr: Admission du Kansas}
    ops: 1
    side: union
    removed: yes
    origin: rulebook
    event: kansas
    n: 1
    states: [MO]
    text:
      en: Add 1 SP to a Union or neutral space in Missouri, supplied or not.
      fr: Ajoutez 1 PF dans un espace du Missouri, neutre ou de l’Union, ravitaillé ou non.
  44:
    title: {en: Western Virginia, fr: L’ouest de la Virginie}
    ops: 2
    side: union
    removed: yes
    origin: rulebook
    event: control
    n: 3
    states: [WV]
    text:
      en: Place up to 3 PC markers in West Virginia.
      fr: Placez jusqu’à 3 marqueurs de CP en Virginie-Occidentale.
  45:
    title: {en: Food Shortage, fr: Pénurie de vivres}
    ops: 3
    side: union
    origin: reconstructed
    event: will
    will: {confederate: -3}
    text:
      en: Confederate Strategic Will falls by 3.
      fr: La Volonté stratégique confédérée baisse de 3.
  46:
    title: {en: Pro-Union Secessionists in Tennessee, fr: Sécessionnistes pro-Union au Tennessee}
    ops: 1
    side: union
    origin: reconstructed
    event: unionists
    n: 2
    states: [TN]
    text:
      en: Place up to 2 PC markers in pro-Union spaces of Tennessee.
      fr: Placez jusqu’à 2 marqueurs de CP dans des espaces pro-Union du Tennessee.
  47:
    title:
      en: Confederacy Recognizes KY, MO, MD and DE
      fr: La Confédération reconnaît KY, MO, MD et DE
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: recognition
    n: 2
    spread: together
    states: [KY, MO, MD, DE]
    text:
      en: >-
        Add 2 SP to one space that you control in Kentucky, Missouri, Maryland or Delaware, supplied
        or not.
      fr: >-
        Ajoutez 2 PF dans un même espace que vous contrôlez dans le Kentucky, le Missouri, le
        Maryland ou le Delaware, ravitaillé ou non.
  48:
    title: {en: Brazil Recognizes the Confederacy, fr: Le Brésil reconnaît la Confédération}
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: 3}
    text:
      en: Confederate Strategic Will rises by 3.
      fr: La Volonté stratégique confédérée augmente de 3.
  49:
    title:
      en: CSS Alabama, Commerce Raider
      fr: CSS Alabama, corsaire
    ops: 3
    side: confederate
    origin: reconstructed
    event: will
    will: {union: -3}
    text: {en: Union Strategic Will falls by 3., fr: La Volonté stratégique de l’Union baisse de 3.}
  50:
    title:
      en: CSS Sumter, Commerce Raider
      fr: CSS Sumter, corsaire
    ops: 1
    side: confederate
    origin: rulebook
    event: will
    will: {union: -1}
    text: {en: Union Strategic Will falls by 1., fr: La Volonté stratégique de l’Union baisse de 1.}
  51:
    title: {en: Confederate Torpedoes, fr: Torpilles confédérées}
    ops: 1
    side: confederate
    origin: reconstructed
    event: torpedoes
    n: 2
    text:
      en: Place torpedoes in up to 2 of your ports or coastal forts. At most six may be in play.
      fr: >-
        Placez des torpilles dans 2 de vos ports ou forts côtiers au plus. Il y en a six au plus en
        jeu.
  52:
    title: {en: The Trent Affair, fr: L’affaire du Trent}
    ops: 3
    side: confederate
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: 5}
    text:
      en: Confederate Strategic Will rises by 5.
      fr: La Volonté stratégique confédérée augmente de 5.
  53:
    title: {en: CSS Arkansas, fr: CSS Arkansas}
    ops: 1
    side: confederate
    origin: rulebook
    event: ironclad
    n: 1
    text:
      en: Place an ironclad in one of your ports or coastal forts. At most three may be in play.
      fr: >-
        Placez un cuirassé dans l’un de vos ports ou forts côtiers. Il y en a trois au plus en jeu.
  54:
    title: {en: CSS Virginia, fr: CSS Virginia}
    ops: 1
    side: confederate
    origin: rulebook
    event: ironclad
    n: 1
    text:
      en: Place an ironclad in one of your ports or coastal forts. At most three may be in play.
      fr: >-
        Placez un cuirassé dans l’un de vos ports ou forts côtiers. Il y en a trois au plus en jeu.
  55:
    title: {en: CSS Tennessee, fr: CSS Tennessee}
    ops: 1
    side: confederate
    origin: rulebook
    event: ironclad
    n: 1
    text:
      en: Place an ironclad in one of your ports or coastal forts. At most three may be in play.
      fr: >-
        Placez un cuirassé dans l’un de vos ports ou forts côtiers. Il y en a trois au plus en jeu.
  56:
    title: {en: CSS Hunley, fr: CSS Hunley}
    ops: 1
    side: confederate
    origin: rulebook
    event: hunley
    n: 1
    text:
      en: >-
        Place the Hunley in one of your ports or coastal forts. It adds 1 against one amphibious
        assault, and is then lost.
      fr: >-
        Placez le Hunley dans l’un de vos ports ou forts côtiers. Il ajoute 1 contre un assaut
        amphibie, puis il est perdu.
  57:
    title: {en: Admiral Foote, fr: L’amiral Foote}
    ops: 2
    side: union
    origin: rulebook
    event: admiral
    bonus: 2
    text:
      en: Make a naval move, with +2 to run the guns and +2 to the amphibious modifier.
      fr: Faites un mouvement naval, avec +2 pour forcer les canons et +2 au modificateur amphibie.
  58:
    title: {en: Admiral Porter, fr: L’amiral Porter}
    ops: 2
    side: union
    origin: rulebook
    event: admiral
    bonus: 2
    text:
      en: Make a naval move, with +2 to run the guns and +2 to the amphibious modifier.
      fr: Faites un mouvement naval, avec +2 pour forcer les canons et +2 au modificateur amphibie.
  59:
    title: {en: Farragut, fr: Farragut}
    ops: 2
    side: union
    origin: published source
    event: farragut
    bonus: 2
    text:
      en: >-
        Make a naval move with +2 to run the guns. It passes one empty fort freely, even a coastal
        one, ignores the first torpedoes, and puts a PC marker in the port that it takes.
      fr: >-
        Faites un mouvement naval avec +2 pour forcer les canons. Il passe librement un fort vide,
        même côtier, ignore les premières torpilles, et place un marqueur de CP dans le port qu’il
        prend.
  60:
    title: {en: USS Monitor, fr: USS Monitor}
    ops: 2
    side: union
    origin: rulebook
    event: monitor
    n: 1
    text:
      en: Sink a Confederate ironclad of your choice.
      fr: Coulez un cuirassé confédéré de votre choix.
  61:
    title: {en: Ship Island / Key West, fr: Ship Island / Key West}
    ops: 3
    side: union
    origin: rulebook
    event: ship_island
    n: 1
    place: "Fort St. Philip-Jackson, LA"
    text:
      en: >-
        The blockade rises by 1. You take Fort St. Philip-Jackson unless a Confederate SP or
        ironclad is there.
      fr: >-
        Le blocus augmente de 1. Vous prenez Fort St. Philip-Jackson, sauf si un PF ou un cuirassé
        confédéré s’y trouve.
  62:
    title: {en: Financial Crisis, fr: Crise financière}
    ops: 2
    side: confederate
    origin: reconstructed
    event: hand_pull
    text: {en: The Union discards a card at random., fr: L’Union défausse une carte au hasard.}
  63:
    title: {en: Beaufort / Port Royal Captured, fr: Prise de Beaufort / Port Royal}
    ops: 2
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: {en: The blockade rises by 1., fr: Le blocus augmente de 1.}
  64:
    title: {en: USS Kearsarge Sinks CSS Alabama, fr: L’USS Kearsarge coule le CSS Alabama}
    ops: 1
    side: union
    removed: yes
    origin: reconstructed
    event: kearsarge
    will: {union: 2}
    ends: 49
    text:
      en: >-
        If CSS Alabama has been played as an event, Union Strategic Will rises by 2, and that event
        cannot be played again.
      fr: >-
        Si le CSS Alabama a été joué comme événement, la Volonté stratégique de l’Union augmente de
        2, et cet événement ne peut plus être rejoué.
  65:
    title: {en: Union 90-Day Enlistments Expire, fr: Fin des engagements de 90 jours}
    ops: 1
    side: confederate
    origin: reconstructed
    event: losses
    n: 1
    chooser: union
    text:
      en: The Union removes 1 infantry SP of its own choice.
      fr: L’Union retire 1 PF d’infanterie de son choix.
  66:
    title: {en: Wilson's Creek, fr: Wilson’s Creek}
    ops: 1
    origin: reconstructed
    event: control
    n: 1
    states: [MO, AR]
    text:
      en: Place a PC marker in Missouri or Arkansas.
      fr: Placez un marqueur de CP dans le Missouri ou l’Arkansas.
  67:
    title:
      en: J. B. Eads, River Ironclads
      fr: J. B. Eads, cuirassés fluviaux
    ops: 2
    side: union
    origin: rulebook
    event: amphibious
    n: 2
    text: {en: The amphibious modifier rises by 2., fr: Le modificateur amphibie augmente de 2.}
  68:
    title: {en: Lincoln Declares Southern Blockade, fr: Lincoln décrète le blocus du Sud}
    ops: 2
    side: union
    removed: yes
    origin: rulebook
    event: blockade
    n: 1
    text: {en: The blockade rises by 1., fr: Le blocus augmente de 1.}
  69:
    title:
      en: Gideon Welles, Naval Program
      fr: Gideon Welles, programme naval
    ops: 3
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: {en: The blockade rises by 1., fr: Le blocus augmente de 1.}
  70:
    title:
      en: Gustavus Fox, Ironclad Building Program
      fr: Gustavus Fox, programme de cuirassés
    ops: 2
    side: union
    origin: reconstructed
    event: amphibious
    n: 1
    text: {en: The amphibious modifier rises by 1., fr: Le modificateur amphibie augmente de 1.}
  71:
    title:
      en: General Scott, Anaconda Plan
      fr: Le général Scott, plan Anaconda
    ops: 3
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: {en: The blockade rises by 1., fr: Le blocus augmente de 1.}
  72:
    title: {en: John Ericsson's Monitor Fleet, fr: Les monitors de John Ericsson}
    ops: 2
    side: union
    origin: reconstructed
    event: amphibious
    n: 1
    text: {en: The amphibious modifier rises by 1., fr: Le modificateur amphibie augmente de 1.}
  73:
    title: {en: Ball's Bluff, fr: Ball’s Bluff}
    ops: 1
    side: confederate
    origin: rulebook
    event: losses
    n: 1
    chooser: confederate
    text:
      en: Remove 1 Union infantry SP of your choice, even from an army.
      fr: Retirez 1 PF d’infanterie de l’Union, à votre choix, même dans une armée.
  74:
    title: {en: Political Crisis, fr: Crise politique}
    ops: 2
    side: union
    origin: reconstructed
    event: hand_pull
    text:
      en: The Confederacy discards a card at random.
      fr: La Confédération défausse une carte au hasard.
  75:
    title: {en: Western Concentration Bloc, fr: Partisans d’une concentration à l’Ouest}
    ops: 2
    side: confederate
    origin: reconstructed
    event: western_bloc
    n: 3
    states: [VA, NC, SC]
    to: [TN, KY, GA, AL, MS]
    text:
      en: >-
        Send up to 3 infantry SP from Virginia and the Carolinas, along your railroads, to one space
        in Tennessee, Kentucky, Georgia, Alabama or Mississippi.
      fr: >-
        Envoyez par vos voies ferrées jusqu’à 3 PF d’infanterie de Virginie et des Carolines dans un
        même espace du Tennessee, du Kentucky, de Géorgie, de l’Alabama ou du Mississippi.
  76:
    title: {en: Great Sioux Uprising, fr: Grande révolte des Sioux}
    ops: 2
    side: union
    removed: yes
    origin: reconstructed
    event: dismissal
    text:
      en: >-
        One of your infantry generals leaves the game, at no cost in Strategic Will. If he led an
        army, its senior subordinate takes over.
      fr: >-
        L’un de vos généraux d’infanterie quitte le jeu, sans coût en Volonté stratégique. S’il
        menait une armée, son premier subordonné lui succède.
  77:
    title: {en: Stop the War, fr: Arrêtez la guerre}
    ops: 2
    side: confederate
    origin: reconstructed
    event: stop_the_war
    will: {union: -2}
    n: 4
    turn: 10
    text:
      en: Union Strategic Will falls by 2, or by 4 from Spring 1864 on.
      fr: La Volonté stratégique de l’Union baisse de 2, ou de 4 à partir du printemps 1864.
  78:
    title: {en: Personal Advisor, fr: Conseiller personnel}
    ops: 3
    origin: reconstructed
    event: dismissal
    text:
      en: >-
        One of your infantry generals leaves the game, at no cost in Strategic Will. If he led an
        army, its senior subordinate takes over.
      fr: >-
        L’un de vos généraux d’infanterie quitte le jeu, sans coût en Volonté stratégique. S’il
        menait une armée, son premier subordonné lui succède.
  79:
    title: {en: Indian Allies, fr: Alliés indiens}
    ops: 1
    side: confederate
    origin: reconstructed
    event: muster
    n: 1
    states: [AR, TX]
    text:
      en: Add 1 SP to a supplied space that you control in Arkansas or Texas.
      fr: Ajoutez 1 PF dans un espace ravitaillé que vous contrôlez dans l’Arkansas ou au Texas.
  80:
    title: {en: Southern Religious Revival, fr: Réveil religieux dans le Sud}
    ops: 1
    side: confederate
    origin: reconstructed
    event: will
    will: {confederate: 1}
    text:
      en: Confederate Strategic Will rises by 1.
      fr: La Volonté stratégique confédérée augmente de 1.
  81:
    title: {en: Emancipation Proclamation, fr: Proclamation d’Émancipation}
    ops: 3
    removed: yes
    origin: reconstructed
    event: emancipation
    will: {confederate: -10, union: -5}
    text:
      en: >-
        Must be played at once when the Union has won a medium or large battle: Confederate
        Strategic Will falls by 10, Union by 5, and war guilt begins. Otherwise it is your last
        card, and the deck is reshuffled.
      fr: >-
        À jouer aussitôt si l’Union a gagné une bataille moyenne ou grande : la Volonté stratégique
        confédérée baisse de 10, celle de l’Union de 5, et la culpabilité de guerre commence. Sinon,
        c’est votre dernière carte, et le paquet est remélangé.
  82:
    title: {en: Foreign Intervention, fr: Intervention étrangère}
    ops: 3
    removed: yes
    origin: rulebook
    event: intervention
    will: {union: -10}
    n: 110
    text:
      en: >-
        Must be played this turn if Confederate Strategic Will is 110 or more, before Emancipation:
        Union Strategic Will falls by 10, the blockade by 1 (to 4 at most), and Union reinforcements
        by 2 SP a turn. Otherwise it is your last card, and the deck is reshuffled.
      fr: >-
        À jouer à ce tour si la VS confédérée est de 110 ou plus, avant l’Émancipation : la VS de
        l’Union baisse de 10, le blocus de 1 (à 4 au plus), et les renforts de l’Union de 2 PF par
        tour. Sinon, c’est votre dernière carte, et le paquet est remélangé.
  83:
    title: {en: Major Campaign, fr: Campagne majeure}
    ops: 3
    origin: rulebook
    event: campaign
    n: 3
    text:
      en: >-
        Make three moves with different forces, whatever their generals' ratings; one may be naval.
        Or spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
      fr: >-
        Faites trois mouvements avec des forces différentes, quelle que soit la valeur de leurs
        généraux ; l’un peut être naval. Ou consacrez toute la carte au mouvement naval d’une armée.
        Avec elle, la Confédération peut ouvrir le tour.
  84:
    title: {en: Major Campaign, fr: Campagne majeure}
    ops: 3
    origin: rulebook
    event: campaign
    n: 3
    text:
      en: >-
        Make three moves with different forces, whatever their generals' ratings; one may be naval.
        Or spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
      fr: >-
        Faites trois mouvements avec des forces différentes, quelle que soit la valeur de leurs
        généraux ; l’un peut être naval. Ou consacrez toute la carte au mouvement naval d’une armée.
        Avec elle, la Confédération peut ouvrir le tour.
  85:
    title: {en: Minor Campaign, fr: Campagne mineure}
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text:
      en: >-
        Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
        spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
      fr: >-
        Faites deux mouvements avec des forces différentes, quelle que soit la valeur de leurs
        généraux ; l’un peut être naval. Ou consacrez toute la carte au mouvement naval d’une armée.
        Avec elle, la Confédération peut ouvrir le tour.
  86:
    title: {en: Minor Campaign, fr: Campagne mineure}
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text:
      en: >-
        Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
        spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
      fr: >-
        Faites deux mouvements avec des forces différentes, quelle que soit la valeur de leurs
        généraux ; l’un peut être naval. Ou consacrez toute la carte au mouvement naval d’une armée.
        Avec elle, la Confédération peut ouvrir le tour.
  87:
    title: {en: Minor Campaign, fr: Campagne mineure}
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text:
      en: >-
        Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
        spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
      fr: >-
        Faites deux mouvements avec des forces différentes, quelle que soit la valeur de leurs
        généraux ; l’un peut être naval. Ou consacrez toute la carte au mouvement naval d’une armée.
        Avec elle, la Confédération peut ouvrir le tour.
  88:
    title: {en: Minor Campaign, fr: Campagne mineure}
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text:
      en: >-
        Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
        spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
      fr: >-
        Faites deux mouvements avec des forces différentes, quelle que soit la valeur de leurs
        généraux ; l’un peut être naval. Ou consacrez toute la carte au mouvement naval d’une armée.
        Avec elle, la Confédération peut ouvrir le tour.
  89:
    title: {en: Quaker Guns, fr: Canons de bois}
    ops: 1
    side: confederate
    interrupt: yes
    origin: rulebook
    event: quaker_guns
    text:
      en: >-
        Interrupt as the Union declares a land move: the move is cancelled.
      fr: >-
        Interrompez l’Union quand elle déclare un mouvement terrestre : il est annulé.
  90:
    title: {en: Habeas Corpus, fr: Habeas corpus}
    ops: 3
    side: confederate
    origin: reconstructed
    event: will
    will: {union: -3}
    text: {en: Union Strategic Will falls by 3., fr: La Volonté stratégique de l’Union baisse de 3.}
  91:
    title: {en: Letters of Marque, fr: Lettres de marque}
    ops: 2
    side: confederate
    removed: yes
    origin: rulebook
    event: will
    will: {confederate: 1}
    text:
      en: Confederate Strategic Will rises by 1.
      fr: La Volonté stratégique confédérée augmente de 1.
  92:
    title: {en: Baltimore Riots, fr: Émeutes de Baltimore}
    ops: 2
    side: confederate
    origin: reconstructed
    event: riots
    place: "Baltimore, MD"
    will: {union: -2}
    text:
      en: Place a PC marker in Baltimore. If none can go there, Union Strategic Will falls by 2.
      fr: >-
        Placez un marqueur de CP à Baltimore. Si c’est impossible, la Volonté stratégique de l’Union
        baisse de 2.
  93:
    title: {en: Strategy Board, fr: Conseil de stratégie}
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text:
      en: Make a naval move, or raise the amphibious modifier by 1.
      fr: Faites un mouvement naval, ou augmentez de 1 le modificateur amphibie.
  94:
    title: {en: Strategy Board, fr: Conseil de stratégie}
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text:
      en: Make a naval move, or raise the amphibious modifier by 1.
      fr: Faites un mouvement naval, ou augmentez de 1 le modificateur amphibie.
  95:
    title: {en: Strategy Board, fr: Conseil de stratégie}
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text:
      en: Make a naval move, or raise the amphibious modifier by 1.
      fr: Faites un mouvement naval, ou augmentez de 1 le modificateur amphibie.
  96:
    title: {en: Strategy Board, fr: Conseil de stratégie}
    ops: 2
    side: union
    origin: reconstructed
    event: strategy_board
    n: 1
    text:
      en: Make a naval move, or raise the amphibious modifier by 1.
      fr: Faites un mouvement naval, ou augmentez de 1 le modificateur amphibie.
  97:
    title: {en: Davis Tours the South, fr: Tournée de Davis dans le Sud}
    ops: 1
    side: confederate
    origin: reconstructed
    event: will
    will: {confederate: 2}
    text:
      en: Confederate Strategic Will rises by 2.
      fr: La Volonté stratégique confédérée augmente de 2.
  98:
    title: {en: Cape Hatteras Operations, fr: Opérations du cap Hatteras}
    ops: 2
    side: union
    origin: rulebook
    event: blockade
    n: 1
    text: {en: The blockade rises by 1., fr: Le blocus augmente de 1.}
  99:
    title: {en: Minor Campaign, fr: Campagne mineure}
    ops: 3
    origin: rulebook
    event: campaign
    n: 2
    text:
      en: >-
        Make two moves with different forces, whatever their generals' ratings; one may be naval. Or
        spend the whole card on an army's naval move. With it, the Confederacy may open the turn.
      fr: >-
        Faites deux mouvements avec des forces différentes, quelle que soit la valeur de leurs
        généraux ; l’un peut être naval. Ou consacrez toute la carte au mouvement naval d’une armée.
        Avec elle, la Confédération peut ouvrir le tour.
  100:
    title: {en: Shiloh, fr: Shiloh}
    ops: 3
    side: confederate
    origin: reconstructed
    event: concentration
    n: 5
    risk: yes
    text:
      en: >-
        Bring up to 5 SP by rail to one general, who must then try to attack. Your commander may be
        killed in that battle.
      fr: >-
        Amenez par rail jusqu’à 5 PF à un général, qui doit ensuite tenter d’attaquer. Votre
        commandant peut être tué dans cette bataille.
  101:
    title: {en: Chickamauga, fr: Chickamauga}
    ops: 3
    side: confederate
    origin: reconstructed
    event: concentration
    n: 5
    risk: yes
    text:
      en: >-
        Bring up to 5 SP by rail to one general, who must then try to attack. Your commander may be
        killed in that battle.
      fr: >-
        Amenez par rail jusqu’à 5 PF à un général, qui doit ensuite tenter d’attaquer. Votre
        commandant peut être tué dans cette bataille.
  102:
    title: {en: First Manassas, fr: Premier Manassas}
    ops: 3
    side: confederate
    interrupt: optional
    origin: reconstructed
    event: manassas
    n: 3
    reach: 2
    text:
      en: >-
        In your round: bring up to 3 SP by rail to one general, who must then try to attack. Or
        interrupt a Union move: intercept it from up to 2 spaces away, without the die.
      fr: >-
        À votre round : amenez par rail jusqu’à 3 PF à un général, qui doit ensuite tenter
        d’attaquer. Ou interrompez un mouvement de l’Union : interceptez-le depuis 2 espaces au
        plus, sans lancer le dé.
  103:
    title: {en: Seven Days / Chattanooga, fr: Sept Jours / Chattanooga}
    ops: 3
    origin: reconstructed
    event: concentration
    n: 3
    text:
      en: >-
        Bring up to 3 SP by rail to one general, who must then try to attack. The Union may use the
        Baltimore & Ohio.
      fr: >-
        Amenez par rail jusqu’à 3 PF à un général, qui doit ensuite tenter d’attaquer. L’Union peut
        emprunter la Baltimore & Ohio.
  104:
    title: {en: Big Bethel, fr: Big Bethel}
    ops: 1
    interrupt: yes
    origin: reconstructed
    event: big_bethel
    bonus: 2
    text:
      en: >-
        Interrupt before the dice of a small battle: +2 to your roll.
      fr: >-
        Interrompez avant les dés d’une petite bataille : +2 à votre jet.
  105:
    title: {en: Detach the Cavalry, fr: Cavalerie détachée}
    ops: 1
    interrupt: yes
    origin: reconstructed
    event: detach_cavalry
    text:
      en: >-
        Interrupt before the dice of a battle against an army with cavalry: it fights as if it had
        no cavalry general.
      fr: >-
        Interrompez avant les dés d’une bataille contre une armée qui a de la cavalerie : elle
        combat comme si elle n’avait aucun général de cavalerie.
  106:
    title: {en: British Clydeside Shipyards, fr: Chantiers britanniques de la Clyde}
    ops: 3
    side: confederate
    origin: reconstructed
    event: runners
    n: 3
    text:
      en: Add 3 SP among the open blockade-runner ports.
      fr: Répartissez 3 PF entre les ports forceurs de blocus ouverts.
  107:
    title: {en: Guerrilla Raids Delay Supplies, fr: La guérilla retarde les convois}
    ops: 1
    side: confederate
    interrupt: yes
    origin: reconstructed
    event: guerrillas
    text:
      en: >-
        Interrupt as the Union declares a land move from outside the Northern states: that force is
        out of supply until the move ends.
      fr: >-
        Interrompez l’Union quand elle déclare un mouvement terrestre partant hors des États du
        Nord : cette force n’est plus ravitaillée jusqu’à la fin du mouvement.
  108:
    title: {en: Richmond Bread Riots, fr: Émeutes du pain à Richmond}
    ops: 2
    side: union
    origin: reconstructed
    event: will
    will: {confederate: -2}
    text:
      en: Confederate Strategic Will falls by 2.
      fr: La Volonté stratégique confédérée baisse de 2.
  109:
    title: {en: Fortified Lines, fr: Lignes fortifiées}
    ops: 2
    side: confederate
    interrupt: yes
    origin: reconstructed
    event: fortified_lines
    text:
      en: >-
        Interrupt as a Union force attacks, by land, your SP in a supplied space of yours: build a
        fort there before the dice.
      fr: >-
        Interrompez quand une force de l’Union attaque par terre vos PF dans l’un de vos espaces
        ravitaillés : construisez-y un fort avant les dés.
  110:
    title: {en: Gettysburg Address, fr: Discours de Gettysburg}
    ops: 3
    side: union
    removed: yes
    origin: reconstructed
    event: address
    will: {union: 5}
    text:
      en: If the Union has won a large battle, its Strategic Will rises by 5.
      fr: Si l’Union a gagné une grande bataille, sa Volonté stratégique augmente de 5.
