import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { hashi, scratchFolder } from '../support/cli.ts';

it.each([
  'generate --week mon-wed:easy,thu:normal:7x7 --from 2027-02-01 --count 4 --seed 1',
  'repair 4x4:2b2h2b2 --lock 1,1 --limit 1 --json',
  'book --recipe easy:1,normal:1 --seed 1 --omit title,contents --sections Warm_up:1,Last_one:normal --colours #12395f,#ffc533 --save-settings book.json -o book.pdf',
])('takes its lists with spaces, as PowerShell passes them: %s', (command) => {
  const [withCommas, withSpaces] = [',', ' '].map((parting) => {
    const cwd = scratchFolder({});
    const words = command.split(' ').map((word) => word.replaceAll(',', parting).replaceAll('_', ' '));
    const { status, stdout, stderr } = hashi(words, { cwd });
    expect(status, stderr).toBe(0);
    const settings = readdirSync(cwd).filter((name) => name.endsWith('.json'));
    return [stdout, ...settings.map((name) => readFileSync(join(cwd, name), 'utf8'))];
  });
  expect(withSpaces).toEqual(withCommas);
});
