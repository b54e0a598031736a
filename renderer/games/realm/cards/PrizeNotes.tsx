import { Fragment } from 'react';
import { RichText } from '#renderer/hud/RichText.tsx';
import { idsIn } from '#shared/cards/validate.ts';
import { TokenChip } from '../fight/TokenChip.tsx';
import { useContent } from '../state.ts';
import { cardName } from '../text/names.ts';
import { rulesText } from '../text/rules.ts';
import styles from './RealmCard.module.css';
import { Sign } from './Sign.tsx';

/** R52: what each prize that is named in a card, or in a part of one, would do. */
export function PrizeNotes({ of }: { of: object }) {
  const { prizes } = useContent();
  const named = idsIn(of, 'prize').flatMap(({ id }) => prizes.find((prize) => prize.id === id) ?? []);
  return named.map((prize) => (
    <span key={prize.id} className={styles.prize}>
      <Sign word={prize.kind} /> <b>{cardName(prize.id)}</b> {prize.token && <TokenChip token={prize.token} />}{' '}
      {rulesText(prize).map((text, index) => (
        <Fragment key={text}>
          {index > 0 && <br />}
          <RichText text={text} />
        </Fragment>
      ))}
    </span>
  ));
}
