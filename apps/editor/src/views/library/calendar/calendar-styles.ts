import { css, type CSSResult } from 'lit';

export const calendarStyles: CSSResult = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
    container-type: inline-size;
  }
  .tools {
    min-height: 47px;
    padding: 6px 8px 6px 16px;
    border-block: 1px solid var(--rule);
    background: var(--sunken);
  }
  .tools > .notice {
    flex: 1 0 100%;
  }
  editor-history-buttons {
    flex: 1 1 260px;
    max-width: 480px;
    margin-inline-start: auto;
  }
  .run {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) 232px;
    gap: 8px 20px;
    padding: 12px 16px 16px;
    overflow: auto;
  }
  .standing {
    gap: 6px;
  }
  .standing b {
    font-weight: 600;
  }
  .standing .notice {
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    min-height: 40px;
    padding: 4px 4px 4px 12px;
  }
  .standing .grow {
    flex-basis: 220px;
  }
  .turning {
    gap: 0;
  }
  #month {
    min-width: 8.5em;
    text-align: center;
  }
  /* Beside the notices too, so that its buttons stay put when one comes or goes. */
  .panel {
    grid-area: 1 / 2 / span 2;
  }
  .start {
    flex: 1;
    align-items: center;
    justify-content: center;
    padding: 24px;
    text-align: center;
  }
  .start > .icon {
    width: 40px;
    height: 40px;
    color: var(--edge);
  }
  @container (max-width: 760px) {
    .run {
      grid-template: none / minmax(0, 1fr);
      align-content: start;
    }
    .panel {
      grid-area: auto;
    }
  }
  @container (max-width: 540px) {
    .tools {
      gap: 4px;
      padding-inline: 8px;
    }
    .tools .primary .icon {
      display: none;
    }
    .tools > button,
    .turning > button:not(.square) {
      padding-inline: 7px;
    }
    .turning .square {
      width: 30px;
    }
    #month {
      min-width: 0;
    }
  }
`;
