export const en = {
  'panel.options': 'Settings',
  'options.marks': 'Mark finished and overfilled islands',
  'options.clock': 'Show the clock',
  'options.keep': 'Keep the first island chosen',
};

export const de = {
  'panel.options': 'Optionen',
  'options.marks': 'Fertige und übervolle Inseln markieren',
  'options.clock': 'Uhr anzeigen',
  'options.keep': 'Erste Insel bleibt gewählt',
};

export const es = {
  'panel.options': 'Ajustes',
  'options.marks': 'Marcar las islas completas o excedidas',
  'options.clock': 'Mostrar el reloj',
  'options.keep': 'Mantener elegida la primera isla',
};

export const fr = {
  'panel.options': 'Réglages',
  'options.marks': 'Signaler les îles complètes ou surchargées',
  'options.clock': 'Afficher le chrono',
  'options.keep': 'Garder la première île choisie',
};

export const ja = {
  'panel.options': '設定',
  'options.marks': '完成した島と多すぎる島を表示',
  'options.clock': '時計を表示',
  'options.keep': '最初の島を選んだままにする',
};
