import { countsIn, type Game } from '@hashi-kit/engine/internal/game';
import { groupsOf, NONE } from '@hashi-kit/engine/internal/rules';
import { centreOf, type IslandLook, type LineLook, type Position } from '@hashi-kit/scene/internal';
import { css, svg } from 'lit';
import { Preference } from '../../core/preference.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { assignStyles } from './assign-styles.ts';

/** A group's sign, as a path from its middle: a disc, a triangle, a square, a diamond, a plus, and a triangle upside down. */
const SIGNS = [
  'm-5 0a5 5 0 1 0 0-.1z',
  'm0-6.5 6.5 11h-13z',
  'm-4.5-4.5h9v9h-9z',
  'm0-6.5 6.5 6.5-6.5 6.5-6.5-6.5z',
  'm-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z',
  'm0 6.5 6.5-11h-13z',
];
/** One fewer than the signs, so that thirty groups all differ. */
const COLOURS = 5;

const styles = css`
  .tint-0 {
    --tint: #2f7fe0;
  }
  .tint-1 {
    --tint: #6b7a88;
  }
  .tint-2 {
    --tint: #a857e0;
  }
  .tint-3 {
    --tint: #00a0a8;
  }
  .tint-4 {
    --tint: #dc4fa0;
  }
  .halo.grouped {
    fill: var(--tint);
    stroke: var(--tint);
    opacity: 0.3;
  }
  .halo.joined {
    fill: var(--accent);
    stroke: var(--accent);
    opacity: 0.22;
  }
  .bridge.joined {
    stroke-width: 4.5;
  }
  .group-sign {
    fill: var(--tint);
    stroke: var(--sea);
    stroke-width: 3;
    paint-order: stroke;
    pointer-events: none;
  }
`;

/** Shows what is joined to the chosen island and, if the player wishes, gives every group a colour and a sign. */
export const groups: FeatureDefinition = {
  styles,
  create(board): Feature {
    const isColoured = new Preference(board, 'group-colours');
    let styled: { readonly lines?: unknown; readonly byIsland: readonly number[] } = { byIsland: [] };

    /** By island: the number of its group's colour and sign. Empty while groups are not coloured. */
    function stylesIn(game: Game): readonly number[] {
      if (!isColoured.isOn || game.result) return [];
      if (styled.lines !== game.lines)
        styled = { lines: game.lines, byIsland: assignStyles(joinedGroups(game), styled.byIsland) };
      return styled.byIsland;
    }

    function decorate(position: Position, view: View): Position {
      const game = view.game!;
      const byIsland = stylesIn(game);
      const joined = new Set(groupOf(game, board.state.chosen));
      if (byIsland.length === 0 && joined.size === 0) return position;
      const shade = <Look extends LineLook | IslandLook>(look: Look | undefined, island: number): Look | undefined => {
        const style = byIsland[island];
        const states = joined.has(island) ? ['joined'] : style >= 0 ? ['grouped', `tint-${style % COLOURS}`] : [];
        // A halo that is there already shows a mistake, a hint or the chosen island, which matter more.
        return look && !look.halo && states.length > 0
          ? { ...look, halo: true, states: [...(look.states ?? []), ...states] }
          : look;
      };
      return {
        ...position,
        islands: position.islands!.map(shade),
        lines: position.lines!.map((look, line) => (look?.count ? shade(look, game.graph.first[line]) : look)),
      };
    }

    function drawSigns({ game, layout }: View): unknown {
      const paths: string[] = [];
      stylesIn(game!).forEach((style, island) => {
        const { x, y } = centreOf(layout!, game!.graph.puzzle.islands[island]);
        paths[style] = `${paths[style] ?? ''}M${x + 14} ${y + 14}${SIGNS[style % SIGNS.length]}`;
      });
      return paths.flatMap((path, style) => svg`<path class="group-sign tint-${style % COLOURS}" d=${path}/>`);
    }

    return {
      decorate,
      describeChosen({ game, t }, island) {
        const count = groupOf(game!, island).length;
        return count > 0 ? t('groups.size', { count }) : '';
      },
      outlets: {
        overlay: drawSigns,
        options: ({ t }) => isColoured.drawSwitch(t('groups.colour')),
        'help.aids': ({ t }) => t('groups.about'),
      },
    };
  },
};

function joinedGroups(game: Game): number[][] {
  return groupsOf(game.graph, countsIn(game)).filter((group) => group.length > 1);
}

function groupOf(game: Game, island: number): number[] {
  return (island !== NONE && joinedGroups(game).find((group) => group.includes(island))) || [];
}
