import { LIMITS } from '../rules/limits.ts';
import { fail, ok, type Problem, type Result } from '../rules/result.ts';
import { TOO_MANY_PUZZLES } from './file-limits.ts';
import { quote } from './quote.ts';

/** Where a value ends, and where each member of its list of puzzles starts: the value itself, or its `puzzles`. */
export type JsonScan =
  { readonly end: number; readonly members: readonly number[] } | { readonly at: number; readonly problem: Problem };

interface Container {
  readonly closer: ']' | '}';
  readonly keys?: Set<string>;
  readonly holdsPuzzles: boolean;
  size: number;
}

/** Far below the depth at which `JSON.stringify` or `structuredClone` would overflow the stack. */
const JSON_DEPTH = 64;
const TOO_DEEP: Problem = { code: 'too-deep', message: 'The JSON is nested over the limit of 64 deep.' };
const TOO_MANY_MEMBERS: Problem = {
  code: 'file-too-large',
  message: `A JSON list or object is over the limit of ${LIMITS.filePuzzles / 1000},000 members.`,
};

const SPACE = /[ \t\r\n]*/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a text that is one JSON value, by the rules of `scanJson`. */
export function parseJson(text: string): Result<unknown> {
  const json = text.trim();
  const scan = scanJson(json, 0);
  if ('problem' in scan) return { ok: false, error: scan.problem };
  return scan.end === json.length ? ok(JSON.parse(json)) : fail('bad-json', 'This is not valid JSON.');
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export function skipSpace(text: string, at: number): number {
  return text[at] > ' ' ? at : endOf(SPACE, text, at);
}

/** The offset of a string's closing quote, or of what is wrong in it. */
function scanString(text: string, start: number): number {
  let at = start + 1;
  while (text[at] >= ' ' && text[at] !== '"') {
    const next = text[at] === '\\' ? endOf(ESCAPE, text, at) : at + 1;
    if (next === at) break;
    at = next;
  }
  return at;
}

/**
 * Checks the JSON value at `start`. `JSON.parse` does not say, in every runtime, where a fault is; it lets a repeated key
 * hide the first; and it builds all of a value that is over a limit.
 */
export function scanJson(text: string, start: number): JsonScan {
  const open: Container[] = [];
  const members: number[] = [];
  let at = start;
  let key = '';
  let wanted: 'value' | 'key' | 'comma' = 'value';
  const expected = (what: string): JsonScan => {
    const found = at < text.length ? quote(text[at]) : 'the end';
    return {
      at,
      problem: { code: 'bad-json', message: `This is not valid JSON: expected ${what}, but found ${found}.` },
    };
  };

  for (;;) {
    const inside = open.at(-1);
    if (!inside && wanted === 'comma') return { end: at, members };
    at = skipSpace(text, at);
    const character = text[at];

    if (inside && wanted === 'comma') {
      if (character === inside.closer) open.pop();
      else if (character === ',') wanted = inside.keys ? 'key' : 'value';
      else return expected(`"," or "${inside.closer}"`);
      at++;
    } else if (inside?.keys && wanted === 'key') {
      if (character !== '"') return expected('a name in double quotes');
      const keyStart = at;
      at = scanString(text, at);
      if (text[at] !== '"') return expected('a closing quote');
      key = text.slice(keyStart + 1, at);
      if (inside.keys.has(key))
        return { at: keyStart, problem: { code: 'ambiguous', message: `${quote(key)} is given twice.` } };
      inside.keys.add(key);
      at = skipSpace(text, at + 1);
      if (text[at] !== ':') return expected('":"');
      at++;
      wanted = 'value';
    } else {
      if (inside?.holdsPuzzles) members.push(at);
      if (inside && ++inside.size > LIMITS.filePuzzles) {
        return { at, problem: inside.holdsPuzzles ? TOO_MANY_PUZZLES : TOO_MANY_MEMBERS };
      }
      wanted = 'comma';
      if (character === '[' || character === '{') {
        if (open.length === JSON_DEPTH) return { at, problem: TOO_DEEP };
        const holdsPuzzles = character === '[' && (!inside || (open.length === 1 && key === 'puzzles'));
        const closer = character === '[' ? ']' : '}';
        open.push({ closer, keys: character === '{' ? new Set() : undefined, holdsPuzzles, size: 0 });
        at = skipSpace(text, at + 1);
        if (text[at] !== closer) wanted = character === '{' ? 'key' : 'value';
      } else if (character === '"') {
        at = scanString(text, at);
        if (text[at] !== '"') return expected('a closing quote');
        at++;
      } else {
        const end = endOf(LITERAL, text, at);
        if (end === at) return expected('a value');
        at = end;
      }
    }
  }
}
