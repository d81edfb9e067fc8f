export const en = {
  'action.share': 'Share result',
  'action.copy': 'Copy result',
  'results.copied': 'Copied',
  'results.hints': { one: '{count} hint', other: '{count} hints' },
};

export const de = {
  'action.share': 'Ergebnis teilen',
  'action.copy': 'Ergebnis kopieren',
  'results.copied': 'Kopiert',
  'results.hints': { one: '{count} Tipp', other: '{count} Tipps' },
};

export const es = {
  'action.share': 'Compartir resultado',
  'action.copy': 'Copiar resultado',
  'results.copied': 'Copiado',
  'results.hints': { one: '{count} pista', other: '{count} pistas' },
};

export const fr = {
  'action.share': 'Partager le résultat',
  'action.copy': 'Copier le résultat',
  'results.copied': 'Copié',
  'results.hints': { one: '{count} indice', other: '{count} indices' },
};

export const ja = {
  'action.share': '結果を共有',
  'action.copy': '結果をコピー',
  'results.copied': 'コピーしました',
  'results.hints': 'ヒント{count}回',
};
