import { css, type CSSResult } from 'lit';

/**
 * The colours, each a public `--hashi-*` property with a light and a dark default. They are resolved on the elements
 * that use them, so that those follow their own `color-scheme`.
 */
const palette = css`
  .frame,
  hashi-surface {
    --sea: var(--hashi-sea, light-dark(#e6f2f8, #0d1f2d));
    --island: var(--hashi-island, light-dark(#fffdf6, #22394b));
    --ink: var(--hashi-ink, light-dark(#16324a, #e9f2f8));
    --bridge: var(--hashi-bridge, light-dark(#2b4c68, #bcd2e2));
    --accent: var(--hashi-accent, light-dark(#0b62b8, #7cc0ff));
    --complete: var(--hashi-complete, light-dark(#1c7a4d, #62d29a));
    --error: var(--hashi-error, light-dark(#c22a22, #ff8f85));
    --hint: var(--hashi-hint, light-dark(#f2a900, #d9a520));
    --muted: color-mix(in srgb, var(--ink) 76%, var(--sea));
    --faint: color-mix(in srgb, var(--ink) 30%, var(--sea));

    @media (forced-colors: active) {
      --sea: Canvas;
      --island: Canvas;
      --ink: CanvasText;
      --bridge: CanvasText;
      --accent: Highlight;
      --complete: CanvasText;
      --error: LinkText;
      --hint: Highlight;
      --muted: CanvasText;
      --faint: GrayText;
    }
  }
`;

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
      fill: color-mix(in srgb, var(--error) 18%, var(--island));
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
  hashi-surface.keyed:has(.island:focus) .cursor {
    stroke: var(--accent);
  }
`;
