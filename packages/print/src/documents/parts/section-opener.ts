import { RUNGS } from '@hashi-kit/engine/internal/deduce';
import type { Design } from '../../layout/design.ts';
import { type Block, heightOf, type PageDraft, stack, together } from '../../layout/flow.ts';
import { shift } from '../../layout/page.ts';
import { alignedAt, displayText, lineBlocks, paragraph } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import type { Group } from '../../input/puzzles/sections.ts';
import { wrapEvenly } from '../../layout/type/lines.ts';
import { inCapitals } from '../../input/words/words.ts';
import { gaugeWidth, levelGauge } from './level-gauge.ts';
import { rangeOf } from '../../layout/wording.ts';

/** A section's title and its own few words. A level's has its gauge, and the techniques that are new since `before`. */
export function sectionOpener(design: Design, group: Group, before?: Numbered['level']): PageDraft {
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
    const title = [
      ...(isLevel ? [gauge] : []),
      ...together(displayText(design, chapter.title, styles.title, height * 0.3), space * 1.2),
      ...together(displayText(design, chapter.detail, styles.subtitle, height * 0.1), space * 0.3),
      ...(isLevel && settings.design === 'classic' ? [] : [ornament]),
      ...together(prose(design, text, Math.floor((height * 0.4) / space)), space * 1.5),
    ];
    const full = [...title, ...(isLevel ? newTechniques(design, level, before) : [])];
    const all = stack(heightOf(full) <= height ? full : title);
    return shift(all.draw(pageOf), 0, Math.min(height * 0.22, (height - all.height) / 2));
  };
  return { draw, chapter, recto: true, unnumbered: true };
}

function newTechniques(design: Design, level: Numbered['level'], before?: Numbered['level']): Block[] {
  const { width, space, styles, settings, look, t } = design;
  const column = { x: 0, width, align: look.align };
  const rungs = RUNGS[settings.ladder];
  const rungsUpTo = (top: typeof before): number => rungs.findLastIndex((rung) => rung.level === top) + 1;
  const techniques = rungs
    .slice(rungsUpTo(before), rungsUpTo(level))
    .flatMap(({ technique }) => [
      ...together(paragraph(design, inCapitals(t, t(`technique.${technique}`)), styles.label, column), space * 1.2),
      ...together(prose(design, t(`technique.${technique}.about`), 12), space * 0.25),
    ]);
  const leadIn = paragraph(design, t('section.new'), { ...styles.body, face: 'italic' }, column);
  return techniques.length === 0
    ? []
    : [...together(leadIn, space * (settings.design === 'classic' ? 4 : 2)), ...techniques];
}

function prose(design: Design, text: string, mostLines: number): Block[] {
  const { width, styles, look } = design;
  const wrapped = wrapEvenly(design.type, text, styles.body, Math.min(width, styles.body.size * 26), mostLines);
  return lineBlocks(design, wrapped, styles.body, { x: 0, width, align: look.align });
}
