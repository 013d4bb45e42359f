# The counters of Across the Rappahannock. `good` and `disordered` are strength and cohesion;
# a battery's strength is a die modifier. `ranges` are the highest rolls that activate a corps
# under its two markers, and `serves` the corps whose markers may also activate a battery.
kind: counters
game: glory
format: 1
source:
  origin: reconstructed
  note:
    en: The printed counters were not available. Names and commands are the battle book's; nearly every rating is a model's estimate.
    fr: Les pions imprimés n’étaient pas disponibles. Noms et commandements viennent du livre de bataille ; presque toutes les valeurs sont estimées par un modèle.

battles:
  fredericksburg:
    - id: Longstreet’s Corps
      side: confederate
      commands:
        - id: Anderson
          range: 5
          units:
            - {name: Wilcox, part: a, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Wilcox, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Mahone, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Mahone, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Wright, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Wright, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Featherston, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Featherston, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Perry, arm: infantry, good: [4, 5], disordered: [2, 4]}
            - {name: Hardaway, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Hardaway, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: Ransom
          range: 4
          units:
            - {name: Ransom, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Ransom, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Cook, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Cook, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Branch, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: McLaws
          range: 5
          units:
            - {name: Cobb, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Cobb, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Kershaw, part: a, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Kershaw, part: b, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Semmes, arm: infantry, good: [7, 6], disordered: [4, 5]}
            - {name: Barksdale, arm: infantry, good: [7, 7], disordered: [4, 6]}
            - {name: Cabell, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Cabell, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
        - id: Pickett
          range: 4
          units:
            - {name: Armistead, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Armistead, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Jenkins, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Jenkins, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Garnett, arm: infantry, good: [7, 6], disordered: [4, 5]}
            - {name: Corse, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Corse, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Kemper, arm: infantry, good: [6, 6], disordered: [3, 5]}
            - {name: Dearing, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Dearing, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Hood
          range: 5
          units:
            - {name: Robertson, part: a, arm: infantry, good: [5, 8], disordered: [3, 7]}
            - {name: Robertson, part: b, arm: infantry, good: [5, 8], disordered: [3, 7]}
            - {name: G.T. Anderson, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: G.T. Anderson, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Benning, arm: infantry, good: [7, 6], disordered: [4, 5]}
            - {name: Law, part: a, arm: infantry, good: [6, 6], disordered: [3, 5]}
            - {name: Law, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Hood, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: I Reserve
          kind: reserve
          units:
            - {name: Alexander, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: Alexander, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Walton, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Walton, part: b, arm: artillery, good: [1, 6], disordered: [1, 5], guns: S}
    - id: Jackson’s Corps
      side: confederate
      commands:
        - id: A.P. Hill
          range: 5
          units:
            - {name: Pender, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Pender, part: b, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Lane, part: a, arm: infantry, good: [6, 6], disordered: [3, 5]}
            - {name: Lane, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Thomas, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Thomas, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Gregg, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Gregg, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Archer, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Archer, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Brockenbrough, arm: infantry, good: [7, 5], disordered: [4, 4]}
            - {name: Walker, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: Walker, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
        - id: Taliaferro
          range: 4
          units:
            - {name: Pendleton, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Pendleton, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: J.R. Jones, arm: infantry, good: [5, 5], disordered: [3, 4]}
            - {name: Paxton, part: a, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Paxton, part: b, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Warren, arm: infantry, good: [6, 6], disordered: [3, 5]}
            - {name: Brockenbrough, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: Brockenbrough, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Early
          range: 5
          units:
            - {name: Walker, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Walker, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Atkinson, part: a, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Atkinson, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Hoke, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Hoke, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Hays, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Hays, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Latimer, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: Latimer, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
        - id: D.H. Hill
          range: 5
          units:
            - {name: Rodes, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Rodes, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Doles, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Doles, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Colquitt, part: a, arm: infantry, good: [5, 5], disordered: [3, 4]}
            - {name: Colquitt, part: b, arm: infantry, good: [5, 5], disordered: [3, 4]}
            - {name: Iverson, part: a, arm: infantry, good: [4, 5], disordered: [2, 4]}
            - {name: Iverson, part: b, arm: infantry, good: [4, 5], disordered: [2, 4]}
            - {name: Grimes, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Grimes, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Jones, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Jones, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: II Reserve
          kind: reserve
          units:
            - {name: Brown, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Brown, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Cutt, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Cutt, part: b, arm: artillery, good: [1, 6], disordered: [1, 5], guns: L, long_range: true}
        - id: ANV Reserve
          kind: reserve
          units:
            - {name: Nelson, arm: artillery, good: [1, 6], disordered: [1, 5], guns: L, long_range: true}
        - id: Stuart
          range: 6
          units:
            - {name: Fitz Lee, part: a, arm: cavalry, good: [4, 7], disordered: [2, 6]}
            - {name: Fitz Lee, part: b, arm: cavalry, good: [3, 7], disordered: [2, 6]}
            - {name: W.H.F. Lee, part: a, arm: cavalry, good: [5, 6], disordered: [3, 5]}
            - {name: W.H.F. Lee, part: b, arm: cavalry, good: [4, 6], disordered: [2, 5]}
            - {name: Hampton, part: a, arm: cavalry, good: [4, 7], disordered: [2, 6]}
            - {name: Hampton, part: b, arm: cavalry, good: [4, 7], disordered: [2, 6]}
            - {name: Pelham, part: a, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: M}
            - {name: Pelham, part: b, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: M}
    - id: I Corps
      side: union
      grand_division: Left
      commands:
        - id: Doubleday
          number: 1/I
          range: 4
          units:
            - {name: 1/1/I, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Phelps}
            - {name: 2/1/I, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Gavin}
            - {name: 3/1/I, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Rogers}
            - {name: 4/1/I, arm: infantry, good: [7, 8], disordered: [4, 7], led_by: Meredith}
            - {name: Reynolds, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
            - {name: Reynolds, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Gibbon
          number: 2/I
          range: 5
          units:
            - {name: 1/2/I, part: a, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Root}
            - {name: 1/2/I, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Root}
            - {name: 2/2/I, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Lyle}
            - {name: 3/2/I, part: a, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Taylor}
            - {name: 3/2/I, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Taylor}
        - id: Meade
          number: 3/I
          range: 5
          units:
            - {name: 1/3/I, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Sinclair}
            - {name: 1/3/I, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Sinclair}
            - {name: 2/3/I, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Magilton}
            - {name: 2/3/I, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Magilton}
            - {name: 3/3/I, part: a, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: C.F. Jackson}
            - {name: 3/3/I, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: C.F. Jackson}
            - {name: Meade, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Meade, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
    - id: VI Corps
      side: union
      grand_division: Left
      commands:
        - id: Brooks
          number: 1/VI
          range: 4
          units:
            - {name: 1/1/VI, part: a, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Torbert}
            - {name: 1/1/VI, part: b, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Torbert}
            - {name: 2/1/VI, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Cake}
            - {name: 2/1/VI, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Cake}
            - {name: 3/1/VI, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Russell}
            - {name: 3/1/VI, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Russell}
            - {name: Tompkins, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
        - id: Howe
          number: 2/VI
          range: 4
          units:
            - {name: 1/2/VI, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Pratt}
            - {name: 1/2/VI, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Pratt}
            - {name: 2/2/VI, part: a, arm: infantry, good: [7, 7], disordered: [4, 6], led_by: Whiting}
            - {name: 2/2/VI, part: b, arm: infantry, good: [7, 7], disordered: [4, 6], led_by: Whiting}
            - {name: 3/2/VI, part: a, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Vinton}
            - {name: 3/2/VI, part: b, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Vinton}
            - {name: Peyster, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
            - {name: Peyster, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
        - id: Newton
          number: 3/VI
          range: 4
          units:
            - {name: 1/3/VI, part: a, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Cochrane}
            - {name: 1/3/VI, part: b, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Cochrane}
            - {name: 2/3/VI, part: a, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Devens}
            - {name: 2/3/VI, part: b, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Devens}
            - {name: 3/3/VI, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Rowley}
            - {name: 3/3/VI, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Rowley}
            - {name: McCarthy, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: McCarthy, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: Bayard
          units:
            - {name: Bayard, part: a, arm: cavalry, good: [5, 5], disordered: [3, 4]}
            - {name: Bayard, part: b, arm: cavalry, good: [5, 5], disordered: [3, 4]}
            - {name: Gibson, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: L}
    - id: III Corps
      side: union
      grand_division: Centre
      commands:
        - id: Birney
          number: 1/III
          range: 4
          units:
            - {name: 1/1/III, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Robinson}
            - {name: 1/1/III, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Robinson}
            - {name: 2/1/III, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Ward}
            - {name: 2/1/III, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Ward}
            - {name: 3/1/III, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Berry}
            - {name: 3/1/III, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Berry}
            - {name: Randolph, arm: artillery, good: [3, 6], disordered: [2, 5], guns: S}
        - id: Sickles
          number: 2/III
          range: 4
          units:
            - {name: 1/2/III, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Carr}
            - {name: 1/2/III, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Carr}
            - {name: 2/2/III, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: G.B. Hall}
            - {name: 2/2/III, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: G.B. Hall}
            - {name: 3/2/III, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Revere}
            - {name: 3/2/III, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Revere}
            - {name: Smith, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Smith, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Whipple
          number: 3/III
          range: 4
          units:
            - {name: 1/3/III, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Piatt}
            - {name: 2/3/III, part: a, arm: infantry, good: [3, 5], disordered: [2, 4], led_by: Carroll}
            - {name: 2/3/III, part: b, arm: infantry, good: [3, 5], disordered: [2, 4], led_by: Carroll}
            - {name: Putkammer, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
    - id: V Corps
      side: union
      grand_division: Centre
      commands:
        - id: Griffin
          number: 1/V
          range: 4
          units:
            - {name: 1/1/V, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Barnes}
            - {name: 1/1/V, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Barnes}
            - {name: 2/1/V, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Sweitzer}
            - {name: 2/1/V, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Sweitzer}
            - {name: 3/1/V, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Stockton}
            - {name: 3/1/V, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Stockton}
            - {name: Martin, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: Sykes
          number: 2/V
          range: 4
          units:
            - {name: 1/2/V, part: a, arm: infantry, good: [5, 7], disordered: [3, 6], led_by: Buchanan}
            - {name: 1/2/V, part: b, arm: infantry, good: [5, 7], disordered: [3, 6], led_by: Buchanan}
            - {name: 2/2/V, arm: infantry, good: [7, 7], disordered: [4, 6], led_by: G.L. Andrews}
            - {name: 3/2/V, part: a, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Warren}
            - {name: 3/2/V, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Warren}
            - {name: Watson, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: Humphreys
          number: 3/V
          range: 5
          units:
            - {name: 1/3/V, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Tyler}
            - {name: 1/3/V, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Tyler}
            - {name: 2/3/V, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Allabach}
            - {name: 2/3/V, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Allabach}
            - {name: Randol, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
        - id: Averell
          units:
            - {name: Averell, part: a, arm: cavalry, good: [5, 5], disordered: [3, 4]}
            - {name: Averell, part: b, arm: cavalry, good: [4, 5], disordered: [2, 4]}
            - {name: Robertson, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: L}
    - id: II Corps
      side: union
      grand_division: Right
      commands:
        - id: Hancock
          number: 1/II
          range: 5
          units:
            - {name: 1/1/II, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Caldwell}
            - {name: 1/1/II, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Caldwell}
            - {name: 2/1/II, arm: infantry, good: [7, 8], disordered: [4, 7], led_by: Meagher}
            - {name: 3/1/II, part: a, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Zook}
            - {name: 3/1/II, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Zook}
            - {name: Thomas, arm: artillery, good: [3, 6], disordered: [2, 5], guns: S}
        - id: Howard
          number: 2/II
          range: 4
          units:
            - {name: 1/2/II, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Sully}
            - {name: 1/2/II, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Sully}
            - {name: 2/2/II, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Owen}
            - {name: 3/2/II, part: a, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: N.J. Hall}
            - {name: 3/2/II, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: N.J. Hall}
            - {name: Arnold, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: French
          number: 3/II
          range: 4
          units:
            - {name: 1/3/II, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Kimball}
            - {name: 1/3/II, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Kimball}
            - {name: 2/3/II, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Palmer}
            - {name: 3/3/II, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: J.W. Andrews}
            - {name: French, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: II Corps Reserve
          kind: reserve
          units:
            - {name: Morgan, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
    - id: IX Corps
      side: union
      grand_division: Right
      commands:
        - id: Burns
          number: 1/IX
          range: 4
          units:
            - {name: 1/1/IX, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Poe}
            - {name: 1/1/IX, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Poe}
            - {name: 2/1/IX, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Christ}
            - {name: 2/1/IX, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Christ}
            - {name: 3/1/IX, part: a, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Leasure}
            - {name: 3/1/IX, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Leasure}
            - {name: Edwards, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: Sturgis
          number: 2/IX
          range: 4
          units:
            - {name: 1/2/IX, part: a, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Nagle}
            - {name: 1/2/IX, part: b, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Nagle}
            - {name: 2/2/IX, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Ferrero}
            - {name: 2/2/IX, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Ferrero}
            - {name: Sturgis, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: Roemer, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: Getty
          number: 3/IX
          range: 4
          units:
            - {name: 1/3/IX, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Hawkins}
            - {name: 1/3/IX, part: b, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Hawkins}
            - {name: 2/3/IX, part: a, arm: infantry, good: [6, 4], disordered: [3, 3], led_by: Harland}
            - {name: 2/3/IX, part: b, arm: infantry, good: [5, 4], disordered: [3, 3], led_by: Harland}
            - {name: Benjamin, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
    - id: Pleasonton/Artillery
      side: union
      cavalry: true
      commands:
        - id: Pleasonton
          range: 5
          units:
            - {name: Gregg, part: a, arm: cavalry, good: [4, 5], disordered: [2, 4]}
            - {name: Gregg, part: b, arm: cavalry, good: [4, 5], disordered: [2, 4]}
            - {name: Farnsworth, part: a, arm: cavalry, good: [4, 5], disordered: [2, 4]}
            - {name: Farnsworth, part: b, arm: cavalry, good: [4, 5], disordered: [2, 4]}
            - {name: Pennington, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: L}
        - id: Artillery
          kind: army
          units:
            - {name: Rapp, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L, serves: [I Corps, VI Corps]}
            - {name: Rapp, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L, serves: [I Corps, VI Corps]}
            - {name: Rapp, part: c, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L, serves: [III Corps, VI Corps]}
            - {name: Rapp, part: d, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L, serves: [II Corps]}
            - {name: Rapp, part: e, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L, serves: [II Corps, IX Corps]}
            - {name: Rapp, part: f, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L, serves: [III Corps, V Corps]}
            - {name: Rapp, part: g, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L, serves: [II Corps, IX Corps]}
            - {name: Rapp, part: h, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L, serves: [IX Corps]}
            - {name: Rapp, part: i, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L, serves: [III Corps, V Corps]}
            - {name: Graham, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S, serves: [II Corps, IX Corps]}
            - {name: Hays, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L, serves: [II Corps, IX Corps]}
            - {name: Hays, part: c, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L, serves: [I Corps, VI Corps]}
            - {name: Hays, part: d, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L, serves: [V Corps, IX Corps]}
  chancellorsville:
    - id: Lee’s Corps
      side: confederate
      divisible: true
      commands:
        - id: Anderson
          range: 5
          units:
            - {name: Wilcox, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Wilcox, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Mahone, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Mahone, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Wright, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Wright, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Posey, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Posey, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Perry, arm: infantry, good: [5, 5], disordered: [3, 4]}
            - {name: Hardaway, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Hardaway, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: McLaws
          range: 5
          units:
            - {name: Wofford, part: a, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Wofford, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Semmes, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Semmes, part: b, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Kershaw, part: a, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Kershaw, part: b, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Barksdale, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Barksdale, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Cabell, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Cabell, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
        - id: I Reserve
          kind: reserve
          units:
            - {name: Alexander, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: Alexander, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
            - {name: Alexander, part: c, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
            - {name: Walton, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Walton, part: b, arm: artillery, good: [1, 6], disordered: [1, 5], guns: S}
    - id: Jackson’s Corps
      side: confederate
      divisible: true
      commands:
        - id: A.P. Hill
          range: 5
          units:
            - {name: Heth, part: a, arm: infantry, good: [5, 5], disordered: [3, 4]}
            - {name: Heth, part: b, arm: infantry, good: [4, 5], disordered: [2, 4]}
            - {name: Pender, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Pender, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: McGowan, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: McGowan, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Lane, part: a, arm: infantry, good: [6, 6], disordered: [3, 5]}
            - {name: Lane, part: b, arm: infantry, good: [6, 6], disordered: [3, 5]}
            - {name: Archer, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Archer, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Thomas, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Thomas, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Walker, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: Walker, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
        - id: Rodes
          range: 5
          units:
            - {name: Iverson, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Iverson, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: O'Neal, part: a, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: O'Neal, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Doles, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Doles, part: b, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Colquitt, part: a, arm: infantry, good: [5, 5], disordered: [3, 4]}
            - {name: Colquitt, part: b, arm: infantry, good: [5, 5], disordered: [3, 4]}
            - {name: Ramseur, part: a, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Ramseur, part: b, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Carter, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Carter, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Colston
          range: 4
          units:
            - {name: Warren, part: a, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Warren, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Jones, part: a, arm: infantry, good: [4, 5], disordered: [2, 4]}
            - {name: Jones, part: b, arm: infantry, good: [4, 5], disordered: [2, 4]}
            - {name: Nichols, arm: infantry, good: [7, 6], disordered: [4, 5]}
            - {name: Paxton, part: a, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Paxton, part: b, arm: infantry, good: [4, 7], disordered: [2, 6]}
            - {name: Jones, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Jones, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Early
          range: 5
          units:
            - {name: Hays, part: a, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Hays, part: b, arm: infantry, good: [5, 7], disordered: [3, 6]}
            - {name: Hoke, part: a, arm: infantry, good: [5, 6], disordered: [3, 5]}
            - {name: Hoke, part: b, arm: infantry, good: [4, 6], disordered: [2, 5]}
            - {name: Gordon, part: a, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Gordon, part: b, arm: infantry, good: [6, 7], disordered: [3, 6]}
            - {name: Smith, arm: infantry, good: [7, 6], disordered: [4, 5]}
            - {name: Andrews, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Andrews, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: II Reserve
          kind: reserve
          units:
            - {name: Brown, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Brown, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: McIntosh, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
    - id: Stuart’s Cavalry
      side: confederate
      divisible: true
      cavalry: true
      commands:
        - id: ANV Reserve
          kind: army
          units:
            - {name: Cutt, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: Nelson, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
            - {name: Nelson, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Fitz Lee
          range: 6
          units:
            - {name: Fitz Lee, part: a, arm: cavalry, good: [4, 7], disordered: [2, 6]}
            - {name: Fitz Lee, part: b, arm: cavalry, good: [3, 7], disordered: [2, 6]}
            - {name: Fitz Lee, part: c, arm: cavalry, good: [2, 7], disordered: [1, 6]}
        - id: W.H.F. Lee
          range: 6
          units:
            - {name: W.H.F. Lee, arm: cavalry, good: [5, 6], disordered: [3, 5]}
            - {name: Beckham, part: a, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: M}
            - {name: Beckham, part: b, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: M}
    - id: Cavalry Corps
      side: union
      cavalry: true
      commands:
        - id: Hooker
          kind: headquarters
          range: 4
        - id: Pleasonton
          number: 1/Cav
          range: 5
          units:
            - {name: 2/1/Cav, part: a, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: Devin}
            - {name: 2/1/Cav, part: b, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: Devin}
            - {name: Martin, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: L}
        - id: Averell
          number: 2/Cav
          range: 5
          units:
            - {name: 1/1/Cav, part: a, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: B.F. Davis}
            - {name: 1/1/Cav, part: b, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: B.F. Davis}
            - {name: 1/2/Cav, part: a, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: Sargent}
            - {name: 1/2/Cav, part: b, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: Sargent}
            - {name: 2/2/Cav, part: a, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: McIntosh}
            - {name: 2/2/Cav, part: b, arm: cavalry, good: [3, 5], disordered: [2, 4], led_by: McIntosh}
            - {name: Tidball, arm: horse-artillery, good: [2, 7], disordered: [1, 6], guns: L}
        - id: AoP Reserve
          kind: army
          units:
            - {name: AoP Reserve, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: AoP Reserve, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: AoP Reserve, part: c, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: AoP Reserve, part: d, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
        - id: Pontoon trains
          kind: trains
          units:
            - {name: Pontoon train, part: 1, arm: train}
            - {name: Pontoon train, part: 2, arm: train}
            - {name: Pontoon train, part: 3, arm: train}
            - {name: Pontoon train, part: 4, arm: train}
            - {name: Pontoon train, part: 5, arm: train}
            - {name: Pontoon train, part: 6, arm: train}
            - {name: Pontoon train, part: 7, arm: train}
            - {name: Pontoon train, part: 8, arm: train}
            - {name: Pontoon train, part: 9, arm: train}
            - {name: Pontoon train, part: 10, arm: train}
    - id: I Corps
      side: union
      ranges: [5, 6]
      commands:
        - id: Wadsworth
          number: 1/I
          range: 4
          units:
            - {name: 1/1/I, part: a, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Phelps}
            - {name: 1/1/I, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Phelps}
            - {name: 2/1/I, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Cutler}
            - {name: 2/1/I, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Cutler}
            - {name: 3/1/I, part: a, arm: infantry, good: [6, 4], disordered: [3, 3], led_by: Paul}
            - {name: 3/1/I, part: b, arm: infantry, good: [6, 4], disordered: [3, 3], led_by: Paul}
            - {name: 4/1/I, part: a, arm: infantry, good: [5, 8], disordered: [3, 7], led_by: Meredith}
            - {name: 4/1/I, part: b, arm: infantry, good: [5, 8], disordered: [3, 7], led_by: Meredith}
            - {name: 1/I, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
            - {name: 1/I, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Robinson
          number: 2/I
          range: 4
          units:
            - {name: 1/2/I, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Root}
            - {name: 1/2/I, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Root}
            - {name: 2/2/I, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Baxter}
            - {name: 3/2/I, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Leonard}
            - {name: 3/2/I, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Leonard}
            - {name: 2/I, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: 2/I, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: Doubleday
          number: 3/I
          range: 4
          units:
            - {name: 1/3/I, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Rowley}
            - {name: 1/3/I, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Rowley}
            - {name: 2/3/I, part: a, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Stone}
            - {name: 2/3/I, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Stone}
            - {name: 3/I, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
    - id: II Corps
      side: union
      ranges: [5, 6]
      commands:
        - id: Hancock
          number: 1/II
          range: 5
          units:
            - {name: 1/1/II, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Caldwell}
            - {name: 2/1/II, arm: infantry, good: [3, 8], disordered: [2, 7], led_by: Meagher}
            - {name: 3/1/II, part: a, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Zook}
            - {name: 3/1/II, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Zook}
            - {name: 4/1/II, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Brooke}
            - {name: 4/1/II, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Brooke}
            - {name: 5/1/II, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Cross}
            - {name: 1/II, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: Gibbon
          number: 2/II
          range: 5
          units:
            - {name: 1/2/II, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Laflin}
            - {name: 1/2/II, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Laflin}
            - {name: 2/2/II, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Owen}
            - {name: 3/2/II, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: N.J. Hall}
            - {name: 3/2/II, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: N.J. Hall}
            - {name: 2/II, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: French
          number: 3/II
          range: 4
          units:
            - {name: 1/3/II, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Carroll}
            - {name: 2/3/II, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: W. Hays}
            - {name: 2/3/II, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: W. Hays}
            - {name: 3/3/II, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: Albright}
            - {name: 3/II, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: II Corps Reserve
          kind: reserve
          units:
            - {name: Kirby, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
            - {name: Cushing, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
    - id: III Corps
      side: union
      ranges: [6, 7]
      commands:
        - id: Birney
          number: 1/III
          range: 4
          units:
            - {name: 1/1/III, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Graham}
            - {name: 1/1/III, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Graham}
            - {name: 2/1/III, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Ward}
            - {name: 2/1/III, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Ward}
            - {name: 3/1/III, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Hayman}
            - {name: 3/1/III, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Hayman}
            - {name: 1/III, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: S}
            - {name: 1/III, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: Berry
          number: 2/III
          range: 4
          units:
            - {name: 1/2/III, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Carr}
            - {name: 1/2/III, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Carr}
            - {name: 2/2/III, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Revere}
            - {name: 2/2/III, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Revere}
            - {name: 3/2/III, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Mott}
            - {name: 3/2/III, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Mott}
            - {name: 2/III, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
            - {name: 2/III, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
            - {name: 2/III, part: c, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: Whipple
          number: 3/III
          range: 4
          units:
            - {name: 1/3/III, part: a, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: E. Franklin}
            - {name: 1/3/III, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: E. Franklin}
            - {name: 2/3/III, part: a, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Bowman}
            - {name: 2/3/III, part: b, arm: infantry, good: [4, 5], disordered: [2, 4], led_by: Bowman}
            - {name: 3/3/III, arm: infantry, good: [4, 7], disordered: [2, 6], led_by: Berdan}
            - {name: 3/III, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
            - {name: 3/III, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
    - id: V Corps
      side: union
      ranges: [6, 7]
      commands:
        - id: Griffin
          number: 1/V
          range: 4
          units:
            - {name: 1/1/V, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Barnes}
            - {name: 1/1/V, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Barnes}
            - {name: 2/1/V, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: McQuade}
            - {name: 2/1/V, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: McQuade}
            - {name: 3/1/V, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Stockton}
            - {name: 3/1/V, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: Stockton}
            - {name: 1/V, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
            - {name: 1/V, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
        - id: Sykes
          number: 2/V
          range: 4
          units:
            - {name: 1/2/V, part: a, arm: infantry, good: [5, 7], disordered: [3, 6], led_by: Ayres}
            - {name: 1/2/V, part: b, arm: infantry, good: [4, 7], disordered: [2, 6], led_by: Ayres}
            - {name: 2/2/V, arm: infantry, good: [7, 7], disordered: [4, 6], led_by: Burbank}
            - {name: 3/2/V, part: a, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: O'Rorke}
            - {name: 3/2/V, part: b, arm: infantry, good: [4, 6], disordered: [2, 5], led_by: O'Rorke}
            - {name: 2/V, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: Humphreys
          number: 3/V
          range: 5
          units:
            - {name: 1/3/V, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Tyler}
            - {name: 1/3/V, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Tyler}
            - {name: 2/3/V, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Allabach}
            - {name: 2/3/V, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Allabach}
            - {name: 3/V, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
    - id: VI Corps
      side: union
      ranges: [4, 5]
      commands:
        - id: Brooks
          number: 1/VI
          range: 4
          units:
            - {name: 1/1/VI, part: a, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: H.W. Brown}
            - {name: 1/1/VI, part: b, arm: infantry, good: [7, 5], disordered: [4, 4], led_by: H.W. Brown}
            - {name: 2/1/VI, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Bartlett}
            - {name: 2/1/VI, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Bartlett}
            - {name: 3/1/VI, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Russell}
            - {name: 3/1/VI, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Russell}
            - {name: 1/VI, part: a, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
            - {name: 1/VI, part: b, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: Howe
          number: 2/VI
          range: 4
          units:
            - {name: 2/2/VI, part: a, arm: infantry, good: [7, 7], disordered: [4, 6], led_by: L.A. Grant}
            - {name: 2/2/VI, part: b, arm: infantry, good: [7, 7], disordered: [4, 6], led_by: L.A. Grant}
            - {name: 3/2/VI, part: a, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Neill}
            - {name: 3/2/VI, part: b, arm: infantry, good: [7, 6], disordered: [4, 5], led_by: Neill}
            - {name: 2/VI, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
            - {name: 2/VI, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: M}
        - id: Newton
          number: 3/VI
          range: 4
          units:
            - {name: 1/3/VI, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Shaler}
            - {name: 1/3/VI, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Shaler}
            - {name: 2/3/VI, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Browne}
            - {name: 2/3/VI, part: b, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Browne}
            - {name: 3/3/VI, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Wheaton}
            - {name: 3/3/VI, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Wheaton}
            - {name: Light/3/VI, part: a, arm: infantry, good: [6, 7], disordered: [3, 6], led_by: Burnham}
            - {name: Light/3/VI, part: b, arm: infantry, good: [6, 7], disordered: [3, 6], led_by: Burnham}
            - {name: 3/VI, part: a, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
            - {name: 3/VI, part: b, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
    - id: XI Corps
      side: union
      ranges: [4, 5]
      commands:
        - id: Devens
          number: 1/XI
          range: 3
          units:
            - {name: 1/1/XI, part: a, arm: infantry, good: [4, 4], disordered: [2, 3], led_by: von Gilsa}
            - {name: 1/1/XI, part: b, arm: infantry, good: [4, 4], disordered: [2, 3], led_by: von Gilsa}
            - {name: 2/1/XI, part: a, arm: infantry, good: [6, 4], disordered: [3, 3], led_by: McLean}
            - {name: 2/1/XI, part: b, arm: infantry, good: [6, 4], disordered: [3, 3], led_by: McLean}
            - {name: Dieckmann, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: von Steinwehr
          number: 2/XI
          range: 4
          units:
            - {name: 1/2/XI, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Buschbeck}
            - {name: 1/2/XI, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Buschbeck}
            - {name: 2/2/XI, part: a, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Barlow}
            - {name: 2/2/XI, part: b, arm: infantry, good: [6, 5], disordered: [3, 4], led_by: Barlow}
            - {name: Wiedrich, arm: artillery, good: [2, 6], disordered: [1, 5], guns: L}
        - id: Schurz
          number: 3/XI
          range: 4
          units:
            - {name: 1/3/XI, part: a, arm: infantry, good: [6, 4], disordered: [3, 3], led_by: Schimmelfennig}
            - {name: 1/3/XI, part: b, arm: infantry, good: [6, 4], disordered: [3, 3], led_by: Schimmelfennig}
            - {name: 2/3/XI, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Krzyzanowski}
            - {name: 2/3/XI, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Krzyzanowski}
            - {name: Dilger, arm: artillery, good: [2, 6], disordered: [1, 5], guns: S}
        - id: XI Reserve
          kind: reserve
          units:
            - {name: XI Reserve, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
    - id: XII Corps
      side: union
      ranges: [4, 5]
      commands:
        - id: Williams
          number: 1/XII
          range: 4
          units:
            - {name: 1/1/XII, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Knipe}
            - {name: 1/1/XII, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Knipe}
            - {name: 2/1/XII, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Ross}
            - {name: 2/1/XII, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Ross}
            - {name: 3/1/XII, part: a, arm: infantry, good: [6, 7], disordered: [3, 6], led_by: Ruger}
            - {name: 3/1/XII, part: b, arm: infantry, good: [6, 7], disordered: [3, 6], led_by: Ruger}
            - {name: 1/XII, arm: artillery, good: [3, 6], disordered: [2, 5], guns: M}
        - id: Geary
          number: 2/XII
          range: 4
          units:
            - {name: 1/2/XII, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Candy}
            - {name: 1/2/XII, part: b, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Candy}
            - {name: 2/2/XII, part: a, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Kane}
            - {name: 2/2/XII, part: b, arm: infantry, good: [5, 5], disordered: [3, 4], led_by: Kane}
            - {name: 3/2/XII, part: a, arm: infantry, good: [6, 6], disordered: [3, 5], led_by: Greene}
            - {name: 3/2/XII, part: b, arm: infantry, good: [5, 6], disordered: [3, 5], led_by: Greene}
            - {name: 2/XII, arm: artillery, good: [3, 6], disordered: [2, 5], guns: L}
