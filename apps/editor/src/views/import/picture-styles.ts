import { css, type CSSResult } from 'lit';

export const pictureStyles: CSSResult = css`
  :host {
    --dialog-width: 520px;
  }
  dialog:focus-visible {
    outline: none;
  }
  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .body {
    flex: 1;
  }
  /* The picture takes whatever room the rest leaves. */
  :host([has-picture]) dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(800px, 100vw - 32px);
    max-width: none;
    height: 900px;
  }
  .picture {
    flex: 1;
    min-height: 160px;
  }
  .boards {
    flex: none;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
  }
  .boards > :last-child {
    margin-inline-start: auto;
  }
  /* The messages have room for their longest wording, so that the picture keeps its place and size. */
  .fixed .notice {
    box-sizing: content-box;
    align-items: center;
    height: calc(2 * 1.45em);
    overflow-y: auto;
  }
  .fixed .grow {
    margin-block: auto;
  }
  .hint {
    flex: none;
    height: 1.45em;
    align-content: center;
    text-align: center;
  }
  .keys {
    display: grid;
    gap: 4px;
    width: min(100%, 420px);
    margin-inline: auto;
  }
  .clues,
  .words {
    display: flex;
    gap: 4px;
  }
  .keys button {
    flex: 1;
    min-width: 0;
    padding: 0;
  }
  .words button {
    flex: auto;
    font-size: 12.5px;
  }
  .words .line {
    flex-direction: column;
    gap: 0;
    padding-block: 3px;
    line-height: 1.15;
  }
  .line span {
    font-size: 11px;
    font-weight: 400;
  }
  .tools {
    margin-inline-end: auto;
  }

  @media (max-width: 760px) {
    .fixed .notice {
      height: calc(3 * 1.45em);
    }
    .hint {
      height: calc(2 * 1.45em);
    }
  }
  @media (max-width: 480px), (max-height: 520px) {
    .fixed .notice {
      height: calc(4 * 1.45em);
      padding-block: 5px;
    }
    .fixed .icon {
      display: none;
    }
    .hint {
      height: calc(2 * 1.45em);
    }
  }
  @media (max-width: 640px), (max-height: 520px) {
    :host([has-picture]) dialog[open] {
      width: calc(100vw - 12px);
      max-height: calc(100dvh - 12px);
      padding: 4px 10px 10px;
    }
    .dialog-head {
      margin-bottom: 2px;
    }
    .body {
      gap: 8px;
    }
    .actions,
    .tools,
    .boards {
      gap: 4px;
    }
    :is(.actions, .boards) > button {
      padding: 0 9px;
    }
    .tools span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* A phone on its side: the picture is on the left, and the rest scrolls beside it if it must. */
  @media (max-height: 520px) and (orientation: landscape) {
    :host([has-picture]) dialog[open] {
      padding-left: calc(100vw - 358px);
    }
    .picture {
      position: fixed;
      inset: 14px 364px 14px 14px;
      min-height: 0;
    }
    .body {
      gap: 6px;
    }
    .actions {
      margin-top: auto;
    }
  }
`;
