import { css, type CSSResult } from 'lit';

export const panelStyles: CSSResult = css`
  .panel {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: auto;
    scrollbar-width: thin;
    scroll-padding-top: 52px;
    outline: none;
    background: var(--sea);
    text-align: center;
    button {
      gap: 12px;
      padding: 4px 12px;
      border-color: var(--line);
      background: var(--island);
      font-weight: 600;
    }
    .primary {
      background: var(--accent);
      color: var(--sea);
      forced-color-adjust: none;
    }
    .link,
    .bare {
      align-self: center;
      border-color: transparent;
      background: none;
    }
    .link {
      color: var(--accent);
    }
    hashi-surface {
      flex: none;
      pointer-events: none;
    }
    p:empty {
      display: none;
    }
  }
  .sheet,
  form,
  .list {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .sheet {
    width: min(100%, 420px);
    margin: auto;
    padding: 4px 16px 16px;
    overflow-wrap: anywhere;
  }
  .sheet.page {
    width: min(100%, 560px);
    height: max-content;
    margin-top: 0;
    padding-top: 0;
    text-align: left;
  }
  h2,
  h3,
  dl,
  dd,
  .panel :is(ol, ul) {
    margin: 0;
  }
  h2 {
    font-size: 1.6em;
    line-height: 1.15;
  }
  h2.sentence,
  h2.slow {
    font-size: 1.1em;
  }
  h3,
  legend {
    padding: 4px 0 0;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .muted,
  small,
  dt {
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 400;
  }
  .header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    background: var(--sea);
    h2 {
      font-size: 1.3em;
    }
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 6px;
    button {
      flex: 1 1 40%;
    }
  }

  .list {
    gap: 6px;
    button {
      justify-content: start;
      text-align: left;
    }
    button > span {
      flex: 1;
    }
    small {
      display: inline-block;
      margin-left: 4px;
    }
    .won {
      color: var(--complete);
      font-weight: 600;
    }
    [aria-current] {
      border: 2px solid var(--accent);
    }
    /* A switch: the knob's side tells its state without colour. */
    [aria-pressed]::after {
      content: '';
      flex: none;
      width: 34px;
      height: 18px;
      border: 2px solid;
      border-radius: 11px;
      background: radial-gradient(circle at 9px, currentColor 6px, transparent 7px);
      color: var(--muted);
      forced-color-adjust: none;
    }
    [aria-pressed='true']::after {
      background: radial-gradient(circle at 25px, var(--island) 6px, currentColor 7px);
      color: var(--accent);
    }
  }

  /* The way on stays in sight when a panel is too long for its room. */
  :is(.menu, .settings) .actions {
    position: sticky;
    bottom: 0;
    z-index: 2;
    margin-top: 0;
    padding: 6px 0;
    background: var(--sea);
  }
  .tiles {
    flex-flow: row wrap;
    overflow-wrap: normal;
    button {
      flex: 1 1 40%;
      gap: 8px;
      padding: 4px 10px;
      font-size: 0.9em;
      line-height: 1.15;
    }
    [aria-pressed] {
      flex-basis: 100%;
    }
  }

  @container (max-height: 330px) and (min-width: 560px) {
    .menu .sheet {
      width: 100%;
    }
    .tiles button:is(*, [aria-pressed]) {
      flex-basis: 22%;
    }
  }

  .panel.results {
    animation: appear 0.3s;
  }
  /* A host may hide its words until the element has started. */
  slot[name]::slotted([hidden]) {
    display: block !important;
  }
  slot[name]::slotted(*) {
    margin: 2px 0;
    font-size: 0.9em;
  }
  slot[name]::slotted(a) {
    color: var(--accent) !important;
    font-weight: 600;
  }
  .outcome {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 14px;
  }
  .results .sheet {
    gap: 8px;
    padding-bottom: 8px;
  }
  .time {
    font-size: 2em;
    font-weight: 700;
    line-height: 1;
  }
  .record {
    display: flex;
    justify-content: center;
    gap: 6px;
    font-weight: 600;
    .icon {
      color: var(--hint);
    }
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--island);
    text-align: center;
  }
  dt {
    font-size: 0.75em;
  }
  dd {
    font-size: 1.1em;
    font-weight: 600;
  }
  .code {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    white-space: nowrap;
    .bare {
      min-height: 32px;
      padding: 0;
    }
  }
  .code code {
    overflow: hidden;
    text-overflow: ellipsis;
    user-select: all;
    -webkit-user-select: all;
  }
  /* The results fit the least height that the element takes. */
  @container (max-height: 470px) {
    .results {
      .sheet {
        gap: 3px;
        padding: 0 8px 2px;
      }
      h2,
      .time {
        font-size: 1.35em;
      }
      .outcome + .outcome,
      dd {
        font-size: 0.875em;
      }
      h3 {
        padding: 0;
      }
      dl {
        gap: 0 4px;
        padding: 2px 4px;
        line-height: 1.2;
      }
      .actions {
        gap: 4px;
        margin: 2px 0;
        overflow-wrap: normal;
        button {
          flex: 1 1 0;
          padding: 0 5px;
          font-size: 0.8em;
          line-height: 1.15;
        }
      }
    }
  }
  textarea {
    font: inherit;
  }
  /* Most puzzles come too fast for a message to be anything but a flicker. */
  .slow {
    animation: appear 0.2s 0.3s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
