import { css, type CSSResult } from 'lit';

export const styles: CSSResult = css`
  .settings .actions button {
    flex-basis: 100%;
  }

  .emblem {
    width: 170px;
    margin: 0 auto;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    text-align: left;
  }
  legend {
    margin-bottom: 6px;
  }
  label {
    position: relative;
    flex: 1 1 28%;
    input {
      position: absolute;
      z-index: 1;
      width: 100%;
      height: 100%;
      margin: 0;
      opacity: 0;
      cursor: pointer;
    }
    span {
      display: block;
      padding: 10px 6px;
      border: 1px solid var(--line);
      border-radius: 10px;
      background: var(--island);
      text-align: center;
    }
    :checked + span {
      border-color: var(--ink);
      background: var(--ink);
      color: var(--sea);
      font-weight: 600;
      forced-color-adjust: none;
    }
  }

  /* In a low room, such as a phone on its side, Play comes before decoration. */
  @container (max-height: 600px) {
    .emblem {
      display: none;
    }
  }
  @container (max-height: 500px) {
    .settings h2 + p {
      display: none;
    }
  }
  @container (max-height: 400px) and (min-width: 540px) {
    .settings .sheet {
      width: 540px;
      gap: 2px;
    }
    form {
      flex-flow: row wrap;
      gap: 2px 16px;
      > * {
        flex: 1 1 100%;
      }
    }
    fieldset + fieldset {
      flex-basis: auto;
    }
    label,
    .settings .actions button {
      flex-basis: auto;
    }
  }
`;
