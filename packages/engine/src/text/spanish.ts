import type { Dictionary } from './english.ts';

/**
 * Spanish, model-translated.
 *
 * The names of islands and lines begin with "el", so no sentence puts "a" or "de" before them.
 * No-break spaces keep a number with its row or column.
 */
export const spanish: Dictionary = {
  'level.easy': 'Fácil',
  'level.normal': 'Normal',
  'level.medium': 'Medio',
  'level.hard': 'Difícil',
  'level.crazy': 'Extremo',
  'level.fiendish': 'Infernal',
  'level.ungraded': 'Sin nivel',

  'rule.1': 'Une las islas con puentes rectos, horizontales o verticales.',
  'rule.2': 'El número de cada isla indica cuántos puentes llegan a ella.',
  'rule.3': 'Entre dos islas hay como máximo dos puentes. Uno doble cuenta como dos.',
  'rule.4': 'Un puente termina en la primera isla que encuentra.',
  'rule.5': 'Los puentes nunca se cruzan.',
  'rule.6': 'Al final, todas las islas forman una sola red.',

  'technique.counting': 'Recuento',
  'technique.counting.about':
    'Lo que no pueden aportar los demás tramos de una isla debe aportarlo este. Lo que ya aportan se descuenta.',
  'technique.crossing': 'Cruce',
  'technique.crossing.about': 'Un puente bloquea todos los tramos que lo cruzarían.',
  'technique.pair-isolation': 'Pareja aislada',
  'technique.pair-isolation.about':
    'Un 1 nunca se une a otro 1, ni un 2 a otro 2 con un puente doble: quedarían aislados.',
  'technique.connectivity': 'Red única',
  'technique.connectivity.about':
    'Nunca cierres un grupo separado del resto. Si un grupo tiene una sola salida, debe usarla.',
  'technique.island-analysis': 'Análisis de isla',
  'technique.island-analysis.about':
    'Enumera las formas de completar una isla, descarta las que fallan de inmediato y mira qué tienen en común las demás.',
  'technique.look-ahead': 'Anticipación',
  'technique.look-ahead.about':
    'Supón un número de puentes en un tramo y sigue razonando. Si llegas a una contradicción, descártalo.',

  'name.island': 'el {clue} (fila {row}, columna {col})',
  'name.across': 'el tramo de la fila {row} (columnas {from} a {to})',
  'name.down': 'el tramo de la columna {col} (filas {from} a {to})',

  'line.none': '{line} queda vacío',
  'line.one': '{line} lleva exactamente un puente',
  'line.two': '{line} lleva un puente doble',
  'line.some': '{line} lleva al menos un puente',
  'line.few': '{line} lleva como máximo un puente',
  'to.none': 'ningún puente hacia {partner}',
  'to.one': 'exactamente un puente hacia {partner}',
  'to.two': 'un puente doble hacia {partner}',
  'to.some': 'al menos un puente hacia {partner}',
  'to.few': 'como máximo un puente hacia {partner}',
  'list.and': '{first} y {second}',

  'step.all-doubles': '{island} necesita puentes dobles en todos sus tramos posibles: {result}.',
  'step.only-partner': '{island} solo puede llegar a una isla: {result}.',
  'step.floor': {
    one: '{island} puede recibir como máximo {count} puente por sus otros tramos, así que necesita {result}.',
    other: '{island} puede recibir como máximo {count} puentes por sus otros tramos, así que necesita {result}.',
  },
  'step.cap': {
    one: '{island} ya tiene {count} puente en sus otros tramos: {result}.',
    other: '{island} ya tiene {count} puentes en sus otros tramos: {result}.',
  },
  'step.cap-alone': '{island} solo admite un puente en total: {result}.',
  'step.finished': '{island} ya tiene todos sus puentes: {result}.',
  'step.crossing': 'El puente que ocupa {blocker} corta el paso, así que {result}.',
  'step.pair-ones': 'Unir un 1 con otro 1 los separaría del resto, así que {result}.',
  'step.pair-twos': 'Un puente doble aislaría a estos dos 2, así que {result}.',
  'step.seal': {
    other: 'Llenar este tramo cerraría un grupo de {count} islas y lo dejaría aislado, así que {result}.',
  },
  'step.exit': {
    one: '{island} solo tiene una forma de unirse al resto, así que {result}.',
    other: 'El grupo de {count} islas que incluye {island} solo tiene una salida, así que {result}.',
  },
  'step.island-analysis': {
    one: 'De las {ways} formas de completar {island}, una falla porque {why}. Conclusión: {result}.',
    other: 'De las {ways} formas de completar {island}, {count} fallan, la primera porque {why}. Conclusión: {result}.',
  },
  'step.look-ahead': {
    one: 'Supongamos que {supposed}. Un paso después, {why}. Por tanto, {result}.',
    other: 'Supongamos que {supposed}. Tras {count} pasos, {why}. Por tanto, {result}.',
  },
  'step.look-ahead-at-once': 'Supongamos que {supposed}. Entonces {why}. Por tanto, {result}.',

  'why.over': '{island} tendría demasiados puentes',
  'why.short': '{island} no tendría suficientes puentes',
  'why.crossed': 'se cruzarían los puentes que ocupan {first} y {second}',
  'why.sealed': {
    one: '{island} quedaría aislado',
    other: 'un grupo de {count} islas que incluye {island} quedaría aislado',
  },
  'why.sentence': '{why}.',

  'name.letter': '{letter}',
  'name.between': 'el tramo {from}{to}',
  'step.floor.plain': '{island} necesita {clue}. Sus otros tramos solo admiten {count}, así que lleva {result}.',
  'step.only-partner.plain': '{island} necesita {clue} y solo llega a una isla, así que lleva {result}.',
  'step.all-doubles.plain': '{island} necesita {clue}. Eso exige dobles en cada lado libre, así que lleva {result}.',
  'step.cap.plain': '{island} necesita {clue} y ya tiene {count} en otros lados: {result}.',
  'why.over.plain': '{island} tendría {count} puentes, pero solo necesita {clue}',
  'why.short.plain': '{island} necesita {clue}, pero solo tendría {count}',
  'frame.ways': 'Hay {count} formas de completar {island}. Probemos cada una.',
  'frame.way-fails': 'La forma {number} falla: {why}.',
  'frame.way-works': 'La forma {number} sigue siendo posible.',
  'frame.ways-agree': 'Todas las formas que quedan dan para {island}: {result}.',
  'frame.suppose': 'Supongamos que {supposed}.',
  'frame.suppose-fails': 'Supongamos que {supposed}: {why}.',
  'frame.refuted': 'Eso no puede ser, así que {result}.',
};
