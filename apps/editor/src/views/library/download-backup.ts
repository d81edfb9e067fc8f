import { dayOf } from '@hashi-kit/engine/internal/formats';
import type { MessageStore } from '../../model/app/message-store.ts';
import { makeBackup } from '../../model/exchange/backup.ts';
import { noteBackup } from '../../model/library/backup-status.ts';
import type { LibraryStore } from '../../model/library/library-store.ts';
import { downloadZip } from '../../ui/download.ts';

export async function downloadBackup(library: LibraryStore, messages: MessageStore): Promise<void> {
  const { files, missing } = await makeBackup(library);
  const name = `hashi-library-${dayOf(new Date())}.zip`;
  downloadZip(name, files);
  if (library.isLoaded) noteBackup(Date.now());
  if (missing.length === 0) messages.show(`Backed up as ${name}.`, { tone: 'good' });
  else
    messages.show(`The backup lacks ${missing.join(', ')}, which this browser’s storage could not give.`, {
      tone: 'warn',
    });
}
