import { i18next } from '#renderer/i18n.ts';
import type {
  Ability,
  CommandCard,
  LoreCard,
  ScenarioCard,
  ScenarioRule,
  Target,
  UnitEffect,
} from '#shared/games/battle/cards.ts';
import { SECTIONS, type Stat } from '#shared/games/battle/constants.ts';
import { nameOf } from './names.ts';

const say = (key: string, values?: Record<string, string | number>) => i18next.t(`battle-text:${key}`, { ...values });

/** A sentence about "it", which stands for the unit, or for each of the units, named before. */
export const boonText = ({ stat, n }: { stat: Stat; n: number }): string =>
  say(`boon.${stat}.${n < 0 ? 'less' : 'more'}`, { count: Math.abs(n) });

export function abilityText(ability: Ability): string {
  const key = ability.does === 'mark' ? `mark.${ability.marker}` : ability.does;
  return say(`ability.${key}`, { count: 'n' in ability ? ability.n : 1, face: 'face' in ability ? `[${ability.face}]` : '' });
}

export const abilityName = (ability: Ability): string =>
  ability.does === 'pursue' || ability.does === 'immovable'
    ? say('numbered', { name: nameOf(ability.id), number: ability.n })
    : nameOf(ability.id);

export function commandText({ orders, boons = [] }: CommandCard): string[] {
  const extras = boons.length > 0 ? [say('command.each'), ...boons.map(boonText)] : [];
  if (orders.by === 'copy') return [say('command.copy')];
  if (orders.by !== 'section')
    return [say(`command.${orders.by === 'troop' ? orders.troop : 'strength'}`, { count: orders.n }), ...extras];
  const sections = SECTIONS.flatMap((section, index) => {
    const count = orders.counts[index];
    return count ? [say(`command.${section}`, { count })] : [];
  });
  return [...sections, ...extras];
}

function effectText(effect: UnitEffect): string {
  if (effect.does === 'boon') return boonText(effect);
  if (effect.does === 'mark') return say(`effect.mark.${effect.marker}`);
  return say(`effect.${effect.does}`, { count: 'n' in effect ? effect.n : 1 });
}

function targetText({ group, count = 1, effects }: Target): string[] {
  const whom = count === 'all' ? say(`all.${group}`) : say(`choose.${group}`, { count });
  const lasting = effects.some(({ does }) => does === 'boon') ? [say('thisTurn')] : [];
  return [whom, ...effects.map(effectText), ...lasting];
}

export const timingText = ({ when }: LoreCard): string => say(`when.${when}`);

export function loreText({ when, target, effects = [] }: LoreCard): string[] {
  const own = effects.map(({ does, n }) => say(`effect.${does === 'reroll' ? `reroll.${when}` : does}`, { count: n }));
  return [...(target ? targetText(target) : []), ...own];
}

function ruleText(rule: ScenarioRule): string[] {
  if (rule.gives === 'boon') return [say(`standing.${rule.on}`), boonText(rule)];
  const { when } = rule;
  const key =
    when.is === 'holding' ? `holding.${when.terrain}` : when.is === 'afflicting' ? `afflicting.${when.marker}` : when.is;
  return [say(`earn.${key}`, { count: 'n' in when ? when.n : 1, amount: rule.n, symbol: `[${rule.gives}]` })];
}

/** A paragraph for each rule, as its sentences. */
export const scenarioText = ({ rules }: ScenarioCard): string[][] => rules.map(ruleText);
