kind: briefings
game: gcacw
format: 1

aims:
  aga-1:
    union:
      en: >-
        Cross the Potomac and take Martinsburg, then Bunker Hill or Smithfield, with the crossing
        held behind you.
      fr: >-
        Passez le Potomac et prenez Martinsburg, puis Bunker Hill ou Smithfield, en tenant le
        passage derrière vous.
    confederate:
      en: >-
        Hold Patterson short of Martinsburg, or retake a link of his chain behind him, at little
        cost in men.
      fr: >-
        Arrêtez Patterson avant Martinsburg, ou reprenez derrière lui un maillon de sa chaîne, à peu
        de frais.
  aga-2:
    union:
      en: Pin Johnston’s brigades in the Valley, and enter Winchester if he leaves it open.
      fr: Fixez les brigades de Johnston dans la Vallée, et entrez à Winchester s’il la découvre.
    confederate:
      en: >-
        March Johnston, Stuart and five brigades off the map, and keep the Union out of Winchester.
      fr: >-
        Sortez de la carte Johnston, Stuart et cinq brigades, et interdisez Winchester à l’Union.
  aga-3:
    union:
      en: >-
        Force Bull Run and take Manassas Junction, or Groveton and the bridges, before Johnston
        arrives.
      fr: >-
        Forcez le Bull Run et prenez Manassas Junction, ou Groveton et les ponts, avant l’arrivée de
        Johnston.
    confederate:
      en: >-
        Hold the line of Bull Run and Manassas Junction while the trains bring Johnston’s brigades.
      fr: >-
        Tenez la ligne du Bull Run et Manassas Junction pendant que les trains amènent les brigades
        de Johnston.
  aga-4:
    union:
      en: >-
        Turn the Confederate left and clear Groveton, or reach Manassas Junction, without uncovering
        Centreville.
      fr: >-
        Tournez la gauche confédérée et dégagez Groveton, ou atteignez Manassas Junction, sans
        découvrir Centreville.
    confederate:
      en: >-
        Shift left to contest Groveton, cover Manassas Junction, and seize Centreville if it is left
        open.
      fr: >-
        Glissez à gauche pour disputer Groveton, couvrez Manassas Junction, et saisissez Centreville
        si elle est découverte.
  aga-5:
    union:
      en: >-
        Rally far enough forward to hold Fairfax and the approaches to Washington, and save your
        men.
      fr: >-
        Ralliez-vous assez en avant pour tenir Fairfax et les abords de Washington, et sauvez vos
        hommes.
    confederate:
      en: >-
        Take Fairfax Court House and Station, then press on to Falls Church, Annandale and
        Springfield.
      fr: >-
        Prenez Fairfax Court House et sa gare, puis poussez vers Falls Church, Annandale et
        Springfield.
  aga-6:
    union:
      en: >-
        Win Prince William County and the depot at Manassas Junction before your men go home,
        without a panic.
      fr: >-
        Gagnez le comté de Prince William et le dépôt de Manassas Junction avant le départ de vos
        hommes, sans panique.
    confederate:
      en: >-
        Hold Manassas Junction, bring Johnston east, and break McDowell’s morale or take Fairfax
        County.
      fr: >-
        Tenez Manassas Junction, amenez Johnston à l’est, et brisez le moral de McDowell ou prenez
        le comté de Fairfax.
  aga-7:
    union:
      en: >-
        Take Prince William County with McDowell, while Patterson holds Johnston and covers
        Maryland.
      fr: >-
        Prenez le comté de Prince William avec McDowell, tandis que Patterson fixe Johnston et
        couvre le Maryland.
    confederate:
      en: >-
        Use the railroad to fight one Union army at a time, and keep Manassas Junction and
        Winchester.
      fr: >-
        Servez-vous du rail pour combattre une armée de l’Union à la fois, et gardez Manassas
        Junction et Winchester.
  sjw-1:
    union:
      en: Keep Jackson out of Culpeper, or at least keep steady infantry beside it.
      fr: Interdisez Culpeper à Jackson, ou gardez au moins à côté une infanterie non démoralisée.
    confederate:
      en: >-
        End with infantry in Culpeper and none of the Union’s beside it, and lose fewer men than
        Pope.
      fr: >-
        Finissez avec de l’infanterie à Culpeper et aucune de l’Union à côté, en perdant moins
        d’hommes que Pope.
  sjw-2:
    union:
      en: >-
        Get your divisions back over the Rappahannock, and cover Rappahannock and Bealeton Stations.
      fr: >-
        Ramenez vos divisions derrière la Rappahannock, et couvrez Rappahannock Station et Bealeton
        Station.
    confederate:
      en: Reach Rappahannock and Bealeton Stations first, and rout or cut off Pope’s divisions.
      fr: >-
        Atteignez le premier Rappahannock Station et Bealeton Station, et mettez en déroute ou
        coupez les divisions de Pope.
  sjw-3:
    union:
      en: Delay the raiders, and block their way back to Waterloo and White Sulphur Springs.
      fr: Retardez le raid, et barrez-lui le retour vers Waterloo et White Sulphur Springs.
    confederate:
      en: >-
        Burn Catlett’s Station and Warrenton Junction, then end at Waterloo or White Sulphur Springs
        with no loss.
      fr: >-
        Incendiez Catlett’s Station et Warrenton Junction, puis finissez sans perte à Waterloo ou à
        White Sulphur Springs.
  sjw-4:
    union:
      en: Save what stations you can, and cut Jackson off from Groveton and Gainesville.
      fr: Sauvez les gares que vous pouvez, et coupez Jackson de Groveton et de Gainesville.
    confederate:
      en: >-
        Destroy Bristoe, Manassas Junction and Bull Run Bridge, then gather three divisions near
        Groveton or Gainesville.
      fr: >-
        Détruisez Bristoe, Manassas Junction et Bull Run Bridge, puis réunissez trois divisions près
        de Groveton ou de Gainesville.
  sjw-5:
    union:
      en: >-
        Guard the railroad and the Manassas depot, then drive a division into the objective that Lee
        declares.
      fr: >-
        Gardez la voie ferrée et le dépôt de Manassas, puis poussez une division dans l’objectif que
        Lee désigne.
    confederate:
      en: >-
        Burn the depot and the stations, then unite your army round an objective and keep the Union
        from it.
      fr: >-
        Brûlez le dépôt et les gares, puis réunissez votre armée autour d’un objectif et tenez-en
        l’Union à l’écart.
  sjw-6:
    union:
      en: Take Groveton or stay beside it, and bar Longstreet from Gainesville and Hay Market.
      fr: Prenez Groveton ou restez à côté, et fermez Gainesville et Hay Market à Longstreet.
    confederate:
      en: >-
        Hold Groveton until Longstreet comes through Gainesville, then drive the Union from beside
        it.
      fr: >-
        Tenez Groveton jusqu’à l’arrivée de Longstreet par Gainesville, puis chassez l’Union de ses
        abords.
  sjw-7:
    union:
      en: Find Jackson among the dummies, and contest whichever place he has chosen.
      fr: Trouvez Jackson parmi les leurres, et disputez-lui le lieu qu’il a choisi.
    confederate:
      en: >-
        Choose Groveton, Manassas Junction or Centreville in secret, mislead Pope, and hold it clear
        of him.
      fr: >-
        Choisissez en secret Groveton, Manassas Junction ou Centreville, égarez Pope, et tenez ce
        lieu hors de son atteinte.
  sjw-8:
    union:
      en: Hold Lee on the Rappahannock, protect your depots and stations, and avoid a panic.
      fr: >-
        Contenez Lee sur la Rappahannock, protégez vos dépôts et vos gares, et évitez la panique.
    confederate:
      en: >-
        Take towns, burn depots and stations, and get your divisions into Prince William or Fairfax
        County.
      fr: >-
        Prenez des villes, brûlez dépôts et gares, et portez vos divisions dans les comtés de Prince
        William ou de Fairfax.
  sjw-9:
    union:
      en: >-
        Trade ground for time until McClellan’s corps arrive, and keep Lee out of Fairfax County.
      fr: >-
        Cédez du terrain pour gagner du temps jusqu’à l’arrivée des corps de McClellan, et fermez à
        Lee le comté de Fairfax.
    confederate:
      en: >-
        Beat Pope early, wreck his railroad, and end with your divisions as near to Washington as
        you can.
      fr: >-
        Battez Pope tôt, ruinez sa voie ferrée, et finissez avec vos divisions au plus près de
        Washington.
