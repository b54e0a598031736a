import { useTranslation } from 'react-i18next';
import { CardButton } from '../../../hud/CardButton';
import { CardRow, Panel } from '../../../hud/Panel';
import { ArenaCard } from '../cards/ArenaCard';
import { cardName } from '../cards/text';
import { useLibrary } from '../library';
import { act, useArena } from '../state';
import styles from './Ladder.module.css';

/** A37: the cards on offer, and then those of the deck that the one taken may replace. */
export function Prizes() {
  const { t } = useTranslation('arena');
  const library = useLibrary();
  const decision = useArena((shown) => shown.decision);
  const choices = decision?.actions.flatMap((action) => (action.type === 'take' || action.type === 'drop' ? action : [])) ?? [];
  const [first] = choices;
  if (!first) return null;
  const taken = decision?.prompt.card;
  return (
    <div className={styles.middle} data-wide>
      <Panel title={t(`prizes.${first.type}.${library.card(first.card).type}`)}>
        <div className={styles.choice}>
          {taken && <ArenaCard id={taken} />}
          <CardRow>
            {choices.map((action) => (
              <CardButton
                key={action.card}
                label={t(`prizes.${action.type}.label`, { card: cardName(action.card) })}
                enlarged={taken && <ArenaCard id={action.card} />}
                placement="right"
                data-card={action.card}
                data-choice={action.type}
                onPress={() => act(action)}
              >
                <ArenaCard id={action.card} small={Boolean(taken)} />
              </CardButton>
            ))}
          </CardRow>
        </div>
      </Panel>
    </div>
  );
}
