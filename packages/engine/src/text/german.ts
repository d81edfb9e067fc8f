import type { Dictionary } from './english.ts';

/**
 * German, model-translated.
 *
 * The names of islands and lines come without an article and are both feminine, so that each sentence can supply its
 * own case: die, der, zur. `line.*` and `why.*` always follow a colon, and so begin with a capital.
 * No-break spaces keep a number with its row or column.
 */
export const german: Dictionary = {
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
  'step.pair-twos': 'Zwei Zweien mit Doppelbrücke wären isoliert. Also: {result}.',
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

  'name.letter': 'Insel {letter}',
  'name.between': 'Strecke {from}{to}',
  'step.floor.plain': '{island} braucht {clue}. Die anderen Strecken fassen nur {count}, also: {result}.',
  'step.only-partner.plain': '{island} braucht {clue} und erreicht nur eine Insel, also: {result}.',
  'step.all-doubles.plain': '{island} braucht {clue}. Das geht nur mit lauter Doppelbrücken, also: {result}.',
  'step.cap.plain': '{island} braucht {clue} und hat anderswo schon {count}, also: {result}.',
  'why.over.plain': '{island} hätte {count} Brücken, braucht aber nur {clue}',
  'why.short.plain': '{island} braucht {clue}, bekäme aber nur {count}',
  'frame.ways': 'Für {island} gibt es {count} Möglichkeiten. Prüfe sie der Reihe nach.',
  'frame.way-fails': 'Möglichkeit {number} scheitert: {why}.',
  'frame.way-works': 'Möglichkeit {number} bleibt offen.',
  'frame.ways-agree': 'In allen übrigen Fällen hat {island} {result}.',
  'frame.suppose': 'Annahme: {supposed}.',
  'frame.suppose-fails': 'Annahme: {supposed}. {why}.',
  'frame.refuted': 'Das kann nicht sein. Also: {result}.',
};
