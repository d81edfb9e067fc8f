import { css, type CSSResult } from 'lit';

/** The element's box, the top line, the board and the controls. The sizes of the bars are `CONTROL_SIZES`. */
export const shellStyles: CSSResult = css`
  :host {
    display: block;
    position: relative;
    overflow: clip;
    min-width: 0;
    max-width: 100%;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }

  /* One of these two gives the element its height. The frame lies over it, so a height from the host wins. */
  slot:where(:not([name])) {
    display: none;
  }
  slot.reserved {
    display: block;
    visibility: hidden;
  }
  slot.waiting {
    display: block;
    visibility: inherit;
  }
  slot.waiting:not(.reserved) {
    position: absolute;
    inset: 0;
  }
  slot.reserved + .sizer {
    display: none;
  }
  slot.waiting ~ .frame {
    visibility: hidden;
  }
  .sizer {
    /* The width to ask for where the parent shrinks to fit. Such a column does not insist on it in a narrow one. */
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    > div {
      container-type: inline-size;
    }
    &::before {
      content: '';
      width: 560px;
    }
  }

  .frame {
    /* The page's text styles would otherwise be inherited. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    direction: ltr;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: 14px;
    background: var(--sea);
    color: var(--ink);
    font: medium/1.35 var(--hashi-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: transparent;
  }
  .frame.light {
    color-scheme: light;
  }
  .frame.dark {
    color-scheme: dark;
  }
  .frame.auto {
    @media (prefers-color-scheme: dark) {
      color-scheme: dark;
    }
  }
  p {
    margin: 0;
  }
  .unseen,
  .bare span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon.full {
    fill: currentColor;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    margin: 0;
    padding: 0;
    border: 1px solid transparent;
    border-radius: 10px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
  }
  button[aria-disabled] {
    color: var(--faint);
    cursor: default;
  }
  @media (hover: hover) {
    button:hover:not([aria-disabled]),
    label:hover span {
      box-shadow: inset 0 0 0 99px var(--wash);
    }
  }
  :is(button, textarea, [role='note']):focus-visible,
  input:focus-visible + span {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  .bare {
    flex: none;
    width: 44px;
  }

  @container (max-width: 370px) {
    .crowded .size {
      display: none;
    }
  }
  hashi-status-line {
    container-type: inline-size;
    flex: none;
    display: flex;
    align-items: center;
    gap: clamp(6px, 2.5%, 18px);
    height: var(--topLine);
    padding: 0 14px 0 4px;
    color: var(--muted);
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    button,
    [role='timer'] {
      color: var(--ink);
    }
    * + .bare {
      margin: 0 -10px 0 -8px;
    }
    [aria-disabled] {
      visibility: hidden;
    }
    [role='timer'] {
      font-size: 1.2em;
      font-weight: 600;
    }
  }
  .mistakes {
    margin-left: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .lives {
    display: flex;
    color: var(--error);
  }
  .caption {
    flex: none;
    display: flex;
    justify-content: center;
    align-items: baseline;
    gap: 8px;
    height: var(--caption);
    padding: 0 14px;
    > * {
      flex: 1;
      max-width: max-content;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    span {
      color: var(--muted);
      font-size: 0.875em;
    }
  }
  /* Two lines of small type fit the usual height. */
  .caption.long {
    display: grid;
    align-content: center;
    gap: 0;
    height: auto;
    min-height: var(--caption);
    padding: 0 8px;
    font-size: 0.8125em;
    line-height: 14px;
    text-align: center;
    > * {
      max-width: none;
      overflow: visible;
      overflow-wrap: anywhere;
      white-space: normal;
    }
    span {
      font-size: 0.925em;
    }
  }

  .stage {
    position: relative;
    flex: 1;
    container-type: size;
  }
  .table {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'board' minmax(0, 1fr) 'note' auto 'controls' auto / minmax(0, 1fr);
  }
  .table.hidden {
    visibility: hidden;
  }
  hashi-playfield {
    grid-area: board;
    position: relative;
    margin: 8px;
    hashi-surface {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    .island {
      cursor: pointer;
      transition:
        fill 0.15s,
        stroke 0.15s;
    }
  }
  hashi-controls {
    grid-area: controls;
    display: flex;
    justify-content: center;
    height: var(--below);
    padding: 2px 6px 6px;
    button {
      flex: 0 1 76px;
      flex-direction: column;
      min-width: 0;
      font-size: 0.72em;
      line-height: 1.2;
    }
    .bare {
      flex-basis: 44px;
    }
    .lit {
      border-color: var(--hint);
      background: var(--island);
      font-weight: 600;
    }
  }
  .note {
    grid-area: note;
    display: flex;
    align-items: start;
    min-height: 68px;
    margin: 0 8px 4px;
    border: 1px solid var(--hint);
    border-radius: 10px;
    background: var(--island);
    font-size: 0.875em;
    > div {
      flex: 1;
      max-height: clamp(66px, 26cqh, 132px);
      padding: 6px 0 6px 12px;
      overflow: auto;
      scrollbar-width: thin;
    }
  }
  /* A title would otherwise read as the first word of its sentence. */
  :is(.hint, li) b::after {
    content: ' ·';
  }
  ol,
  ul {
    padding-left: 1.4em;
  }
  .wide {
    .table {
      grid-template: 'board controls' minmax(0, 1fr) 'note note' auto / minmax(0, 1fr) auto;
    }
    /* Buttons that do not fit in one column start another. */
    hashi-controls {
      display: grid;
      grid: repeat(auto-fit, minmax(44px, 1fr)) / auto-flow calc(var(--beside) - 8px);
      align-self: center;
      height: min(100cqh, 320px);
      padding: 0 8px 4px 0;
      .bare {
        width: auto;
      }
    }
    .note {
      width: min(100% - 16px, 640px);
      margin: 0 auto 8px;
    }
  }

  @media (prefers-reduced-motion) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;
