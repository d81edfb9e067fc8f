export const en = {
  'action.give-up': 'Give up',
  'action.steps': 'Steps',
  'action.whole': 'Solution',
  'give-up.title': 'Give up?',
  'give-up.counted': 'This counts as a loss.',
  'give-up.show': 'Show the solution',
  'give-up.watch': 'Show it step by step',
  'give-up.stay': 'Keep playing',
  'give-up.about': 'Give up, in the menu, shows the solution at once or step by step. It counts as a loss.',
  'give-up.end': 'That is the whole solution.',
};

export const de = {
  'action.give-up': 'Aufgeben',
  'action.steps': 'Schritte',
  'action.whole': 'Lösung',
  'give-up.title': 'Aufgeben?',
  'give-up.counted': 'Das Rätsel gilt dann als verloren.',
  'give-up.show': 'Lösung zeigen',
  'give-up.watch': 'Schritt für Schritt zeigen',
  'give-up.stay': 'Weiterspielen',
  'give-up.about':
    'Aufgeben, im Menü, zeigt die Lösung sofort oder Schritt für Schritt. Das Rätsel gilt dann als verloren.',
  'give-up.end': 'Das ist die ganze Lösung.',
};

export const es = {
  'action.give-up': 'Rendirse',
  'action.steps': 'Pasos',
  'action.whole': 'Solución',
  'give-up.title': '¿Te rindes?',
  'give-up.counted': 'Contará como derrota.',
  'give-up.show': 'Ver la solución',
  'give-up.watch': 'Verla paso a paso',
  'give-up.stay': 'Seguir jugando',
  'give-up.about': 'Rendirse, en el menú, muestra la solución entera o paso a paso. Cuenta como derrota.',
  'give-up.end': 'Esta es la solución completa.',
};

export const fr = {
  'action.give-up': 'Abandonner',
  'action.steps': 'Étapes',
  'action.whole': 'Solution',
  'give-up.title': 'Abandonner ?',
  'give-up.counted': 'La partie sera comptée comme perdue.',
  'give-up.show': 'Voir la solution',
  'give-up.watch': 'La voir pas à pas',
  'give-up.stay': 'Continuer à jouer',
  'give-up.about':
    'Abandonner, dans le menu, montre la solution en entier ou pas à pas. La partie est comptée comme perdue.',
  'give-up.end': 'Voilà toute la solution.',
};

export const ja = {
  'action.give-up': 'ギブアップ',
  'action.steps': '手順',
  'action.whole': '答え',
  'give-up.title': 'ギブアップしますか？',
  'give-up.counted': '失敗として記録されます。',
  'give-up.show': '答えを見る',
  'give-up.watch': '1手ずつ見る',
  'give-up.stay': '続ける',
  'give-up.about': 'メニューの「ギブアップ」で、答えをまとめて、または1手ずつ見られます。失敗として記録されます。',
  'give-up.end': 'これで完成です。',
};
