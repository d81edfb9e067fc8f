import { css, type CSSResult } from 'lit';

export const bookStyles: CSSResult = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(310px, 30vw, 360px) minmax(0, 1fr);
    overflow: auto;
  }
  .bar {
    grid-column: 1 / -1;
    padding: 6px 16px 6px 8px;
    border-bottom: 1px solid var(--rule);
    background: var(--surface);
  }
  .bar h2 {
    min-width: 6em;
  }
  .settings {
    overflow: auto;
    padding: 16px;
    border-right: 1px solid var(--rule);
    background: var(--surface);
  }
  details {
    border-top: 1px solid var(--rule);
  }
  summary {
    padding-top: 12px;
    font-weight: 620;
    cursor: pointer;
  }
  details > .stack {
    padding: 12px 0 4px;
  }
  textarea {
    resize: vertical;
  }
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px 12px;
  }
  .pairs.wide-first {
    grid-template-columns: 2fr 1fr;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .segmented {
    flex: none;
  }
  input[type='color'] {
    width: 100%;
    height: var(--control);
  }
  .file {
    min-height: var(--control);
  }
  .file > :first-child {
    flex: 1 0 auto;
  }
  .file button {
    position: relative;
  }
  .file .clipped {
    white-space: nowrap;
  }
  .own {
    gap: 8px;
    padding: 10px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .own textarea {
    height: 9em;
  }
  .finer {
    display: grid;
    grid-template-columns: 1.9fr 1fr 1.1fr;
    align-items: end;
    gap: 6px;
  }
  .files,
  .batches {
    display: grid;
    gap: 6px;
  }
  .batch {
    display: grid;
    grid-template-columns: 60px 1.1fr 1fr auto;
    align-items: end;
    gap: 6px;
  }
  :is(.batch, .finer) :is(input, select) {
    padding-inline: 6px 2px;
  }
  /* The first row's labels serve as the headings of the columns. */
  .batch + .batch .field {
    gap: 0;
    font-size: 0;
  }

  .proof {
    min-height: 480px;
    padding: 16px;
  }
  .head {
    min-height: var(--control);
  }
  .head > .grow {
    min-width: min(150px, 100%);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 28px;
    margin: 0;
  }
  dt {
    color: var(--muted);
    font-size: 12.5px;
  }
  dd {
    margin: 0;
  }
  .findings {
    display: grid;
    gap: 6px;
    max-height: 22vh;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .link {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
    white-space: normal;
  }
  .stale dl,
  .stale .findings {
    visibility: hidden;
    transition: visibility 0s 0.4s;
  }
  .stale .spread {
    opacity: 0.6;
    transition: opacity 0.2s 0.2s;
  }
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    gap: 16px;
    min-height: 200px;
  }
  .spread.book {
    gap: 1px;
  }
  .spread img {
    grid-area: 1 / 2;
    width: 100%;
    height: 100%;
    object-fit: contain;
    object-position: left;
    filter: drop-shadow(0 1px 3px #0004);
  }
  .spread.book .even,
  .spread:not(.book) .odd {
    grid-area: 1 / 1;
    object-position: right;
  }
  .spread.cover img {
    grid-area: 1 / 1 / 2 / 3;
    object-position: center;
  }
  .pager input {
    min-width: 80px;
  }
  .where {
    min-width: 140px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .pager .field {
    flex-direction: row;
    align-items: center;
    gap: 8px;
  }

  @media (max-width: 720px) {
    :host {
      grid-template: max-content max-content max-content / minmax(0, 1fr);
    }
    .bar {
      flex-wrap: wrap;
    }
    .bar editor-history-buttons {
      flex: 1 0 100%;
      order: 1;
    }
    .settings {
      overflow: visible;
      border-right: 0;
    }
    .spread {
      flex: none;
      height: 70vw;
    }
  }
`;
