import { inline, sentences } from '#renderer/play/cards/prose.ts';
import type { Cost } from '#shared/cards/effects.ts';
import type { Ability, CardAction } from '#shared/games/realm/abilities.ts';
import { uses } from '#shared/games/realm/combat-effects.ts';
import { headed, say } from './compose.ts';
import { cardLanguage, combatEffectsText, effectsText, VOICES, type Voice } from './effects.ts';

export const actionsHeading = (count: number): string => (count ? say('heading.actions', { count }) : say('heading.noAction'));

export const costHeading = (cost?: Cost) => cost && say(`cost.${cost.pay}`, { count: cost.n });

export const discardSentence = (discard?: boolean) => discard && say('card.discard');

export function actionText({ actions, if: condition, cost, effects, discard }: CardAction, reusable: boolean): string {
  const price = reusable && actions === 0 ? say('heading.freeEachTurn') : actionsHeading(actions);
  return headed(
    [price, cardLanguage.heading('if', condition), costHeading(cost)],
    sentences(effectsText(effects), discardSentence(discard)),
  );
}

export function abilityText(ability: Ability, voice: Voice = 'hero'): string {
  switch (ability.when) {
    case 'action':
      return actionText(ability, !ability.discard);
    case 'challenge':
      return sentences(
        headed([actionsHeading(1)], say('card.challenge')),
        headed([say('heading.ifYouWin')], effectsText(ability.reward)),
      );
    case 'surge': {
      const price = uses(ability.effects, 'overpower')
        ? say('heading.anySurges')
        : say('heading.surges', { count: ability.surges });
      return headed([price], combatEffectsText(ability.effects, voice));
    }
    case 'combat':
      return headed(
        [say(`heading.combatAction.${ability.discard ? 'last' : ability.once}`), costHeading(ability.cost)],
        sentences(combatEffectsText(ability.effects, voice), discardSentence(ability.discard)),
      );
    case 'firstRound':
    case 'eachRound': {
      const when =
        'from' in ability && ability.from ? say('when.fromRound', { round: ability.from }) : say(`when.${ability.when}`);
      return headed([when], combatEffectsText(ability.effects, voice));
    }
    default: {
      const isOnTheMap = voice === 'enemy' && (ability.when !== 'always' || ability.who);
      return inline(VOICES[isOnTheMap ? 'piece' : voice].ability(ability));
    }
  }
}
