import { BOARD, type Item, type Member, valuesOf } from './manifest.ts';

const code = (text: string): string => `\`${text.replaceAll('|', '\\|')}\``;
const typeOf = ({ type }: Pick<Item, 'type'> = {}): string => type?.text ?? 'void';

function table<Row extends Item>(head: string[], rows: readonly Row[], cellsOf: (row: Row) => string[]): string {
  const columns = [...head, 'Description'];
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => [...cellsOf(row), row.description ?? ''])];
  return lines.map((cells) => `| ${cells.join(' | ').replaceAll('\n', ' ')} |`).join('\n');
}

function signatureOf({ name, parameters = [] }: Member): string {
  return `${name}(${parameters.map((each) => each.name + (each.optional ? '?' : '')).join(', ')})`;
}

const properties = BOARD.members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
const methods = BOARD.members.filter(({ kind }) => kind === 'method');

/** The manifest as Markdown, for the manual. */
export const REFERENCE = {
  summary: BOARD.description,
  attributes: table(['Attribute', 'Values'], BOARD.attributes, (attribute) => [
    code(attribute.name),
    valuesOf(attribute).map(code).join(' ') || 'Text',
  ]),
  properties: table(['Property', 'Type'], properties, (field) => [
    code(field.name) + (field.readonly ? '' : ' (writable)'),
    code(typeOf(field).replace(' | undefined', '')),
  ]),
  methods: table(['Method', 'Returns'], methods, (method) => [code(signatureOf(method)), code(typeOf(method.return))]),
  events: table(['Event', 'Type'], BOARD.events, (event) => [code(event.name), code(typeOf(event))]),
  slots: table(['Slot'], BOARD.slots, ({ name }) => [name ? code(name) : 'Default']),
  cssProperties: table(['Property'], BOARD.cssProperties, ({ name }) => [code(name)]),
  cssParts: table(['Part'], BOARD.cssParts, ({ name }) => [code(`::part(${name})`)]),
  cssStates: table(['State'], BOARD.cssStates, ({ name }) => [code(`:state(${name})`)]),
} as const;
