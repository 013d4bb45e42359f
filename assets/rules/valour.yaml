kind: rules-summary
game: valour
format: 1
note:
  en: >-
    A summary in our own words, with the rulebook’s section numbers. The Charts tab has the profiles
    and the cards.
  fr: >-
    Un résumé de notre plume, avec les numéros de section du livret. L’onglet Tables donne les
    profils et les cartes.

chapters:
  - title: {en: Armies, fr: Les armées}
    entries:
      - sections: "1.0, 1.0.1, 1.0.2"
        title: {en: Dice and modifiers, fr: Dés et modificateurs}
        text:
          en: >-
            Dice are six-sided. A natural 6 always succeeds, a natural 1 always fails, and no die is
            re-rolled twice. Halve a value first, and once at most; then add and subtract, and round
            down, never below 1. You may measure at any time.
          fr: >-
            Les dés ont six faces. Un 6 naturel réussit toujours, un 1 échoue toujours, et aucun dé
            ne se relance deux fois. Divisez d’abord une valeur, une seule fois ; puis ajoutez,
            retranchez et arrondissez en dessous, sans passer sous 1. On mesure quand on veut.
      - sections: "1.1, 1.1.1, 1.1.2"
        title: {en: Front arc and contact, fr: Arc frontal et contact}
        text:
          en: >-
            A unit sees and fires only within its front arc. Units are in contact when their bases
            touch, if only at a corner.
          fr: >-
            Une unité ne voit et ne tire que dans son arc frontal. Deux unités sont en contact dès
            que leurs socles se touchent, même par un coin.
        ruling:
          en: >-
            A unit is one rectangle, whose arc leaves its front corners at 45°. The base sizes are
            ours.
          fr: >-
            Une unité est un rectangle, dont l’arc part des coins avant à 45°. La taille des socles
            est la nôtre.
      - sections: "1.2, 1.2.1, 1.2.3"
        title: {en: Formations, fr: Formations}
        text:
          en: >-
            Three files or fewer make a march column. A wider unit is formed: a line in one or two
            ranks, an attack column in more. Over six figures need two ranks.

            A limbered gun counts as a march column, an unlimbered one as a line.
          fr: >-
            Trois files au plus font une colonne de marche. Plus large, l’unité est déployée : en
            ligne sur un ou deux rangs, en colonne d’attaque au-delà. Plus de six figurines exigent
            deux rangs.

            Un canon attelé vaut une colonne de marche, dételé une ligne.
      - sections: "1.3, 1.4, 2.2"
        title: {en: Brigades and commanders, fr: Brigades et commandants}
        text:
          en: >-
            A brigade is 2 to 8 units and a leader; the army has one commander besides. Commanders
            neither fight, nor take objectives, nor are shot at. With several players a side, each
            has brigades, and the commander-in-chief settles the order of play.
          fr: >-
            Une brigade, c’est 2 à 8 unités et un commandant ; l’armée a en plus un général en chef.
            Les commandants ne combattent pas, ne prennent pas d’objectif et ne sont pas des cibles.
            À plusieurs par camp, chacun a ses brigades, et le général en chef règle l’ordre du jeu.
        ruling:
          en: A commander on whom a friendly unit ends steps aside.
          fr: Un commandant sur lequel s’arrête une unité amie s’écarte.
      - sections: "1.5"
        title: {en: Profiles and special rules, fr: Profils et règles spéciales}
        origin: reconstructed
        text:
          en: >-
            A profile gives range, fire dice, melee dice, and tenacity: the losses that shake the
            unit. The Charts tab lists every profile and special rule in play.

            Skirmishers may fire at half value and 6″ further, and still act, though not assault.
            Canister adds 2 dice within 12″. Open order moves 9″ on foot and halves losses from
            fire.
          fr: >-
            Un profil donne la portée, les dés de tir et de mêlée, et la ténacité : les pertes qui
            secouent l’unité. L’onglet Tables liste tous les profils et règles spéciales en jeu.

            Les tirailleurs peuvent tirer à demi-valeur, 6″ plus loin, et agir encore, sauf pour un
            assaut. La mitraille ajoute 2 dés à 12″ ou moins. L’ordre lâche avance de 9″ à pied et
            divise par deux les pertes au tir.
  - title: {en: The battle, fr: La bataille}
    entries:
      - sections: "2.0, 2.1"
        title: {en: Deployment, fr: Déploiement}
        text:
          en: >-
            The scenario sets the table, the armies, their zones and who moves first. Every unit
            deploys wholly within its side’s zone, clear of other units and of impassable ground.
          fr: >-
            Le scénario fixe la table, les armées, leurs zones et qui commence. Chaque unité se
            déploie tout entière dans la zone de son camp, à l’écart des autres unités et du terrain
            infranchissable.
        ruling:
          en: The scenarios are ours. The side that moves second deploys first.
          fr: Les scénarios sont les nôtres. Le camp qui joue en second se déploie en premier.
      - sections: "2.1.1"
        title: {en: Objectives, fr: Objectifs}
        text:
          en: >-
            End a turn with more units than the enemy within 6″ of an objective, and it is yours.
            One in defendable terrain must be occupied (T.3.2).
          fr: >-
            Finissez un tour avec plus d’unités que l’ennemi à 6″ d’un objectif, et il est à vous.
            S’il est en terrain défendable, il faut l’occuper (T.3.2).
        ruling:
          en: A tie changes nothing, and control outlasts leaving.
          fr: Une égalité ne change rien, et le contrôle demeure après le départ.
      - sections: "2.3, 3.0"
        title: {en: Turns and time, fr: Tours et durée}
        text:
          en: >-
            A side’s turn is fate (4.0), fire (5.0), action (6.0), melee (7.0). A round is a turn
            for each. Play stops after the last round, or after the round in which the agreed time
            runs out.
          fr: >-
            Le tour d’un camp : destin (4.0), tir (5.0), action (6.0), mêlée (7.0). Une manche
            compte un tour pour chacun. La partie cesse après la dernière manche, ou après celle où
            expire le temps convenu.
      - sections: "2.4, 4.0"
        title: {en: Fate cards, fr: Cartes de destin}
        text:
          en: >-
            Each side has thirteen cards and draws one a turn, in secret. Keep them as long as you
            like, and play any number, each at the moment that it names.
          fr: >-
            Chaque camp a treize cartes et en tire une par tour, en secret. Gardez-les à volonté, et
            jouez-en autant que vous voulez, chacune au moment qu’elle indique.
        ruling:
          en: >-
            The cards’ effects are reconstructed. You are asked whenever you might hold a card that
            fits, so that silence betrays nothing.
          fr: >-
            Les effets des cartes sont reconstitués. On vous interroge dès que vous pourriez avoir
            une carte qui convient, pour que le silence ne trahisse rien.
      - sections: "10.0"
        title: {en: Winning, fr: La victoire}
        text:
          en: >-
            At the end, score 1 for each objective that you hold and 1 for each defeat that the
            enemy has suffered (9.6). The higher score wins; equal scores draw.
          fr: >-
            À la fin, comptez 1 par objectif tenu et 1 par défaite subie par l’ennemi (9.6). Le
            meilleur score l’emporte ; à égalité, match nul.
      - sections: "11.0"
        title: {en: Reinforcements, fr: Renforts}
        text:
          en: >-
            They enter in their action phase without a test, in march column, with two moves, or one
            and a reform. They cannot assault. With no room, they wait a turn.
          fr: >-
            Ils entrent à leur phase d’action, sans test, en colonne de marche, avec deux
            mouvements, ou un seul et une reformation. Pas d’assaut. Faute de place, ils attendent
            un tour.
        ruling:
          en: >-
            They enter within 6″ of their point, in the order listed, and occupy no terrain in that
            turn.
          fr: >-
            Ils entrent à 6″ au plus de leur point, dans l’ordre de la liste, et n’occupent aucun
            terrain ce tour-là.
  - title: {en: Fire, fr: Le tir}
    entries:
      - sections: "5.0, 5.1, 5.2"
        title: {en: Who fires at whom, fr: Qui tire sur qui}
        text:
          en: >-
            Name one target at a time, each only once, and none in contact with your units. A firer
            must be formed, out of contact, and have it as the closest visible enemy not yet fired
            at. One unit leads; others support (8.2.1).

            Roll to hit (8.3). A unit fires once, and then has no action this turn.
          fr: >-
            Désignez les cibles une à une, chacune une seule fois, et aucune au contact des vôtres.
            Le tireur doit être déployé, hors contact, et avoir en elle le plus proche ennemi
            visible pas encore visé. Une unité mène ; d’autres soutiennent (8.2.1).

            Lancez pour toucher (8.3). Une unité ne tire qu’une fois, et n’agit plus ce tour-ci.
        ruling:
          en: >-
            An enemy in a melee is passed over for the next closest. Supports obey the
            closest-target rule too.
          fr: >-
            On saute un ennemi en mêlée pour le suivant. Les soutiens obéissent aussi à la règle de
            la cible la plus proche.
      - sections: "5.1.1, 5.1.2, 5.1.3"
        title: {en: Range and sight, fr: Portée et ligne de vue}
        text:
          en: >-
            Range is between the nearest figures. At least one front-rank figure must see the
            target: within its arc, by a line that keeps 1″ from other units and crosses no obstacle
            (T.2.5).
          fr: >-
            La portée se prend entre les figurines les plus proches. Une figurine au moins du
            premier rang doit voir la cible : dans son arc, par une ligne qui reste à 1″ des autres
            unités et ne traverse aucun obstacle (T.2.5).
        ruling:
          en: Commanders block no line. Units in contact need only the arc.
          fr: Les commandants ne masquent rien. Au contact, l’arc suffit.
  - title: {en: Action, fr: L’action}
    entries:
      - sections: "6.0, 6.1, 6.1.1"
        title: {en: Activating a brigade, fr: Activer une brigade}
        text:
          en: >-
            Take your brigades one by one. Each activates on a die of 2 or more, −1 if it has had a
            rout. The first needs no roll if its leader is within 24″ of the army commander.
          fr: >-
            Prenez vos brigades une à une. Chacune s’active sur 2 ou plus, à −1 si elle a connu une
            déroute. La première n’a pas de jet si son commandant est à 24″ au plus du général en
            chef.
        ruling:
          en: The leader of a brigade that fails stays put.
          fr: Le commandant d’une brigade qui échoue reste sur place.
      - sections: "6.2, 6.2.1"
        title: {en: Actions, fr: Actions}
        text:
          en: >-
            Each unit of the active brigade that has not fired may do one thing: move (6.3), retreat
            (6.4), assault (6.5), force march (6.6) or rally (9.1.1).
          fr: >-
            Chaque unité de la brigade activée qui n’a pas tiré peut faire une chose : se déplacer
            (6.3), battre en retraite (6.4), donner l’assaut (6.5), forcer la marche (6.6) ou se
            rallier (9.1.1).
      - sections: "6.2.2"
        title: {en: Messengers, fr: Estafettes}
        text:
          en: A unit over 12″ from its brigade’s leader acts only on a die of 4 or more.
          fr: >-
            Si plus de 12″ la séparent de son commandant de brigade, une unité n’agit que sur 4 ou
            plus.
      - sections: "6.3"
        title: {en: Moving, fr: Mouvement}
        text:
          en: >-
            Infantry in line 8″; in either column 12″; cavalry 18″; guns 12″ limbered and 3″
            unlimbered. Wheel, sidestep or step back as you like, so long as no figure goes further;
            an about-face at the end is free.

            You may pass through friends, but not end touching them or leave the table.
          fr: >-
            Infanterie en ligne 8″ ; en colonne 12″ ; cavalerie 18″ ; canons 12″ attelés, 3″
            dételés. Pivotez, glissez ou reculez à votre gré, pourvu qu’aucune figurine n’aille plus
            loin ; le demi-tour final est gratuit.

            On traverse ses amis, sans finir à leur contact ni quitter la table.
        ruling:
          en: The corner that spends most sets the distance.
          fr: Le coin qui dépense le plus fixe la distance.
      - sections: "6.3.1"
        title: {en: Keeping from the enemy, fr: Distance à l’ennemi}
        text:
          en: >-
            Only an assault may come within 3″ of an enemy unit, and from there only a retreat gets
            away. An enemy commander in your path is put back within 6″ of his nearest unit.
          fr: >-
            Seul un assaut approche à 3″ d’une unité ennemie, et de là seule une retraite permet de
            partir. Un commandant ennemi sur votre chemin est replacé à 6″ au plus de son unité la
            plus proche.
      - sections: "6.3.2"
        title: {en: Reforming, fr: Reformation}
        text:
          en: >-
            Before or after a move or retreat, a unit may take any formation and facing around the
            middle of its front, if it is over 3″ from the enemy both before and after.
          fr: >-
            Avant ou après un mouvement ou une retraite, l’unité peut prendre toute formation et
            orientation autour du milieu de son front, si elle est à plus de 3″ de l’ennemi avant
            comme après.
        ruling:
          en: Limbering is a reform. Both formations need room, clear of friends.
          fr: >-
            Atteler est une reformation. Il faut de la place, hors des amis, pour les deux
            formations.
      - sections: "6.4"
        title: {en: Retreating, fr: Retraite}
        text:
          en: >-
            A move that may begin in contact or within 3″, and ends over 3″ from every enemy, still
            in sight of the one that saw it. A unit that must retreat and cannot, routs.
          fr: >-
            Un mouvement qui peut partir du contact ou de moins de 3″, et finit à plus de 3″ de tout
            ennemi, toujours en vue de celui qui la voyait. L’unité qui doit reculer et ne le peut
            pas déroute.
        ruling:
          en: >-
            It ends in the arc of the nearest enemy that had it in its arc. A forced retreat is no
            action.
          fr: >-
            Elle finit dans l’arc du plus proche ennemi qui l’avait dans le sien. Une retraite
            forcée n’est pas une action.
      - sections: "6.5, 6.5.1"
        title: {en: Assaulting, fr: Assaut}
        text:
          en: >-
            Move into contact, with three front figures, against the closest visible enemy that is
            not already engaged. If he sees you, you must hit his front.

            Guns and units in contact never assault. Infantry assaults cavalry only from within 6″.
          fr: >-
            Allez au contact, avec trois figurines du front, du plus proche ennemi visible qui n’est
            pas déjà engagé. S’il vous voit, il faut aborder son front.

            Jamais d’assaut pour les canons ni pour une unité au contact. L’infanterie n’aborde la
            cavalerie que depuis 6″ au plus.
        ruling:
          en: Closest means the closest that can be reached. No reform is allowed.
          fr: >-
            Le plus proche s’entend du plus proche qu’on puisse atteindre. Aucune reformation n’est
            permise.
      - sections: "6.6"
        title: {en: Forced march, fr: Marche forcée}
        text:
          en: >-
            Twice the move, without reforming, if it begins and ends over 18″ from every enemy unit.
          fr: >-
            Le double du mouvement, sans reformation, si l’ennemi est à plus de 18″ au départ comme
            à l’arrivée.
      - sections: "6.7"
        title: {en: Moving commanders, fr: Mouvement des commandants}
        text:
          en: >-
            A leader moves after his brigade, and the army commander at the end of the phase:
            anywhere within 36″, at least 6″ from enemy units.
          fr: >-
            Un commandant bouge après sa brigade, et le général en chef en fin de phase : n’importe
            où à 36″ au plus, à 6″ au moins des unités ennemies.
        ruling:
          en: Moving a brigade’s leader ends its activation.
          fr: Déplacer le commandant d’une brigade termine son activation.
  - title: {en: Melee and attacks, fr: Mêlée et attaques}
    entries:
      - sections: "7.0, 7.1"
        title: {en: Declaring melees, fr: Déclarer les mêlées}
        text:
          en: >-
            Every unit of yours in contact must fight, and names one enemy that it touches. If
            several name the same one, one leads and the rest support (8.2.2). Declare them all
            before any is fought.
          fr: >-
            Toutes vos unités au contact doivent combattre, et désignent chacune un ennemi qu’elles
            touchent. Si plusieurs visent le même, l’une mène et les autres soutiennent (8.2.2).
            Tout se déclare avant le premier combat.
      - sections: "7.2, 7.2.1, 7.2.2, 7.2.3, 7.2.4"
        title: {en: Fighting a melee, fr: Résoudre une mêlée}
        text:
          en: >-
            Both lead units roll to hit (8.3). More hits wins; a tie goes to the side in cover, or
            else to the attacker. Then mark the losses: only the loser tests valour (9.2). Beaten
            cavalry retreats even if it passes.
          fr: >-
            Les deux unités de tête lancent pour toucher (8.3). Le plus de touches l’emporte ;
            l’égalité va au camp à couvert, sinon à l’attaquant. Marquez ensuite les pertes : seul
            le perdant teste sa valeur (9.2). La cavalerie battue recule même si elle réussit.
        ruling:
          en: >-
            Both strike as they were before the fight. Beaten infantry that passes stays in contact.
          fr: >-
            Chacun frappe dans son état d’avant le combat. L’infanterie battue qui réussit son test
            reste au contact.
      - sections: "8.0, 8.1, 8.1.1, 8.1.2, 8.1.3, 8.1.4, 8.1.5, 8.1.6"
        title: {en: How many dice, fr: Le nombre de dés}
        text:
          en: >-
            Start from the lead unit’s fire or melee value.

            Halved: fire from an attack column; fire when under half the front rank sees the target;
            melee against an enemy that it cannot see.

            +1: enfilade, when the target cannot see you; guns against a column. Infantry in line
            adds half its fire to a melee against an enemy that it sees.

            A march column cannot fire or support, and has 1 die in melee.
          fr: >-
            Partez de la valeur de tir ou de mêlée de l’unité de tête.

            Moitié : tir d’une colonne d’attaque ; cible masquée à plus de la moitié du premier
            rang ; mêlée contre un ennemi qu’elle ne voit pas (débordée).

            +1 : enfilade, quand la cible ne vous voit pas ; canons contre une colonne (cible
            dense). L’infanterie en ligne ajoute la moitié de son tir en mêlée contre un ennemi
            qu’elle voit.

            Une colonne de marche ne tire ni ne soutient, et a 1 dé en mêlée.
        ruling:
          en: Enfilade needs you wholly outside the target’s arc. Open order is no line.
          fr: >-
            L’enfilade exige d’être tout entier hors de l’arc de la cible. L’ordre lâche n’est pas
            une ligne.
      - sections: "8.2, 8.2.1, 8.2.2"
        title: {en: Support, fr: Soutien}
        text:
          en: >-
            Up to three formed units may support an attack, each once a phase. In fire each adds 1
            die, and needs three front figures in range and sight. In melee each adds 2, and needs
            three in contact.
          fr: >-
            Jusqu’à trois unités déployées soutiennent une attaque, chacune une fois par phase. Au
            tir, chacune ajoute 1 dé, avec trois figurines du front à portée et en vue. En mêlée,
            chacune en ajoute 2, avec trois figurines au contact.
        ruling:
          en: An attacker that touches an enemy whom nobody has named must lead against him.
          fr: Un attaquant qui touche un ennemi que nul n’a désigné doit mener contre lui.
      - sections: "8.2.3"
        title: {en: Brigade support, fr: Soutien de brigade}
        text:
          en: >-
            A formed unit of the same brigade, within 3″ and out of contact, lets the lead unit
            re-roll one die.
          fr: >-
            Une unité déployée de la même brigade, à 3″ au plus et hors contact, fait relancer un dé
            à l’unité de tête.
        ruling:
          en: >-
            One re-roll an attack. It uses the neighbour’s support for the phase, not its action or
            its own fire.
          fr: >-
            Une relance par attaque. Le voisin y dépense son soutien de la phase, mais ni son action
            ni son propre tir.
      - sections: "8.3, 8.3.1"
        title: {en: Rolling to hit, fr: Toucher}
        text:
          en: >-
            Each die of 4 or more is a loss for the target. +1 if the attacker and its supports have
            no losses; −1 if any of them is shaken. Fire has −1 against light cover and −2 against
            heavy.
          fr: >-
            Chaque dé de 4 ou plus inflige une perte à la cible. +1 si l’attaquant et ses soutiens
            n’ont aucune perte ; −1 si l’un d’eux est secoué. Le tir subit −1 contre un couvert
            léger, −2 contre un lourd.
  - title: {en: Morale, fr: Le moral}
    entries:
      - sections: "9.0, 9.1"
        title: {en: Shaken units, fr: Unités secouées}
        text:
          en: >-
            Losses equal to its tenacity shake a unit: −1 to hit. Each loss beyond that is not
            marked, but brings a valour test (9.2).
          fr: >-
            Des pertes égales à sa ténacité secouent une unité : −1 pour toucher. Toute perte de
            plus n’est pas marquée, mais impose un test de valeur (9.2).
      - sections: "9.1.1"
        title: {en: Rallying, fr: Ralliement}
        text:
          en: >-
            As its action, a unit removes one loss on a die of 4 or more, +1 if it is over 18″ from
            the enemy.
          fr: >-
            Comme action, une unité efface une perte sur 4 ou plus, à +1 si elle est à plus de 18″
            de l’ennemi.
        ruling:
          en: Any unit out of contact may rally, shaken or not.
          fr: Toute unité hors contact peut se rallier, secouée ou non.
      - sections: "9.2, 9.2.1, 9.2.2, 9.3"
        title: {en: Valour tests and routs, fr: Tests de valeur et déroutes}
        text:
          en: >-
            Roll a die for each loss beyond tenacity, +1 under fire. Any result under 4 routs the
            unit, which leaves the table for good. A melee’s winner never tests.

            Guns that lose a melee rout at once, as does infantry beaten by cavalry.
          fr: >-
            Lancez un dé par perte au-delà de la ténacité, à +1 sous le feu. Un seul résultat sous
            4, et l’unité déroute : elle quitte la table pour de bon. Le vainqueur d’une mêlée ne
            teste pas.

            Des canons battus en mêlée déroutent d’office, comme l’infanterie battue par la
            cavalerie.
        ruling:
          en: >-
            The book’s text is faulty here: we read 4 as a pass, and count only the losses beyond
            tenacity.
          fr: >-
            Le livret est fautif ici : nous lisons 4 comme une réussite, et ne comptons que les
            pertes au-delà de la ténacité.
      - sections: "9.5, 9.5.1"
        title: {en: Fortitude tests, fr: Tests de courage}
        text:
          en: >-
            After a phase, a brigade rolls a die for each of its units that routed in it: +1 with
            five units left, +1 with its leader within 12″ of the army commander, −1 once half have
            routed.

            Any result under 4 makes it waver: its shaken units rout, and those within 6″ of the
            enemy take a loss and retreat.
          fr: >-
            Après une phase, la brigade lance un dé par unité qui y a dérouté : +1 s’il lui en reste
            cinq, +1 si son commandant est à 12″ au plus du général en chef, −1 si la moitié a
            dérouté.

            Un seul résultat sous 4, et elle vacille : ses unités secouées déroutent, et celles à 6″
            de l’ennemi prennent une perte et reculent.
        ruling:
          en: Routs caused by wavering bring no new test.
          fr: Les déroutes dues au vacillement n’amènent pas de nouveau test.
      - sections: "9.4, 9.6"
        title: {en: Defeats, fr: Défaites}
        text:
          en: >-
            An army suffers a defeat each time that a brigade wavers, and when one is broken by
            losing its last unit. Each is a point for the enemy (10.0).
          fr: >-
            L’armée subit une défaite chaque fois qu’une brigade vacille, et quand l’une est brisée
            par la perte de sa dernière unité. Chacune vaut un point à l’ennemi (10.0).
  - title: {en: Terrain, fr: Le terrain}
    entries:
      - sections: "T.1, T.1.1, T.1.2, T.1.3, T.1.4, T.1.5, T.1.6"
        title: {en: Kinds of terrain, fr: Types de terrain}
        text:
          en: >-
            Buildings: defendable, heavy cover. Woods: either defendable, or rough, and in both
            cases light cover and an obstacle. Low fences, hedges and walls: barriers and light
            cover; high ones: impassable obstacles.

            Hills: obstacles, and cover in melee for the higher unit. Rivers: impassable. Streams,
            fords and mud: rough. Roads and bridges: roadways.
          fr: >-
            Bâtiments : défendables, couvert lourd. Bois : défendables ou difficiles, et toujours
            couvert léger et obstacle. Clôtures, haies et murs bas : barrières et couvert léger ;
            hauts : obstacles infranchissables.

            Collines : obstacles, et couvert en mêlée pour l’unité la plus haute. Rivières :
            infranchissables. Ruisseaux, gués et boue : difficiles. Routes et ponts : voies de
            circulation.
      - sections: "T.2, T.2.1, T.2.3, T.2.4, T.2.6"
        title: {en: Terrain and movement, fr: Terrain et mouvement}
        text:
          en: >-
            Rough ground costs double. A barrier costs 4″, and units that touch it from both sides
            are in contact. A march column pays half on a roadway. Nothing enters impassable ground.
          fr: >-
            Le terrain difficile coûte double. Une barrière coûte 4″, et des unités qui la touchent
            de part et d’autre sont en contact. Une colonne de marche paie moitié sur une voie. Rien
            n’entre en terrain infranchissable.
        ruling:
          en: Each barrier costs a unit 4″ once in a move, and a road opens it.
          fr: Chaque barrière coûte 4″ à l’unité une fois par mouvement, et une route l’ouvre.
      - sections: "T.2.2, T.2.5"
        title: {en: Cover and obstacles, fr: Couverts et obstacles}
        text:
          en: >-
            A target is in cover if every line of sight to it passes through cover: −1 to fire if
            light, −2 if heavy, and it wins a tied melee against a unit in the open. An obstacle
            blocks sight.
          fr: >-
            Une cible est à couvert si toute ligne de vue vers elle traverse un couvert : −1 au tir
            s’il est léger, −2 s’il est lourd, et elle gagne une mêlée à égalité contre une unité à
            découvert. Un obstacle coupe la vue.
        ruling:
          en: >-
            Sight passes into and out of a wood or a hill, never right through. A barrier that the
            firer touches gives no cover.
          fr: >-
            La vue entre dans un bois ou une colline et en sort, sans jamais les traverser. Une
            barrière que touche le tireur ne couvre pas.
      - sections: "T.3, T.3.1, T.3.2, T.3.3, T.3.7"
        title: {en: Occupying terrain, fr: Occuper un terrain}
        text:
          en: >-
            Defendable terrain holds one unit, which occupies it from within 3″ instead of moving. A
            garrison is in cover, fires all round from the edge, and cannot be enfiladed.

            From the next turn it may move out, in any formation, to within 6″ and over 3″ from the
            enemy; or into a section that shares 3″ of side.
          fr: >-
            Un terrain défendable reçoit une unité, qui l’occupe depuis 3″ au plus au lieu de
            bouger. La garnison est à couvert, tire de tous côtés depuis le bord, et ne craint pas
            l’enfilade.

            Dès le tour suivant, elle peut sortir, en toute formation, à 6″ au plus et à plus de 3″
            de l’ennemi ; ou passer dans une section qui partage 3″ de côté.
      - sections: "T.3.4, T.3.5, T.3.6"
        title: {en: Fighting a garrison, fr: Combattre une garnison}
        text:
          en: >-
            You may come within 3″ of a garrison, but only an assault touches it. Infantry inside
            has half its fire and +1 melee. Cavalry and guns have half their melee, inside or
            attacking.

            If the garrison routs, the attacker may move in. A wavering garrison does not retreat.
            Enemies in adjoining sections must fight.
          fr: >-
            On peut approcher une garnison à moins de 3″, mais seul un assaut la touche.
            L’infanterie y a la moitié de son tir et +1 en mêlée. Cavalerie et canons ont la moitié
            de leur mêlée, dedans ou à l’attaque.

            Si la garnison déroute, l’attaquant peut entrer. Une garnison qui vacille ne recule pas.
            Des ennemis de sections voisines doivent se battre.
        ruling:
          en: If either side occupies terrain, there is no automatic rout and no cavalry retreat.
          fr: >-
            Si l’un des camps occupe un terrain, il n’y a ni déroute automatique ni retraite de
            cavalerie.
