import { counted, type Frame, frameSentence, inEnglish, lettersOf } from '@hashi-kit/engine/internal/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Info, Pause, TriangleAlert } from 'lucide';
import { describeCell } from '@hashi-kit/engine/internal/rules';
import type { Puzzle } from '@hashi-kit/engine/rules';
import { analysisContext } from '../../../model/analysis/analysis-store.ts';
import type { MeasuredTrace } from '../../../model/analysis/analysis.ts';
import { traceContext } from '../../../model/analysis/trace-store.ts';
import { documentContext } from '../../../model/draft/document-store.ts';
import { workbenchContext } from '../../../model/draft/workbench-store.ts';
import { commandButton } from '../../../ui/command.ts';
import { explain } from '../../../ui/glossary.ts';
import { ladderChoice, levelBadge } from '../../../ui/levels.ts';
import { notice, working } from '../../../ui/notice.ts';
import { consumeStores } from '../../../ui/store-consumer.ts';
import { EditorElement } from '../../../ui/styles.ts';
import { TRACE_COMMANDS } from '../commands/panel-commands.ts';
import { effortChart, levelOf } from './effort-chart.ts';
import { fullList, shortList } from './step-list.ts';
import { traceStyles } from './trace-styles.ts';

/** Steps through the solve of the open puzzle. The board shows the step that is chosen here. */
@customElement('editor-trace')
export class TracePanel extends EditorElement {
  static override styles = traceStyles;

  readonly #stores = consumeStores(this, {
    document: documentContext,
    analysis: analysisContext,
    workbench: workbenchContext,
    trace: traceContext,
  });
  #scrolledTo?: string;
  @state() private short = true;

  override render(): TemplateResult {
    const { analysis, trace: store, workbench } = this.#stores;
    const { trace, failure = analysis.state.failure } = store.state;
    if (failure) return notice(TriangleAlert, `The steps could not be worked out. ${failure}`, 'bad');
    if (analysis.report && analysis.report.verdict !== 'unique') {
      return notice(Info, 'Once the puzzle has exactly one solution, you can follow it here step by step.');
    }
    return html`<div class="row">
        ${ladderChoice(workbench.state.ladder, (ladder) => workbench.set({ ladder }))}
        <span class="grow">${trace && levelBadge(trace.level)}</span>
        <label class="check small">
          <input type="checkbox" .checked=${this.short} @change=${() => (this.short = !this.short)} />
          Short form
        </label>
      </div>
      ${trace ? [this.#renderTransport(trace), this.#renderSteps(trace)] : html`<div>${working('Working out the steps…')}</div>`}`;
  }

  /** Keeps the step in view, without scrolling anything but the list. */
  override updated(): void {
    const { at, frame } = this.#stores.trace.state;
    const place = `${at} ${frame} ${this.short}`;
    const list = this.renderRoot.querySelector('.scroller');
    if (!list || place === this.#scrolledTo) return;
    this.#scrolledTo = place;
    const row = list.querySelector(frame > 0 ? '.frames [aria-current=true]' : 'li.current')?.getBoundingClientRect();
    const room = list.getBoundingClientRect();
    if (!row) list.scrollTop = 0;
    else list.scrollTop += Math.min(row.top - room.top - 8, Math.max(0, row.bottom - room.bottom + 8));
  }

  #renderTransport(trace: MeasuredTrace): TemplateResult {
    const stores = this.#stores;
    const { at, playing } = stores.trace.state;
    const { skipBack, back, play, forward, skipForward } = TRACE_COMMANDS;
    const commands = [skipBack, back, playing ? { ...play, label: 'Pause', icon: Pause } : play, forward, skipForward];
    const count = at === 0 ? counted(trace.steps.length, 'step') : `Step ${at} of ${trace.steps.length}`;
    return html`<div>
      ${effortChart(trace, stores.workbench.state.ladder, at, (target) => stores.trace.goTo(target))}
      <input
        type="range"
        aria-label="Step"
        aria-valuetext=${at === 0 ? 'Start' : count}
        max=${trace.steps.length}
        .value=${live(String(at))}
        @input=${({ target }: { target: HTMLInputElement }) => stores.trace.goTo(target.valueAsNumber)}
      />
      <div class="transport row">
        ${commands.map((command) => commandButton(command, stores))}
        <span class="count grow">${count}</span>
      </div>
    </div>`;
  }

  #renderSteps({ steps, level }: MeasuredTrace): TemplateResult {
    const { document, trace, workbench } = this.#stores;
    const { puzzle } = document.draft;
    const { ladder } = workbench.state;
    const { at, frame, playing } = trace.state;
    const solve = { steps, ladder, at, frames: trace.frames, frame, goTo: trace.goTo.bind(trace) };
    const techniques = steps.map(({ technique }) => technique);
    return html`<div class="scroller">
      <p class="unseen" role="status" aria-label="This step">
        ${at > 0 && !playing ? spoken(trace.frames[frame], puzzle) : nothing}
      </p>
      <p class="row wrap">
        ${[...new Set(techniques)].map(
          (technique) =>
            html`<span class="badge" data-level=${levelOf(technique, ladder) ?? ''}>
              ${inEnglish(`technique.${technique}`)} × ${techniques.filter((each) => each === technique).length}
            </span>`,
        )}
      </p>
      <ol aria-label="Steps">
        ${this.short ? shortList(solve) : fullList(solve)}
      </ol>
      ${
        level === 'ungraded'
          ? notice(TriangleAlert, 'This ladder stalls here: none of its techniques decides another line.', 'warn')
          : nothing
      }
      ${explain('What are levels and ladders?', 'level', 'ladder')}
    </div>`;
  }
}

/** A frame's words, and where each of its letters stands, for a screen reader. */
function spoken(frame: Frame, puzzle: Puzzle): string {
  const places = lettersOf([frame]).map(({ island, letter }) => `${letter}: ${describeCell(puzzle.islands[island])}.`);
  return [frameSentence(frame, inEnglish), ...places].join(' ');
}
