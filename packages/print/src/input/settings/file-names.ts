import type { OwnPages, PrintSettings } from './settings.ts';

/** The same settings with each file's name changed, as when they are saved in another folder. */
export function mapFileNames(settings: PrintSettings, change: (name: string) => string): PrintSettings {
  const { fonts, titlePicture, before, after, cover } = settings;
  const inPages = (list: readonly OwnPages[]): OwnPages[] =>
    list.map((pages) => ('file' in pages ? { file: change(pages.file) } : pages));
  const inFonts = Object.entries<string | undefined>({ ...fonts }).map(
    ([role, name]) => [role, name && change(name)] as const,
  );
  return {
    ...settings,
    ...(fonts && { fonts: Object.fromEntries(inFonts) }),
    ...(titlePicture && { titlePicture: change(titlePicture) }),
    ...(before && { before: inPages(before) }),
    ...(after && { after: inPages(after) }),
    ...(cover && {
      cover: {
        ...cover,
        ...(cover.picture && { picture: change(cover.picture) }),
        ...(cover.art && { art: change(cover.art) }),
        ...(cover.logo && { logo: change(cover.logo) }),
      },
    }),
  };
}
