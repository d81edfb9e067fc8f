import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { Bridge } from '@hashi-kit/engine/rules';
import { bridgesPosition, layOut, type Shape } from '@hashi-kit/scene/internal';
import { html, nothing, svg, type TemplateResult } from 'lit';

/** Strokes on a grid of 24. */
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  restart: 'M4 4v5h5M4.5 9a8 8 0 1 1-.2 5',
  hint: 'M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  'zoom-in': 'M5 12h14m-7-7v14',
  'zoom-out': 'M5 12h14',
  pause: 'M8 5v14m8-14v14',
  help: 'M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4v.1',
  chart: 'M6 20v-7m6 7V4m6 16V9',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  sound: 'M4 9v6h4l5 4V5L8 9zm13-1a6 6 0 0 1 0 8',
  trial: 'M12 21v-8L6 7V3m6 10 2-2m2-2 2-2V3',
  keep: 'm5 13 5 5L20 7',
  check: 'M16 16l5 5M10.5 3a7.5 7.5 0 1 0 .1 0M7.5 11l2 2 4-4.5',
  options: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  next: 'm9 5 7 7-7 7',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  heart: 'M12 20 5 13a4.5 4.5 0 0 1 7-6 4.5 4.5 0 0 1 7 6z',
  star: 'm12 3 2.7 6 6.3.7-4.7 4.3 1.3 6.5-5.6-3.3-5.6 3.3L7.7 14 3 9.7 9.3 9z',
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon, classes = ''): TemplateResult {
  return html`<svg class="icon ${classes}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

export interface ButtonOptions {
  readonly icon?: Icon;
  /** Class names: `primary`, or `bare` for an icon whose label is not shown. */
  readonly look?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
}

/**
 * A disabled button stays focusable, so that the focus is not lost when the last undo disables it. The label is set as
 * a property, since a page translator replaces the text node that Lit would go on writing to.
 */
export function button(label: string, press: () => unknown, options: ButtonOptions = {}): TemplateResult {
  return html`<button
    part="button"
    type="button"
    class=${options.look ?? nothing}
    aria-disabled=${options.disabled || nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    @click=${() => options.disabled || press()}
  >
    ${options.icon && icon(options.icon)}<span .textContent=${label}></span>
  </button>`;
}

/** A small board that only illustrates. */
export function picture(rows: readonly string[], bridges: readonly Bridge[]): TemplateResult {
  const layout = layOut(puzzleOf(rows));
  return html`<hashi-surface .layout=${layout} .position=${bridgesPosition(layout.graph, bridges)}></hashi-surface>`;
}

/** Circles and texts of the scene as SVG. Each has its first state as its class. */
export function circlesAndTexts(shapes: readonly Shape[]): unknown[] {
  return shapes.map((shape) =>
    shape.kind === 'text'
      ? svg`<text class=${shape.states[0]} x=${shape.x} y=${shape.y} font-size=${shape.size}>${shape.text}</text>`
      : shape.kind === 'circle' &&
        svg`<circle class=${shape.states[0]} cx=${shape.x} cy=${shape.y} r=${shape.radius}/>`,
  );
}

export type Figure = readonly [label: string, value: unknown];

export function figures(list: readonly Figure[]): TemplateResult {
  const cells = list.map(
    ([label, value]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl>${cells}</dl>`;
}

/** A time in play, as `3:07` or `1:03:07`. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}

/** A calendar date has no zone, so it is read and written in the same one. */
export function formatDate(
  date: string | undefined,
  language: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return date ? new Date(date).toLocaleDateString(language, { ...parts, timeZone: 'UTC' }) : '';
}
