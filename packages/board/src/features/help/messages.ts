export const en = {
  'panel.help': 'How to play',
  'help.rules': 'Rules',
  'help.controls': 'Controls',
  'help.techniques': 'Techniques',
  'help.tips': 'Tips',
  'control.3': 'Keys: arrows move, Shift with an arrow builds, X and then an arrow notes, Z undoes, H hints.',
  'tip.1': 'Start with the big numbers and the corners.',
  'tip.2': 'Look for islands with only one neighbour.',
  'tip.3': 'Count again after every bridge.',
  'tip.4': 'Keep the whole network in mind.',
  'tip.5': 'A long bridge blocks many others.',
  'tip.6': 'Never guess: list the ways to finish an island.',
  'tip.7': 'Begin on Easy.',
  'help.aids': 'Aids',
  'control.2':
    'To note a line as empty, right-click the water, or hold a finger on it until a cross shows and then lift it.',
  'control.1':
    'To build, drag from an island to its neighbour, or tap the water between them. Do it again for a double, and once more to clear the line. A drag well past the neighbour, or far toward one out of view, builds nothing.',
  'control.pairs':
    'Tap an island and then its neighbour to join them. That lets go of both, so tap both again for a double. To let go without building, tap the ringed island.',
  'control.keep':
    'Tap an island, and it stays ringed. Each tap on a neighbour then builds to it, so tap twice for a double. Tap the ringed island to let go before you start from another.',
  'control.touch':
    'On a touch screen, a swipe from the water scrolls. So does any swipe up or down until you tap the board, and again once you have scrolled away. Where the islands are tiny, a tap zooms in. Two fingers move and pinch a large board.',
  'help.colours':
    'A green island has its number, though its bridges may still be wrong. A mistake is a move that overfills an island or cuts a group off; the wrong bridge may be an earlier one. With 3 lives, any wrong bridge is a mistake.',
};

export const de = {
  'panel.help': 'Spielanleitung',
  'help.rules': 'Regeln',
  'help.controls': 'Steuerung',
  'help.techniques': 'Techniken',
  'help.tips': 'Ratschläge',
  'control.3':
    'Tastatur: Pfeiltasten bewegen, Umschalt mit Pfeiltaste baut, X und dann eine Pfeiltaste markiert, Z macht rückgängig, H gibt einen Tipp.',
  'tip.1': 'Fang mit den großen Zahlen und den Ecken an.',
  'tip.2': 'Suche Inseln mit nur einem Nachbarn.',
  'tip.3': 'Zähle nach jeder Brücke neu.',
  'tip.4': 'Behalte das ganze Netz im Blick.',
  'tip.5': 'Eine lange Brücke versperrt viele andere.',
  'tip.6': 'Rate nie: Geh die Möglichkeiten einer Insel durch.',
  'tip.7': 'Beginne mit der Stufe „Leicht“.',
  'help.aids': 'Hilfsmittel',
  'control.2':
    'Um eine Strecke als leer zu markieren, klicke mit rechts auf das Wasser oder halte den Finger darauf, bis ein Kreuz erscheint, und lass los.',
  'control.1':
    'Zum Bauen ziehe von einer Insel zu ihrer Nachbarin oder tippe auf das Wasser dazwischen. Ein zweites Mal ergibt eine Doppelbrücke, ein drittes Mal leert die Strecke. Wer weit über die Nachbarin hinaus oder weit auf eine nicht sichtbare zu zieht, baut nichts.',
  'control.pairs':
    'Tippe auf eine Insel und dann auf ihre Nachbarin, um sie zu verbinden. Danach ist keine mehr gewählt: Tippe für eine Doppelbrücke noch einmal auf beide. Ein Tippen auf die umringte Insel lässt sie los, ohne zu bauen.',
  'control.keep':
    'Tippe auf eine Insel, und sie bleibt umringt. Jedes Tippen auf eine Nachbarin baut dann dorthin, zweimal ergibt eine Doppelbrücke. Tippe auf die umringte Insel, um sie loszulassen, bevor du bei einer anderen beginnst.',
  'control.touch':
    'Auf dem Touchscreen scrollt ein Wischen vom Wasser aus. Auch jedes Wischen nach oben oder unten scrollt, bis du das Spielfeld antippst, und wieder, sobald du weggescrollt hast. Sind die Inseln winzig, vergrößert ein Tippen. Zwei Finger verschieben und zoomen ein großes Spielfeld.',
  'help.colours':
    'Eine grüne Insel hat ihre Zahl, ihre Brücken können trotzdem falsch sein. Ein Fehler ist ein Zug, der eine Insel überfüllt oder eine Gruppe abschneidet; falsch kann auch eine frühere Brücke sein. Mit 3 Leben ist jede falsche Brücke ein Fehler.',
};

