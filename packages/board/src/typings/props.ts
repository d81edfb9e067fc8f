import type { HashiBoard } from '../element.ts';

/** What a framework's template may set: the attributes, and `messages`. */
export type BoardProps = Partial<Pick<HashiBoard, keyof typeof HashiBoard.properties>>;
