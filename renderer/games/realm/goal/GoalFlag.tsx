import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { badgeRow } from '#renderer/table/badges.ts';
import { Signs } from '#renderer/table/Signs.tsx';
import { standingPoint } from '../board/ground.ts';
import { useLibrary } from '../state.ts';
import { GOAL_LOOK } from './Journey.tsx';
import { likelyActions, useJourney } from './journeys.ts';

/** On the hex where the way to the goal ends. */
export function GoalFlag() {
  const { t } = useTranslation('realm');
  const { board } = useLibrary();
  const { journey } = useJourney();
  const hex = journey?.path.at(-1);
  const count = journey ? likelyActions(journey) : 0;
  const text = count > 0 ? t('journey.actions', { count }) : t('journey.title');
  const signs = useMemo(() => {
    const badge = { edge: GOAL_LOOK.colour, parts: [GOAL_LOOK, { text, colour: '#fff3d6' }] };
    return hex === undefined
      ? []
      : [{ ...badgeRow([badge], 'plate'), at: standingPoint(board, hex, 0, -0.8), of: standingPoint(board, hex) }];
  }, [board, hex, text]);
  return signs.length > 0 && <Signs signs={signs} />;
}
