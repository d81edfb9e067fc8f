export const en = {
  'action.check': 'Check',
  'check.right': 'Nothing is wrong so far.',
  'check.wrong': 'Something is wrong.',
  'check.rewind': 'Go back to when all was right',
  'check.counted': 'This counted as a hint.',
  'check.about': 'Check, in the menu or with C, says whether any bridge is wrong, but not which. It counts as a hint.',
};

export const de = {
  'action.check': 'Prüfen',
  'check.right': 'Bisher ist nichts falsch.',
  'check.wrong': 'Etwas stimmt nicht.',
  'check.rewind': 'Zurück zum letzten richtigen Stand',
  'check.counted': 'Das zählt als Tipp.',
  'check.about':
    'Prüfen, im Menü oder mit C, sagt dir, ob eine Brücke falsch ist, aber nicht welche. Das zählt als Tipp.',
};

export const es = {
  'action.check': 'Comprobar',
  'check.right': 'De momento no hay ningún error.',
  'check.wrong': 'Hay algo mal.',
  'check.rewind': 'Volver a cuando todo estaba bien',
  'check.counted': 'Esto cuenta como una pista.',
  'check.about': 'Comprobar, en el menú o con C, dice si hay algún puente mal, pero no cuál. Cuenta como una pista.',
};

export const fr = {
  'action.check': 'Vérifier',
  'check.right': 'Rien n’est faux pour l’instant.',
  'check.wrong': 'Quelque chose est faux.',
  'check.rewind': 'Revenir à la dernière position juste',
  'check.counted': 'Cela compte comme un indice.',
  'check.about':
    'Vérifier, dans le menu ou avec C, dit si un pont est faux, mais pas lequel. Cela compte comme un indice.',
};

export const ja = {
  'action.check': 'チェック',
  'check.right': 'ここまで間違いはありません。',
  'check.wrong': 'どこかが間違っています。',
  'check.rewind': '正しかったところまで戻る',
  'check.counted': 'ヒント1回に数えられます。',
  'check.about': 'メニューの「チェック」（Cキー）は、間違った橋があるかどうかだけを教えます。ヒントに数えられます。',
};
