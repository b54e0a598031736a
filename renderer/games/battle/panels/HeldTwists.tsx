import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Chip } from '#renderer/hud/Chip.tsx';
import type { Seat } from '#shared/game.ts';
import { twistCard, twistsOf } from '#shared/games/battle/twists.ts';
import { TwistRules } from '../cards/TwistRules.tsx';
import { useBattle } from '../state.ts';
import { COMMAND_LOOK } from '../symbols.ts';
import { nameOf } from '../text/names.ts';
import styles from './Plates.module.css';

/** B42: a tile for each twist that a seat holds. */
export function HeldTwists({ seat }: { seat: Seat }) {
  const content = useBattle((shown) => shown.content);
  const options = useBattle((shown) => shown.options);
  const twists = twistsOf({ content, options }, seat);
  if (twists.length === 0) return null;
  return (
    <div className={styles.twists}>
      {twists.map(({ id, art }) => {
        const name = nameOf(twistCard(id));
        const note = (
          <>
            <b>{name}</b> <TwistRules id={id} />
          </>
        );
        return (
          <CardButton key={id} label={name} note={note} placement="right" data-twist={id}>
            <Chip colour={COMMAND_LOOK.colour} icon={art[0]} />
          </CardButton>
        );
      })}
    </div>
  );
}
