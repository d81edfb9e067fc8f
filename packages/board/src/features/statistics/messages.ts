export const en = {
  'panel.statistics': 'Statistics',
  'label.best-time': 'Best time',
  'label.wins': 'Wins',
  'label.losses': 'Losses',
  'label.rate': 'Win rate',
  'label.streak': 'Streak',
  'label.best-streak': 'Best streak',
};

export const de = {
  'panel.statistics': 'Statistik',
  'label.best-time': 'Bestzeit',
  'label.wins': 'Gelöst',
  'label.losses': 'Verloren',
  'label.rate': 'Erfolgsquote',
  'label.streak': 'Serie',
  'label.best-streak': 'Beste Serie',
};

export const es = {
  'panel.statistics': 'Estadísticas',
  'label.best-time': 'Mejor tiempo',
  'label.wins': 'Victorias',
  'label.losses': 'Derrotas',
  'label.rate': 'Éxito',
  'label.streak': 'Racha',
  'label.best-streak': 'Mejor racha',
};

export const fr = {
  'panel.statistics': 'Statistiques',
  'label.best-time': 'Record',
  'label.wins': 'Victoires',
  'label.losses': 'Défaites',
  'label.rate': 'Réussite',
  'label.streak': 'Série',
  'label.best-streak': 'Série record',
};

export const ja = {
  'panel.statistics': '成績',
  'label.best-time': '最速タイム',
  'label.wins': 'クリア',
  'label.losses': '失敗',
  'label.rate': 'クリア率',
  'label.streak': '連続クリア',
  'label.best-streak': '最多連続',
};
