export const en = {
  'groups.colour': 'Colour the groups',
  'groups.size': 'In a group of {count} islands',
  'groups.about':
    'Tap an island to see everything that is joined to it. Settings can give each group a colour and a sign.',
};

export const de = {
  'groups.colour': 'Gruppen einfärben',
  'groups.size': 'In einer Gruppe von {count} Inseln',
  'groups.about':
    'Tippe auf eine Insel, um alles zu sehen, was mit ihr verbunden ist. In den Optionen bekommt jede Gruppe Farbe und Zeichen.',
};

export const es = {
  'groups.colour': 'Colorear los grupos',
  'groups.size': 'En un grupo de {count} islas',
  'groups.about':
    'Toca una isla para ver todo lo que está unido a ella. En Ajustes puedes dar a cada grupo un color y un símbolo.',
};

export const fr = {
  'groups.colour': 'Colorer les groupes',
  'groups.size': 'Dans un groupe de {count} îles',
  'groups.about':
    'Touchez une île pour voir tout ce qui lui est relié. Les réglages peuvent donner à chaque groupe une couleur et un signe.',
};

export const ja = {
  'groups.colour': 'グループを色分け',
  'groups.size': '{count}個の島のグループ',
  'groups.about': '島をタップすると、つながっている島が分かります。設定でグループごとに色と印を付けられます。',
};
