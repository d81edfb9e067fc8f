import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { inlineScript } from './inline-script.ts';

const insideOf = (code: string) => /^<script>(.*)<\/script>$/s.exec(inlineScript(code))![1];

it('puts code inside a script element without changing what it does', () => {
  const code = "['</script><!--é🌉', `<SCRIPT>`, /<!--/.test('<!--'), 1 < 2].join()";
  const inside = insideOf(code);
  expect(inside).not.toMatch(/<\/?script|<!--|[^ -~]/i);
  expect(runInNewContext(inside)).toBe(runInNewContext(code));
});

it.each([
  'let a=1,b=2;a<<=1;[a<b&&b>a,a<=b,a<<b,[a][0],6/a<b/1].join()',
  'let b="<div>";`<p class="x">\n\n[b] ${b+`<${1<2}`} \\< \\\\< \\[`',
  String.raw`'a<b[\\<é'.replace(/[<[]|\<|\\<|\[|é/g,'-')`,
  'let a=[[1]];[a[0][a[0][0]]>0,"]]>",/]]>/.test("]]>")].join()',
  'class A{#a=1;b(){{return this.#a}}};[new A().b(),`${{a:1}.a}{{`,"{{{% #} {#",/\\{{2}[{%]#}/.test("{{%#}")].join() /* {{ */',
  'if(1)/<b/.test("<b")',
  '/*! Licence <é>\n\n [b] */\n\n\nlet é=1 // one < two\n\né+"a\\\nb"',
])('leaves a filter no tag, template, shortcode or paragraph to find in %j', (code) => {
  const inside = insideOf(code);
  expect(runInNewContext(inside)).toBe(runInNewContext(code));
  expect(inside.replace(/<<?=?\/\*>/g, '')).not.toMatch(/<|]]>|\{[{%#]|#}|\[[a-z]+[\s\]]|\n\s*\n|[^\n -~]/);
});

it('keeps the named groups of a regular expression', () => {
  expect(runInNewContext(insideOf(String.raw`/(?<sign><)\k<sign>/.exec('a<<').groups.sign`))).toBe('<');
});
