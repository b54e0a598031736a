import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton, type CardButtonProps } from '#renderer/hud/CardButton.tsx';
import { Chip } from '#renderer/hud/Chip.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Odds } from '#renderer/hud/Odds.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { TipText } from '#renderer/hud/Tip.tsx';
import { idsIn } from '#shared/cards/validate.ts';
import { same } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { setGoal } from '../goal/goal.ts';
import { placesOf } from '../goal/places.ts';
import { choose, useChoices } from '../panels/choices.ts';
import { isMoveOf, verbOf } from '../panels/moves.ts';
import { lookAt, usePointing } from '../panels/pointing.ts';
import { useLibrary, useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import { abilityText, rulesText } from '../text/rules.ts';
import styles from './CardHandle.module.css';
import { lookOf } from './look.ts';
import { Orbs } from './Orbs.tsx';
import { Branch, RealmCard } from './RealmCard.tsx';

interface Props extends Pick<CardButtonProps, 'placement' | 'className' | 'excludeFromTabOrder' | 'children'> {
  id: CardId;
  /** It is only there to be read, whatever the prompt. */
  inert?: boolean;
  /** Its children are the whole card already. */
  whole?: boolean;
  /** Shows on a ribbon what a press does. */
  ribbon?: boolean;
  /** Takes the focus at a prompt that offers it. */
  first?: boolean;
  /** Pressing it makes its place the viewer's goal, when the prompt has no use for it. */
  errand?: boolean;
  /** What a press does, where that is more than one of the prompt's actions. */
  press?: { choice: string; verb: string; run(): void };
}

export function useTierOdds(id: CardId) {
  const tiers = useChoices().advice?.tiers[id];
  const card = useLibrary().card(id);
  const tested = card.type === 'quest' && card.trial.by === 'test' ? card.trial.tiers : [];
  const odds = (index: number) => <Odds chance={tiers?.[index] ?? 0} unwanted={tested[index]?.successes === 0} />;
  return tiers && ((index: number, words: ReactNode) => <Branch aside={odds(index)}>{words}</Branch>);
}

/** At the usual width, such a card would be taller than a small window. */
const isWordy = (card: Card) => rulesText(card).join('').length + 100 * idsIn(card, 'prize').length > 260;

/** A card in play, with the viewer's chance of each tier on a quest. */
export function TableCard({ id }: { id: CardId }) {
  const card = useLibrary().card(id);
  return <RealmCard card={card} className={isWordy(card) ? styles.wordy : undefined} branch={useTierOdds(id)} />;
}

export function CardChip({ id, children }: { id: CardId; children?: ReactNode }) {
  const card = useLibrary().card(id);
  const content = useRealm((shown) => shown.content);
  return (
    <Chip colour={lookOf(card, content).paint} icon={card.art[0] ?? ''}>
      {children}
    </Chip>
  );
}

function Ways({ card, moves, onClose }: { card: Card; moves: RealmAction[]; onClose(): void }) {
  const { t } = useTranslation('realm');
  const choices = useChoices();
  const words = (move: RealmAction) => {
    if (move.type === 'learn') return <Orbs orbs={move.trophies} />;
    const ability = move.type === 'use' && 'abilities' in card && card.abilities[move.ability];
    return <RichText text={ability ? abilityText(ability) : verbOf(move, choices)} />;
  };
  return (
    <Dialog title={t(moves[0]?.type === 'learn' ? 'ways.learn' : 'ways.use')} onClose={onClose}>
      <div className={styles.ways}>
        <RealmCard card={card} size="small" />
        <div>
          {moves.map((move, index) => (
            <Button
              key={JSON.stringify(move)}
              autoFocus={index === 0}
              data-choice={move.type}
              onPress={() => {
                onClose();
                choose(move);
              }}
            >
              {words(move)}
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

/** Any likeness of a card: it enlarges, points at its place on the map, and does what the prompt allows with it. */
export function CardHandle({ id, inert, whole, ribbon, first, errand, press, ...button }: Props) {
  const { t } = useTranslation('realm');
  const choices = useChoices();
  const [asking, setAsking] = useState(false);
  const card = useLibrary().card(id);
  const hexes = placesOf(id);
  const point = usePointing(hexes);

  const moves = inert ? [] : choices.actions.filter(isMoveOf(id));
  const [move] = moves;
  const verb = press?.verb ?? (move && verbOf(move, choices));
  const words = verb && <RichText text={verb} />;
  const refusal = inert || verb ? undefined : choices.refusal(isMoveOf(id));
  const risk = choices.advice?.warnings.find(({ action }) => moves.some((each) => same(each, action)));
  const caution = risk ? t(`warnings.${risk.warning}`) : refusal;
  const aims = errand && !move && hexes.length > 0;
  const note = (caution || aims || (!whole && words && !ribbon)) && (
    <TipText title={words} refusal={caution}>
      {aims && t('journey.set')}
    </TipText>
  );
  const visit = () => {
    lookAt(hexes);
    if (aims) setGoal({ card: id });
  };
  return (
    <>
      <CardButton
        label={verb ? t('cardMove', { card: cardName(id), verb: verb.replace('[gold]', t('symbols.gold')) }) : cardName(id)}
        enlarged={!whole && <TableCard id={id} />}
        note={note}
        verb={ribbon && words}
        data-choice={press?.choice ?? move?.type}
        data-of={id}
        data-first={first || undefined}
        onPressUp={visit}
        onHoverChange={point}
        onFocusChange={point}
        onPress={press?.run ?? (move && (() => (moves.length > 1 ? setAsking(true) : choose(move))))}
        {...button}
      />
      {asking && move && <Ways card={card} moves={moves} onClose={() => setAsking(false)} />}
    </>
  );
}
