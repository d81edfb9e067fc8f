/** Remembers what a function gave for an immutable argument, for as long as that argument lives. */
export function memoize<Argument extends object, Value>(
  compute: (argument: Argument) => Value,
): (argument: Argument) => Value {
  const values = new WeakMap<Argument, Value>();
  return (argument) => {
    if (!values.has(argument)) values.set(argument, compute(argument));
    return values.get(argument) as Value;
  };
}
