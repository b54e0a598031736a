import { FlatFace } from '#renderer/table/throws/FlatFace.tsx';
import type { Family } from '#shared/games/realm/families.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import styles from './TokenChip.module.css';
import { facePicture } from './tokenPictures.ts';
import { faceName, say } from './wording.ts';

/** Both faces of a combat token, sized by the text around it. */
export function TokenChip({ token, family }: { token: string; family?: Family }) {
  const [front, back] = facesOf(token);
  return (
    <span className={styles.chip} role="img" aria-label={say('token.both', { front: faceName(front), back: faceName(back) })}>
      <FlatFace picture={facePicture(front, undefined, family)} corner={50} />
      <FlatFace picture={facePicture(back, undefined, family)} corner={50} />
    </span>
  );
}
