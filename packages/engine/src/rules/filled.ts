/**
 * An array of one value, for the engine's inner loops. `map` will not do there: V8 gives its result another layout once
 * the caller is optimised, and every loop that reads it is then compiled again, to handle both.
 */
export function filled<T>(length: number, value: T): T[] {
  const values = new Array<T>(length);
  for (let index = 0; index < length; index++) values[index] = value;
  return values;
}
