import { useTranslation } from 'react-i18next';
import { Chip } from '#renderer/hud/Chip.tsx';
import type { WarSide } from '#shared/games/battle/war.ts';
import { TwistRules } from '../cards/TwistRules.tsx';
import { useLibrary } from '../state.ts';
import { COMMAND_LOOK } from '../symbols.ts';
import styles from './War.module.css';

export function Stratagem({ twist, until }: WarSide['stratagems'][number]) {
  const { t } = useTranslation('battle-story');
  return (
    <span className={styles.stratagem}>
      <Chip colour={COMMAND_LOOK.colour} icon={useLibrary().twist(twist).art[0]} />
      <span>
        <b>{t(`twists.${twist}.name`)}</b> {until && <small>{t('campaign:twists.until.end')}</small>}
        <span className={styles.rules}>
          <TwistRules id={twist} />
        </span>
      </span>
    </span>
  );
}
