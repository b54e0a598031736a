import { useTranslation } from 'react-i18next';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { band, CREAM, DANGER, GLOW, glow, POINTED, RIM, styled, WHITE } from '#renderer/play/board/marks.ts';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useHint } from '#renderer/play/hints.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import { hexesOf, useGoal } from '../goal/goal.ts';
import { GOAL_LOOK } from '../goal/Journey.tsx';
import { useJourney } from '../goal/journeys.ts';
import { useLibrary, useRealm, useSelection } from '../state.ts';
import { choose, takesGoals, useChoices, useOrigin } from './choices.ts';
import { useFraming } from './framing.ts';
import { HexTip } from './HexTip.tsx';
import { choiceNames } from './hexText.ts';
import { alongLanes } from './lanes.ts';

const STYLES = {
  walk: glow(GLOW, 0.06, CREAM),
  // Places scattered over the whole map must be searched for, so they are marked more boldly than the ends of a walk.
  place: glow(GLOW, 0.2),
  dangerous: glow(DANGER, 0.12),
  // Cream does not show on snow.
  walkOnSnow: glow(GLOW, 0.1),
  cold: glow('#3f6fe0', 0.16),
  goal: glow(GOAL_LOOK.colour, 0.08),
  toGoal: glow(GOAL_LOOK.colour, 0.26),
  pointed: glow(POINTED, 0.12),
  hovered: band(RIM - 0.04, RIM, WHITE, 0.7),
  hoveredChoice: glow(WHITE, 0.12),
};

function useBoard(): BoardProps<Route> {
  const { t } = useTranslation('realm-board');
  const { board, map } = useLibrary();
  const walk = map.climate === 'snow' ? STYLES.walkOnSnow : STYLES.walk;
  const goal = useGoal();
  const way = useJourney().current;
  const next = typeof way?.next === 'object' ? way.next.hex : undefined;
  const choices = useChoices().toSorted((a, b) => Number(b.hex === next) - Number(a.hex === next));
  const planning = useRealm(takesGoals);
  const origin = useOrigin();
  const pointed = useSelection((selection) => selection.pointed);
  const fighting = useRealm(({ view }) => view.fight !== null);
  const spentGems = useRealm(({ view }) => view.spentGems);
  const names = choiceNames(
    board,
    choices.map(({ hex }) => hex),
    origin,
    spentGems,
  );
  return {
    ...useFraming(),
    choices,
    cellOf: ({ hex }) => hex,
    styleOf: ({ hex, harm, cold, fare, path }) =>
      harm
        ? STYLES.dangerous
        : hex === next
          ? STYLES.toGoal
          : cold
            ? STYLES.cold
            : path.length > 0 && !fare
              ? walk
              : STYLES.place,
    labelOf: ({ hex }) => {
      const place = names.get(hex) ?? '';
      return hex === next ? t('nearest', { place }) : place;
    },
    label: t('choices'),
    marks: [...styled(goal ? hexesOf(goal) : [], STYLES.goal), ...styled(pointed, STYLES.pointed)],
    hoverMarks: (hovered, route) => ({
      over: [
        ...styled([hovered], route ? STYLES.hoveredChoice : STYLES.hovered),
        way && origin !== null && way.path.length > 0 && { path: alongLanes(board, origin, way.path), paint: GOAL_LOOK.colour },
        route && origin !== null && { path: alongLanes(board, origin, route.path) },
      ],
    }),
    tooltipOf: (hex, route) => (route || !fighting) && <HexTip hex={hex} route={route} origin={origin} nearest={hex === next} />,
    hinted: Boolean(useHint()),
    invites: (hex) => planning && Boolean(board.cell(hex).gem ?? board.cell(hex).site),
    onClick: choose,
  };
}

export const Board = () => <BoardScene {...useBoard()} />;
export const Controls = () => <BoardControls {...useBoard()} />;
