import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardHand, HeldCard } from '#renderer/hud/Hand.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { AskingSwitch } from '#renderer/play/asking/AskingSwitch.tsx';
import { same } from '#shared/game.ts';
import type { ArenaAction } from '#shared/games/arena/actions.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { passingOf } from '#shared/ipc.ts';
import { ArenaCard, KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { CardHandle } from '../cards/CardHandle.tsx';
import { CardStrip } from '../cards/CardStrip.tsx';
import { cardName } from '../cards/text.ts';
import { answerId } from '../hint/describe.ts';
import { useLibrary } from '../library.ts';
import { act, useAdvice, useArena, useDecision, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import styles from './Hand.module.css';
import { Targets } from './Targets.tsx';

/** A larger hand is shown as strips, which hold the same rules in less room. */
const MOST_FACES = 5;

/** The fighters to play a card on, and when the game stops for it. */
function CardControls({ id }: { id: CardId }) {
  // A seat that is asked at every chance, as it is while another person watches, has nothing to set.
  const settable = useArena(({ players, viewer, replay }) => !replay && passingOf(players)[viewer] !== 'never');
  return (
    <div className={styles.controls}>
      <Targets card={id} />
      {settable && <AskingSwitch topic={id} name={cardName(id)} />}
    </div>
  );
}

function HeldStrip({ id }: { id: CardId }) {
  const card = useLibrary().card(id);
  return (
    <div className={styles.held}>
      <CardHandle id={id} className={styles.strip} placement="left">
        {card.type !== 'fighter' && <CardStrip card={card} />}
      </CardHandle>
      <CardControls id={id} />
    </div>
  );
}

export function PowerCards() {
  const { t } = useTranslation('arena');
  const hand = useView((view) => view.hand.power);
  if (hand.length === 0) return null;
  const large = hand.length > MOST_FACES;
  const back = { ...SYMBOL_LOOKS.power, colour: KIND_LOOKS.ploy.colour };
  return (
    <CardHand className={large ? styles.strips : styles.faces} aria-label={t('hand.power')}>
      {hand.map((id, order) =>
        large ? (
          <HeldStrip key={id} id={id} />
        ) : (
          <HeldCard key={id} deck="power" back={back} order={order} corner={<CardControls id={id} />}>
            <CardHandle id={id}>
              <ArenaCard id={id} size="held" />
            </CardHandle>
          </HeldCard>
        ),
      )}
    </CardHand>
  );
}

/** A12. It is apart from the card, so that a click on the card does not spend the activation. */
function Exchange({ card }: { card: CardId }) {
  const { t } = useTranslation('arena');
  const decision = useDecision();
  const action: ArenaAction = { type: 'discard', card };
  const reason = useAdvice()?.refusals.find((refused) => same(refused.action, action))?.reason;
  if (decision?.prompt.ask !== 'activate' || decision.actions.length === 0) return null;
  return (
    <Button
      className={styles.exchange}
      icon="gi:cycle"
      label={t('hand.exchange', { card: cardName(card) })}
      tip={t('hand.exchangeTip')}
      placement="right"
      refusal={reason && t(`reasons.${reason}`)}
      data-choice={reason ? undefined : 'exchange'}
      data-answer={answerId(action)}
      onPress={() => act(action)}
    />
  );
}

function Objective({ id }: { id: CardId }) {
  const { t } = useTranslation('arena');
  const card = useLibrary().card(id);
  const progress = useAdvice()?.progress[id];
  if (card.type !== 'objective') return null;
  const met = progress && progress.have >= progress.need;
  const detail = progress && t(met ? `hand.met.${card.when}` : 'hand.progress', progress);
  return (
    <>
      <CardHandle id={id} className={styles.strip} placement="top start" detail={detail}>
        <CardStrip card={card}>
          {progress && (
            <span className={styles.progress} data-met={met || undefined}>
              {met ? <Icon name="check" label={detail} /> : t('hand.share', progress)}
            </span>
          )}
        </CardStrip>
      </CardHandle>
      <Exchange card={id} />
    </>
  );
}

export function Objectives() {
  const { t } = useTranslation('arena');
  const hand = useView((view) => view.hand.objectives);
  if (hand.length === 0) return null;
  return (
    <Toolbar className={styles.objectives} orientation="vertical" aria-label={t('hand.objectives')} data-objectives>
      {hand.map((id) => (
        <Objective key={id} id={id} />
      ))}
    </Toolbar>
  );
}
