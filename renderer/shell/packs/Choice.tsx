import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Toggle } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { chosenPacks } from '#renderer/play/setup/chosenPacks.ts';
import type { Mistakes as Found } from '#shared/pack.ts';
import { useShell } from '../navigation.ts';
import { packsFor, usePacks } from './content.ts';
import { holdings } from './holdings.ts';
import { Mistakes } from './Mistakes.tsx';
import styles from './Packs.module.css';
import { choosePacks } from './packs.ts';

/** The packs for the game being set up. The set-up changes only once the choice is made. */
export default function Choice() {
  const { t } = useTranslation('packs');
  const game = useShell(({ game }) => game);
  const { packs } = usePacks();
  const [wanted, setWanted] = useState(() => chosenPacks(game));
  const [clash, setClash] = useState<Found>();

  async function choose() {
    const before = chosenPacks(game);
    const same = wanted.length === before.length && wanted.every((id) => before.includes(id));
    const found = same ? undefined : await choosePacks(game, wanted);
    if (found) setClash(found);
    else closeTop();
  }
  const toggle = (id: string, on: boolean) => {
    setWanted(on ? [...wanted, id] : wanted.filter((each) => each !== id));
    setClash(undefined);
  };
  const footer = (
    <Button variant="primary" onPress={() => attempt(choose())}>
      {t('shell:settings.done')}
    </Button>
  );
  return (
    <Dialog title={t('choose')} onClose={closeTop} footer={footer} className={styles.dialog}>
      <p className={styles.about}>{t('order')}</p>
      {clash && <Mistakes heading={t('clash')} found={clash} several />}
      <div className={styles.list}>
        {packsFor(game, packs).map((pack) => (
          <Toggle
            key={pack.id}
            label={pack.copy ? t('copyName', { name: pack.name }) : pack.name}
            hint={holdings(pack, game)}
            value={wanted.includes(pack.id)}
            onChange={(on) => toggle(pack.id, on)}
          />
        ))}
      </div>
    </Dialog>
  );
}
