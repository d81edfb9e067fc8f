import type { BookDictionary } from './english.ts';

/** Model-translated. */
export const german: BookDictionary = {
  language: 'de',
  'book.title': 'Hashi',
  'book.volume': 'Band {number}',
  'book.by': 'von {name}',
  'book.number': 'Nr. {number}',
  'book.page': 'S. {page}',
  'book.copyright': '© {holder}',
  'book.fonts': 'Gesetzt aus {fonts}.',
  'book.contents': 'Inhalt',
  'book.notes': 'Notizen',
  'book.puzzles': 'Die Rätsel',
  'book.answers': { one: 'Lösung', other: 'Lösungen' },
  'see.puzzle': 'Rätsel',
  'see.answer': 'Lösung',
  'see.hint': 'Tipp',
  'see.example': 'Gelöstes Beispiel auf',
  'range.puzzles': 'Rätsel {range}',
  'range.answers': { one: 'Lösung {range}', other: 'Lösungen {range}' },
  'range.steps': { one: 'Schritt {range}', other: 'Schritte {range}' },
  'rules.title': 'So wird gespielt',
  'rules.introduction':
    'Hashi, auch Brückenrätsel genannt, ist ein reines Logikrätsel. Jeder Kreis ist eine Insel, und deine Aufgabe ist es, die Inseln zu verbinden. Jedes Rätsel hat genau eine Lösung, und du musst nie raten.',
  'rules.sheet':
    'Verbinde die Inseln mit geraden Brücken, waagerecht oder senkrecht. Die Zahl einer Insel gibt an, wie viele Brücken dort enden. Zwischen zwei Inseln liegen höchstens zwei Brücken, keine Brücke kreuzt eine andere oder führt über eine Insel, und am Ende ist jede Insel von jeder anderen aus erreichbar.',
  'section.counting':
    'In diesen Rätseln findest du jede Brücke durch Abzählen. Beginne mit den großen Zahlen und mit den Inseln, die wenige Nachbarn haben.',
  'section.crossing':
    'Beginne mit den großen Zahlen und den Ecken. Jede Brücke, die du zeichnest, füllt eine Insel oder versperrt einen Weg, und so findest du die nächste.',
  'section.pair-isolation':
    'Jetzt haben auch die kleinen Zahlen etwas zu sagen. Wenn das Abzählen nicht mehr hilft, suche zwei Einsen oder zwei Zweien, die sich gegenüberliegen.',
  'section.connectivity':
    'Behalte von nun an die ganze Karte im Blick. Eine Brücke kann zu allen Zahlen passen und doch falsch sein, weil sie ein paar Inseln vom Rest abschneidet.',
  'section.island-analysis':
    'In jedem dieser Rätsel kommt ein Moment, in dem nichts mehr sicher scheint. Wähle dann eine Insel mit wenigen Möglichkeiten und gehe sie der Reihe nach durch.',
  'section.look-ahead':
    'Das sind die schwersten von allen. Früher oder später musst du fragen: „Was wäre, wenn?“ und ein paar Züge vorausdenken. Drücke mit dem Bleistift nicht zu fest auf.',
  'section.rest': 'Weitere Rätsel',
  'hints.title': 'Tipps',
  'hints.introduction':
    'Du kommst nicht weiter? Jeder Tipp zeigt die schwierigste Stelle seines Rätsels. Zeichne also zuerst alle Brücken ein, die du findest. Zähle die Zeilen von oben und die Spalten von links.',
  'hint.island': 'Zeile {row}, Spalte {col}',
  'hint.across': 'Zeile {row}, Spalte {from}–{to}',
  'hint.down': 'Spalte {col}, Zeile {from}–{to}',
  'hint.count': 'Ohne diese Strecke fehlt der {clue} etwas.',
  'hint.ones': 'Verbunden wären diese Einsen isoliert.',
  'hint.twos': 'Zwei Brücken isolieren diese Zweien.',
  'hint.seal-1': 'Eine Brücke hier isoliert eine Gruppe.',
  'hint.seal-2': 'Zwei Brücken hier isolieren eine Gruppe.',
  'hint.exit': 'Das ist der einzige Ausgang einer Gruppe.',
  'hint.ways': 'Probiere hier jede Möglichkeit durch.',
  'hint.try-0': 'Probiere keine Brücke. Was geht schief?',
  'hint.try-1': 'Probiere eine Brücke. Was geht schief?',
  'hint.try-2': 'Probiere zwei Brücken. Was geht schief?',
  'hint.bridge': 'Hier liegt eine Brücke.',
  'hint.double': 'Hier liegt eine Doppelbrücke.',
  'patterns.title': 'So fängst du an',
  'patterns.introduction':
    'Manche Brücken stehen von Anfang an fest. Zeichne sie zuerst ein und hake jede volle Insel ab. Nachbarn sind die Inseln, die eine Brücke erreichen kann; ? steht für eine beliebige Zahl.',
  'pattern.alone': 'Nur ein Nachbar',
  'pattern.alone.text': 'Hier gibt es keine Wahl. Alle Brücken der Insel führen zu diesem Nachbarn.',
  'pattern.corner': 'Eine 4 in der Ecke',
  'pattern.corner.text':
    'Sie braucht zu beiden Nachbarn zwei Brücken. Ebenso eine 6 mit drei Nachbarn und eine 8 mit vier.',
  'pattern.three': 'Eine 3 mit zwei Nachbarn',
  'pattern.three.text':
    'Keiner kann alle drei aufnehmen, also bekommt jeder mindestens eine. Ebenso eine 5 mit drei Nachbarn und eine 7.',
  'pattern.beside-one': 'Eine 4 neben einer 1',
  'pattern.beside-one.text':
    'Hat eine 4 drei Nachbarn und ist einer davon eine 1, bekommen die beiden anderen je mindestens eine Brücke.',
  'pattern.ones': 'Zwei Einsen',
  'pattern.ones.text':
    'Sie werden nie verbunden, sonst wären sie vom Rest abgeschnitten. Jede braucht einen anderen Partner.',
  'pattern.twos': 'Zwei Zweien',
  'pattern.twos.text':
    'Eine Doppelbrücke würde auch sie abschneiden. Also hat jede mindestens eine Brücke zu einer anderen Insel.',
  'example.title': { one: 'Ein gelöstes Beispiel', other: 'Gelöste Beispiele' },
  'lesson.counting': 'Abzählen',
  'lesson.counting.idea':
    'Vergleiche, was eine Insel braucht, mit dem, was ihre Nachbarn aufnehmen können. Die neuen Brücken sind in jedem Bild hervorgehoben.',
  'lesson.counting.1': 'D ist eine 6 mit drei Nachbarn und braucht daher zu jedem eine Doppelbrücke.',
  'lesson.counting.2': 'A ist voll, also führen beide Brücken von B zu E. C hat nur einen Nachbarn, nämlich H.',
  'lesson.counting.3': 'F braucht noch zwei Brücken und H noch eine. Für beide bleibt nur G.',
  'lesson.counting.4': 'E und G brauchen je noch eine. Verbinde sie, und das Rätsel ist gelöst.',
  'lesson.crossing': 'Brücke um Brücke',
  'lesson.crossing.idea':
    'Sieh nach jeder Brücke nach, was sie gefüllt und was sie versperrt hat. Die neuen Brücken sind in jedem Bild hervorgehoben.',
  'lesson.crossing.1': 'E ist eine 4 mit nur zwei Nachbarn und braucht daher zu beiden eine Doppelbrücke.',
  'lesson.crossing.2': 'Die Brücken von D nach E versperren den Weg von A nach F. Also muss A zu B und F zu G.',
  'lesson.crossing.3': 'B und G brauchen je noch eine Brücke, und beiden bleibt nur ein Nachbar.',
  'lesson.crossing.4': 'C und H brauchen je noch zwei. Eine Doppelbrücke, und das Rätsel ist gelöst.',
  'lesson.pair-isolation': 'Einsame Paare',
  'lesson.pair-isolation.idea':
    'Zwei Inseln dürfen nicht alle ihre Brücken füreinander verbrauchen, denn sie müssen den Rest erreichen.',
  'lesson.pair-isolation.1':
    'F ist eine 4 in der Ecke und bekommt zwei Doppelbrücken. C hat nur einen Nachbarn, nämlich H.',
  'lesson.pair-isolation.2':
    'H bekommt die übrigen zwei von G, und G die letzte von E. Durch Abzählen findet man nur noch eine Brücke von A nach B.',
  'lesson.pair-isolation.3':
    'Könnte es eine Doppelbrücke sein? Dann wären A und B voll und hätten keinen Weg zu den anderen Inseln.',
  'lesson.pair-isolation.4': 'Also bleibt es bei einer. A geht zu D, B zu E, und das Rätsel ist gelöst.',
  'lesson.connectivity': 'Keiner bleibt zurück',
  'lesson.connectivity.idea':
    'Was für ein Paar gilt, gilt für jede Gruppe. Zeichne nie die Brücke, die sie abschließen und abschneiden würde.',
  'lesson.connectivity.1': 'Zuerst das Sichere: C ist eine 4 in der Ecke, und F und H haben je nur einen Nachbarn.',
  'lesson.connectivity.2':
    'B braucht noch zwei, und A nimmt nur eine auf, also geht B zu E. Nun hilft Abzählen nicht weiter.',
  'lesson.connectivity.3': 'Gehört A zu B oder zu D? Probiere D. Dann sind A, D und H voll und vom Rest abgeschnitten.',
  'lesson.connectivity.4': 'Streiche diesen Weg also. A muss zu B, D muss zu E, und das Rätsel ist gelöst.',
  'lesson.island-analysis': 'Alles durchgehen',
  'lesson.island-analysis.idea':
    'Zähle auf, wie sich eine Insel vollenden lässt, und streiche, was scheitert. Eine Brücke, die in allem Übrigen vorkommt, ist sicher.',
  'lesson.island-analysis.1':
    'C hat einen Nachbarn. A ist eine 3 mit zweien und geht zu beiden. H bekommt von E höchstens eine und braucht G.',
  'lesson.island-analysis.2':
    'G braucht noch zwei, und B, F und H nehmen je eine auf. Probiere F und H: Sie wären mit G abgeschnitten.',
  'lesson.island-analysis.3':
    'Die beiden anderen Möglichkeiten nutzen B, also ist diese Brücke sicher. Sie trennt E von D, also geht E zu H.',
  'lesson.island-analysis.4':
    'B und H sind voll. Also geht die letzte Brücke von A zu D und die von G zu F. Das Rätsel ist gelöst.',
  'lesson.look-ahead': 'Was wäre, wenn?',
  'lesson.look-ahead.idea':
    'Nimm eine Brücke an und verfolge sie ein paar Züge weit. Geht das schief, hast du bewiesen, dass es sie nicht gibt.',
  'lesson.look-ahead.1':
    'A und F sind Dreien mit zwei Nachbarn und gehen jeweils zu beiden. Dann kommen D und E nicht ohne C aus.',
  'lesson.look-ahead.2':
    'Was, wenn A zwei Brücken zu B hätte? A wäre voll, also bräuchte F zwei zu G. Alle vier wären abgeschnitten.',
  'lesson.look-ahead.3': 'Also bleibt es dort bei einer Brücke. Die dritte von A muss zu F, die zweite von B zu C.',
  'lesson.look-ahead.4': 'C ist voll. D geht zu H, E zu G, und das Rätsel ist gelöst.',
  'steps.title': 'Schritt für Schritt',
  'steps.title-numbered': 'Rätsel {number}, Schritt für Schritt',
  'steps.count': { one: '{count} Schritt', other: '{count} Schritte' },
  'steps.start': 'Das Rätsel',
  'steps.numbering': 'Die Zeilen sind am linken Rand nummeriert, die Spalten am oberen.',
  'steps.key':
    'Eine gestrichelte Linie bedeutet mindestens eine Brücke, wobei eine zweite noch möglich ist; ein Kreuz bedeutet keine. Jeder Schritt hinterlegt die geänderte Strecke grau und umkreist die Inseln, aus denen er folgt.',
  'steps.not-unique': 'Es gibt keine Schritte, weil nicht feststeht, dass das Rätsel genau eine Lösung hat.',
  'steps.unfinished': 'Die gezeigten Schritte führen nicht bis zum Ende dieses Rätsels.',
  'cover.kind': 'Hashi · Brückenrätsel',
  'cover.puzzles': 'Rätsel',
  'cover.count': '{count} Rätsel',
  'cover.levels': '{first} bis {last}',
  'cover.large-print': 'Großdruck',
  'cover.headline': 'Schaffst du es, alle Inseln zu verbinden?',
  'cover.text':
    'Hashi ist das japanische Logikrätsel mit den Brücken. Verbinde die Inseln, bis jede Zahl stimmt und alle Inseln zusammenhängen. Die Regeln sind in einer Minute gelernt, und du brauchst nur einen Bleistift.',
  'cover.sizes': 'Gitter von {first} bis {last}',
  'cover.size': 'Gitter im Format {size}',
  'cover.unique': 'Jedes mit genau einer Lösung',
  'cover.hints': 'Ein Tipp zu jedem Rätsel',
  'cover.answers': 'Alle Lösungen am Ende des Buches',
  'children.rules.introduction':
    'Die Inseln brauchen Brücken, und du baust sie! Nimm Bleistift und Radiergummi. Raten musst du nicht, denn die Zahlen verraten dir, wo du bauen sollst.',
  'children.rule.1': 'Ein gerader Strich ist eine Brücke. Zeichne quer oder von oben nach unten, aber nie schräg.',
  'children.rule.2': 'Die Zahl sagt dir, wie viele Brücken die Insel berühren. Eine 3 braucht drei!',
  'children.rule.3': 'Du darfst zwei Brücken nebeneinander bauen, aber nicht mehr als zwei.',
  'children.rule.4': 'Eine Brücke hört an der nächsten Insel auf. Sie darf nicht darüber springen.',
  'children.rule.5': 'Eine Brücke darf keine andere Brücke kreuzen.',
  'children.rule.6': 'Am Ende kannst du zu jeder Insel laufen, ohne nass zu werden!',
  'children.rules.sheet':
    'Zeichne gerade Brücken zwischen die Inseln, quer oder von oben nach unten. Die Zahl sagt dir, wie viele Brücken die Insel berühren. Höchstens zwei dürfen nebeneinander liegen. Brücken kreuzen sich nicht und springen über keine Insel. Am Ende kannst du zu jeder Insel laufen!',
  'children.patterns.introduction':
    'Wer Brücken baut, kennt Tricks! Suche zuerst diese Inseln und male jede an, die alle ihre Brücken hat. Nachbarn sind Inseln, die eine Brücke verbinden kann. ? steht für irgendeine Zahl.',
  'children.hints.introduction':
    'Du kommst nicht weiter? Suche hier dein Rätsel. Der Ring und die gepunktete Linie zeigen dir, wo du hinschauen kannst.',
  'children.pattern.alone.text': 'Diese 2 erreicht nur eine Insel. Also gehen beide Brücken dorthin.',
  'children.pattern.corner.text': 'Sie hat nur zwei Wege. Baue auf jedem zwei Brücken: 2 und 2 macht 4!',
  'children.pattern.three.text':
    'Drei Brücken passen nicht auf eine Seite. Baue also auf jeder eine und suche die letzte später.',
  'children.pattern.beside-one.text':
    'Zur 1 passt nur eine Brücke. Drei oder mehr bleiben übrig, also baue zu den anderen beiden je eine.',
  'children.pattern.ones.text':
    'Verbinde nie zwei Einsen, sonst kommt dort niemand mehr weg! Das × heißt: hier keine Brücke.',
  'children.pattern.twos.text':
    'Mit zwei Brücken dazwischen käme auch hier niemand weg. Also baut jede 2 eine zu einer anderen Insel.',
  'children.example.title': { one: 'Wir lösen eins!', other: 'Wir lösen zusammen!' },
  'children.lesson.counting': 'Zähl die Brücken',
  'children.lesson.counting.idea':
    'Lösen wir eins zusammen! Achte auf die Inseln mit Ring. Neue Brücken leuchten weiß.',
  'children.lesson.counting.1': 'D braucht 6 Brücken und hat drei Wege. Baue auf jedem zwei: 2 und 2 und 2 macht 6!',
  'children.lesson.counting.2': 'A ist voll, also baut B beide Brücken zu E. C erreicht nur H. Baue dort zwei.',
  'children.lesson.counting.3': 'F braucht noch zwei, H noch eine. Baue sie alle zu G.',
  'children.lesson.counting.4': 'E und G brauchen noch eine. Verbinde sie. Geschafft!',
  'children.lesson.crossing': 'Brücke um Brücke',
  'children.lesson.crossing.idea':
    'Lösen wir eins zusammen! Achte auf die Inseln mit Ring. Neue Brücken leuchten weiß, und × heißt: keine Brücke.',
  'children.lesson.crossing.1': 'E braucht 4 Brücken und hat nur zwei Wege. Baue auf jedem zwei.',
  'children.lesson.crossing.2': 'Jetzt sind Brücken im Weg, und A kommt nicht zu F. Verbinde also A mit B und F mit G.',
  'children.lesson.crossing.3': 'B braucht noch eine, G auch. Beide haben nur noch einen Weg. Baue dort!',
  'children.lesson.crossing.4': 'C und H brauchen noch zwei. Baue zwei Brücken dazwischen. Geschafft!',
  'children.lesson.pair-isolation': 'Nicht festsitzen!',
  'children.lesson.pair-isolation.idea':
    'Zwei Inseln dürfen nicht alle Brücken nur zueinander bauen. Sonst kommt dort niemand weg!',
  'children.lesson.pair-isolation.1': 'F braucht 4, also baue auf jedem Weg zwei. C erreicht nur H. Baue dort eine.',
  'children.lesson.pair-isolation.2':
    'Baue zwei von H zu G und eine von G zu E. A braucht 2, aber zu D passt nur eine. Verbinde also A mit B.',
  'children.lesson.pair-isolation.3':
    'Noch eine Brücke von A zu B? Oh nein! Dann sind beide voll, und niemand kommt weg.',
  'children.lesson.pair-isolation.4': 'Eine reicht also. Verbinde A mit D und B mit E. Geschafft!',
  'children.lesson.connectivity': 'Alle gehören dazu',
  'children.lesson.connectivity.idea': 'Auch auf drei oder mehr Inseln kann man festsitzen. Lass immer einen Ausweg!',
  'children.lesson.connectivity.1':
    'Fang leicht an: C braucht 4, also baue auf jedem Weg zwei. F und H haben nur einen Weg.',
  'children.lesson.connectivity.2': 'B braucht noch zwei, aber zu A passt nur eine. Verbinde also B mit E.',
  'children.lesson.connectivity.3':
    'Soll A zu B oder zu D? Probiere D. Oh nein! A, D und H sind voll, und niemand kommt weg.',
  'children.lesson.connectivity.4': 'Mach dort ein ×. Verbinde A mit B und D mit E. Geschafft!',
  'children.lesson.island-analysis': 'Probier alles aus',
  'children.lesson.island-analysis.idea':
    'Du weißt bei einer Insel nicht weiter? Probiere im Kopf jeden Weg und schau, welche klappen.',
  'children.lesson.island-analysis.1':
    'C hat nur einen Weg. A braucht 3, also baue auf jedem Weg eine. H braucht 2, zu E passt nur eine. Verbinde also H mit G.',
  'children.lesson.island-analysis.2':
    'G braucht noch zwei. Zur Wahl stehen B, F und H. Probiere F und H. Oh nein! Von den dreien kommt niemand weg.',
  'children.lesson.island-analysis.3':
    'G muss also B wählen. Baue diese Brücke. Jetzt kommt E nicht zu D, also verbinde E mit H.',
  'children.lesson.island-analysis.4': 'B und H sind voll. Baue noch eine von A zu D und eine von G zu F. Geschafft!',
  'children.lesson.look-ahead': 'Was wäre, wenn?',
  'children.lesson.look-ahead.idea':
    'Tu so, als ob du eine Brücke baust. Was passiert dann? Geht es schief, gehört sie nicht dorthin!',
  'children.lesson.look-ahead.1':
    'A und F brauchen 3, also baue auf jedem Weg eine. D und E brauchen je eine Brücke zu C.',
  'children.lesson.look-ahead.2':
    'Stell dir zwei Brücken von A zu B vor. Dann braucht F zwei zu G. Oh nein! Von den vieren kommt niemand weg.',
  'children.lesson.look-ahead.3': 'Dort reicht also eine. Baue noch eine von A zu F und eine von B zu C.',
  'children.lesson.look-ahead.4': 'C ist voll. Verbinde D mit H und E mit G. Geschafft!',
  'children.section.counting': 'Hier findest du jede Brücke durch Zählen. Fang mit den großen Zahlen an!',
  'children.section.crossing':
    'Fang mit den großen Zahlen und den Ecken an. Jede Brücke hilft dir, die nächste zu finden!',
  'children.section.pair-isolation':
    'Jetzt helfen dir die kleinen Zahlen. Suche zwei Einsen oder zwei Zweien, die sich gegenüberliegen.',
  'children.section.connectivity': 'Schau jetzt auf die ganze Karte. Keine Insel darf allein bleiben!',
  'children.section.island-analysis': 'Die sind knifflig! Such dir eine Insel aus und probiere im Kopf jeden Weg.',
  'children.section.look-ahead':
    'Das sind die allerschwersten! Frag „Was wäre, wenn?“ und zeichne dünn, damit du radieren kannst.',
  'children.hint.count': 'Die {clue} braucht hier eine Brücke.',
  'children.cover.headline': 'Kannst du die Brücken bauen?',
  'children.cover.text':
    'Die Inseln brauchen Brücken! Lies die Zahlen, zeichne die Brücken und verbinde alle Inseln miteinander. Kinder üben dabei spielend Zählen und genaues Denken, und sie brauchen nur einen Bleistift.',
  'children.belongs': 'Dieses Buch gehört',
  'children.colour': 'Male das Bild aus!',
  'children.name': 'Name',
  'children.date': 'Datum',
  'children.star': 'Gelöst? Male den Stern aus!',
  'children.chart': 'Meine Schatzkarte',
  'children.chart.text':
    'Male nach jedem gelösten Rätsel die Insel mit seiner Nummer aus. Schaffst du es bis zum Schatz?',
  'children.certificate': 'Urkunde',
  'children.solved': 'hat die Rätsel in „{title}“ gelöst und ist jetzt',
  'children.rank': 'Brückenbau-Profi',
  'children.signed': 'Unterschrift',
  'panel.rules':
    'Verbinde alle Inseln mit geraden, einfachen oder doppelten Brücken, die sich nie kreuzen, zu einem Netz. Jede Zahl sagt, wie viele Brücken dort enden.',
  'panel.previous': 'Vorige Lösung',
};
