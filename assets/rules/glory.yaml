kind: rules-summary
game: glory
format: 1
note:
  en: >-
    The base rules are our reconstruction. The battle book numbers nothing, so all these section
    numbers are ours.
  fr: >-
    Les règles de base sont notre reconstitution. Le livre de bataille ne numérote rien : tous ces
    numéros sont les nôtres.

chapters:
  - title: {en: Turn and command, fr: Tour et commandement}
    origin: reconstructed
    entries:
      - sections: "1.1, 1.5"
        title: {en: The die and cohesion, fr: Le dé et la cohésion}
        text:
          en: >-
            Every roll is one die, read 0 to 9. A cohesion check fails if the roll is above the
            unit’s cohesion, and the unit is then disordered (10.1).
          fr: >-
            Tout jet est un seul dé, lu de 0 à 9. Un test de cohésion échoue si le jet dépasse la
            cohésion de l’unité, qui est alors désorganisée (10.1).
      - sections: "2.1, 2.2"
        title: {en: The turn, fr: Le tour}
        text:
          en: >-
            A day is twelve turns of 75 minutes from 6 in the morning, and two of night. A turn is
            initiative (3.1), activations until the markers run out (3.2), then recovery (11.3).
          fr: >-
            Un jour compte douze tours de 75 minutes à partir de 6 h, et deux de nuit. Un tour :
            initiative (3.1), activations jusqu’au dernier marqueur (3.2), puis récupération (11.3).
      - sections: "3.1"
        title: {en: Initiative, fr: Initiative}
        text:
          en: >-
            Each side rolls, with any bonus from the scenario. The higher chooses one of its markers
            to open the turn. On a tie the first marker is drawn like the rest.
          fr: >-
            Chaque camp lance, avec l’éventuel bonus du scénario. Le meilleur choisit un de ses
            marqueurs pour ouvrir le tour. À égalité, le premier marqueur est tiré comme les autres.
      - sections: "3.2, 3.4, 3.5"
        title: {en: Activation markers, fr: Marqueurs d’activation}
        text:
          en: >-
            Each corps, or division with its own markers, has two in one pool for both sides. They
            are drawn blind, so a unit acts twice a turn at moments nobody knows.

            A battery that several markers can activate keeps to the first kind under which it acts.
            Some scenarios use fixed phases instead, each activating a whole side.
          fr: >-
            Chaque corps, ou division dotée de marqueurs, en a deux dans un pot commun aux deux
            camps. On les tire à l’aveugle : une unité agit deux fois par tour, sans savoir quand.

            Une batterie que plusieurs marqueurs peuvent activer s’en tient à la première sorte sous
            laquelle elle agit. Certains scénarios ont plutôt des phases fixes, qui activent chacune
            tout un camp.
      - sections: "3.3"
        title: {en: An activation, fr: Une activation}
        text:
          en: >-
            A marker’s commands, its divisions and reserves, act one after another in the order that
            you choose. Each fires its guns (8.3), moves (7.1), charges (9.1) and rallies (11.1), in
            that order.
          fr: >-
            Les commandements d’un marqueur, divisions et réserves, agissent l’un après l’autre dans
            l’ordre de votre choix. Chacun fait tirer ses canons (8.3), bouge (7.1), charge (9.1) et
            se rallie (11.1), dans cet ordre.
      - sections: "3.7"
        title: {en: Coordination (optional), fr: Coordination (optionnel)}
        text:
          en: >-
            A marker’s commands may try to act as one: on 0–4 for the Union, 0–6 for the
            Confederacy. If they fail, all act out of command.
          fr: >-
            Les commandements d’un marqueur peuvent tenter d’agir ensemble : sur 0–4 pour l’Union,
            0–6 pour les Confédérés. En cas d’échec, tous agissent hors commandement.
      - sections: "4.1, 4.2, 4.3, 4.4"
        title: {en: In and out of command, fr: Unités commandées}
        text:
          en: >-
            A unit is in command within its leader’s range, counted in MP on foot round enemy units
            and empty enemy zones, or beside a unit of its command that is. Otherwise it cannot move
            into contact, charge or use extended movement.

            Reserve guns are always in command, as are units whose leader is absent or yet to
            arrive.
          fr: >-
            Une unité est commandée à portée de son leader, comptée en PM à pied en évitant l’ennemi
            et ses zones vides, ou à côté d’une unité commandée de son commandement. Sinon, ni
            entrée au contact, ni charge, ni mouvement étendu.

            L’artillerie de réserve est toujours commandée, comme les unités dont le leader est
            absent ou pas encore arrivé.
      - sections: "4.5"
        title: {en: Leaders, fr: Leaders}
        text:
          en: >-
            Leaders move 7 MP, ignore stacking and have no combat value. They enter an enemy zone
            only with troops, and escape to a friendly unit when overrun.
          fr: >-
            Les leaders ont 7 PM, ignorent l’empilement et ne combattent pas. Ils n’entrent en zone
            ennemie qu’avec des troupes, et rejoignent une unité amie s’ils sont débordés.
  - title: {en: Movement, fr: Mouvement}
    origin: reconstructed
    entries:
      - sections: "5.1, 5.2, 5.3"
        title: {en: Facing and zones, fr: Orientation et zones}
        text:
          en: >-
            A stack faces one hexside, and turns freely when it moves, retreats or advances. The
            three hexes ahead are its front and zone of control; the others are its flanks. In a
            town all six are front.

            Adjacent enemies are in contact, unless a river or canal with no open crossing parts
            them.
          fr: >-
            Une pile fait face à un côté d’hexagone, et pivote librement quand elle bouge, recule ou
            avance. Les trois hexagones devant elle sont son front et sa zone de contrôle ; les
            autres, ses flancs. En ville, les six sont de front.

            Des ennemis adjacents sont au contact, sauf si une rivière ou un canal sans passage les
            sépare.
      - sections: "5.4"
        title: {en: Contact, fr: Contact}
        text:
          en: >-
            Contact ends a move, and costs 1 MP more to leave. No step goes from one enemy zone to
            another. Guns and disordered units enter contact only by joining steady troops.
          fr: >-
            Le contact termine un mouvement, et coûte 1 PM de plus à quitter. On ne passe pas d’une
            zone ennemie à une autre. Canons et unités désorganisées n’entrent au contact qu’en
            rejoignant des troupes en bon ordre.
      - sections: "6.1, 6.2, 6.3"
        title: {en: Stacking, fr: Empilement}
        text:
          en: >-
            A hex holds three combat units: at most two batteries, and at most two counters of
            infantry or cavalry, of one brigade. Trains stack with nobody. A printed overstack
            stands until it moves.

            Passing through another brigade costs 1 MP more, or 2 if it is disordered. Friendly
            infantry blocks a road.
          fr: >-
            Un hexagone reçoit trois unités de combat : deux batteries au plus, et deux pions au
            plus d’infanterie ou de cavalerie, d’une même brigade. Les trains restent seuls. Un
            surempilement imprimé tient jusqu’à ce qu’il bouge.

            Traverser une autre brigade coûte 1 PM de plus, 2 si elle est désorganisée. L’infanterie
            amie bouche une route.
      - sections: "7.1, 7.2, 7.3"
        title: {en: Moving, fr: Se déplacer}
        text:
          en: >-
            Infantry has 4 MP, guns 5, cavalry and horse guns 6. A unit can always move one hex that
            it may enter. Guns fire or move, not both.

            Extended movement adds 2 MP for a steady unit in command that stays over three hexes
            from the enemy.
          fr: >-
            L’infanterie a 4 PM, les canons 5, la cavalerie et l’artillerie à cheval 6. Une unité
            peut toujours avancer d’un hexagone permis. Les canons tirent ou bougent, pas les deux.

            Le mouvement étendu ajoute 2 PM à une unité en bon ordre et commandée qui reste à plus
            de trois hexagones de l’ennemi.
      - sections: "7.4"
        title: {en: Terrain costs, fr: Coûts du terrain}
        text:
          en: >-
            On good ground: clear, road or pike 1; woods 2 on foot, 3 mounted, 4 on wheels; marsh or
            town 3 on foot, 4 mounted, closed to wheels. A trail about halves a cost.

            Off the roads add 1 for each level climbed, 1 for a stream (2 on wheels), 1 for a wall
            and 2 for a run; wheels cross neither of these two. Rivers need a bridge or a ford. The
            Charts tab has fair and bad ground.
          fr: >-
            Sur bon sol : clair, route ou grande route 1 ; bois 2 à pied, 3 à cheval, 4 sur roues ;
            marais ou ville 3 à pied, 4 à cheval, fermés aux roues. Une piste réduit le coût de
            moitié environ.

            Hors route, ajoutez 1 par niveau gravi, 1 pour un ruisseau (2 sur roues), 1 pour un mur
            et 2 pour un cours d’eau ; ces deux-là arrêtent les roues. Une rivière exige un pont ou
            un gué. L’onglet Tables donne les sols moyen et mauvais.
      - sections: "7.5, 7.6"
        title: {en: Entering and leaving, fr: Entrer et sortir}
        text:
          en: >-
            Reinforcements enter in their command’s movement step, each paying 1 MP more than the
            last at that hex, or further along the edge if the enemy covers it. They may wait. Where
            a scenario allows it, leaving the map costs 1 MP.
          fr: >-
            Les renforts entrent au mouvement de leur commandement, chacun pour 1 PM de plus que le
            précédent sur cet hexagone, ou plus loin sur le bord si l’ennemi le couvre. Ils peuvent
            attendre. Quand le scénario le permet, sortir de la carte coûte 1 PM.
      - sections: "12.1, 12.2"
        title: {en: Cavalry, fr: Cavalerie}
        text:
          en: >-
            Mounting or dismounting costs 2 MP, before moving and out of contact. On foot, cavalry
            is infantry with 1 less strength. Horsemen charge only clear hexes, and if steady may
            ride off rather than receive infantry.
          fr: >-
            Monter ou démonter coûte 2 PM, avant de bouger et hors contact. À pied, la cavalerie est
            une infanterie avec 1 de force en moins. Montée, elle ne charge qu’en terrain clair et,
            en bon ordre, peut se dérober devant l’infanterie.
      - sections: "13.2"
        title: {en: Night, fr: La nuit}
        text:
          en: >-
            No extended movement; 1 MP more off the roads; guns fire only when charged; charges have
            −2. Rallies need no roll, and recovery has −1.
          fr: >-
            Pas de mouvement étendu ; 1 PM de plus hors route ; les canons ne tirent que chargés ;
            les charges sont à −2. Le ralliement est automatique, et la récupération à −1.
      - sections: "14.1, 14.2, B11"
        title: {en: Weather and ground, fr: Météo et conditions au sol}
        text:
          en: >-
            In the full battle, each turn’s weather moves the ground track: clear −1, overcast 0,
            light rain +1, heavy rain +2. The ground is good at 1–3, fair at 4–7 and bad at 8–10.
            Pikes ignore it; bad ground closes bad fords.
          fr: >-
            Dans la bataille complète, la météo de chaque tour déplace l’échelle du sol : clair −1,
            couvert 0, pluie légère +1, forte +2. Le sol est bon à 1–3, moyen à 4–7, mauvais à 8–10.
            Les grandes routes n’en souffrent pas ; un mauvais sol ferme les mauvais gués.
  - title: {en: Fire and charges, fr: Tirs et charges}
    origin: reconstructed
    entries:
      - sections: "8.1, 8.2"
        title: {en: The fire table, fr: La table de tir}
        text:
          en: >-
            All fire is one die with modifiers: 8 to 10 makes the target check cohesion (1.5), and
            11 or more disorders it. Infantry fires only in defence.
          fr: >-
            Tout tir est un dé modifié : de 8 à 10, la cible teste sa cohésion (1.5) ; à 11 ou plus,
            elle est désorganisée. L’infanterie ne tire qu’en défense.
      - sections: "8.3, 8.4, 8.5"
        title: {en: Artillery fire, fr: Tir d’artillerie}
        text:
          en: >-
            A steady battery fires once, at one unit in its 120° arc and in sight, after turning one
            hexside if it likes. An enemy in its zone comes first, and one in contact with your
            troops is safe from afar.

            Add its strength and the range: smoothbores go from +2 at one hex to −3 at five, mixed
            guns from +1 to −3 at seven, rifles from +1 to −3 at ten.

            −1 each for works, a wall, woods or town, and heavy rain at range; +1 into a flank; +1
            against horsemen or a strategic column.
          fr: >-
            Une batterie en bon ordre tire une fois, sur une unité en vue dans son arc de 120°,
            après avoir pivoté d’un côté si elle veut. Un ennemi dans sa zone passe d’abord, et
            celui qui touche vos troupes est à l’abri de loin.

            Ajoutez sa force et la portée : les pièces lisses vont de +2 à un hexagone à −3 à cinq,
            les mixtes de +1 à −3 à sept, les rayées de +1 à −3 à dix.

            −1 chacun pour une position renforcée, un mur, un bois ou une ville, et la forte pluie à
            distance ; +1 de flanc ; +1 contre des cavaliers ou une colonne stratégique.
      - sections: "8.6"
        title: {en: Line of sight, fr: Ligne de vue}
        text:
          en: >-
            Woods and troops stand one level high. A hex blocks sight if it is above both ends, or
            above the lower end and nearer to it. A line along a hexside is blocked only by both
            hexes.
          fr: >-
            Bois et troupes sont hauts d’un niveau. Un hexagone masque s’il domine les deux
            extrémités, ou s’il domine la plus basse et en est plus proche. Une ligne qui longe un
            côté n’est coupée que par les deux hexagones.
      - sections: "8.7, 8.8"
        title: {en: Return and reaction fire, fr: Contrebatterie et tir de réaction}
        text:
          en: >-
            Once for each enemy marker, a steady battery may fire back at guns that shelled it, and
            once at a unit that moves into its zone. A unit so disordered stops. Neither shot costs
            the battery its own activation.
          fr: >-
            Une fois par marqueur ennemi, une batterie en bon ordre peut répondre aux canons qui
            l’ont visée, et une fois tirer sur une unité qui entre dans sa zone. Désorganisée,
            celle-ci s’arrête. Aucun de ces tirs ne coûte à la batterie son activation.
      - sections: "9.1, 9.2"
        title: {en: Declaring charges, fr: Déclarer les charges}
        text:
          en: >-
            Steady infantry and cavalry in command may charge a hex in their front, several
            together. A unit charges once, and a hex is charged once, in an activation. Declare all
            first; each then meets defensive fire (9.3), commits (9.4) and rolls (9.7).
          fr: >-
            Infanterie et cavalerie commandées et en bon ordre peuvent charger un hexagone de leur
            front, à plusieurs. Par activation, une unité charge une fois et un hexagone est chargé
            une fois. Tout se déclare d’abord ; puis viennent le tir défensif (9.3), l’engagement
            (9.4) et le jet (9.7).
      - sections: "9.3, 9.4"
        title: {en: Defensive fire and commitment, fr: Tir défensif et engagement}
        text:
          en: >-
            Each defender fires at one attacker in its front (8.2): +1 at strength 1–2, +2 at 3–5,
            +3 above; +1 from behind works, +1 from a wall, +1 against horsemen, −1 into woods or
            town.

            Each attacker still steady then goes in on a roll of its cohesion or less. One that
            fails stays out, unharmed.
          fr: >-
            Chaque défenseur tire sur un assaillant de son front (8.2) : +1 pour une force de 1–2,
            +2 pour 3–5, +3 au-delà ; +1 derrière une position renforcée, +1 derrière un mur, +1
            contre des cavaliers, −1 vers un bois ou une ville.

            Chaque assaillant encore en bon ordre s’engage si le jet ne dépasse pas sa cohésion.
            Sinon il reste en arrière, indemne.
      - sections: "9.5, 9.6"
        title: {en: Charge modifiers, fr: Modificateurs de charge}
        text:
          en: >-
            Odds, rounded for the defender: 1–1 is 0; 3–2 +1, 2–1 +2, 3–1 +3, 4–1 +4; 2–3 −1, 1–2
            −2, worse −3. Guns count only when alone, as 1. Add the difference of the best
            cohesions, up to 3.

            Flank +2; front and flank +3; all defenders disordered +1. Woods or town, uphill, a
            stream and works are −1 each. A wall, a run or a river crossing, night, and horsemen
            against steady infantry are −2 each. The best attacking hex sets the ground.
          fr: >-
            Rapport, arrondi pour le défenseur : 1–1 vaut 0 ; 3–2 +1, 2–1 +2, 3–1 +3, 4–1 +4 ; 2–3
            −1, 1–2 −2, pire −3. Les canons ne comptent que seuls, pour 1. Ajoutez l’écart des
            meilleures cohésions, jusqu’à 3.

            Flanc +2 ; front et flanc +3 ; défenseurs tous désorganisés +1. Bois ou ville, montée,
            ruisseau et position renforcée : −1 chacun. Mur, cours d’eau ou passage de rivière,
            nuit, cavaliers contre infanterie en bon ordre : −2 chacun. Le meilleur hexagone
            d’attaque fixe le terrain.
      - sections: "9.7, 9.8, 9.9"
        title: {en: The charge’s result, fr: Résultat de la charge}
        text:
          en: >-
            0 or less: the attackers are disordered and retreat. 1–3: they retreat and check
            cohesion. 4–5: nothing. 6–8: the defenders retreat and check. 9 or more: they are
            disordered and retreat, and guns alone are lost.

            Defenders in works may take a disorder instead of a retreat and check. At least one
            attacker advances into an emptied hex.
          fr: >-
            0 ou moins : les assaillants sont désorganisés et reculent. 1–3 : ils reculent et
            testent leur cohésion. 4–5 : rien. 6–8 : les défenseurs reculent et testent. 9 ou plus :
            ils sont désorganisés et reculent, et des canons seuls sont perdus.

            En position renforcée, on peut accepter la désorganisation au lieu de reculer et tester.
            Un assaillant au moins avance dans l’hexagone vidé.
  - title: {en: Disorder, fr: Désorganisation}
    origin: reconstructed
    entries:
      - sections: "10.1, 10.2"
        title: {en: Disorder, fr: Désorganisation}
        text:
          en: >-
            A disordered unit turns to its weaker side. It cannot charge, and fires only in defence.
            A second disorder withdraws it from the map (11.3).
          fr: >-
            Une unité désorganisée passe sur sa face affaiblie. Elle ne charge pas et ne tire qu’en
            défense. Désorganisée une seconde fois, elle est retirée de la carte (11.3).
      - sections: "10.3, 10.4"
        title: {en: Retreats, fr: Retraites}
        text:
          en: >-
            Retreat one hex away from the enemy, or up to three to find room, never into an empty
            enemy zone. A unit that cannot is withdrawn.

            A bridge, pontoon or river ford disorders it; a bridge over a stream only for guns, or
            on bad ground.
          fr: >-
            Reculez d’un hexagone en vous éloignant de l’ennemi, ou de trois au plus pour trouver de
            la place, jamais dans une zone ennemie vide. Qui ne le peut est retiré.

            Un pont, un ponton ou un gué de rivière désorganise ; un pont de ruisseau, seulement les
            canons ou sur mauvais sol.
      - sections: "11.1"
        title: {en: Rally, fr: Ralliement}
        text:
          en: >-
            A disordered unit that did nothing in its activation and is out of contact rallies on
            its cohesion or less: −1 with its leader, +1 out of command.
          fr: >-
            Une unité désorganisée, restée inactive et hors contact, se rallie si le jet ne dépasse
            pas sa cohésion : −1 avec son leader, +1 hors commandement.
      - sections: "11.3, 11.4"
        title: {en: Recovery, fr: Récupération}
        text:
          en: >-
            At the end of the turn after it left, a withdrawn unit rolls. On its disordered cohesion
            or less it returns, disordered, by its leader; otherwise it is eliminated. Salem Church,
            Zion Church and the Crossings have no recovery.
          fr: >-
            À la fin du tour qui suit son retrait, l’unité lance le dé. S’il ne dépasse pas sa
            cohésion désorganisée, elle revient, désorganisée, près de son leader ; sinon elle est
            éliminée. Pas de récupération à Salem Church, à Zion Church ni dans les Traversées.
  - title: {en: The battle book, fr: Le livre de bataille}
    entries:
      - sections: "B1"
        title:
          en: Towns, railways and printed works
          fr: Villes, voies ferrées et ouvrages imprimés
        text:
          en: >-
            A town stands two levels high, and guns enter it only by a street. A railway moves as a
            trail, and its embankment counts as works unless an attack comes along the rails. The
            sunken road is works as well as a wall. The other printed works date from 1863.
          fr: >-
            Une ville est haute de deux niveaux, et les canons n’y entrent que par une rue. Une voie
            ferrée vaut une piste, et son remblai une position renforcée, sauf attaque le long des
            rails. La route encaissée est à la fois position renforcée et mur. Les autres ouvrages
            imprimés datent de 1863.
        ruling:
          en: An embankment does not add to an improved position.
          fr: Un remblai ne s’ajoute pas à une position renforcée.
      - sections: "B2, B3"
        title: {en: Guns at Fredericksburg, fr: L’artillerie à Fredericksburg}
        text:
          en: >-
            The Union’s artillery marker lets the guns east of the river fire. Rapp and AoP
            batteries act under it or under one of their corps.

            Long-range guns have an extra shot at 3 to 20 hexes: a natural 9 forces a cohesion
            check.
          fr: >-
            Le marqueur d’artillerie de l’Union fait tirer les canons à l’est de la rivière. Les
            batteries Rapp et AoP agissent sous lui ou sous l’un de leurs corps.

            Les canons à longue portée ont un tir de plus, de 3 à 20 hexagones : un 9 naturel impose
            un test de cohésion.
        ruling: {en: The long shot needs arc and sight., fr: Le tir long exige l’arc et la vue.}
      - sections: "B4, B5"
        title: {en: Grand Divisions and cavalry, fr: Grandes Divisions et cavalerie}
        text:
          en: >-
            At Fredericksburg the Union plays only six corps markers a turn, from two of its three
            Grand Divisions. Pleasonton’s marker is extra, and serves either his cavalry or the
            guns. Bayard acts with VI Corps, Averell with V, and Stuart with Jackson.
          fr: >-
            À Fredericksburg, l’Union ne joue que six marqueurs de corps par tour, pris dans deux de
            ses trois Grandes Divisions. Celui de Pleasonton vient en plus, et sert soit sa
            cavalerie, soit les canons. Bayard agit avec le VIe corps, Averell avec le Ve, et Stuart
            avec Jackson.
        ruling:
          en: The six are chosen in the open, before the initiative.
          fr: Les six sont choisis à découvert, avant l’initiative.
      - sections: "B6, B7"
        title: {en: Corps or division markers, fr: Marqueurs de corps ou de division}
        text:
          en: >-
            At Chancellorsville each Confederate corps puts in either its own two markers or two for
            each division. Reserve guns need no leader; Confederate ones that start a turn stacked
            with troops join their command.
          fr: >-
            À Chancellorsville, chaque corps confédéré met au pot soit ses deux marqueurs, soit deux
            par division. L’artillerie de réserve se passe de leader ; celle des Confédérés qui
            commence un tour empilée avec des troupes rejoint leur commandement.
        ruling:
          en: >-
            Choose before the initiative. Under division markers, each reserve battery follows one
            division.
          fr: >-
            On choisit avant l’initiative. Sous marqueurs de division, chaque batterie de réserve
            suit une division.
      - sections: "B8"
        title: {en: The longer start of a turn, fr: Début de tour étendu}
        text:
          en: >-
            In the two large Chancellorsville scenarios: weather, initiative, Sedgwick, strategic
            movement, arrivals from off the map, Hooker, the balloon, and then the first marker.
          fr: >-
            Dans les deux grands scénarios de Chancellorsville : météo, initiative, Sedgwick,
            mouvement stratégique, retours hors carte, Hooker, le ballon, puis le premier marqueur.
      - sections: "B9"
        title: {en: Union indecision, fr: Indécision de l’Union}
        text:
          en: >-
            A Union corps acts only on a roll within the range on its marker. A command adds 1 for
            each map sheet between it and Hooker, and needs no roll if its leader is within Hooker’s
            range.
          fr: >-
            Un corps de l’Union n’agit que sur un jet compris dans la fourchette de son marqueur. Un
            commandement ajoute 1 par carte d’écart avec Hooker, et se passe de jet si son leader
            est à portée de Hooker.
        ruling:
          en: One roll serves the whole corps. Most ranges are our estimates.
          fr: >-
            Un seul jet vaut pour tout le corps. La plupart des fourchettes sont nos estimations.
      - sections: "B10"
        title: {en: Strategic movement, fr: Mouvement stratégique}
        text:
          en: >-
            Units in command may be marked at the start of a turn. They act only on the strategic
            marker, with four times their MP, on pikes and roads, unstacked, and over three hexes
            from the enemy.

            If charged they cannot fire, give the enemy +2, and lose the status.
          fr: >-
            Des unités commandées peuvent être désignées en début de tour. Elles n’agissent que sur
            le marqueur stratégique, avec le quadruple de leurs PM, sur routes et grandes routes,
            sans s’empiler, à plus de trois hexagones de l’ennemi.

            Chargées, elles ne tirent pas, donnent +2 à l’ennemi et perdent ce statut.
        ruling:
          en: >-
            The status also lapses near the enemy, and for a unit that ends its move still stacked.
          fr: >-
            Le statut tombe aussi près de l’ennemi, et pour une unité qui finit son mouvement encore
            empilée.
      - sections: "B12, B14"
        title: {en: Pontoons and blown bridges, fr: Pontons et ponts détruits}
        text:
          en: >-
            A Union train bridges a river, canal or run in two activations, if no enemy troops are
            at or beside the far end. Their approach, or a disorder from guns, delays it. A charge
            destroys a train.

            A brigade out of contact spends its activation at one end, with no enemy at the other,
            to blow a bridge for good, or to destroy or take up a pontoon.
          fr: >-
            Un train de l’Union ponte une rivière, un canal ou un cours d’eau en deux activations,
            sans troupe ennemie à l’autre bout ni à côté. Leur approche, ou une désorganisation par
            le canon, le retarde. Une charge détruit un train.

            Une brigade hors contact passe son activation à un bout, sans ennemi à l’autre, pour
            faire sauter un pont à jamais, ou détruire ou démonter un ponton.
        ruling:
          en: A pontoon that is taken up leaves its train on the bank that you choose.
          fr: Un ponton démonté laisse son train sur la rive de votre choix.
      - sections: "B13"
        title: {en: Improving a ford, fr: Améliorer un gué}
        text:
          en: >-
            With steady Union infantry at both ends, out of contact, roll at each later activation:
            5 or more makes a bad ford good, +1 for each earlier failure.
          fr: >-
            Avec de l’infanterie de l’Union en bon ordre aux deux bouts, hors contact, lancez à
            chaque activation suivante : 5 ou plus rend bon un mauvais gué, à +1 par échec
            antérieur.
      - sections: "B15"
        title: {en: Improved positions, fr: Positions renforcées}
        text:
          en: >-
            Infantry digs one in two activations, though not in a town or marsh, or on the river’s
            bank. It gives −1 to enemy guns and charges, +1 to your defensive fire, and the choice
            of holding (9.8).
          fr: >-
            L’infanterie en creuse une en deux activations, sauf en ville, en marais ou au bord de
            la rivière. Elle donne −1 aux canons et aux charges de l’ennemi, +1 à votre tir
            défensif, et le choix de tenir (9.8).
        ruling:
          en: >-
            It takes the stack’s facing when it is finished. Only the −1 against guns is the book’s
            figure.
          fr: >-
            Elle prend l’orientation de la pile à son achèvement. Seul le −1 contre les canons est
            un chiffre du livre.
      - sections: "B16"
        title: {en: Hooker and the roof, fr: Hooker et le toit}
        text:
          en: >-
            With the initiative, a Confederate battery in command that has Hooker at −2 or better
            may give up its first shot to roll: a 9 stuns him, once a game, for a die’s worth of
            turns. Meanwhile the Confederacy has the initiative, and every indecision roll is made,
            at +3.
          fr: >-
            Avec l’initiative, une batterie confédérée commandée qui a Hooker à −2 ou mieux peut
            céder son premier tir pour un jet : un 9 l’assomme, une fois par partie, pour un dé de
            tours. Entre-temps, les Confédérés ont l’initiative, et tout jet d’indécision a lieu, à
            +3.
        ruling:
          en: The battery needs sight, but not arc.
          fr: Il faut à la batterie la vue, mais pas l’arc.
      - sections: "B17, 14.3, 14.4"
        title: {en: Marching off the map, fr: Mouvement hors carte}
        text:
          en: >-
            A command leaves by one of its entry hexes and names another in secret. Each strategic
            marker advances it one stage, except on bad ground. It may enter from the turn after the
            last stage.
          fr: >-
            Un commandement sort par un de ses hexagones d’entrée et en désigne un autre en secret.
            Chaque marqueur stratégique l’avance d’une étape, sauf sur mauvais sol. Il peut rentrer
            dès le tour qui suit la dernière.
        ruling:
          en: The distances are ours. The entry is revealed when the arrival is declared.
          fr: Les distances sont les nôtres. L’entrée est révélée quand le retour est annoncé.
      - sections: "B18"
        title: {en: Sedgwick, fr: Sedgwick}
        text:
          en: >-
            VI Corps waits. With the initiative, by day and after the first turn, the Union rolls: a
            0 or 9 sets it going, as does dawn on 4 May. The enemy’s approach may rouse it sooner,
            in part or wholly.

            I Corps and Gibbon each have a secret order: stay with him, or cross at a named ford.
          fr: >-
            Le VIe corps attend. Avec l’initiative, de jour et après le premier tour, l’Union
            lance : 0 ou 9 le met en marche, tout comme l’aube du 4 mai. L’approche de l’ennemi peut
            le réveiller plus tôt, en partie ou tout à fait.

            Le Ier corps et Gibbon ont chacun un ordre secret : rester avec lui, ou passer à un gué
            désigné.
        ruling:
          en: >-
            A wing keeps to the north bank, and cannot attack, until it has crossed by its ford or a
            pontoon within two hexes of it.
          fr: >-
            Une aile reste sur la rive nord, sans attaquer, jusqu’à avoir passé son gué ou un ponton
            à deux hexagones au plus.
      - sections: "B19"
        title: {en: The balloon, fr: Le ballon}
        text:
          en: >-
            With the initiative, and unless it rains hard, the Union may watch one sheet for marches
            bound there: +1 for each sheet west of Fredericksburg’s, +1 unless the sky is clear.

            0 finds them all; 1–2 those with a leader; 3–5 only the edge that those make for; 6
            grounds the balloon a while; 7 loses it.
          fr: >-
            Avec l’initiative, et sauf forte pluie, l’Union peut guetter sur une carte les marches
            qui s’y rendent : +1 par carte à l’ouest de celle de Fredericksburg, +1 si le ciel n’est
            pas clair.

            0 les découvre toutes ; 1–2 celles qui ont un leader ; 3–5 seulement le bord qu’elles
            visent ; 6 cloue le ballon au sol un temps ; 7 le perd.
        ruling:
          en: It flies by day, and only while some Confederate march is under way.
          fr: Il vole de jour, et seulement si une marche confédérée est en cours.
