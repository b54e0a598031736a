import type { ReactNode } from 'react';
import type { Ask, DungeonAction } from '../../../../shared/games/dungeon/actions';
import type { DungeonEvent } from '../../../../shared/games/dungeon/events';
import type { CardId } from '../../../../shared/games/dungeon/words';
import { CardButton } from '../../../hud/CardButton';
import { Deal } from '../../../hud/Deal';
import { CardRow, Panel } from '../../../hud/Panel';
import { RichText } from '../../../hud/RichText';
import { useTelling } from '../../../hud/telling';
import { DungeonCard } from '../cards/DungeonCard';
import { DECK_LOOKS, deckOf } from '../cards/look';
import { seatName } from '../log/lines';
import { act, useDungeon, useLibrary } from '../state';
import { actionKey, priceOf } from '../text/moves';
import { cardName, say } from '../text/names';
import { Face } from './Face';
import { Stat } from './Plates';
import { Answer } from './Prompt';
import styles from './Stage.module.css';

/** Each of these brings its card into the spotlight, until the next does or the turn ends. */
const SPOTLIT: DungeonEvent['type'][] = [
  'encounter',
  'treasure',
  'tactic',
  'trapActs',
  'used',
  'spawned',
  'turn',
  'moved',
  'tile',
];

/** These are answered with an eye on the board, so their card stays at its side. */
const ABOUT_SPOTLIGHT: (Ask | undefined)[] = ['parry', 'victim', 'land', 'cancel', 'payCancel'];

/** The card that is acting: an encounter, a power, or a monster's, with the line that it follows. */
export function Spotlight() {
  const library = useLibrary();
  const log = useDungeon((shown) => shown.log);
  const reacting = useDungeon(
    ({ decision }) => Boolean(decision?.actions.length) && ABOUT_SPOTLIGHT.includes(decision?.prompt.ask),
  );
  const telling = useTelling<DungeonEvent>();
  const index = log.findLastIndex(({ type }) => SPOTLIT.includes(type));
  const event = log[index];
  if (!(telling || reacting) || !event || !('card' in event) || !event.card) return null;
  const face =
    event.type === 'tactic' ? (
      <DungeonCard id={event.card} line={event.line} enraged={event.enraged} />
    ) : (
      <DungeonCard id={event.card} />
    );
  const deck = deckOf(library.card(event.card));
  return (
    <div className={styles.spotlight} data-spotlight>
      {event.type === 'encounter' || event.type === 'treasure' ? (
        <Deal key={index} deck={deck} back={DECK_LOOKS[deck]}>
          {face}
        </Deal>
      ) : (
        face
      )}
    </div>
  );
}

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

function Options({ actions }: { actions: DungeonAction[] }) {
  const heroes = useDungeon(({ view }) => view.heroes);
  return (
    <div className={styles.options}>
      {actions.map((action) => {
        const key = JSON.stringify(action);
        if (action.type === 'pay') {
          return (
            <Answer key={key} action={action} icon="gi:round-star">
              {say('deeds.pay', { values: action.values.map(String), count: priceOf(action) })}
            </Answer>
          );
        }
        const hero = action.type === 'hero' && heroes[action.seat];
        return (
          hero && (
            <Answer key={key} action={action}>
              <span className={styles.hero}>
                <Face seat={hero.seat} />
                <bdi>{seatName(hero.seat)}</bdi>
                <small>{say('health', { hp: hero.hp, most: hero.maxHp })}</small>
              </span>
            </Answer>
          )
        );
      })}
    </div>
  );
}

/** The choices that are made among cards, heroes and payments. */
export function Stage() {
  const library = useLibrary();
  const { decision, view } = useDungeon((shown) => shown);
  if (!decision?.actions.length) return null;
  const { actions, prompt } = decision;
  const { ask } = prompt;
  const title = say(`titles.${ask}`);
  const cards = ask === 'shop' ? view.shop : actions.flatMap((action) => (action.type === 'card' ? action.card : []));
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
        <Panel title={title} aside={ask === 'shop' && <Stat of="gold" value={view.gold ?? 0} />}>
          <Cards cards={cards} actions={actions} verb={verb} />
        </Panel>
      </div>
    );
  }
  if (ask === 'payCancel') {
    return (
      <div className={styles.above}>
        <Options actions={actions} />
      </div>
    );
  }
  if (ask !== 'owner' && ask !== 'ally' && ask !== 'payLevel') return null;
  return (
    <div className={styles.middle}>
      <Panel title={title}>
        <div className={styles.beside}>
          {prompt.card && <DungeonCard id={prompt.card} />}
          <Options actions={actions} />
        </div>
      </Panel>
    </div>
  );
}
