import type { Entry } from '@hashi-kit/engine/formats';

/** What an export says to readers outside the element: in alt text, titles and descriptions. */
interface Words {
  readonly puzzle: (size: string, islands: number) => string;
  readonly named: (name: string, description: string) => string;
  readonly by: (description: string, author: string) => string;
  readonly linked: (description: string) => string;
  readonly daily: string;
  readonly puzzles: string;
}

/** All but English are model-translated. */
const WORDS: Readonly<Record<string, Words | undefined>> & { readonly en: Words } = {
  en: {
    puzzle: (size, islands) => `${size} Hashi (Bridges) puzzle with ${islands} island${islands === 1 ? '' : 's'}`,
    named: (name, description) => `${name}: ${description}`,
    by: (description, author) => `${description}, by ${author}`,
    linked: (description) => `${description}. Follow the link to play.`,
    daily: 'Daily Hashi',
    puzzles: 'Hashi (Bridges) puzzles to play',
  },
  de: {
    puzzle: (size, islands) => `Hashi (Brückenrätsel), ${size}, mit ${islands} Insel${islands === 1 ? '' : 'n'}`,
    named: (name, description) => `${name}: ${description}`,
    by: (description, author) => `${description}, von ${author}`,
    linked: (description) => `${description}. Zum Spielen dem Link folgen.`,
    daily: 'Hashi des Tages',
    puzzles: 'Hashi (Brückenrätsel) zum Spielen',
  },
  es: {
    puzzle: (size, islands) => `Hashi (Puentes) de ${size} con ${islands} isla${islands === 1 ? '' : 's'}`,
    named: (name, description) => `${name}: ${description}`,
    by: (description, author) => `${description}, de ${author}`,
    linked: (description) => `${description}. Sigue el enlace para jugar.`,
    daily: 'Hashi del día',
    puzzles: 'Pasatiempos Hashi (Puentes) para jugar',
  },
  fr: {
    puzzle: (size, islands) => `Grille de Hashi (Ponts) de ${size} avec ${islands} île${islands < 2 ? '' : 's'}`,
    named: (name, description) => `${name}\u00a0: ${description}`,
    by: (description, author) => `${description}, par ${author}`,
    linked: (description) => `${description}. Suivez le lien pour jouer.`,
    daily: 'Hashi du jour',
    puzzles: 'Grilles de Hashi (Ponts) à résoudre',
  },
  ja: {
    puzzle: (size, islands) => `橋をかけろ（${size}、島${islands}個）`,
    named: (name, description) => `${name}：${description}`,
    by: (description, author) => `${description}、作：${author}`,
    linked: (description) => `${description}。リンク先で遊べます。`,
    daily: '今日の橋をかけろ',
    puzzles: '橋をかけろのパズル',
  },
};

export function wordsFor(lang = 'en'): Words {
  return WORDS[lang.split('-')[0].toLowerCase()] ?? WORDS.en;
}

/** A puzzle in words, for those who cannot see its picture. */
export function describeEntry({ puzzle, name, author }: Entry, lang?: string): string {
  const words = wordsFor(lang);
  const plain = words.puzzle(`${puzzle.width}×${puzzle.height}`, puzzle.islands.length);
  const named = name ? words.named(name, plain) : plain;
  return author ? words.by(named, author) : named;
}
