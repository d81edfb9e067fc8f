import type { Dictionary } from './english.ts';

/**
 * French, model-translated.
 *
 * An island's name begins with "le", so no sentence puts "à" or "de" before it, and `why.*` never begins with a vowel,
 * since it follows "parce que". A line is a "liaison", because "ligne" is a row.
 * No-break spaces stand before high punctuation and keep a number with its row or column.
 */
export const french: Dictionary = {
  'level.easy': 'Facile',
  'level.normal': 'Normal',
  'level.medium': 'Moyen',
  'level.hard': 'Difficile',
  'level.crazy': 'Extrême',
  'level.fiendish': 'Infernal',
  'level.ungraded': 'Non classé',

  'rule.1': 'Reliez les îles par des ponts droits, horizontaux ou verticaux.',
  'rule.2': 'Le chiffre d’une île indique combien de ponts y aboutissent.',
  'rule.3': 'Deux îles sont reliées par deux ponts au plus. Un pont double compte pour deux.',
  'rule.4': 'Un pont s’arrête à la première île qu’il rencontre.',
  'rule.5': 'Les ponts ne se croisent jamais.',
  'rule.6': 'À la fin, toutes les îles forment un seul réseau.',

  'technique.counting': 'Comptage',
  'technique.counting.about':
    'Ce que les autres liaisons d’une île ne peuvent pas fournir, celle-ci doit le fournir. Ce qu’elles fournissent déjà est à déduire.',
  'technique.crossing': 'Croisement',
  'technique.crossing.about': 'Un pont bloque toutes les liaisons qui le croiseraient.',
  'technique.pair-isolation': 'Paire isolée',
  'technique.pair-isolation.about': 'On ne relie jamais deux 1, ni deux 2 par un pont double : ils seraient isolés.',
  'technique.connectivity': 'Réseau unique',
  'technique.connectivity.about':
    'Ne fermez jamais un groupe coupé du reste. Un groupe qui n’a qu’une sortie doit l’emprunter.',
  'technique.island-analysis': 'Analyse d’une île',
  'technique.island-analysis.about':
    'Listez les façons de compléter une île, écartez celles qui échouent aussitôt et cherchez ce que les autres ont en commun.',
  'technique.look-ahead': 'Anticipation',
  'technique.look-ahead.about':
    'Supposez un nombre de ponts sur une liaison et déroulez la suite. En cas de contradiction, écartez-le.',

  'name.island': 'le {clue} (ligne {row}, colonne {col})',
  'name.across': 'la liaison de la ligne {row} (colonnes {from} à {to})',
  'name.down': 'la liaison de la colonne {col} (lignes {from} à {to})',

  'line.none': '{line} reste vide',
  'line.one': '{line} porte exactement un pont',
  'line.two': '{line} porte un pont double',
  'line.some': '{line} porte au moins un pont',
  'line.few': '{line} porte au plus un pont',
  'to.none': 'aucun pont vers {partner}',
  'to.one': 'exactement un pont vers {partner}',
  'to.two': 'un pont double vers {partner}',
  'to.some': 'au moins un pont vers {partner}',
  'to.few': 'au plus un pont vers {partner}',
  'list.and': '{first} et {second}',

  'step.all-doubles': '{island} doit doubler toutes ses liaisons possibles : {result}.',
  'step.only-partner': '{island} ne peut atteindre qu’une seule île : {result}.',
  'step.floor': {
    one: '{island} peut recevoir au plus {count} pont par ses autres liaisons. Il faut donc {result}.',
    other: '{island} peut recevoir au plus {count} ponts par ses autres liaisons. Il faut donc {result}.',
  },
  'step.cap': {
    one: '{island} a déjà {count} pont sur ses autres liaisons : {result}.',
    other: '{island} a déjà {count} ponts sur ses autres liaisons : {result}.',
  },
  'step.cap-alone': '{island} ne reçoit qu’un pont en tout : {result}.',
  'step.finished': '{island} a déjà tous ses ponts : {result}.',
  'step.crossing': 'Le pont sur {blocker} barre le passage, donc {result}.',
  'step.pair-ones': 'Relier deux 1 les couperait du reste, donc {result}.',
  'step.pair-twos': 'Un pont double entre deux 2 les couperait du reste, donc {result}.',
  'step.seal': {
    other: 'Remplir cette liaison fermerait un groupe de {count} îles et le couperait du reste, donc {result}.',
  },
  'step.exit': {
    one: '{island} n’a qu’un moyen de rejoindre les autres îles, donc {result}.',
    other: 'Le groupe de {count} îles qui contient {island} n’a qu’une sortie, donc {result}.',
  },
  'step.island-analysis': {
    one: 'Sur les {ways} façons de compléter {island}, une échoue, car {why}. Conclusion : {result}.',
    other:
      'Sur les {ways} façons de compléter {island}, {count} échouent, la première parce que {why}. Conclusion : {result}.',
  },
  'step.look-ahead': {
    one: 'Hypothèse : {supposed}. Une étape plus loin, {why}. Donc {result}.',
    other: 'Hypothèse : {supposed}. Après {count} étapes, {why}. Donc {result}.',
  },
  'step.look-ahead-at-once': 'Hypothèse : {supposed}. Dans ce cas, {why}. Donc {result}.',

  'why.over': '{island} aurait trop de ponts',
  'why.short': '{island} manquerait de ponts',
  'why.crossed': 'les ponts sur {first} et sur {second} se croiseraient',
  'why.sealed': { one: '{island} serait isolé', other: 'le groupe de {count} îles qui contient {island} serait isolé' },
  'why.sentence': '{why}.',

  'name.letter': '{letter}',
  'name.between': 'la liaison {from}{to}',
  'step.floor.plain': '{island} demande {clue}. Ses autres liaisons n’en prennent que {count} : il faut {result}.',
  'step.only-partner.plain': '{island} demande {clue} et n’atteint qu’une île : il faut {result}.',
  'step.all-doubles.plain': '{island} demande {clue}. Tous ses côtés libres sont donc doubles : il faut {result}.',
  'step.cap.plain': '{island} demande {clue} et en a déjà {count} ailleurs, donc {result}.',
  'why.over.plain': '{island} aurait {count} ponts, mais n’en demande que {clue}',
  'why.short.plain': '{island} demande {clue}, mais n’en aurait que {count}',
  'frame.ways': 'Il y a {count} façons de compléter {island}. Essayons chacune.',
  'frame.way-fails': 'La façon {number} échoue : {why}.',
  'frame.way-works': 'La façon {number} reste possible.',
  'frame.ways-agree': 'Toutes les façons restantes donnent pour {island} : {result}.',
  'frame.suppose': 'Hypothèse : {supposed}.',
  'frame.suppose-fails': 'Si {supposed}, {why}.',
  'frame.refuted': 'C’est impossible, donc {result}.',
};
