import type { HTMLAttributes, PublicProps } from 'vue';
import type { HashiBoard } from '../element.ts';
import type { HashiEventMap } from '../core/events.ts';
import type { BoardProps } from './props.ts';

/** To Vue's checker, `@hashi-end` is the prop `onHashiEnd`. */
type Listeners = {
  [Type in keyof HashiEventMap as Type extends `hashi-${infer Name}` ? `onHashi${Capitalize<Name>}` : never]?: (
    event: HashiEventMap[Type],
  ) => void;
};

type VueProps = HTMLAttributes & PublicProps & BoardProps & Listeners;

declare module 'vue' {
  interface GlobalComponents {
    'hashi-board': new () => HashiBoard & { $props: VueProps };
  }
}
