export const en = {
  'panel.help': 'How to play',
  'help.rules': 'Rules',
  'help.controls': 'Controls',
  'help.techniques': 'Techniques',
  'help.tips': 'Tips',
  'control.1': 'Drag from an island, tap the water between two, or tap one and then the other. Repeat for a double.',
  'control.2': 'Right-click or long-press the water to note a line as empty.',
  'control.3': 'Keys: arrows move, Shift with an arrow builds, X and then an arrow notes, Z undoes, H hints.',
  'tip.1': 'Start with the big numbers and the corners.',
  'tip.2': 'Look for islands with only one neighbour.',
  'tip.3': 'Count again after every bridge.',
  'tip.4': 'Keep the whole network in mind.',
  'tip.5': 'A long bridge blocks many others.',
  'tip.6': 'Never guess: list the ways to finish an island.',
  'tip.7': 'Begin on Easy.',
};

export const de = {
  'panel.help': 'Spielanleitung',
  'help.rules': 'Regeln',
  'help.controls': 'Steuerung',
  'help.techniques': 'Techniken',
  'help.tips': 'Ratschläge',
  'control.1':
    'Ziehe von einer Insel aus, tippe auf das Wasser zwischen zwei Inseln oder tippe beide nacheinander an. Ein zweites Mal ergibt eine Doppelbrücke.',
  'control.2': 'Ein Rechtsklick oder langes Drücken auf das Wasser markiert eine Strecke als leer.',
  'control.3':
    'Tastatur: Pfeiltasten bewegen, Umschalt mit Pfeiltaste baut, X und dann eine Pfeiltaste markiert, Z macht rückgängig, H gibt einen Tipp.',
  'tip.1': 'Fang mit den großen Zahlen und den Ecken an.',
  'tip.2': 'Suche Inseln mit nur einem Nachbarn.',
  'tip.3': 'Zähle nach jeder Brücke neu.',
  'tip.4': 'Behalte das ganze Netz im Blick.',
  'tip.5': 'Eine lange Brücke versperrt viele andere.',
  'tip.6': 'Rate nie: Geh die Möglichkeiten einer Insel durch.',
  'tip.7': 'Beginne mit der Stufe „Leicht“.',
};

export const es = {
  'panel.help': 'Cómo se juega',
  'help.rules': 'Reglas',
  'help.controls': 'Controles',
  'help.techniques': 'Técnicas',
  'help.tips': 'Consejos',
  'control.1':
    'Arrastra desde una isla, toca el agua entre dos, o toca una y luego la otra. Repite para poner un puente doble.',
  'control.2': 'Haz clic derecho o mantén pulsada el agua para marcar un tramo como vacío.',
  'control.3':
    'Teclado: flechas para moverte, Mayús y una flecha para poner un puente, X y luego una flecha para marcar, Z para deshacer, H para una pista.',
  'tip.1': 'Empieza por los números altos y las esquinas.',
  'tip.2': 'Busca islas con una sola vecina.',
  'tip.3': 'Vuelve a contar después de cada puente.',
  'tip.4': 'No pierdas de vista la red completa.',
  'tip.5': 'Un puente largo bloquea muchos otros.',
  'tip.6': 'No adivines: enumera las formas de completar una isla.',
  'tip.7': 'Empieza por el nivel Fácil.',
};

export const fr = {
  'panel.help': 'Comment jouer',
  'help.rules': 'Règles',
  'help.controls': 'Commandes',
  'help.techniques': 'Techniques',
  'help.tips': 'Conseils',
  'control.1':
    'Faites glisser depuis une île, touchez l’eau entre deux îles, ou touchez l’une puis l’autre. Recommencez pour un pont double.',
  'control.2': 'Un clic droit ou un appui long sur l’eau marque une liaison comme vide.',
  'control.3':
    'Clavier : flèches pour se déplacer, Maj et une flèche pour poser un pont, X puis une flèche pour marquer, Z pour annuler, H pour un indice.',
  'tip.1': 'Commencez par les grands chiffres et les coins.',
  'tip.2': 'Repérez les îles qui n’ont qu’une voisine.',
  'tip.3': 'Recomptez après chaque pont.',
  'tip.4': 'Gardez en tête l’ensemble du réseau.',
  'tip.5': 'Un long pont en bloque beaucoup d’autres.',
  'tip.6': 'Ne jouez pas au hasard : listez les façons de compléter une île.',
  'tip.7': 'Débutez au niveau Facile.',
};

export const ja = {
  'panel.help': '遊び方',
  'help.rules': 'ルール',
  'help.controls': '操作方法',
  'help.techniques': '解き方',
  'help.tips': 'コツ',
  'control.1':
    '島からドラッグするか、島と島の間をタップするか、2つの島を順にタップします。もう一度行うと2本になります。',
  'control.2': '島と島の間を右クリックか長押しすると、「橋なし」の印をつけられます。',
  'control.3': 'キーボード：矢印で移動、Shift＋矢印で橋、Xのあと矢印で印、Zで戻す、Hでヒント。',
  'tip.1': '大きい数字と、角の島から始めましょう。',
  'tip.2': 'となりの島が1つしかない島を探しましょう。',
  'tip.3': '橋をかけるたびに数え直しましょう。',
  'tip.4': '全体のつながりを意識しましょう。',
  'tip.5': '長い橋は、ほかの多くの橋をさえぎります。',
  'tip.6': '勘に頼らず、橋のかけ方を挙げてみましょう。',
  'tip.7': 'まずは「かんたん」から始めましょう。',
};
