import { Button, type ButtonProps } from '#renderer/hud/Button.tsx';
import { useAsking } from '#renderer/play/asking/asking.ts';
import { same } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import { TOPICS } from '#shared/games/dungeon/topics.ts';
import { seatName } from '../log/lines.ts';
import { act, useLibrary, usePrompt, useViewPart } from '../state.ts';
import { paymentsIn, priceOf } from '../text/moves.ts';
import { cardName, say } from '../text/names.ts';
import styles from './Answer.module.css';
import { actionKey } from './actionKey.ts';
import { Face } from './Face.tsx';

export function Answer({ action, ...button }: { action: DungeonAction } & ButtonProps) {
  const odds = usePrompt(({ advice }) => advice?.odds.find((each) => same(each.action, action))?.chance);
  return (
    <Button
      placement="bottom"
      odds={odds}
      data-choice={action.type}
      data-action={actionKey(action)}
      onPress={() => act(action)}
      {...button}
    />
  );
}

export const useChoosesPayment = (): boolean => useAsking(TOPICS.payment)[0] === 'always';

/** The cheapest way to pay experience or, for a player who wishes to choose, every way. */
export function Payments({ actions }: { actions: DungeonAction[] }) {
  const choosing = useChoosesPayment();
  return paymentsIn(actions)
    .slice(0, choosing ? undefined : 1)
    .map((action, index) => {
      const price = { values: action.values.map(String), count: priceOf(action) };
      return (
        <Answer
          key={actionKey(action)}
          action={action}
          icon="gi:round-star"
          tip={`${say('deeds.payCards', price)} ${say('deeds.payTip')}`}
          variant={index ? 'normal' : 'primary'}
          shortcut={index ? undefined : 'Y'}
        >
          {say(choosing ? 'deeds.pay' : 'deeds.payLeast', price)}
        </Answer>
      );
    });
}

/** Each tells what bears on the choice: its items, or else its used cards and its nearest monster. */
export function Heroes({ actions, withItems }: { actions: DungeonAction[]; withItems: boolean }) {
  const heroes = useViewPart('heroes');
  const nearest = usePrompt(({ advice }) => advice?.nearest);
  const library = useLibrary();
  return actions
    .filter((action) => action.type === 'hero')
    .map((action, index) => {
      const hero = heroes[action.seat];
      if (!hero) return null;
      const items = hero.cards.filter((card) => library.card(card).type === 'item').map(cardName);
      const tiles = nearest?.[hero.seat] ?? null;
      const facts = withItems
        ? [items.length > 0 ? say('holds', { items }) : say('holdsNothing')]
        : [
            tiles !== null && say('nearest', { count: tiles }),
            hero.spent.length > 0 && say('used', { cards: hero.spent.map(cardName) }),
          ];
      const figure = say('board.figure', { name: seatName(hero.seat), hp: hero.hp, most: hero.maxHp, ac: hero.ac });
      return (
        <Answer key={hero.seat} action={action} shortcut={String(index + 1)} tip={[figure, ...facts].filter(Boolean).join(' ')}>
          <span className={styles.hero}>
            <Face seat={hero.seat} />
            <bdi>{seatName(hero.seat)}</bdi>
          </span>
        </Answer>
      );
    });
}
