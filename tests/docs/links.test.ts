import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { describe, expect, test } from 'vitest';
import root from '../../package.json' with { type: 'json' };
import { ROOT } from '../../scripts/run.ts';
import { PAGES, tokensOf } from './pages.ts';

function anchorsOf(page: string) {
  const slugger = new Slugger();
  return tokensOf(page).flatMap((token) => (token.type === 'heading' ? slugger.slug(token.text) : []));
}

function addressesOf(page: string): string[] {
  return tokensOf(page).flatMap((token) => {
    if (token.type === 'link' || token.type === 'image') return token.href;
    return token.type === 'html' ? (token.raw.match(/(?<=(src|srcset|href)=")[^"]+/g) ?? []) : [];
  });
}

describe.each(PAGES)('%s', (page) => {
  test('its links, anchors and images lead somewhere', () => {
    const broken = addressesOf(page).filter((address) => {
      if (/^(https?|mailto):/.test(address)) return false;
      const [path, anchor] = decodeURI(address).split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test('the files and npm scripts that it names exist', () => {
    const spans: string[] = tokensOf(page).flatMap((token) => (/^code(span)?$/.test(token.type) ? token.raw : []));
    const paths = spans.flatMap(
      (span) => span.match(/(?<=^`)(apps|bench|docs|packages|samples|scripts|stories|tests)\/[\w./-]*(?=`$)/g) ?? [],
    );
    expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
    const scripts = spans.flatMap(
      (span) => span.match(/(?<=\bnpm run (-s )?)\w[\w:-]*|(?<=\bnpm )(start|test)\b/g) ?? [],
    );
    expect(scripts.filter((name) => !(name in root.scripts))).toEqual([]);
  });
});
