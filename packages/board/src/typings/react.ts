import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { HashiBoard } from '../element.ts';
import type { HashiEventMap } from '../core/events.ts';
import type { BoardProps } from './props.ts';

/** React 19 listens for the exact name that follows `on`, so it is `onhashi-end` and never `onHashiEnd`. */
type Listeners = { [Type in keyof HashiEventMap as `on${Type}`]?: (event: HashiEventMap[Type]) => void };

type ReactProps = DetailedHTMLProps<HTMLAttributes<HashiBoard>, HashiBoard> & BoardProps & Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'hashi-board': ReactProps;
    }
  }
}
