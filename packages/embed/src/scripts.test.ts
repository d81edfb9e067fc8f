import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { inlineScript } from './scripts.ts';

it('puts code inside a script element without changing what it does', () => {
  const code = "['</script><!--é🌉', `<SCRIPT>`, /<!--/.test('<!--'), 1 < 2].join()";
  const inside = /^<script>(.*)<\/script>$/s.exec(inlineScript(code))![1];
  expect(inside).not.toMatch(/<\/?script|<!--|[^ -~]/i);
  expect(runInNewContext(inside)).toBe(runInNewContext(code));
});
