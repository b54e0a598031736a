import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { CardHand, HeldCard } from '#renderer/hud/Hand.tsx';
import { AskingSwitch } from '#renderer/play/asking/AskingSwitch.tsx';
import { same } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import { act } from '../acting.ts';
import { reasonFor } from '../board/choices.ts';
import { offers } from '../board/plans.ts';
import { CommandFace, colourOf, LoreFace } from '../cards/Cards.tsx';
import { point, useAdvice, useBattle, useDecision, useLibrary, useView } from '../state.ts';
import { COMMAND_LOOK, SYMBOL_LOOKS } from '../symbols.ts';
import { nameOf } from '../text/names.ts';
import styles from './Hands.module.css';

/** Whether a click on a command card discards it to order one unit. */
export const useImprovising = create<boolean>(() => false);

/** Each card with a key that stays with it, though the hand may hold two alike. */
const keyed = (cards: string[]) =>
  cards.map((id, index) => ({ id, key: `${id} ${cards.slice(0, index).filter((each) => each === id).length}` }));

interface HandCardProps {
  id: string;
  Face: typeof LoreFace;
  action: BattleAction;
  note?: ReactNode;
  /** The units that it lights while it is hovered or focused. */
  units?: number[];
}

function HandCard({ id, Face, action, note, units }: HandCardProps) {
  const { t } = useTranslation('battle');
  const decision = useDecision();
  const advice = useAdvice();
  const offered = offers(decision, action) || Boolean(decision?.late?.some((each) => same(each, action)));
  const reason = offered ? undefined : reasonFor(advice, action);
  // A card that lights units is not enlarged, so as not to hide them.
  const lights = units !== undefined;
  const light = (on: boolean) => lights && point(on ? units : [], on ? id : null);
  const press = () => {
    point();
    useImprovising.setState(false);
    act(action);
  };
  return (
    <CardButton
      label={offered ? t(`verb.${action.type}.label`, { name: nameOf(id) }) : nameOf(id)}
      enlarged={!lights && <Face id={id} />}
      note={reason ? <span className={styles.refusal}>{t(`reason.${reason}`)}</span> : note}
      verb={offered && action.type !== 'command' && t(`verb.${action.type}.ribbon`)}
      data-choice={offered ? action.type : undefined}
      data-first={offered || undefined}
      data-id={id}
      onPress={offered ? press : undefined}
      onHoverChange={light}
      onFocusChange={(focused) => light(focused && document.activeElement?.matches(':focus-visible') === true)}
    >
      <Face id={id} size="held" />
    </CardButton>
  );
}

export function CommandHand() {
  const { t } = useTranslation('battle');
  const hand = useView(({ own }) => own?.commandHand);
  const advice = useAdvice();
  const improvising = useImprovising();
  const discarding = useDecision()?.prompt.ask === 'openingCommand';
  if (!hand?.length) return null;
  return (
    <CardHand className={styles.hand} aria-label={t('commandHand')} data-hand="command">
      {keyed(hand).map(({ id, key }) => {
        const units = improvising ? undefined : advice?.orderable[id];
        return (
          <HeldCard key={key} deck="command" back={COMMAND_LOOK}>
            <HandCard
              id={id}
              Face={CommandFace}
              action={{ type: discarding ? 'card' : improvising ? 'improvise' : 'command', card: id }}
              units={units}
              note={units && t('orderable', { count: units.length })}
            />
          </HeldCard>
        );
      })}
    </CardHand>
  );
}

export function LoreHand() {
  const { t } = useTranslation('battle');
  const hand = useView(({ own }) => own?.loreHand);
  const library = useLibrary();
  const viewer = useBattle((shown) => shown.viewer);
  const watching = useBattle((shown) => Boolean(shown.replay));
  const ask = useDecision()?.prompt.ask;
  const discarding = ask === 'discardLore' || ask === 'openingLore';
  if (!hand?.length) return null;
  return (
    <CardHand className={classes(styles.hand, styles.lore)} aria-label={t('loreHand')} data-hand="lore">
      {keyed(hand).map(({ id, key }) => (
        <HeldCard
          key={key}
          deck={`lore${viewer}`}
          back={{ icon: SYMBOL_LOOKS.lore.icon, colour: colourOf(library.ownerOf(id)) }}
          corner={!watching && <AskingSwitch topic={id} name={nameOf(id)} />}
        >
          <HandCard id={id} Face={LoreFace} action={{ type: discarding ? 'card' : 'lore', card: id }} />
        </HeldCard>
      ))}
    </CardHand>
  );
}
