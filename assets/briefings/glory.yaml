kind: briefings
game: glory
format: 1

aims:
  zion-church:
    union:
      en: Get a unit into S3918 or S4018, by Zion Church, within three turns.
      fr: Portez une unité en S3918 ou S4018, près de Zion Church, en trois tours.
    confederate:
      en: Keep the Union out of S3918 and S4018, by Zion Church, for three turns.
      fr: Interdisez à l’Union S3918 et S4018, près de Zion Church, trois tours durant.
  salem-church:
    union:
      en: >-
        Break McLaws’s line and reach S3819. Clearing the whole pike up to it makes the victory
        major.
      fr: >-
        Percez la ligne de McLaws et atteignez S3819. Dégager toute la grande route jusque-là rend
        la victoire majeure.
    confederate:
      en: Hold your works across the pike, and keep the Union out of S3819 for four turns.
      fr: >-
        Tenez vos positions en travers de la grande route, et interdisez S3819 à l’Union pendant
        quatre tours.
  crossing:
    union:
      en: >-
        Storm the heights quickly, and march steady troops off the west edge, best by the pike at
        F3727.
      fr: >-
        Enlevez vite les hauteurs, et sortez des troupes en bon ordre par le bord ouest, au mieux
        par la grande route en F3727.
    confederate:
      en: Block the pike for as long as you can, then get your own brigades away to the west.
      fr: >-
        Barrez la grande route aussi longtemps que possible, puis sauvez vos propres brigades vers
        l’ouest.
  crossing-free:
    union:
      en: >-
        Bridge the river where Early is thin, and march steady troops off the west edge, best by
        F3727.
      fr: >-
        Pontez la rivière là où Early est faible, et sortez des troupes en bon ordre par le bord
        ouest, au mieux par F3727.
    confederate:
      en: Delay the bridges and block the pike, then get your own brigades away to the west.
      fr: >-
        Retardez les ponts et barrez la grande route, puis sauvez vos propres brigades vers l’ouest.
  fredericksburg:
    union:
      en: >-
        Take any objective on the heights or the Telegraph Road. Hamilton’s Crossing and one more
        make it major.
      fr: >-
        Prenez un objectif quelconque sur les hauteurs ou la Telegraph Road. Hamilton’s Crossing et
        un autre donnent une victoire majeure.
    confederate:
      en: >-
        Give up no objective at all: hold the heights, the Telegraph Road and Hamilton’s Crossing.
      fr: >-
        Ne cédez aucun objectif : tenez les hauteurs, la Telegraph Road et Hamilton’s Crossing.
  jacksons-attack:
    union:
      en: Stem the rout of XI Corps, and hold Chancellorsville and as much of the pike as you can.
      fr: >-
        Endiguez la déroute du XIe corps, et tenez Chancellorsville et le plus possible de la grande
        route.
    confederate:
      en: >-
        Roll up the Union right along the pike and take Chancellorsville. Opening the whole Turnpike
        wins at once.
      fr: >-
        Enroulez la droite de l’Union le long de la grande route et prenez Chancellorsville. Ouvrir
        tout le Turnpike gagne aussitôt.
  chancellorsville:
    union:
      en: >-
        Hold Chancellorsville and join hands with Sedgwick along the pikes. Controlling their whole
        length wins at once.
      fr: >-
        Tenez Chancellorsville et donnez la main à Sedgwick par les grandes routes. Les contrôler de
        bout en bout gagne aussitôt.
    confederate:
      en: >-
        Keep the two Union wings apart, take Chancellorsville, and hold Hamilton’s Crossing and the
        pikes.
      fr: >-
        Séparez les deux ailes de l’Union, prenez Chancellorsville, et tenez Hamilton’s Crossing et
        les grandes routes.
