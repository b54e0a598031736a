import { inline, present, sentences } from '#renderer/play/cards/prose.ts';
import type { Amount } from '#shared/cards/terms.ts';
import type { Ability } from '#shared/games/realm/abilities.ts';
import type { Twist } from '#shared/games/realm/twists.ts';
import { abilityText } from './abilities.ts';
import { headed, say } from './compose.ts';
import { cardLanguage, effectsText, VOICES } from './effects.ts';
import { goalText } from './scenario.ts';

export function healthText(change: Amount): string {
  const falls = (typeof change === 'number' ? change : (change.times ?? 1)) < 0;
  const amount = typeof change === 'number' ? Math.abs(change) : VOICES.hero.amount(change);
  return say(falls ? 'twist.healthFalls' : 'twist.healthRises', { amount });
}

const lent = (to: 'enemies' | 'villain', abilities: Ability[]) =>
  abilities.length > 0 && say(`twist.${to}`, { abilities: sentences(...abilities.map((each) => abilityText(each, 'enemy'))) });

/** R49 */
export const twistText = ({ setup, abilities, enemies, villain, villainHealth, lastStand, scenario }: Twist): string[] =>
  present([
    // First, so that it is not read as part of an ability.
    villainHealth ? healthText(villainHealth) : undefined,
    setup.length > 0 && headed([say('heading.setup')], effectsText(setup)),
    scenario && scenario.setup.length > 0 && headed([say('heading.setup')], effectsText(scenario.setup, 'piece')),
    ...abilities.map((ability) => abilityText(ability)),
    ...(scenario?.abilities ?? []).map((ability) => inline(cardLanguage.ability(ability))),
    lent('enemies', enemies),
    lent('villain', villain),
    lastStand && say('twist.lastStand'),
    ...(scenario?.wins ?? []).map((goal) => goalText(goal, 'win')),
    ...(scenario?.losses ?? []).map((goal) => goalText(goal, 'lose')),
  ]);
