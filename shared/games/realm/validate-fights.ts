import { isComposed } from '#shared/cards/effects.ts';
import { effectsIn, validateEffects } from '#shared/cards/validate.ts';
import type { Path, Refuse } from '#shared/validate.ts';
import type { FightAbility } from './abilities.ts';
import type { Card } from './cards.ts';
import { COMBAT_VERBS } from './combat-effects.ts';

/** A fight has two sides and no other targets, and its prompts and its bots know only its own choices. */
const COMPOSED_IN_FIGHTS = ['if', 'set', 'add'];

/** Refuses the effects that cannot work in a fight, or not on this card. */
export function validateFightAbility(
  { type }: Pick<Card, 'type'>,
  { when, effects }: FightAbility,
  path: Path,
  refuse: Refuse,
): void {
  const allowed = {
    forHeroes: type !== 'enemy' && type !== 'villain',
    forEnemies: type === 'enemy',
    forSurges: when === 'surge',
  };
  validateEffects(effects, [...path, 'effects'], { self: true, target: 'self' }, { seatVerbs: [] }, refuse);
  for (const { effect, path: at } of effectsIn(effects, [...path, 'effects'])) {
    const word = effect.do;
    if (isComposed(effect)) {
      if (!COMPOSED_IN_FIGHTS.includes(word))
        refuse([...at, 'do'], 'notInFights', { word, options: COMPOSED_IN_FIGHTS.join(', ') });
      continue;
    }
    const { only } = COMBAT_VERBS[effect.do];
    if (only && !allowed[only]) refuse([...at, 'do'], only, { word });
  }
}
