kind: briefings
game: people
format: 1

aims:
  "1861":
    union:
      en: Win Missouri, Kentucky and West Virginia by the fall, and keep Washington safe.
      fr: >-
        Gagnez le Missouri, le Kentucky et la Virginie-Occidentale d’ici l’automne, et gardez
        Washington en sûreté.
    confederate:
      en: Win Missouri and Kentucky, or drive Union Will under 85. Denying one border state draws.
      fr: >-
        Gagnez le Missouri et le Kentucky, ou faites tomber la Volonté de l’Union sous 85. Lui
        refuser un État frontalier donne le nul.
  "1862":
    union:
      en: >-
        Widen your lead in Will to 25: destroy resources, take states, tighten the blockade and open
        the Mississippi.
      fr: >-
        Portez à 25 votre avance en Volonté : détruisez des ressources, prenez des États, serrez le
        blocus et ouvrez le Mississippi.
    confederate:
      en: >-
        Take the lead in Will: win large battles, hold your forts and ports, and carry the war
        north.
      fr: >-
        Prenez la tête en Volonté : gagnez de grandes batailles, tenez vos forts et vos ports, et
        portez la guerre au nord.
  "1863":
    union:
      en: >-
        Lead by 25 in Will: take Vicksburg and the river, conquer Tennessee, and keep Lee out of the
        North.
      fr: >-
        Menez de 25 en Volonté : prenez Vicksburg et le fleuve, conquérez le Tennessee, et fermez le
        Nord à Lee.
    confederate:
      en: >-
        Stay within 10 of the Union’s Will: hold the Mississippi, and make Lee’s victories count.
      fr: >-
        Restez à 10 au plus de la Volonté de l’Union : tenez le Mississippi, et faites fructifier
        les victoires de Lee.
  "1864":
    union:
      en: >-
        Keep your Will at 50 or more for the election, and end with ten states, counting your lead
        in Will.
      fr: >-
        Gardez au moins 50 de Volonté pour l’élection, et finissez avec dix États, votre avance en
        Volonté comprise.
    confederate:
      en: >-
        Outlast the North: deny it a tenth state, or bleed its Will under 50 by the fall.
      fr: >-
        Tenez plus longtemps que le Nord : refusez-lui un dixième État, ou saignez sa Volonté sous
        50 d’ici l’automne.
  campaign:
    union:
      en: >-
        Win the border, blockade the coast, open the Mississippi, and hold ten states by spring
        1865.
      fr: >-
        Gagnez la frontière, bloquez la côte, ouvrez le Mississippi, et tenez dix États au printemps
        1865.
    confederate:
      en: >-
        You win by surviving. Guard your resources and ports, and wear down Union Will before the
        election of 1864.
      fr: >-
        Survivre, c’est gagner. Gardez vos ressources et vos ports, et usez la Volonté de l’Union
        avant l’élection de 1864.
