export const en = { 'action.print': 'Print' };
export const de = { 'action.print': 'Drucken' };
export const es = { 'action.print': 'Imprimir' };
export const fr = { 'action.print': 'Imprimer' };
export const ja = { 'action.print': '印刷' };
