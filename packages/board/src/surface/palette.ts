import { css, type CSSResult } from 'lit';

/**
 * The colours, each a public `--hashi-*` property with a light and a dark default. They are resolved on the elements
 * that use them, so that those follow their own `color-scheme`. A browser without `light-dark()` goes by the class
 * `night` instead, and one without `color-mix()` gets greys in place of the blends.
 */
export const palette: CSSResult = css`
  .frame,
  hashi-surface {
    --sea: var(--hashi-sea, var(--own-sea, #e6f2f8));
    --island: var(--hashi-island, var(--own-island, #fffdf6));
    --ink: var(--hashi-ink, var(--own-ink, #16324a));
    --bridge: var(--hashi-bridge, var(--own-bridge, #2b4c68));
    --accent: var(--hashi-accent, var(--own-accent, #0b62b8));
    --complete: var(--hashi-complete, var(--own-complete, #1c7a4d));
    --error: var(--hashi-error, var(--own-error, #c22a22));
    --hint: var(--hashi-hint, var(--own-hint, #f2a900));
    --muted: var(--ink);
    --faint: #8888;
    --line: #8884;
    --wash: #8882;
    --error-wash: var(--island);
  }
  :where(.night) {
    --own-sea: #0d1f2d;
    --own-island: #22394b;
    --own-ink: #e9f2f8;
    --own-bridge: #bcd2e2;
    --own-accent: #7cc0ff;
    --own-complete: #62d29a;
    --own-error: #ff8f85;
    --own-hint: #d9a520;
  }
  @supports (color: light-dark(red, red)) {
    .frame,
    hashi-surface {
      --own-sea: light-dark(#e6f2f8, #0d1f2d);
      --own-island: light-dark(#fffdf6, #22394b);
      --own-ink: light-dark(#16324a, #e9f2f8);
      --own-bridge: light-dark(#2b4c68, #bcd2e2);
      --own-accent: light-dark(#0b62b8, #7cc0ff);
      --own-complete: light-dark(#1c7a4d, #62d29a);
      --own-error: light-dark(#c22a22, #ff8f85);
      --own-hint: light-dark(#f2a900, #d9a520);
    }
  }
  @supports (color: color-mix(in srgb, red, red)) {
    .frame,
    hashi-surface {
      --muted: color-mix(in srgb, var(--ink) 76%, var(--sea));
      --faint: color-mix(in srgb, var(--ink) 30%, var(--sea));
      --line: color-mix(in srgb, var(--ink) 16%, transparent);
      --wash: color-mix(in srgb, var(--ink) 7%, transparent);
      --error-wash: color-mix(in srgb, var(--error) 18%, var(--island));
    }
  }
  @media (forced-colors: active) {
    .frame,
    hashi-surface {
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
