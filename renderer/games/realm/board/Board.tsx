import { useTranslation } from 'react-i18next';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { band, CREAM, DANGER, GLOW, glow, POINTED, RIM, styled, WHITE } from '#renderer/play/board/marks.ts';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useHint } from '#renderer/play/hints.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import { useLibrary, useRealm, useSelection } from '../state.ts';
import { choose, useChoices, useOrigin } from './choices.ts';
import { useFraming } from './framing.ts';
import { HexTip } from './HexTip.tsx';
import { choiceName } from './hexText.ts';

const STYLES = {
  walk: glow(GLOW, 0.06, CREAM),
  // Places scattered over the whole map must be searched for, so they are marked more boldly than the ends of a walk.
  place: glow(GLOW, 0.2),
  dangerous: glow(DANGER, 0.12),
  pointed: glow(POINTED, 0.12),
  hovered: band(RIM - 0.04, RIM, WHITE, 0.7),
  hoveredChoice: glow(WHITE, 0.12),
};

function useBoard(): BoardProps<Route> {
  const { t } = useTranslation('realm-board');
  const { board } = useLibrary();
  const choices = useChoices();
  const origin = useOrigin();
  const pointed = useSelection((selection) => selection.pointed);
  const fighting = useRealm(({ view }) => view.fight !== null);
  return {
    ...useFraming(),
    choices,
    cellOf: ({ hex }) => hex,
    styleOf: ({ harm, path }) => (harm ? STYLES.dangerous : path.length > 0 ? STYLES.walk : STYLES.place),
    labelOf: ({ hex }) => choiceName(board, hex, origin),
    label: t('choices'),
    marks: styled(pointed, STYLES.pointed),
    hoverMarks: (hovered, route) => ({
      over: [
        ...styled([hovered], route ? STYLES.hoveredChoice : STYLES.hovered),
        route && origin !== null && { path: [origin, ...route.path] },
      ],
    }),
    tooltipOf: (hex, route) => (route || !fighting) && <HexTip hex={hex} route={route} origin={origin} />,
    hinted: Boolean(useHint()),
    onClick: choose,
  };
}

export const Board = () => <BoardScene {...useBoard()} />;
export const Controls = () => <BoardControls {...useBoard()} />;
