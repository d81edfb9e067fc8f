import { css, type CSSResult } from 'lit';

export const styles: CSSResult = css`
  .caption button {
    flex: none;
    min-height: 26px;
    padding: 0 10px;
    background: var(--accent);
    font-weight: 600;
    forced-color-adjust: none;
    span {
      color: var(--sea);
    }
  }
  .archive .sheet {
    gap: 2px;
    padding-bottom: 0;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    button:first-child {
      scale: -1 1;
    }
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
    white-space: nowrap;
    > span {
      padding-top: 6px;
      color: var(--muted);
      font-size: 0.85em;
    }
    /* Six weeks and the key fit wherever a day can still be hit. */
    button,
    > span {
      min-height: clamp(28px, (100cqh - 200px) / 6, 44px);
    }
    button {
      padding: 0;
      line-height: 1.1;
    }
    b {
      display: block;
      height: 1.3em;
      font-size: 0.6em;
    }
    i {
      font-size: 0.75em;
      font-style: normal;
    }
    .won {
      background: var(--complete);
      color: var(--sea);
    }
    .lost {
      color: var(--error);
    }
    [aria-current] {
      box-shadow:
        0 0 0 1px var(--sea),
        0 0 0 3px var(--accent);
    }
  }
  /* In a room that is too low all the same, the days scroll under the key. */
  .key {
    position: sticky;
    bottom: 0;
    background: var(--sea);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    padding: 4px 0 6px;
  }
`;
