kind: lesson
game: glory
format: 1
scenario: "zion-church"
side: confederate
seed: 1
favourites: [Semmes a, Mahone a]
welcome:
  en: >-
    You command Anderson and McLaws. Two Union corps will come out of the woods to the west, making
    for Zion Church. You need only keep them from it for three turns: form a line across both roads,
    facing west.
  fr: >-
    Vous commandez Anderson et McLaws. Deux corps de l’Union vont sortir des bois à l’ouest, en
    direction de Zion Church. Il suffit de les en écarter trois tours durant : formez une ligne en
    travers des deux routes, face à l’ouest.
closing:
  en: >-
    Every marker has been drawn, and the turn is over. A unit that is disordered twice leaves this
    battle for good, so pull such units out of contact and let them stand idle to rally. Guard your
    flanks.
  fr: >-
    Tous les marqueurs sont sortis, et le tour est fini. Une unité désorganisée deux fois quitte
    cette bataille pour de bon : sortez-la du contact et laissez-la inactive pour qu’elle se rallie.
    Gardez vos flancs.

topics:
  - steps: [deploy]
    point: [done, accept, ready]
    title: {en: The set-up, fr: Le déploiement}
    text:
      en: >-
        Your troops stand in their places, facing as we suggest. A stack fights only to its front:
        the three hexes ahead of it.
      fr: >-
        Vos troupes sont en place, orientées comme nous le proposons. Une pile ne combat que vers
        son front : les trois hexagones devant elle.
    do:
      en: Drag a lit counter, or turn a stack with R, if you wish. Then press D.
      fr: >-
        Déplacez un pion éclairé, ou pivotez une pile avec R, si vous le voulez. Puis appuyez sur D.
  - steps: [assign]
    point: [any]
    title: {en: Attaching a unit, fr: Affecter une unité}
    text:
      en: >-
        This unit has no leader of its own here. It will act whenever the division that you choose
        does.
      fr: >-
        Cette unité n’a pas ici son propre leader. Elle agira chaque fois qu’agira la division de
        votre choix.
    do:
      en: Choose a division on the bar. The nearest is best.
      fr: Choisissez une division sur la barre. La plus proche vaut mieux.
  - steps: [draw-marker]
    point: [any]
    title: {en: Drawing a marker, fr: Tirer un marqueur}
    text:
      en: >-
        Both sides’ activation markers lie in one pool, two for each formation. They come out blind,
        so nobody knows who acts next.
      fr: >-
        Les marqueurs d’activation des deux camps sont dans un même pot, deux par formation. Ils
        sortent à l’aveugle : nul ne sait qui agira ensuite.
    do:
      en: Press Space to draw. A makes draws and rolls automatic.
      fr: Appuyez sur Espace pour tirer. A rend tirages et jets automatiques.
  - steps: [next-command]
    title: {en: The next command, fr: Le commandement suivant}
    text:
      en: >-
        The marker’s divisions act one after another. Each fires its guns, moves and charges before
        the next begins.
      fr: >-
        Les divisions du marqueur agissent l’une après l’autre. Chacune fait tirer ses canons, bouge
        et charge avant que la suivante commence.
    do:
      en: Click a ringed unit to activate its command.
      fr: Cliquez sur une unité cerclée pour activer son commandement.
  - steps: [fire-step]
    point: [map, done]
    title: {en: Artillery, fr: L’artillerie}
    text:
      en: >-
        A battery fires or moves, not both. It needs a clear view, and woods and troops block it.
      fr: >-
        Une batterie tire ou bouge, pas les deux. Il lui faut une vue dégagée, que bois et troupes
        masquent.
    do:
      en: Click a battery to light what it sees, or press D to go on to movement.
      fr: >-
        Cliquez sur une batterie pour éclairer ce qu’elle voit, ou appuyez sur D pour passer au
        mouvement.
  - steps: [aim, name-target]
    point: [map, form, any]
    title: {en: The target, fr: La cible}
    text:
      en: >-
        A total of 8 makes the target check its cohesion, and 11 disorders it outright. Close range
        and a flank help.
      fr: >-
        Un total de 8 oblige la cible à tester sa cohésion, et 11 la désorganise d’emblée. La courte
        portée et le flanc aident.
    do:
      en: Point at a target for the odds, then click it.
      fr: Pointez une cible pour voir les chances, puis cliquez dessus.
  - steps: [move-step]
    point: [map, done]
    title: {en: Moving, fr: Se déplacer}
    text:
      en: >-
        Infantry has 4 movement points, or 6 far from the enemy. One drag is a unit’s whole move,
        and contact ends it. Keep brigades near their leader and side by side, or they fall out of
        command.
      fr: >-
        L’infanterie a 4 points de mouvement, ou 6 loin de l’ennemi. Un seul glisser fait tout le
        mouvement d’une unité, et le contact l’arrête. Gardez les brigades près de leur leader et
        côte à côte, ou elles ne seront plus commandées.
    do:
      en: Drag each unit that you want to move; R turns it. Press D to end the movement.
      fr: >-
        Faites glisser chaque unité à déplacer ; R la fait pivoter. Appuyez sur D pour finir le
        mouvement.
  - steps: [charge-step]
    point: [map, done]
    title: {en: Charging, fr: Charger}
    text:
      en: >-
        Infantry attacks only by charging a hex in its front. The defenders fire first, and your men
        may balk. Look for 2 to 1, or a flank.
      fr: >-
        L’infanterie n’attaque qu’en chargeant un hexagone de son front. Les défenseurs tirent
        d’abord, et vos hommes peuvent flancher. Cherchez le 2 contre 1, ou un flanc.
    do:
      en: Point at an enemy for the odds and click to charge, or press D.
      fr: Pointez un ennemi pour voir les chances et cliquez pour charger, ou appuyez sur D.
  - steps: [name-attackers]
    point: [all]
    title: {en: Who goes in, fr: Qui charge}
    text:
      en: >-
        More strength gives better odds, and a charge from front and flank together adds 3. If it
        fails, all who went in fall back.
      fr: >-
        Plus de force donne un meilleur rapport, et une charge de front et de flanc à la fois ajoute
        3. Si elle échoue, tous ceux qui y sont allés reculent.
    do:
      en: Send them all, or tick some and press Enter.
      fr: Envoyez-les tous, ou cochez-en certains et appuyez sur Entrée.
  - steps: [aim-volleys]
    point: [form, map, any]
    title: {en: Defensive fire, fr: Tir défensif}
    text:
      en: >-
        Each defender fires at one attacker in its front. One that is disordered drops out of the
        charge.
      fr: >-
        Chaque défenseur tire sur un assaillant de son front. Désorganisé, celui-ci quitte la
        charge.
    do: {en: Choose the strongest attacker., fr: Choisissez l’assaillant le plus fort.}
  - steps: [return-fire, reaction-fire]
    point: [fire]
    title: {en: A free shot, fr: Un tir gratuit}
    text:
      en: >-
        Once for each enemy marker, a battery may answer guns that shell it, and once fire at a unit
        that closes with it. It keeps its own activation.
      fr: >-
        Une fois par marqueur ennemi, une batterie peut répondre aux canons qui la visent, et une
        fois tirer sur une unité qui l’aborde. Elle garde sa propre activation.
    do:
      en: Fire, unless a better target is coming.
      fr: Tirez, à moins qu’une meilleure cible n’arrive.
  - steps: [retreat]
    title: {en: Retreating, fr: Reculer}
    text:
      en: >-
        A beaten unit falls back one hex, or up to three to find room. With nowhere to go it is
        withdrawn.
      fr: >-
        Une unité battue recule d’un hexagone, ou de trois au plus pour trouver de la place. Sans
        issue, elle est retirée.
    do: {en: Drag it to a lit hex., fr: Faites-la glisser sur un hexagone éclairé.}
  - steps: [advance]
    point: [any]
    title: {en: Advancing, fr: Avancer}
    text:
      en: The hex is yours, and at least one unit must take it.
      fr: L’hexagone est à vous, et une unité au moins doit le prendre.
    do: {en: Choose who advances., fr: Choisissez qui avance.}
  - steps: [face-after-advance]
    title: {en: Facing, fr: Orientation}
    text:
      en: A charge on a flank has +2, and meets no fire.
      fr: Une charge de flanc a +2, et n’essuie aucun tir.
    do:
      en: Click the arrow towards the nearest danger, or use R and Enter.
      fr: Cliquez sur la flèche tournée vers le danger le plus proche, ou utilisez R et Entrée.
