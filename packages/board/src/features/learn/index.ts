import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Preference } from '../../core/preference.ts';
import type { Feature, FeatureDefinition } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';
import { register } from '../../surface/surface.ts';
import { Lesson, type LessonName, LESSONS } from './lesson.ts';

const NAMES = Object.keys(LESSONS) as LessonName[];

/** Lessons, and the offer of the first to a reader who is new. */
export const learn: FeatureDefinition = {
  styles: css`
    .learn .sheet {
      gap: 0;
      padding-bottom: 0;
    }
    hashi-lesson {
      display: flex;
      flex-direction: column;
      gap: 4px;
      min-height: calc(100cqh - 50px);
      font-size: 0.875em;
      /* The islands stay where they are as the words change between two taps. */
      hashi-playfield {
        height: max(170px, 100cqh - 260px);
        margin: 0;
      }
      .small {
        height: clamp(100px, 100cqh - 185px, 260px);
      }
      .small.done {
        height: clamp(76px, 100cqh - 225px, 260px);
      }
      .words {
        flex: 1;
        text-align: center;
      }
      /* The way on stays in sight in a low room. */
      > div {
        position: sticky;
        bottom: 0;
        background: var(--sea);
        display: flex;
        justify-content: center;
        padding-bottom: 4px;
        > * {
          flex: 0 1 120px;
          margin: 0;
        }
      }
    }
    /* In a low, wide room the words stand beside the board. */
    @container (max-height: 330px) and (min-width: 480px) {
      hashi-lesson {
        display: grid;
        grid-template: auto 1fr auto / 2fr 3fr;
        column-gap: 12px;
        hashi-playfield:is(*, .small.done) {
          grid-area: 1 / 1 / 4;
          height: calc(100cqh - 52px);
        }
        .words {
          text-align: left;
        }
      }
    }
    .panel hashi-lesson hashi-surface {
      pointer-events: auto;
    }
    .lessons {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    .lessons button,
    button.offer {
      padding: 0 12px;
      border-color: var(--accent);
      background: var(--island);
      font-size: 0.875em;
    }
    /* The offer covers the count of mistakes, which says nothing before the first move. */
    button.offer {
      position: absolute;
      top: calc(6px - var(--above));
      right: 8px;
      min-height: 36px;
    }
    /* On a phone it would also cover part of the size. */
    @supports selector(:has(a)) {
      @container (max-width: 370px) {
        .frame:has(button.offer) .size {
          display: none;
        }
      }
    }
    .crowded ~ * .offer {
      right: 48px;
    }
  `,
  create(board): Feature {
    register('hashi-lesson', Lesson);
    const hasPlayed = new Preference(board, 'played');
    let current: LessonName = 'first';

    function open(name: LessonName): void {
      current = name;
      board.show('learn');
    }
    function goOn(): void {
      hasPlayed.isOn = true;
      const next = NAMES[NAMES.indexOf(current) + 1];
      if (next && current !== 'first') open(next);
      else board.show();
    }

    return {
      onTurn: (events) => events.some(({ kind }) => kind === 'end') && (hasPlayed.isOn = true),
      pages: {
        learn: (view) =>
          keyed(current, html`<hashi-lesson .name=${current} .onDone=${goOn} .view=${view}></hashi-lesson>`),
      },
      outlets: {
        offer: ({ game, settings, t }) =>
          settings.controls &&
          game?.started === false &&
          !hasPlayed.isOn &&
          button(t('learn.offer'), () => open('first'), { look: 'offer' }),
        help: ({ t }) =>
          html`<h3>${t('help.lessons')}</h3>
            <div class="lessons">
              ${NAMES.map((name) => button(t(name === 'first' ? 'learn.offer' : `technique.${name}`), () => open(name)))}
            </div>`,
      },
    };
  },
};
