kind: rules-summary
game: people
format: 1
note:
  en: >-
    A summary in our own words, with the second edition’s section numbers. The Charts tab has the
    tables.
  fr: >-
    Un résumé de notre plume, avec les numéros de la deuxième édition. L’onglet Tables donne les
    tables.

chapters:
  - title: {en: The turn and the cards, fr: Le tour et les cartes}
    entries:
      - sections: "3, 3.1, 3.5, 3.6"
        title: {en: The turn, fr: Le tour}
        text:
          en: >-
            A turn is four months, and a strength point (SP) about 6,000 men. It runs:
            reinforcements (10.1), the deal (3.2), strategy rounds (3.32), political control (3.4)
            and attrition (9.1). Both sides fight for Strategic Will (12).
          fr: >-
            Un tour dure quatre mois, et un point de force (PF) vaut environ 6 000 hommes. Dans
            l’ordre : renforts (10.1), donne (3.2), rounds stratégiques (3.32), contrôle politique
            (3.4) et attrition (9.1). L’enjeu est la Volonté stratégique (12).
      - sections: "3.2"
        title: {en: The deal, fr: La donne}
        text:
          en: >-
            Each side gets 4 cards in spring 1861, then 5, then 6, and 7 from 1862. The discards are
            shuffled back when the deck runs out or a special card says so.
          fr: >-
            Chaque camp reçoit 4 cartes au printemps 1861, puis 5, puis 6, et 7 à partir de 1862. La
            défausse est remélangée quand le talon s’épuise ou qu’une carte spéciale l’exige.
      - sections: "3.3, 3.31, 3.32"
        title: {en: Strategy rounds, fr: Rounds stratégiques}
        text:
          en: >-
            The sides play one card each in turn until both hands are empty. The Union begins,
            unless the Confederacy opens with a campaign card (4.31). A card serves for operations
            (4.1), as its event (4.21), or is discarded.
          fr: >-
            Les camps jouent une carte à tour de rôle jusqu’à vider leurs mains. L’Union commence,
            sauf si le Confédéré ouvre par une carte de campagne (4.31). Une carte sert aux
            opérations (4.1), pour son événement (4.21), ou se défausse.
      - sections: "4.1"
        title: {en: Operations, fr: Opérations}
        text:
          en: >-
            A card’s value, 1 to 3, buys one thing: a move (5.14); that many political control
            markers, or PCs (11.3); relieving a commander (5.61); or a reorganisation (5.65). A 2 or
            3 can instead make an army (5.21) or a fort (6.86), and a 3 a Union naval move (6.11).
          fr: >-
            La valeur d’une carte, de 1 à 3, paie une seule chose : un mouvement (5.14) ; autant de
            marqueurs de contrôle politique, ou CP (11.3) ; une relève (5.61) ; ou une
            réorganisation (5.65). Un 2 ou un 3 peut plutôt créer une armée (5.21) ou un fort
            (6.86), et un 3 un mouvement naval de l’Union (6.11).
      - sections: "4.2, 4.21, 4.22, 4.23, 4.24"
        title: {en: Events and discards, fr: Événements et défausses}
        text:
          en: >-
            An event is for the side that the card names, and does what it says. An enemy’s card
            still serves for operations, and its event does not happen. A card leaves the game only
            if played as its event. Events that remove SP take infantry.

            You may discard instead of playing, but not a special event, nor the Union the Red River
            Campaign.
          fr: >-
            Un événement revient au camp que nomme la carte, et fait ce qu’elle dit. Une carte
            ennemie sert encore aux opérations, sans que son événement ait lieu. Une carte ne quitte
            le jeu que jouée en événement. Ceux qui ôtent des PF prennent de l’infanterie.

            On peut défausser au lieu de jouer, sauf un événement spécial, et pour l’Union la
            campagne de la Red River.
        ruling:
          en: Discards are face up. About half the cards’ effects are reconstructed.
          fr: La défausse est visible. Environ la moitié des effets des cartes est reconstituée.
      - sections: "4.25, 4.26"
        title: {en: Interrupts and lost cards, fr: Interruptions et cartes enlevées}
        text:
          en: >-
            An interrupt is played during the enemy’s card and overrides it. It does not cost you
            your own round. Nor does losing a card from your hand to an event; but Forward to
            Richmond becomes the Union’s next play.
          fr: >-
            Une interruption se joue pendant la carte ennemie et l’emporte sur elle. Elle ne vous
            coûte pas votre round. Perdre une carte de sa main par un événement non plus ; mais En
            avant sur Richmond devient le prochain coup de l’Union.
        ruling:
          en: >-
            You are asked whenever you might hold an interrupt that fits, so that being asked
            betrays nothing.
          fr: >-
            On vous interroge dès que vous pourriez avoir une interruption qui convient, pour que la
            question ne trahisse rien.
      - sections: "4.3, 4.31, 4.32"
        title: {en: Campaigns, fr: Campagnes}
        text:
          en: >-
            A minor campaign makes two moves and a major one three, whatever the generals’ ratings.
            Finish each before the next. Nothing moves twice, and only one move may be by water.
          fr: >-
            Une campagne mineure fait deux mouvements, une majeure trois, quelles que soient les
            valeurs des généraux. Chacun s’achève avant le suivant. Rien ne bouge deux fois, et un
            seul mouvement peut être naval.
        ruling:
          en: An army cannot move if its senior subordinate has already moved under the card.
          fr: Une armée ne peut bouger si son premier subordonné a déjà bougé sous cette carte.
      - sections: "4.4, 4.41, 4.42"
        title: {en: Emancipation and intervention, fr: Émancipation et intervention}
        text:
          en: >-
            Whoever holds one must play its event if the condition is met: Emancipation at once,
            Foreign Intervention within the turn. If not, it is his last card, for operations, and
            the deck is reshuffled.

            Emancipation begins war guilt (12.9). Intervention costs the Union 10 Will, 2 SP a turn
            and one level of blockade, which can then never pass 4.
          fr: >-
            Qui détient l’une doit jouer son événement si la condition est remplie : l’Émancipation
            aussitôt, l’Intervention étrangère dans le tour. Sinon, c’est sa dernière carte, en
            opérations, et le talon est remélangé.

            L’Émancipation ouvre la culpabilité de guerre (12.9). L’Intervention coûte à l’Union 10
            VS, 2 PF par tour et un niveau de blocus, qui ne peut plus dépasser 4.
        ruling: {en: Emancipation is worth 3 operations., fr: L’Émancipation vaut 3 en opérations.}
      - sections: "4.5, 4.51, 4.52"
        title: {en: Concentrations, fr: Concentrations}
        text:
          en: >-
            Gather SP in one space by rail alone. A general there then moves, with as many as you
            like, and must try to attack a force or a fort.
          fr: >-
            Rassemblez des PF dans un espace, par le rail seul. Un général de cet espace bouge
            ensuite, avec autant de PF qu’il veut, et doit tenter d’attaquer une force ou un fort.
        ruling:
          en: He may not stop, or go out of reach of the enemy, until he has tried.
          fr: Il ne peut s’arrêter, ni se mettre hors de portée de l’ennemi, avant d’avoir essayé.
      - sections: "19"
        title: {en: The operations queue (optional), fr: La file d’opérations (optionnel)}
        text:
          en: >-
            Cards too small for a general may be saved up for him, round after round, and he moves
            when they reach his strategy rating. Any other play loses the queue.
          fr: >-
            Des cartes trop faibles pour un général peuvent s’accumuler pour lui, round après
            round ; il bouge quand elles atteignent sa valeur stratégique. Tout autre coup fait
            perdre la file.
  - title: {en: Moving by land, fr: Mouvement terrestre}
    entries:
      - sections: "5.1, 5.11, 5.12, 5.13, 5.23, 5.25"
        title: {en: The four kinds of force, fr: Les quatre sortes de force}
        text:
          en: >-
            An army moves 6 spaces with up to 15 SP. A corps, which is any other general’s force,
            moves 8 with 6 SP. A division, with no general, moves 5 with 3 SP. A cavalry brigade
            moves 10 alone.

            Each road or rail link costs one space. Stacking is free, and an enemy’s space means
            battle (7.1).
          fr: >-
            Une armée fait 6 espaces avec 15 PF au plus. Un corps, c’est-à-dire la force de tout
            autre général, en fait 8 avec 6 PF. Une division, sans général, 5 avec 3 PF. Une brigade
            de cavalerie, 10, seule.

            Chaque connexion, route ou rail, coûte un espace. L’empilement est libre, et un espace
            ennemi, c’est la bataille (7.1).
      - sections: "5.14"
        title: {en: Activating a general, fr: Activer un général}
        text:
          en: >-
            The card’s value must be at least his strategy rating: a 1 moves on any card, a 3 only
            on a 3. He may move again in each round.
          fr: >-
            La valeur de la carte doit atteindre sa valeur stratégique : un 1 bouge sur toute carte,
            un 3 seulement sur un 3. Il peut bouger de nouveau à chaque round.
      - sections: "5.15, 5.66"
        title: {en: Picking up and dropping off, fr: Ramasser et détacher}
        text:
          en: >-
            An army or corps picks up and drops SP and generals for nothing, within its limits, but
            keeps its leader. A division only drops off. Cavalry does neither.
          fr: >-
            Une armée ou un corps ramasse et détache gratuitement PF et généraux, dans ses limites,
            mais garde son chef. Une division ne fait que détacher. La cavalerie, ni l’un ni
            l’autre.
      - sections: "5.2, 5.21, 5.22"
        title: {en: Creating an army, fr: Créer une armée}
        text:
          en: >-
            It takes a 2 or 3, and a supplied space of yours with a general and 5 SP. The highest
            political rating there commands. Pay 2 Will if a general outside the armies outranks
            him.

            The commander and his senior subordinate stay with the army.
          fr: >-
            Il faut un 2 ou un 3, et un espace à vous, ravitaillé, avec un général et 5 PF. La plus
            haute valeur politique y commande. Payez 2 VS si un général hors des armées le dépasse.

            Le commandant et son premier subordonné restent avec l’armée.
        ruling:
          en: >-
            The senior subordinate is the senior one who is not cavalry. Each side has four army
            markers.
          fr: >-
            Le premier subordonné est le plus haut placé hors cavalerie. Chaque camp a quatre
            marqueurs d’armée.
      - sections: "5.24, 5.28"
        title:
          en: Two armies, or no commander
          fr: Deux armées, ou pas de commandant
        text:
          en: >-
            Armies may pass through each other. If two stop together, one is removed, at the cost of
            an army (12.7) and of its commander’s political rating; its generals return next turn.
            An army without a general cannot move.
          fr: >-
            Deux armées peuvent se traverser. Si elles s’arrêtent ensemble, l’une est retirée, au
            prix d’une armée (12.7) et de la valeur politique de son commandant ; ses généraux
            reviennent au tour suivant. Sans général, une armée ne bouge pas.
        ruling:
          en: >-
            The owner chooses which goes. An army that loses its commander passes at once to its
            senior general, for nothing.
          fr: >-
            Son camp choisit laquelle part. Une armée qui perd son commandant passe aussitôt, sans
            frais, à son premier général.
      - sections: "5.26"
        title: {en: An army takes ground, fr: Une armée prend du terrain}
        text:
          en: >-
            A moving army may spend one more space of movement to put its PC where it stands. Until
            1864 it must be in supply.
          fr: >-
            Une armée en marche peut dépenser un espace de mouvement de plus pour poser son CP là où
            elle est. Avant 1864, elle doit être ravitaillée.
      - sections: "5.29, 5.34"
        title: {en: Too many generals, fr: Trop de généraux}
        text:
          en: >-
            After each round, a space may hold one general more than its SP, or three more in an
            army. The enemy picks the surplus, never cavalry, who return next turn.
          fr: >-
            Après chaque round, un espace peut compter un général de plus que ses PF, ou trois de
            plus dans une armée. L’ennemi désigne le surplus, jamais la cavalerie, qui revient au
            tour suivant.
        ruling:
          en: He may put that off until the turn’s last card.
          fr: Il peut différer ce choix jusqu’à la dernière carte du tour.
      - sections: "5.3, 5.31, 5.32, 5.33, 5.35, 5.36"
        title: {en: Corps, fr: Corps}
        text:
          en: >-
            Any general may lead off up to 6 SP and one more general or cavalry brigade, who must
            not outrank him at the start. At rest, the highest political rating commands.

            A corps that stops on an army joins it. One may leave an army, but not under its two
            senior men.
          fr: >-
            Tout général peut emmener jusqu’à 6 PF et un autre général ou une brigade de cavalerie,
            qui ne doit pas le dépasser au départ. À l’arrêt, la plus haute valeur politique
            commande.

            Un corps qui s’arrête sur une armée s’y fond. Il peut en quitter une, mais pas sous ses
            deux premiers généraux.
        ruling:
          en: An army that loses its last SP in any way is removed, at the usual cost.
          fr: Une armée qui perd son dernier PF, de quelque façon, est retirée au prix habituel.
      - sections: "5.4, 5.41, 5.42, 5.43"
        title: {en: Divisions, fr: Divisions}
        text:
          en: >-
            Without a general, move as many SP from one space as the card’s value. They stop after a
            battle, and stay out of enemy-controlled spaces in any state that their side does not
            hold.
          fr: >-
            Sans général, déplacez d’un espace autant de PF que la valeur de la carte. Ils
            s’arrêtent après une bataille, et n’entrent pas en espace ennemi dans un État que leur
            camp ne tient pas.
        ruling:
          en: >-
            A border state that the Union has won is open to its divisions; none is ever open to
            Confederate ones.
          fr: >-
            Un État frontalier gagné par l’Union est ouvert à ses divisions ; aucun ne l’est jamais
            aux confédérées.
      - sections: "5.5, 5.51, 5.52, 5.53, 5.54"
        title: {en: Cavalry, fr: Cavalerie}
        text:
          en: >-
            A cavalry general absorbs 1 SP, and counts as both. Alone he stops after a battle. He
            never places a PC, but removes an enemy one at home or in a border state.

            If he or his SP is lost he returns in three turns; if he alone fell, the SP returns next
            turn.
          fr: >-
            Un général de cavalerie absorbe 1 PF, et compte pour les deux. Seul, il s’arrête après
            une bataille. Il ne pose jamais de CP, mais ôte celui de l’ennemi chez lui ou dans un
            État frontalier.

            Si lui ou son PF est perdu, il revient dans trois tours ; s’il est seul tombé, le PF
            revient au tour suivant.
        ruling:
          en: Each point of an operations card either places a PC or has cavalry remove one.
          fr: >-
            Chaque point d’une carte d’opérations pose un CP ou en fait ôter un par la cavalerie.
      - sections: "5.6, 5.61, 5.62, 5.63, 5.64, 12.10"
        title: {en: Relieving a commander, fr: Relever un commandant}
        text:
          en: >-
            Any card does it. Pay his political rating in Will, halved after he loses a large
            battle, and 2 for each general there who outranks his successor.

            He then leaves the game, returns next turn, or takes over another army within a line of
            communication, whose commander is relieved in turn.
          fr: >-
            Toute carte y suffit. Payez sa valeur politique en VS, moitié s’il vient de perdre une
            grande bataille, et 2 par général présent qui dépasse son successeur.

            Il quitte alors le jeu, revient au tour suivant, ou prend une autre armée reliée par une
            ligne de communication, dont le commandant est relevé à son tour.
        ruling:
          en: The half price lasts until the end of the side’s next round.
          fr: Le demi-tarif dure jusqu’à la fin du prochain round de son camp.
      - sections: "5.65"
        title: {en: Reorganisation, fr: Réorganisation}
        text:
          en: >-
            Any card moves any number of generals without SP: 10 spaces by road, or any distance by
            rail or between ports, avoiding the enemy’s spaces. Cavalry and an army’s two senior men
            stay.
          fr: >-
            Toute carte déplace autant de généraux qu’on veut, sans PF : 10 espaces par la route, ou
            sans limite par le rail ou de port en port, hors des espaces ennemis. La cavalerie et
            les deux premiers généraux d’une armée restent.
        ruling:
          en: Each general chooses one of the three ways for himself.
          fr: Chaque général choisit pour lui-même l’un des trois moyens.
      - sections: "5.67, 5.67E"
        title: {en: Special generals (optional), fr: Généraux spéciaux (optionnel)}
        text:
          en: >-
            McClellan gives 5 Will once, on commanding an army within four spaces of the capital,
            and 1 SP a turn in or beside it. Van Dorn and Sheridan may turn into cavalry when moving
            with 1 SP. Forrest’s and Sheridan’s brigades may grow to 2 SP.

            Wilson’s raid: on turns 12 and 13, Grierson’s Raid may use the Alabama trails and take
            undefended resources.
          fr: >-
            McClellan donne 5 VS une fois, en commandant une armée à quatre espaces de la capitale,
            et 1 PF par tour s’il y est ou la jouxte. Van Dorn et Sheridan peuvent devenir cavaliers
            en bougeant avec 1 PF. Les brigades de Forrest et de Sheridan peuvent monter à 2 PF.

            Raid de Wilson : aux tours 12 et 13, le raid de Grierson peut suivre les pistes
            d’Alabama et prendre des ressources sans défense.
      - sections: "5.7, 5.71, 5.72, 5.73, 5.74"
        title: {en: Entering an enemy’s space, fr: Entrer chez l’ennemi}
        text:
          en: >-
            It takes at least 1 SP. At 10 to 1, with no fort, the smaller force is overrun and
            eliminated. An empty fort is removed, and a lone general returns next turn.

            An army or corps that wins a battle begun at 2 to 1 may march on.
          fr: >-
            Il y faut au moins 1 PF. À 10 contre 1, sans fort, la plus petite force est débordée et
            éliminée. Un fort vide est retiré, et un général seul revient au tour suivant.

            Une armée ou un corps qui gagne une bataille engagée à 2 contre 1 peut poursuivre.
        ruling:
          en: The defender may retreat before combat rather than be overrun.
          fr: Le défenseur peut reculer avant le combat plutôt qu’être débordé.
      - sections: "5.8, 5.81, 5.82, 5.83"
        title: {en: Interception, fr: Interception}
        text:
          en: >-
            Once in each enemy move, a general with SP may try to reach first an adjacent space that
            the enemy is entering, if it has no enemy SP or fort. Roll his defence rating or less,
            −2 with cavalry. He then defends there at +2, and cannot slip away.
          fr: >-
            Une fois par mouvement ennemi, un général avec des PF peut tenter de devancer l’ennemi
            dans un espace voisin où il entre, sans PF ni fort ennemi. Le dé, à −2 avec de la
            cavalerie, ne doit pas dépasser sa valeur défensive. Il y défend alors à +2, sans
            pouvoir se dérober.
        ruling:
          en: >-
            He may intercept into a space that his own side holds, unless both forces are armies,
            and may meet a landing.
          fr: >-
            Il peut intercepter vers un espace tenu par les siens, sauf entre deux armées, et
            s’opposer à un débarquement.
      - sections: "5.9, 5.91, 5.92, 5.93, 5.10"
        title: {en: Railroads and trails, fr: Voies ferrées et pistes}
        text:
          en: >-
            Any force but an army gains 2 spaces if its whole move is by rail through spaces that
            you control and the enemy is not in. From 1864, any Confederate card can finish the
            Meridian and Danville lines.

            The two dotted trails in Alabama are only for Confederate generals, on a 3 or a
            campaign, and carry no supply.
          fr: >-
            Toute force, sauf une armée, gagne 2 espaces si elle ne suit que le rail, par des
            espaces à vous et sans ennemi. Dès 1864, toute carte confédérée peut achever les lignes
            de Meridian et de Danville.

            Les deux pistes en pointillé d’Alabama ne servent qu’aux généraux confédérés, sur un 3
            ou une campagne, et ne portent aucun ravitaillement.
  - title:
      en: Rivers, sea and forts
      fr: Fleuves, mer et forts
    entries:
      - sections: "6.1, 6.11, 6.12, 6.13, 6.14, 6.21, 6.22, 6.23"
        title: {en: Naval moves, fr: Mouvement naval}
        text:
          en: >-
            With a 3, the Union carries up to 3 SP and a general from one of its ports to any port,
            by sea and river; that is the whole move.

            It may attack, but not pass, a Confederate coastal fort or ironclad. It passes a river
            fort only by running the guns (6.31).
          fr: >-
            Avec un 3, l’Union porte jusqu’à 3 PF et un général d’un de ses ports à tout autre, par
            mer et par fleuve ; c’est tout le mouvement.

            Elle peut attaquer, mais non dépasser, un fort côtier ou un cuirassé confédéré. Elle ne
            passe un fort fluvial qu’en forçant les canons (6.31).
      - sections: "6.15"
        title: {en: An army by water, fr: Une armée par voie d’eau}
        text:
          en: >-
            It takes a whole campaign card. McClellan, or a commander of strategy 1, may sail
            between Washington, Aquia Creek, Urbanna and Fort Monroe. One of strategy 1 may also
            take 9 SP or fewer along the rivers.
          fr: >-
            Il y faut toute une carte de campagne. McClellan, ou un commandant de valeur stratégique
            1, peut naviguer entre Washington, Aquia Creek, Urbanna et Fort Monroe. Celui de valeur
            1 peut aussi mener 9 PF au plus sur les fleuves.
      - sections: "6.2, 6.24, 6.25"
        title: {en: Crossing rivers, fr: Franchir un fleuve}
        text:
          en: >-
            A blue bar on a port marks a crossing. Nobody crosses it into an enemy fort.
            Confederates cannot cross it either way while the Union has naval control (6.61).
          fr: >-
            Une barre bleue sur un port marque un franchissement. Nul ne la passe vers un fort
            ennemi. Les Confédérés ne la passent dans aucun sens tant que l’Union a le contrôle
            naval (6.61).
      - sections: "6.3, 6.31, 6.32"
        title: {en: Running the guns, fr: Forcer les canons}
        text:
          en: >-
            Once in a move, boats pass a fort on 4 or more: −1 for torpedoes, +2 under Foote, Porter
            or Farragut. On a failure they go home. If they pass and then lose the battle, going
            home costs 1 SP more.
          fr: >-
            Une fois par mouvement, les bateaux passent un fort sur 4 ou plus : −1 pour des
            torpilles, +2 sous Foote, Porter ou Farragut. En cas d’échec, ils rentrent. S’ils
            passent puis perdent la bataille, le retour coûte 1 PF de plus.
        ruling:
          en: Boats take the safest way to their port.
          fr: Les bateaux prennent la voie la plus sûre vers leur port.
      - sections: "6.4, 6.41, 6.42, 6.7"
        title: {en: Landings and naval weapons, fr: Assauts amphibies et armes navales}
        text:
          en: >-
            The Union counts its amphibious modifier, +2 under Foote or Porter. The defender counts
            2 for a fort, 2 for an ironclad, 1 for torpedoes and 1 for the Hunley. The higher side
            adds the difference, up to 3. A beaten landing sails home.

            Those weapons never move, and are lost when the Union takes their space. The Hunley
            serves once.
          fr: >-
            L’Union compte son modificateur amphibie, +2 sous Foote ou Porter. Le défenseur compte 2
            pour un fort, 2 pour un cuirassé, 1 pour des torpilles et 1 pour le Hunley. Le mieux
            loti ajoute la différence, jusqu’à 3. Battu, le débarquement rentre au port.

            Ces armes ne bougent jamais, et sont perdues quand l’Union prend leur espace. Le Hunley
            ne sert qu’une fois.
      - sections: "6.5, 6.51, 6.52"
        title: {en: Confederate boats, fr: Bateaux confédérés}
        text:
          en: >-
            Any card moves 1 SP along rivers free of Union naval control, never into or past Union
            SP or forts.
          fr: >-
            Toute carte déplace 1 PF sur des fleuves libres du contrôle naval de l’Union, jamais
            vers ni par des PF ou des forts de l’Union.
        ruling:
          en: If intercepted, the boat is the attacker.
          fr: Intercepté, le bateau est l’attaquant.
      - sections: "6.6, 6.61, 6.62, 6.63"
        title: {en: Naval control, fr: Contrôle naval}
        text:
          en: >-
            Union control flows down the rivers from the north, and in from the sea, until a
            Confederate fort, ironclad or coastal fort stops it. A port that it reaches supplies the
            Union, and is closed to Confederate crossings, boats and supply.

            A Confederate fort at Aquia Creek makes boats to or from Washington run the guns.
          fr: >-
            Le contrôle de l’Union descend les fleuves depuis le nord et remonte de la mer, jusqu’à
            un fort, un cuirassé ou un fort côtier confédéré. Un port qu’il atteint ravitaille
            l’Union, et se ferme aux franchissements, aux bateaux et au ravitaillement confédérés.

            Un fort confédéré à Aquia Creek oblige à forcer les canons vers ou depuis Washington.
      - sections: "6.8, 6.81, 6.86, 6.87"
        title: {en: Forts, fr: Forts}
        text:
          en: >-
            A 2 or 3 builds one in a supplied space of yours: twelve at most for the Union, six for
            the Confederacy. A garrison defends at +2. An empty fort falls to any force by land;
            against a landing it fights as 0 SP and loses ties.
          fr: >-
            Un 2 ou un 3 en bâtit un dans un espace à vous, ravitaillé : douze au plus pour l’Union,
            six pour les Confédérés. Sa garnison défend à +2. Vide, il tombe devant toute force
            terrestre ; contre un débarquement, il combat à 0 PF et perd les égalités.
      - sections: "6.82, 6.83, 6.84, 6.85"
        title: {en: Coastal forts, fr: Forts côtiers}
        text:
          en: >-
            Each guards a port, and changes hands but is never destroyed. It holds one Confederate
            SP at most, Fort Monroe apart. An empty one falls with its port. The Ship Island card
            takes Fort St. Philip-Jackson if it has no SP or ironclad.
          fr: >-
            Chacun garde un port, et change de mains sans jamais être détruit. Il reçoit un PF
            confédéré au plus, sauf Fort Monroe. Vide, il tombe avec son port. La carte Ship Island
            prend Fort St. Philip-Jackson s’il n’a ni PF ni cuirassé.
        ruling:
          en: One taken from the sea opens its port only once it has a Union PC.
          fr: Pris par la mer, il n’ouvre son port qu’une fois pourvu d’un CP de l’Union.
  - title: {en: Battle, fr: La bataille}
    entries:
      - sections: "7.2, 7.21, 7.22, 7.23, 7.24"
        title: {en: Retreat before combat, fr: Retraite avant le combat}
        text:
          en: >-
            An army or corps slips away on a roll of its commander’s defence rating or less, −2 with
            cavalry. Cavalry alone needs no roll, nor does a force already beaten in this move. It
            goes to an adjacent friendly or neutral space, free of the enemy and not the attacker’s
            own.
          fr: >-
            Une armée ou un corps se dérobe si le dé, à −2 avec de la cavalerie, ne dépasse pas la
            valeur défensive de son commandant. Pas de jet pour la cavalerie seule, ni pour une
            force déjà battue dans ce mouvement. Elle gagne un espace voisin, ami ou neutre, sans
            ennemi, autre que celui de l’attaquant.
      - sections: "7.1, 7.3, 7.31, 7.32, 7.81, 7.9, 7.10"
        title: {en: Fighting a battle, fr: Livrer bataille}
        text:
          en: >-
            The SP of both sides set the size: small up to 5, medium to 19, large from 20. Each side
            rolls a die with its modifiers (7.5) for the other’s losses, which cannot exceed twice
            its own SP.

            The side with the greater loss on the table is beaten, and retreats (7.61). A tie goes
            to the defender, unless the attacker’s result has a star and the space is no resource or
            capital.
          fr: >-
            Les PF des deux camps fixent la taille : petite jusqu’à 5, moyenne jusqu’à 19, grande
            dès 20. Chacun lance un dé modifié (7.5) pour les pertes de l’autre, qui ne peuvent
            dépasser le double de ses propres PF.

            La plus forte perte lue sur la table désigne le vaincu, qui recule (7.61). L’égalité va
            au défenseur, sauf astérisque de l’attaquant hors d’un espace de ressources ou d’une
            capitale.
      - sections: "7.33, 7.34, 7.35"
        title: {en: When a side is wiped out, fr: Quand un camp est anéanti}
        text:
          en: >-
            If the winning attacker dies, the defender stays. If the winning defender dies, only a
            fort still turns the attacker back. If both would die, the winner keeps 1 SP; on a plain
            tie both do, and the attacker retreats. Generals left with no SP return next turn.
          fr: >-
            Si l’attaquant vainqueur périt, le défenseur reste. Si le défenseur vainqueur périt,
            seul un fort repousse encore l’attaquant. Si les deux devaient périr, le vainqueur garde
            1 PF ; à égalité simple, tous deux font de même et l’attaquant recule. Les généraux sans
            PF reviennent au tour suivant.
      - sections: "7.4, 7.41, 7.42, 7.43, 7.44, 7.52"
        title: {en: Generals in battle, fr: Les généraux au combat}
        text:
          en: >-
            Add your commander’s offence or defence rating. An army adds two subordinates too, one
            at most of them cavalry.

            Army against army: a commander without cavalry loses 2, down to 0; and the Union adds
            only one subordinate if its commander is the worse.
          fr: >-
            Ajoutez la valeur offensive ou défensive de votre commandant. Une armée ajoute aussi
            deux subordonnés, dont un cavalier au plus.

            Armée contre armée : un commandant sans cavalerie perd 2, jusqu’à 0 ; et l’Union
            n’ajoute qu’un subordonné si son commandant est le moins bon.
        ruling:
          en: You choose which subordinates count, but not fewer than you may use.
          fr: Vous choisissez les subordonnés qui comptent, mais pas moins qu’il n’est permis.
      - sections: "7.5, 7.51, 7.53"
        title: {en: Battle modifiers, fr: Modificateurs de bataille}
        text:
          en: >-
            Generals (7.41); odds of 3 to 1 +2, 4 to 1 +3, 5 to 1 +4; a fort +2; an interception +2;
            an enemy out of supply +2.

            Each elite unit that you commit adds 1, and one of them is lost if you lose 2 SP or
            more.
          fr: >-
            Les généraux (7.41) ; un rapport de 3 contre 1 +2, 4 contre 1 +3, 5 contre 1 +4 ; un
            fort +2 ; une interception +2 ; un ennemi non ravitaillé +2.

            Chaque unité d’élite engagée ajoute 1, et l’une d’elles disparaît si vous perdez 2 PF ou
            plus.
      - sections: "7.6, 7.61, 7.62, 7.63, 6.16"
        title: {en: Retreat and surrender, fr: Retraite et capitulation}
        text:
          en: >-
            A beaten attacker goes back the way that he came. A defender goes one space, not the
            attacker’s, and to a friendly supplied one if he can. Ending on enemy-controlled ground
            costs 1 SP more, and the attacker chooses it.

            From a Southern port the Union may sail to a Northern one, but not past a fort. With no
            retreat, the force surrenders.
          fr: >-
            L’attaquant battu repart d’où il est venu. Le défenseur recule d’un espace, autre que
            celui de l’attaquant, ami et ravitaillé s’il le peut. Finir en terrain ennemi coûte 1 PF
            de plus, et c’est l’attaquant qui choisit.

            D’un port du Sud, l’Union peut gagner par mer un port du Nord, sans passer de fort. Sans
            retraite, la force capitule.
        ruling:
          en: Any friendly or neutral space comes before enemy ground.
          fr: Tout espace ami ou neutre passe avant le terrain ennemi.
      - sections: "7.7, 7.71, 7.72, 7.73"
        title: {en: Fallen generals, fr: Pertes de généraux}
        text:
          en: >-
            If either total reaches 10, a side that reached it loses a general on 1–3, and the other
            on a 1. A side is exempt at 3 to 1, or against an unsupplied enemy. A lot picks the man,
            never the commander unless he is alone.
          fr: >-
            Si un total atteint 10, le camp qui l’a atteint perd un général sur 1–3, et l’autre sur
            1. On en est exempt à 3 contre 1, ou face à un ennemi non ravitaillé. Le sort désigne
            l’homme, jamais le commandant, sauf s’il est seul.
  - title: {en: Supply and reinforcements, fr: Ravitaillement et renforts}
    entries:
      - sections: "8.1, 8.2, 8.3"
        title: {en: Lines of communication, fr: Lignes de communication}
        text:
          en: >-
            A line (LOC) runs any distance through friendly or neutral spaces free of enemy SP. The
            Union’s ends at a railroad off the north edge or a port under its naval control. The
            Confederacy’s ends at a resource or open port that is itself linked to another.

            Without one, the enemy has +2 in battle, an army receives nothing, and attrition strikes
            twice. Lone cavalry and coastal forts do not suffer.
          fr: >-
            Une ligne (LdC) court sans limite par des espaces amis ou neutres, sans PF ennemi. Celle
            de l’Union aboutit à une voie du bord nord ou à un port sous son contrôle naval. Celle
            des Confédérés, à un espace de ressources ou un port ouvert, lui-même relié à un autre.

            Sans elle, l’ennemi a +2 en bataille, une armée ne reçoit rien, et l’attrition frappe
            deux fois. La cavalerie seule et les forts côtiers n’en souffrent pas.
      - sections: "8.4"
        title: {en: The Shenandoah (optional), fr: La Shenandoah (optionnel)}
        text:
          en: >-
            While the Confederacy holds Winchester, Strasburg and Staunton, they supply its armies
            and corps. Each counts twice towards the Union’s control of Virginia.
          fr: >-
            Tant que les Confédérés tiennent Winchester, Strasburg et Staunton, ces espaces
            ravitaillent leurs armées et leurs corps. Chacun compte double pour la prise de la
            Virginie par l’Union.
      - sections: "9.1, 9.2"
        title: {en: Attrition, fr: Attrition}
        text:
          en: >-
            At the end of each turn a space with 3 to 6 SP loses 1, and a larger one 2. A force
            without a line of communication then forages, and suffers again at its new size.
          fr: >-
            À chaque fin de tour, un espace de 3 à 6 PF en perd 1, et un plus gros 2. Une force sans
            ligne de communication fourrage ensuite, et subit de nouveau l’attrition à sa nouvelle
            taille.
        ruling:
          en: The owner says whether cavalry bears the loss.
          fr: Son camp dit si la cavalerie prend la perte.
      - sections: "10.1, 10.3, 10.31, 10.7"
        title: {en: Union reinforcements, fr: Renforts de l’Union}
        text:
          en: >-
            8 SP in Washington if it has a railroad north, or else 4 in Pennsylvania, Delaware or
            New Jersey; 6 in Ohio or Indiana; 4 in Illinois or St. Louis.

            New SP come first, then strategic movement, then generals, the Union leading each time.
            No SP arrive on a scenario’s first turn or in fall 1861.
          fr: >-
            8 PF à Washington si le rail le relie au nord, sinon 4 en Pennsylvanie, au Delaware ou
            au New Jersey ; 6 en Ohio ou en Indiana ; 4 en Illinois ou à St. Louis.

            Les PF d’abord, puis le mouvement stratégique, puis les généraux, l’Union commençant
            chaque fois. Aucun PF n’arrive au premier tour d’un scénario ni à l’automne 1861.
      - sections: "10.4, 10.41, 10.42, 10.43, 10.44"
        title: {en: Confederate reinforcements, fr: Renforts confédérés}
        text:
          en: >-
            9 SP, less 1 for each Southern state lost and 1 if the Union commands the Mississippi.
            Place at most one in each state, in a supplied space that is not pro-Union. Missouri and
            Kentucky each add one of their own, if held.
          fr: >-
            9 PF, moins 1 par État du Sud perdu et 1 si l’Union tient le Mississippi. Un par État au
            plus, dans un espace ravitaillé qui ne soit pas pro-Union. Le Missouri et le Kentucky,
            s’ils sont tenus, en ajoutent chacun un chez eux.
      - sections: "10.5, 10.51, 10.52, 10.53, 10.54, 12.5"
        title: {en: The blockade, fr: Le blocus}
        text:
          en: >-
            Each of four zones with an open port rolls a die. Above the blockade’s level, 0 to 5 and
            raised by events, 1 SP lands there. Otherwise, or with no open port, the Confederacy
            loses 2 Will. A port is open while it and its fort are Confederate.
          fr: >-
            Chacune des quatre zones qui a un port ouvert lance un dé. Au-dessus du niveau du
            blocus, de 0 à 5 selon les événements, 1 PF y débarque. Sinon, ou sans port ouvert, les
            Confédérés perdent 2 VS. Un port est ouvert tant que lui et son fort sont confédérés.
      - sections: "10.2, 10.21, 10.22, 10.23, 10.24"
        title: {en: Strategic movement, fr: Mouvement stratégique}
        text:
          en: >-
            Each turn the Union may send 15 SP and the Confederacy 7, without generals: by rail
            through controlled spaces, or along a line of communication to an army. The Union may
            also go between its ports without passing a fort, and by the B&O, which is closed to
            marches.
          fr: >-
            À chaque tour, l’Union peut envoyer 15 PF et les Confédérés 7, sans généraux : par le
            rail à travers des espaces contrôlés, ou par une ligne de communication vers une armée.
            L’Union peut aussi aller de port en port sans passer de fort, et prendre le B&O, fermé
            aux marches.
        ruling:
          en: An SP may make several journeys, and each counts.
          fr: Un PF peut faire plusieurs trajets, et chacun compte.
      - sections: "10.6, 10.61, 10.62, 10.63, 10.64"
        title: {en: New generals, fr: Nouveaux généraux}
        text:
          en: >-
            They are placed face down, on SP with a line of communication, and leaderless armies
            come first. Two or more in one space need 1 SP for each general there. When both sides
            have placed, all are turned up.
          fr: >-
            On les place face cachée, sur des PF reliés par une ligne de communication, les armées
            sans chef d’abord. À deux ou plus dans un espace, il faut 1 PF par général présent.
            Quand les deux camps ont fini, tous sont révélés.
        ruling:
          en: A general is placed only on infantry, since he may prove to be cavalry.
          fr: Un général ne se place que sur de l’infanterie, car il peut se révéler cavalier.
  - title: {en: Politics and victory, fr: Politique et victoire}
    entries:
      - sections: "3.4, 3.41, 3.42, 11.1"
        title: {en: Political control, fr: Contrôle politique}
        text:
          en: >-
            After the cards, a fallen capital is moved. Then supplied infantry puts its PC in its
            space, each new PC lengthening the line for the next, and cavalry removes enemy PCs.
            Last, states are judged (12.11) and Will is adjusted.
          fr: >-
            Après les cartes, une capitale tombée se déplace. Puis l’infanterie ravitaillée pose son
            CP dans son espace, chaque nouveau CP allongeant la ligne pour le suivant, et la
            cavalerie ôte les CP ennemis. Enfin on juge les États (12.11) et l’on ajuste la Volonté.
      - sections: "11.3"
        title: {en: Placing PCs with a card, fr: Poser des CP avec une carte}
        text:
          en: >-
            Each point of operations places one: under your supplied infantry, or in a neutral space
            of a border state with no enemy SP or fort. An event’s PCs never take a resource, a
            capital or a fort.
          fr: >-
            Chaque point d’opérations en pose un : sous votre infanterie ravitaillée, ou dans un
            espace neutre d’un État frontalier, sans PF ni fort ennemi. Les CP d’un événement ne
            prennent jamais une ressource, une capitale ni un fort.
      - sections: "11.2, 11.21, 11.22, 11.23, 12.6"
        title: {en: Capitals, fr: Capitales}
        text:
          en: >-
            Losing it costs the Union 30 Will or the Confederacy 15, and bars placing PCs by
            operations for that turn. It then moves to a supplied space of a home state, for 10 more
            unless that is a listed Union city, or a Confederate resource or blockade port.
          fr: >-
            Sa perte coûte 30 VS à l’Union ou 15 aux Confédérés, et interdit ce tour-là de poser des
            CP en opérations. Elle passe ensuite dans un espace ravitaillé d’un État d’origine, pour
            10 de plus hors des villes prévues de l’Union, ou des ressources et ports forceurs de
            blocus confédérés.
      - sections: "12.1, 12.11, 12.12, 12.13, 12.14"
        title: {en: States, fr: Les États}
        text:
          en: >-
            A state is won with the number of spaces that the Charts tab lists: 7 for Missouri or
            Kentucky, 4 for West Virginia. A border state gives its first winner 10 Will, or 5 for
            West Virginia, and all its empty spaces.

            A Southern state that falls costs the Confederacy its value, for good. Three Confederate
            PCs in a Northern state move 5 Will from North to South each turn.
          fr: >-
            Un État se gagne avec le nombre d’espaces que donne l’onglet Tables : 7 pour le Missouri
            ou le Kentucky, 4 pour la Virginie-Occidentale. Un État frontalier donne à son premier
            vainqueur 10 VS, ou 5 pour cette dernière, et tous ses espaces vides.

            Un État du Sud qui tombe coûte sa valeur aux Confédérés, sans retour. Trois CP
            confédérés dans un État du Nord font passer 5 VS du Nord au Sud à chaque tour.
      - sections: "12, 12.2, 12.3, 12.7, 12.8, 12.9"
        title: {en: Strategic Will, fr: Volonté stratégique}
        text:
          en: >-
            A large battle gives its winner 3 and costs its loser 5. A lost army costs the Union 10,
            the Confederacy 5. A Union PC destroys a resource for good, and moves its value from
            South to North.

            Naval control of the whole Mississippi gives the Union 10, once. Each fall, weariness
            costs the Union 5; after Emancipation, guilt costs the Confederacy 5.
          fr: >-
            Une grande bataille donne 3 au vainqueur et coûte 5 au vaincu. Une armée perdue coûte 10
            à l’Union, 5 aux Confédérés. Un CP de l’Union détruit une ressource à jamais, et fait
            passer sa valeur du Sud au Nord.

            Le contrôle naval de tout le Mississippi donne 10 à l’Union, une fois. Chaque automne,
            la lassitude lui coûte 5 ; après l’Émancipation, la culpabilité en coûte 5 aux
            Confédérés.
      - sections: "12.4"
        title: {en: Fortunes of war, fr: Fortunes de la guerre}
        text:
          en: >-
            A gain that follows a loss is worth 2 more. A loss that follows a gain costs 3 more. In
            one step of the Political Control Phase, you choose the order of your changes.
          fr: >-
            Un gain qui suit une perte vaut 2 de plus. Une perte qui suit un gain coûte 3 de plus.
            Dans une même étape du contrôle politique, vous choisissez l’ordre de vos variations.
        ruling: {en: Will does not go below 0., fr: La Volonté ne descend pas sous 0.}
      - sections: "2.1, 13.2, 14.7, 15.7, 17.3"
        title:
          en: Winning each year
          fr: La victoire, année par année
        text:
          en: >-
            1861: the Union needs all three border states, or Confederate Will under 80; the
            Confederacy needs Missouri and Kentucky, or Union Will under 85.

            1862 and 1863: the Union needs a lead of 25 in Will. The Confederacy needs to lead in
            1862, and to trail by no more than 10 in 1863. Anything else is a draw.

            Later: the Union needs ten Southern or border states, or loses. Each 25 of lead counts
            as one more, and each Northern state with three Confederate PCs as one less. Any
            scenario may be played on to a later year’s end.
          fr: >-
            1861 : il faut à l’Union les trois États frontaliers, ou une VS confédérée sous 80 ; aux
            Confédérés, le Missouri et le Kentucky, ou une VS de l’Union sous 85.

            1862 et 1863 : il faut à l’Union 25 VS d’avance. Les Confédérés doivent mener en 1862,
            et n’avoir pas plus de 10 de retard en 1863. Tout le reste est nul.

            Ensuite : l’Union doit tenir dix États du Sud ou frontaliers, ou elle perd. Chaque
            tranche de 25 d’avance en vaut un de plus, et chaque État du Nord à trois CP confédérés
            un de moins. Tout scénario peut se prolonger jusqu’à la fin d’une année ultérieure.
        ruling:
          en: If both sides meet their conditions in 1861, it is a draw.
          fr: Si les deux camps remplissent leurs conditions en 1861, la partie est nulle.
      - sections: "17.2, 17.21, 17.22"
        title: {en: Sudden victory, fr: Victoire automatique}
        text:
          en: >-
            The Union wins at once if Confederate Will reaches 0, or the South has neither a
            resource nor an open port. The Confederacy wins if a turn ends with its Will at least
            double the Union’s, or fall 1864 with the Union’s under 50.
          fr: >-
            L’Union gagne aussitôt si la VS confédérée tombe à 0, ou si le Sud n’a plus ni ressource
            ni port ouvert. Les Confédérés gagnent si un tour finit avec leur VS au moins double de
            celle de l’Union, ou l’automne 1864 avec celle-ci sous 50.
        ruling: {en: These apply in every scenario., fr: Cela vaut dans tous les scénarios.}
