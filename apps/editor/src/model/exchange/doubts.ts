// Grids that could be read in two ways. The setter sees both, and chooses.
import type { OtherReading } from '@hashi-kit/engine/formats';
import type { BookReading, FileReading } from './jobs.ts';

type Readings = readonly (FileReading | BookReading)[];

export interface Doubt extends OtherReading {
  readonly fileName?: string;
}

/** More would be no question that anyone could answer. The rest stay as they are written, with their notes. */
const MOST_DOUBTS = 50;

export function doubtsIn(readings: Readings): Doubt[] {
  const files = readings.filter((each) => 'reading' in each);
  return files
    .flatMap(({ fileName, reading }) =>
      (reading.ok ? (reading.value.otherReadings ?? []) : []).map((other) => ({ ...other, fileName })),
    )
    .slice(0, MOST_DOUBTS);
}

/** The readings with the other way for each doubt that was `taken`, and with no note on any that was `asked`. */
export function settled(readings: Readings, asked: readonly Doubt[], taken: readonly Doubt[]): Readings {
  return readings.map((each) => {
    if (!('reading' in each) || !each.reading.ok) return each;
    const { value } = each.reading;
    const entries = value.entries.flatMap((entry) => taken.find(({ written }) => written === entry)?.entries ?? entry);
    const notes = value.notes.filter((note) => !asked.some(({ description }) => note.startsWith(description)));
    return { ...each, reading: { ok: true, value: { ...value, entries, notes } } };
  });
}