export const es = {
  'panel.help': 'Cómo se juega',
  'help.rules': 'Reglas',
  'help.controls': 'Controles',
  'help.techniques': 'Técnicas',
  'help.tips': 'Consejos',
  'control.3':
    'Teclado: flechas para moverte, Mayús y una flecha para poner un puente, X y luego una flecha para marcar, Z para deshacer, H para una pista.',
  'tip.1': 'Empieza por los números altos y las esquinas.',
  'tip.2': 'Busca islas con una sola vecina.',
  'tip.3': 'Vuelve a contar después de cada puente.',
  'tip.4': 'No pierdas de vista la red completa.',
  'tip.5': 'Un puente largo bloquea muchos otros.',
  'tip.6': 'No adivines: enumera las formas de completar una isla.',
  'tip.7': 'Empieza por el nivel Fácil.',
  'help.aids': 'Ayudas',
  'control.2':
    'Para marcar un tramo como vacío, haz clic derecho en el agua, o mantén el dedo hasta que salga una cruz y levántalo.',
  'control.1':
    'Para construir, arrastra desde una isla hasta su vecina o toca el agua entre ambas. Repite para un puente doble, y otra vez para vaciar el tramo. Si te pasas mucho de la vecina, o arrastras mucho hacia una que no se ve, no se construye nada.',
  'control.pairs':
    'Toca una isla y luego su vecina para unirlas. Después no queda ninguna elegida: toca otra vez las dos para un puente doble. Para soltar sin construir, toca la isla rodeada.',
  'control.keep':
    'Toca una isla y quedará rodeada. Cada toque en una vecina construye hacia ella: dos toques hacen un puente doble. Toca la isla rodeada para soltarla antes de empezar desde otra.',
  'control.touch':
    'En una pantalla táctil, deslizar desde el agua desplaza la vista. También lo hace cualquier deslizamiento vertical hasta que toques el tablero, y de nuevo cuando te alejes de él. Si las islas son diminutas, un toque amplía. Dos dedos mueven y amplían un tablero grande.',
  'help.colours':
    'Una isla verde tiene su número, aunque sus puentes pueden estar mal. Un error es una jugada que excede una isla o deja un grupo incomunicado; el puente equivocado puede ser uno anterior. Con 3 vidas, todo puente equivocado es un error.',
};

