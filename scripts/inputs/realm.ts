import words from '#assets/locales/en/realm-fight.json' with { type: 'json' };
import { same } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { type CardId, TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { cell, choice, type Driver, run, type Turn } from './driver.ts';

const CARD_MOVES: RealmAction['type'][] = ['card', 'learn', 'use', 'trade', 'quest', 'sell', 'buy', 'offerAsset'];

const of = (type: string, what: string | number) => `${choice(type)}[data-of="${what}"]`;
const hexOf = (action: RealmAction | undefined) => (action && 'hex' in action ? action.hex : undefined);

/** A walk is one click on its last hex. The dice that are left matter only if the hint goes on to reroll one. */
async function walk(turn: Turn<Realm>): Promise<RealmAction[]> {
  const { action, decision, advice, click } = turn;
  const { actions, next } = decision.prompt.ask === 'turn' ? { actions: [action], next: undefined } : run(turn);
  const rerolls = next?.action.type === 'reroll' || next?.action.type === 'rerollAll';
  for (let steps = actions.length; steps > 0; steps--) {
    const route = advice.routes.find(({ hex }) => hex === hexOf(actions[steps - 1]));
    const exact = same(route?.actions, actions.slice(0, steps));
    if (route && (exact || (steps === actions.length && !rerolls))) {
      await click(cell(route.hex));
      return route.actions;
    }
  }
  if (action.type === 'enter') await click(`${choice('die')}[aria-label$=": ${words.dice.face[action.die]}"]`);
  await click(cell(hexOf(action)));
  return [action];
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
      await turn.click(choice('fightOut'));
      return [];
    }
    if (action.type === 'enter' || (action.type === 'hex' && decision.prompt.ask !== 'market')) return walk(turn);
    await play(turn);
  },
};
