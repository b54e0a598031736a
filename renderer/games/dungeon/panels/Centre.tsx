import type { ReactNode } from 'react';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { CardRow, Panel } from '#renderer/hud/Panel.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Options } from '#renderer/play/cards/Options.tsx';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { act, useLibrary, usePrompt, useViewPart } from '../state.ts';
import { optionText } from '../text/language.ts';
import { cardName, say } from '../text/names.ts';
import { Heroes, Payments, useChoosesPayment } from './Answer.tsx';
import { actionKey } from './actionKey.ts';
import styles from './Centre.module.css';
import { Stat } from './Plates.tsx';

function Cards({ cards, actions, verb }: { cards: CardId[]; actions: DungeonAction[]; verb(card: CardId): ReactNode }) {
  return (
    <CardRow>
      {cards.map((card) => {
        const action = actions.find((each) => each.type === 'card' && each.card === card);
        return (
          <CardButton
            key={card}
            label={cardName(card)}
            verb={verb(card)}
            note={!action && say('reasons.gold')}
            data-card-id={card}
            data-choice={action?.type}
            data-action={action && actionKey(action)}
            onPress={action && (() => act(action))}
          >
            <DungeonCard id={card} />
          </CardButton>
        );
      })}
    </CardRow>
  );
}

/** The choices that are made among cards, options, heroes and payments. */
export function Centre() {
  const library = useLibrary();
  const decision = usePrompt(({ decision }) => (decision?.actions.length && decision.prompt.ask !== 'hero' ? decision : null));
  const [shop, gold, heroes] = [useViewPart('shop'), useViewPart('gold'), useViewPart('heroes')];
  const choosesPayment = useChoosesPayment();
  if (!decision) return null;
  const { actions, prompt } = decision;
  const { ask } = prompt;
  const title = say(`titles.${ask}`);
  const cards = ask === 'shop' ? shop : actions.flatMap((action) => (action.type === 'card' ? action.card : []));
  const verb = (card: CardId) => {
    const item = library.card(card);
    return ask === 'shop' && item.type === 'item' ? (
      <RichText text={say('deeds.buy', { price: item.price })} />
    ) : (
      say(`deeds.${ask}`)
    );
  };
  if (cards.length > 0) {
    return (
      <div className={styles.middle}>
        <Panel title={title} aside={ask === 'shop' && <Stat of="gold" value={gold ?? 0} />}>
          <Cards cards={cards} actions={actions} verb={verb} />
        </Panel>
      </div>
    );
  }
  const row = (buttons: ReactNode) => (
    <div className={styles.above}>
      <div className={styles.options}>{buttons}</div>
    </div>
  );
  if (ask === 'option')
    return row(<Options options={prompt.options} actions={actions} textOf={(option) => optionText(option, prompt.onFoe)} />);
  if (ask === 'payCancel') return choosesPayment && row(<Payments actions={actions} />);
  if (ask === 'owner' || ask === 'ally')
    return row(<Heroes actions={actions} withItems={ask === 'owner' && library.card(prompt.card ?? '').type === 'item'} />);
  const hero = ask === 'payLevel' && heroes[prompt.hero ?? 0];
  if (!hero) return null;
  return (
    <div className={styles.middle}>
      <Panel title={title}>
        <div className={styles.beside}>
          <DungeonCard id={hero.id} />
          <div className={styles.level}>
            <p>
              <RichText text={say('level')} />
            </p>
            <div className={styles.options}>
              <Payments actions={actions} />
            </div>
          </div>
        </div>
      </Panel>
    </div>
  );
}
