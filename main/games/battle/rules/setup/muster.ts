import { copiesOf, distinct, must, remove, sum } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import { musterFaults, spread } from '#shared/games/battle/army.ts';
import { DEPLOYMENT_HEXES, GRAVEYARD, MOST_COPIES, MOST_SWAPS } from '#shared/games/battle/constants.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import { asks, type BattleHandlers, DONE, factionOf, next, type Position, pointsToMuster, sideOf } from '../play.ts';
import type { Plan } from '../state.ts';

type Swaps = Plan['swaps'];

export const planOf = (position: Position, seat: Seat): Plan => must(sideOf(position, seat).plan, 'plan');
const printed = (faction: Faction, deck: string) =>
  must(
    faction.decks.find(({ id }) => id === deck),
    'lore deck',
  ).cards;

/** B5: the most copies of a card that a deck can have, for the limit and for how many the faction owns. */
export const mostCopies = ({ decks, spares }: Faction, card: string): number =>
  Math.min(MOST_COPIES, (spares[card] ?? 0) + sum(decks, ({ cards }) => cards[card] ?? 0));

/** The cards of a lore deck after its swaps, sorted. */
export function loreCards(faction: Faction, { deck, swaps }: Pick<Plan, 'deck' | 'swaps'>): string[] {
  const cards = spread(printed(faction, deck));
  for (const swap of swaps) cards[cards.indexOf(swap.out)] = swap.in;
  return cards.sort();
}

/** B5: the cards that may go out, and those that may come in. No card does both, so each swap changes the deck. */
export function swappable(faction: Faction, deck: string, swaps: Swaps): { outs: string[]; ins: string[] } {
  const [outs, ins]: [string[], string[]] = [[], []];
  const base = printed(faction, deck);
  for (const { id } of swaps.length < MOST_SWAPS ? faction.lore : []) {
    const gained = sum(swaps, (swap) => Number(swap.in === id) - Number(swap.out === id));
    const held = (base[id] ?? 0) + gained;
    if (gained <= 0 && held > 0) outs.push(id);
    if (gained >= 0 && held < MOST_COPIES && held < mostCopies(faction, id)) ins.push(id);
  }
  return { outs, ins };
}

export const recruits = ({ units, graveyards }: Faction): string[] => [
  ...units.map(({ id }) => id),
  ...(graveyards > 0 ? [GRAVEYARD] : []),
];

/** B4: why one more cannot join an army, if it cannot. */
export function recruitFault(faction: Faction, army: string[], kind: string, most: number) {
  const fault = musterFaults(faction, [...army, kind], most).find(({ code }) => code !== 'noUnits')?.code;
  // Only a twist gives the points for so many.
  const full = kind !== GRAVEYARD && army.length - copiesOf(army, GRAVEYARD) >= DEPLOYMENT_HEXES;
  return fault ?? (full ? 'room' : undefined);
}

export const musterSteps = {
  muster: {
    ask(position, { seat }) {
      const faction = factionOf(position, seat);
      const { army, deck, swaps } = planOf(position, seat);
      const most = pointsToMuster(position, seat);
      const actions: BattleAction[] = musterFaults(faction, army, most).length === 0 ? [DONE] : [];
      if (army.length > 0) actions.push({ type: 'clear' });
      for (const { id } of faction.lists) actions.push({ type: 'list', list: id });
      for (const kind of recruits(faction)) if (!recruitFault(faction, army, kind, most)) actions.push({ type: 'recruit', kind });
      for (const kind of distinct(army)) actions.push({ type: 'dismiss', kind });
      for (const { id } of faction.decks) if (id !== deck || swaps.length > 0) actions.push({ type: 'deck', deck: id });
      const { outs, ins } = swappable(faction, deck, swaps);
      for (const out of outs) for (const card of ins) if (card !== out) actions.push({ type: 'swap', out, in: card });
      return asks(seat, 'muster', actions);
    },
    answer(play, step, action) {
      const plan = planOf(play, step.seat);
      if (action.type === 'list')
        plan.army = spread(
          must(
            factionOf(play, step.seat).lists.find(({ id }) => id === action.list),
            'list',
          ).army,
        );
      else if (action.type === 'clear') plan.army = [];
      else if (action.type === 'recruit') plan.army.push(action.kind);
      else if (action.type === 'dismiss') remove(plan.army, action.kind);
      else if (action.type === 'deck') Object.assign(plan, { deck: action.deck, swaps: [] });
      else if (action.type === 'swap') plan.swaps.push({ out: action.out, in: action.in });
      else return;
      next(play, step);
    },
  },
} satisfies Partial<BattleHandlers>;
