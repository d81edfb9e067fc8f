import { css, type CSSResult } from 'lit';

export const startStyles: CSSResult = css`
  :host {
    --dialog-width: 660px;
  }
  /* Hung from the top, so that the choices stay put as the settings under them change. */
  dialog {
    margin-top: max(24px, 50vh - 290px);
  }
  form.stack {
    gap: 18px;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(128px, 1fr));
    gap: 8px;
  }
  .ways label {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 14px 12px 12px;
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
  }
  .ways label:hover {
    border-color: var(--edge);
  }
  .ways label.chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .ways input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .ways .icon {
    width: 24px;
    height: 24px;
    margin-bottom: 8px;
    color: var(--accent);
  }
  .ways b {
    font-weight: 620;
  }
  .ways span {
    color: var(--muted);
  }
  .segmented {
    flex-wrap: wrap;
  }
  .board {
    display: grid;
    grid-template-columns: 1fr 1fr 2fr;
    gap: 12px;
  }
  .scan {
    margin-inline: -12px auto;
    color: var(--accent);
  }
  @media (max-width: 400px) {
    .scan .icon {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .ways label.chosen {
      outline: 2px solid Highlight;
    }
  }
`;
