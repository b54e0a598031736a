import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { attempt } from '#renderer/play/notices.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { useChosen } from '#renderer/play/setup/chosenPacks.ts';
import type { GameId } from '#shared/game.ts';
import { listPacks, packsFor, usePacks } from '../packs/content.ts';
import styles from './Compendium.module.css';

/** Says whose cards are listed, where a game has packs. */
export function PacksNote({ game }: { game: GameId }) {
  const { t } = useTranslation('compendium');
  const added = packsFor(game, usePacks().packs);
  const chosen = useChosen((all) => all[game]?.packs);
  const inPlay = usePlayback(({ shown }) => shown?.game === game);
  const playedWithPacks = usePlayback(({ shown }) => shown?.game === game && shown.packed !== undefined);
  useEffect(() => attempt(listPacks()), []);
  if (!playedWithPacks && (added.length === 0 || !(inPlay || chosen))) return null;

  const sentence = (key: 'on' | 'off') => {
    const names = added.filter(({ id }) => chosen?.includes(id) === (key === 'on')).map(({ name }) => name);
    return names.length > 0 && t(`packs.${key}`, { names: names.join(t('between')) });
  };
  return (
    <p className={styles.packs}>
      {inPlay ? (
        t(playedWithPacks ? 'packs.inPlay' : 'packs.noneInPlay')
      ) : (
        <>
          {sentence('on')} {sentence('off')}
        </>
      )}
    </p>
  );
}
