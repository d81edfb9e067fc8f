export const en = {
  tagline: 'Join every island with bridges.',
  'action.play': 'Play',
  'action.continue': 'Continue',
  'action.new': 'New puzzle',
  'settings.level': 'Difficulty',
  'settings.unlimited': 'Unlimited',
  'settings.lives': '3 lives',
  'settings.warning': 'A new puzzle counts your unfinished one as a loss.',
  'settings.size': 'Size',
  'settings.usual': 'Usual',
  'settings.large': 'Large',
  'settings.huge': 'Huge',
};

export const de = {
  tagline: 'Verbinde alle Inseln mit Brücken.',
  'action.play': 'Spielen',
  'action.continue': 'Fortsetzen',
  'action.new': 'Neues Rätsel',
  'settings.level': 'Schwierigkeit',
  'settings.unlimited': 'Unbegrenzt',
  'settings.lives': '3 Leben',
  'settings.warning': 'Mit einem neuen Rätsel gilt das angefangene als verloren.',
  'settings.size': 'Größe',
  'settings.usual': 'Üblich',
  'settings.large': 'Groß',
  'settings.huge': 'Riesig',
};

export const es = {
  tagline: 'Une todas las islas con puentes.',
  'action.play': 'Jugar',
  'action.continue': 'Continuar',
  'action.new': 'Nuevo juego',
  'settings.level': 'Dificultad',
  'settings.unlimited': 'Sin límite',
  'settings.lives': '3 vidas',
  'settings.warning': 'Si empiezas otro juego, el actual contará como derrota.',
  'settings.size': 'Tamaño',
  'settings.usual': 'Habitual',
  'settings.large': 'Grande',
  'settings.huge': 'Enorme',
};

export const fr = {
  tagline: 'Reliez toutes les îles par des ponts.',
  'action.play': 'Jouer',
  'action.continue': 'Continuer',
  'action.new': 'Autre grille',
  'settings.level': 'Difficulté',
  'settings.unlimited': 'Illimitées',
  'settings.lives': '3 vies',
  'settings.warning': 'Si vous changez de grille, la partie en cours sera comptée comme perdue.',
  'settings.size': 'Taille',
  'settings.usual': 'Normale',
  'settings.large': 'Grande',
  'settings.huge': 'Géante',
};

export const ja = {
  tagline: 'すべての島を橋でつなごう。',
  'action.play': 'スタート',
  'action.continue': '続きから',
  'action.new': '新しい問題',
  'settings.level': '難易度',
  'settings.unlimited': '無制限',
  'settings.lives': 'ライフ3つ',
  'settings.warning': '新しい問題を始めると、途中の問題は失敗として記録されます。',
  'settings.size': 'サイズ',
  'settings.usual': '標準',
  'settings.large': '大',
  'settings.huge': '特大',
};
