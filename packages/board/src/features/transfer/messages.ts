export const en = {
  'panel.transfer': 'Move to another browser',
  'transfer.about': 'Take your statistics, streaks and games along. They are added to what is there.',
  'transfer.out': 'In the old browser',
  'transfer.in': 'In the new browser',
  'transfer.copy': 'Copy code',
  'transfer.save': 'Save file',
  'transfer.paste': 'Paste the code here',
  'transfer.take': 'Use code',
  'transfer.open': 'Open file',
  'transfer.copied': 'Copied. Send it to yourself, by email for instance.',
  'transfer.by-hand': 'Copy all of this code:',
  'transfer.damaged': 'That is not a whole code. Copy it again, or use a file. Nothing was changed.',
  'transfer.other': 'That code is from another series of puzzles. Nothing was changed.',
  'transfer.full': 'This browser could not store it all: its storage is full or blocked. Keep the code and try again.',
  'transfer.done': 'Done. It is all here, and counted once.',
};

export const de = {
  'panel.transfer': 'Browser wechseln',
  'transfer.about': 'Nimm Statistik, Serien und Spielstände mit. Was dort schon ist, bleibt erhalten.',
  'transfer.out': 'Im alten Browser',
  'transfer.in': 'Im neuen Browser',
  'transfer.copy': 'Code kopieren',
  'transfer.save': 'Datei sichern',
  'transfer.paste': 'Code hier einfügen',
  'transfer.take': 'Code einlesen',
  'transfer.open': 'Datei öffnen',
  'transfer.copied': 'Kopiert. Schick ihn dir, etwa per E-Mail.',
  'transfer.by-hand': 'Kopiere diesen Code vollständig:',
  'transfer.damaged':
    'Das ist kein vollständiger Code. Kopiere ihn erneut oder nimm eine Datei. Nichts wurde geändert.',
  'transfer.other': 'Dieser Code gehört zu einer anderen Rätselreihe. Nichts wurde geändert.',
  'transfer.full':
    'Dieser Browser konnte nicht alles speichern: Sein Speicher ist voll oder gesperrt. Behalte den Code und versuche es erneut.',
  'transfer.done': 'Fertig. Alles ist da und zählt nur einmal.',
};

export const es = {
  'panel.transfer': 'Cambiar de navegador',
  'transfer.about': 'Llévate tus estadísticas, rachas y partidas. Se suman a lo que ya haya.',
  'transfer.out': 'En el navegador anterior',
  'transfer.in': 'En el navegador nuevo',
  'transfer.copy': 'Copiar código',
  'transfer.save': 'Guardar archivo',
  'transfer.paste': 'Pega aquí el código',
  'transfer.take': 'Usar código',
  'transfer.open': 'Abrir archivo',
  'transfer.copied': 'Copiado. Envíatelo, por ejemplo por correo.',
  'transfer.by-hand': 'Copia este código entero:',
  'transfer.damaged': 'No es un código completo. Cópialo de nuevo o usa un archivo. No se ha cambiado nada.',
  'transfer.other': 'Ese código es de otra serie de juegos. No se ha cambiado nada.',
  'transfer.full':
    'Este navegador no ha podido guardarlo todo: su almacenamiento está lleno o bloqueado. Conserva el código y reinténtalo.',
  'transfer.done': 'Listo. Ya está todo aquí, contado una sola vez.',
};

export const fr = {
  'panel.transfer': 'Changer de navigateur',
  'transfer.about': 'Emportez vos statistiques, séries et parties. Elles s’ajoutent à ce qui s’y trouve.',
  'transfer.out': 'Dans l’ancien navigateur',
  'transfer.in': 'Dans le nouveau navigateur',
  'transfer.copy': 'Copier le code',
  'transfer.save': 'Créer un fichier',
  'transfer.paste': 'Collez le code ici',
  'transfer.take': 'Utiliser le code',
  'transfer.open': 'Ouvrir un fichier',
  'transfer.copied': 'Copié. Envoyez-le-vous, par e-mail par exemple.',
  'transfer.by-hand': 'Copiez tout ce code :',
  'transfer.damaged': 'Ce code n’est pas complet. Recopiez-le ou utilisez un fichier. Rien n’a été modifié.',
  'transfer.other': 'Ce code vient d’une autre série de grilles. Rien n’a été modifié.',
  'transfer.full':
    'Ce navigateur n’a pas pu tout enregistrer : son stockage est plein ou bloqué. Gardez le code et réessayez.',
  'transfer.done': 'C’est fait. Tout est là, compté une seule fois.',
};

export const ja = {
  'panel.transfer': '別のブラウザーへ引き継ぐ',
  'transfer.about': '成績、連続記録、途中の問題を引き継げます。引き継ぎ先の記録も残ります。',
  'transfer.out': '引き継ぎ元で',
  'transfer.in': '引き継ぎ先で',
  'transfer.copy': 'コードをコピー',
  'transfer.save': 'ファイルに保存',
  'transfer.paste': 'ここにコードを貼り付け',
  'transfer.take': 'コードを使う',
  'transfer.open': 'ファイルを開く',
  'transfer.copied': 'コピーしました。メールなどで自分に送ってください。',
  'transfer.by-hand': 'このコードをすべてコピーしてください。',
  'transfer.damaged': 'コードが不完全です。コピーし直すか、ファイルを使ってください。何も変更していません。',
  'transfer.other': '別のシリーズのコードです。何も変更していません。',
  'transfer.full':
    '保存領域がいっぱいか、使えないため、すべては保存できませんでした。コードを残して、もう一度お試しください。',
  'transfer.done': '記録を引き継ぎました。重複して数えることはありません。',
};
