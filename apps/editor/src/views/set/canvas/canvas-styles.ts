import { css, type CSSResult } from 'lit';

/** The colours of the states that `pictureOf` and `drawOverlay` name. */
export const canvasStyles: CSSResult = css`
  :host {
    --hashi-sea: var(--board-sea);
    --hashi-island: var(--board-island);
    --hashi-ink: var(--ink);
    --hashi-bridge: var(--ink);
    --hashi-accent: var(--accent);
    --hashi-font: 'Inter Variable', system-ui, sans-serif;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .stage {
    --margin: 18px;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--margin);
    contain: strict;
    outline: none;
  }
  hashi-surface {
    width: 100%;
    height: 100%;
    aspect-ratio: auto;
    outline: none;
  }
  hashi-surface > svg {
    /* A small board does not swell to fill a large window. */
    max-width: calc(var(--scene-width) * var(--zoom, 1) * 1.5px);
    border-radius: var(--radius-large);
    background: var(--sea);
    outline: 1px solid var(--rule);
    outline-offset: -1px;
    cursor: crosshair;
  }
  .stage:focus-visible hashi-surface > svg {
    outline-color: var(--accent);
  }
  [data-tool='pan'] hashi-surface > svg {
    cursor: grab;
  }
  :is([data-tool='islands'], [data-tool='select']) .island {
    cursor: move;
  }

  .label {
    font-size: 10.5px;
  }
  .bridge.found {
    stroke: var(--board-found);
  }
  .island.blank {
    fill: var(--hover);
    stroke: var(--muted);
    color: var(--muted);
  }
  .island.selected {
    fill: var(--accent-wash);
  }
  .ring.waiting:not(.selected) {
    stroke: var(--muted);
  }
  .ring.fault {
    stroke: var(--bad);
  }
  .ring.touching:not(.selected) {
    stroke: var(--highlight);
  }

  .halo {
    fill: var(--tone);
    stroke: var(--tone);
    opacity: 0.3;
  }
  .halo.differs {
    --tone: var(--highlight);
    opacity: 0.42;
  }
  .hinted {
    --tone: var(--accent);
  }
  .supposed {
    --tone: var(--level-fiendish);
  }
  .changed {
    --tone: var(--good);
  }
  .halo.fault,
  .fault {
    --tone: var(--bad);
  }
  .halo.fault {
    opacity: 0.3;
  }
  :is(.bridge, .guide, .cross):is(.hinted, .supposed) {
    stroke: var(--tone);
  }
  .island:is(.fault, .changed) {
    stroke: var(--tone);
    color: var(--tone);
  }

  .overlay {
    fill: none;
    pointer-events: none;
  }
  text:is(.letter, .limit) {
    font-weight: 700;
  }
  circle.letter,
  text.limit {
    fill: var(--ink);
  }
  text.letter,
  circle.limit {
    fill: var(--sea);
  }
  .axis {
    stroke: var(--accent);
    stroke-dasharray: 7 4 1.5 4;
    opacity: 0.3;
  }
  .hovered {
    fill: var(--accent);
    opacity: 0.1;
  }
  .caret {
    stroke: var(--accent);
    stroke-width: 2.2;
    opacity: 0.4;
  }
  .stage:focus-within .caret {
    opacity: 1;
  }
  .marquee,
  .ghost {
    fill: var(--accent);
    fill-opacity: 0.12;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 5 3.4;
  }
  .stretch {
    stroke: var(--accent);
    stroke-width: 12;
    stroke-linecap: round;
    opacity: 0.3;
  }
  .gone {
    stroke: var(--bad);
    stroke-width: 1.8;
    stroke-dasharray: 5 3.4;
  }
  .padlock circle,
  .tag rect {
    fill: var(--ink);
    stroke: var(--surface);
    stroke-width: 1.2;
  }
  .padlock path {
    stroke: var(--surface);
    stroke-width: 1.1;
    stroke-linejoin: round;
  }
  .tag text {
    fill: var(--surface);
    font-size: 8.5px;
    font-weight: 650;
  }
  @media (max-width: 640px), (max-height: 520px) {
    .stage {
      --margin: 6px;
    }
  }
`;
