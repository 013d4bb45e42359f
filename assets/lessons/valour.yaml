kind: lesson
game: valour
format: 1
scenario: "crossroads"
side: union
seed: 3
favourites: [union-1-1, union-1-2, union-1-4]
welcome:
  en: >-
    You command one Union brigade: three regiments and a battery. The crossroads, the farm and the
    copse each score at the end. There are no hexes: the program measures for you, and refuses what
    the tape would.
  fr: >-
    Vous commandez une brigade de l’Union : trois régiments et une batterie. Le carrefour, la ferme
    et le bosquet rapportent chacun à la fin. Pas d’hexagones : le programme mesure pour vous, et
    refuse ce que refuserait le mètre.
closing:
  en: >-
    Both sides have had a turn: fate, fire, action, melee. A unit that fires does not move, so get
    into place first. Fresh units hit on 3, and several on one target soon shake it. Keep your
    leader within 12″ of everyone.
  fr: >-
    Chaque camp a joué un tour : destin, tir, action, mêlée. Qui tire ne bouge pas : placez-vous
    d’abord. Une unité intacte touche sur 3, et plusieurs sur une même cible la secouent vite.
    Gardez votre commandant à 12″ de tous.

topics:
  - steps: [open-battle]
    point: [any]
    title: {en: Who goes first, fr: Qui commence}
    text:
      en: >-
        A die says who moves first. The other side deploys first. Every roll appears in the Dice
        panel with its modifiers.
      fr: >-
        Un dé dit qui joue en premier. L’autre camp se déploie d’abord. Chaque jet paraît dans le
        panneau Dés avec ses modificateurs.
    do: {en: Press Space to roll., fr: Appuyez sur Espace pour lancer.}
  - steps: [deploy]
    point: [done, ready]
    title: {en: Deployment, fr: Déploiement}
    text:
      en: >-
        Your brigade is already drawn up in its lit zone. A line fires best and moves 8″; a column
        moves 12″.
      fr: >-
        Votre brigade est déjà rangée dans sa zone éclairée. La ligne tire le mieux et avance de
        8″ ; la colonne avance de 12″.
    do:
      en: Drag a unit if you wish, and G changes its formation. Then press D.
      fr: Déplacez une unité si vous le voulez ; G change sa formation. Puis appuyez sur D.
  - steps: [draw-fate]
    point: [any]
    title: {en: Fate, fr: Le destin}
    text:
      en: >-
        Each turn begins with a secret card. It says when it can be played, and you may keep it as
        long as you like.
      fr: >-
        Chaque tour commence par une carte secrète. Elle dit quand la jouer, et vous la gardez tant
        que vous voulez.
    do:
      en: Press Space to draw, then point at the card to read it.
      fr: Appuyez sur Espace pour tirer, puis pointez la carte pour la lire.
  - steps: [omens, deadly-attack]
    point: [hand, pass]
    title: {en: Playing a fate card, fr: Jouer une carte de destin}
    text:
      en: >-
        A card could be played at this moment. You are asked even if yours does not fit, so that the
        enemy learns nothing.
      fr: >-
        Une carte pourrait se jouer en cet instant. On vous le demande même si la vôtre ne convient
        pas, pour que l’ennemi n’apprenne rien.
    do:
      en: Click a lit card, or press D to play none.
      fr: Cliquez sur une carte éclairée, ou appuyez sur D pour n’en jouer aucune.
  - steps: [choose-target]
    point: [map, done]
    title: {en: The fire phase, fr: La phase de tir}
    text:
      en: >-
        Fire comes before movement, and a unit that fires gives up its action unless it skirmishes.
        Each unit must take the closest enemy that it sees.
      fr: >-
        Le tir précède le mouvement, et l’unité qui tire renonce à son action, sauf en tirailleurs.
        Chacune doit viser le plus proche ennemi qu’elle voit.
    do:
      en: Click a lit enemy to fire at it, or press D to keep your actions.
      fr: Cliquez sur un ennemi éclairé pour tirer, ou appuyez sur D pour garder vos actions.
  - steps: [choose-lead]
    point: [map, any]
    title: {en: Who leads the fire, fr: Qui mène le tir}
    text:
      en: >-
        One unit rolls its full fire value in dice. Skirmishing halves that, but reaches 6″ further
        and leaves it free to move.
      fr: >-
        Une unité lance autant de dés que sa valeur de tir. En tirailleurs, c’est la moitié, mais 6″
        plus loin, et elle reste libre de bouger.
    do:
      en: Click the unit that leads. Pointing at it shows the odds.
      fr: Cliquez sur l’unité qui mène. La pointer montre les chances.
  - steps: [choose-fire-support]
    point: [form, map]
    title: {en: Support, fr: Soutien}
    text:
      en: Up to three more units may each add one die. They too give up their action.
      fr: >-
        Jusqu’à trois autres unités peuvent ajouter chacune un dé. Elles aussi renoncent à leur
        action.
    do:
      en: Tick those that join in, if any, and press Enter.
      fr: Cochez celles qui s’y joignent, s’il y en a, et appuyez sur Entrée.
  - steps: [to-hit]
    point: [any]
    title: {en: Rolling to hit, fr: Toucher}
    text:
      en: >-
        Each 4 or more is a loss, or each 3 for a unit that has no losses itself. Losses equal to
        its tenacity shake the target, and any more may rout it.
      fr: >-
        Chaque 4 ou plus est une perte, ou chaque 3 pour une unité elle-même intacte. Des pertes
        égales à sa ténacité secouent la cible, et toute autre peut la mettre en déroute.
    do: {en: Press Space to roll., fr: Appuyez sur Espace pour lancer.}
  - steps: [brigade-support]
    point: [map, any]
    title: {en: Brigade support, fr: Soutien de brigade}
    text:
      en: >-
        A neighbour within 3″ lets you roll one miss again. It keeps its action, but can support
        only once in a phase.
      fr: >-
        Un voisin à 3″ au plus vous fait relancer un échec. Il garde son action, mais ne soutient
        qu’une fois par phase.
    do:
      en: Click the neighbour, unless you need its support elsewhere.
      fr: Cliquez sur le voisin, sauf si son soutien vous sert ailleurs.
  - steps: [activation, sally]
    point: [map, done]
    title: {en: Moving a brigade, fr: Déplacer une brigade}
    text:
      en: >-
        Each unit has one action. Drag it, and a ghost shows the inches used; it turns red, with the
        reason, where it may not go. Its red handles wheel it. Dropped on an enemy, it assaults.
      fr: >-
        Chaque unité a une action. Faites-la glisser : un fantôme montre les pouces parcourus, et
        rougit, avec la raison, là où elle ne peut aller. Ses poignées rouges la font pivoter.
        Lâchée sur un ennemi, elle donne l’assaut.
    do:
      en: >-
        Drag each unit forward. Move the leader last, since that ends the activation, or press D.
      fr: >-
        Avancez chaque unité. Bougez le commandant en dernier, car cela clôt l’activation, ou
        appuyez sur D.
  - steps: [ride]
    point: [map, done]
    title: {en: The army commander, fr: Le général en chef}
    text:
      en: >-
        Within 24″ of him, the first brigade of your turn activates without a roll. Within 12″, he
        steadies it after a rout.
      fr: >-
        À 24″ de lui, la première brigade de votre tour s’active sans jet. À 12″, il la raffermit
        après une déroute.
    do:
      en: Drag him up behind the line, or press D.
      fr: Amenez-le derrière la ligne, ou appuyez sur D.
