import { same } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { HEADING } from '#shared/games/realm/advice.ts';
import { type CardId, TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { cell, choice, type Driver, run, type Turn } from './driver.ts';

const CARD_MOVES: RealmAction['type'][] = ['card', 'learn', 'use', 'trade', 'quest', 'sell', 'buy', 'offerAsset'];

const of = (type: string, what: string | number) => `${choice(type)}[data-of="${what}"]`;
const hexOf = (action: RealmAction | undefined) => (action && 'hex' in action ? action.hex : undefined);

/** A walk is one click on its last hex. */
async function walk(turn: Turn<Realm>): Promise<RealmAction[]> {
  const { action, decision, advice, click } = turn;
  const steps = decision.prompt.ask === 'turn' ? [action] : run(turn).actions;
  const route = steps.map((step) => advice.routes.find(({ hex }) => hex === hexOf(step))).findLast(Boolean);
  if (!route) throw new Error('no route leads there');
  await click(cell(route.hex));
  return route.actions;
}

/** A hint to roll rings the hex to make for. The hero is sent there from the card that names it, or else from the map. */
async function travel({ forecast, has, appears, click, clickRing }: Turn<Realm>): Promise<RealmAction[] | undefined> {
  const heading = forecast()?.[HEADING];
  if (heading === undefined) return void (await click(choice('roll')));
  const setOut = `[data-set-out~="${heading}"]`;
  if (await has(`${setOut}[data-current]`)) await appears('[data-goal][aria-busy="false"]');
  else if (await has(setOut)) {
    await click(setOut);
    return [];
  } else {
    if (!(await has(`[data-goal="${heading}"]`))) await clickRing();
    // A figure or a badge in front of the ring takes the click, and the goal is then its hex.
    await appears('[data-goal][aria-busy="false"]');
  }
  const goes = await has(choice('goal'));
  await click(choice(goes ? 'goal' : 'roll'));
  return goes ? [] : undefined;
}

/** A card that can be used in several ways asks which. */
async function pressCard({ action, decision, click }: Turn<Realm>, card: CardId): Promise<void> {
  const ways = decision.actions.filter((each) => CARD_MOVES.includes(each.type) && 'card' in each && each.card === card);
  const index = ways.findIndex((each) => same(each, action));
  if (action.type === 'use' || action.type === 'trade' || action.type === 'quest') {
    const alike = ways.filter(({ type }) => type === action.type).findIndex((each) => same(each, action));
    return click(`[class*="openings"] > :nth-child(${alike + 1} of ${of(action.type, card)})`);
  }
  await click(of(ways[0]?.type ?? '', card));
  if (ways.length > 1) await click(`[role="dialog"] :nth-child(${index + 1} of [data-choice])`);
}

async function play(turn: Turn<Realm>): Promise<void> {
  const { action, view, click } = turn;
  if (CARD_MOVES.includes(action.type) && 'card' in action) return pressCard(turn, action.card);
  switch (action.type) {
    case 'end':
      await click(choice('end'));
      if ((view.turn?.actions ?? 0) >= TURN_ACTIONS) await click(`[role="dialog"] ${choice('end')}`);
      return;
    case 'hex':
      return click(of('hex', action.hex));
    case 'dismiss':
    case 'stow':
      return click(of(action.type, action.card));
    case 'barter':
    case 'challenge':
      return click(of(action.type, action.rival));
    case 'reroll':
      return click(of('reroll', action.die));
    case 'colour':
      return click(of('colour', action.colour));
    case 'hero':
      return click(of('hero', action.hero));
    case 'tier':
      return click(of('tier', action.tier));
    case 'option':
      return click(of('option', action.option), `[data-option="${action.option}"]`);
    default:
      return click(choice(action.type));
  }
}

export const realm: Driver<Realm> = {
  async answer(turn) {
    const { action, decision, view } = turn;
    if (view.fight && action.type !== 'retreat' && (await turn.has(choice('fightOut')))) {
      // Its words depend on the chance to win, which comes a moment later.
      await turn.appears(`${choice('fightOut')}[data-below]`);
      await turn.click(choice('fightOut'));
      return [];
    }
    if (action.type === 'enter' || (action.type === 'hex' && decision.prompt.ask !== 'market')) return walk(turn);
    if (action.type === 'roll') return travel(turn);
    if (decision.prompt.ask === 'discard' && same(action, { type: 'card', card: turn.advice.spare[0] }))
      await turn.click(choice('spare'));
    else await play(turn);
  },
};
