export const en = {
  'panel.learn': 'Lesson',
  'learn.offer': 'Learn to play',
  'learn.build': 'Your turn: tap the glowing line to build it.',
  'learn.double': 'Your turn: tap the glowing line until it is double.',
  'learn.clear': 'Tap the red line until it is empty.',
  'learn.done': 'That is right. Well done!',
  'learn.solved': 'Solved! Every island has its number, and all are joined in one network.',
  'help.lessons': 'Lessons',
};

export const de = {
  'panel.learn': 'Lektion',
  'learn.offer': 'Spielen lernen',
  'learn.build': 'Jetzt du: Tippe auf die leuchtende Strecke.',
  'learn.double': 'Jetzt du: Tippe auf die leuchtende Strecke, bis sie doppelt ist.',
  'learn.clear': 'Tippe auf die rote Strecke, bis sie leer ist.',
  'learn.done': 'Richtig. Gut gemacht!',
  'learn.solved': 'Gelöst! Jede Insel hat ihre Zahl, und alle hängen zusammen.',
  'help.lessons': 'Lektionen',
};

export const es = {
  'panel.learn': 'Lección',
  'learn.offer': 'Aprender',
  'learn.build': 'Te toca: toca el tramo iluminado.',
  'learn.double': 'Te toca: toca el tramo iluminado hasta que sea doble.',
  'learn.clear': 'Toca el tramo rojo hasta que quede vacío.',
  'learn.done': 'Correcto. ¡Bien hecho!',
  'learn.solved': '¡Resuelto! Cada isla tiene su número y todas forman una red.',
  'help.lessons': 'Lecciones',
};

export const fr = {
  'panel.learn': 'Leçon',
  'learn.offer': 'Apprendre',
  'learn.build': 'À vous : touchez la liaison éclairée.',
  'learn.double': 'À vous : touchez la liaison éclairée pour la doubler.',
  'learn.clear': 'Touchez la liaison rouge jusqu’à la vider.',
  'learn.done': 'C’est juste. Bravo !',
  'learn.solved': 'Résolu ! Chaque île a son compte, et toutes forment un seul réseau.',
  'help.lessons': 'Leçons',
};

export const ja = {
  'panel.learn': 'レッスン',
  'learn.offer': '遊び方を学ぶ',
  'learn.build': '光っている区間をタップして、橋をかけましょう。',
  'learn.double': '光っている区間を、2本になるまでタップしましょう。',
  'learn.clear': '赤い区間を、橋がなくなるまでタップしましょう。',
  'learn.done': '正解です！',
  'learn.solved': '完成！どの島も数字どおりで、すべてひとつながりです。',
  'help.lessons': 'レッスン',
};
