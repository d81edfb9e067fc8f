import type { Assignment, Clause } from './assignment.ts';

/** Clauses of two literals or more, each watched at its first two. */
export class Clauses {
  readonly #assignment: Assignment;
  /** By literal: the clauses to visit when it becomes false. */
  readonly #watchers: (Clause[] | undefined)[];
  #learnt: Clause[] = [];
  #capacity = 2000;
  /** Clauses visited so far, for the work budget. */
  work = 0;

  constructor(assignment: Assignment) {
    this.#assignment = assignment;
    this.#watchers = new Array<Clause[] | undefined>(assignment.holds.length).fill(undefined);
  }

  add(clause: Clause, learnt: boolean): void {
    (this.#watchers[clause[0]] ??= []).push(clause);
    (this.#watchers[clause[1]] ??= []).push(clause);
    if (learnt) this.#learnt.push(clause);
  }

  /** Sets what the clauses force now that a literal is false. Returns one that is broken, if any. */
  enforce(falsified: number): Clause | undefined {
    const watchers = this.#watchers[falsified];
    return watchers && this.#visit(watchers, falsified);
  }

  #visit(watchers: Clause[], falsified: number): Clause | undefined {
    const { holds } = this.#assignment;
    this.work += watchers.length;
    for (let index = watchers.length - 1; index >= 0; index--) {
      const clause = watchers[index];
      const other = clause[0] ^ clause[1] ^ falsified;
      if (holds[other]) continue;
      let spare = 2;
      while (spare < clause.length && holds[clause[spare] ^ 1]) spare++;
      if (spare < clause.length) {
        clause[0] = other;
        clause[1] = clause[spare];
        clause[spare] = falsified;
        (this.#watchers[clause[1]] ??= []).push(clause);
        watchers[index] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (holds[other ^ 1]) return clause;
      else this.#assignment.set(other, clause);
    }
    return undefined;
  }

  /** Forgets the longer half of the learnt clauses once there are too many. */
  prune(): void {
    if (this.#learnt.length < this.#capacity) return;
    this.#capacity += 300;
    const dropped = new Set(this.#learnt.sort((a, b) => a.length - b.length).splice(this.#learnt.length >> 1));
    this.#watchers.forEach((watchers, literal) => {
      this.#watchers[literal] = watchers?.filter((clause) => !dropped.has(clause));
    });
  }
}
