import type { Messages } from './en.ts';

/**
 * German, model-translated.
 *
 * The names of islands and lines come without an article and are both feminine, so that each sentence can supply its
 * own case: die, der, zur. `line.*` and `why.*` always follow a colon, and so begin with a capital.
 * No-break spaces keep a number with its row or column.
 */
export const messages: Messages = {
  'level.easy': 'Leicht',
  'level.normal': 'Normal',
  'level.medium': 'Mittel',
  'level.hard': 'Schwer',
  'level.crazy': 'Extrem',
  'level.fiendish': 'Teuflisch',
  'level.ungraded': 'Ohne Stufe',

  'rule.1': 'Verbinde die Inseln mit geraden Brücken, waagerecht oder senkrecht.',
  'rule.2': 'Die Zahl einer Insel gibt an, wie viele Brücken dort enden.',
  'rule.3': 'Zwischen zwei Inseln liegen höchstens zwei Brücken. Eine Doppelbrücke zählt als zwei.',
  'rule.4': 'Eine Brücke endet an der ersten Insel, auf die sie trifft.',
  'rule.5': 'Brücken dürfen sich nicht kreuzen.',
  'rule.6': 'Am Ende hängen alle Inseln zusammen.',

  'technique.counting': 'Abzählen',
  'technique.counting.about':
    'Was die anderen Strecken einer Insel nicht liefern können, muss diese liefern. Was sie schon liefern, fällt hier weg.',
  'technique.crossing': 'Kreuzung',
  'technique.crossing.about': 'Eine Brücke sperrt jede Strecke, die sie kreuzen würde.',
  'technique.pair-isolation': 'Isoliertes Paar',
  'technique.pair-isolation.about':
    'Zwei Einsen werden nie verbunden, zwei Zweien nie doppelt: Sie wären vom Rest abgeschnitten.',
  'technique.connectivity': 'Zusammenhang',
  'technique.connectivity.about':
    'Schließe nie eine Gruppe ab, die vom Rest getrennt ist. Hat eine Gruppe nur einen Ausweg, muss sie ihn nutzen.',
  'technique.island-analysis': 'Inselanalyse',
  'technique.island-analysis.about':
    'Geh alle Möglichkeiten einer Insel durch, streiche die, die sofort scheitern, und prüfe, was die übrigen gemeinsam haben.',
  'technique.look-ahead': 'Vorausdenken',
  'technique.look-ahead.about':
    'Nimm für eine Strecke eine Brückenzahl an und denke weiter. Führt das zu einem Widerspruch, scheidet sie aus.',

  'name.island': '{clue} (Zeile {row}, Spalte {col})',
  'name.across': 'Strecke in Zeile {row} (Spalte {from} bis {to})',
  'name.down': 'Strecke in Spalte {col} (Zeile {from} bis {to})',

  'line.none': 'Die {line} bleibt leer',
  'line.one': 'Die {line} hat genau eine Brücke',
  'line.two': 'Die {line} hat eine Doppelbrücke',
  'line.some': 'Die {line} hat mindestens eine Brücke',
  'line.few': 'Die {line} hat höchstens eine Brücke',
  'to.none': 'keine Brücke zur {partner}',
  'to.one': 'genau eine Brücke zur {partner}',
  'to.two': 'eine Doppelbrücke zur {partner}',
  'to.some': 'mindestens eine Brücke zur {partner}',
  'to.few': 'höchstens eine Brücke zur {partner}',
  'list.and': '{first} und {second}',

  'step.all-doubles': 'Die {island} muss jede mögliche Strecke doppelt nutzen: {result}.',
  'step.only-partner': 'Die {island} erreicht nur eine Nachbarinsel: {result}.',
  'step.floor': {
    one: 'Die {island} bekommt über ihre anderen Strecken höchstens {count} Brücke. Also: {result}.',
    other: 'Die {island} bekommt über ihre anderen Strecken höchstens {count} Brücken. Also: {result}.',
  },
  'step.cap': {
    one: 'Die {island} hat auf ihren anderen Strecken schon {count} Brücke. Also: {result}.',
    other: 'Die {island} hat auf ihren anderen Strecken schon {count} Brücken. Also: {result}.',
  },
  'step.cap-alone': 'Die {island} bekommt insgesamt nur eine Brücke: {result}.',
  'step.finished': 'Die {island} hat schon alle ihre Brücken: {result}.',
  'step.crossing': 'Die Brücke auf der {blocker} ist im Weg. Also: {result}.',
  'step.pair-ones': 'Zwei verbundene Einsen wären vom Rest abgeschnitten. Also: {result}.',
  'step.pair-twos': 'Zwei doppelt verbundene Zweien wären vom Rest abgeschnitten. Also: {result}.',
  'step.seal': {
    other:
      'Wäre diese Strecke voll belegt, wäre eine Gruppe von {count} Inseln fertig und vom Rest abgeschnitten. Also: {result}.',
  },
  'step.exit': {
    one: 'Die {island} hat nur einen Weg zu den übrigen Inseln. Also: {result}.',
    other: 'Die Gruppe von {count} Inseln um die {island} hat nur einen Ausweg. Also: {result}.',
  },
  'step.island-analysis': {
    one: 'Von den {ways} Möglichkeiten für die {island} scheidet eine aus: {why}. Also: {result}.',
    other:
      'Von den {ways} Möglichkeiten für die {island} scheiden {count} aus, die erste aus diesem Grund: {why}. Also: {result}.',
  },
  'step.look-ahead': {
    one: 'Annahme: {supposed}. Einen Schritt später folgt ein Widerspruch: {why}. Also: {result}.',
    other: 'Annahme: {supposed}. Nach {count} Schritten folgt ein Widerspruch: {why}. Also: {result}.',
  },
  'step.look-ahead-at-once': 'Annahme: {supposed}. Das führt sofort zum Widerspruch: {why}. Also: {result}.',

  'why.over': 'Die {island} hätte zu viele Brücken',
  'why.short': 'Die {island} bekäme nicht genug Brücken',
  'why.crossed': 'Die Brücken auf der {first} und der {second} würden sich kreuzen',
  'why.sealed': {
    one: 'Die {island} wäre abgeschnitten',
    other: 'Eine Gruppe von {count} Inseln um die {island} wäre abgeschnitten',
  },
  'why.sentence': '{why}.',

  title: 'Hashi',
  tagline: 'Verbinde alle Inseln mit Brücken.',
  by: 'von {author}',
  size: '{width}×{height}',

  'board.label':
    'Hashi-Spielfeld, {rows} Zeilen und {cols} Spalten. Die Pfeiltasten wechseln die Insel, Umschalt mit Pfeiltaste baut eine Brücke.',
  'status.menu': 'Menü',
  'status.mistakes': '{count} Fehler',
  'status.lives': 'Noch {count} Leben',

  'action.undo': 'Zurück',
  'action.redo': 'Vor',
  'action.restart': 'Neustart',
  'action.hint': 'Tipp',
  'action.why': 'Warum?',
  'action.follow': 'Setzen',
  'action.zoom-in': 'Vergrößern',
  'action.zoom-out': 'Verkleinern',
  'action.close': 'Schließen',
  'action.play': 'Spielen',
  'action.continue': 'Fortsetzen',
  'action.pause': 'Pause',
  'action.resume': 'Weiterspielen',
  'action.new': 'Neues Rätsel',
  'action.next': 'Nächstes Rätsel',
  'action.replay': 'Noch einmal',
  'action.copy': 'Ergebnis kopieren',
  'action.view': 'Zum Spielfeld',
  'action.solution': 'Lösung zeigen',
  'action.retry': 'Erneut versuchen',
  'action.more': 'Mehr anzeigen',
  'action.sound': 'Ton',

  'panel.pause': 'Pause',
  'panel.help': 'Spielanleitung',
  'panel.statistics': 'Statistik',
  'panel.archive': 'Alle Rätsel',
  'panel.results': 'Ergebnis',
  'panel.loading': 'Rätsel wird geladen …',

  'settings.level': 'Schwierigkeit',
  'settings.unlimited': 'Unbegrenzt',
  'settings.lives': '3 Leben',
  'settings.warning': 'Mit einem neuen Rätsel gilt das angefangene als verloren.',

  'label.time': 'Zeit',
  'label.best-time': 'Bestzeit',
  'label.mistakes': 'Fehler',
  'label.hints': 'Tipps',
  'label.size': 'Größe',
  'label.code': 'Rätselcode',
  'label.wins': 'Gelöst',
  'label.losses': 'Verloren',
  'label.rate': 'Erfolgsquote',
  'label.streak': 'Serie',
  'label.best-streak': 'Beste Serie',

  'results.won': 'Gelöst!',
  'results.lost': 'Keine Leben mehr',
  'results.record': 'Neue Bestzeit',
  'results.copied': 'Kopiert',
  'results.hints': { one: '{count} Tipp', other: '{count} Tipps' },
  'results.days': { one: '{count} Tag in Folge', other: '{count} Tage in Folge' },

  'archive.puzzle': 'Rätsel {number}',
  'archive.won': 'Gelöst',
  'archive.lost': 'Verloren',
  'archive.started': 'Begonnen',

  'hint.wrong-where': 'Auf der {line} stimmt etwas nicht.',
  'hint.wrong-why': 'In der Lösung hat die {line} weniger Brücken.',
  'hint.where': 'Sieh dir die {place} an.',
  'hint.reveal': 'Hier greift keine Technik, deshalb stammt diese Brücke aus der Lösung.',
  'hint.rests-on': 'Das ergibt sich aus:',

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

  'island.name': '{clue} in Zeile {row}, Spalte {col}',
  'island.complete': 'vollständig',
  'island.over': 'zu viele Brücken',
  'island.isolated': 'abgeschnitten',
  'island.selected': 'Ausgewählt',
  'island.released': 'Auswahl aufgehoben',
  'island.neighbour': '{direction} zur {clue}: {state}',
  'direction.up': 'Nach oben',
  'direction.left': 'Nach links',
  'direction.right': 'Nach rechts',
  'direction.down': 'Nach unten',
  'bridges.count': { one: '{count} Brücke', other: '{count} Brücken' },
  'bridges.marked': 'als leer markiert',
  'bridges.blocked': 'versperrt',
  'bridges.locked': 'festgelegt',
  'say.change': '{line}: {state}.',
  'say.changes': { one: '{count} Strecke geändert.', other: '{count} Strecken geändert.' },
  'say.island': 'Die {island}: {state}.',
  'say.blocked': 'Die Brücke auf der {line} ist im Weg.',
  'say.locked': 'Diese Strecke ist festgelegt.',
  'say.no-line': 'In dieser Richtung liegt keine Insel.',
  'say.mistake': 'Fehler auf der {line}.',

  'error.puzzle': 'Dieses Rätsel kann nicht angezeigt werden.',
  'error.load-failed': 'Das Rätsel konnte nicht geladen werden.',
  'error.nothing-due': 'Noch gibt es kein Rätsel. Schau bald wieder vorbei.',
  'error.not-unique': 'Dieses Rätsel hat keine eindeutige Lösung, daher sind Fehler unbegrenzt erlaubt.',
  'error.save': 'Der Spielstand konnte nicht geöffnet werden.',
};
