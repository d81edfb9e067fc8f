import { readCode } from '@hashi-kit/engine/formats';
import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { CircleAlert, CircleCheck, CircleHelp, Copy, GripVertical, Pencil, Trash2, TriangleAlert } from 'lucide';
import type { Rating } from '../../../model/library/jobs.ts';
import { formatDay } from '../../../model/library/schedule.ts';
import { nameOf, type PuzzleRecord, sizeOf } from '../../../storage/records.ts';
import { icon } from '../../../ui/icon.ts';
import { levelBadge } from '../../../ui/levels.ts';

export const ROW_HEIGHT = 68;

export interface Row {
  readonly puzzle: PuzzleRecord;
  /** Its place in the collection, counting from 1. */
  readonly number: number;
  readonly rating?: Rating;
  /** Which other puzzle it is the same as, in words. */
  readonly twin?: string;
  readonly isOpen: boolean;
  readonly isSelected: boolean;
}

export interface RowActions {
  readonly open: (puzzle: PuzzleRecord) => void;
  readonly edit: (puzzle: PuzzleRecord) => void;
  readonly remove: (puzzle: PuzzleRecord) => void;
  /** `isRange` takes in the rows from the last one that was toggled. */
  readonly toggle: (puzzle: PuzzleRecord, isRange: boolean) => void;
  /** Missing while the list is filtered, when there is no telling where a moved puzzle should go. */
  readonly place?: (puzzle: PuzzleRecord, place: number) => void;
}

const VERDICTS = {
  unique: { tone: 'good', sign: CircleCheck, label: 'Unique' },
  multiple: { tone: 'warn', sign: TriangleAlert, label: 'Several solutions' },
  none: { tone: 'bad', sign: CircleAlert, label: 'No solution' },
  unknown: { tone: '', sign: CircleHelp, label: 'Unknown' },
};

/** The cells of one puzzle in the list. */
export function puzzleRow(
  { puzzle, number, rating, twin, isOpen, isSelected }: Row,
  actions: RowActions,
): TemplateResult {
  const name = nameOf(puzzle);
  const { code } = puzzle.board;
  const size = sizeOf(puzzle).join('×');
  const facts = [puzzle.date ? formatDay(puzzle.date) : size, puzzle.author].filter(Boolean);
  const sizeBeforeDate = puzzle.date ? html`<span class="size">${size} · </span>` : nothing;
  return html`
    <label class="tick">
      <input
        type="checkbox"
        aria-label="Select ${name}"
        .checked=${live(isSelected)}
        @click=${({ shiftKey }: MouseEvent) => actions.toggle(puzzle, shiftKey)}
      />
    </label>
    <span class="number muted small">${number}</span>
    <button class="opener quiet grow" aria-current=${isOpen} @click=${() => actions.open(puzzle)}>
      ${guard([code], () => thumbnail(code))}
      <span class="grow">
        <span class="name clipped">${name}</span>
        <span class="facts clipped muted small">
          ${twin ? html`<span class="twin">${icon(Copy)} Same as ${twin}</span> · ` : nothing}${sizeBeforeDate}${facts.join(' · ')}
        </span>
      </span>
    </button>
    ${ratingCells(rating)}
    <button class="quiet square" aria-label="Details of ${name}" title="Details" @click=${() => actions.edit(puzzle)}>
      ${icon(Pencil)}
    </button>
    <button
      class="quiet square delete"
      aria-label="Delete ${name}"
      title="Delete"
      @click=${() => actions.remove(puzzle)}
    >
      ${icon(Trash2)}
    </button>
    <button
      class="quiet square grip"
      aria-label="Move ${name}"
      title="Drag, or press the arrow keys"
      ?disabled=${!actions.place}
    >
      ${icon(GripVertical)}
    </button>
  `;
}

function ratingCells(rating: Rating | undefined): TemplateResult {
  if (!rating) return html`<span class="verdict muted small">Checking…</span><span class="grade"></span>`;
  const { tone, sign, label } = VERDICTS[rating.verdict];
  return html`<span class="verdict row small ${tone}">${icon(sign)}<span>${label}</span></span>
    <span class="grade row">
      ${rating.level ? levelBadge(rating.level) : nothing}
      ${
        rating.score === null
          ? nothing
          : html`<span class="score muted small" title="Score"><span class="unseen">Score </span>${rating.score}</span>`
      }
    </span>`;
}

export const rowStyles = css`
  .tick {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 100%;
  }
  .number,
  .score {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .number {
    min-width: 2ch;
  }
  button.opener {
    gap: 12px;
    height: 60px;
    padding: 0 8px 0 4px;
    outline-offset: -2px;
    text-align: start;
  }
  .thumbnail {
    flex: none;
    width: 52px;
    height: 52px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
  }
  [aria-current='true'] .thumbnail {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .name,
  .facts {
    display: block;
  }
  .facts {
    font-weight: 400;
  }
  .twin {
    color: var(--warn);
    font-weight: 560;
  }
  .twin .icon {
    width: 13px;
    height: 13px;
    vertical-align: -2px;
  }
  .verdict {
    flex: none;
    gap: 5px;
    width: 136px;
    color: var(--tone, var(--muted));
  }
  .verdict .icon {
    width: 16px;
    height: 16px;
  }
  .grade {
    flex: none;
    width: 128px;
    margin-inline-end: 12px;
  }
  .score {
    flex: 1;
  }
  button.square {
    color: var(--muted);
  }
  button.grip {
    cursor: grab;
    touch-action: none;
  }
  @container (max-width: 780px) {
    .verdict {
      width: auto;
    }
    .verdict > span {
      position: absolute;
      clip-path: inset(50%);
      inset-inline-start: 0;
    }
    .grade {
      width: 118px;
      margin: 0;
    }
  }
  @container (max-width: 540px) {
    .number,
    .score,
    .size,
    button.delete {
      display: none;
    }
    button.opener {
      gap: 6px;
      padding: 0;
    }
    .thumbnail {
      width: 36px;
      height: 36px;
    }
    .grade {
      width: auto;
    }
  }
`;

/** A puzzle's shape as a dot for each island. At this size no clue could be read. */
function thumbnail(code: string): TemplateResult | typeof nothing {
  const puzzle = readCode(code);
  if (!puzzle.ok) return nothing;
  const { width, height, islands } = puzzle.value;
  const dots = islands.map(({ row, col }) => `M${col} ${row}h.01`).join('');
  return html`<svg class="thumbnail" viewBox="-1 -1 ${width + 1} ${height + 1}" aria-hidden="true">
    <path d=${dots} stroke="currentColor" stroke-width="0.85" stroke-linecap="round" />
  </svg>`;
}
