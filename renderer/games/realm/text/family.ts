// R54, R55
import { i18next } from '#renderer/i18n.ts';
import { present, sentences } from '#renderer/play/cards/prose.ts';
import type { Ability } from '#shared/games/realm/abilities.ts';
import { type Family, familyCardId } from '#shared/games/realm/families.ts';
import { abilityText } from './abilities.ts';
import { headed, say } from './compose.ts';
import { effectsText } from './effects.ts';
import { cardName, wordsOf } from './names.ts';

export const familyName = ({ id }: Family): string => cardName(familyCardId(id));

/** The name of its tactic or its elites, or how to fight it. A pack's family may have no words of its own for these. */
export const familyWords = ({ id }: Family, part: 'tactic' | 'elite' | 'advice'): string =>
  i18next.t(`${wordsOf(familyCardId(id))}.${part}`, { defaultValue: part === 'advice' ? '' : say(`family.${part}`) });

const abilitiesText = (abilities: Ability[]) => sentences(...abilities.map((ability) => abilityText(ability, 'enemy')));

export const tacticText = (family: Family): string | undefined =>
  family.tactic.length > 0
    ? say('family.named', { name: familyWords(family, 'tactic'), rules: abilitiesText(family.tactic) })
    : undefined;

export function eliteText(family: Family): string | undefined {
  if (!family.elite) return undefined;
  const { health, abilities, reward } = family.elite;
  const rules = sentences(
    health > 0 && say('stat.health', { n: `+${health}` }),
    abilitiesText(abilities),
    reward.length > 0 && headed([say('family.reward')], effectsText(reward)),
  );
  return say('family.named', { name: say('family.eliteInActTwo', { name: familyWords(family, 'elite') }), rules });
}

export const familyText = (family: Family): string[] => present([tacticText(family), eliteText(family)]);
