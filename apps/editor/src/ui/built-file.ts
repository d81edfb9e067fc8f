declare global {
  /** The editor in one file carries its other files inside it, and this gives their addresses. */
  var hashiPackedFile: ((path: string) => string) | undefined;
}

/** The address of a file in the built editor's folder, such as a page of the manual. */
export function builtFile(path: string): string {
  return globalThis.hashiPackedFile?.(path) ?? path;
}
