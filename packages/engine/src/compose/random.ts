/** A whole number from 0 up to but not including `limit`. */
export type Random = (limit: number) => number;

/** Chris Doty-Humphrey's sfc32. Only integer and exactly rounded arithmetic, so a seed repeats on every platform. */
export function seededRandom(seed: string | number): Random {
  const state = Int32Array.of(0x9e3779b9, 0x243f6a88, 0x6a09e667, 1);
  const next: Random = (limit) => {
    const b = state[1];
    const c = state[2];
    const word = (state[0] + b + state[3]++) >>> 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    return Math.floor((word / 0x1_0000_0000) * limit);
  };
  // The padding stirs the seed's last characters in as well as its first.
  for (const character of `${seed}\0\0\0\0\0\0\0\0\0\0\0\0`) {
    state[2] ^= Math.imul(character.codePointAt(0) ?? 0, 0x85ebca6b);
    next(1);
  }
  return next;
}

/** How far uphill annealing may step: about 1 on average, and each 1 more is half as likely. `Math.log` may differ by platform. */
export function setback(random: Random): number {
  const word = random(0x1_0000_0000);
  return Math.clz32(word) + (word & 0xff) / 0x100;
}

/** The numbers from 0 up to but not including `length`, in a random order. */
export function shuffledRange(length: number, random: Random): number[] {
  const order: number[] = [];
  for (let index = 0; index < length; index++) {
    const other = random(index + 1);
    order.push(other < index ? order[other] : index);
    order[other] = index;
  }
  return order;
}
