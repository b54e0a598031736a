import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Button } from '#renderer/hud/Button.tsx';
import { focusOn } from '#renderer/hud/focus.ts';
import { RichText } from '#renderer/hud/RichText.tsx';
import { notePrompt } from '#renderer/input/strays.ts';
import type { CampProps } from '#renderer/play/campaign/screen.ts';
import { type CampAction, type DungeonCampaign, forSale, priceOf, resaleOf } from '#shared/games/dungeon/campaign.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { cardName, say } from '../text/names.ts';
import styles from './campaign.module.css';
import { MemberFace } from './Party.tsx';
import { memberName, tell } from './words.ts';

/** `note` stands beside the title. */
function Shelf({ title, note, children }: { title: string; note?: ReactNode; children: ReactNode }) {
  return (
    <section className={styles.shelf} aria-label={title}>
      <h3>{title}</h3>
      {note && <p>{note}</p>}
      <div className={styles.held}>{children}</div>
    </section>
  );
}

/** One hero at a time stands at the counter, beside what it has already. */
export function Camp(props: CampProps<Dungeon, DungeonCampaign>) {
  const { content, campaign, offers, stock, actions, act } = props;
  const { party } = campaign.carried.options;
  const counter = useRef<HTMLDivElement>(null);
  const [seat, setSeat] = useState(0);
  const { items = [], level = 1 } = party[seat] ?? {};
  const hero = memberName(props, seat);
  const own = (type: CampAction['type']) => actions.filter((action) => action.type === type && action.seat === seat);
  const [wares, lessons] = [forSale(campaign.carried, stock), own('train')];

  // The wares close up after a deal, so the second click of a double click would buy the next.
  useLayoutEffect(notePrompt, [stock]);

  function settle(action: CampAction): void {
    // Its button is about to go, and would take the focus with it.
    focusOn(counter.current);
    act(action);
  }

  function deal(type: CampAction['type'], card: CardId, price: number) {
    const action = own(type).find((each) => each.card === card);
    const words = tell(`deals.${type}`, { price });
    return (
      <div key={card} className={styles.deal}>
        <DungeonCard id={card} size="strip" />
        <Button
          data-deal={type}
          data-card-id={card}
          aria-label={tell(`asks.${type}`, { hero, card: cardName(card), price })}
          refusal={action ? undefined : say('reasons.gold')}
          onPress={() => action && settle(action)}
        >
          <RichText text={words} />
        </Button>
      </div>
    );
  }

  return (
    <div ref={counter} className={styles.camp} tabIndex={-1}>
      {party.length > 1 && (
        <fieldset className={styles.customers} aria-label={tell('customer')}>
          {party.map((_, each) => (
            <Button
              key={each}
              variant="bare"
              className={styles.customer}
              aria-pressed={each === seat}
              onPress={() => setSeat(each)}
            >
              <MemberFace {...props} seat={each} />
              <bdi>{memberName(props, each)}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
      <Shelf title={tell('forSale')} note={wares.length === 0 ? tell('soldOut') : tell('buyer', { hero })}>
        {wares.map((card) => deal('buy', card, priceOf(content, card)))}
      </Shelf>
      {items.length > 0 && (
        <Shelf title={tell('pack', { hero })} note={tell('bestCounts')}>
          {items.map((card) =>
            offers.buys ? deal('sell', card, resaleOf(content, card)) : <DungeonCard key={card} id={card} size="strip" />,
          )}
        </Shelf>
      )}
      {offers.training && level === 1 && (
        <Shelf
          title={tell('training')}
          note={
            <RichText
              text={lessons.length > 0 ? say('level') : tell('trainingCosts', { price: content.growth?.levels[0]?.fee })}
            />
          }
        >
          {lessons.map(({ card }) => deal('train', card, content.growth?.levels[0]?.fee ?? 0))}
        </Shelf>
      )}
    </div>
  );
}
