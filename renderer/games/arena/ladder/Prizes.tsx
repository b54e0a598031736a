import { useTranslation } from 'react-i18next';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { CardRow, Panel } from '#renderer/hud/Panel.tsx';
import { ArenaCard } from '../cards/ArenaCard.tsx';
import { CardStrip } from '../cards/CardStrip.tsx';
import { cardName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { act, useArena } from '../state.ts';
import styles from './Ladder.module.css';

/** In a match of a ladder of format 1: the cards on offer, and then those of the deck that the one taken may replace. */
export function Prizes() {
  const { t } = useTranslation('arena');
  const library = useLibrary();
  const decision = useArena((shown) => shown.decision);
  const choices = decision?.actions.flatMap((action) => (action.type === 'take' || action.type === 'drop' ? action : [])) ?? [];
  const [first] = choices;
  if (!first) return null;
  const taken = decision?.prompt.card;
  const buttons = choices.map((action) => {
    const card = library.card(action.card);
    return (
      <CardButton
        key={action.card}
        label={t(`prizes.${action.type}.label`, { card: cardName(action.card) })}
        data-card={action.card}
        data-choice={action.type}
        onPress={() => act(action)}
      >
        {taken && card.type !== 'fighter' ? <CardStrip card={card} /> : <ArenaCard id={action.card} />}
      </CardButton>
    );
  });
  return (
    <div className={styles.middle} data-wide>
      <Panel title={t(`prizes.${first.type}.${library.card(first.card).type}`)}>
        {taken ? (
          <div className={styles.swap}>
            <ArenaCard id={taken} />
            <div className={styles.deck}>{buttons}</div>
          </div>
        ) : (
          <CardRow>{buttons}</CardRow>
        )}
      </Panel>
    </div>
  );
}
