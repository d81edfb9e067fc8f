import type { Design } from '../../layout/design.ts';
import { type Block, heightOf, type PageDraft, type PageOf, stack, together } from '../../layout/flow.ts';
import { sketch, TO_COLOUR_IN } from '../../layout/sketches.ts';
import { shift } from '../../layout/page.ts';
import { alignedAt, displayText, lineBlocks, pageReference } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import type { Group } from '../../input/puzzles/sections.ts';
import { wrapEvenly } from '../../layout/type/lines.ts';
import { techniqueOf } from './teaching-pages.ts';
import { gaugeWidth, levelGauge } from './level-gauge.ts';
import { rangeOf } from '../../layout/wording.ts';

/** A section's title and its own few words. A level's has its gauge, and says what is new in its puzzles. */
export function sectionOpener(design: Design, group: Group): PageDraft {
  const { height, space, styles, settings } = design;
  const { pieces, isLevel, text = '' } = group;
  const { level } = pieces[0];
  const chapter = { title: group.title!, detail: rangeOf(design, 'puzzles', pieces) };
  const draw: PageDraft['draw'] = (pageOf) => {
    const radius = styles.body.size * 0.65;
    const gauge: Block = {
      height: 2 * radius,
      draw: () =>
        levelGauge(design, level, { x: alignedAt(design, gaugeWidth(design, radius) + 2) + 1, y: radius }, radius),
    };
    const ornamentWidth = space * 7;
    const ornament: Block = {
      height: space,
      gap: space * 1.2,
      draw: () => design.look.underline(alignedAt(design, ornamentWidth), space / 2, ornamentWidth),
    };
    const size = Math.min(height * 0.16, design.width * 0.3);
    const picture: Block = {
      height: size + space * 1.5,
      draw: () =>
        sketch(
          pieces[0].number % 2 === 1 ? 'boat' : 'whale',
          { x: design.width / 2, y: size, size, weight: 1.5 },
          TO_COLOUR_IN,
        ),
    };
    const title = [
      ...(design.look.isForChildren ? [picture] : []),
      ...(isLevel ? [gauge] : []),
      ...together(displayText(design, chapter.title, styles.title, height * 0.3), space * 1.2),
      ...together(displayText(design, chapter.detail, styles.subtitle, height * 0.1), space * 0.3),
      ...(isLevel && settings.design === 'classic' ? [] : [ornament]),
      ...together(prose(design, text, Math.floor((height * 0.4) / space)), space * 1.5),
    ];
    const full = [...title, ...(isLevel ? aboutLevel(design, level, pageOf) : [])];
    const all = stack(heightOf(full) <= height ? full : title);
    return shift(all.draw(pageOf), 0, Math.min(height * 0.22, (height - all.height) / 2));
  };
  return { draw, chapter, recto: true, unnumbered: true };
}

function aboutLevel(design: Design, level: Numbered['level'], pageOf: PageOf): Block[] {
  const { width, space, styles, settings, look, t } = design;
  const technique = techniqueOf(design, level);
  if (!technique) return [];
  const example: Block = {
    height: styles.aside.leading,
    gap: space,
    draw: () =>
      pageReference(
        design,
        'example',
        pageOf(`example ${level}`),
        { x: 0, width, align: look.align },
        styles.aside.size,
      ),
  };
  return [
    ...together(prose(design, t(`section.${technique}`), 12), space * (settings.design === 'classic' ? 3 : 1.5)),
    example,
  ];
}

function prose(design: Design, text: string, mostLines: number): Block[] {
  const { width, styles, look } = design;
  const wrapped = wrapEvenly(design.type, text, styles.body, Math.min(width, styles.body.size * 26), mostLines);
  return lineBlocks(design, wrapped, styles.body, { x: 0, width, align: look.align });
}
