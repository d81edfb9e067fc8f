import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { DIST } from '../support/serve-folder.ts';
import { playToWin, puzzleOn, seaOf, SMALL } from './testing/play.ts';
import { useSite } from './testing/site.ts';

const site = useSite();

describe.each(['puzzle', 'daily'])('the first release’s %s export', (kind) => {
  const folder = join(site.root, kind);

  beforeAll(() => {
    cpSync(new URL(`../fixtures/embeds-1/${kind}`, import.meta.url), folder, { recursive: true });
    cpSync(join(DIST, 'hashi-board.js'), join(folder, 'hashi-board.js'));
  });

  it.each(['script', 'paste', 'iframe'])('plays from snippet-%s.html with today’s script', async (way) => {
    const head = way === 'paste' ? `<script src="/${kind}/hashi-board.js"></script>` : '';
    const page = await site.host(readFileSync(join(folder, `snippet-${way}.html`), 'utf8'), { head });
    const board = (way === 'iframe' ? page.frameLocator('iframe') : page).locator('hashi-board');
    expect(await puzzleOn(board)).toEqual(SMALL);
    await playToWin(board);
    expect(await seaOf(board)).toBe('rgb(16, 32, 48)');
  });
});