export const fr = {
  'panel.help': 'Comment jouer',
  'help.rules': 'Règles',
  'help.controls': 'Commandes',
  'help.techniques': 'Techniques',
  'help.tips': 'Conseils',
  'control.3':
    'Clavier : flèches pour se déplacer, Maj et une flèche pour poser un pont, X puis une flèche pour marquer, Z pour annuler, H pour un indice.',
  'tip.1': 'Commencez par les grands chiffres et les coins.',
  'tip.2': 'Repérez les îles qui n’ont qu’une voisine.',
  'tip.3': 'Recomptez après chaque pont.',
  'tip.4': 'Gardez en tête l’ensemble du réseau.',
  'tip.5': 'Un long pont en bloque beaucoup d’autres.',
  'tip.6': 'Ne jouez pas au hasard : listez les façons de compléter une île.',
  'tip.7': 'Débutez au niveau Facile.',
  'help.aids': 'Aides',
  'control.2':
    'Pour noter une liaison comme vide, faites un clic droit sur l’eau, ou gardez le doigt dessus jusqu’à voir une croix, puis levez-le.',
  'control.1':
    'Pour construire, glissez d’une île à sa voisine ou touchez l’eau entre les deux. Recommencez pour un pont double, et encore une fois pour vider la liaison. Glisser bien au-delà de la voisine, ou loin vers une voisine hors de vue, ne construit rien.',
  'control.pairs':
    'Touchez une île, puis sa voisine, pour les relier. Aucune ne reste choisie : retouchez les deux pour un pont double. Pour relâcher sans construire, touchez l’île cerclée.',
  'control.keep':
    'Touchez une île : elle reste cerclée. Chaque appui sur une voisine y mène un pont, et deux appuis font un pont double. Touchez l’île cerclée pour la relâcher avant de partir d’une autre.',
  'control.touch':
    'Sur un écran tactile, un balayage depuis l’eau fait défiler. Tout balayage vertical aussi, jusqu’à ce que vous touchiez la grille, et de nouveau quand vous vous en éloignez. Si les îles sont minuscules, un appui agrandit. Deux doigts déplacent et zooment une grande grille.',
  'help.colours':
    'Une île verte a son compte, mais ses ponts peuvent être faux. Une erreur est un coup qui surcharge une île ou isole un groupe ; le pont faux peut être plus ancien. Avec 3 vies, tout pont faux est une erreur.',
};

export const ja = {
  'panel.help': '遊び方',
  'help.rules': 'ルール',
  'help.controls': '操作方法',
  'help.techniques': '解き方',
  'help.tips': 'コツ',
  'control.3': 'キーボード：矢印で移動、Shift＋矢印で橋、Xのあと矢印で印、Zで戻す、Hでヒント。',
  'tip.1': '大きい数字と、角の島から始めましょう。',
  'tip.2': 'となりの島が1つしかない島を探しましょう。',
  'tip.3': '橋をかけるたびに数え直しましょう。',
  'tip.4': '全体のつながりを意識しましょう。',
  'tip.5': '長い橋は、ほかの多くの橋をさえぎります。',
  'tip.6': '勘に頼らず、橋のかけ方を挙げてみましょう。',
  'tip.7': 'まずは「かんたん」から始めましょう。',
  'help.aids': '補助機能',
  'control.2': '橋がない印を付けるには、海を右クリックするか、×が出るまで長押しして指を離します。',
  'control.1':
    '島から隣の島へドラッグするか、間の海をタップすると橋が架かります。もう一度で2本、さらにもう一度で消えます。隣の島を大きく通り過ぎたり、画面の外の島へ長くドラッグしたりすると架かりません。',
  'control.pairs':
    '島、隣の島の順にタップすると橋が架かり、選択は外れます。2本にするには、もう一度両方をタップします。架けずにやめるには、輪の付いた島をタップします。',
  'control.keep':
    '島をタップすると輪が付いたままになります。隣の島をタップするたびに橋が架かり、2回で2本になります。別の島から始める前に、輪の付いた島をタップして選択を外します。',
  'control.touch':
    'タッチ画面では、海からスワイプするとスクロールします。盤面をタップする前と、盤面から離れたあとは、上下のスワイプもすべてスクロールです。島が小さいときはタップで拡大します。大きな盤面は2本指で移動・拡大できます。',
  'help.colours':
    '緑の島は本数が合っていますが、橋が正しいとは限りません。島の数字を超えたり、グループを孤立させたりするとミスになります。間違いは前に架けた橋かもしれません。ライフ3つでは、間違った橋はすべてミスです。',
};
