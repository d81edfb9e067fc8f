// What WordPress puts on the page for a plugin's scripts, besides React and its components.
import { Notice } from '@wordpress/components';
import { type ComponentType, type ReactNode, useState } from 'react';

type Component = ComponentType<Record<string, unknown>>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'hashi-board': Record<string, unknown>;
    }
  }
}

interface Globals {
  readonly wp: {
    readonly apiFetch: <T>(request: { path: string; method?: string; data?: unknown }) => Promise<T>;
    readonly blockEditor: Record<'BlockControls' | 'InspectorControls' | 'PanelColorSettings', Component> & {
      readonly useBlockProps: () => Record<string, unknown>;
    };
    readonly blocks: { readonly registerBlockType: (name: string, settings: object) => void };
    readonly data: {
      readonly subscribe: (listener: () => void) => void;
      readonly select: (store: 'core/editor') => { getCurrentPost: () => { hashi_faults?: string[] } } | undefined;
      readonly dispatch: (
        store: 'core/notices',
      ) => Record<'createWarningNotice' | 'removeNotice', (...values: unknown[]) => void>;
    };
    readonly date: {
      readonly gmdateI18n: (format: string, date: string) => string;
      readonly getSettings: () => { formats: { date: string }; timezone: { string: string; offset: string } };
    };
    readonly element: {
      /** Since WordPress 6.2. */
      readonly createRoot?: (container: Element) => { render: (content: ReactNode) => void };
      readonly render: (content: ReactNode, container: Element) => void;
    };
    readonly escapeHtml: { readonly escapeEditableHTML: (text: string) => string };
    readonly htmlEntities: { readonly decodeEntities: (markup: string) => string };
    readonly i18n: {
      readonly __: (text: string, domain: 'hashi-kit') => string;
      readonly _n: (one: string, many: string, count: number, domain: 'hashi-kit') => string;
      readonly sprintf: (pattern: string, ...values: (string | number)[]) => string;
    };
  };
  /** From `register_admin_assets` in the PHP. `today` is the date on the site. */
  readonly hashiKit: Readonly<Record<'worker' | 'language' | 'timezone' | 'today', string>> & {
    /** 0 for Sunday. */
    readonly startOfWeek: number;
    readonly figuresAreOn: boolean;
    readonly canSetFigures: boolean;
  };
}

export const { wp, hashiKit: site } = globalThis as unknown as Globals;
export const { __, _n, sprintf } = wp.i18n;

export function notice(status: 'error' | 'warning' | 'success' | 'info', content: ReactNode): ReactNode {
  return (
    <Notice status={status} isDismissible={false}>
      {content}
    </Notice>
  );
}

/** `wp.apiFetch` rejects with a plain object, so this cannot ask for an `Error`. */
export function messageOf(error: unknown): string {
  return (error as { message: string }).message;
}

/** A `YYYY-MM-DD` date as the site writes dates, or in another of PHP's formats. */
export function formatDate(date: string, format = wp.date.getSettings().formats.date): string {
  return wp.date.gmdateI18n(format, `${date}T12:00:00Z`);
}

interface Attempts {
  /** Starts some work. While it runs `isBusy` is true, and if it fails `error` says why. */
  readonly attempt: (work: () => Promise<unknown>) => void;
  readonly isBusy: boolean;
  readonly error: string;
}

export function useAttempt(): Attempts {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState('');
  const attempt: Attempts['attempt'] = (work) => {
    setBusy(true);
    setError('');
    work()
      .catch((cause) => setError(messageOf(cause)))
      .finally(() => setBusy(false));
  };
  return { attempt, isBusy, error };
}
