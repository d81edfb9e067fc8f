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
  .bridge.coming {
    stroke: var(--accent);
  }
  .bridge.going {
    opacity: 0.25;
  }
  .halo.selected {
    fill: var(--accent);
    opacity: 0.18;
  }
  .island.selected:not(.complete, .over) {
    stroke: var(--accent);
    color: var(--accent);
  }
  .halo.marking {
    stroke: var(--accent);
    opacity: 0.25;
  }
  .halo.wrong {
    stroke: var(--error);
    opacity: 0.14;
  }
  .sign {
    fill: var(--error);
    stroke: var(--sea);
    stroke-width: 1.5;
    pointer-events: none;
    path {
      stroke-width: 2.4;
      stroke-linecap: round;
    }
  }
  .cross.wrong {
    stroke-width: 3.5;
  }
  .refused {
    stroke: var(--error);
    animation: flash 0.35s 2;
  }
  @keyframes flash {
    50% {
      opacity: 0.15;
    }
  }
`;
