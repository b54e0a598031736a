import { useMemo } from 'react';
import type { DungeonAction } from '../../../../shared/games/dungeon/actions';
import type { DungeonAdvice } from '../../../../shared/games/dungeon/advice';
import type { Square } from '../../../../shared/games/dungeon/squares';
import type { Dungeon } from '../../../../shared/games/dungeon/terms';
import type { CardId } from '../../../../shared/games/dungeon/words';
import type { Shown } from '../../../table/sitting';
import { act, dungeonNow, libraryOf, useAttention, useDungeon } from '../state';
import type { Offer } from '../text/moves';

/** What choosing a square does: walk there, or pick the figure on it. */
export interface Choice {
  square: Square;
  action: DungeonAction;
  route?: DungeonAdvice['routes'][number];
  offer?: Offer;
}

const expected = ({ targets }: Offer) => targets.reduce((sum, { chance, damage }) => sum + chance * damage, 0);

type Scene = Pick<Shown<Dungeon>, 'content' | 'view' | 'decision' | 'advice'>;

/** A foe is offered with the card that is armed or, with none, the at-will power that promises most. */
function choicesOf({ content, view, decision, advice }: Scene, armed: CardId | null): Choice[] {
  if (!decision || !advice) return [];
  const usable = ({ card }: Offer) => {
    const printed = libraryOf(content).card(card);
    return armed ? card === armed : printed.type === 'power' && printed.kind === 'atWill';
  };
  const offers = advice.attacks.filter(usable).toSorted((a, b) => expected(b) - expected(a));
  const foes = view.foes.flatMap(({ id, square }): Choice[] => {
    const offer = offers.find(({ foe }) => foe === id);
    if (offer) return [{ square, offer, action: { type: 'attack', card: offer.card, foe: id } }];
    return decision.actions.filter((action) => action.type === 'foe' && action.foe === id).map((action) => ({ square, action }));
  });
  const heroes = decision.actions.flatMap((action): Choice[] => {
    const square = action.type === 'hero' ? view.heroes[action.seat]?.square : null;
    return typeof square === 'number' ? [{ square, action }] : [];
  });
  const routes = advice.routes.toSorted((a, b) => a.path.length - b.path.length);
  return [
    ...foes,
    ...heroes,
    ...routes.map((route): Choice => ({ square: route.square, route, action: { type: 'square', square: route.square } })),
  ];
}

export const choicesNow = (): Choice[] => choicesOf(dungeonNow(), useAttention.getState().armed);

export function useChoices(): Choice[] {
  const { content, view, decision, advice } = useDungeon((shown) => shown);
  const armed = useAttention((attention) => attention.armed);
  return useMemo(() => choicesOf({ content, view, decision, advice }, armed), [content, view, decision, advice, armed]);
}

export function choose(square: Square | null): void {
  const choice = choicesNow().find((each) => each.square === square);
  if (choice) act(choice.action);
}
