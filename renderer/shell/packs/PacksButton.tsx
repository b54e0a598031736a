import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { openPackChoice } from '#renderer/play/overlays.ts';
import { useChosen } from '#renderer/play/setup/chosenPacks.ts';
import { useShell } from '../navigation.ts';
import { listPacks, packsFor, usePacks } from './content.ts';

/** It is there only when a pack has something for the game being set up. */
export default function PacksButton() {
  const { t } = useTranslation('packs');
  const game = useShell(({ game }) => game);
  const chosen = useChosen((chosen) => chosen[game]?.packs.length ?? 0);
  const all = usePacks(({ packs }) => packsFor(game, packs).length);
  useEffect(() => attempt(listPacks()), []);
  return (
    all > 0 && (
      <Button variant={chosen > 0 ? 'normal' : 'quiet'} icon="gi:cardboard-box" onPress={openPackChoice}>
        {t('button', { chosen, all })}
      </Button>
    )
  );
}
