export const en = {
  'panel.learn': 'Lesson',
  'learn.offer': 'Learn to play',
  'learn.clear': 'Tap the red line until it is empty.',
  'learn.done': 'That is right. Well done!',
  'learn.solved': 'Solved! Every island has its number, and all are joined in one network.',
  'help.lessons': 'Lessons',
  'learn.build': 'Your turn: tap {from}, then {to}.',
  'learn.double': 'For a double, tap both again: {from}, then {to}.',
  'learn.neighbour': '{from} is chosen. Now tap {to}.',
  'learn.release': 'Tap the ringed island to let go of it.',
  'learn.gestures': 'You can also drag, or tap the water.',
};

export const de = {
  'panel.learn': 'Lektion',
  'learn.offer': 'Spielen lernen',
  'learn.clear': 'Tippe auf die rote Strecke, bis sie leer ist.',
  'learn.done': 'Richtig. Gut gemacht!',
  'learn.solved': 'Gelöst! Jede Insel hat ihre Zahl, und alle hängen zusammen.',
  'help.lessons': 'Lektionen',
  'learn.build': 'Jetzt du: Tippe auf {from}, dann auf {to}.',
  'learn.double': 'Für die Doppelbrücke noch einmal beide: {from}, dann {to}.',
  'learn.neighbour': '{from} ist gewählt. Tippe jetzt auf {to}.',
  'learn.release': 'Tippe auf die umringte Insel, um sie loszulassen.',
  'learn.gestures': 'Du kannst auch ziehen oder aufs Wasser tippen.',
};

export const es = {
  'panel.learn': 'Lección',
  'learn.offer': 'Aprender',
  'learn.clear': 'Toca el tramo rojo hasta que quede vacío.',
  'learn.done': 'Correcto. ¡Bien hecho!',
  'learn.solved': '¡Resuelto! Cada isla tiene su número y todas forman una red.',
  'help.lessons': 'Lecciones',
  'learn.build': 'Te toca: toca {from} y luego {to}.',
  'learn.double': 'Para el doble, toca otra vez las dos: {from} y luego {to}.',
  'learn.neighbour': 'Has elegido {from}. Ahora toca {to}.',
  'learn.release': 'Toca la isla rodeada para soltarla.',
  'learn.gestures': 'También puedes arrastrar o tocar el agua.',
};

export const fr = {
  'panel.learn': 'Leçon',
  'learn.offer': 'Apprendre',
  'learn.clear': 'Touchez la liaison rouge jusqu’à la vider.',
  'learn.done': 'C’est juste. Bravo !',
  'learn.solved': 'Résolu ! Chaque île a son compte, et toutes forment un seul réseau.',
  'help.lessons': 'Leçons',
  'learn.build': 'À vous : touchez {from}, puis {to}.',
  'learn.double': 'Pour doubler, retouchez les deux : {from}, puis {to}.',
  'learn.neighbour': '{from} est choisie. Touchez maintenant {to}.',
  'learn.release': 'Touchez l’île cerclée pour la relâcher.',
  'learn.gestures': 'Vous pouvez aussi glisser ou toucher l’eau.',
};

export const ja = {
  'panel.learn': 'レッスン',
  'learn.offer': '遊び方を学ぶ',
  'learn.clear': '赤い区間を、橋がなくなるまでタップしましょう。',
  'learn.done': '正解です！',
  'learn.solved': '完成！どの島も数字どおりで、すべてひとつながりです。',
  'help.lessons': 'レッスン',
  'learn.build': '{from}、{to}の順にタップしましょう。',
  'learn.double': '2本にするには、もう一度{from}、{to}の順にタップします。',
  'learn.neighbour': '{from}を選んでいます。次に{to}をタップしましょう。',
  'learn.release': '輪の付いた島をタップして、選択を外しましょう。',
  'learn.gestures': 'ドラッグや海のタップでも架けられます。',
};
