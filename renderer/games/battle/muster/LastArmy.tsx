import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { attempt } from '#renderer/play/notices.ts';
import type { FaultData } from '#shared/fault.ts';
import { musterActions } from '#shared/games/battle/army.ts';
import type { OwnView } from '#shared/games/battle/view.ts';
import { act } from '../acting.ts';
import { lastArmyOf } from './lastArmies.ts';

/** Musters the army and lore deck with which this faction was last played. */
export function LastArmy({ own, faction }: { own: OwnView; faction: string }) {
  const { t } = useTranslation('battle');
  const [list] = useState(() => lastArmyOf(faction));
  const [fault, setFault] = useState<FaultData>();
  useEffect(() => {
    if (list) attempt(request('checkList', { game: 'battle', list }).then(([first]) => setFault(first)));
  }, [list]);
  return (
    list && (
      <Button
        icon="gi:cycle"
        tip={t('battle-setup:last.tip')}
        placement="bottom"
        refusal={fault && t(`saved.fault.${fault.code}`)}
        onPress={() => act(...musterActions(own, list))}
      >
        {t('battle-setup:last.label')}
      </Button>
    )
  );
}
