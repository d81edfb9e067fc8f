import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';
import { DIST } from '../support/serve-folder.ts';
import { expectPromisesKept, isShown, shapeOf } from './promises.ts';

const FILES = {
  'unique.txt': '3..2\n....\n2.1.',
  'multiple.txt': '3.3\n...\n3.3',
  'shape.txt': '?.?\n...\n?.?',
  'bad.txt': '9.1\n...\n1.1',
};

/** Between them these show every field of `--json`, each exit code, and the words that the help lists only in prose. */
const RUNS = [
  'check unique.txt multiple.txt',
  'check bad.txt',
  'grade unique.txt --trace',
  'grade multiple.txt',
  'generate --level easy --seed 1 --from 2027-01-01',
  'number shape.txt --level easy --seed 1',
  'repair multiple.txt',
  'convert unique.txt --to code',
  ...['mm', 'cm', 'in', 'pt', 'px'].map((unit) => `convert unique.txt --width 50${unit} -o picture.svg`),
  'embed unique.txt -o site --lang de --colour sea=#fff --colour island=#fff --colour ink=#000 --colour bridge=#000 --colour accent=#000',
  'embed unique.txt multiple.txt -o site',
  'book unique.txt --omit title,copyright,contents,rules,example,sections,heads,page-numbers,levels,answers -o sheet.pdf',
  'book unique.txt --recipe easy:1:7x7 --printer kdp --dry-run',
  'book multiple.txt --dry-run',
  'book unique.txt --isbn 9780306406157 --cover cover.pdf --cover-png front.png',
  'panel unique.txt --width 62mm --from 2027-01-01 -o panels',
  'panel multiple.txt --width 62mm --from 2027-01-01 -o panels',
];

function factsOfHelp(command: string, help: string) {
  const options = help.split(/\n(?= {2}-)|\n\n/).filter((entry) => entry.startsWith('  -'));
  const operand = /^Usage: .*\[options\](.*)/.exec(help)![1].replace(/\w+/, 'operand');
  return [
    `${command} usage${operand}`,
    ...options.flatMap((entry) => {
      const text = entry.trim().replace(/\s+/g, ' ');
      const [, short, flag, value] = /^(?:(-\w), )?(--[\w-]+)( <)?/.exec(text)!;
      if (!isShown(flag) && !(short && isShown(short))) return [];
      const choices = /choices: ((?:"[^"]+"(?:, )?)+)/.exec(text)?.[1].match(/"[^"]+"/g) ?? [];
      const fallback = /default: ("[^"]+"|\d+)\)/.exec(text)?.[1];
      return [
        value ? 'takes a value' : 'is a switch',
        ...(short ? [`is also ${short}`] : []),
        ...choices.map((choice) => `can be ${choice}`),
        ...(fallback ? [`defaults to ${fallback}`] : []),
      ].map((fact) => `${command} ${flag} ${fact}`);
    }),
  ];
}

test('the command keeps its commands, flags, choices and defaults', () => {
  const help = hashi(['--help']).stdout;
  const commands = [...help.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expectPromisesKept('flags', [
    ...factsOfHelp('hashi', help),
    ...commands.flatMap((name) => factsOfHelp(`hashi ${name}`, hashi([name, '--help']).stdout)),
  ]);
});

test('the commands keep their exit codes, their JSON and the names of their files', () => {
  const cwd = scratchFolder(FILES);
  const facts = RUNS.flatMap((line) => {
    const args = line.split(' ');
    const { status, stdout } = hashi([...args, '--json'], { cwd });
    return [
      `hashi ${line} exits with ${status}`,
      ...jsonLines(stdout).flatMap((row) => shapeOf(`${args[0]} --json `, row)),
    ];
  });
  expectPromisesKept('output', [
    ...facts,
    ...readdirSync(join(cwd, 'site'))
      .filter(isShown)
      .map((file) => `embed writes ${file}`),
    ...readdirSync(DIST)
      .filter((file) => /^(hashi|editor|collection)/.test(file))
      .map((file) => `dist has ${file}`),
    ...readdirSync(join(DIST, 'locales')).map((file) => `dist has locales/${file}`),
  ]);
});
