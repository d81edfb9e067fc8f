import ts from 'typescript';
import { isOurs } from './program.ts';

/**
 * Spells types out as facts: a line for each field, argument and member of a union. An exported type is referred to by
 * its name, and any other of ours by its shape, so that private names stay free to change.
 */
export function typeFacts(checker: ts.TypeChecker, exported: ReadonlyMap<ts.Symbol, string>) {
  const facts = new Set<string>();
  const inputs = new Set<ts.Type>();
  const names = new Map(
    [...exported]
      .filter(([symbol]) => symbol.flags & ts.SymbolFlags.Type)
      .map(([symbol, name]) => [checker.getDeclaredTypeOfSymbol(symbol), name] as const),
  );

  /** `isInput`: a caller supplies it, so a new field that is required would break the caller. */
  function refer(path: string, type: ts.Type, isInput: boolean) {
    if (type.isTypeParameter()) type = type.getDefault() ?? type;
    const name = names.get(type);
    const generic = type.aliasSymbol ?? type.getSymbol();
    const args = type.aliasTypeArguments ?? (isReference(type) ? checker.getTypeArguments(type) : []);
    if (name) {
      facts.add(`${path}: ${name}`);
      if (!isInput || inputs.has(type)) return;
      inputs.add(type);
      spell(name, type, true);
    } else if (generic && args.length > 0 && (exported.has(generic) || !generic.declarations?.some(isOurs))) {
      facts.add(`${path}: ${generic.name}`);
      args.forEach((arg, index) => refer(`${path}<${index}>`, arg, isInput));
    } else spell(path, type, isInput);
  }

  function spell(path: string, type: ts.Type, isInput: boolean) {
    if (type.isUnion()) {
      for (const member of type.types) refer(path + labelOf(member), member, isInput);
    } else if (checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type as ts.TypeReference);
      facts.add(`${path}: tuple of ${items.length}`);
      items.forEach((item, index) => refer(`${path}[${index}]`, item, isInput));
    } else if (type.getCallSignatures().length > 0) {
      for (const signature of type.getCallSignatures()) spellCall(path, signature, isInput);
    } else if (fieldsOf(type).length > 0) spellFields(path, type, isInput);
    else facts.add(`${path}: ${checker.typeToString(type)}`);
  }

  function spellCall(path: string, signature: ts.Signature, isCallback: boolean) {
    const { parameters } = signature.getDeclaration();
    const required = parameters.filter((parameter) => !checker.isOptionalParameter(parameter));
    facts.add(`${path}() requires ${required.length}`);
    signature.parameters.forEach((parameter, index) =>
      refer(`${path}(${index + 1})`, checker.getTypeOfSymbol(parameter), !isCallback),
    );
    refer(`${path}()`, signature.getReturnType(), isCallback);
  }

  function spellFields(path: string, type: ts.Type, isInput: boolean) {
    const fields = fieldsOf(type);
    const isOptional = (field: ts.Symbol) => field.flags & ts.SymbolFlags.Optional;
    const required = fields.filter((field) => !isOptional(field)).map(({ name }) => name);
    // A dictionary's values are spelt out once, and not for each of its keys.
    const isDictionary =
      fields.length > 20 && new Set(fields.map((field) => checker.getTypeOfSymbol(field))).size === 1;
    if (isInput && !isDictionary) facts.add(`${path} requires {${required.sort().join(', ')}}`);
    for (const field of fields) {
      const key = isDictionary ? '*' : field.name;
      refer(`${path}.${key}${isOptional(field) ? '?' : ''}`, checker.getTypeOfSymbol(field), isInput);
    }
  }

  /** The public fields that we declare, without those inherited from Lit and the DOM. */
  function fieldsOf(type: ts.Type) {
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    const isPublic = (node: ts.Declaration) =>
      isOurs(node) && !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
    return type
      .getProperties()
      .filter(({ name, declarations = [] }) => !name.startsWith('#') && declarations.every(isPublic));
  }

  /** Tells the objects of a union apart by their tags. */
  function labelOf(member: ts.Type) {
    const tag = names.has(member) ? undefined : fieldsOf(member).find(({ name }) => /^(ok|kind|technique)$/.test(name));
    if (!tag) return '';
    const values = checker.typeToString(checker.getTypeOfSymbol(tag)).split(' | ');
    return `{${tag.name}=${values.sort().join('|')}}`;
  }

  for (const [symbol, name] of exported) {
    if (symbol.flags & ts.SymbolFlags.Type) spell(name, checker.getDeclaredTypeOfSymbol(symbol), false);
    else spell(name, checker.getTypeOfSymbol(symbol), false);
  }
  // That a field is optional is in its path already.
  return [...facts].filter((fact) => !fact.endsWith('?: undefined'));
}

function isReference(type: ts.Type): type is ts.TypeReference {
  return !!(type.flags & ts.TypeFlags.Object && (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference);
}
