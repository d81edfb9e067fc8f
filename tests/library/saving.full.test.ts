import { describe, expect, it } from 'vitest';
import { paste, showView, useEditor } from '../support/editor.ts';
import {
  backUp,
  button,
  chooseFromMenu,
  collectionsIn,
  downloaded,
  exportedText,
  importCollection,
  nameField,
  names,
  plant,
  saved,
  typeFirstClue,
} from './testing/library.ts';

const editor = useEditor();
const hash = '#puzzle=4x3:3b2d2a1a&name=Small';

/** While the page sets `isFull`, every write to IndexedDB fails as it does on a full disk. */
const FILLABLE = `{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value) {
    if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value);
  };
}`;

async function profileWith(script: string) {
  const profile = await editor.newProfile();
  await profile.addInitScript(script);
  return profile;
}

describe('a reload loses nothing', () => {
  it('of the open puzzle, however soon it comes', async () => {
    const page = await editor.open({ hash });
    await nameField(page).fill('Renamed');
    await typeFirstClue(page, '4');
    await page.reload();
    expect(await nameField(page).inputValue()).toBe('Renamed');
    expect(await exportedText(page)).toBe('4x3:4b2d2a1a');
    await showView(page, 'Library');
    await expect.poll(() => names(page)).toEqual(['Renamed']);
  });

  it('even if the write never got through', async () => {
    const page = await editor.open({ profile: await profileWith(FILLABLE), hash });
    await saved(page);
    await page.evaluate('isFull = true');
    await nameField(page).fill('Rescued');
    await page.reload();
    await saved(page);
    expect(await nameField(page).inputValue()).toBe('Rescued');
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsaved');
  });

  it('of a collection, its order or what was deleted', async () => {
    const page = await editor.open();
    await importCollection(page, 'Three', { a: '1.1', b: '2.2', c: '1.2.1' });
    await chooseFromMenu(page, 'Sort', 'Reversed');
    await button(page, 'Delete b').click();
    await page.reload();
    await showView(page, 'Library');
    await expect.poll(() => names(page)).toEqual(['c', 'a']);
  });
});

describe('two tabs', () => {
  it('see each other’s edits, and each returns to its own puzzle', async () => {
    const profile = await editor.newProfile();
    const one = await editor.open({ profile, hash });
    await saved(one);
    const other = await editor.open({ profile });
    await nameField(other).fill('From the other tab');
    await expect.poll(() => nameField(one).inputValue()).toBe('From the other tab');

    await other.goto(`${other.url().split('#')[0]}#puzzle=3x1:2a2&name=Second`);
    await showView(one, 'Library');
    await expect.poll(() => names(one)).toEqual(['From the other tab', 'Second']);
    await one.reload();
    expect(await nameField(one).inputValue()).toBe('From the other tab');
  });

  it('that edit one puzzle unaware of each other keep both versions', async () => {
    const profile = await profileWith('BroadcastChannel.prototype.postMessage = () => {}');
    const one = await editor.open({ profile, hash });
    await saved(one);
    const other = await editor.open({ profile });
    await typeFirstClue(one, '4');
    await saved(one);
    await typeFirstClue(other, '5');
    await other.getByText('The library keeps both versions.').waitFor();
    expect(collectionsIn(await backUp(await editor.open({ profile })))[0].puzzles).toEqual([
      { name: 'Small', rows: ['5..2', '....', '2.1.'] },
      { name: 'Small (other version)', rows: ['4..2', '....', '2.1.'] },
    ]);
  });
});

describe('when storage fails', () => {
  it('because it is full, the editor says so, offers a download, and recovers', async () => {
    const page = await editor.open({ profile: await profileWith(FILLABLE), hash });
    await saved(page);
    await page.evaluate('isFull = true');
    await nameField(page).fill('At risk');
    await page.getByRole('alert').getByText('storage is full').waitFor();
    const { bytes } = await downloaded(page, () => button(page, 'Download a backup').click());
    expect(collectionsIn(bytes)[0].puzzles).toMatchObject([{ name: 'At risk' }]);
    await button(page, /Not saved/).waitFor();

    await page.evaluate('isFull = false');
    await nameField(page).fill('Safe');
    await saved(page);
  });

  it('because it is blocked, the editor still works', async () => {
    const profile = await profileWith(`for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get() { throw new DOMException('No', 'SecurityError') } });
    }`);
    const page = await editor.open({ profile });
    await page.getByRole('alert').getByText('Your work is not being saved').waitFor();
    await paste(page, '3x1:2a2');
    await page.getByText('Opened a puzzle: 3×1').waitFor();
    const { bytes } = await downloaded(page, () => button(page, /Not saved/).click());
    expect(collectionsIn(bytes)[0].puzzles).toEqual([{ rows: ['2.2'] }]);
  });

  it('because a later release has changed the schema, the editor says so', async () => {
    const profile = await editor.newProfile();
    await plant(editor, profile, { version: 1000 });
    await (await editor.open({ profile })).getByRole('alert').getByText('a newer Hashi Kit').waitFor();
  });
});
