import { Chip } from '#renderer/hud/Chip.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { inline } from '#renderer/play/cards/prose.ts';
import { type Twist, twistCard } from '#shared/games/arena/twists.ts';
import { useLibrary } from '../library.ts';
import { TWIST_COLOUR } from './ArenaCard.tsx';
import styles from './Cards.module.css';
import { cardName, twistText } from './text.ts';

export function TwistRules({ id }: { id: string }) {
  const twist = useLibrary().twist(twistCard(id));
  return twist && <RichText text={inline(twistText(twist))} />;
}

/** A twist as one row, among the cards that affect a fighter. */
export const TwistStrip = ({ twist }: { twist: Twist }) => (
  <Chip colour={TWIST_COLOUR} icon={twist.art[0]}>
    <div className={styles.strip}>
      <div>
        <b>{cardName(twistCard(twist.id))}</b>
      </div>
      <div data-rules>
        <TwistRules id={twist.id} />
      </div>
    </div>
  </Chip>
);
