import type { DocumentStore } from './document-store.ts';

/** Sets the name, author or date. Typing in one field is undone as one edit. */
export function setDetail(document: DocumentStore, detail: 'name' | 'author' | 'date', text: string): void {
  document.edit(`Change ${detail}`, { ...document.draft, [detail]: text || undefined }, detail);
}
