import type { DieFace } from '../../../../shared/games/realm/words';
import { FlatFace } from '../../../table/throws/FlatFace';
import { say } from '../fight/wording';
import styles from './Dice.module.css';
import { diePicture } from './diePictures';

/** One face of a terrain die, sized by the text around it. */
export function DieChip({ face }: { face: DieFace }) {
  return (
    <span className={styles.chip} role="img" aria-label={say(`dice.face.${face}`)}>
      <FlatFace picture={diePicture(face)} corner={16} />
    </span>
  );
}
