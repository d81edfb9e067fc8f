import type { Image } from '../../input/assets/image.ts';
import { type Passage, readMarkdown } from '../../input/assets/markdown.ts';
import { has } from '../../layout/design.ts';
import type { Pagination } from '../../layout/pagination.ts';
import { type Network, networkFrom } from '../../input/puzzles/network.ts';
import { byArea, sizeOf } from '../../input/puzzles/sections.ts';
import { LEVELS } from '@hashi-kit/engine';
import { inCapitals } from '../../input/words/words.ts';

/** What a cover says and shows, in the book's language. A text that does not apply is empty. */
export interface Content {
  readonly title: string;
  readonly spineTitle: string;
  readonly subtitle: string;
  readonly author: string;
  /** What sort of puzzle it is, for a title that does not say. */
  readonly kind: string;
  readonly volume: string;
  /** `200 puzzles`, and its two parts. */
  readonly count: string;
  readonly countNumber: string;
  readonly countNoun: string;
  /** `Easy to Hard`, with `Large print` if it is. */
  readonly range: string;
  readonly back: readonly Passage[];
  /** A few lines of fact for the back. */
  readonly facts: readonly string[];
  readonly picture?: Image;
  readonly logo?: Image;
  readonly network: (cols: number, rows: number) => Network;
  readonly inCapitals: (text: string) => string;
}

export function contentOf({ design, title, pieces }: Pagination): Content {
  const { settings, assets, t } = design;
  const { cover, volume } = settings;
  const count = pieces.length;
  const levels = LEVELS[settings.ladder]
    .filter((level) => has(design, 'levels') && pieces.some((piece) => piece.level === level))
    .map((level) => t(`level.${level}`));
  const levelRange = levels.length > 1 ? t('cover.levels', { first: levels[0], last: levels.at(-1)! }) : levels[0];
  const sizes = [...new Set([...pieces].sort(byArea).map((piece) => sizeOf(piece).replaceAll(' ', '\u00a0')))];
  const largePrint = settings.largePrint ? t('cover.large-print') : '';
  const joined = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(' · ');
  const ours: Passage[] = [
    { kind: 'heading', depth: 1, text: t('cover.headline') },
    { kind: 'paragraph', spans: [{ text: t('cover.text'), face: 'roman' }], indent: 0 },
  ];
  const image = (name?: string): Image | undefined => (name === undefined ? undefined : assets.images.get(name));
  return {
    title,
    spineTitle: cover.spineTitle?.trim() || title,
    subtitle: settings.subtitle,
    author: settings.author,
    kind: joined(
      ...t('cover.kind')
        .split(' · ')
        .filter((part) => part !== title),
    ),
    volume: volume === undefined ? '' : t('book.volume', { number: volume }),
    count: t('cover.count', { count }),
    countNumber: String(count),
    countNoun: t('cover.puzzles', { count }),
    range: joined(levelRange, largePrint),
    back: cover.backText === undefined ? ours : readMarkdown(cover.backText),
    facts: [
      joined(t('cover.count', { count }), levelRange),
      joined(
        sizes.length > 1
          ? t('cover.sizes', { first: sizes[0], last: sizes.at(-1)! })
          : t('cover.size', { size: sizes[0] }),
        largePrint,
      ),
      pieces.every(({ verdict }) => verdict === 'unique') ? t('cover.unique') : '',
      has(design, 'answers') ? t('cover.answers') : '',
      settings.hints ? t('cover.hints') : '',
    ].filter(Boolean),
    picture: image(cover.picture),
    logo: image(cover.logo),
    network: (cols, rows) => networkFrom(pieces, cols, rows, (volume ?? 1) - 1),
    inCapitals: (text) => inCapitals(t, text),
  };
}
