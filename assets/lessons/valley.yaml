kind: lesson
game: valley
format: 1
scenario: "port-republic"
side: confederate
seed: 3
favourites: [jackson, ewell, ashby]
welcome:
  en: >-
    You are Jackson, at the far north of the Valley, and Union columns are closing behind you. This
    turn, roll for Jackson and Ewell and march them towards Winchester, where the pike leads south
    to Strasburg.
  fr: >-
    Vous êtes Jackson, tout au nord de la Vallée, et les colonnes de l’Union se referment derrière
    vous. Ce tour-ci, commandez Jackson et Ewell et menez-les vers Winchester, d’où la route
    principale descend sur Strasburg.
closing:
  en: >-
    That was a whole turn. The Lincoln marker, in Records, scores every turn: 1 for you in box 3,
    and 2 in box 4. Any victory in battle raises it, so fight with Jackson, near a wagon, against
    one column at a time.
  fr: >-
    Voilà un tour entier. Le marqueur de Lincoln, dans Fiches, rapporte à chaque tour : 1 pour vous
    en case 3, 2 en case 4. Toute victoire le fait monter : battez-vous avec Jackson, près d’un
    chariot, contre une colonne à la fois.

topics:
  - steps: [choose-facing]
    title: {en: Facing cavalry, fr: Orienter la cavalerie}
    text:
      en: >-
        Cavalry slows the enemy: the hexes in front of it cost him extra movement points (MP).
        Infantry has no facing and no such zone.
      fr: >-
        La cavalerie ralentit l’ennemi : les hexagones devant elle lui coûtent des points de
        mouvement (PM) en plus. L’infanterie n’a ni orientation ni zone.
    do:
      en: Click the arrow that points at the enemy, or turn with R and press Enter.
      fr: Cliquez sur la flèche tournée vers l’ennemi, ou pivotez avec R et validez par Entrée.
  - steps: [replace]
    point: [form]
    title: {en: Replacements, fr: Remplacements}
    text:
      en: >-
        Each point adds one strength point (SP) of infantry, 300 men. Cavalry costs two. What you do
        not spend now is lost.
      fr: >-
        Chaque point ajoute un point de force (PF) d’infanterie, soit 300 hommes. La cavalerie en
        coûte deux. Ce qui n’est pas dépensé est perdu.
    do:
      en: Share the points with + and −, then press Enter.
      fr: Répartissez les points avec + et −, puis appuyez sur Entrée.
  - steps: [initiative]
    point: [any]
    title: {en: Initiative, fr: Initiative}
    text:
      en: >-
        The side that holds the initiative says who moves first, unless this die shows 6. Every roll
        appears in the Dice panel with its modifiers.
      fr: >-
        Le camp qui a l’initiative dit qui bouge en premier, sauf si ce dé fait 6. Chaque jet paraît
        dans le panneau Dés avec ses modificateurs.
    do: {en: Press Space to roll., fr: Appuyez sur Espace pour lancer.}
  - steps: [choose-first]
    point: [first]
    title: {en: First or second, fr: Premier ou second}
    text:
      en: >-
        Moving first wins a race for a road or a town. Moving second lets you see the enemy’s march
        before you answer it.
      fr: >-
        Bouger en premier fait gagner la course à une route ou une ville. Bouger en second laisse
        voir la marche ennemie avant d’y répondre.
    do:
      en: Choose on the bar. When you are running for safety, move first.
      fr: Choisissez sur la barre. Pour vous mettre à l’abri, bougez en premier.
  - steps: [count-stacks]
    point: [any]
    title: {en: How many stacks, fr: Combien de piles}
    text:
      en: >-
        The sides take turns at action phases. One die says how many stacks you may try to move in
        this one; the others wait for your next.
      fr: >-
        Les camps alternent les phases d’action. Un dé dit combien de piles vous pouvez tenter de
        déplacer dans celle-ci ; les autres attendront la suivante.
    do: {en: Press Space to roll., fr: Appuyez sur Espace pour lancer.}
  - steps: [choose-stack]
    title: {en: Choosing a stack, fr: Choisir une pile}
    text:
      en: >-
        Each stack rolls once a turn for its movement points. A very bad roll ends your phase or
        even your turn, so begin with the stack that matters most.
      fr: >-
        Chaque pile lance une fois par tour pour ses points de mouvement. Un très mauvais jet
        termine votre phase, voire votre tour : commencez par la pile qui compte le plus.
    do: {en: Click a stack that is edged in gold., fr: Cliquez sur une pile bordée d’or.}
  - steps: [command-roll]
    point: [any]
    title: {en: The Command roll, fr: Le jet de commandement}
    text:
      en: >-
        Two dice on the commander’s column give 0 to 10 MP. Low is good, and a 12 halts your whole
        army for the turn.
      fr: >-
        Deux dés sur la colonne du commandant donnent de 0 à 10 PM. Un jet bas est bon, et un 12
        arrête toute votre armée pour le tour.
    do: {en: Press Space to roll., fr: Appuyez sur Espace pour lancer.}
  - steps: [give-orders]
    point: [map, done]
    title: {en: Marching, fr: Marcher}
    text:
      en: >-
        Each lit hex shows its cost: the pike is ½ MP, a road 1. A wagon holds its stack to 6 MP,
        but you need one near you to fight. To attack, march into the enemy’s hex.
      fr: >-
        Chaque hexagone éclairé montre son coût : ½ PM sur la route principale, 1 sur une route. Un
        chariot limite sa pile à 6 PM, mais il en faut un pour combattre. Pour attaquer, entrez chez
        l’ennemi.
    do:
      en: Drag the stack to a lit hex. Press D when it has gone far enough.
      fr: Faites glisser la pile sur un hexagone éclairé. Appuyez sur D quand elle est assez loin.
  - steps: [offer-reaction]
    point: [react]
    title: {en: A chance to react, fr: Une occasion de réagir}
    text:
      en: >-
        The enemy has come close. If a die does not exceed your commander’s initiative, he may move
        4 MP at once, even after his own march. Trying costs nothing.
      fr: >-
        L’ennemi approche. Si le dé ne dépasse pas l’initiative de votre commandant, il peut bouger
        aussitôt de 4 PM, même après sa propre marche. Essayer ne coûte rien.
    do:
      en: React to slip away or to bar the road; otherwise hold.
      fr: Réagissez pour vous dérober ou barrer la route ; sinon, restez.
  - steps: [react]
    point: [map, done]
    title: {en: Reacting, fr: Réagir}
    text:
      en: >-
        You have 4 MP in the middle of the enemy’s march. You cannot enter his hex, and he then goes
        on.
      fr: >-
        Vous avez 4 PM au milieu de la marche ennemie. Vous ne pouvez entrer dans son hexagone, et
        il poursuit ensuite.
    do:
      en: Drag the stack to a lit hex, or press D to stay.
      fr: Faites glisser la pile sur un hexagone éclairé, ou appuyez sur D pour rester.
  - steps: [choose-battle]
    title: {en: The battles, fr: Les batailles}
    text:
      en: >-
        Movement is over. Each hex that both sides hold is now settled, in the order that you
        choose.
      fr: >-
        Les mouvements sont finis. Chaque hexagone tenu par les deux camps se règle à présent, dans
        l’ordre de votre choix.
    do: {en: Click one of the lit hexes., fr: Cliquez sur l’un des hexagones éclairés.}
  - steps: [offer-battle]
    point: [attack]
    title: {en: To attack or not, fr: Attaquer ou non}
    text:
      en: >-
        Sharing a hex forces no battle. If you decline, the enemy may still attack you. Works and a
        day’s rest greatly help a defender.
      fr: >-
        Partager un hexagone n’oblige pas à combattre. Si vous refusez, l’ennemi peut encore vous
        attaquer. Retranchements et repos aident beaucoup le défenseur.
    do:
      en: Point at Attack to see the odds, then decide.
      fr: Pointez le bouton d’attaque pour voir les chances, puis décidez.
  - steps: [check-supply]
    title: {en: Supply, fr: Ravitaillement}
    text:
      en: >-
        Several wagons could supply this battle. The one that does may be depleted afterwards, and
        must then go back near a depot.
      fr: >-
        Plusieurs chariots peuvent ravitailler cette bataille. Celui qui sert risque de s’épuiser,
        et devra alors revenir près d’un dépôt.
    do:
      en: Choose the wagon that you can best spare.
      fr: Choisissez le chariot dont vous vous passerez le mieux.
  - steps: [choose-option]
    point: [assault, stand, probe]
    title: {en: How hard to fight, fr: Jusqu’où se battre}
    text:
      en: >-
        Both sides choose in secret. Probe or Withdraw makes it one round; two Pitched Battles go on
        until somebody breaks; anything else is two rounds.
      fr: >-
        Chacun choisit en secret. Sonde ou Retraite : un round ; deux Batailles rangées : jusqu’à ce
        qu’un camp cède ; sinon, deux rounds.
    do:
      en: Point at each button for its odds, then click one.
      fr: Pointez chaque bouton pour voir ses chances, puis cliquez.
  - steps: [take-losses]
    point: [form]
    title: {en: Losses, fr: Pertes}
    text:
      en: You choose which of your commanders lose the strength points.
      fr: Vous choisissez lesquels de vos commandants perdent les points de force.
    do:
      en: Share them with + and −, then press Enter.
      fr: Répartissez-les avec + et −, puis appuyez sur Entrée.
  - steps: [retreat]
    title: {en: Retreating, fr: Battre en retraite}
    text:
      en: >-
        A retreat is 4 MP, round the enemy and unbridged rivers. A demoralised force must head for
        its supplies.
      fr: >-
        Une retraite fait 4 PM, en évitant l’ennemi et les rivières sans pont. Une force démoralisée
        doit se rapprocher de son ravitaillement.
    do: {en: Drag the stack to a lit hex., fr: Faites glisser la pile sur un hexagone éclairé.}
