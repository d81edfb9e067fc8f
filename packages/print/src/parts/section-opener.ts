import { RUNGS } from '@hashi-kit/engine/internal/deduce';
import { inEnglish } from '@hashi-kit/engine/internal/text';
import type { Design } from '../plan/design.ts';
import { type Block, type PageDraft, heightOf, stack, together } from '../plan/flow.ts';
import { shift } from '../plan/page.ts';
import { lineBlocks, paragraph } from '../plan/text.ts';
import type { Numbered } from '../puzzles/puzzle.ts';
import { wrapEvenly } from '../type/lines.ts';
import { gaugeWidth, levelGauge } from './level-gauge.ts';
import { nameLevel, nameRange } from './wording.ts';

/** A level's name and gauge, and the techniques that it brings in since the section before, if there is one. */
export function sectionOpener(design: Design, pieces: readonly Numbered[], before?: Numbered['level']): PageDraft {
  const { width, height, space, styles, settings } = design;
  const { level } = pieces[0];
  const chapter = { title: nameLevel(level), detail: nameRange('Puzzle', pieces) };
  const draw: PageDraft['draw'] = (pageOf) => {
    const centred = { x: 0, width, align: 'centre' } as const;
    const radius = styles.body.size * 0.65;
    const gauge: Block = {
      height: 2 * radius,
      draw: () => levelGauge(design, level, { x: (width - gaugeWidth(design, radius)) / 2, y: radius }, radius),
    };
    const title = [
      gauge,
      ...together(paragraph(design, chapter.title, styles.title, centred), space * 1.2),
      ...together(paragraph(design, chapter.detail, styles.subtitle, centred), space * 0.3),
    ];
    const rungs = RUNGS[settings.ladder];
    const rungsUpTo = (top: typeof before): number => rungs.findLastIndex((rung) => rung.level === top) + 1;
    const techniques = rungs.slice(rungsUpTo(before), rungsUpTo(level)).flatMap(({ technique }) => {
      const name = inEnglish(`technique.${technique}`).toUpperCase();
      const measure = Math.min(width, styles.body.size * 26);
      const about = wrapEvenly(design.type, inEnglish(`technique.${technique}.about`), styles.body, measure, 12);
      return [
        ...together(paragraph(design, name, styles.label, centred), space * 1.2),
        ...together(lineBlocks(design, about, styles.body, centred), space * 0.25),
      ];
    });
    const leadIn = together(
      paragraph(design, 'New at this level', { ...styles.body, face: 'italic' }, centred),
      space * 4,
    );
    const full = [...title, ...leadIn, ...techniques];
    const all = stack(techniques.length > 0 && heightOf(full) <= height ? full : title);
    return shift(all.draw(pageOf), 0, Math.min(height * 0.22, (height - all.height) / 2));
  };
  return { draw, chapter, recto: true, unnumbered: true };
}
