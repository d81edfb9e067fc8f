import { css, type CSSResult } from 'lit';
import { palette } from './palette.ts';

/** For the shadow root or document that holds a `<hashi-surface>`. Shapes have their role and states as classes. */
export const surfaceStyles: CSSResult = css`
  ${palette}

  hashi-surface {
    display: grid;
    container-type: size;
    overflow: hidden;
    direction: ltr;
    outline: none;
    scrollbar-width: thin;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  hashi-surface.zoomed {
    overflow: auto;
  }
  hashi-surface > svg {
    margin: auto;
    outline: none;
    font-family: var(--hashi-font, system-ui, sans-serif);
    text-anchor: middle;
    /* Digits scale with the picture instead of being set again at each size. */
    text-rendering: geometricPrecision;
    forced-color-adjust: none;
  }

  /* Each rule weighs as little as it can, so that a host's rule for a state wins. */
  :where(hashi-surface) {
    .dot {
      stroke: var(--faint);
      stroke-linecap: round;
    }
    .label {
      fill: var(--muted);
    }
    .halo {
      fill: var(--hint);
      stroke: var(--hint);
      opacity: 0.4;
    }
    .bridge {
      stroke: var(--bridge);
    }
    .guide,
    .ring {
      fill: none;
      stroke: var(--accent);
    }
    .cross {
      stroke: var(--muted);
      stroke-linecap: round;
    }
    .island {
      fill: var(--island);
      stroke: var(--ink);
      color: var(--ink);
      outline: none;
    }
    .clue {
      fill: currentColor;
      stroke: none;
      font-weight: 600;
    }
    .underline {
      stroke: currentColor;
    }
    .island.complete {
      fill: var(--complete);
      stroke: var(--complete);
      color: var(--sea);
    }
    .island.over {
      fill: var(--error-wash);
      stroke: var(--error);
      color: var(--error);
    }
    .ring.isolated,
    .bridge.wrong,
    .cross.wrong {
      stroke: var(--error);
    }
    .probe {
      opacity: 0;
      pointer-events: none;
    }
    .cursor {
      fill: none;
      stroke-width: 2.5;
    }
  }
  hashi-surface.keyed:focus-within .cursor[transform] {
    stroke: var(--accent);
  }
`;
