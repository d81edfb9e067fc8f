import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { causeOf, CommandError, NOT_DONE } from './failure.ts';

/** The path of a file or folder that the build puts beside hashi.js, such as `fonts/Inter-SemiBold.ttf`. */
export function assetPath(name: string): string {
  // This code runs from a file in cli/.
  return fileURLToPath(new URL(`../${name}`, import.meta.url));
}

export function missingAsset(name: string, error: unknown): CommandError {
  const message = `Cannot read this part of Hashi Kit: ${causeOf(error)}. Build or install it again.`;
  return new CommandError({ code: 'missing-asset', message }, NOT_DONE, assetPath(name));
}

export function readAsset(name: string): Promise<Buffer> {
  return readFile(assetPath(name)).catch((error: unknown) => {
    throw missingAsset(name, error);
  });
}
