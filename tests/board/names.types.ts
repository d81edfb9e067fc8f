// `npm run typecheck` runs this test: it fails if any of the marked lines compiles.
import type { BoardController } from '../../packages/board/src/core/controller.ts';
import { type Feature, renderOutlet, type View } from '../../packages/board/src/core/view.ts';

export function mistyped(board: BoardController, view: View): Feature {
  // @ts-expect-error There is no such panel.
  board.show('mneu');
  // @ts-expect-error There is no such command.
  void board.run('hnit');
  // @ts-expect-error There is no such outlet.
  renderOutlet(view, 'result');
  // @ts-expect-error Only `show` opens a panel.
  board.state.panel = 'menu';
  // @ts-expect-error Only the session changes its game.
  board.session.game = undefined;
  return {
    // @ts-expect-error There is no such outlet.
    outlets: { menu: () => '', mneu: () => '' },
    // @ts-expect-error There is no such page.
    pages: { help: () => '', hlep: () => '' },
    // @ts-expect-error There is no such command.
    commands: { hint: () => {}, hnit: () => {} },
  };
}
