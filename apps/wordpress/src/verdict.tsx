import type { Puzzle } from '@hashi-kit/engine';
import { type ReactNode, useEffect, useState } from 'react';
import { type Grade, runJob } from './engine.ts';
import { __, messageOf, notice } from './wordpress.tsx';
import { FAULTS, LEVEL_NAMES } from './words.ts';

/** Whether a puzzle has one solution, and its level. Give it a key that goes with the puzzle, as it grades only once. */
export function VerdictLine({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const [report, setReport] = useState<Grade>();
  const [error, setError] = useState('');
  useEffect(() => {
    const job = new AbortController();
    runJob('grade', [puzzle], job).then(
      ([grade]) => setReport(grade),
      (cause) => job.signal.aborted || setError(messageOf(cause)),
    );
    return () => job.abort();
  }, []);

  if (error) return notice('error', error);
  if (!report) return statusLine(__('Checking…', 'hashi-kit'));
  if (report.verdict !== 'unique') return notice('warning', FAULTS[report.verdict]);
  const facts = [
    __('One solution', 'hashi-kit'),
    report.level && report.level !== 'ungraded' && LEVEL_NAMES[report.level],
    `${puzzle.width} × ${puzzle.height}`,
  ];
  return statusLine(`✓ ${facts.filter(Boolean).join(' · ')}`);
}

export function statusLine(text: string): ReactNode {
  return (
    <div className="hashi-kit-status" role="status">
      {text}
    </div>
  );
}
