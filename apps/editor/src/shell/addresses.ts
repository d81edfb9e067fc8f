import { type NavigationStore, VIEWS } from '../model/app/navigation-store.ts';

/** Such as `#/library` or `#/print/ID`. An address with no fragment is the Set view's. */
const ADDRESS = /^(?:#\/(\w+)(?:\/([\w-]+))?)?$/;

/** Shows the view that the page's address names. A puzzle's link names none, and is left for the importer. */
export function followAddress(navigation: NavigationStore): void {
  const [address, name = 'set', item] = ADDRESS.exec(location.hash) ?? [];
  if (address !== undefined) navigation.show(VIEWS.find((view) => view === name) ?? 'set', item);
}

/** Gives each view an entry in the browser's history, so that Back, Forward and a reload go where they should. */
export function keepAddress(navigation: NavigationStore): void {
  const write = (method: 'pushState' | 'replaceState'): void => {
    const address = `#/${navigation.view}${navigation.item ? `/${navigation.item}` : ''}`;
    if (location.hash !== address) history[method](null, '', address);
  };
  let isFollowing = false;
  // Going back to a puzzle's link would open the puzzle again as it was, so the link gives up its entry.
  navigation.subscribe(() => write(isFollowing || !ADDRESS.test(location.hash) ? 'replaceState' : 'pushState'));
  addEventListener('popstate', () => {
    isFollowing = true;
    followAddress(navigation);
    isFollowing = false;
  });
  addEventListener('hashchange', () => write('replaceState'));
  write('replaceState');
}
