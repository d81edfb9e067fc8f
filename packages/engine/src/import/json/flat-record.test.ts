import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../formats/json.ts';
import { parseFlatRecord } from './flat-record.ts';

test.each([
  '{"name":"A \\"quoted\\" {name}","rows":["1.1"],"solution":[[0,0,0,2,1]],"score":null}',
  '{ "rows" : [ "1.1" ], "tags": [] }',
])('%s is read', (text) => {
  expect(parseFlatRecord(text)).toEqual(JSON.parse(text));
});

test.each([
  '{"rows":["1.1"],"rows":["2.2"]}',
  '{"rows":["1.1"],"rows" :["2.2"]}',
  '{"rows":["1.1"],"more":{"a":1}}',
  '{"rows":[[[1]]]}',
  '{"rows":["1.1",]}',
  '{"rows":["1.1"]},',
  `{"rows":[${'"1",['.repeat(9000)}`,
])('case %# is left to the scan', (text) => {
  expect(parseFlatRecord(text)).toBeUndefined();
});

test('whatever it reads, the scan reads alike', async () => {
  const value = fc.oneof(fc.json({ maxDepth: 3 }), fc.constantFrom('":"', '"\\":"', '"]"', '[1,', '01'));
  const member = fc.tuple(fc.constantFrom('"a"', '"b" ', '"\\u0061"', '"a\\""', '":"'), value);
  await fc.assert(
    fc.property(fc.array(member, { maxLength: 3 }), (members) => {
      const text = `{${members.map((pair) => pair.join(':')).join()}}`;
      const record = parseFlatRecord(text);
      if (record) expect(parseJson(text)).toEqual({ ok: true, value: record });
    }),
  );
});
