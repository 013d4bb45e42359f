kind: briefings
game: valour
format: 1

aims:
  crossroads:
    union:
      en: Hold two of the three objectives after six rounds, and do not let your brigade waver.
      fr: Tenez deux des trois objectifs après six manches, sans laisser votre brigade vaciller.
    confederate:
      en: >-
        Hold two of the three objectives after six rounds, or make the Union brigade waver and
        break.
      fr: >-
        Tenez deux des trois objectifs après six manches, ou faites vaciller et briser la brigade de
        l’Union.
  kernstown:
    union:
      en: >-
        Keep Pritchard’s Hill, win the race for the stone wall, and make Jackson’s brigades waver.
      fr: >-
        Gardez Pritchard’s Hill, gagnez la course au mur de pierre, et faites vaciller les brigades
        de Jackson.
    confederate:
      en: >-
        Reach the stone wall first, and hold most of the four objectives with your brigades
        unbroken.
      fr: >-
        Atteignez le premier le mur de pierre, et tenez la plupart des quatre objectifs sans perdre
        de brigade.
  cedar-mountain:
    union:
      en: >-
        Strike early: take the objectives and break a brigade before Jackson’s whole army is up,
        then hold on.
      fr: >-
        Frappez tôt : prenez les objectifs et brisez une brigade avant que toute l’armée de Jackson
        soit là, puis tenez.
    confederate:
      en: >-
        Bear the first blow without defeats, then use your reinforcements to end with most of the
        five objectives.
      fr: >-
        Encaissez le premier choc sans défaite, puis usez de vos renforts pour finir avec la plupart
        des cinq objectifs.
