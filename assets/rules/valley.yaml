kind: rules-summary
game: valley
format: 1
note:
  en: >-
    A summary in our own words, with the rulebook’s section numbers. The Charts tab has the tables.
  fr: >-
    Un résumé de notre plume, avec les numéros de section du livret. L’onglet Tables donne les
    tables.

chapters:
  - title: {en: The turn, fr: Le tour}
    entries:
      - sections: "3.0, 3.1"
        title: {en: Sequence of play, fr: Séquence de jeu}
        text:
          en: >-
            A turn is two days, and a strength point (SP) 300 men. It runs: replacements (4.0),
            initiative (5.0), action phases by each side in turn (7.0), combat (10.0), morale
            recovery (11.0), and the End Phase, which scores.

            The action phases alternate until every stack has been rolled for or its side has been
            stopped.
          fr: >-
            Un tour dure deux jours, et un point de force (PF) vaut 300 hommes. Dans l’ordre :
            remplacements (4.0), initiative (5.0), phases d’action de chaque camp à tour de rôle
            (7.0), combat (10.0), récupération du moral (11.0), puis la phase de fin, où l’on marque
            les points.

            Les phases d’action alternent tant qu’il reste une pile à commander dans un camp qui
            n’est pas arrêté.
        ruling:
          en: >-
            A phase needs one Command roll, though the stack may stay still. Passing ends the phase,
            not your turn.
          fr: >-
            Une phase exige un jet de commandement, même si la pile ne bouge pas. Passer termine la
            phase, pas votre tour.
      - sections: "4.0"
        title: {en: Reinforcements, fr: Renforts}
        text:
          en: Forces and drafts arrive at the start of the turn that the Records tab shows.
          fr: Forces et recrues arrivent au début du tour qu’indique l’onglet Fiches.
        ruling:
          en: >-
            They may act at once. If the enemy holds their hex, pick a nearest free road hex. There
            is no militia.
          fr: >-
            Elles peuvent agir aussitôt. Si l’ennemi tient leur hexagone, choisissez un des
            hexagones de route libres les plus proches. Il n’y a pas de milice.
      - sections: "4.1"
        title: {en: Replacements, fr: Remplacements}
        text:
          en: >-
            A point buys 1 SP of infantry; cavalry costs 2. Unspent points are lost. The commander
            must have a line of communication (7.1) and not be demoralised.

            In 1864, from the scenario’s given turn: 1 point on odd turns, 2 on even ones. In 1862
            the Lincoln track (13.0) sets the rate.
          fr: >-
            Un point achète 1 PF d’infanterie ; la cavalerie en coûte 2. Rien ne se garde. Le
            commandant doit avoir une ligne de communication (7.1) et ne pas être démoralisé.

            En 1864, dès le tour fixé par le scénario : 1 point aux tours impairs, 2 aux tours
            pairs. En 1862, c’est la piste de Lincoln (13.0) qui décide.
        ruling:
          en: In 1864 both sides receive them. A withdrawing force takes none.
          fr: En 1864, les deux camps en reçoivent. Une force en retrait n’en prend pas.
      - sections: "5.0"
        title: {en: Initiative, fr: Initiative}
        text:
          en: >-
            The Confederacy holds it in 1862, the Union in 1864. On a die of 1–5 the holder says who
            moves first; on a 6 the enemy does.
          fr: >-
            Elle est aux Confédérés en 1862, à l’Union en 1864. Sur 1–5 au dé, son détenteur dit qui
            bouge en premier ; sur 6, c’est l’adversaire.
  - title: {en: Command, fr: Commandement}
    entries:
      - sections: "6.0, 6.1, 6.2, 6.3, 6.4, 6.5"
        title: {en: Commanders’ ratings, fr: Valeurs des commandants}
        text:
          en: >-
            Command (1 is best, 4 worst) picks the column for movement and commitment. Initiative
            (high is good) serves to react, to leave an enemy’s hex and to recover. The combat bonus
            adds to fire.

            A stack uses only the ratings of its senior commander: the one with the lowest rank
            number.
          fr: >-
            Le commandement (1 est le meilleur, 4 le pire) donne la colonne de mouvement et
            d’engagement. L’initiative (plus elle est haute, mieux c’est) sert à réagir, à quitter
            un hexagone ennemi et à récupérer. Le bonus de combat s’ajoute au tir.

            Une pile n’utilise que les valeurs de son commandant au plus petit numéro de rang.
      - sections: "6.21"
        title: {en: Reaction, fr: Réaction}
        text:
          en: >-
            When the enemy enters a hex within your commander’s initiative, in hexes, you may roll a
            die. At or under his initiative, his force moves up to 4 MP at once. He may do so again
            and again, even after his own move.

            The zone stops at hills and at unbridged rivers.
          fr: >-
            Quand l’ennemi entre à une distance en hexagones au plus égale à l’initiative de votre
            commandant, vous pouvez lancer un dé. S’il ne dépasse pas cette initiative, la force
            dispose aussitôt de 4 PM. C’est possible sans limite, même après avoir bougé.

            La zone s’arrête aux collines et aux rivières sans pont.
        ruling:
          en: >-
            One try for each hex entered. No reaction to a reaction or a retreat, into an enemy’s
            hex, by rail, or while engaged or withdrawing.
          fr: >-
            Un essai par hexagone atteint. Pas de réaction à une réaction ou à une retraite, vers un
            hexagone ennemi, par le rail, au contact ou en retrait.
      - sections: "6.6"
        title: {en: Detachments, fr: Détachements}
        text:
          en: >-
            Before it moves, a commander may pay 1 MP to split off SP under a detachment counter,
            which ranks last. Infantry and cavalry never share a commander.
          fr: >-
            Avant de bouger, un commandant peut payer 1 PM pour confier des PF à un pion de
            détachement, de dernier rang. Infanterie et cavalerie n’ont jamais le même commandant.
        ruling:
          en: >-
            Each side has four such counters. Commanders of one arm in a hex may also pass SP, for 1
            MP each.
          fr: >-
            Chaque camp a quatre de ces pions. Des commandants de même arme, dans un hexagone,
            peuvent aussi se passer des PF, pour 1 PM chacun.
      - sections: "7.0"
        title: {en: The Command roll, fr: Le jet de commandement}
        text:
          en: >-
            One die gives the number of stacks that you may try in this phase. For each, two dice on
            its commander’s column give 0 to 10 MP; low is good. Add 1 if demoralised, and 1 without
            a line of communication (7.1).

            No MP ends your phase. A total of 12 or more ends your movement for the turn, reactions
            apart.

            Cavalry alone gains 2 MP. A wagon holds a stack to 6 MP, a depot to 4.
          fr: >-
            Un dé donne le nombre de piles que vous pouvez tenter dans cette phase. Pour chacune,
            deux dés sur la colonne de son commandant donnent de 0 à 10 PM ; un jet bas est bon.
            Ajoutez 1 si elle est démoralisée, et 1 sans ligne de communication (7.1).

            Aucun PM : votre phase s’arrête. Un total de 12 ou plus : vous ne bougez plus de ce
            tour, hors réactions.

            La cavalerie seule gagne 2 PM. Un chariot limite la pile à 6 PM, un dépôt à 4.
        ruling:
          en: The bonus and the limits apply to each group as it sets out. Zero stays zero.
          fr: Le bonus et les limites valent pour chaque groupe à son départ. Zéro reste zéro.
      - sections: "7.1"
        title: {en: Line of communication, fr: Ligne de communication}
        text:
          en: >-
            Up to four hexes across country, then any length of road or railroad to your depot.
            Enemy units, burnt bridges and cut rails break it; zones of control do not. Confederates
            cannot use the B&O.

            Without it: +1 to the Command roll, and no replacements.
          fr: >-
            Quatre hexagones au plus à travers champs, puis routes et voies ferrées sans limite
            jusqu’à votre dépôt. Unités ennemies, ponts détruits et voies coupées la rompent ; pas
            les zones de contrôle. Le B&O est fermé aux Confédérés.

            Sans elle : +1 au jet de commandement, et aucun remplacement.
        ruling:
          en: It crosses no unbridged river. A limbered depot anchors no line.
          fr: >-
            Elle ne franchit aucune rivière sans pont. Un dépôt attelé ne lui sert pas de source.
  - title: {en: Movement, fr: Mouvement}
    entries:
      - sections: "8.0, 8.1"
        title: {en: Moving and stacking, fr: Mouvement et empilement}
        text:
          en: >-
            A stack moves together, at its slowest unit’s pace, or in groups: each group has 1 MP
            less for each unit that left before it, but at least 1. A hex holds any number. Nobody
            is picked up on the way.

            Enemy troops stop you in their hex (8.3). Enemy wagons, depots and commanders without SP
            are destroyed as you pass.
          fr: >-
            Une pile bouge d’un bloc, au pas du plus lent, ou par groupes : chacun a 1 PM de moins
            par unité partie avant lui, mais au moins 1. L’empilement est libre. On ne ramasse
            personne en route.

            Des troupes ennemies vous arrêtent dans leur hexagone (8.3). Chariots, dépôts et
            commandants sans PF sont détruits au passage.
        ruling:
          en: Units may be dropped off, and then move no further.
          fr: On peut déposer des unités, qui ne vont alors pas plus loin.
      - sections: "8.2"
        title: {en: Terrain costs, fr: Coûts du terrain}
        text:
          en: >-
            Pike ½ MP; road or railroad 1; clear 1 for Confederates, 2 for the Union, 3 for wagons
            and depots; hill 2.

            Add for the hexside: uphill 1 (wagons 2, and 1 downhill); creek 2 (wagons 3); unbridged
            river 4; steep side 2 (cavalry 3). Wagons and depots cross neither of the last two.
          fr: >-
            Route principale ½ PM ; route ou voie ferrée 1 ; terrain clair 1 pour les Confédérés, 2
            pour l’Union, 3 pour chariots et dépôts ; colline 2.

            Pour le côté d’hexagone, ajoutez : montée 1 (chariots 2, et 1 en descente) ; ruisseau 2
            (chariots 3) ; rivière sans pont 4 ; escarpement 2 (cavalerie 3). Ces deux derniers
            arrêtent chariots et dépôts.
        ruling:
          en: >-
            Following a road cancels hex, slope and creek costs. Mountains are hills with steep
            sides. Fords and ferries count as bridges.
          fr: >-
            Suivre une route annule le coût de l’hexagone, de la pente et du ruisseau. Une montagne
            est une colline escarpée. Gués et bacs valent des ponts.
      - sections: "8.3"
        title: {en: The enemy’s hex, fr: L’hexagone ennemi}
        text:
          en: >-
            Entering costs 1 MP more and ends the move. To leave, roll a die at or under your
            initiative, +1 if the enemy’s is higher and −1 if it is lower; then pay 1 MP more.
          fr: >-
            Y entrer coûte 1 PM de plus et termine le mouvement. Pour en sortir, le dé ne doit pas
            dépasser votre initiative, à +1 si celle de l’ennemi est supérieure, à −1 si elle est
            inférieure ; payez alors 1 PM de plus.
        ruling:
          en: One test serves the whole stack. If it fails, the stack stays.
          fr: Un seul test vaut pour toute la pile. S’il échoue, elle reste.
      - sections: "8.4"
        title: {en: Cavalry zones and facing, fr: Zones et orientation de la cavalerie}
        text:
          en: >-
            Only cavalry faces. The three hexes in its front cost the enemy 2 MP more, and the ring
            beyond them 1. Union cavalry in 1862 has the three hexes only, at 1.

            A zone stops at hills, mountains and unbridged rivers, and goes no further than an
            enemy’s hex. Entrenched cavalry has none.
          fr: >-
            Seule la cavalerie s’oriente. Ses trois hexagones de front coûtent 2 PM de plus à
            l’ennemi, et l’anneau suivant 1. En 1862, celle de l’Union n’a que les trois premiers, à
            1.

            La zone s’arrête aux collines, montagnes et rivières sans pont, et ne dépasse pas un
            hexagone ennemi. Retranchée, la cavalerie n’en a pas.
        ruling:
          en: >-
            The second ring is five hexes. Where zones overlap, the dearest counts. Facing is free
            after any move.
          fr: >-
            Le second anneau compte cinq hexagones. Si des zones se recouvrent, la plus chère
            compte. L’orientation est libre après tout mouvement.
      - sections: "8.5"
        title: {en: Bridges and rails, fr: Ponts et voies ferrées}
        text:
          en: >-
            With 5 SP, burn a bridge for 3 MP, or 4 for a Potomac railroad bridge; 1 more with the
            enemy beside it. This is allowed in a reaction. Repair takes 5 SP standing still for
            three turns in all, each with at least 1 MP and no enemy beside it.

            With 3 SP, cut rails for 3 MP, or mend them for 4 next to sound track.
          fr: >-
            Avec 5 PF, détruire un pont coûte 3 PM, ou 4 pour un pont ferroviaire du Potomac ; 1 de
            plus si l’ennemi le borde. C’est permis en réaction. Le réparer demande 5 PF immobiles
            pendant trois tours en tout, chacun avec au moins 1 PM et sans ennemi au bord.

            Avec 3 PF, couper une voie coûte 3 PM ; la réparer, à côté d’une voie intacte, 4.
        ruling:
          en: Either bank will do. Cut rails still serve as a road.
          fr: L’une ou l’autre rive convient. Une voie coupée sert encore de route.
      - sections: "8.6"
        title: {en: Entrenching, fr: Se retrancher}
        text:
          en: >-
            Stay put for two turns running, with at least 1 MP. For the effect, see terrain and
            works (10.7).
          fr: >-
            Restez sur place deux tours de suite, avec au moins 1 PM. Pour l’effet, voir terrain et
            retranchements (10.7).
        ruling:
          en: >-
            The second turn needs no new order. Works belong to the hex, and vanish when it is
            abandoned.
          fr: >-
            Le second tour ne demande pas de nouvel ordre. L’ouvrage appartient à l’hexagone, et
            disparaît s’il est abandonné.
      - sections: "8.7"
        title: {en: Moving by rail, fr: Mouvement ferroviaire}
        text:
          en: >-
            The Union has the B&O, the Confederacy the Virginia Central. Boarding costs 1 MP, as
            does getting off. A train goes 14 hexes a turn, and you may march in the same turn.
          fr: >-
            L’Union a le B&O, la Confédération le Virginia Central. Monter coûte 1 PM, descendre
            aussi. Un train parcourt 14 hexagones par tour, et l’on peut marcher dans le même tour.
        ruling:
          en: >-
            A train stops short of the enemy, a cut or a burnt bridge. An enemy who enters its hex
            detrains it.
          fr: >-
            Un train s’arrête devant l’ennemi, une coupure ou un pont détruit. Un ennemi qui entre
            dans son hexagone le fait débarquer.
      - sections: "8.8"
        title: {en: Withdrawals, fr: Retraits}
        text:
          en: >-
            A force that the scenario calls away spends all its MP making for its exit, and leaves
            the map for 1 MP.
          fr: >-
            Une force que le scénario rappelle consacre tous ses PM à gagner sa sortie, et quitte la
            carte pour 1 PM.
        ruling:
          en: >-
            It is rolled for first, finds its own way, and cannot detach or attack. Until its order
            comes it may not give SP away.
          fr: >-
            Elle est commandée en premier, trouve seule son chemin, et ne peut ni détacher ni
            attaquer. Avant l’ordre, elle ne peut céder ses PF.
  - title: {en: Supply, fr: Ravitaillement}
    entries:
      - sections: "8.9, 9.0, 9.1"
        title: {en: Depots, fr: Dépôts}
        text:
          en: >-
            A depot never runs out. Order it limbered, and from the next turn it can move up to 4
            MP, but supplies nobody.
          fr: >-
            Un dépôt est inépuisable. Ordonnez de l’atteler : dès le tour suivant, il peut bouger de
            4 PM au plus, mais ne ravitaille plus.
        ruling:
          en: The order is free. Unlimbering takes as long. You cannot destroy your own depot.
          fr: >-
            L’ordre est gratuit. Dételer prend autant de temps. On ne détruit pas son propre dépôt.
      - sections: "9.2"
        title: {en: Wagons, fr: Chariots}
        text:
          en: >-
            A commander who stays on a depot with at least 1 MP makes a wagon, which appears next
            turn. A depleted wagon refills by standing still for a turn within four hexes of a
            depot, by road or rail.
          fr: >-
            Un commandant qui reste sur un dépôt avec au moins 1 PM crée un chariot, qui paraît au
            tour suivant. Un chariot épuisé se recomplète en restant un tour immobile à quatre
            hexagones au plus d’un dépôt, par route ou voie ferrée.
        ruling: {en: Each side has four wagon counters., fr: Chaque camp a quatre pions de chariot.}
      - sections: "10.2"
        title: {en: Supply in battle, fr: Ravitaillement au combat}
        text:
          en: >-
            You are supplied within 4 MP of a depot or 2 MP of a full wagon. If not, you cannot
            choose Assault or Pitched Battle, and must retreat after the last round unless the enemy
            has broken.

            A wagon that was used is depleted on a 6, or on 5–6 after a Pitched Battle.
          fr: >-
            Vous êtes ravitaillé à 4 PM d’un dépôt ou à 2 PM d’un chariot plein. Sinon, ni Assaut ni
            Bataille rangée, et retraite après le dernier round, sauf si l’ennemi est démoralisé.

            Un chariot qui a servi s’épuise sur 6, ou sur 5–6 après une Bataille rangée.
        ruling:
          en: Trace at infantry’s costs, never through the enemy. A depot is used before a wagon.
          fr: >-
            On trace aux coûts de l’infanterie, jamais à travers l’ennemi. Un dépôt sert avant un
            chariot.
  - title: {en: Combat, fr: Combat}
    entries:
      - sections: "10.0"
        title: {en: Who attacks, fr: Qui attaque}
        text:
          en: >-
            Battles happen inside a shared hex, after all movement. The commander with the higher
            initiative is asked first whether he attacks; on a tie, the side that came second. If
            both decline, both stay. A demoralised force cannot attack.
          fr: >-
            On se bat dans un hexagone partagé, après tous les mouvements. Le commandant à la
            meilleure initiative dit le premier s’il attaque ; à égalité, le camp arrivé en second.
            Si les deux refusent, chacun reste. Une force démoralisée n’attaque pas.
        ruling:
          en: The side that moved first orders the battles.
          fr: Le camp qui a bougé en premier fixe l’ordre des batailles.
      - sections: "10.1"
        title:
          en: A battle, and a skirmish
          fr: Bataille et escarmouche
        text:
          en: >-
            Check supply (10.2), choose options (10.3), roll for commitment (10.4), then fire (10.5)
            and test morale (10.6) in each round. Retreats and the victory (10.9) follow.

            With 5 SP or fewer on each side it is a skirmish: one round at full strength, and any
            loss brings a morale test.
          fr: >-
            Ravitaillement (10.2), options (10.3), engagement (10.4), puis à chaque round le tir
            (10.5) et le moral (10.6). Viennent ensuite les retraites et la victoire (10.9).

            Avec 5 PF au plus de chaque côté, c’est une escarmouche : un round à pleine force, et
            toute perte impose un test de moral.
        ruling:
          en: >-
            Commitment is rolled once, and fire is simultaneous. A skirmish ignores options, terrain
            and works’ columns, and gives no victory.
          fr: >-
            L’engagement n’est tiré qu’une fois, et le tir est simultané. Une escarmouche ignore
            options, terrain et colonnes de retranchement, et ne donne pas de victoire.
      - sections: "10.3"
        title: {en: Combat options, fr: Options de combat}
        text:
          en: >-
            In secret, the attacker picks Probe, Assault or Pitched Battle; the defender Withdraw,
            Stand or Pitched Battle. Probe or Withdraw makes it one round. Two Pitched Battles go on
            until somebody breaks. Anything else is two rounds.

            Pitched Battle adds 1 to your commitment and fire. Withdraw takes 1 from both, and you
            retreat afterwards.
          fr: >-
            En secret, l’attaquant choisit Sonde, Assaut ou Bataille rangée ; le défenseur Retraite,
            Maintien ou Bataille rangée. Sonde ou Retraite : un round. Deux Batailles rangées :
            jusqu’à ce qu’un camp cède. Sinon, deux rounds.

            La Bataille rangée ajoute 1 à votre engagement et à votre tir. La Retraite retire 1 aux
            deux, et vous reculez ensuite.
      - sections: "10.4"
        title: {en: Commitment, fr: Engagement}
        text:
          en: >-
            Two dice on your commander’s column give the share of your SP that fights, from 10% to
            100%; high is good.

            Attacker: +1 if he has not moved, −2 after a march of 10 MP. Defender: +2 if he has not
            moved, +3 in works, −1 for Withdraw. Either: +1 for Pitched Battle, −1 if demoralised.
          fr: >-
            Deux dés sur la colonne de votre commandant donnent la part de vos PF qui combat, de
            10 % à 100 % ; un jet haut est bon.

            Attaquant : +1 s’il n’a pas bougé, −2 après une marche de 10 PM. Défenseur : +2 s’il n’a
            pas bougé, +3 retranché, −1 en Retraite. Les deux : +1 en Bataille rangée, −1 si
            démoralisé.
        ruling:
          en: Halves round up, and at least 1 SP fights. The 10 MP include reactions.
          fr: >-
            Les demis s’arrondissent au-dessus, et au moins 1 PF combat. Les 10 PM comprennent les
            réactions.
      - sections: "10.5"
        title: {en: Fire and losses, fr: Tir et pertes}
        text:
          en: >-
            Each side rolls a die, adds its commander’s combat bonus and its option’s modifier, and
            reads the column of its committed SP. The figure is the enemy’s loss in SP, which he
            shares among his commanders.
          fr: >-
            Chaque camp lance un dé, ajoute le bonus de combat de son commandant et le modificateur
            de son option, et lit la colonne de ses PF engagés. Le chiffre est la perte de l’ennemi
            en PF, qu’il répartit entre ses commandants.
      - sections: "10.6"
        title: {en: Morale and retreat, fr: Moral et retraite}
        text:
          en: >-
            Once a tenth of your committed SP is lost, roll a die after each round: +1 for each
            tenth lost, +1 for command 4, −1 for command 1, −1 in works. On 6 or more you are
            demoralised, and retreat 4 MP towards a source of supply.

            A retreat avoids enemy hexes and unbridged rivers. With no way out, the force is
            captured.

            Demoralised: no attack, no Pitched Battle, −1 to commitment, +1 to Command rolls.
          fr: >-
            Dès qu’un dixième de vos PF engagés est perdu, lancez un dé après chaque round : +1 par
            dixième perdu, +1 avec un commandement de 4, −1 avec 1, −1 retranché. À 6 ou plus, vous
            êtes démoralisé et reculez de 4 PM vers une source de ravitaillement.

            Une retraite évite les hexagones ennemis et les rivières sans pont. Sans issue, la force
            est capturée.

            Démoralisé : ni attaque ni Bataille rangée, −1 à l’engagement, +1 aux jets de
            commandement.
        ruling:
          en: >-
            Losses count over the whole battle. The defender retreats first, ignoring zones. Wagons
            that cannot follow are lost.
          fr: >-
            Les pertes se comptent sur toute la bataille. Le défenseur recule en premier, sans égard
            aux zones. Les chariots qui ne peuvent suivre sont perdus.
      - sections: "10.7"
        title: {en: Terrain and works, fr: Terrain et retranchements}
        text:
          en: >-
            Works double the defender’s SP for his column, move the attacker one column left, and
            give +3 to commitment and −1 to morale. An attacker who came over a bridge or a river,
            or up into a hill, is halved.
          fr: >-
            Les retranchements doublent les PF du défenseur pour sa colonne, décalent l’attaquant
            d’une colonne à gauche, et donnent +3 à l’engagement et −1 au moral. L’attaquant venu
            par un pont, une rivière ou la pente d’une colline compte pour moitié.
        ruling:
          en: He is halved once, rounding up, and only if most of his SP came that way this turn.
          fr: >-
            Il n’est divisé qu’une fois, arrondi au-dessus, et seulement si la plupart de ses PF
            sont venus par là ce tour-ci.
      - sections: "10.8"
        title: {en: Excess losses, fr: Pertes excédentaires}
        text:
          en: >-
            If a result is more than the SP committed, those die, and the enemy rolls a die plus the
            excess. The rest of the force loses 1 SP on 6–7, 2 on 8–9, 3 on 10–11, and 4 above.
          fr: >-
            Si un résultat dépasse les PF engagés, ceux-ci sont perdus et l’ennemi lance un dé
            augmenté de l’excédent. Le reste de la force perd 1 PF sur 6–7, 2 sur 8–9, 3 sur 10–11,
            et 4 au-delà.
      - sections: "10.9"
        title: {en: Major and minor victories, fr: Victoires majeures et mineures}
        text:
          en: >-
            Driving the enemy off is a victory: major if he lost 10 SP or more, else minor. An
            undecided battle’s losses carry over if it is renewed next turn.
          fr: >-
            Chasser l’ennemi est une victoire : majeure s’il a perdu au moins 10 PF, mineure sinon.
            Les pertes d’une bataille indécise se cumulent si elle reprend au tour suivant.
        ruling:
          en: >-
            The loser must be demoralised, unsupplied or destroyed, and the winner must stay.
            Withdraw alone gives no victory.
          fr: >-
            Le perdant doit être démoralisé, non ravitaillé ou détruit, et le vainqueur rester. La
            seule option Retraite ne donne pas de victoire.
      - sections: "11.0"
        title: {en: Recovering morale, fr: Récupération du moral}
        text:
          en: >-
            After combat, a demoralised force recovers on a die no higher than its commander’s
            initiative plus 1.
          fr: >-
            Après les combats, une force démoralisée se reprend si le dé ne dépasse pas l’initiative
            de son commandant plus 1.
        ruling:
          en: One roll for each hex, on its senior commander.
          fr: Un jet par hexagone, sur son premier commandant.
  - title: {en: Victory and options, fr: Victoire et options}
    entries:
      - sections: "12.0"
        title: {en: Devastation (1864), fr: Dévastation (1864)}
        text:
          en: >-
            Stand in a town all turn with 10 SP of infantry or 5 of cavalry, and at least 2 MP. If
            no battle is fought there, it burns at the end of the turn and scores its figure.
          fr: >-
            Restez tout le tour dans une ville avec 10 PF d’infanterie ou 5 de cavalerie, et au
            moins 2 PM. Si l’on ne s’y bat pas, elle brûle en fin de tour et rapporte son chiffre.
        ruling:
          en: One town a side each turn. Most towns’ values are our estimates.
          fr: >-
            Une ville par camp et par tour. La valeur de la plupart des villes est notre estimation.
      - sections: "13.0"
        title: {en: The Lincoln track (1862), fr: La piste de Lincoln (1862)}
        text:
          en: >-
            The marker scores at the end of each turn: boxes 0 and 1 give the Union 2 and 1 points,
            boxes 3 and 4 the Confederacy 1 and 2.

            Up: a Confederate victory 1, or 2 if major; a Potomac bridge burnt 1; and, once each,
            Harpers Ferry 2, a depot 1, and going north of row 45, 1.

            Down: a Union victory 1, or 2 if major; Staunton 2; a depot, Bridgewater or Mechum’s
            River Station 1; and, once, no Confederate north of row 25, 1.

            The Union may roll for only two stacks a turn in boxes 0 and 1, and three in box 2. In
            boxes 3 and 4 it adds 1 and 2 to its number of stacks and has 2 and 4 replacements; the
            Confederacy has half as many. Box 0 may recall a tenth of the Confederates, and box 2
            may bring 18 Union SP in the Kernstown scenario.
          fr: >-
            Le marqueur rapporte à chaque fin de tour : 2 et 1 points à l’Union en cases 0 et 1 ; 1
            et 2 aux Confédérés en cases 3 et 4.

            Il monte : victoire confédérée 1, ou 2 si majeure ; pont du Potomac détruit 1 ; et, une
            fois chacun, Harpers Ferry 2, un dépôt 1, le passage au nord de la rangée 45, 1.

            Il descend : victoire de l’Union 1, ou 2 si majeure ; Staunton 2 ; un dépôt, Bridgewater
            ou Mechum’s River Station 1 ; et, une fois, plus de Confédéré au nord de la rangée 25,
            1.

            L’Union ne commande que deux piles par tour en cases 0 et 1, trois en case 2. En cases 3
            et 4, elle ajoute 1 et 2 à son nombre de piles et reçoit 2 et 4 remplacements ; les
            Confédérés, la moitié. La case 0 peut rappeler un dixième des Confédérés, et la case 2
            amener 18 PF de l’Union dans le scénario de Kernstown.
        ruling:
          en: >-
            The turn’s events are summed, the marker moves, then it scores. A town is captured by
            holding it alone at the End Phase.
          fr: >-
            On additionne les événements du tour, le marqueur bouge, puis il rapporte. On prend une
            ville en la tenant seul à la phase de fin.
      - sections: "14.1"
        title: {en: Solitaire (optional), fr: Solitaire (optionnel)}
        text:
          en: >-
            A die picks the defender’s option: 2 or less Pitched Battle, 3–4 Stand, 5–6 Withdraw. A
            combat bonus of 2 or more subtracts 1.
          fr: >-
            Un dé choisit l’option du défenseur : 2 ou moins Bataille rangée, 3–4 Maintien, 5–6
            Retraite. Un bonus de combat de 2 ou plus retire 1.
        ruling: {en: A barred option becomes Stand., fr: Une option interdite devient Maintien.}
      - sections: "14.2"
        title: {en: Surprise (optional), fr: Surprise (optionnel)}
        text:
          en: >-
            Enter an enemy’s hex after more than 8 MP, with no reaction from him, and roll: exactly
            1 under your initiative is a surprise. Two rounds are fought at once, without options.
            You gain a column and ignore the long march; he has no commitment modifiers, and does
            not fire in the first round.
          fr: >-
            Entrez chez l’ennemi après plus de 8 PM, sans qu’il réagisse, et lancez un dé :
            exactement 1 sous votre initiative, c’est la surprise. Deux rounds ont lieu aussitôt,
            sans options. Vous gagnez une colonne et ignorez la longue marche ; il n’a aucun
            modificateur d’engagement et ne tire pas au premier round.
        ruling:
          en: The same forces may fight again in the Combat Phase.
          fr: Les mêmes forces peuvent se battre à nouveau à la phase de combat.
      - sections: "15.11, 15.12, 15.21"
        title: {en: Sigel and Sheridan, fr: Sigel et Sheridan}
        text:
          en: >-
            Sigel gives way to Hunter after a major defeat, and Breckinridge leaves by Staunton on
            turn 8 with the infantry detachments. Sheridan’s command is 4 for six turns, then 2.
            Replacements begin on turn 10 in both scenarios.
          fr: >-
            Sigel cède la place à Hunter après une défaite majeure, et Breckinridge part par
            Staunton au tour 8 avec les détachements d’infanterie. Sheridan a un commandement de 4
            pendant six tours, puis de 2. Les remplacements commencent au tour 10 dans les deux
            scénarios.
        ruling:
          en: Hunter does not come if Sigel is captured.
          fr: Hunter ne vient pas si Sigel est capturé.
      - sections: "16.11, 16.13"
        title: {en: Mount Jackson and Fremont, fr: Mount Jackson et Fremont}
        text:
          en: >-
            In the Kernstown scenario, hauling the Mount Jackson depot to Staunton or Gordonsville
            removes it and scores 1 for the Confederacy. Fremont’s 14 SP wait at Romney until turn
            5, and until then Milroy stays put.
          fr: >-
            Dans le scénario de Kernstown, mener le dépôt de Mount Jackson à Staunton ou à
            Gordonsville le retire et rapporte 1 aux Confédérés. Les 14 PF de Fremont attendent à
            Romney jusqu’au tour 5, et d’ici là Milroy reste sur place.
        ruling:
          en: >-
            The waiting SP only defend. Milroy may work, but not detach, react or choose Withdraw.
          fr: >-
            Les PF en attente ne font que se défendre. Milroy peut travailler, mais ni détacher, ni
            réagir, ni choisir Retraite.
