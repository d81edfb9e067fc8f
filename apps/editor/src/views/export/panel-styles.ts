import { css } from 'lit';

/** The layout that the export panels share: settings on the left, the result on the right. */
export const panelStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }
  .column {
    gap: 16px;
  }
  textarea {
    width: 100%;
    background: var(--sunken);
    font: 12px/1.5 var(--mono);
    resize: vertical;
  }
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    padding: 16px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .stage img {
    max-width: 100%;
    max-height: 560px;
  }
  @media (max-width: 900px) {
    :host {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
