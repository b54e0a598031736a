import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { gameEntry } from '#renderer/games/registry.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt, faultText } from '#renderer/play/notices.ts';
import { openSettings } from '#renderer/play/overlays.ts';
import { GAME_IDS } from '#shared/game.ts';
import type { PackEntry } from '#shared/pack.ts';
import { listPacks, usePacks } from './content.ts';
import { holdings } from './holdings.ts';
import { Mistakes } from './Mistakes.tsx';
import styles from './Packs.module.css';
import { addPicked, removePack } from './packs.ts';
import { Question } from './Question.tsx';

function Pack({ pack }: { pack: PackEntry }) {
  const { t } = useTranslation('packs');
  const { id, name, holds, copy, fault } = pack;
  const [removing, setRemoving] = useState(false);
  const answer = (given?: 'remove') => {
    setRemoving(false);
    if (given) attempt(removePack(id));
  };
  return (
    <li className={styles.pack}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <Button variant="quiet" icon="gi:trash-can" label={t('remove', { name })} onPress={() => setRemoving(true)} />
      {removing && <Question about="removal" name={name} answers={['remove']} onAnswer={answer} />}
      {copy && <p className={styles.note}>{t('copy', { file: copy })}</p>}
      {fault && <p className={classes(styles.note, styles.mistake)}>{faultText(fault)}</p>}
      {GAME_IDS.filter((game) => holds[game]).map((game) => (
        <p key={game} className={styles.holds}>
          <b>
            <Icon name={gameEntry(game).icon} /> {t(`${game}-setup:title`)}
          </b>
          <span>{holdings(pack, game)}</span>
        </p>
      ))}
      {pack.count > 0 && <Mistakes heading={t('broken')} found={pack} />}
    </li>
  );
}

/** The packs that have been added. It is reached from the settings, and goes back to them. */
export default function Library() {
  const { t } = useTranslation('packs');
  const { packs } = usePacks();
  useEffect(() => attempt(listPacks()), []);
  const footer = (
    <>
      <Button className={styles.aside} tip={t('authorsTip')} onPress={() => attempt(request('showAuthorFiles', undefined))}>
        {t('authors')}
      </Button>
      <Button icon="plus" tip={t('addTip')} onPress={() => attempt(addPicked('folder'))}>
        {t('add')}
      </Button>
      <Button icon="plus" onPress={() => attempt(addPicked('zip'))}>
        {t('addZip')}
      </Button>
      <Button variant="primary" onPress={openSettings}>
        {t('shell:settings.done')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('title')} onClose={openSettings} footer={footer} className={styles.dialog}>
      <p className={styles.about}>{t('about')}</p>
      {packs?.length === 0 && <p>{t('none')}</p>}
      <ul className={styles.list}>
        {packs?.map((pack) => (
          <Pack key={pack.id} pack={pack} />
        ))}
      </ul>
    </Dialog>
  );
}
