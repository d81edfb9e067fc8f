import { counted } from '@hashi-kit/engine/internal/text';
import type { Finding, PreflightReport, PrintSettings } from '@hashi-kit/print';
import { describePages, describeReport, describeVolume } from '@hashi-kit/print/internal/settings';
import { colours, safe, wrap } from '../terminal/text.ts';

const INDENT = 10;
const MOST_SHOWN = 100;

/** The flags that answer a finding, where the editor has a button. */
const REMEDIES: Partial<Record<Finding['code'], string>> = {
  'better-fit': ' To make them, add --refit.',
  'unsaved-links': ' Add --save-puzzles.',
};

function row(term: string, paint: (text: string) => string, text: string): string {
  return paint(term.padEnd(INDENT)) + wrap(safe(text), INDENT);
}

export function reportLines(report: PreflightReport, settings: PrintSettings): string[] {
  const { recipe, seed = 1 } = settings;
  const facts = [
    ...describeReport(report),
    ...describeVolume(settings),
    ...(recipe?.length ? [['Seed', `${seed}`]] : []),
  ];
  return [...facts.map(([term, value]) => row(term, colours.dim, value)), ...findingLines(report.findings)];
}

/** What preflight found, and then its verdict. */
export function findingLines(findings: readonly Finding[]): string[] {
  const found = findings.slice(0, MOST_SHOWN).map(({ code, severity, message, pages }) => {
    const text = `${message}${REMEDIES[code] ?? ''}${pages.length > 0 ? ` See ${describePages(pages)}.` : ''} [${code}]`;
    return severity === 'fault' ? row('Fault', colours.red, text) : row('Note', colours.yellow, text);
  });
  if (findings.length > MOST_SHOWN) found.push(`And ${findings.length - MOST_SHOWN} more, which --json lists.`);
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  return [
    ...found,
    faults === 0 ? colours.green('Preflight passed.') : colours.red(`Preflight found ${counted(faults, 'fault')}.`),
  ];
}
