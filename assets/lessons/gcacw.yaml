kind: lesson
game: gcacw
format: 1
scenario: "sjw-3"
side: confederate
seed: 1
favourites: [c-f-lee-cav]
welcome:
  en: >-
    You lead Stuart and one cavalry brigade. The prize is the railroad at Catlett’s Station and
    Warrenton Junction, to the east, but the direct way is barred. Today the Union sleeps: ride
    north towards the crossings at Waterloo.
  fr: >-
    Vous menez Stuart et une brigade de cavalerie. Le but est la voie ferrée à Catlett’s Station et
    Warrenton Junction, à l’est, mais le chemin direct est fermé. Aujourd’hui l’Union dort :
    chevauchez au nord vers les passages de Waterloo.
closing:
  en: >-
    Night has taken 3 fatigue off. From now on both sides roll for each action, and two Union
    regiments will hunt you. Burning a station is an action too. For infantry and battles, play
    Cedar Mountain with the Help menu’s coach.
  fr: >-
    La nuit a ôté 3 de fatigue. Désormais les deux camps lancent pour chaque action, et deux
    régiments de l’Union vous traquent. Incendier une gare est aussi une action. Pour l’infanterie
    et les batailles, jouez Cedar Mountain avec le guide du menu Aide.

topics:
  - steps: [transfer-leaders]
    point: [done]
    title: {en: Leaders, fr: Les chefs}
    text:
      en: >-
        Each morning a leader may join any unit of his command within 10 hexes. He activates only
        the units near him.
      fr: >-
        Chaque matin, un chef peut rejoindre toute unité de son commandement à 10 hexagones au plus.
        Il n’active que les unités proches de lui.
    do:
      en: Drag a leader if you wish, then press D.
      fr: Déplacez un chef si vous le souhaitez, puis appuyez sur D.
  - steps: [union-initiative, confederate-initiative]
    point: [any]
    title: {en: Initiative, fr: Initiative}
    text:
      en: >-
        Before every action both sides roll. The higher acts, and the Confederacy wins ties, so one
        side may act many times running.
      fr: >-
        Avant chaque action, les deux camps lancent. Le plus haut agit, et les Confédérés gagnent
        les égalités : un camp peut donc agir plusieurs fois de suite.
    do:
      en: Press Space to roll. A turns on automatic rolls.
      fr: Appuyez sur Espace pour lancer. A rend les jets automatiques.
  - steps: [choose-action]
    point: [map, pass]
    title: {en: One action, fr: Une action}
    text:
      en: >-
        A unit may march again and again, gaining 1 fatigue each time; the pips on its counter count
        it. Two marches a day are safe, and more wear it out. Under a leader it goes further. The
        day ends when both sides pass.
      fr: >-
        Une unité peut marcher encore et encore, pour 1 de fatigue chaque fois ; les points de son
        pion la comptent. Deux marches par jour sont sans risque, davantage l’use. Sous un chef,
        elle va plus loin. Le jour finit quand les deux camps passent.
    do:
      en: >-
        Click a stack to fan it out; then a unit to march it alone, or a leader to lead it. Pass
        when you have done.
      fr: >-
        Cliquez sur une pile pour l’étaler ; puis sur une unité pour qu’elle marche seule, ou sur un
        chef pour qu’il la mène. Passez quand vous avez fini.
  - steps: [roll-allowance]
    point: [any]
    title: {en: Movement points, fr: Points de mouvement}
    text:
      en: >-
        You never know how far a march will go: infantry rolls one die for its movement points (MP),
        and cavalry two. Confederates and leaders add to it.
      fr: >-
        On ne sait jamais jusqu’où ira une marche : l’infanterie lance un dé pour ses points de
        mouvement (PM), la cavalerie deux. Les Confédérés et les chefs y ajoutent.
    do: {en: Press Space to roll., fr: Appuyez sur Espace pour lancer.}
  - steps: [choose-units, next-march]
    point: [all, map]
    title: {en: A leader’s units, fr: Les unités d’un chef}
    text:
      en: >-
        One roll gives every chosen unit its MP, and each gains 1 fatigue. They march one by one, so
        send the leading unit first.
      fr: >-
        Un seul jet donne ses PM à chaque unité choisie, et chacune prend 1 de fatigue. Elles
        marchent une à une : envoyez d’abord celle de tête.
    do:
      en: Choose the units; then click each in its turn.
      fr: Choisissez les unités ; puis cliquez sur chacune à son tour.
  - steps: [march-orders]
    point: [map, done]
    title: {en: Marching, fr: Marcher}
    text:
      en: >-
        Keep to the roads: a hex costs 1 MP there, and 3 or more across country. Rivers need a ford
        or a bridge. Coming next to the enemy stops you, and spare MP then pay for an attack.
      fr: >-
        Suivez les routes : un hexagone y coûte 1 PM, contre 3 ou plus à travers champs. Une rivière
        exige un gué ou un pont. Arriver à côté de l’ennemi vous arrête, et les PM restants paient
        alors une attaque.
    do:
      en: Drag the unit to a lit hex. Press D to end the march.
      fr: Faites glisser l’unité sur un hexagone éclairé. Appuyez sur D pour finir la marche.
  - steps: [choose-attack]
    point: [normal, hasty, column]
    title: {en: Attacking, fr: Attaquer}
    text:
      en: >-
        More MP buy a better attack. Each side rolls a die: win by 2 and he retreats, by 4 and he
        routs. Even a narrow success disorganizes and tires you.
      fr: >-
        Plus de PM paient une meilleure attaque. Chacun lance un dé : gagnez de 2 et il recule, de 4
        et il déroute. Même un succès étroit vous désorganise et vous fatigue.
    do:
      en: Point at each kind for its odds. You can still call it off.
      fr: Pointez chaque type pour voir ses chances. Vous pouvez encore renoncer.
  - steps: [withdrawals]
    point: [stand]
    title: {en: Cavalry retreat, fr: Retraite de cavalerie}
    text:
      en: >-
        Cavalry may ride off 4 to 6 hexes rather than be attacked. It gains 1 fatigue, and the enemy
        loses some of his MP.
      fr: >-
        La cavalerie peut se dérober de 4 à 6 hexagones plutôt que d’être attaquée. Elle prend 1 de
        fatigue, et l’ennemi perd une part de ses PM.
    do:
      en: Withdraw from a stronger enemy; stand against a weaker one.
      fr: Dérobez-vous devant plus fort ; tenez devant plus faible.
  - steps: [retreat]
    title: {en: Retreating, fr: Battre en retraite}
    text:
      en: >-
        A retreat leads away from the enemy, by road if it can. Only legal hexes are lit, each with
        the manpower that it would cost.
      fr: >-
        Une retraite s’éloigne de l’ennemi, par la route si possible. Seuls les hexagones permis
        sont éclairés, chacun avec l’effectif qu’il coûterait.
    do: {en: Drag the stack to a lit hex., fr: Faites glisser la pile sur un hexagone éclairé.}
  - steps: [advance]
    point: [all]
    title: {en: Advancing, fr: Avancer}
    text:
      en: The hex is empty, and you may take it for nothing, whatever enemy zones lie on it.
      fr: L’hexagone est vide, et vous pouvez le prendre gratuitement, malgré toute zone ennemie.
    do: {en: Advance if you want the ground., fr: Avancez si ce terrain vous importe.}
  - steps: [work]
    point: [done]
    title: {en: Recovery, fr: Récupération}
    text:
      en: >-
        At night every unit sheds 3 fatigue. One that ends the day at 3 or 4 is exhausted tomorrow.
        Rested infantry digs in by itself.
      fr: >-
        La nuit, chaque unité perd 3 de fatigue. Celle qui finit le jour à 3 ou 4 sera épuisée
        demain. L’infanterie reposée se retranche d’elle-même.
    do:
      en: Press D, unless you want a bridge built.
      fr: Appuyez sur D, sauf si vous voulez faire poser un pont.
