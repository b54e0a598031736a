import { useTranslation } from 'react-i18next';
import type { FighterView } from '../../../../shared/games/arena/view';
import { classes } from '../../../hud/classes';
import { RichText } from '../../../hud/RichText';
import { useLibrary } from '../library';
import { CardStrip } from './CardStrip';
import styles from './Cards.module.css';

const STATES = ['out', 'inspired', 'moved', 'charged', 'guard'] as const;

/** The tokens on a fighter, and the rules of each upgrade that it carries and each gambit that still affects it. */
export function Condition({ fighter, className }: { fighter: FighterView; className?: string }) {
  const { t } = useTranslation('arena');
  const library = useLibrary();
  const states = STATES.filter((state) => fighter[state]);
  const cards = [...new Set([...fighter.upgrades, ...fighter.lasting])].map(library.card);
  if (states.length + cards.length === 0) return null;
  return (
    <div className={classes(styles.condition, className)}>
      {states.map((state) => (
        <span key={state}>
          <RichText text={t(`fighter.${state}`)} />
        </span>
      ))}
      {cards.map((card) => card.type !== 'fighter' && <CardStrip key={card.id} card={card} />)}
    </div>
  );
}
