export const en = { 'action.sound': 'Sound' };
export const de = { 'action.sound': 'Ton' };
export const es = { 'action.sound': 'Sonido' };
export const fr = { 'action.sound': 'Son' };
export const ja = { 'action.sound': '効果音' };
