import styles from './Dice.module.css';
import { DiceTray } from './DiceTray.tsx';
import { useRoll } from './useRoll.ts';

/** Dice that strike are shown by the fight, between its trays. */
export function DicePanel() {
  const roll = useRoll();
  if (!roll || roll.purpose === 'strike') return null;
  return (
    <div className={styles.panel}>
      <DiceTray roll={roll} />
    </div>
  );
}
