import { css, type CSSResult } from 'lit';

/** The states that the game adds to the surface's own. looks.ts gives them out. */
export const stateStyles: CSSResult = css`
  .bridge {
    stroke-width: 3;
  }
  .aim {
    stroke: var(--accent);
    stroke-width: 22;
    stroke-linecap: round;
    opacity: 0.13;
    pointer-events: none;
  }
  .halo.selected {
    fill: var(--accent);
    opacity: 0.18;
  }
  .island.selected:not(.complete, .over) {
    stroke: var(--accent);
    color: var(--accent);
  }
  /* Hatched, so that a wrong line is told from a right one without colour. */
  .halo.wrong {
    stroke: var(--error);
    stroke-dasharray: 1.5 3.5;
    opacity: 0.45;
  }
  .cross.wrong {
    stroke-width: 3.5;
  }
  .refused {
    stroke: var(--error);
    animation: flash 0.35s 2;
  }
  .island.won {
    animation: glow 0.9s;
  }
  .island.won:nth-child(3n) {
    animation-delay: 0.12s;
  }
  .island.won:nth-child(3n + 1) {
    animation-delay: 0.24s;
  }
  @keyframes flash {
    50% {
      opacity: 0.15;
    }
  }
  @keyframes glow {
    40% {
      fill: var(--hint);
      stroke: var(--hint);
    }
  }
`;
