import type { ReactNode } from 'react';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Deal } from '#renderer/hud/Deal.tsx';
import { CardRow, Panel } from '#renderer/hud/Panel.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Options } from '#renderer/play/cards/Options.tsx';
import { useShownEvent } from '#renderer/play/shownEvent.ts';
import type { Ask, DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { DECK_LOOKS, deckOf } from '../cards/look.ts';
import { seatName } from '../log/lines.ts';
import { act, useDungeon, useLibrary, usePrompt, useViewPart } from '../state.ts';
import { optionText } from '../text/language.ts';
import { priceOf } from '../text/moves.ts';
import { cardName, say } from '../text/names.ts';
import { actionKey } from './actionKey.ts';
import styles from './Centre.module.css';
import { Face } from './Face.tsx';
import { Stat } from './Plates.tsx';
import { Answer } from './Prompt.tsx';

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
  const reacting = usePrompt(
    ({ decision }) => Boolean(decision?.actions.length) && ABOUT_SPOTLIGHT.includes(decision?.prompt.ask),
  );
  const telling = useShownEvent<DungeonEvent>();
  const index = log.findLastIndex(({ type }) => SPOTLIT.includes(type));
  const event = log[index];
  if (!(telling || reacting) || !event || !('card' in event) || !event.card) return null;
  const face =
    event.type === 'tactic' ? (
      <DungeonCard id={event.card} line={event.line} phase={event.phase} />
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

/** The cheapest first, which the key takes. */
function Payments({ actions }: { actions: DungeonAction[] }) {
  const ways = actions.flatMap((action) => (action.type === 'pay' ? action : [])).toSorted((a, b) => priceOf(a) - priceOf(b));
  return (
    <div className={styles.options}>
      {ways.map((action, index) => (
        <Answer
          key={actionKey(action)}
          action={action}
          icon="gi:round-star"
          tip={say('deeds.payTip')}
          variant={index ? 'normal' : 'primary'}
          shortcut={index ? undefined : 'Y'}
        >
          {say('deeds.pay', { values: action.values.map(String), count: priceOf(action) })}
        </Answer>
      ))}
    </div>
  );
}

/** Each with what bears on the choice: its health, and its items or else its used cards and its nearest monster. */
function Heroes({ actions, withItems }: { actions: DungeonAction[]; withItems: boolean }) {
  const heroes = useViewPart('heroes');
  const nearest = usePrompt(({ advice }) => advice?.nearest);
  const library = useLibrary();
  return (
    <div className={styles.options}>
      {actions.map((action, index) => {
        const hero = action.type === 'hero' && heroes[action.seat];
        if (!hero) return null;
        const items = hero.cards.filter((card) => library.card(card).type === 'item').map(cardName);
        const tiles = nearest?.[hero.seat] ?? null;
        const facts = withItems
          ? [items.length > 0 ? say('holds', { items }) : say('holdsNothing')]
          : [
              tiles !== null && say('nearest', { count: tiles }),
              hero.spent.length > 0 && say('used', { cards: hero.spent.map(cardName) }),
            ];
        return (
          <Answer key={hero.seat} action={action} shortcut={String(index + 1)}>
            <span className={styles.hero}>
              <Face seat={hero.seat} />
              <span>
                <bdi>{seatName(hero.seat)}</bdi> <small>{say('health', { hp: hero.hp, most: hero.maxHp })}</small>
              </span>
              <small>{facts.filter(Boolean).join(' ')}</small>
            </span>
          </Answer>
        );
      })}
    </div>
  );
}

/** The choices that are made among cards, heroes and payments. */
export function Centre() {
  const library = useLibrary();
  const decision = usePrompt(({ decision }) => (decision?.actions.length && decision.prompt.ask !== 'hero' ? decision : null));
  const [shop, gold, heroes] = [useViewPart('shop'), useViewPart('gold'), useViewPart('heroes')];
  const adventure = useViewPart('adventure');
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
  if (ask === 'option') {
    return (
      <div className={styles.above}>
        <div className={styles.options}>
          <Options options={prompt.options} actions={actions} textOf={(option) => optionText(option, prompt.onFoe)} />
        </div>
      </div>
    );
  }
  if (ask === 'payCancel') {
    return (
      <div className={styles.above}>
        <Payments actions={actions} />
      </div>
    );
  }
  if (ask !== 'owner' && ask !== 'ally' && ask !== 'payLevel') return null;
  // An adventure may ask too, and has no card to show.
  const about = prompt.card === adventure.id ? undefined : (prompt.card ?? heroes[prompt.hero ?? 0]?.id);
  return (
    <div className={styles.middle}>
      <Panel title={title}>
        <div className={styles.beside}>
          {about && <DungeonCard id={about} />}
          {ask === 'payLevel' ? (
            <div className={styles.level}>
              <p>
                <RichText text={say('level')} />
              </p>
              <Payments actions={actions} />
            </div>
          ) : (
            <Heroes actions={actions} withItems={ask === 'owner' && library.card(about ?? '').type === 'item'} />
          )}
        </div>
      </Panel>
    </div>
  );
}
