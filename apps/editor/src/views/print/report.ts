import { counted } from '@hashi-kit/engine/internal/text';
import type { Finding } from '@hashi-kit/print';
import { describePages } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { CircleAlert, Info } from 'lucide';
import { notice } from '../../ui/notice.ts';
import type { Preview } from '../../model/book/jobs.ts';

const MOST_SHOWN = 50;

export function verdictOf({ findings }: Preview['report']): TemplateResult {
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  return faults === 0
    ? html`<span class="badge good">Preflight passed</span>`
    : html`<span class="badge bad">Preflight found ${counted(faults, 'fault')}</span>`;
}

/** For a kind of finding, what can be done about it at one press. */
type Remedies = Partial<Record<Finding['code'], { readonly label: string; readonly run: () => unknown }>>;

export function reportView(
  { report, facts }: Preview,
  turnTo: (page: number) => void,
  remedies: Remedies,
): TemplateResult {
  const { findings } = report;
  const findingView = ({ code, severity, message, pages }: Finding): TemplateResult => {
    const place = html`<button class="link" @click=${() => turnTo(pages[0])}>See ${describePages(pages)}</button>`;
    const remedy = remedies[code];
    const offer = remedy && html`<button class="link" @click=${remedy.run}>${remedy.label}</button>`;
    const body = html`${message} ${pages.length > 0 ? place : nothing} ${offer}`;
    return html`<li>${severity === 'fault' ? notice(CircleAlert, body, 'bad') : notice(Info, body, 'warn')}</li>`;
  };
  const list = html`<ul class="findings" aria-label="Preflight findings" tabindex="0">
    ${findings.slice(0, MOST_SHOWN).map(findingView)}
    ${findings.length > MOST_SHOWN ? html`<li class="muted small">And ${findings.length - MOST_SHOWN} more.</li>` : nothing}
  </ul>`;
  return html`<dl>
      ${facts.map(
        ([term, value]) =>
          html`<div>
            <dt>${term}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    ${findings.length > 0 ? list : nothing}`;
}
