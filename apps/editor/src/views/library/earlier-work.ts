import { html, type TemplateResult } from 'lit';
import { ArchiveRestore } from 'lucide';
import { icon } from '../../ui/icon.ts';

/** For an empty library: where work that was done before may be. */
export function earlierWork(restore: () => void): TemplateResult {
  const place =
    location.protocol === 'file:'
      ? 'Each browser keeps its own library, and Firefox keeps one for each place and name that this file has had. If you have moved, renamed or downloaded the file again, put it where the old one was, under the old name, and open it there.'
      : 'Each browser keeps its own library for each address of the editor. Open the editor just where you did before.';
  return html`<h3 class="earlier">Looking for earlier work?</h3>
    <p class="muted">${place} To bring the work here, press Back up all there, and restore that backup.</p>
    <button @click=${restore}>${icon(ArchiveRestore)} Restore a backup…</button>`;
}
