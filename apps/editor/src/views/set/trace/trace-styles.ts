import { css, type CSSResult } from 'lit';

export const traceStyles: CSSResult = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
    min-height: 280px;
  }
  .chart {
    display: block;
    width: 100%;
    height: 52px;
    padding: 0 8px;
    cursor: pointer;
    forced-color-adjust: none;
  }
  .column {
    fill: transparent;
  }
  .chart :is(g:hover, .current) .column {
    fill: var(--rule);
  }
  .bar {
    fill: var(--tone);
  }
  .ahead .bar {
    opacity: 0.55;
  }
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

  .scroller {
    flex: 1 1 0;
    margin: 0 -16px -16px;
    padding: 8px;
    overflow: auto;
    border-top: 1px solid var(--rule);
    scrollbar-width: thin;
  }
  .scroller > :is(p, .notice, details) {
    margin: 4px 8px 8px;
  }
  li {
    border-radius: var(--radius);
  }
  li.current {
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--tone);
  }
  li button {
    align-items: baseline;
    justify-content: start;
    gap: 8px;
    width: 100%;
    min-height: 0;
    padding: 7px 8px;
    border: 0;
    outline-offset: -2px;
    background: none;
    font-size: 13px;
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
  li:not(.current) > button:hover {
    background: var(--hover);
  }
  li b {
    font-weight: 620;
  }
  li .badge {
    flex: none;
    justify-content: center;
    min-width: 28px;
    padding-inline: 6px;
    font-variant-numeric: tabular-nums;
  }
  .frames {
    padding: 0 6px 6px 10px;
  }
  .frames button {
    gap: 16px;
    padding-block: 4px;
    font-size: 12.5px;
  }
  .frames button::before {
    content: '';
    flex: none;
    width: 9px;
    height: 9px;
    border: 2px solid var(--level-fiendish);
    border-radius: 50%;
  }
  .frames .bad button::before {
    border-color: var(--bad);
    background: var(--bad);
  }
  .frames button[aria-current='true'] {
    background: var(--accent-wash);
  }
  @media (max-width: 640px), (max-height: 520px) {
    :host {
      gap: 4px;
      min-height: 340px;
    }
    .chart {
      height: 28px;
    }
  }
`;
