import type { Step } from '@hashi-kit/engine/deduce';
import { inEnglish } from '@hashi-kit/engine/internal/text';
import { describeStep } from '@hashi-kit/engine/text';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Info, Pause, TriangleAlert } from 'lucide';
import type { MeasuredTrace } from '../analysis/analysis.ts';
import { servicesContext } from '../app/services.ts';
import { commandButton } from '../commands/command-button.ts';
import { TRACE_COMMANDS } from '../commands/panel-commands.ts';
import { StoreConsumer } from '../state/store-consumer.ts';
import { segmented } from '../ui/choices.ts';
import { levelBadge } from '../ui/level-badge.ts';
import { notice, working } from '../ui/notice.ts';
import { sharedStyles } from '../ui/styles.ts';
import { counted } from '../ui/words.ts';
import { ladderChoice } from '../workspace/level-choice.ts';
import { chartStyles, effortChart, levelOf } from './effort-chart.ts';
import { linksOf } from './links.ts';
import { fullList, listStyles, shortList } from './step-list.ts';

const FORMS = [
  { value: shortList, label: 'Short form' },
  { value: fullList, label: 'Every step' },
];

/** Steps through the solve of the open puzzle. The board shows the step that is chosen here. */
@customElement('editor-trace')
export class TracePanel extends LitElement {
  static override styles = [
    sharedStyles,
    chartStyles,
    listStyles,
    css`
      input[type='range'] {
        display: block;
        width: 100%;
        height: 24px;
        margin: 0;
      }
      .transport {
        gap: 2px;
      }
      .count {
        color: var(--muted);
        font-variant-numeric: tabular-nums;
        text-align: end;
      }
      .step {
        gap: 8px;
        min-height: 118px;
        padding: 12px 14px;
        border: 1px solid var(--rule);
        border-radius: var(--radius-large);
        background: var(--sunken);
      }
      .step > div {
        gap: 6px;
      }
    `,
  ];

  readonly #services = new StoreConsumer(this, servicesContext);
  @state() private list = shortList;

  override render(): TemplateResult {
    const { analysis, trace: store, workbench, document } = this.#services.value;
    const { trace, at, failure = analysis.state.failure } = store.state;
    if (failure) return notice(TriangleAlert, `The steps could not be worked out. ${failure}`, 'bad');
    if (analysis.report && analysis.report.verdict !== 'unique') {
      return notice(Info, 'Once the puzzle has exactly one solution, you can follow it here step by step.');
    }
    const { ladder } = workbench.state;
    const goTo = (target: number): void => store.goTo(target);
    return html`<div class="stack">
      <div class="row">
        <div class="grow">${ladderChoice(workbench)}</div>
        ${trace && levelBadge(trace.level)}
      </div>
      ${
        trace
          ? html`<div>${effortChart(trace, ladder, at, goTo)} ${this.#renderTransport(trace)}</div>
              <div class="step stack">
                ${at === 0 ? this.#renderStart(trace) : this.#renderStep(trace.steps[at - 1])}
              </div>
              ${
                trace.level === 'ungraded' && at === trace.steps.length
                  ? notice(
                      TriangleAlert,
                      'This ladder stalls here: none of its techniques decides another line.',
                      'warn',
                    )
                  : nothing
              }
              ${segmented('Steps listed', FORMS, this.list, (list) => (this.list = list))}
              ${this.list({ puzzle: document.draft.puzzle, steps: trace.steps, ladder, at, goTo })}`
          : working('Working out the steps…')
      }
    </div>`;
  }

  #renderTransport({ steps }: MeasuredTrace): TemplateResult {
    const services = this.#services.value;
    const { at, playing } = services.trace.state;
    const { skipBack, back, play, forward, skipForward } = TRACE_COMMANDS;
    const count = at === 0 ? counted(steps.length, 'step') : `Step ${at} of ${steps.length}`;
    return html`<input
        type="range"
        aria-label="Step"
        aria-valuetext=${at === 0 ? 'Start' : count}
        max=${steps.length}
        .value=${live(String(at))}
        @input=${(event: Event) => services.trace.goTo((event.target as HTMLInputElement).valueAsNumber)}
      />
      <div class="transport row">
        ${[skipBack, back, playing ? { ...play, label: 'Pause', icon: Pause } : play, forward, skipForward].map(
          (command) => commandButton(command, services),
        )}
        <span class="count grow">${count}</span>
      </div>`;
  }

  #renderStart({ steps }: MeasuredTrace): TemplateResult {
    const { ladder } = this.#services.value.workbench.state;
    const techniques = steps.map(({ technique }) => technique);
    return html`<p>
        The solve as a person would do it, always by the easiest step. A dashed line is at least one bridge.
      </p>
      <p class="row wrap">
        ${[...new Set(techniques)].map(
          (technique) =>
            html`<span class="badge" data-level=${levelOf(technique, ladder) ?? ''}>
              ${inEnglish(`technique.${technique}`)} × ${techniques.filter((each) => each === technique).length}
            </span>`,
        )}
      </p>`;
  }

  #renderStep(step: Step): TemplateResult {
    const { document, trace, workbench } = this.#services.value;
    const { at, link: shown, playing } = trace.state;
    const { technique } = step;
    const links = linksOf(step, document.draft.puzzle);
    return html`<div class="stack" role="status" aria-live=${playing ? 'off' : 'polite'} aria-label="This step">
        <p>
          <span
            class="badge"
            data-level=${levelOf(technique, workbench.state.ladder) ?? ''}
            title=${inEnglish(`technique.${technique}.about`)}
          >
            ${inEnglish(`technique.${technique}`)}
          </span>
        </p>
        <p>${describeStep(step, document.draft.puzzle)}</p>
      </div>
      <ol
        class="lines"
        aria-label=${technique === 'look-ahead' ? 'Consequences' : 'Ways'}
        ?hidden=${links.length === 0}
      >
        ${links.map(
          ({ text, contradiction }, link) =>
            html`<li>
              <button aria-current=${link === shown} @click=${() => trace.goTo(at, link === shown ? undefined : link)}>
                <span class="badge ${contradiction ? 'bad' : ''}">${contradiction ? '✕' : link + 1}</span>
                <span>${text}</span>
              </button>
            </li>`,
        )}
      </ol>`;
  }
}
