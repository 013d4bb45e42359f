kind: rules-summary
game: gcacw
format: 1
note:
  en: >-
    The series booklet was not available, so the base rules are our reconstruction. AGA and SJW
    sections are the playbook’s.
  fr: >-
    Faute du livret de la série, les règles de base sont notre reconstitution. Les sections AGA et
    SJW sont celles du livret de jeu.

chapters:
  - title: {en: Pieces and the turn, fr: Pions et tour de jeu}
    origin: reconstructed
    entries:
      - sections: "2.0, 2.2"
        title: {en: Units and leaders, fr: Unités et chefs}
        text:
          en: >-
            A unit has manpower, a tactical value and artillery. Its combat value (CV) is its
            manpower, or about 70% of it when disorganized. Fatigue runs from 0 to 4, and at 4 it
            cannot act.

            A leader has a command value and, unless he leads an army, a tactical value. He always
            stands with a unit of his command.
          fr: >-
            Une unité a un effectif, une valeur tactique et de l’artillerie. Sa valeur de combat
            (VC) est son effectif, ou environ 70 % si elle est désorganisée. La fatigue va de 0 à
            4 ; à 4, elle n’agit plus.

            Un chef a une valeur de commandement et, sauf chef d’armée, une valeur tactique. Il est
            toujours avec une unité de son commandement.
      - sections: "AGA 2.2, SJW 2.2"
        title: {en: Special counters, fr: Pions particuliers}
        origin: rulebook
        text:
          en: >-
            In 1861 cavalry is always disorganized and has no leader. The heavy artillery never
            acts, and is lost if it must retreat. Beauregard and Johnston lead any Confederate
            infantry.

            In 1862 Pope and McClellan stand with infantry of either Union army. The Army of
            Virginia adds 1 to extended marches.
          fr: >-
            En 1861, la cavalerie est toujours désorganisée et sans chef. L’artillerie lourde n’agit
            jamais, et disparaît si elle doit reculer. Beauregard et Johnston mènent toute
            infanterie confédérée.

            En 1862, Pope et McClellan accompagnent l’infanterie de l’une ou l’autre armée de
            l’Union. L’armée de Virginie ajoute 1 aux marches étendues.
      - sections: "2.3, 2.4"
        title: {en: The map and zones of control, fr: Carte et zones de contrôle}
        text:
          en: >-
            Every unit has a zone of control in the six hexes round it, but not over a river without
            a crossing, nor into or out of mountain or swamp off the roads. Through a woods hexside
            with no road, the zone is restricted.

            Confederates never enter or attack the defences of Washington.
          fr: >-
            Toute unité a une zone de contrôle sur ses six hexagones voisins, sauf à travers une
            rivière sans passage, et vers ou depuis une montagne ou un marais hors route. À travers
            un côté boisé sans route, la zone est restreinte.

            Les Confédérés n’entrent jamais dans les défenses de Washington, ni ne les attaquent.
        ruling:
          en: A restricted zone stops a march like any other, but blocks no command path.
          fr: >-
            Une zone restreinte arrête une marche comme une autre, mais ne coupe pas le
            commandement.
      - sections: "2.5"
        title: {en: Command radius, fr: Rayon de commandement}
        text:
          en: >-
            Three hexes in 1862, two in 1861, whatever the terrain. The path avoids enemy units, and
            enemy zones where no friend stands.
          fr: >-
            Trois hexagones en 1862, deux en 1861, quel que soit le terrain. Le chemin évite
            l’ennemi, et ses zones où ne se tient aucun ami.
      - sections: "3.0, AGA adv 1.0, SJW adv 1.0"
        title: {en: The turn, fr: Le tour}
        text:
          en: >-
            A turn is a day: any random event, reinforcements, leader transfers (6.3), the action
            cycle (4.0) and recovery (8.0). The advanced games add phases for attaching, supply,
            counties and night marches.
          fr: >-
            Un tour est un jour : éventuel événement aléatoire, renforts, transfert des chefs (6.3),
            cycle d’action (4.0) et récupération (8.0). Les jeux avancés ajoutent des phases de
            rattachement, de ravitaillement, de comtés et de marche de nuit.
        ruling:
          en: Where both sides act in one phase, the Union goes first.
          fr: Quand les deux camps agissent dans une même phase, l’Union commence.
      - sections: "4.0, 4.1, 4.2, 4.3, 4.4"
        title: {en: The action cycle, fr: Le cycle d’action}
        text:
          en: >-
            Both sides roll a die. The higher, or the Confederate on a tie, takes one action (5.0)
            or passes; after a pass the other may act. Then roll again. When both pass in one phase,
            the day’s action ends.
          fr: >-
            Chaque camp lance un dé. Le plus haut, ou le Confédéré à égalité, fait une action (5.0)
            ou passe ; s’il passe, l’autre peut agir. Puis on relance. Quand les deux passent dans
            la même phase, l’action du jour prend fin.
        ruling:
          en: Nothing is rolled while one side plainly has no action.
          fr: On ne lance pas tant qu’un camp n’a manifestement aucune action.
      - sections: "13.0"
        title: {en: Objectives and victory, fr: Objectifs et victoire}
        origin: rulebook
        text:
          en: >-
            Undemoralized infantry takes control of an objective by entering it, and control lasts
            until the enemy does the same. Some victory lines ask for more: a unit that is still
            there. One side scores, and its total at the end gives the level.
          fr: >-
            Une infanterie non démoralisée prend un objectif en y entrant, et le garde jusqu’à ce
            que l’ennemi en fasse autant. Certaines conditions exigent davantage : une unité encore
            sur place. Un seul camp marque, et son total final donne le niveau de victoire.
      - sections: "SJW S7.6"
        title: {en: Hidden forces, fr: Forces cachées}
        origin: rulebook
        text:
          en: >-
            In SJW’s scenario 7, hidden Confederates and dummies show only as markers. A full Union
            zone of control shows their number and arm, and removes dummies. An attack by or on a
            marker reveals it.
          fr: >-
            Dans le scénario 7 de SJW, les Confédérés cachés et les leurres ne se montrent que par
            des marqueurs. Une zone de contrôle entière de l’Union en révèle le nombre et l’arme, et
            ôte les leurres. Une attaque d’un marqueur, ou contre lui, le dévoile.
        ruling:
          en: >-
            A dummy moves up to 30 MP as an action, or under Jackson or Stuart. It covers no flank
            and shelters no retreat.
          fr: >-
            Un leurre bouge de 30 PM au plus en une action, ou sous Jackson ou Stuart. Il ne couvre
            aucun flanc et n’abrite aucune retraite.
  - title: {en: Actions and movement, fr: Actions et mouvement}
    origin: reconstructed
    entries:
      - sections: "5.0, 5.1"
        title: {en: Marching, fr: La marche}
        text:
          en: >-
            An action is a march, a leader’s activation, an assault or burning a station. Each costs
            its units 1 fatigue. A march rolls its MP: one die for infantry, two for cavalry, +1 for
            Confederates. Move and attack until they are spent.

            Extended march: roll on reaching fatigue 3 or 4, or always if exhausted. 6 or more
            disorganizes; a unit already disorganized loses 1 manpower, or 2 on 8. Add 1 for the
            Union and 1 at fatigue 4; if exhausted, add instead the fatigue reached, less 1.

            Force march: once in a march, an organized unit may roll its dice again, less 1, for at
            least 2 more MP. It is disorganized, and may lose 1 or 2 manpower.
          fr: >-
            Une action est une marche, une activation de chef, un assaut ou l’incendie d’une gare.
            Chacune coûte 1 fatigue à ses unités. Une marche tire ses PM : un dé pour l’infanterie,
            deux pour la cavalerie, +1 aux Confédérés. Bougez et attaquez jusqu’à épuisement.

            Marche étendue : un jet en atteignant 3 ou 4 de fatigue, ou toujours si l’unité est
            épuisée. 6 ou plus désorganise ; déjà désorganisée, elle perd 1 effectif, ou 2 sur 8.
            Ajoutez 1 pour l’Union et 1 à 4 de fatigue ; épuisée, ajoutez plutôt la fatigue
            atteinte, moins 1.

            Marche forcée : une fois par marche, une unité organisée peut relancer ses dés, moins 1,
            pour au moins 2 PM de plus. Elle se désorganise, et peut perdre 1 ou 2 effectifs.
      - sections: "5.2, AGA 5.2"
        title: {en: Activating a leader, fr: Activation de chef}
        text:
          en: >-
            Choose any of his units within his radius (2.5). One roll gives each its MP, with 1 more
            for infantry and 2 more for Stuart’s cavalry. They march one at a time.

            In 1861 a Union district leader takes two units, a division leader four, and a
            Confederate three; only the first to march may attack infantry.
          fr: >-
            Choisissez des unités de son commandement dans son rayon (2.5). Un seul jet donne ses PM
            à chacune, avec 1 de plus pour l’infanterie et 2 pour la cavalerie de Stuart. Elles
            marchent une à une.

            En 1861, un chef de district de l’Union prend deux unités, un chef de division quatre,
            un Confédéré trois ; seule la première à marcher peut attaquer de l’infanterie.
        ruling:
          en: Every unit chosen must march, if only in place.
          fr: Toute unité choisie doit marcher, fût-ce sur place.
      - sections: "5.3, AGA 7.1"
        title: {en: Assaults, fr: Assauts}
        text:
          en: >-
            The one way to attack together. A leader picks units in one hex of his radius, and a
            target beside them. His command value less a die is how many go in, at +1; a 6 fails. A
            district leader subtracts 2 from the die.

            Grand assault: an army or district leader in radius may then roll. His command value
            less the die is the number of other hexes that may join.
          fr: >-
            Le seul moyen d’attaquer à plusieurs. Un chef prend des unités d’un hexagone de son
            rayon, et une cible voisine. Sa valeur de commandement moins un dé dit combien y vont, à
            +1 ; un 6 échoue. Un chef de district retire 2 au dé.

            Grand assaut : un chef d’armée ou de district à portée peut alors lancer. Sa valeur
            moins le dé est le nombre d’autres hexagones qui peuvent s’y joindre.
        ruling:
          en: The defender has the terrain of the easiest approach.
          fr: Le défenseur a le terrain de l’approche la plus facile.
      - sections: "5.4"
        title: {en: Burning a station, fr: Incendier une gare}
        text:
          en: >-
            An undemoralized unit of CV 2 or more in a station damages it as an action, with no
            roll, and destroys any enemy depot there. Infantry can destroy a damaged station with
            another action.
          fr: >-
            Une unité non démoralisée de VC 2 ou plus, dans une gare, l’endommage en une action,
            sans jet, et détruit tout dépôt ennemi qui s’y trouve. L’infanterie peut détruire une
            gare endommagée par une autre action.
      - sections: "6.0, 6.1, 6.2"
        title: {en: Terrain and the enemy’s zone, fr: Terrain et zone ennemie}
        text:
          en: >-
            Along a road, pike or railroad a hex costs 1 MP. Off them: clear, rolling or city 3,
            rough 4, woods or hill 5, a ridge 2 more; mountain and swamp are closed. Rivers need a
            crossing; a ferry adds 1, or 2 on a major river. A unit can always move one hex.

            An enemy zone stops you, though you may still attack. Zone to zone is allowed only as a
            march’s one step; off a road it disorganizes, or costs 1 manpower if you already are.
          fr: >-
            Par une route, grande route ou voie ferrée, un hexagone coûte 1 PM. Ailleurs : clair,
            vallonné ou ville 3, accidenté 4, bois ou colline 5, une crête 2 de plus ; montagne et
            marais sont fermés. Une rivière exige un passage ; un bac ajoute 1, ou 2 sur une rivière
            majeure. On peut toujours avancer d’un hexagone.

            Une zone ennemie vous arrête, mais vous pouvez encore attaquer. De zone à zone, c’est le
            seul pas de la marche ; hors route, il désorganise, ou coûte 1 effectif si c’est déjà
            fait.
        ruling:
          en: A unit that has attacked cannot then move from zone to zone.
          fr: Une unité qui a attaqué ne peut plus passer de zone à zone.
      - sections: "6.3"
        title: {en: Moving leaders, fr: Déplacer les chefs}
        text:
          en: >-
            At the start of a turn each leader may transfer to a unit of his command within 10
            hexes. He may also ride with one that marches from his hex, and must if it is his last
            there. Left alone, he joins the nearest.
          fr: >-
            En début de tour, chaque chef peut se transférer vers une unité de son commandement à 10
            hexagones au plus. Il peut aussi suivre celle qui quitte son hexagone, et le doit si
            c’est la dernière. Resté seul, il rejoint la plus proche.
      - sections: "6.4"
        title: {en: Stacking, fr: Empilement}
        text:
          en: >-
            There is no limit, but friends of CV 3 or more clog a road: 1 MP more to enter, or 3 in
            woods, mountain or swamp.
          fr: >-
            Aucune limite, mais des amis de VC 3 ou plus encombrent une route : 1 PM de plus pour
            entrer, ou 3 en bois, montagne ou marais.
      - sections: "12.0"
        title: {en: Rain, fr: La pluie}
        text:
          en: >-
            Roads cost 2, though pikes stay at 1, and open country 2 more. Fords close, and creeks
            can be crossed only by road. Attacks have −1, and building a bridge +1.
          fr: >-
            Les routes coûtent 2, les grandes routes toujours 1, et la campagne 2 de plus. Les gués
            ferment, et les ruisseaux ne se passent que par la route. Les attaques sont à −1, la
            pose d’un pont à +1.
        ruling:
          en: After two turns of rain running, major rivers’ fords stay closed one turn more.
          fr: >-
            Après deux tours de pluie de suite, les gués des rivières majeures restent fermés un
            tour de plus.
  - title: {en: Combat, fr: Combat}
    origin: reconstructed
    entries:
      - sections: "7.0, 7.1"
        title: {en: Attacking on the march, fr: Attaquer en marche}
        text:
          en: >-
            A marching unit attacks alone, into a hex that it could enter. Column of route: 0 MP,
            −3. Hasty: 1 MP, −1. Normal: 2 MP. Prepared: 4 MP, +1. Cavalry pays double. For several
            units together, see assaults (5.3).
          fr: >-
            Une unité en marche attaque seule, vers un hexagone où elle pourrait entrer. En colonne
            de route : 0 PM, −3. Hâtive : 1 PM, −1. Normale : 2 PM. Préparée : 4 PM, +1. La
            cavalerie paie double. Pour attaquer à plusieurs, voir les assauts (5.3).
      - sections: "7.2, 7.3"
        title: {en: Strength and artillery, fr: Force et artillerie}
        text:
          en: >-
            All in the hex defend, with CV and artillery multiplied by their works (9.0). The
            difference in artillery gives −3 to +2 in the clear, less in broken country and nothing
            in woods; some cells depend on a die. A defender without guns never lowers the attack.
          fr: >-
            Tout l’hexagone défend, VC et artillerie multipliées par les retranchements (9.0).
            L’écart d’artillerie donne de −3 à +2 en terrain clair, moins en terrain coupé, rien en
            bois ; certaines cases dépendent d’un dé. Un défenseur sans canons n’abaisse jamais
            l’attaque.
      - sections: "7.4"
        title: {en: Combat modifiers, fr: Modificateurs de combat}
        text:
          en: >-
            Each side rolls a die. The attacker adds the ratio (2 to 1 is +1, 3 to 1 +2; any
            inferiority at least −1), the difference of the best tactical values, artillery, the
            kind of attack and the flank bonus. Jackson’s assaults, and those from Lee’s hex, add 1.

            The defender adds 2 behind a river, 1 behind a creek (2 in rain), and the best of
            mountain 2, ridge 2 and hill 1.

            Flanks: five of his six neighbours covered give +2, and all six +4. Your units and their
            zones cover a hex if they have a quarter of his strength, as does impassable ground.
            Take off 1, up to 3, for each hex covered only by the ground or a restricted zone, or
            held by his friends.
          fr: >-
            Chaque camp lance un dé. L’attaquant ajoute le rapport (2 contre 1 vaut +1, 3 contre 1
            +2 ; toute infériorité au moins −1), l’écart des meilleures valeurs tactiques,
            l’artillerie, le type d’attaque et le bonus de flanc. Les assauts de Jackson, et ceux
            partis de l’hexagone de Lee, ajoutent 1.

            Le défenseur ajoute 2 derrière une rivière, 1 derrière un ruisseau (2 sous la pluie), et
            le meilleur de montagne 2, crête 2 et colline 1.

            Flancs : cinq de ses six voisins couverts donnent +2, les six +4. Vos unités et leurs
            zones couvrent un hexagone si elles ont le quart de sa force, tout comme un terrain
            infranchissable. Retirez 1, jusqu’à 3, par hexagone couvert seulement par le terrain ou
            une zone restreinte, ou tenu par ses amis.
        ruling:
          en: A redoubt or a fight between cavalry halves the flank bonus.
          fr: Une redoute ou un combat de cavalerie divise le bonus de flanc par deux.
      - sections: "7.5"
        title: {en: Combat results, fr: Résultats du combat}
        text:
          en: >-
            Each side reads its own table at the attacker’s total less the defender’s, under its own
            CV. From +2 the defender retreats, and from +4 he routs.

            A number is manpower lost. D: disorganized, and 3 fatigue. F: 2 fatigue; f: 1. These and
            E end the march. a: may advance. r: retreat. R: rout, demoralized for a turn; R*: for
            two.
          fr: >-
            Chaque camp lit sa table au total de l’attaquant moins celui du défenseur, sous sa
            propre VC. Dès +2 le défenseur recule, dès +4 il déroute.

            Un nombre est l’effectif perdu. D : désorganisé, et 3 de fatigue. F : 2 de fatigue ; f :
            1. Ceux-ci et E terminent la marche. a : avance possible. r : retraite. R : déroute,
            démoralisé un tour ; R* : deux.
      - sections: "7.6"
        title: {en: Retreat and advance, fr: Retraite et avance}
        text:
          en: >-
            A retreat is 2 to 4 hexes, and a rout 4 to 6. Each step takes the best on offer: away by
            road, away, sideways, a zone with friends, an empty enemy zone (1 manpower lost), an
            enemy’s hex (3). With no way out the stack surrenders.

            A defender may also retreat by choice. On an "a", attackers may enter the emptied hex
            for nothing.
          fr: >-
            Une retraite fait 2 à 4 hexagones, une déroute 4 à 6. Chaque pas prend le mieux
            possible : s’éloigner par la route, s’éloigner, de côté, une zone avec des amis, une
            zone ennemie vide (1 effectif perdu), un hexagone ennemi (3). Sans issue, la pile se
            rend.

            Un défenseur peut aussi reculer de son plein gré. Sur un « a », les attaquants peuvent
            entrer gratuitement dans l’hexagone vidé.
        ruling:
          en: A voluntary retreat adds no fatigue and allows no advance.
          fr: Une retraite volontaire n’ajoute pas de fatigue et ne permet pas d’avance.
      - sections: "7.7"
        title: {en: Cavalry retreat, fr: Retraite de cavalerie}
        text:
          en: >-
            Undemoralized cavalry without infantry may slip away 4 to 6 hexes when an enemy marches
            in its zone or assaults it. It gains 1 fatigue, and under CV 3 is disorganized.

            It rolls a die: +3 in mountains, +2 behind a river, +2 at CV 3, −1 at CV 1. Enemy
            cavalry loses that many MP, and infantry half. On 1 or less it loses 1 manpower.
          fr: >-
            Une cavalerie non démoralisée, sans infanterie, peut se dérober de 4 à 6 hexagones quand
            un ennemi marche dans sa zone ou l’assaille. Elle prend 1 fatigue et, sous 3 de VC, se
            désorganise.

            Elle lance un dé : +3 en montagne, +2 derrière une rivière, +2 à VC 3, −1 à VC 1. La
            cavalerie ennemie perd autant de PM, l’infanterie la moitié. Sur 1 ou moins, elle perd 1
            effectif.
      - sections: "7.8"
        title: {en: Refusing flanks, fr: Flancs refusés}
        text:
          en: >-
            Undemoralized infantry may end a march with 2 MP to refuse its flanks. If all the
            infantry in the hex has, the flank bonus is +2 instead of +4, and otherwise always +1.
            It lapses when the unit acts or retreats.
          fr: >-
            Une infanterie non démoralisée peut finir sa marche en refusant ses flancs, pour 2 PM.
            Si toute l’infanterie de l’hexagone l’a fait, le bonus de flanc est de +2 au lieu de +4,
            et sinon toujours de +1. L’effet cesse quand l’unité agit ou recule.
      - sections: "11.0"
        title: {en: Demoralization, fr: Démoralisation}
        text:
          en: >-
            A routed unit is demoralized. It cannot attack, enter an enemy zone, dig, work on
            crossings, cover a flank or take an objective, and its artillery is 0. Each recovery
            removes one level.
          fr: >-
            Une unité en déroute est démoralisée. Elle ne peut ni attaquer, ni entrer en zone
            ennemie, ni se retrancher, ni travailler aux passages, ni couvrir un flanc, ni prendre
            un objectif, et son artillerie vaut 0. Chaque récupération ôte un niveau.
  - title: {en: Recovery and works, fr: Récupération et travaux}
    origin: reconstructed
    entries:
      - sections: "8.0"
        title: {en: Recovery, fr: Récupération}
        text:
          en: >-
            Units dig, bridge or forage. Then those at fatigue 0 or 1 become organized and lose
            their exhaustion, while those at 3 or 4 become exhausted. Last, fatigue falls by 3.

            So two marches a day can be kept up for ever. A unit out of supply ends disorganized.
          fr: >-
            Les unités creusent, pontent ou fourragent. Puis celles à 0 ou 1 de fatigue se
            réorganisent et cessent d’être épuisées, tandis que celles à 3 ou 4 le deviennent.
            Enfin, la fatigue baisse de 3.

            Deux marches par jour se soutiennent donc sans fin. Une unité non ravitaillée finit
            désorganisée.
      - sections: "9.0, AGA 9.0"
        title: {en: Entrenchments, fr: Retranchements}
        text:
          en: >-
            In recovery, infantry at fatigue 2 or less gains a level: begun, abatis (×1½),
            breastworks (×2). At fatigue 0 it goes on, in three more levels, to a fort (×3). Works
            are lost on leaving the hex. A redoubt multiplies by 1½ again.
          fr: >-
            À la récupération, l’infanterie à 2 de fatigue au plus gagne un niveau : ébauche,
            abattis (×1½), parapets (×2). À 0, elle continue, en trois niveaux, jusqu’au fort (×3).
            Tout est perdu en quittant l’hexagone. Une redoute multiplie encore par 1½.
        ruling:
          en: Camp Pickens serves only Confederates.
          fr: Camp Pickens ne sert qu’aux Confédérés.
      - sections: "10.0, 10.1, 10.3, AGA 10.0, SJW adv 7.0"
        title: {en: Building and repairing crossings, fr: Ponter et réparer}
        text:
          en: >-
            In recovery, infantry of CV 3 at fatigue 0 or 1 may lay a pontoon or repair a crossing:
            on 5 or less for a minor river, 3 or less for a major one.

            In 1861 only McDowell’s army builds, one minor bridge at a time. In 1862 minor bridges
            are unlimited, and the Union has one for the Rappahannock besides Chatham Bridge.
          fr: >-
            À la récupération, une infanterie de VC 3 à 0 ou 1 de fatigue peut poser un pont
            flottant ou réparer un passage : sur 5 ou moins pour une rivière mineure, 3 ou moins
            pour une majeure.

            En 1861, seule l’armée de McDowell ponte, un pont mineur à la fois. En 1862, les ponts
            mineurs sont illimités, et l’Union en a un pour la Rappahannock en plus de Chatham
            Bridge.
        ruling:
          en: A destroyed pontoon still counts against a limit; a dismantled one does not.
          fr: Un pont flottant détruit compte encore dans la limite ; démonté, non.
      - sections: "10.2, AGA 10.2"
        title: {en: Destroying crossings, fr: Détruire un passage}
        text:
          en: >-
            Once in a march, outside enemy zones, pay 2 MP (cavalry 4) and roll 3 or less: +1 for a
            major river’s bridge. Against a ferry, Confederates have −2, and the cavalry of 1861 +2.
            A pontoon needs no roll. Fords are indestructible.
          fr: >-
            Une fois par marche, hors zone ennemie, payez 2 PM (cavalerie 4) et faites 3 ou moins :
            +1 pour un pont de rivière majeure. Contre un bac, les Confédérés ont −2, et la
            cavalerie de 1861 +2. Un pont flottant se passe de jet. Les gués sont indestructibles.
  - title:
      en: Advanced game, 1861
      fr: Jeu avancé, 1861
    entries:
      - sections: "AGA adv 2.0"
        title:
          en: Random events, 1861
          fr: Événements aléatoires, 1861
        text:
          en: >-
            Two dice each turn. 4: heat, +1 to extended marches. 5 or 9: two three-month men stay.
            6: Richardson replaces Miles. 10 or 12: rain, from 19 July. 7 paralyses the Confederacy
            and 11 the Union: its first two initiatives won with a 6 go to the enemy.
          fr: >-
            Deux dés par tour. 4 : chaleur, +1 aux marches étendues. 5 ou 9 : deux effectifs de
            trois mois restent. 6 : Richardson remplace Miles. 10 ou 12 : pluie, dès le 19 juillet.
            7 paralyse les Confédérés et 11 l’Union : ses deux premières initiatives gagnées sur un
            6 vont à l’ennemi.
      - sections: "AGA adv 3.0"
        title: {en: Confederate trains, fr: Trains confédérés}
        text:
          en: >-
            Infantry at fatigue 0 or 1 in a station spends a march to embark, on 4 or less: −1 at
            manpower 3 or less, −1 if nobody embarked today or yesterday. A turn allows three tries
            and 10 manpower.

            A later march rides 18 hexes for each fatigue, up to 54, avoiding enemy zones and
            counties, burnt stations and broken bridges. It gets off on arrival, at the enemy’s
            approach, or at the day’s end.
          fr: >-
            Une infanterie à 0 ou 1 de fatigue, en gare, consacre une marche à embarquer, sur 4 ou
            moins : −1 à 3 effectifs ou moins, −1 si nul n’a embarqué ce jour ni la veille. Un tour
            permet trois essais et 10 effectifs.

            Une marche ultérieure roule 18 hexagones par fatigue, jusqu’à 54, hors zones et comtés
            ennemis, gares incendiées et ponts rompus. On descend à l’arrivée, à l’approche de
            l’ennemi ou en fin de journée.
      - sections: "AGA adv 4.0, AGA adv 4.1, AGA adv 4.2"
        title: {en: Washington and Richmond, fr: Washington et Richmond}
        text:
          en: >-
            From 19 July, a 6 brings the Union a brigade, given to a division: +2 once one has come,
            or with infantry in Prince William. From 18 July, 2–3 brings the Confederacy one
            regiment and 4–6 two, exhausted, anywhere on an open railroad to the south.
          fr: >-
            Dès le 19 juillet, un 6 amène à l’Union une brigade, à affecter à une division : +2 si
            l’une est déjà venue, ou avec de l’infanterie en Prince William. Dès le 18, 2–3 amène
            aux Confédérés un régiment et 4–6 deux, épuisés, n’importe où sur une voie ouverte vers
            le sud.
      - sections: "AGA adv 5.0"
        title: {en: The three-month men, fr: Les hommes de trois mois}
        text:
          en: >-
            From 19 July Patterson loses 26 manpower, and from 21 July McDowell 20, on fixed dates
            and for no points. The Union picks the units; the 4th Division gives 2 at most.
            Optionally, every 3 manpower lost otherwise spares Patterson 2 and McDowell 1.
          fr: >-
            Dès le 19 juillet Patterson perd 26 effectifs, et dès le 21 McDowell 20, à dates fixes
            et sans points. L’Union choisit les unités ; la 4e division en donne 2 au plus. En
            option, 3 effectifs perdus autrement en épargnent 2 à Patterson et 1 à McDowell.
      - sections: "AGA adv 6.0, AGA adv 12.0"
        title: {en: Counties, fr: Comtés}
        text:
          en: >-
            Hold a county with infantry of 2 manpower in its seat and 10 manpower in all, or 20 if
            half are Patterson’s. Unheld, it is Confederate, except Jefferson, Berkeley and
            Maryland. Trains and station repairs are barred in an enemy county.

            The optional south map adds Fredericksburg’s depot, Ruggles and four counties, which
            cost the Union 10 points without a chain of held counties back to Fairfax.
          fr: >-
            On tient un comté avec une infanterie de 2 effectifs au chef-lieu et 10 effectifs en
            tout, ou 20 si la moitié est à Patterson. À défaut, il est confédéré, sauf Jefferson,
            Berkeley et le Maryland. Ni train ni réparation de gare en comté ennemi.

            La carte sud, en option, ajoute le dépôt de Fredericksburg, Ruggles et quatre comtés,
            qui coûtent 10 points à l’Union sans chaîne de comtés tenus jusqu’à Fairfax.
      - sections: "AGA adv 7.0"
        title:
          en: Detachments, 1861
          fr: Détachements, 1861
        text:
          en: >-
            Marching infantry may drop off up to 3 manpower, with any of its guns and in its own
            condition; a side has six such counters. In the Attachment Phase a regiment may merge
            into infantry in its hex, up to 7 for a brigade and 3 for a regiment, with the worse
            fatigue.
          fr: >-
            Une infanterie en marche peut laisser jusqu’à 3 effectifs, avec les canons qu’elle veut
            et dans son propre état ; un camp a six de ces pions. À la phase de rattachement, un
            régiment peut se fondre dans une infanterie de son hexagone, jusqu’à 7 pour une brigade
            et 3 pour un régiment, avec la pire fatigue.
      - sections: "AGA adv 8.0, AGA adv 8.1, AGA adv 8.2, AGA adv 8.3"
        title:
          en: Supply, 1861
          fr: Ravitaillement, 1861
        text:
          en: >-
            On 19 and 24 July, each unit traces by road or rail to a depot: 25 hexes for the Union,
            15 for the Confederacy, clear of enemy infantry and its zones. A Confederate depot needs
            an unbroken railroad south.

            A unit out of supply is disorganized, and loses 1 manpower if it fails twice.
            Beforehand, the Confederacy repairs three damaged stations or one destroyed. Burning a
            station (5.4) destroys its depot.
          fr: >-
            Les 19 et 24 juillet, chaque unité trace par route ou rail jusqu’à un dépôt : 25
            hexagones pour l’Union, 15 pour les Confédérés, hors de l’infanterie ennemie et de ses
            zones. Un dépôt confédéré exige une voie intacte vers le sud.

            Non ravitaillée, l’unité se désorganise, et perd 1 effectif au second échec. Auparavant,
            les Confédérés réparent trois gares endommagées ou une détruite. Incendier une gare
            (5.4) détruit son dépôt.
        ruling:
          en: A depot outside a station falls to any enemy that enters.
          fr: Un dépôt hors d’une gare tombe dès qu’un ennemi y entre.
      - sections: "AGA S6.11, AGA S7.15"
        title: {en: Supply on 19 July, fr: Ravitaillement du 19 juillet}
        text:
          en: >-
            In scenario 6, Johnston’s army, Stuart and Hunton are in supply on that day wherever
            they are. In scenario 7 Hunton is, and so are Stuart and the units set up round
            Winchester if they could trace supply the day before.
          fr: >-
            Dans le scénario 6, l’armée de Johnston, Stuart et Hunton sont ravitaillés ce jour-là où
            qu’ils soient. Dans le scénario 7, Hunton l’est, ainsi que Stuart et les unités placées
            autour de Winchester s’ils pouvaient tracer leur ravitaillement la veille.
      - sections: "AGA adv 8.4, SJW adv 9.4"
        title: {en: Foraging, fr: Fourrager}
        text:
          en: >-
            In recovery, a unit out of supply at fatigue 2 or less, with no other job, rolls a die
            plus its fatigue. At or under its county’s figure, 3 to 6, it is supplied. In 1861 add 1
            if it is surrounded; in 1862, optionally, 1 for each infantry neighbour that has
            foraged.
          fr: >-
            À la récupération, une unité non ravitaillée à 2 de fatigue au plus, sans autre tâche,
            lance un dé plus sa fatigue. Si cela ne dépasse pas la valeur du comté, de 3 à 6, elle
            est ravitaillée. En 1861, ajoutez 1 si elle est encerclée ; en 1862, en option, 1 par
            infanterie voisine qui a déjà fourragé.
        ruling:
          en: Every unit that can forage does, unless told to dig.
          fr: Toute unité qui peut fourrager le fait, sauf ordre de creuser.
      - sections: "AGA adv 9.0"
        title: {en: Harpers Ferry, fr: Harpers Ferry}
        text:
          en: >-
            Union units within three hexes of it that have no open road to the north or east edge
            surrender on two dice of 12 or more. Confederate infantry with guns adds 3 at the Naval
            Battery, and 1 each on Loudoun and Bolivar Heights.
          fr: >-
            Les unités de l’Union à trois hexagones au plus, sans route libre vers le bord nord ou
            est, se rendent sur 12 ou plus à deux dés. Une infanterie confédérée avec des canons
            ajoute 3 à la batterie navale, et 1 sur chacune des hauteurs de Loudoun et de Bolivar.
      - sections: "AGA adv 10.0, AGA adv 10.1, AGA adv 10.2, AGA adv 10.3"
        title: {en: Army morale, fr: Moral des armées}
        text:
          en: >-
            Each side has an army of the Shenandoah and one of the Potomac, by where its units
            stand. Its track rises by the manpower that is forced to retreat, twice over for a rout,
            and is halved each night.

            From its panic point, each retreat panics it on 3–6; ten beyond, at once. The points
            start at 35 for McDowell, 25 for Beauregard and 20 in the Valley, and shift as the
            armies do.
          fr: >-
            Chaque camp a une armée de la Shenandoah et une du Potomac, selon l’endroit où sont ses
            unités. Sa piste monte de l’effectif contraint à la retraite, du double en déroute, et
            se divise par deux chaque nuit.

            Dès son seuil de panique, chaque retraite la fait paniquer sur 3–6 ; dix au-delà,
            d’office. Les seuils partent de 35 pour McDowell, 25 pour Beauregard et 20 dans la
            Vallée, et varient avec les armées.
      - sections: "AGA adv 10.4"
        title:
          en: Panic, 1861
          fr: Panique, 1861
        text:
          en: >-
            The army fights at −1 for the rest of the game. For this turn and the next it cannot
            force march, but may make retreat marches: up to fatigue 6, at −3 to the extended march,
            without attacking, entering a zone or ending further from home.
          fr: >-
            L’armée combat à −1 jusqu’à la fin. Ce tour et le suivant, pas de marche forcée, mais
            des marches de retraite : jusqu’à 6 de fatigue, à −3 en marche étendue, sans attaquer,
            entrer en zone ni finir plus loin de sa base.
      - sections: "AGA adv 11.0, AGA adv 11.1, AGA adv 11.2"
        title: {en: Night marches, fr: Marches de nuit}
        text:
          en: >-
            Once a game, an army makes one on 4 or less: +2 for the Confederates of the Potomac and
            the Union in the Valley, +1 if paralysed, −1 with rested units only. It wins two free
            initiatives, or McDowell three.

            They are for leaders’ activations only. No unit moves twice or attacks, and only one hex
            of enemy zone may be entered.
          fr: >-
            Une fois par partie, une armée en réussit une sur 4 ou moins : +2 pour les Confédérés du
            Potomac et l’Union de la Vallée, +1 si paralysée, −1 avec les seules unités reposées.
            Elle gagne deux initiatives gratuites, trois pour McDowell.

            Elles ne servent qu’à activer des chefs. Nulle unité ne bouge deux fois ni n’attaque, et
            l’on n’entre que dans un hexagone de zone ennemie.
  - title:
      en: Advanced game, 1862
      fr: Jeu avancé, 1862
    entries:
      - sections: "SJW adv 2.0, SJW adv 2.1, SJW adv 2.2"
        title:
          en: Random events, 1862
          fr: Événements aléatoires, 1862
        text:
          en: >-
            Two dice from turn 3. 2–3: two turns of rain; 8: one. Reinforcements come a turn early
            on 4 or 7 (Union) and 5 or 10 (Confederate), or late on 6 and 11.

            9 paralyses the Union and 12 the Confederacy: infantry has 2 MP less and cavalry 4, with
            no force march or assault. Rain is limited to two turns in the short game and four in
            the long.
          fr: >-
            Deux dés dès le tour 3. 2–3 : deux tours de pluie ; 8 : un. Les renforts avancent d’un
            tour sur 4 ou 7 (Union) et 5 ou 10 (Confédérés), ou tardent sur 6 et 11.

            9 paralyse l’Union et 12 les Confédérés : 2 PM de moins à l’infanterie, 4 à la
            cavalerie, ni marche forcée ni assaut. La pluie se limite à deux tours dans le jeu
            court, quatre dans le long.
      - sections: "SJW adv 3.0"
        title: {en: A sudden end to the day, fr: Fin soudaine du jour}
        text:
          en: >-
            From turn 3, once both sides have acted, a double 1 for initiative brings another die: 1
            or 2 ends the action cycle.
          fr: >-
            Dès le tour 3, une fois que les deux camps ont agi, un double 1 d’initiative appelle un
            autre dé : 1 ou 2 termine le cycle d’action.
      - sections: "SJW adv 4.0"
        title: {en: Union trains, fr: Trains de l’Union}
        text:
          en: >-
            On turns 7 to 9, up to 16 CV of infantry a turn may ride 35 hexes as a march, from the
            stations between Sangster’s and 6-Mile Post. Enemy zones, burnt stations and broken
            bridges stop it. There is no extended march.
          fr: >-
            Aux tours 7 à 9, jusqu’à 16 VC d’infanterie par tour peuvent rouler 35 hexagones en une
            marche, depuis les gares entre Sangster’s et 6-Mile Post. Zones ennemies, gares
            incendiées et ponts rompus l’arrêtent. Pas de marche étendue.
      - sections: "SJW adv 5.0"
        title: {en: Death of a leader, fr: Mort d’un chef}
        text:
          en: >-
            When both combat dice show 1, a Confederate corps leader in the fight dies on an even
            die, and a weaker substitute takes over. Lee and the substitutes never die.
          fr: >-
            Quand les deux dés de combat font 1, un chef de corps confédéré engagé meurt sur un dé
            pair, et un remplaçant moins bon lui succède. Lee et les remplaçants ne meurent jamais.
      - sections: "SJW adv 6.0"
        title:
          en: Union panic, 1862
          fr: Panique de l’Union, 1862
        text:
          en: >-
            Once a game, a crushing defeat panics the Union: −1 in combat and no force marches, for
            that turn and the next. Then McClellan replaces Pope, and the Army of Virginia loses its
            marching penalty.
          fr: >-
            Une fois par partie, une défaite écrasante fait paniquer l’Union : −1 au combat et pas
            de marche forcée, ce tour et le suivant. Puis McClellan remplace Pope, et l’armée de
            Virginie perd son malus de marche.
        ruling:
          en: It takes a defence of 12 CV or more, beaten by 6 or more.
          fr: Il y faut une défense de 12 VC ou plus, battue de 6 ou plus.
      - sections: "SJW adv 8.0, SJW adv 8.1, SJW adv 8.2, SJW adv 8.3"
        title:
          en: Detachments, 1862
          fr: Détachements, 1862
        text:
          en: >-
            A marching unit may drop off part of itself, with any of its guns: a side has three
            infantry counters of up to 9 manpower, and two of cavalry of up to 2.

            In the Attachment Phase these, and a few named units, may merge into their own arm in
            the hex: up to 18 for a division, 9 for a brigade, 4 for a cavalry brigade and 2 for a
            regiment.
          fr: >-
            Une unité en marche peut laisser une part d’elle-même, avec les canons qu’elle veut : un
            camp a trois pions d’infanterie de 9 effectifs au plus, et deux de cavalerie de 2 au
            plus.

            À la phase de rattachement, ceux-ci et quelques unités désignées peuvent se fondre dans
            leur arme sur place : jusqu’à 18 pour une division, 9 pour une brigade, 4 pour une
            brigade de cavalerie et 2 pour un régiment.
      - sections: "SJW adv 9.0, SJW adv 9.1, SJW adv 9.2, SJW adv 9.3"
        title:
          en: Supply, 1862
          fr: Ravitaillement, 1862
        text:
          en: >-
            On turns 6 and 11, the Union is supplied in a county with its depot, or with a station
            on an unbroken line to Washington. Confederates are supplied in Caroline, Culpeper,
            Madison, Orange and Spotsylvania, and two on each Union depot.

            A unit out of supply is disorganized, adds 1 to extended marches, and loses 1 manpower
            if it fails twice. Beforehand, the Union repairs each damaged station clear of the enemy
            on 1–4. Burning a station (5.4) destroys its depot.
          fr: >-
            Aux tours 6 et 11, l’Union est ravitaillée dans un comté où elle a un dépôt, ou une gare
            sur une ligne intacte vers Washington. Les Confédérés le sont en Caroline, Culpeper,
            Madison, Orange et Spotsylvania, et à deux sur chaque dépôt de l’Union.

            Non ravitaillée, l’unité se désorganise, ajoute 1 aux marches étendues, et perd 1
            effectif au second échec. Auparavant, l’Union répare sur 1–4 chaque gare endommagée loin
            de l’ennemi. Incendier une gare (5.4) détruit son dépôt.
        ruling:
          en: A destroyed bridge breaks the line too.
          fr: Un pont détruit coupe aussi la ligne.
