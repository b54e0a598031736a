import type { Ability, CardAction, Cost, Perk, Where } from '#shared/games/realm/abilities.ts';
import { headed, say, sentences, signed } from './compose.ts';
import { combatEffectsText, effectsText, type Voice } from './effects.ts';

export const actionsHeading = (count: number): string => (count ? say('heading.actions', { count }) : say('heading.noAction'));

export const whereHeading = (where?: Where) => where && say(`where.${where}`);

export const costHeading = (cost?: Cost) => cost && say(`cost.${cost.pay}`, { count: cost.n });

export const discardSentence = (discard?: boolean) => discard && say('card.discard');

function perkText(perk: Perk, voice: Voice): string {
  const variant = 'kind' in perk ? `.${perk.kind}` : 'terrain' in perk ? `.${perk.terrain}` : '';
  const numbers = 'n' in perk ? { count: perk.n, change: signed(perk.n) } : {};
  return say(`perk.${perk.perk}${variant}`, { ...perk, ...numbers, context: voice });
}

export function actionText({ actions, at, cost, effects, discard }: CardAction, reusable: boolean): string {
  const price = reusable && actions === 0 ? say('heading.freeEachTurn') : actionsHeading(actions);
  return headed([price, whereHeading(at), costHeading(cost)], sentences(effectsText(effects), discardSentence(discard)));
}

export function abilityText(ability: Ability, voice: Voice = 'hero'): string {
  switch (ability.when) {
    case 'always':
      return perkText(ability, voice);
    case 'action':
      return actionText(ability, !ability.discard);
    case 'challenge':
      return sentences(
        headed([actionsHeading(1)], say('card.challenge')),
        headed([say('heading.ifYouWin')], effectsText(ability.reward)),
      );
    case 'surge': {
      const anyNumber = ability.effects.some((effect) => effect.do === 'overpower');
      const price = anyNumber ? say('heading.anySurges') : say('heading.surges', { count: ability.surges });
      return headed([price], combatEffectsText(ability.effects, voice));
    }
    case 'combat':
      return headed(
        [say(`heading.combatAction.${ability.discard ? 'last' : ability.once}`), costHeading(ability.cost)],
        sentences(combatEffectsText(ability.effects, voice), discardSentence(ability.discard)),
      );
    case 'firstRound':
    case 'eachRound':
      return headed([say(`when.${ability.when}`)], combatEffectsText(ability.effects, voice));
    default: {
      const { when, at, cost, effects } = ability;
      const offer = cost && say(`offer.${cost.pay}`, { count: cost.n });
      return headed([say(`when.${when}`), whereHeading(at), offer], effectsText(effects));
    }
  }
}
