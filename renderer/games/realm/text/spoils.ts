// R38: a choice in an enemy's reward may have a name for each option, such as sparing it or taking its purse.
import { sentences } from '#renderer/play/cards/prose.ts';
import type { Option } from '#shared/cards/effects.ts';
import { same } from '#shared/game.ts';
import { type Card, type Enemy, spoilsOf, waysOut } from '#shared/games/realm/cards.ts';
import type { Effect, Verb } from '#shared/games/realm/language.ts';
import { say } from './compose.ts';
import { cardLanguage, effectsText } from './effects.ts';
import { optionName } from './tales.ts';

/** An option of any card, under its name if it is one of these. */
export function namedOptionText(card: Card | undefined, option: Option<Verb>): string {
  const named = card?.type === 'enemy' ? spoilsOf(card) : card?.type === 'villain' ? waysOut(card) : [];
  const index = named.findIndex((each) => same(each, option));
  const [name, rules] = [card && index >= 0 && optionName(card, index), cardLanguage.option(option)];
  return name ? say('spoils.named', { name, rules }) : rules;
}

/** An elite's `reward` goes on after its card's. */
export function spoilsText(enemy: Enemy, reward: Effect[] = enemy.reward): string {
  const options = spoilsOf(enemy);
  if (options.length === 0 || !optionName(enemy, 0) || options.every(({ cost }) => cost)) return effectsText(reward);
  const choice = options
    .map((option) => namedOptionText(enemy, option))
    .reduce((first, second) => say('spoils.or', { first, second }));
  return reward.length > 1 ? sentences(choice, say('spoils.besides', { rules: effectsText(reward.slice(1)) })) : choice;
}
