import type { BookDictionary } from './english.ts';

/** Model-translated. */
export const spanish: BookDictionary = {
  language: 'es',
  'book.title': 'Hashi',
  'book.volume': 'Volumen {number}',
  'book.by': 'de {name}',
  'book.number': 'N.º {number}',
  'book.page': 'pág. {page}',
  'book.copyright': '© {holder}',
  'book.fonts': 'Compuesto en {fonts}.',
  'book.contents': 'Índice',
  'book.notes': 'Notas',
  'book.puzzles': 'Los pasatiempos',
  'book.answers': { one: 'Solución', other: 'Soluciones' },
  'see.puzzle': 'Pasatiempo',
  'see.answer': 'Solución',
  'see.hint': 'Pista',
  'see.example': 'Ejemplo resuelto en la',
  'range.puzzles': { one: 'Pasatiempo {range}', other: 'Pasatiempos {range}' },
  'range.answers': { one: 'Solución {range}', other: 'Soluciones {range}' },
  'range.steps': { one: 'Paso {range}', other: 'Pasos {range}' },
  'rules.title': 'Cómo se juega',
  'rules.introduction':
    'El hashi, o puentes, es un pasatiempo de pura lógica. Cada círculo es una isla, y tu tarea es unirlas todas. Cada pasatiempo tiene una única solución, y nunca hace falta adivinar.',
  'rules.sheet':
    'Une las islas con puentes rectos, horizontales o verticales. El número de cada isla indica cuántos puentes llegan a ella. Dos islas comparten como mucho dos puentes, ningún puente cruza otro ni pasa sobre una isla, y al final todas las islas quedan conectadas.',
  'section.counting':
    'En estos pasatiempos basta contar para encontrar cada puente. Empieza por los números altos y por las islas con pocas vecinas.',
  'section.crossing':
    'Empieza por los números altos y las esquinas. Cada puente que trazas llena una isla o corta un paso, y así te muestra el siguiente.',
  'section.pair-isolation':
    'Ahora los números bajos también tienen algo que decir. Cuando contar ya no baste, busca dos 1 o dos 2 que estén frente a frente.',
  'section.connectivity':
    'A partir de aquí, no pierdas de vista el mapa entero. Un puente puede cuadrar con todos los números y ser erróneo, porque deja unas islas incomunicadas.',
  'section.island-analysis':
    'En cada uno de estos pasatiempos llega un momento en que nada parece seguro. Elige una isla con pocas opciones y repásalas una a una.',
  'section.look-ahead':
    'Estos son los más difíciles de todos. Tarde o temprano tendrás que preguntarte «¿y si…?» y seguir la respuesta unas cuantas jugadas. No aprietes el lápiz.',
  'section.rest': 'Más pasatiempos',
  'hints.title': 'Pistas',
  'hints.introduction':
    '¿No puedes seguir? Cada pista señala el punto más difícil de su pasatiempo, así que traza antes todos los puentes que puedas. Cuenta las filas desde arriba y las columnas desde la izquierda.',
  'hint.island': 'Fila {row}, col. {col}',
  'hint.across': 'Fila {row}, col. {from}–{to}',
  'hint.down': 'Col. {col}, filas {from}–{to}',
  'hint.count': 'El {clue} no se completa sin este tramo.',
  'hint.ones': 'Unir estos dos 1 los aislaría.',
  'hint.twos': 'Un puente doble aislaría estos dos 2.',
  'hint.seal-1': 'Un puente aquí aislaría un grupo.',
  'hint.seal-2': 'Un puente doble aquí aislaría un grupo.',
  'hint.exit': 'Es la única salida de un grupo.',
  'hint.ways': 'Prueba cada forma de acabar esta isla.',
  'hint.try-0': 'Prueba sin puente. ¿Qué falla?',
  'hint.try-1': 'Prueba un solo puente. ¿Qué falla?',
  'hint.try-2': 'Prueba un puente doble. ¿Qué falla?',
  'hint.bridge': 'Aquí hay un puente.',
  'hint.double': 'Aquí hay un puente doble.',
  'patterns.title': 'Por dónde empezar',
  'patterns.introduction':
    'Algunos puentes son seguros desde el principio. Trázalos primero y marca cada isla completa. Las vecinas de una isla son las que puede alcanzar; aquí, «?» es cualquier número.',
  'pattern.alone': 'Una sola vecina',
  'pattern.alone.text': 'No hay elección: todos los puentes de la isla van a esa vecina.',
  'pattern.corner': 'Un 4 en una esquina',
  'pattern.corner.text': 'Necesita un puente doble con sus dos vecinas. Igual que un 6 con tres, o un 8 con cuatro.',
  'pattern.three': 'Un 3 con dos vecinas',
  'pattern.three.text':
    'Ninguna admite los tres puentes, así que cada una recibe al menos uno. Igual con un 5 con tres, o un 7.',
  'pattern.beside-one': 'Un 4 junto a un 1',
  'pattern.beside-one.text':
    'Si un 4 tiene tres vecinas y una es un 1, las otras dos reciben al menos un puente cada una.',
  'pattern.ones': 'Dos 1',
  'pattern.ones.text': 'Nunca se unen, porque quedarían aislados del resto. Cada uno debe buscar por otro lado.',
  'pattern.twos': 'Dos 2',
  'pattern.twos.text':
    'Un puente doble también los aislaría. Así que cada uno tiene al menos un puente hacia otra isla.',
  'example.title': { one: 'Un ejemplo resuelto', other: 'Ejemplos resueltos' },
  'lesson.counting': 'Contar',
  'lesson.counting.idea':
    'Compara lo que necesita una isla con lo que admiten sus vecinas. En cada figura se resaltan los puentes nuevos.',
  'lesson.counting.1': 'D es un 6 con tres vecinas, así que necesita un puente doble con cada una.',
  'lesson.counting.2': 'A está completa, así que los dos puentes de B van a E. C solo tiene una vecina, H.',
  'lesson.counting.3': 'A F le faltan dos puentes y a H, uno. Solo les queda G.',
  'lesson.counting.4': 'A E y a G les falta uno. Únelas, y el pasatiempo está resuelto.',
  'lesson.crossing': 'De puente en puente',
  'lesson.crossing.idea':
    'Tras cada puente, mira qué ha completado y qué ha cortado. En cada figura se resaltan los puentes nuevos.',
  'lesson.crossing.1': 'E es un 4 con solo dos vecinas, así que necesita un puente doble con cada una.',
  'lesson.crossing.2': 'Los puentes de D a E cortan el paso de A a F. Así que A se une con B, y F con G.',
  'lesson.crossing.3': 'A B y a G les falta un puente, y a cada una le queda una sola vecina.',
  'lesson.crossing.4': 'A C y a H les faltan dos. Un puente doble, y el pasatiempo está resuelto.',
  'lesson.pair-isolation': 'Parejas aisladas',
  'lesson.pair-isolation.idea':
    'Dos islas no pueden gastar todos sus puentes entre sí, porque deben llegar a las demás.',
  'lesson.pair-isolation.1': 'F es un 4 en una esquina: dos puentes dobles. C solo tiene una vecina, H.',
  'lesson.pair-isolation.2':
    'H recibe de G los otros dos, y G recibe de E el último. Contando ya solo se obtiene un puente de A a B.',
  'lesson.pair-isolation.3': '¿Podría ser doble? Entonces A y B estarían completas, sin camino hacia las demás islas.',
  'lesson.pair-isolation.4': 'Así que es simple. A se une con D, B con E, y el pasatiempo está resuelto.',
  'lesson.connectivity': 'Que nadie se aísle',
  'lesson.connectivity.idea':
    'Lo que vale para una pareja vale para cualquier grupo. Nunca traces el puente que lo cerraría y lo aislaría.',
  'lesson.connectivity.1': 'Primero lo seguro: C es un 4 en una esquina, y F y H tienen una sola vecina cada una.',
  'lesson.connectivity.2': 'A B le faltan dos y A solo admite uno, así que B se une con E. Contar ya no da más.',
  'lesson.connectivity.3': '¿A se une con B o con D? Prueba con D: A, D y H quedan completas y aisladas del resto.',
  'lesson.connectivity.4': 'Tacha, pues, ese paso. A se une con B, D con E, y el pasatiempo está resuelto.',
  'lesson.island-analysis': 'Probarlo todo',
  'lesson.island-analysis.idea':
    'Enumera las formas de acabar una isla y descarta las que fallan. Un puente común a todas las demás es seguro.',
  'lesson.island-analysis.1':
    'C tiene una vecina. A es un 3 con dos, y se une con ambas. E no le basta a H, que se une con G.',
  'lesson.island-analysis.2':
    'A G le faltan dos, y B, F y H admiten uno cada una. Prueba con F y H: quedarían aisladas con G.',
  'lesson.island-analysis.3':
    'Las otras dos formas usan B, así que ese puente es seguro. Separa E de D, de modo que E se une con H.',
  'lesson.island-analysis.4':
    'B y H están completas. El último puente de A va a D, el de G va a F, y el pasatiempo está resuelto.',
  'lesson.look-ahead': '¿Y si…?',
  'lesson.look-ahead.idea':
    'Supón un puente y sigue sus efectos unas jugadas. Si acaba mal, has demostrado que no existe.',
  'lesson.look-ahead.1':
    'A y F son treses con dos vecinas, y se unen con ambas. Entonces D y E no pueden prescindir de C.',
  'lesson.look-ahead.2':
    '¿Y si A tuviera un puente doble con B? A estaría completa, y F necesitaría otro con G. Las cuatro quedarían aisladas.',
  'lesson.look-ahead.3': 'Así que ese puente es simple. El tercero de A va a F, y el segundo de B, a C.',
  'lesson.look-ahead.4': 'C está completa. D se une con H, E con G, y el pasatiempo está resuelto.',
  'steps.title': 'Paso a paso',
  'steps.title-numbered': 'Pasatiempo {number}, paso a paso',
  'steps.count': { one: '{count} paso', other: '{count} pasos' },
  'steps.start': 'El pasatiempo',
  'steps.numbering': 'Las filas se numeran en el lateral, y las columnas, arriba.',
  'steps.key':
    'Una línea discontinua indica al menos un puente, con un segundo aún posible, y una cruz indica que no hay ninguno. Cada paso sombrea el tramo que cambia y rodea las islas en las que se basa.',
  'steps.not-unique': 'No hay pasos, porque no consta que tenga una única solución.',
  'steps.unfinished': 'Los pasos mostrados no llegan al final de este pasatiempo.',
  'cover.kind': 'Hashi · Puentes',
  'cover.puzzles': { one: 'pasatiempo', other: 'pasatiempos' },
  'cover.count': { one: '{count} pasatiempo', other: '{count} pasatiempos' },
  'cover.levels': 'De {first} a {last}',
  'cover.large-print': 'Letra grande',
  'cover.headline': '¿Puedes unir todas las islas?',
  'cover.text':
    'El hashi, o puentes, es un pasatiempo japonés de pura lógica. Une las islas hasta que se cumplan todos los números y formen una sola red. Las reglas se aprenden en un minuto, y solo necesitas un lápiz.',
  'cover.sizes': 'Tableros de {first} a {last}',
  'cover.size': 'Tableros de {size}',
  'cover.unique': 'Cada uno con una única solución',
  'cover.hints': 'Una pista para cada pasatiempo',
  'cover.answers': 'Todas las soluciones al final',
  'children.rules.introduction':
    '¡Las islas necesitan puentes, y tú vas a construirlos! Toma un lápiz y una goma. No hace falta adivinar: los números te dicen dónde construir.',
  'children.rule.1': 'Traza una línea recta para hacer un puente: de lado o de arriba abajo, nunca inclinada.',
  'children.rule.2': 'El número te dice cuántos puentes tocan la isla. ¡Un 3 necesita tres!',
  'children.rule.3': 'Puedes construir dos puentes uno al lado del otro, pero no más de dos.',
  'children.rule.4': 'Un puente se para en la isla siguiente. No puede saltar por encima.',
  'children.rule.5': 'Un puente no puede cruzar otro puente.',
  'children.rule.6': '¡Al final puedes caminar a todas las islas sin mojarte!',
  'children.rules.sheet':
    'Traza puentes rectos entre las islas, de lado o de arriba abajo. El número te dice cuántos puentes tocan la isla. Puedes poner dos juntos, pero no más. Los puentes no se cruzan ni saltan islas. ¡Al final puedes caminar a todas las islas!',
  'children.patterns.introduction':
    '¡Aquí tienes unos trucos! Busca primero estas islas y colorea cada isla que tenga todos sus puentes. Son vecinas las islas que un puente puede unir. Aquí, «?» es cualquier número.',
  'children.hints.introduction':
    '¿No puedes seguir? Busca aquí tu pasatiempo. El aro y la línea de puntos te muestran dónde mirar.',
  'children.pattern.alone.text': 'Este 2 solo llega a una isla, así que sus dos puentes van allí.',
  'children.pattern.corner.text': 'Solo tiene dos caminos. Construye dos puentes en cada uno: ¡2 y 2 son 4!',
  'children.pattern.three.text':
    'Tres puentes no caben en un lado. Construye uno a cada lado y busca el último después.',
  'children.pattern.beside-one.text':
    'Al 1 solo le cabe un puente. Quedan tres o más, así que construye uno hacia cada una de las otras.',
  'children.pattern.ones.text':
    '¡Nunca unas dos 1, o nadie podría salir de ahí! La × quiere decir que aquí no hay puente.',
  'children.pattern.twos.text':
    'Con dos puentes entre ellos tampoco se podría salir. Así que cada 2 tiene uno hacia otra isla.',
  'children.example.title': { one: '¡Resolvamos uno!', other: '¡Vamos a resolver!' },
  'children.lesson.counting': 'Cuenta los puentes',
  'children.lesson.counting.idea':
    '¡Vamos a resolver uno juntos! Mira las islas con aro. Los puentes nuevos brillan en blanco.',
  'children.lesson.counting.1':
    'D necesita 6 puentes y tiene tres caminos. Construye dos en cada uno: ¡2 y 2 y 2 son 6!',
  'children.lesson.counting.2':
    'A ya está llena, así que los dos puentes de B van a E. C solo llega a H. Construye dos allí.',
  'children.lesson.counting.3': 'F necesita dos más, y H, uno más. Llévalos todos a G.',
  'children.lesson.counting.4': 'E y G necesitan uno más. Únelas. ¡Lo lograste!',
  'children.lesson.crossing': 'De puente en puente',
  'children.lesson.crossing.idea':
    '¡Vamos a resolver uno juntos! Mira las islas con aro. Los puentes nuevos brillan en blanco, y × quiere decir que no hay puente.',
  'children.lesson.crossing.1': 'E necesita 4 puentes y solo tiene dos caminos. Construye dos en cada uno.',
  'children.lesson.crossing.2': 'Ahora hay puentes en medio, y A no llega a F. Une A con B, y F con G.',
  'children.lesson.crossing.3': 'B necesita uno más, y G también. Solo les queda un camino. ¡Construye ahí!',
  'children.lesson.crossing.4': 'C y H necesitan dos más. Únelas con dos puentes. ¡Lo lograste!',
  'children.lesson.pair-isolation': '¡Busca la salida!',
  'children.lesson.pair-isolation.idea':
    'Dos islas no pueden quedarse todos sus puentes para ellas solas. ¡Nadie podría salir de ahí!',
  'children.lesson.pair-isolation.1':
    'F necesita 4: construye dos en cada camino. C solo llega a H. Construye uno allí.',
  'children.lesson.pair-isolation.2':
    'Construye dos de H a G, y uno de G a E. A necesita 2, pero en D solo cabe uno. Une A con B.',
  'children.lesson.pair-isolation.3': '¿Otro puente de A a B? ¡Oh, no! Las dos se llenan, y nadie puede salir.',
  'children.lesson.pair-isolation.4': 'Con uno basta. Une A con D, y B con E. ¡Lo lograste!',
  'children.lesson.connectivity': 'Que no falte nadie',
  'children.lesson.connectivity.idea': 'Tres islas o más también pueden quedarse sin salida. ¡Déjales siempre una!',
  'children.lesson.connectivity.1':
    'Empieza por lo fácil. C necesita 4: dos en cada camino. F y H solo tienen un camino.',
  'children.lesson.connectivity.2': 'B necesita dos más, pero en A solo cabe uno. Une B con E.',
  'children.lesson.connectivity.3':
    '¿A va con B o con D? Prueba con D. ¡Oh, no! A, D y H se llenan, y nadie puede salir.',
  'children.lesson.connectivity.4': 'Pon ahí una ×. Une A con B, y D con E. ¡Lo lograste!',
  'children.lesson.island-analysis': 'Pruébalo todo',
  'children.lesson.island-analysis.idea': '¿Dudas con una isla? Prueba cada camino en tu cabeza y mira cuáles sirven.',
  'children.lesson.island-analysis.1':
    'C solo tiene un camino. A necesita 3: uno en cada camino. H necesita 2, y en E solo cabe uno. Une H con G.',
  'children.lesson.island-analysis.2':
    'G necesita dos más. Puede elegir entre B, F y H. Prueba F y H. ¡Oh, no! Nadie puede salir de esas tres.',
  'children.lesson.island-analysis.3':
    'G tiene que elegir B. Construye ese puente. Ahora E no llega a D, así que une E con H.',
  'children.lesson.island-analysis.4': 'B y H están llenas. Construye uno más de A a D, y uno de G a F. ¡Lo lograste!',
  'children.lesson.look-ahead': '¿Y si…?',
  'children.lesson.look-ahead.idea':
    'Imagina que construyes un puente y mira qué pasa después. Si sale mal, ¡ese puente no va ahí!',
  'children.lesson.look-ahead.1':
    'A y F necesitan 3: construye uno en cada camino. D y E necesitan un puente a C cada una.',
  'children.lesson.look-ahead.2':
    'Imagina dos puentes de A a B. Entonces F necesita dos a G. ¡Oh, no! Nadie puede salir de esas cuatro.',
  'children.lesson.look-ahead.3': 'Ahí basta con uno. Construye uno más de A a F, y uno de B a C.',
  'children.lesson.look-ahead.4': 'C está llena. Une D con H, y E con G. ¡Lo lograste!',
  'children.section.counting': 'Puedes encontrar todos los puentes contando. ¡Empieza por los números grandes!',
  'children.section.crossing':
    'Empieza por los números grandes y las esquinas. ¡Cada puente te ayuda a encontrar el siguiente!',
  'children.section.pair-isolation':
    'Ahora te ayudan los números pequeños. Busca dos 1 o dos 2 que estén frente a frente.',
  'children.section.connectivity': 'Ahora mira todo el mapa. ¡No dejes ninguna isla sin salida!',
  'children.section.island-analysis': '¡Estos tienen truco! Elige una isla y prueba cada camino en tu cabeza.',
  'children.section.look-ahead':
    '¡Estos son los más difíciles! Pregúntate «¿y si…?» y dibuja flojito para poder borrar.',
  'children.hint.count': 'El {clue} necesita un puente aquí.',
  'children.cover.headline': '¿Sabrás construir los puentes?',
  'children.cover.text':
    '¡Las islas necesitan puentes! Lee los números, traza los puentes y une todas las islas. Los niños practican el conteo y el razonamiento mientras juegan, y solo necesitan un lápiz.',
  'children.belongs': 'Este libro es de',
  'children.colour': '¡Colorea el dibujo!',
  'children.name': 'Nombre',
  'children.date': 'Fecha',
  'children.star': '¿Resuelto? ¡Colorea la estrella!',
  'children.chart': 'Mi mapa del tesoro',
  'children.chart.text': 'Cada vez que resuelvas un pasatiempo, colorea la isla con su número. ¿Llegarás al tesoro?',
  'children.certificate': 'Diploma',
  'children.solved': 'ha resuelto los pasatiempos de «{title}» y ya es',
  'children.rank': 'As de los puentes',
  'children.signed': 'Firma',
  'panel.rules':
    'Une todas las islas en una sola red con puentes rectos, simples o dobles, que no se crucen. Cada número indica cuántos puentes llegan a su isla.',
  'panel.previous': 'Solución anterior',
};
