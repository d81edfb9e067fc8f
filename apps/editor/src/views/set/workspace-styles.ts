import { css, type CSSResult } from 'lit';

export const workspaceStyles: CSSResult = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(344px, 27vw, 420px);
  }
  .controls {
    display: contents;
  }
  .tracing .keypad {
    visibility: hidden;
  }
  .desk {
    display: grid;
    grid-template:
      'rail top' auto
      'rail hint' auto
      'rail canvas' minmax(0, 1fr)
      'rail keypad' auto
      'rail bottom' auto / auto minmax(0, 1fr);
  }
  editor-canvas {
    grid-area: canvas;
  }

  .rail {
    display: flex;
    flex-direction: column;
    grid-area: rail;
    gap: 2px;
    padding: 8px 6px;
    overflow: auto;
    border-right: 1px solid var(--rule);
    background: var(--surface);
  }
  .rail button {
    flex: none;
    flex-direction: column;
    gap: 3px;
    width: 60px;
    padding: 8px 0 6px;
    font-size: 11.5px;
  }
  .rail button:nth-child(3) {
    margin-bottom: 14px;
  }
  .rail .icon {
    width: 21px;
    height: 21px;
  }

  .bar,
  .keypad,
  .cluster {
    display: flex;
    align-items: center;
  }
  .bar {
    padding: 6px 8px;
    background: var(--surface);
  }
  .cluster {
    gap: 1px;
  }
  .cluster + .cluster {
    margin-left: 8px;
    padding-left: 8px;
    border-left: 1px solid var(--rule);
  }
  .top {
    flex-wrap: wrap;
    grid-area: top;
    row-gap: 4px;
    border-bottom: 1px solid var(--rule);
  }
  .size {
    gap: 4px;
  }
  .top :is(input, select) {
    border-color: var(--rule);
  }
  .size input {
    width: 58px;
    padding-right: 2px;
  }
  .hint {
    grid-area: hint;
    padding: 8px 16px 0;
    text-align: center;
  }
  .key {
    margin: 0 7px;
    white-space: nowrap;
  }
  .key::before {
    content: '';
    display: inline-block;
    width: 16px;
    margin-right: 5px;
    border-top: 4px solid var(--accent);
    vertical-align: 2px;
  }
  .key.supposed::before {
    border-color: var(--level-fiendish);
  }
  .key.fault::before {
    border-color: var(--bad);
  }
  .key.dashed::before {
    border-top: 2px dashed var(--ink);
    vertical-align: 3px;
  }
  .keypad {
    grid-area: keypad;
    justify-self: center;
    max-width: 100%;
    margin: -4px 0 12px;
    padding: 4px;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  /* A phone has room for one row of the toolbar, so its other buttons go to the keypad and the bottom bar. */
  .desk .narrow {
    display: none;
  }
  .digit {
    font-size: 16px;
    font-weight: 600;
  }
  .bottom {
    grid-area: bottom;
    padding: 3px 8px 3px 16px;
    border-top: 1px solid var(--rule);
  }
  .bottom p {
    margin-right: 16px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .side,
  .panels {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .side {
    border-left: 1px solid var(--rule);
    background: var(--surface);
  }
  [role='tablist'] {
    padding: 0 8px;
  }
  [role='tabpanel'] {
    padding: 16px;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  /* Room for two lines, so that the board keeps its size when the hint changes. */
  @media (max-width: 1180px) {
    .hint {
      height: 40px;
      padding-top: 4px;
      align-content: center;
    }
  }

  /* An upright tablet: the panels go under the board, side by side. */
  @media (max-width: 900px) {
    :host {
      grid-template: minmax(0, 1fr) minmax(230px, 35%) / minmax(0, 1fr);
    }
    .side {
      grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr);
      border-top: 1px solid var(--rule);
      border-left: 0;
    }
    editor-verdict {
      border-right: 1px solid var(--rule);
    }
  }

  /* A phone, or a page zoomed far in: the board stays put, and all else scrolls in one column beside or under it. */
  @media (max-width: 640px), (max-height: 520px) {
    :host {
      --board-height: min(100vw, 46%);
      position: relative;
      grid-template: var(--board-height) minmax(0, 1fr) / minmax(0, 1fr);
    }
    editor-canvas {
      position: absolute;
      inset: 0 0 auto;
      grid-area: auto;
      height: var(--board-height);
    }
    .controls {
      display: flex;
      flex-direction: column;
      grid-area: 2 / 1;
      overflow: auto;
      border-top: 1px solid var(--rule);
      background: var(--surface);
    }
    .desk {
      display: contents;
    }
    .desk > *,
    .side {
      flex: none;
    }
    .keypad {
      display: grid;
      grid-template-columns: repeat(7, 1fr);
      order: -1;
      margin: 0;
      border-width: 0 0 1px;
      border-radius: 0;
      box-shadow: none;
    }
    .keypad .cluster {
      display: contents;
    }
    .keypad button,
    .desk .narrow {
      display: flex;
      width: auto;
    }
    .desk .wide,
    .tracing .keypad,
    .tracing .top {
      display: none;
    }
    .rail {
      flex-direction: row;
      padding: 4px;
      border-right: 0;
    }
    .rail button,
    .rail button:nth-child(3) {
      flex: 1;
      margin: 0;
    }
    .hint {
      height: auto;
      padding-inline: 8px;
    }
    .bottom {
      flex-wrap: wrap;
      justify-content: space-between;
      order: 1;
      /* Room to scroll clear of a message. */
      margin-bottom: 68px;
    }
    .bar .cluster {
      margin: 0;
      border: 0;
      padding: 0 4px;
    }
    .top {
      justify-content: space-between;
      padding: 2px 4px;
      border-top: 1px solid var(--rule);
    }
    .side {
      position: relative;
      display: block;
      border: 0;
    }
    editor-verdict {
      border: 0;
      scroll-margin-top: 32px;
    }
  }
  @media (max-height: 520px) and (orientation: landscape) {
    :host {
      --board-height: 100%;
      grid-template: minmax(0, 1fr) / 50% 50%;
    }
    editor-canvas {
      right: 50%;
    }
    .controls {
      grid-area: 1 / 2;
      border-top: 0;
    }
  }
`;
