import { wp } from '../wordpress.tsx';

const NOTICE = 'hashi-kit-faults';

/** Shows what the site found wrong with the post's boards when it was last loaded or saved. */
export function watchForFaults(): void {
  let shown = '';
  wp.data.subscribe(() => {
    // The screen of widgets has blocks, but no post.
    const faults = wp.data.select('core/editor')?.getCurrentPost().hashi_faults?.join(' ') ?? '';
    if (faults === shown) return;
    shown = faults;
    const notices = wp.data.dispatch('core/notices');
    // A notice is also read out, by way of markup.
    if (faults) notices.createWarningNotice(faults, { id: NOTICE, speak: !faults.includes('<') });
    else notices.removeNotice(NOTICE);
  });
}
