import type { Design } from '../plan/design.ts';
import type { Draft } from '../plan/flow.ts';
import { heading } from '../plan/text.ts';

/** Dotted paper for the reader's own working. It fills a page that binding would leave blank beside another. */
export function notesPage(design: Design): Draft {
  const title = heading(design, 'Notes');
  const cols = Math.round(design.width / (design.pencilCell * 1.3)) + 1;
  const pitch = (design.width - 2) / (cols - 1);
  const rows = Math.floor((design.height - title.height - 2) / pitch) + 1;
  const dots = { kind: 'dots', x: 1, y: title.height, cols, rows, pitch, radius: 0.6, ink: 0.45 } as const;
  return { draw: (pageOf) => [...title.draw(pageOf), dots] };
}
