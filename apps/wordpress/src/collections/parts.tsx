// Small pieces of the admin's pages, in WordPress's own markup.
import type { Entry, Puzzle } from '@hashi-kit/engine';
import { drawSvg } from '@hashi-kit/scene';
import { Modal } from '@wordpress/components';
import { type ReactNode, useMemo } from 'react';
import type { Summary } from '../server.ts';
import { __ } from '../wordpress.tsx';

export function pageUrl(query: Record<string, string | number> = {}): string {
  return `admin.php?${new URLSearchParams({ page: 'hashi-kit', ...query }).toString()}`;
}

/** Shows nothing while it has nothing to say. */
export function AdminNotice({
  status,
  children,
}: {
  status: 'error' | 'warning' | 'success' | 'info';
  children: ReactNode;
}): ReactNode {
  if (!children) return null;
  return (
    <div className={`notice notice-${status} inline`} role={status === 'error' ? 'alert' : 'status'}>
      {typeof children === 'string' ? <p>{children}</p> : children}
    </div>
  );
}

/** In WordPress 6.1, a dialog that closes on a click outside also closes when its button is disabled during a save. */
export function Dialog(props: {
  title: string;
  onRequestClose: () => void;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return <Modal {...props} shouldCloseOnClickOutside={false} />;
}

export function Tabs<Name extends string>(props: {
  labels: Record<Name, string>;
  chosen: Name;
  urlOf: (name: Name) => string;
}): ReactNode {
  return (
    <nav className="nav-tab-wrapper">
      {(Object.entries(props.labels) as [Name, string][]).map(([name, label]) => (
        <a
          key={name}
          href={props.urlOf(name)}
          className={name === props.chosen ? 'nav-tab nav-tab-active' : 'nav-tab'}
          aria-current={name === props.chosen && 'page'}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

export function Picture({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const src = useMemo(() => `data:image/svg+xml,${encodeURIComponent(drawSvg(puzzle, { dots: false }))}`, [puzzle]);
  return <img className="hashi-kit-picture" src={src} alt="" />;
}

/** A puzzle's picture with its name and author, for choosing between two. */
export function Sample({ entry: { puzzle, name, author } }: { entry: Entry }): ReactNode {
  return (
    <span className="hashi-kit-sample">
      <Picture puzzle={puzzle} />
      {[name, author, `${puzzle.width} × ${puzzle.height}`].filter(Boolean).join(' · ')}
    </span>
  );
}

export function ShortcodeField({ name }: Pick<Summary, 'name'>): ReactNode {
  const shortcode = `[hashi collection="${name}"]`;
  return (
    <input
      type="text"
      className="code"
      readOnly
      aria-label={__('Shortcode', 'hashi-kit')}
      size={shortcode.length + 1}
      value={shortcode}
      onFocus={({ target }) => target.select()}
    />
  );
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
