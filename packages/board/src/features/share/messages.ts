export const en = {
  'action.copy': 'Copy result',
  'results.copied': 'Copied',
  'results.hints': { one: '{count} hint', other: '{count} hints' },
};

export const de = {
  'action.copy': 'Ergebnis kopieren',
  'results.copied': 'Kopiert',
  'results.hints': { one: '{count} Tipp', other: '{count} Tipps' },
};

export const es = {
  'action.copy': 'Copiar resultado',
  'results.copied': 'Copiado',
  'results.hints': { one: '{count} pista', other: '{count} pistas' },
};

export const fr = {
  'action.copy': 'Copier le résultat',
  'results.copied': 'Copié',
  'results.hints': { one: '{count} indice', other: '{count} indices' },
};

export const ja = {
  'action.copy': '結果をコピー',
  'results.copied': 'コピーしました',
  'results.hints': 'ヒント{count}回',
};
