/** The oldest browsers that the board and the editor work in, by their names in MDN's compatibility data. */
export const BROWSER_FLOOR = { chrome: 109, firefox: 115, safari: 16, safari_ios: 16 } as const;

/** The same browsers, as esbuild and Vite name them. */
export const BUILD_TARGETS: string[] = Object.entries(BROWSER_FLOOR).map(
  ([browser, version]) => `${browser.replace('safari_', '')}${version}`,
);
