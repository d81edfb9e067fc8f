export const en = {
  'action.suppose': 'Suppose',
  'action.keep': 'Keep',
  'action.drop': 'Drop',
  'trial.status': 'Trial',
  'trial.title': 'Try out an idea',
  'trial.about':
    'In a trial your bridges are dashed, and none counts as a mistake. If the idea works, keep them all. If it fails, drop them all.',
  'trial.start': 'Start a trial',
  'trial.keys': 'T starts a trial, also inside another. K keeps it and D drops it.',
};

export const de = {
  'action.suppose': 'Probe',
  'action.keep': 'Behalten',
  'action.drop': 'Löschen',
  'trial.status': 'Probe',
  'trial.title': 'Eine Idee ausprobieren',
  'trial.about':
    'In einer Probe sind deine Brücken gestrichelt, und keine zählt als Fehler. Geht die Idee auf, behalte alle. Sonst verwirf alle.',
  'trial.start': 'Probe beginnen',
  'trial.keys': 'T beginnt eine Probe, auch in einer anderen. K behält sie, D verwirft sie.',
};

export const es = {
  'action.suppose': 'Suponer',
  'action.keep': 'Aceptar',
  'action.drop': 'Quitar',
  'trial.status': 'Prueba',
  'trial.title': 'Prueba una idea',
  'trial.about':
    'En una prueba, tus puentes son discontinuos y ninguno cuenta como error. Si la idea funciona, acéptalos todos. Si falla, quítalos todos.',
  'trial.start': 'Empezar una prueba',
  'trial.keys': 'T inicia una prueba, también dentro de otra. K la acepta y D la quita.',
};

export const fr = {
  'action.suppose': 'Essai',
  'action.keep': 'Garder',
  'action.drop': 'Jeter',
  'trial.status': 'Essai',
  'trial.title': 'Tester une idée',
  'trial.about':
    'Pendant un essai, vos ponts sont en pointillé et aucun ne compte comme erreur. Si l’idée marche, gardez-les tous. Sinon, jetez-les tous.',
  'trial.start': 'Commencer un essai',
  'trial.keys': 'T commence un essai, même dans un autre. K le garde et D le jette.',
};

export const ja = {
  'action.suppose': '仮置き',
  'action.keep': '確定',
  'action.drop': '破棄',
  'trial.status': '仮置き',
  'trial.title': '考えを試す',
  'trial.about':
    '仮置き中の橋は破線になり、ミスに数えられません。うまくいけばまとめて確定、だめならまとめて破棄できます。',
  'trial.start': '仮置きを始める',
  'trial.keys': 'Tで仮置きを始めます（仮置き中も可）。Kで確定、Dで破棄します。',
};
