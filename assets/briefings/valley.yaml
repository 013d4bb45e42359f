kind: briefings
game: valley
format: 1

aims:
  port-republic:
    union:
      en: >-
        Beat Jackson once to pull the Lincoln marker down, and never give him a lone column to
        defeat.
      fr: >-
        Battez Jackson une fois pour faire baisser le marqueur de Lincoln, sans jamais lui offrir
        une colonne isolée.
    confederate:
      en: >-
        If the Lincoln marker stays put, the game is drawn. Win a battle to raise it, and lose none.
      fr: >-
        Laisser le marqueur de Lincoln en place ne donne que le nul. Gagnez une bataille pour le
        faire monter, et n’en perdez aucune.
  mcdowell:
    union:
      en: >-
        Keep the Lincoln marker low: refuse bad battles, and guard Harpers Ferry and your depots.
      fr: >-
        Gardez bas le marqueur de Lincoln : refusez les mauvaises batailles, et protégez Harpers
        Ferry et vos dépôts.
    confederate:
      en: >-
        Raise the Lincoln marker early and keep it high: beat Banks, take a depot, and reach the
        Potomac.
      fr: >-
        Faites monter tôt le marqueur de Lincoln et gardez-le haut : battez Banks, prenez un dépôt,
        atteignez le Potomac.
  kernstown:
    union:
      en: Each quiet turn scores for you. Avoid defeats, guard your depots, and threaten Staunton.
      fr: >-
        Chaque tour calme vous rapporte. Évitez les défaites, gardez vos dépôts, et menacez
        Staunton.
    confederate:
      en: >-
        Win small battles to lift the Lincoln marker to box 3 or 4, and haul the Mount Jackson depot
        to safety.
      fr: >-
        Gagnez de petites batailles pour porter le marqueur de Lincoln en case 3 ou 4, et mettez à
        l’abri le dépôt de Mount Jackson.
  sigel:
    union:
      en: >-
        Reach Staunton in strength, and hold it for a turn without a battle to burn it. Nothing else
        counts.
      fr: >-
        Atteignez Staunton en force, et tenez-la un tour sans bataille pour la brûler. Rien d’autre
        ne compte.
    confederate:
      en: >-
        Keep Staunton unburnt for sixteen turns. Strike before Breckinridge leaves on turn 8, then
        delay.
      fr: >-
        Préservez Staunton seize tours durant. Frappez avant le départ de Breckinridge au tour 8,
        puis retardez.
  sheridan:
    union:
      en: >-
        Burn the Valley’s towns, one a turn at most, while covering the Potomac. Major victories
        score too.
      fr: >-
        Brûlez les villes de la Vallée, une par tour au plus, tout en couvrant le Potomac. Les
        victoires majeures comptent aussi.
    confederate:
      en: >-
        Interrupt the burning, avoid a major defeat, and raid Harpers Ferry, Williamsport or Romney.
      fr: >-
        Troublez les incendies, évitez une défaite majeure, et poussez un raid sur Harpers Ferry,
        Williamsport ou Romney.
