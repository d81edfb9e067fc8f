import { expect, test } from 'vitest';
import { slugOf } from './file-names.ts';

test.each([
  ['../Für Sie!', 'für-sie'],
  ['हिन्दी पहेली', 'हिन्दी-पहेली'],
  ['❤️', ''],
  [`a${'𠮷'.repeat(100)}`, `a${'𠮷'.repeat(24)}`],
])('the slug of %s has its words whole and nothing else', (title, slug) => {
  expect(slugOf(title)).toBe(slug);
});
