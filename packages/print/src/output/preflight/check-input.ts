// Checks that books and newspaper panels share.
import type { Result } from '@hashi-kit/engine';
import { fail } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Job } from '../../layout/design.ts';
import type { Finding } from './report.ts';

/** Without its font a Japanese document would be all empty boxes, so it is refused before any work is done. */
export function refuseLanguage({
  settings,
  type,
}: Pick<Job, 'type'> & { settings: { lang: string } }): Result<never> | undefined {
  if (settings.lang !== 'ja' || type.shape('橋の', 'sans').every(({ missing }) => missing.length === 0))
    return undefined;
  const remedy = 'Supply a .ttf or .otf font that has them, such as Noto Sans JP (--font on the command line).';
  return fail('font-needed', `The built-in fonts have no Japanese characters. ${remedy}`);
}

export function checkUnread(unread: number): Finding[] {
  if (unread === 0) return [];
  const message = `${counted(unread, 'entry', 'entries')} could not be read, and would be missing. Mend or remove ${unread === 1 ? 'it' : 'them'}.`;
  return [{ code: 'bad-entry', severity: 'fault', message, pages: [] }];
}
