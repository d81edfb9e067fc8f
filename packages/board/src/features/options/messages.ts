export const en = {
  'panel.options': 'Settings',
  'options.marks': 'Mark finished and overfilled islands',
};

export const de = {
  'panel.options': 'Optionen',
  'options.marks': 'Fertige und übervolle Inseln markieren',
};

export const es = {
  'panel.options': 'Ajustes',
  'options.marks': 'Marcar las islas completas o excedidas',
};

export const fr = {
  'panel.options': 'Réglages',
  'options.marks': 'Signaler les îles complètes ou surchargées',
};

export const ja = {
  'panel.options': '設定',
  'options.marks': '完成した島と多すぎる島を表示',
};
