import { fail, ok, type Problem, type Result } from '../rules/result.ts';

/** Far below the depth at which `JSON.stringify` or `structuredClone` would overflow the stack. */
export const JSON_DEPTH = 64;
export const TOO_DEEP: Problem = { code: 'too-deep', message: 'The JSON is nested over the limit of 64 deep.' };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): Result<unknown> {
  for (let at = 0, depth = 0, inString = false; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') inString = !inString;
    else if (inString) at += Number(sign === '\\');
    else if (sign === ']' || sign === '}') depth--;
    else if ((sign === '[' || sign === '{') && ++depth > JSON_DEPTH) return { ok: false, error: TOO_DEEP };
  }
  try {
    return ok(JSON.parse(text.trim()));
  } catch {
    return fail('bad-json', 'This is not valid JSON.');
  }
}
