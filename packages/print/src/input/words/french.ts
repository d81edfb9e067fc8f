import type { BookDictionary } from './english.ts';

/** Model-translated. */
export const french: BookDictionary = {
  language: 'fr',
  'book.title': 'Hashi',
  'book.volume': 'Tome {number}',
  'book.by': 'par {name}',
  'book.number': 'Nº {number}',
  'book.page': 'p. {page}',
  'book.copyright': '© {holder}',
  'book.fonts': 'Composé en {fonts}.',
  'book.contents': 'Sommaire',
  'book.notes': 'Vos notes',
  'book.puzzles': 'Les grilles',
  'book.answers': { one: 'Solution', other: 'Solutions' },
  'see.puzzle': 'Grille',
  'see.answer': 'Solution',
  'see.hint': 'Indice',
  'see.example': 'Exemple résolu',
  'range.puzzles': { one: 'Grille {range}', other: 'Grilles {range}' },
  'range.answers': { one: 'Solution {range}', other: 'Solutions {range}' },
  'range.steps': { one: 'Étape {range}', other: 'Étapes {range}' },
  'rules.title': 'Règles du jeu',
  'rules.introduction':
    'Le hashi, ou jeu des ponts, est un jeu de pure logique. Chaque cercle est une île, et votre but est de relier les îles entre elles. Chaque grille a une seule solution, qui se trouve sans jamais deviner.',
  'rules.sheet':
    'Reliez les îles par des ponts droits, horizontaux ou verticaux. Le chiffre d’une île indique combien de ponts y aboutissent. Deux îles partagent au plus deux ponts, aucun pont n’en croise un autre ni ne passe sur une île, et à la fin toutes les îles sont reliées entre elles.',
  'section.counting':
    'Dans ces grilles, il suffit de compter pour trouver chaque pont. On commence par les grands chiffres et par les îles qui ont peu de voisines.',
  'section.crossing':
    'On commence par les grands chiffres et par les coins. Chaque pont tracé remplit une île ou barre un passage, et révèle ainsi le suivant.',
  'section.pair-isolation':
    'Les petits chiffres ont maintenant leur mot à dire. Quand compter ne suffit plus, on cherche deux 1 ou deux 2 qui se font face.',
  'section.connectivity':
    'Désormais, il faut garder un œil sur toute la carte. Un pont peut convenir à tous les chiffres et être faux, parce qu’il coupe quelques îles du reste.',
  'section.island-analysis':
    'Dans chacune de ces grilles vient un moment où plus rien ne semble sûr. Choisissez alors une île qui a peu de possibilités, et passez-les en revue.',
  'section.look-ahead':
    'Voici les plus difficiles de toutes. Tôt ou tard, il faudra vous demander «\u00a0et si\u00a0?\u00a0» et suivre la réponse sur quelques coups. Ayez le crayon léger.',
  'section.rest': 'Autres grilles',
  'hints.title': 'Indices',
  'hints.introduction':
    'En panne\u00a0? Chaque indice vise le passage le plus difficile de sa grille\u00a0: mieux vaut d’abord tracer tous les ponts possibles. Les lignes se comptent depuis le haut et les colonnes depuis la gauche.',
  'hint.island': 'Ligne {row}, col. {col}',
  'hint.across': 'Ligne {row}, col. {from}–{to}',
  'hint.down': 'Col. {col}, lignes {from}–{to}',
  'hint.count': 'Le {clue} ne peut se passer de cette liaison.',
  'hint.ones': 'Relier ces deux 1 les isolerait.',
  'hint.twos': 'Un pont double isolerait ces deux 2.',
  'hint.seal-1': 'Un pont ici isolerait un groupe.',
  'hint.seal-2': 'Un pont double ici isolerait un groupe.',
  'hint.exit': 'C’est la seule sortie d’un groupe.',
  'hint.ways': 'Essayez chaque façon de finir cette île.',
  'hint.try-0': 'Essayez sans pont. Où est l’impasse\u00a0?',
  'hint.try-1': 'Essayez un seul pont. Où est l’impasse\u00a0?',
  'hint.try-2': 'Essayez deux ponts. Où est l’impasse\u00a0?',
  'hint.bridge': 'Il y a un pont ici.',
  'hint.double': 'Il y a un pont double ici.',
  'patterns.title': 'Par où commencer',
  'patterns.introduction':
    'Certains ponts sont sûrs dès le départ. Tracez-les d’abord, et cochez chaque île complète. Les voisines d’une île sont celles qu’elle peut atteindre\u00a0; ici, «\u00a0?\u00a0» vaut n’importe quel chiffre.',
  'pattern.alone': 'Une seule voisine',
  'pattern.alone.text': 'Pas le choix\u00a0: tous les ponts de l’île vont à cette voisine.',
  'pattern.corner': 'Un 4 dans un coin',
  'pattern.corner.text':
    'Il lui faut un pont double vers ses deux voisines. De même pour un 6 qui en a trois, ou un 8.',
  'pattern.three': 'Un 3 avec deux voisines',
  'pattern.three.text':
    'Aucune ne peut prendre les trois ponts\u00a0: chacune en a au moins un. De même pour un 5 qui en a trois, ou un 7.',
  'pattern.beside-one': 'Un 4 à côté d’un 1',
  'pattern.beside-one.text': 'Si un 4 a trois voisines dont un 1, les deux autres reçoivent chacune au moins un pont.',
  'pattern.ones': 'Deux 1',
  'pattern.ones.text': 'Ils ne se relient jamais, car ils seraient coupés du reste. Chacun doit chercher ailleurs.',
  'pattern.twos': 'Deux 2',
  'pattern.twos.text': 'Un pont double les isolerait aussi. Chacun a donc au moins un pont vers une autre île.',
  'example.title': { one: 'Un exemple résolu', other: 'Exemples résolus' },
  'lesson.counting': 'Compter',
  'lesson.counting.idea':
    'On compare ce qu’il faut à une île avec ce que ses voisines peuvent prendre. Sur chaque figure, les nouveaux ponts sont surlignés.',
  'lesson.counting.1': 'D est un 6 qui a trois voisines\u00a0: il lui faut un pont double vers chacune.',
  'lesson.counting.2': 'A est complète, donc les deux ponts de B vont à E. C n’a qu’une voisine, H.',
  'lesson.counting.3': 'Il manque deux ponts à F et un à H. Il ne leur reste que G.',
  'lesson.counting.4': 'Il manque un pont à E et un à G. On les relie, et la grille est résolue.',
  'lesson.crossing': 'De pont en pont',
  'lesson.crossing.idea':
    'Après chaque pont, on regarde ce qu’il a rempli et ce qu’il a barré. Sur chaque figure, les nouveaux ponts sont surlignés.',
  'lesson.crossing.1': 'E est un 4 qui n’a que deux voisines\u00a0: il lui faut un pont double vers chacune.',
  'lesson.crossing.2': 'Les ponts de D à E barrent le passage de A à F. A se relie donc à B, et F à G.',
  'lesson.crossing.3': 'Il manque un pont à B et un à G, et il ne reste qu’une voisine à chacune.',
  'lesson.crossing.4': 'Il manque deux ponts à C et deux à H. Un pont double, et la grille est résolue.',
  'lesson.pair-isolation': 'Les paires isolées',
  'lesson.pair-isolation.idea':
    'Deux îles ne peuvent pas se réserver tous leurs ponts, puisqu’elles doivent rejoindre les autres.',
  'lesson.pair-isolation.1': 'F est un 4 dans un coin\u00a0: deux ponts doubles. C n’a qu’une voisine, H.',
  'lesson.pair-isolation.2':
    'H reçoit de G ses deux autres ponts, et G reçoit de E son dernier. Compter ne donne plus qu’un pont de A à B.',
  'lesson.pair-isolation.3':
    'Pourrait-il être double\u00a0? A et B seraient alors complètes, sans aucun lien avec les autres îles.',
  'lesson.pair-isolation.4': 'Il reste donc simple. A se relie à D, B à E, et la grille est résolue.',
  'lesson.connectivity': 'Aucune île à l’écart',
  'lesson.connectivity.idea':
    'Ce qui vaut pour une paire vaut pour tout groupe. On ne trace jamais le pont qui le fermerait sur lui-même.',
  'lesson.connectivity.1':
    'D’abord ce qui est sûr\u00a0: C est un 4 dans un coin, et F et H n’ont chacune qu’une voisine.',
  'lesson.connectivity.2':
    'Il manque deux ponts à B, et A n’en prend qu’un\u00a0: B se relie à E. Compter ne donne plus rien.',
  'lesson.connectivity.3':
    'A se relie-t-elle à B ou à D\u00a0? Essayons D\u00a0: A, D et H sont complètes, et coupées du reste.',
  'lesson.connectivity.4': 'On barre donc ce passage. A se relie à B, D à E, et la grille est résolue.',
  'lesson.island-analysis': 'Tout essayer',
  'lesson.island-analysis.idea':
    'Énumérez les façons de finir une île, et écartez celles qui échouent. Un pont commun à toutes les autres est sûr.',
  'lesson.island-analysis.1':
    'C n’a qu’une voisine. A est un 3 qui en a deux, et se relie aux deux. E ne suffit pas à H, qui se relie à G.',
  'lesson.island-analysis.2':
    'Il manque deux ponts à G\u00a0; B, F et H peuvent en prendre un chacune. Avec F et H, ces trois îles seraient isolées.',
  'lesson.island-analysis.3':
    'Les deux autres façons passent par B\u00a0: ce pont est sûr. Il sépare E de D, donc E se relie à H.',
  'lesson.island-analysis.4':
    'B et H sont complètes. Le dernier pont de A va donc à D, celui de G à F, et la grille est résolue.',
  'lesson.look-ahead': 'Et si\u00a0?',
  'lesson.look-ahead.idea':
    'Supposez un pont, et suivez-en les effets sur quelques coups. Si cela finit mal, vous avez prouvé qu’il n’existe pas.',
  'lesson.look-ahead.1':
    'A et F sont des 3 qui ont deux voisines, et se relient aux deux. D et E ne peuvent alors se passer de C.',
  'lesson.look-ahead.2':
    'Et si A avait un pont double vers B\u00a0? A serait complète, et F en aurait un vers G. Toutes quatre seraient isolées.',
  'lesson.look-ahead.3': 'Ce pont reste donc simple. Le troisième de A va à F, et le second de B à C.',
  'lesson.look-ahead.4': 'C est complète. D se relie à H, E à G, et la grille est résolue.',
  'steps.title': 'Pas à pas',
  'steps.title-numbered': 'Grille {number}, pas à pas',
  'steps.count': { one: '{count} étape', other: '{count} étapes' },
  'steps.start': 'La grille',
  'steps.numbering': 'Les lignes sont numérotées sur le côté, les colonnes en haut.',
  'steps.key':
    'Un trait en pointillé signifie au moins un pont, un second restant possible, et une croix signifie aucun. Chaque étape grise la liaison qu’elle modifie et entoure les îles sur lesquelles elle s’appuie.',
  'steps.not-unique': 'Il n’y a pas d’étapes, car rien n’assure que cette grille ait une seule solution.',
  'steps.unfinished': 'Les étapes présentées ne vont pas jusqu’au bout de cette grille.',
  'cover.kind': 'Hashi · Jeu des ponts',
  'cover.puzzles': { one: 'grille', other: 'grilles' },
  'cover.count': { one: '{count} grille', other: '{count} grilles' },
  'cover.levels': 'De {first} à {last}',
  'cover.large-print': 'Gros caractères',
  'cover.headline': 'Saurez-vous relier toutes les îles\u00a0?',
  'cover.text':
    'Le hashi, ou jeu des ponts, est un jeu japonais de pure logique. Reliez les îles jusqu’à ce que chaque chiffre soit respecté et que toutes forment un seul réseau. Les règles s’apprennent en une minute, et un crayon suffit.',
  'cover.sizes': 'Grilles de {first} à {last}',
  'cover.size': 'Grilles de {size}',
  'cover.unique': 'Une seule solution par grille',
  'cover.hints': 'Un indice pour chaque grille',
  'cover.answers': 'Toutes les solutions en fin d’ouvrage',
  'children.rules.introduction':
    'Les îles ont besoin de ponts, et c’est toi qui les construis\u00a0! Prends un crayon et une gomme. Pas besoin de deviner\u00a0: les chiffres te disent où construire.',
  'children.rule.1': 'Trace un trait droit pour faire un pont\u00a0: couché ou debout, mais jamais penché.',
  'children.rule.2': 'Le chiffre te dit combien de ponts touchent l’île. Un 3 en veut trois\u00a0!',
  'children.rule.3': 'Tu peux construire deux ponts côte à côte, mais pas plus de deux.',
  'children.rule.4': 'Un pont s’arrête à l’île suivante. Il ne peut pas sauter par-dessus.',
  'children.rule.5': 'Un pont ne peut pas croiser un autre pont.',
  'children.rule.6': 'À la fin, tu peux aller sur toutes les îles sans te mouiller\u00a0!',
  'children.rules.sheet':
    'Trace des ponts droits entre les îles, couchés ou debout. Le chiffre te dit combien de ponts touchent l’île. Tu peux en mettre deux côte à côte, pas plus. Les ponts ne se croisent pas et ne sautent pas d’île. À la fin, tu peux aller sur toutes les îles\u00a0!',
  'children.patterns.introduction':
    'Voici des astuces\u00a0! Cherche d’abord ces îles, et colorie chaque île qui a tous ses ponts. Des voisines sont des îles qu’un pont peut relier. Ici, «\u00a0?\u00a0» veut dire n’importe quel chiffre.',
  'children.hints.introduction':
    'Tu n’y arrives pas\u00a0? Trouve ta grille ici. L’anneau et les pointillés te montrent où regarder.',
  'children.pattern.alone.text': 'Ce 2 ne peut atteindre qu’une île. Ses deux ponts y vont donc.',
  'children.pattern.corner.text':
    'Il n’a que deux chemins. Construis deux ponts sur chacun\u00a0: 2 et 2 font 4\u00a0!',
  'children.pattern.three.text':
    'Trois ponts ne tiennent pas du même côté. Construis-en un de chaque côté, et cherche le dernier plus tard.',
  'children.pattern.beside-one.text':
    'Le 1 ne prend qu’un pont. Il en reste au moins trois\u00a0: construis-en un vers chacune des deux autres.',
  'children.pattern.ones.text':
    'Ne relie jamais deux 1, sinon personne ne pourrait en partir\u00a0! La croix veut dire\u00a0: pas de pont ici.',
  'children.pattern.twos.text':
    'Avec deux ponts entre eux, on serait coincé aussi. Chaque 2 a donc un pont vers une autre île.',
  'children.example.title': 'Jouons ensemble\u00a0!',
  'children.lesson.counting': 'Compte les ponts',
  'children.lesson.counting.idea':
    'Faisons-en une ensemble\u00a0! Regarde les îles entourées. Les nouveaux ponts brillent en blanc.',
  'children.lesson.counting.1':
    'D veut 6 ponts et a trois chemins. Construis-en deux sur chacun\u00a0: 2 et 2 et 2 font 6\u00a0!',
  'children.lesson.counting.2':
    'A a tous ses ponts, alors ceux de B vont à E. C ne peut aller qu’à H. Construis-en deux là.',
  'children.lesson.counting.3': 'F en veut encore deux, et H encore un. Construis-les tous vers G.',
  'children.lesson.counting.4': 'E et G en veulent encore un. Relie-les. Bravo\u00a0!',
  'children.lesson.crossing': 'De pont en pont',
  'children.lesson.crossing.idea':
    'Faisons-en une ensemble\u00a0! Regarde les îles entourées. Les nouveaux ponts brillent en blanc, et la croix veut dire\u00a0: pas de pont.',
  'children.lesson.crossing.1': 'E veut 4 ponts et n’a que deux chemins. Construis-en deux sur chacun.',
  'children.lesson.crossing.2':
    'Des ponts barrent la route\u00a0: A ne peut plus aller à F. Relie donc A à B, et F à G.',
  'children.lesson.crossing.3': 'B en veut encore un, et G aussi. Il ne leur reste qu’un chemin. Construis là\u00a0!',
  'children.lesson.crossing.4': 'C et H en veulent encore deux. Relie-les par deux ponts. Bravo\u00a0!',
  'children.lesson.pair-isolation': 'Ne reste pas coincé\u00a0!',
  'children.lesson.pair-isolation.idea':
    'Deux îles ne doivent pas garder tous leurs ponts pour elles. Personne ne pourrait en partir\u00a0!',
  'children.lesson.pair-isolation.1':
    'F veut 4 ponts\u00a0: deux sur chaque chemin. C ne peut aller qu’à H. Construis-en un là.',
  'children.lesson.pair-isolation.2':
    'Deux ponts de H à G, et un de G à E. A en veut 2, mais D n’en prend qu’un. Relie donc A à B.',
  'children.lesson.pair-isolation.3':
    'Un deuxième pont de A à B\u00a0? Oh non\u00a0! Elles ont tous leurs ponts, et personne ne peut partir.',
  'children.lesson.pair-isolation.4': 'Un seul suffit donc. Relie A à D, et B à E. Bravo\u00a0!',
  'children.lesson.connectivity': 'N’oublie personne',
  'children.lesson.connectivity.idea':
    'On peut aussi être coincé sur trois îles ou plus. Laisse toujours une sortie\u00a0!',
  'children.lesson.connectivity.1':
    'Commence par le plus facile. C veut 4 ponts\u00a0: deux sur chaque chemin. F et H n’ont qu’un chemin.',
  'children.lesson.connectivity.2': 'B en veut encore deux, mais A n’en prend qu’un. Relie donc B à E.',
  'children.lesson.connectivity.3':
    'A va-t-elle à B ou à D\u00a0? Essaie D. Oh non\u00a0! A, D et H ont tous leurs ponts, et personne ne peut partir.',
  'children.lesson.connectivity.4': 'Mets une croix là. Relie A à B, et D à E. Bravo\u00a0!',
  'children.lesson.island-analysis': 'Essaie tout',
  'children.lesson.island-analysis.idea':
    'Tu hésites pour une île\u00a0? Essaie chaque chemin dans ta tête, et regarde ce qui marche.',
  'children.lesson.island-analysis.1':
    'C n’a qu’un chemin. A veut 3 ponts\u00a0: un sur chaque chemin. H en veut 2, et E n’en prend qu’un. Relie donc H à G.',
  'children.lesson.island-analysis.2':
    'G en veut encore deux. Elle a le choix\u00a0: B, F ou H. Essaie F et H. Oh non\u00a0! On est coincé sur ces trois îles.',
  'children.lesson.island-analysis.3':
    'G doit donc choisir B. Construis ce pont. E ne peut plus aller à D, alors relie E à H.',
  'children.lesson.island-analysis.4': 'B et H ont tous leurs ponts. Encore un de A à D, et un de G à F. Bravo\u00a0!',
  'children.lesson.look-ahead': 'Et si\u00a0?',
  'children.lesson.look-ahead.idea':
    'Fais semblant de construire un pont, et regarde la suite. Si ça tourne mal, ce pont ne va pas là\u00a0!',
  'children.lesson.look-ahead.1':
    'A et F veulent 3 ponts\u00a0: un sur chaque chemin. D et E ont chacune besoin d’un pont vers C.',
  'children.lesson.look-ahead.2':
    'Imagine deux ponts de A à B. Alors F en veut deux vers G. Oh non\u00a0! On est coincé sur ces quatre îles.',
  'children.lesson.look-ahead.3': 'Un seul suffit donc là. Construis-en encore un de A à F, et un de B à C.',
  'children.lesson.look-ahead.4': 'C a tous ses ponts. Relie D à H, et E à G. Bravo\u00a0!',
  'children.section.counting': 'Tu peux trouver tous les ponts en comptant. Commence par les grands chiffres\u00a0!',
  'children.section.crossing':
    'Commence par les grands chiffres et les coins. Chaque pont t’aide à trouver le suivant\u00a0!',
  'children.section.pair-isolation':
    'Maintenant, les petits chiffres peuvent t’aider. Cherche deux 1 ou deux 2 face à face.',
  'children.section.connectivity': 'Regarde bien toute la carte. Ne laisse aucune île à l’écart\u00a0!',
  'children.section.island-analysis':
    'Attention, ça se complique\u00a0! Choisis une île, et essaie chaque chemin dans ta tête.',
  'children.section.look-ahead':
    'Voici les plus difficiles\u00a0! Demande-toi «\u00a0et si\u00a0?\u00a0», et n’appuie pas trop pour pouvoir gommer.',
  'children.hint.count': 'Le {clue} a besoin d’un pont ici.',
  'children.cover.headline': 'Sauras-tu construire les ponts\u00a0?',
  'children.cover.text':
    'Les îles ont besoin de ponts\u00a0! Lis les chiffres, trace les ponts et relie toutes les îles. Les enfants s’exercent à compter et à raisonner en jouant, et un crayon suffit.',
  'children.belongs': 'Ce livre appartient à',
  'children.colour': 'Colorie le dessin\u00a0!',
  'children.name': 'Prénom',
  'children.date': 'Date',
  'children.star': 'Réussi\u00a0? Colorie l’étoile\u00a0!',
  'children.chart': 'Ma carte au trésor',
  'children.chart.text':
    'Après chaque grille réussie, colorie l’île qui porte son numéro. Arriveras-tu au trésor\u00a0?',
  'children.certificate': 'Diplôme',
  'children.solved': 'a résolu les grilles de «\u00a0{title}\u00a0» et devient',
  'children.rank': 'As des ponts',
  'children.signed': 'Signature',
  'panel.rules':
    'Reliez toutes les îles en un seul réseau par des ponts droits, simples ou doubles, sans croisement. Chaque chiffre donne le nombre de ponts de son île.',
  'panel.previous': 'Solution précédente',
};
