import { css, type CSSResultGroup, type CSSResultOrNative, LitElement } from 'lit';

const text = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden],
  :host([hidden]) {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  h1,
  h2,
  h3,
  p {
    margin: 0;
  }
  h2 {
    font-size: 17px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }
  h3 {
    font-size: 14px;
    font-weight: 620;
  }
  a {
    color: var(--accent);
  }
  code,
  pre {
    font: 12.5px/1.5 var(--mono);
  }
  kbd {
    display: inline-block;
    min-width: 22px;
    padding: 1px 6px;
    border: 1px solid var(--rule);
    border-bottom-width: 2px;
    border-radius: 5px;
    background: var(--sunken);
    color: var(--ink);
    font: inherit;
    font-size: 12px;
    text-align: center;
  }
  .muted {
    color: var(--muted);
  }
  .small {
    font-size: 12.5px;
  }
  .icon {
    flex: none;
    width: 18px;
    height: 18px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

const boxes = css`
  .row,
  .check {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .stack,
  .field {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .clipped {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* A list that has a name is a control, not prose. */
  :where(ol, ul):where([aria-label]) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .card {
    padding: 16px;
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .good {
    --tone: var(--good);
    --wash: var(--good-wash);
  }
  .warn {
    --tone: var(--warn);
    --wash: var(--warn-wash);
  }
  .bad {
    --tone: var(--bad);
    --wash: var(--bad-wash);
  }
  .notice {
    display: flex;
    gap: 8px;
    padding: 9px 12px;
    border-radius: var(--radius);
    background: var(--wash, var(--accent-wash));
    font-size: 13px;
  }
  .notice > .icon {
    color: var(--tone, var(--accent));
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--wash, var(--hover));
    color: var(--tone, var(--muted));
    font-size: 12px;
    font-weight: 600;
    white-space: nowrap;
  }
  [data-level] {
    --tone: var(--muted);
    --wash: var(--hover);
  }
  [data-level='easy'] {
    --tone: var(--level-easy);
    --wash: var(--good-wash);
  }
  [data-level='normal'],
  [data-level='medium'] {
    --tone: var(--level-normal);
    --wash: var(--accent-wash);
  }
  [data-level='hard'] {
    --tone: var(--level-hard);
    --wash: var(--warn-wash);
  }
  [data-level='crazy'] {
    --tone: var(--level-crazy);
    --wash: var(--bad-wash);
  }
  [data-level='fiendish'] {
    --tone: var(--level-fiendish);
    --wash: var(--fiendish-wash);
  }
  .glossary summary {
    width: fit-content;
    min-height: 24px;
    padding: 3px 0;
    color: var(--muted);
    font-weight: 400;
    cursor: pointer;
  }
  .glossary p {
    margin-top: 6px;
  }
  .spinner {
    flex: none;
    width: 16px;
    height: 16px;
    border: 2px solid var(--rule);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin 0.8s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

const buttons = css`
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: var(--control);
    padding: 0 12px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font: inherit;
    font-weight: 540;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
  .danger {
    color: var(--bad);
  }
  .square {
    flex: none;
    width: var(--control);
    padding: 0;
  }
  @media (hover: hover) {
    :where(button:enabled, .button):hover {
      background: var(--hover);
    }
    .quiet:where(:enabled):hover {
      background: var(--hover);
    }
    .primary:where(:enabled):hover {
      background: var(--accent-hover);
    }
  }
  button[aria-pressed='true'] {
    border-color: transparent;
    background: var(--accent-wash);
    color: var(--accent);
  }
  button:is(:disabled, [aria-disabled='true']) {
    opacity: 0.42;
    cursor: default;
  }
  @media (forced-colors: active) {
    button:is([aria-pressed='true'], [aria-selected='true']) {
      outline: 2px solid Highlight;
    }
  }
`;

const fields = css`
  .field {
    gap: 4px;
    min-width: 0;
    color: var(--muted);
    font-size: 12.5px;
    font-weight: 540;
  }
  .check {
    min-height: 24px;
  }
  input,
  progress {
    accent-color: var(--accent);
  }
  input:where([type='checkbox'], [type='radio']) {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0;
  }
  input:where(:not([type='checkbox'], [type='radio'], [type='range'], [type='color'])),
  select,
  textarea {
    min-width: 0;
    min-height: var(--control);
    padding: 5px 9px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font: var(--font);
  }
  select.small {
    min-height: calc(var(--control) - 6px);
    padding: 2px 4px;
    border-color: var(--rule);
    font-size: 12.5px;
  }
  :is(input, select, textarea):focus-visible {
    outline-offset: -1px;
  }
  ::placeholder {
    color: var(--muted);
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 4px;
    padding: 0;
  }
`;

const choices = css`
  .segmented {
    display: flex;
    gap: 2px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  .segmented label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    min-height: calc(var(--control) - 4px);
    padding: 0 8px;
    border-radius: 6px;
    color: var(--muted);
    font-size: 13px;
    font-weight: 540;
    white-space: nowrap;
  }
  .segmented input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    appearance: none;
    cursor: pointer;
  }
  .segmented label.chosen {
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  .segmented label.disabled {
    opacity: 0.45;
  }
  [role='tablist'] {
    display: flex;
    gap: 2px;
    border-bottom: 1px solid var(--rule);
  }
  button[role='tab'] {
    min-height: 42px;
    margin-bottom: -1px;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    outline-offset: -4px;
    background: none;
    color: var(--muted);
  }
  button[role='tab']:hover {
    color: var(--ink);
  }
  button[role='tab'][aria-selected='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  @media (forced-colors: active) {
    .segmented label.chosen {
      outline: 2px solid Highlight;
    }
  }
`;

const dialogs = css`
  dialog {
    width: min(var(--dialog-width, 520px), 100vw - 32px);
    max-height: calc(100dvh - 48px);
    padding: 20px 24px 24px;
    border: 1px solid var(--rule);
    border-radius: 16px;
    background: var(--surface);
    box-shadow: var(--shadow-large);
    color: var(--ink);
  }
  dialog::backdrop {
    background: #0b141c80;
  }
  .dialog-head {
    justify-content: space-between;
    margin: 0 -8px 12px 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
  }
`;

/** The look of text, buttons, fields, tabs and dialogs. */
export const sharedStyles: CSSResultGroup = [text, boxes, buttons, fields, choices, dialogs];

/** An element of the editor. Its own `styles` come after the shared ones. */
export class EditorElement extends LitElement {
  protected static override finalizeStyles(own: CSSResultGroup = []): CSSResultOrNative[] {
    return super.finalizeStyles([sharedStyles, own]);
  }
}
