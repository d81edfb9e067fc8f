import { guard } from 'lit/directives/guard.js';
import { createElement, type IconNode } from 'lucide';

/** A decorative icon, for a template. */
export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { class: 'icon', 'aria-hidden': 'true', 'stroke-width': 1.8 }));
}
