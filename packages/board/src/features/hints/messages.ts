export const en = {
  'action.hint': 'Hint',
  'action.why': 'Why?',
  'action.follow': 'Do it',
  'hint.wrong-where': 'Something is wrong in {line}.',
  'hint.wrong-why': 'The solution has fewer bridges in {line}.',
  'hint.where': 'Look at {place}.',
  'hint.reveal': 'No technique applies here, so this bridge is taken from the solution.',
  'hint.back': 'Back',
  'hint.next': 'Next',
};

export const de = {
  'action.hint': 'Tipp',
  'action.why': 'Warum?',
  'action.follow': 'Setzen',
  'hint.wrong-where': 'Auf der {line} stimmt etwas nicht.',
  'hint.wrong-why': 'In der Lösung hat die {line} weniger Brücken.',
  'hint.where': 'Sieh dir die {place} an.',
  'hint.reveal': 'Hier greift keine Technik, deshalb stammt diese Brücke aus der Lösung.',
  'hint.back': 'Zurück',
  'hint.next': 'Weiter',
};

export const es = {
  'action.hint': 'Pista',
  'action.why': '¿Por qué?',
  'action.follow': 'Aplicar',
  'hint.wrong-where': 'Algo falla en {line}.',
  'hint.wrong-why': 'En la solución, {line} lleva menos puentes.',
  'hint.where': 'Fíjate en {place}.',
  'hint.reveal': 'Aquí no sirve ninguna técnica, así que este puente se toma de la solución.',
  'hint.back': 'Anterior',
  'hint.next': 'Siguiente',
};

export const fr = {
  'action.hint': 'Indice',
  'action.why': 'Pourquoi',
  'action.follow': 'Poser',
  'hint.wrong-where': 'Quelque chose ne va pas sur {line}.',
  'hint.wrong-why': 'Dans la solution, {line} porte moins de ponts.',
  'hint.where': 'Regardez {place}.',
  'hint.reveal': 'Aucune technique ne s’applique ici : ce pont est tiré de la solution.',
  'hint.back': 'Retour',
  'hint.next': 'Suite',
};

export const ja = {
  'action.hint': 'ヒント',
  'action.why': 'なぜ？',
  'action.follow': '実行',
  'hint.wrong-where': '{line}に間違いがあります。',
  'hint.wrong-why': '正解では、{line}の橋はこれより少なくなります。',
  'hint.where': '{place}に注目しましょう。',
  'hint.reveal': 'ここで使える解き方がないため、この橋は正解から示しています。',
  'hint.back': '前へ',
  'hint.next': '次へ',
};
