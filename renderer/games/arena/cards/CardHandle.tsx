import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardButton, type CardButtonProps } from '#renderer/hud/CardButton.tsx';
import { Odds, percent } from '#renderer/hud/Odds.tsx';
import { RichLine } from '#renderer/hud/RichText.tsx';
import { same } from '#shared/game.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { act, useAdvice, useDecision, useView } from '../state.ts';
import { ArenaCard } from './ArenaCard.tsx';
import styles from './Cards.module.css';
import { cardName } from './text.ts';

type Props = Omit<CardButtonProps, 'label' | 'id'> & { id: CardId; detail?: string; children: ReactNode };

/** A card in the viewer's hand: it enlarges, and it is pressed to be played or discarded, or says why it cannot be. */
export function CardHandle({ id, detail, ...button }: Props) {
  const { t } = useTranslation('arena');
  const decision = useDecision();
  const advice = useAdvice();
  // At an activation, an objective is exchanged by a button of its own.
  const offered = decision?.prompt.ask === 'activate' ? decision.late : decision?.actions;
  const action = offered?.find((each) => (each.type === 'play' || each.type === 'discard') && each.card === id);
  const isPower = useView((view) => view.hand.power.includes(id));
  const missed = isPower && !action && decision?.prompt.ask === 'activate' && decision.actions.length > 0;
  const refused = advice?.refusals.find(({ action: each }) => each.type === 'play' && each.card === id)?.reason;
  const reason = refused ?? (missed ? 'stepOver' : undefined);
  const { chance, backlash = 0 } = advice?.spells.find((spell) => same(spell.action, action)) ?? {};
  const verb = action?.type;
  const note = (detail || verb || reason) && (
    <>
      {detail && <span>{detail}</span>}
      {verb && <span>{t(`hand.${verb}Tip`)}</span>}
      <RichLine as="span" text={backlash > 0 && t('preview.backlash', { percent: percent(backlash) })} />
      {reason && <span className={styles.refusal}>{t(`reasons.${reason}`)}</span>}
    </>
  );
  return (
    <CardButton
      label={verb ? t(`hand.${verb}`, { card: cardName(id) }) : cardName(id)}
      enlarged={<ArenaCard id={id} />}
      note={note}
      verb={verb && (chance === undefined ? t(`hand.${verb}Verb`) : <Odds chance={chance} />)}
      data-card={id}
      data-choice={verb}
      data-first={(verb === 'play' && !decision?.late) || undefined}
      onPress={action && (() => act(action))}
      {...button}
    />
  );
}
