// Derives the print style's table of profiles from published puzzles: npm run fit-style -- FILE_OR_FOLDER...
// Each unique puzzle's traits are measured, the puzzles are clustered by k-means, and a cluster's mean is a profile.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { kmeans } from 'ml-kmeans';
import { traitsOf } from '../packages/engine/src/compose/generate/print/measure.ts';
import { TRAITS } from '../packages/engine/src/compose/generate/print/traits.ts';
import { grade, LEVELS, readPuzzleFile } from '../packages/engine/src/index.ts';
import { ROOT } from './run.ts';

const TABLE = join(ROOT, 'packages/engine/src/compose/generate/print/profiles.ts');
const PROFILE_COUNT = 10;
/** A mean of fewer puzzles than this would be more like a copy of one than a manner. */
const FEWEST = 5;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function filesIn(path: string): string[] {
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];
}

const samples: { level: string; traits: number[] }[] = [];
// npm runs scripts from the package's root, and says where the user was.
for (const file of process.argv.slice(2).flatMap((path) => filesIn(resolve(process.env.INIT_CWD ?? '', path)))) {
  const reading = await readPuzzleFile(readFileSync(file));
  if (!reading.ok) console.error(`${file} is passed over: ${reading.error.message}`);
  for (const { puzzle } of reading.ok ? reading.value.entries : []) {
    const { level, solutions } = grade(puzzle);
    const traits = level && level !== 'ungraded' ? traitsOf(puzzle, solutions[0]) : undefined;
    if (level && traits) samples.push({ level, traits });
  }
}
if (samples.length < PROFILE_COUNT * FEWEST) {
  console.error(
    `That is ${samples.length} sound puzzles with no touching islands, of the ${PROFILE_COUNT * FEWEST} needed.`,
  );
  process.exit(2);
}

const spreads = TRAITS.map((_, at) => {
  const values = samples.map(({ traits }) => traits[at]);
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2))) || 1;
});
const scaled = samples.map(({ traits }) => traits.map((value, at) => value / spreads[at]));
const { clusters } = kmeans(scaled, PROFILE_COUNT, { seed: 1 });
const groups = [...new Set(clusters)]
  .map((cluster) => samples.filter((_, index) => clusters[index] === cluster))
  .filter(({ length }) => length >= FEWEST)
  .sort((a, b) => b.length - a.length);

const rows = [
  // A level that no puzzle has may take any profile.
  ...LEVELS.standard.map((level) => {
    const shares = groups.map((group) => group.filter((sample) => sample.level === level).length);
    return [level, shares.some(Boolean) ? shares : groups.map(({ length }) => length)] as const;
  }),
  ...TRAITS.map(
    (trait, at) =>
      [trait, groups.map((group) => Math.round(1000 * mean(group.map(({ traits }) => traits[at]))))] as const,
  ),
];
const text = `// Written by \`npm run fit-style\` from ${samples.length} published puzzles.

/** A profile in each column: how many puzzles of each level had it, and then its traits in thousandths. */
// prettier-ignore
export const PROFILES = {
${rows.map(([name, row]) => `  ${`${name}:`.padEnd(11)} [${row.map((value) => `${value}`.padStart(5)).join(',')}],`).join('\n')}
};
`;
writeFileSync(TABLE, text);
console.log(`${groups.length} profiles from ${samples.length} puzzles are in ${TABLE}.`);
