import { optionButton } from '#renderer/play/cards/Options.tsx';
import { choiceButton } from '#renderer/play/hinted.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { isStep, type Position, targetPool } from './lines.ts';

const WALKS: Ask[] = ['turn', 'move', 'freeMove', 'retreat'];

const tokens = (pool: number, indexes: number[]) => indexes.map((index) => `[data-token="${pool}:${index}"]`);

/** Selectors for the buttons, cards and tokens with which an action is made. */
export function thingsOf(position: Position, action: RealmAction): string[] {
  const own = position.prompt.side ?? 0;
  const choice = choiceButton(action.type);
  switch (action.type) {
    case 'attack':
    case 'target':
      return tokens(targetPool(position, action), action.tokens);
    case 'block':
    case 'counter':
      return action.tokens.length > 0 ? tokens(own, action.tokens) : [choiceButton('decline')];
    case 'flip':
    case 'recast':
      return [...tokens(own, [action.agility]), ...tokens(targetPool(position, action), [action.token])];
    case 'double':
      return tokens(own, [action.token, action.onto]);
    case 'ability':
      return [...tokens(own, action.tokens), `[data-ability="${action.card}:${action.ability}"]`];
    case 'hex':
    case 'enter':
      return [`${choice}[data-of="${action.hex}"]`];
    case 'reroll':
      return [`${choice}[data-of="${action.die}"]`];
    case 'colour':
      return [`${choice}[data-of="${action.colour}"]`];
    case 'option':
      return [position.prompt.options ? optionButton(action) : `${choice}[data-of="${action.option}"]`];
    case 'tier':
      return [`${choice}[data-of="${action.tier}"]`];
    case 'hero':
      return [`${choice}[data-of="${action.hero}"]`];
    case 'barter':
    case 'challenge':
      return [`${choice}[data-of="${action.rival}"]`];
    case 'follow':
      return [`${choice}[data-of="${action.leader}"]`];
    case 'lend':
      return [`${choice}[data-of="${action.token}"]`];
    default:
      return ['card' in action ? `${choice}[data-of="${action.card}"]` : choice];
  }
}

/** A walk from where the hero stands, or the hex that is picked. A market is picked in a panel, which hides the map. */
export function hexesOf({ prompt: { ask }, view, seat, heading }: Position, move: RealmAction[]): Hex[] {
  if (move[0]?.type === 'roll' && heading !== undefined) return [heading];
  const hexes = ask === 'market' ? [] : move.filter(isStep).map(({ hex }) => hex);
  const origin = view.heroes[seat]?.hex ?? null;
  return origin !== null && hexes.length > 0 && WALKS.includes(ask) ? [origin, ...hexes] : hexes;
}
