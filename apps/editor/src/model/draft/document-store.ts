import { createContext } from '@lit/context';
import { newId } from '../../storage/records.ts';
import { Store } from '../store.ts';
import type { Draft } from './draft.ts';

/** `open` brings another puzzle; the rest change the one that is open. */
export type DocumentChange = 'open' | 'edit' | 'undo' | 'redo';

/** A draft to return to, and the name of the edit that lies between. */
interface Revision {
  readonly draft: Draft;
  readonly label: string;
}

interface OpenDocument {
  readonly id: string;
  draft: Draft;
  readonly past: Revision[];
  readonly future: Revision[];
}

/** The open draft, with its unlimited history. */
export class DocumentStore extends Store<DocumentChange> {
  #open: OpenDocument;
  #run?: unknown;

  constructor(draft: Draft, id: string = newId()) {
    super();
    this.#open = { id, draft, past: [], future: [] };
  }

  get draft(): Draft {
    return this.#open.draft;
  }

  /** Names the open puzzle across edits. */
  get id(): string {
    return this.#open.id;
  }

  get undoLabel(): string | undefined {
    return this.#open.past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#open.future.at(-1)?.label;
  }

  /** Opens another puzzle. Returns the function that goes back to the one before, history and all. */
  open(draft: Draft, id: string = newId()): () => void {
    const before = this.#open;
    this.#show({ id, draft, past: [], future: [] });
    return () => this.#show(before);
  }

  /** Changes the open puzzle. Edits in a row with the same `run`, such as one stroke of a pointer, are undone as one. */
  edit(label: string, draft: Draft, run?: unknown): void {
    const open = this.#open;
    if (draft === open.draft) return;
    if (run === undefined || run !== this.#run) open.past.push({ draft: open.draft, label });
    open.draft = draft;
    open.future.length = 0;
    this.#run = run;
    this.notify('edit');
  }

  /** Sets the name, author or date. Typing in one field is undone as one edit. */
  setDetail(detail: 'name' | 'author' | 'date', text: string): void {
    this.edit(`Change ${detail}`, { ...this.draft, [detail]: text || undefined }, detail);
  }

  /** Changes the open puzzle with no step to undo. With `throughout`, Undo and Redo no longer reach the old values either. */
  amend(fields: Partial<Draft>, throughout: boolean): void {
    const open = this.#open;
    for (const revisions of throughout ? [open.past, open.future] : []) {
      revisions.forEach(({ draft, label }, at) => (revisions[at] = { draft: { ...draft, ...fields }, label }));
    }
    open.draft = { ...open.draft, ...fields };
    this.#run = undefined;
    this.notify('edit');
  }

  undo(): void {
    this.#travel(this.#open.past, this.#open.future, 'undo');
  }

  redo(): void {
    this.#travel(this.#open.future, this.#open.past, 'redo');
  }

  #show(open: OpenDocument): void {
    this.#open = open;
    this.#run = undefined;
    this.notify('open');
  }

  #travel(from: Revision[], to: Revision[], change: DocumentChange): void {
    const revision = from.pop();
    if (!revision) return;
    to.push({ draft: this.draft, label: revision.label });
    this.#open.draft = revision.draft;
    this.#run = undefined;
    this.notify(change);
  }
}

export const documentContext = createContext<DocumentStore>(Symbol('document'));
