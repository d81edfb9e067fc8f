import { css, type CSSResult } from 'lit';

export const appStyles: CSSResult = css`
  :host {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  main,
  [role='tabpanel'] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* Only the view takes up room: the rest are dialogs and messages. */
  main > :not([role='tabpanel']) {
    position: absolute;
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
    column-gap: 12px;
    padding: 0 10px 0 14px;
    border-bottom: 1px solid var(--rule);
    background: var(--surface);
  }
  h1.row {
    flex: none;
    gap: 9px;
    font-size: 15px;
    font-weight: 680;
    letter-spacing: -0.01em;
  }
  input.name {
    flex: 0 1 auto;
    min-width: 90px;
    max-width: 280px;
    border-color: transparent;
    font-weight: 540;
    text-overflow: ellipsis;
    field-sizing: content;
  }
  input.name:hover {
    border-color: var(--edge);
  }
  .divider {
    flex: none;
    height: 20px;
    margin-left: 6px;
    border-left: 1px solid var(--rule);
  }
  editor-save-status {
    flex: none;
  }
  header [role='tablist'] {
    border: 0;
  }
  header button[role='tab'] {
    min-height: 52px;
  }
  .commands {
    justify-content: end;
    gap: 2px;
  }

  /* Messages keep to the left of the Set view's panels and of its buttons for zooming. */
  @media (min-width: 901px) and (min-height: 521px) {
    [aria-labelledby='tab-set'] + editor-toasts {
      --toasts-right: calc(clamp(344px, 27vw, 420px) + 210px);
    }
  }
  @media (max-width: 1180px) {
    h1 span {
      position: absolute;
      clip-path: inset(50%);
    }
    header button[role='tab'] .icon {
      display: none;
    }
  }
  @media (max-width: 900px) {
    header {
      grid-template-columns: minmax(0, 1fr) auto;
      padding-top: 6px;
    }
    header [role='tablist'] {
      grid-area: 2 / span 2;
      justify-content: center;
    }
    header button[role='tab'] {
      flex: 0 1 120px;
      min-width: 0;
      min-height: 42px;
      padding: 0;
    }
  }
  /* A phone: every row of the header is taken from the board. */
  @media (max-width: 640px), (max-height: 520px) and (max-width: 1000px) {
    header {
      column-gap: 0;
      padding: 2px 4px 0;
    }
    h1.row,
    .divider,
    .commands button > span {
      position: absolute;
      clip-path: inset(50%);
    }
    input.name {
      flex: 1;
      min-width: 0;
    }
    .commands {
      gap: 0;
    }
    .commands .shortcuts {
      display: none;
    }
  }
  /* A phone on its side: the header is one row. */
  @media (max-height: 520px) and (min-width: 641px) {
    header {
      grid-template-columns: minmax(0, 1fr) auto max-content;
      column-gap: 4px;
      padding: 0 4px;
    }
    header [role='tablist'] {
      grid-area: auto;
    }
    header button[role='tab'] {
      flex: none;
      min-height: 44px;
      padding: 0 8px;
    }
  }
`;
