import type { Result } from '@hashi-kit/engine';
import { fail } from '@hashi-kit/engine/internal/rules';
import { checkSettings, SETTINGS_FORMAT } from './schema.ts';
import type { PrintSettings } from './settings.ts';

export function readSettings(text: string): Result<PrintSettings> {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return fail('bad-json', `The settings are not valid JSON. ${(error as Error).message}`);
  }
  return checkSettings(value);
}

export function writeSettings(settings: PrintSettings): string {
  return `${JSON.stringify({ format: SETTINGS_FORMAT, ...settings }, null, 2)}\n`;
}
