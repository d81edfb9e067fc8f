// Stands inline on a page with no board, and fetches the game if a board arrives later, as by "load more".

/** From `watch_for_late_boards` in the PHP. */
declare const hashiKitScripts: readonly string[];

const watcher = new MutationObserver(() => {
  if (!document.querySelector('hashi-board')) return;
  watcher.disconnect();
  if (customElements.get('hashi-board')) return;
  for (const src of hashiKitScripts) {
    document.head.append(Object.assign(document.createElement('script'), { src, async: false }));
  }
});
watcher.observe(document.body, { childList: true, subtree: true });

export {};
