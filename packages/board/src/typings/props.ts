import type { HashiBoard } from '../elements/board.ts';

/** What a framework's template may set: the attributes, and `messages`. */
export type BoardProps = Partial<Pick<HashiBoard, keyof typeof HashiBoard.properties>>;
