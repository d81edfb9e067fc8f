export const en = {
  'action.today': 'Play the new puzzle',
  'archive.earlier': 'Earlier month',
  'archive.later': 'Later month',
  'action.next': 'Next puzzle',
  'action.more': 'Show more',
  'panel.archive': 'All puzzles',
  'results.days': { one: '{count} day in a row', other: '{count} days in a row' },
  'archive.puzzle': 'Puzzle {number}',
  'archive.won': 'Solved',
  'archive.lost': 'Lost',
  'archive.started': 'Started',
};

export const de = {
  'action.today': 'Zum neuen Rätsel',
  'archive.earlier': 'Früherer Monat',
  'archive.later': 'Späterer Monat',
  'action.next': 'Nächstes Rätsel',
  'action.more': 'Mehr anzeigen',
  'panel.archive': 'Alle Rätsel',
  'results.days': { one: '{count} Tag in Folge', other: '{count} Tage in Folge' },
  'archive.puzzle': 'Rätsel {number}',
  'archive.won': 'Gelöst',
  'archive.lost': 'Verloren',
  'archive.started': 'Begonnen',
};

export const es = {
  'action.today': 'Ir al juego nuevo',
  'archive.earlier': 'Mes anterior',
  'archive.later': 'Mes siguiente',
  'action.next': 'Siguiente',
  'action.more': 'Mostrar más',
  'panel.archive': 'Todos los juegos',
  'results.days': { one: 'Racha de {count} día', other: 'Racha de {count} días' },
  'archive.puzzle': 'Juego {number}',
  'archive.won': 'Resuelto',
  'archive.lost': 'Perdido',
  'archive.started': 'En curso',
};

export const fr = {
  'action.today': 'Voir la nouvelle grille',
  'archive.earlier': 'Mois précédent',
  'archive.later': 'Mois suivant',
  'action.next': 'Grille suivante',
  'action.more': 'Afficher plus',
  'panel.archive': 'Toutes les grilles',
  'results.days': { one: 'Série de {count} jour', other: 'Série de {count} jours' },
  'archive.puzzle': 'Grille {number}',
  'archive.won': 'Résolue',
  'archive.lost': 'Perdue',
  'archive.started': 'En cours',
};

export const ja = {
  'action.today': '新しい問題へ',
  'archive.earlier': '前の月',
  'archive.later': '次の月',
  'action.next': '次の問題',
  'action.more': 'もっと見る',
  'panel.archive': '問題一覧',
  'results.days': '{count}日連続',
  'archive.puzzle': '第{number}問',
  'archive.won': 'クリア',
  'archive.lost': '失敗',
  'archive.started': '挑戦中',
};
