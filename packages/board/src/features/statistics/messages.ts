export const en = {
  'panel.statistics': 'Statistics',
  'label.best-time': 'Best time',
  'label.wins': 'Wins',
  'label.losses': 'Losses',
  'label.rate': 'Win rate',
  'label.best-streak': 'Best streak',
  'label.streak': 'Win streak',
};

export const de = {
  'panel.statistics': 'Statistik',
  'label.best-time': 'Bestzeit',
  'label.wins': 'Gelöst',
  'label.losses': 'Verloren',
  'label.rate': 'Erfolgsquote',
  'label.best-streak': 'Beste Serie',
  'label.streak': 'Siegesserie',
};

export const es = {
  'panel.statistics': 'Estadísticas',
  'label.best-time': 'Mejor tiempo',
  'label.wins': 'Victorias',
  'label.losses': 'Derrotas',
  'label.rate': 'Éxito',
  'label.best-streak': 'Mejor racha',
  'label.streak': 'Seguidas',
};

export const fr = {
  'panel.statistics': 'Statistiques',
  'label.best-time': 'Record',
  'label.wins': 'Victoires',
  'label.losses': 'Défaites',
  'label.rate': 'Réussite',
  'label.best-streak': 'Série record',
  'label.streak': 'D’affilée',
};

export const ja = {
  'panel.statistics': '成績',
  'label.best-time': '最速タイム',
  'label.wins': 'クリア',
  'label.losses': '失敗',
  'label.rate': 'クリア率',
  'label.best-streak': '最多連続',
  'label.streak': '連続クリア',
};
