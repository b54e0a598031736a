// What a camp offers the hero who stands at its counter.
import { type ReactNode, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import { Button, type ButtonProps } from '#renderer/hud/Button.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { CampProps } from '#renderer/play/campaign/screen.ts';
import { type Seat, same } from '#shared/game.ts';
import {
  type CampAction,
  type DungeonCampaign,
  forSale,
  hasRoom,
  priceOf,
  resaleOf,
  stashOf,
} from '#shared/games/dungeon/campaign.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { alternativesTo, nextRung, powersOf, unlearnt } from '#shared/games/dungeon/training.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { CardChip, DungeonCard } from '../cards/DungeonCard.tsx';
import { say } from '../text/names.ts';
import styles from './campaign.module.css';
import { MemberFace } from './Sheet.tsx';
import { memberAt, memberName, namesIn, rungText, tell } from './words.ts';

export type CounterProps = CampProps<Dungeon, DungeonCampaign> & { seat: Seat };

const isLegal = ({ actions }: CounterProps, action: CampAction) => actions.some((legal) => same(legal, action));

interface DealProps extends Pick<ButtonProps, 'refusal'> {
  at: CounterProps;
  action: CampAction;
  price?: number;
}

/** `refusal` is shown if the action is not legal. */
function DealButton({ at, action, price, refusal }: DealProps) {
  return (
    <Button
      data-deal={action.type}
      data-card-id={action.card}
      aria-label={action.card && tell(`asks.${action.type}`, { ...namesIn(at, action), price })}
      refusal={isLegal(at, action) ? undefined : (refusal ?? say('reasons.gold'))}
      onPress={() => at.act(action)}
    >
      <RichText text={tell(`deals.${action.type}`, { price })} />
    </Button>
  );
}

const Deal = (props: DealProps) => (
  <div className={styles.deal}>
    {props.action.card && <DungeonCard id={props.action.card} size="strip" />}
    <DealButton {...props} />
  </div>
);

export const SellButton = ({ at, card }: { at: CounterProps; card: CardId }) =>
  at.offers.buys && <DealButton at={at} action={{ type: 'sell', card }} price={resaleOf(at.content, card)} />;

function Shelf({ note, children }: { note: string; children?: ReactNode }) {
  return (
    <>
      <p className={styles.note}>
        <RichText text={note} />
      </p>
      <div className={styles.held}>{children}</div>
    </>
  );
}

export function Market(props: CounterProps) {
  const { content, campaign, stock, seat } = props;
  const wares = forSale(campaign.carried, stock);
  const buyer = tell(hasRoom(content, memberAt(props, seat)) ? 'buyer' : 'buyerFull', { hero: memberName(props, seat) });
  return (
    <Shelf note={wares.length === 0 ? tell('soldOut') : `${buyer} ${tell('bestCounts')}`}>
      {wares.map((card) => (
        <Deal key={card} at={props} action={{ type: 'buy', seat, card }} price={priceOf(content, card)} />
      ))}
    </Shelf>
  );
}

/** The next level's choices are shown even before it is open, so that the player knows what to save for. */
export function Training(props: CounterProps) {
  const { content, campaign, seat } = props;
  const member = memberAt(props, seat);
  const rung = nextRung(content, member);
  if (!rung) return <Shelf note={tell('topLevel')} />;
  const lacking = rung.renown - campaign.carried.renown;
  const refusal = lacking > 0 ? tell('rung.unknown', { n: lacking }) : undefined;
  const train: CampAction = { type: 'train', seat, level: rung.level };
  const lessons: CampAction[] = unlearnt(content, member, rung.kind).map((card) => ({ ...train, card }));
  return (
    <Shelf note={`${rungText(lessons.length > 0 ? rung : { ...rung, kind: undefined })} ${refusal ?? ''}`}>
      {(lessons.length > 0 ? lessons : [train]).map((action, index) => (
        <Deal key={action.card ?? index} at={props} action={action} price={rung.fee} refusal={refusal} />
      ))}
    </Shelf>
  );
}

export function Powers(props: CounterProps) {
  const { content, seat } = props;
  const member = memberAt(props, seat);
  const powers = powersOf(content, member);
  // A new power takes the place of the old, and stays chosen.
  const [place, setPlace] = useState(0);
  const old = powers[place] ?? powers[0] ?? '';
  return (
    <>
      <p className={styles.note}>{tell('swapping')}</p>
      <Toolbar className={styles.chips} aria-label={tell('powers')}>
        {powers.map((id, index) => (
          <CardChip
            key={index}
            id={id}
            named
            className={styles.pick}
            enlarged={null}
            aria-pressed={id === old}
            onPress={() => setPlace(index)}
          />
        ))}
      </Toolbar>
      <div className={styles.held}>
        {old && (
          <div className={styles.current}>
            <DungeonCard id={old} size="strip" />
          </div>
        )}
        {alternativesTo(content, member, old).map((card) => (
          <Deal key={card} at={props} action={{ type: 'swap', seat, card, old }} />
        ))}
      </div>
    </>
  );
}

export function Trade(props: CounterProps) {
  const { content, campaign, seat, act } = props;
  const room = hasRoom(content, memberAt(props, seat));
  const stash = stashOf(campaign.carried);
  const gift = (card: CardId) => {
    const action = { type: 'give', seat, card } as const;
    const offer = isLegal(props, action) && { label: tell('asks.give', namesIn(props, action)), onPress: () => act(action) };
    return (
      <CardChip
        key={card}
        id={card}
        named
        placement="top"
        className={styles.pick}
        data-deal="give"
        data-card-id={card}
        {...offer}
      />
    );
  };
  return (
    <>
      <p className={styles.note}>{tell(room ? 'taker' : 'full', { hero: memberName(props, seat) })}</p>
      {campaign.carried.options.party.map(
        ({ items = [] }, owner) =>
          owner !== seat && (
            <Toolbar key={owner} className={styles.owner} aria-label={memberName(props, owner)}>
              <MemberFace {...props} seat={owner} />
              {items.length > 0 ? items.map(gift) : <small>{tell('nothing')}</small>}
            </Toolbar>
          ),
      )}
      {content.growth && (
        <section className={styles.stash}>
          <h3>{tell('stash')}</h3>
          {stash.length === 0 && <small>{tell('nothing')}</small>}
          {stash.map((card) => (
            <div key={card} className={styles.slot}>
              {gift(card)}
              <SellButton at={props} card={card} />
            </div>
          ))}
        </section>
      )}
    </>
  );
}
