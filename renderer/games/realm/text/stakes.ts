import type { Option } from '#shared/cards/effects.ts';
import type { RealmPrompt } from '#shared/games/realm/actions.ts';
import type { Effect, Verb } from '#shared/games/realm/language.ts';
import { say } from './compose.ts';

/** What a stake wins: the effects that are granted once, for a trophy in this turn. */
export function winningsOf(effect: Effect | undefined): Effect[] | undefined {
  if (effect?.do !== 'grant' || effect.until !== 'turn' || !effect.once) return undefined;
  const { when, ...rest } = effect.ability;
  return when === 'trophy' && 'effects' in rest && Object.keys(rest).length === 1 ? rest.effects : undefined;
}

/** The short words for an option that stakes gold for gold. */
export function stakeText({ cost, effects }: Option<Verb>): string | undefined {
  const [won, more] = (effects.length === 1 && winningsOf(effects[0])) || [];
  const isStake = cost?.pay === 'gold' && won?.do === 'gold' && typeof won.n === 'number' && !more;
  return isStake ? say('stake', { stake: cost.n, won: won.n }) : undefined;
}

export const offersStakes = ({ options }: RealmPrompt): boolean => options?.every(stakeText) === true;
