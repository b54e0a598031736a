import { sharedMemo } from '#renderer/play/lookUp.ts';
import type { Shown } from '#renderer/play/playback.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { DungeonAdvice } from '#shared/games/dungeon/advice.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { act, dungeonNow, libraryOf, usePrompt, useSelection } from '../state.ts';
import type { Offer } from '../text/moves.ts';

/** What choosing a square does: walk there, or pick the figure on it. */
export interface Choice {
  square: Square;
  action: DungeonAction;
  route?: DungeonAdvice['routes'][number];
  offer?: Offer;
}

const expected = ({ targets }: Offer) => targets.reduce((sum, { chance, damage }) => sum + chance * damage, 0);

type Scene = Pick<Shown<Dungeon>, 'content' | 'view' | 'decision' | 'advice'>;

/** A foe is offered with the card that is armed or, with none, the at-will power with the most expected damage. */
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

const memo = sharedMemo<Choice[]>();

/** The board, its marks and every card in the hand ask for the same list. */
const remembered = (scene: Scene, armed: CardId | null): Choice[] =>
  memo([scene.view, scene.decision, scene.advice, armed], () => choicesOf(scene, armed));

export const choicesNow = (): Choice[] => remembered(dungeonNow(), useSelection.getState().armed);

const NONE: Choice[] = [];

export function useChoices(): Choice[] {
  const decision = usePrompt((held) => (held.decision?.actions.length ? held.decision : null));
  const advice = usePrompt((held) => decision && held.advice);
  const armed = useSelection((selection) => selection.armed);
  return decision ? remembered({ ...dungeonNow(), decision, advice }, armed) : NONE;
}

export function choose(square: Square | null): void {
  const choice = choicesNow().find((each) => each.square === square);
  if (choice) act(choice.action);
}
