kind: lesson
game: people
format: 1
scenario: "1861"
side: union
seed: 6
favourites: [Fremont, McDowell]
welcome:
  en: >-
    You are the Union in the spring of 1861, with four cards to play. The year is decided in
    Missouri, Kentucky and West Virginia, which are won by placing political control markers (PCs)
    in their spaces. Spend your cards there.
  fr: >-
    Vous êtes l’Union au printemps 1861, avec quatre cartes à jouer. L’année se décide au Missouri,
    au Kentucky et en Virginie-Occidentale, qui se gagnent en posant des marqueurs de contrôle
    politique (CP) dans leurs espaces. Consacrez-y vos cartes.
closing:
  en: >-
    The cards are spent; supplied infantry has claimed its spaces, and large stacks have paid
    attrition. Next come reinforcements and five cards. You need 7 spaces each in Missouri and
    Kentucky, and 4 in West Virginia.
  fr: >-
    Les cartes sont jouées ; l’infanterie ravitaillée a pris ses espaces, et les grosses piles ont
    subi l’attrition. Viennent des renforts et cinq cartes. Il vous faut 7 espaces au Missouri comme
    au Kentucky, et 4 en Virginie-Occidentale.

topics:
  - steps: [draw-card]
    point: [any]
    title: {en: The deal, fr: La donne}
    text:
      en: >-
        Cards drive everything: nothing moves without one. Your hand lies under the map, and the
        enemy cannot see it.
      fr: >-
        Les cartes mènent tout : rien ne bouge sans elles. Votre main est sous la carte, et l’ennemi
        ne la voit pas.
    do: {en: Press Space to deal., fr: Appuyez sur Espace pour distribuer.}
  - steps: [open-rounds]
    point: [pass]
    title: {en: Who plays first, fr: Qui commence}
    text:
      en: >-
        The Union plays first, unless the Confederacy opens with a campaign card. You are asked even
        if you have none, to keep your hand secret.
      fr: >-
        L’Union commence, sauf si les Confédérés ouvrent par une carte de campagne. On vous le
        demande même si vous n’en avez pas, pour garder votre main secrète.
    do:
      en: Play a campaign card, or let the Union begin.
      fr: Jouez une carte de campagne, ou laissez l’Union commencer.
  - steps: [round]
    point: [hand]
    title: {en: Playing a card, fr: Jouer une carte}
    text:
      en: >-
        The sides play one card each in turn. Use its number for operations, or play its event if
        that is yours; never both. An enemy’s event does not happen when you use its number.
      fr: >-
        Les camps jouent une carte à tour de rôle. Utilisez son chiffre en opérations, ou son
        événement s’il est à vous ; jamais les deux. Un événement ennemi n’a pas lieu quand vous
        prenez le chiffre.
    do:
      en: Point at a card to read it. Click it, and choose its use.
      fr: Pointez une carte pour la lire. Cliquez dessus, et choisissez son usage.
  - steps: [operations]
    point: [control, map]
    title: {en: Operations, fr: Opérations}
    text:
      en: >-
        The number buys one thing. It moves a general whose strategy rating is no higher, or that
        many strength points (SP) alone; or it places that many PCs; or, from 2, it builds an army
        or a fort.
      fr: >-
        Le chiffre paie une seule chose. Il déplace un général dont la valeur stratégique ne le
        dépasse pas, ou autant de points de force (PF) seuls ; ou il pose autant de CP ; ou, dès 2,
        il crée une armée ou un fort.
    do:
      en: Use the button for PCs and click a lit space, or click a general or a stack to move it.
      fr: >-
        Prenez le bouton des CP et cliquez sur un espace éclairé, ou cliquez sur un général ou une
        pile pour bouger.
  - steps: [place-markers]
    title: {en: Placing PCs, fr: Poser des CP}
    text:
      en: >-
        A PC goes in a neutral space of a border state, or under your supplied infantry. Take first
        the spaces that the enemy could reach.
      fr: >-
        Un CP se pose dans un espace neutre d’un État frontalier, ou sous votre infanterie
        ravitaillée. Prenez d’abord les espaces que l’ennemi pourrait atteindre.
    do: {en: Click a lit space., fr: Cliquez sur un espace éclairé.}
  - steps: [activate]
    title: {en: Choosing a force, fr: Choisir une force}
    text:
      en: >-
        The card gives you a move. An army goes 6 spaces, another general 8, SP alone 5, and cavalry
        10.
      fr: >-
        La carte vous donne un mouvement. Une armée fait 6 espaces, un autre général 8, des PF seuls
        5, la cavalerie 10.
    do:
      en: Click an army, a general or a stack’s infantry.
      fr: Cliquez sur une armée, un général ou l’infanterie d’une pile.
  - steps: [marching]
    point: [map, end]
    title: {en: Marching, fr: Marcher}
    text:
      en: >-
        Each link costs one space. An SP that you leave behind claims its space at the end of the
        turn, if supplied. Entering the enemy’s space starts a battle: point at it first for the
        odds.
      fr: >-
        Chaque connexion coûte un espace. Un PF laissé en chemin prend son espace en fin de tour,
        s’il est ravitaillé. Entrer chez l’ennemi déclenche une bataille : pointez-le d’abord pour
        voir les chances.
    do:
      en: Drag the force to a lit space, as often as you like. Press D to end the move.
      fr: >-
        Faites glisser la force sur un espace éclairé, autant de fois que voulu. Appuyez sur D pour
        finir.
  - steps: [interrupt]
    point: [pass]
    title: {en: Interrupting, fr: Interrompre}
    text:
      en: >-
        A few cards are played during the other side’s move. You are asked even if you hold none, so
        that the question tells him nothing.
      fr: >-
        Quelques cartes se jouent pendant le mouvement adverse. On vous le demande même si vous n’en
        avez aucune, pour que la question ne lui apprenne rien.
    do:
      en: Click a lit card if you have one. Otherwise pass, once or for the whole turn.
      fr: >-
        Cliquez sur une carte éclairée si vous en avez une. Sinon passez, une fois ou pour tout le
        tour.
  - steps: [offer-interception]
    point: [any]
    title: {en: Interception, fr: Interception}
    text:
      en: >-
        Once in each enemy move, a general next to his path may try to get there first. If he does,
        he defends with +2.
      fr: >-
        Une fois par mouvement ennemi, un général voisin de sa route peut tenter de le devancer.
        S’il y parvient, il défend à +2.
    do:
      en: Intercept only where you would be glad to fight.
      fr: N’interceptez que là où vous seriez heureux de combattre.
  - steps: [offer-evasion]
    point: [stand]
    title: {en: Stand or slip away, fr: Tenir ou se dérober}
    text:
      en: >-
        Your general may try to retreat before the battle. If the roll fails he fights anyway, at no
        penalty.
      fr: >-
        Votre général peut tenter de reculer avant la bataille. Si le jet échoue, il combat quand
        même, sans pénalité.
    do:
      en: Stand if the space matters more than the men.
      fr: Tenez si l’espace compte plus que les hommes.
  - steps: [battle-roll]
    point: [any]
    title: {en: Battle, fr: Bataille}
    text:
      en: >-
        Each side rolls one die for the other’s losses, adding its generals, odds and fort. Whoever
        loses more retreats, and a tie usually goes to the defender.
      fr: >-
        Chaque camp lance un dé pour les pertes de l’autre, avec ses généraux, le rapport de forces
        et son fort. Qui perd le plus recule, et l’égalité va d’ordinaire au défenseur.
    do: {en: Press Space to roll., fr: Appuyez sur Espace pour lancer.}
  - steps: [reorganise]
    point: [map, done]
    title: {en: Moving generals, fr: Déplacer les généraux}
    text:
      en: >-
        This card moves any number of generals, without troops. An army keeps its two senior men.
      fr: >-
        Cette carte déplace autant de généraux que vous voulez, sans troupes. Une armée garde ses
        deux premiers généraux.
    do:
      en: Drag each general that you want elsewhere, then press D.
      fr: Faites glisser chaque général à déplacer, puis appuyez sur D.
  - steps: [event-control, event-victim, event-costly-mistake, event-ambush, event-dismissal,
      event-manassas, event-cigars, event-losses, event-haversacks, event-strategy-board,
      event-muster, event-runners, event-recognition, event-kansas, event-volunteers, event-elite,
      event-entrain, event-western-bloc, event-ironclad, event-torpedoes, event-hunley,
      event-monitor, event-unionists, event-raid, event-raider, event-mosby, event-forts,
      event-will-or-control]
    point: [form, map]
    title: {en: An event, fr: Un événement}
    text:
      en: >-
        An event is being carried out, and this choice is yours, even if the enemy played the card.
        The bar says what it wants, and only what the card allows is offered.
      fr: >-
        Un événement se résout, et ce choix vous revient, même si l’ennemi a joué la carte. La barre
        dit ce qu’il demande, et seul ce que la carte permet est proposé.
    do:
      en: Click what is lit, or choose on the bar. Q gives a hint.
      fr: Cliquez sur ce qui est éclairé, ou choisissez sur la barre. Q donne un conseil.
