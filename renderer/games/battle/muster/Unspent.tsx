import { useTranslation } from 'react-i18next';
import { Question } from '#renderer/play/lists/Questions.tsx';
import { pointsOf } from '#shared/games/battle/army.ts';
import { MOST_SPARE_LORE } from '#shared/games/battle/constants.ts';
import { footingOf } from '#shared/games/battle/footing.ts';
import { battleNow, libraryOf } from '../state.ts';

function unspent(): number {
  const { content, options, view, viewer } = battleNow();
  const faction = libraryOf(content).faction(view.sides[viewer]?.faction ?? '');
  return footingOf({ content, options }, viewer).points - pointsOf(faction, view.own?.army ?? []);
}

/** Whether more muster points are left than become lore. */
export const wastesPoints = (): boolean => unspent() > MOST_SPARE_LORE;

export function Unspent({ onDeploy, onCancel }: { onDeploy(): void; onCancel(): void }) {
  const { t } = useTranslation('battle');
  return (
    <Question
      title={t('muster.unspent', { points: unspent() })}
      text={t('muster.spentTip')}
      confirm={t('muster.deployAnyway')}
      onConfirm={async () => onDeploy()}
      onCancel={onCancel}
    />
  );
}
