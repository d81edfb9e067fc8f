export const en = {
  'action.full-screen': 'Full screen',
  'action.leave-full-screen': 'Leave full screen',
};

export const de = {
  'action.full-screen': 'Vollbild',
  'action.leave-full-screen': 'Vollbild beenden',
};

export const es = {
  'action.full-screen': 'Pantalla completa',
  'action.leave-full-screen': 'Salir de pantalla completa',
};

export const fr = {
  'action.full-screen': 'Plein écran',
  'action.leave-full-screen': 'Quitter le plein écran',
};

export const ja = {
  'action.full-screen': '全画面',
  'action.leave-full-screen': '全画面を終了',
};
