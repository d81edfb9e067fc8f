// Reports starts and wins to the site, and says on the results how a time compares. It loads only while figures are on.

/** What is used of the element's events. */
interface Game {
  readonly code: string;
  readonly date: string | null;
  readonly elapsed: number;
  readonly result?: 'won' | 'lost';
  readonly replay?: boolean;
}

/** As in includes/reports.php. */
const REPORTED_CODE_LENGTH = 200;
const MOST_SECONDS = 86_400;

/** Gives the site's answer. A report that fails is not sent again, since it may have been counted. */
async function report(board: HTMLElement, event: string, game: Game): Promise<{ comparison?: string } | undefined> {
  const seconds = event === 'start' ? undefined : Math.min(MOST_SECONDS, Math.max(1, Math.floor(game.elapsed / 1000)));
  try {
    const response = await fetch(board.dataset.reports!, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ event, puzzle: game.code.slice(0, REPORTED_CODE_LENGTH), date: game.date, seconds }),
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      keepalive: true,
    });
    return (await response.json()) as { comparison?: string };
  } catch {
    return undefined;
  }
}

async function compare(board: HTMLElement, game: Game): Promise<void> {
  board.querySelector('.hashi-kit-comparison')?.remove();
  if (game.result !== 'won' || board.getAttribute('clock') === 'off') return;
  // It is in place before the answer comes, so that the next results can take it away.
  const line = Object.assign(document.createElement('div'), { className: 'hashi-kit-comparison', slot: 'results' });
  board.prepend(line);
  line.textContent = (await report(board, 'compare', game))?.comparison ?? '';
  if (!line.textContent) line.remove();
}

function listen(type: string, listener: (board: HTMLElement, game: Game) => unknown): void {
  document.addEventListener(type, (event) => {
    const board = event.target as HTMLElement;
    if (board.matches('hashi-board[data-reports]')) listener(board, (event as CustomEvent<Game>).detail);
  });
}

listen('hashi-start', (board, game) => !game.replay && report(board, 'start', game));
listen('hashi-end', (board, game) => !game.replay && game.result === 'won' && report(board, 'win', game));
listen('hashi-results', compare);

export {};
