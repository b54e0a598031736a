import { FlatFace } from '#renderer/table/throws/FlatFace.tsx';
import type { DieFace } from '#shared/games/realm/constants.ts';
import { say } from '../fight/wording.ts';
import styles from './Dice.module.css';
import { diePicture } from './diePictures.ts';

/** One face of a terrain die, sized by the text around it. */
export function DieChip({ face }: { face: DieFace }) {
  return (
    <span className={styles.chip} role="img" aria-label={say(`dice.face.${face}`)}>
      <FlatFace picture={diePicture(face)} corner={16} />
    </span>
  );
}
