// What a unit's place is worth to the rules that pay in the score step, whatever their conditions.
import { remember } from '#main/engine/remember.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import type { Seat } from '#shared/game.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import { OFF_FIELD } from '#shared/games/battle/field.ts';
import { TRAITS, type Trait } from '#shared/games/battle/language.ts';
import type { Position } from '../rules/play.ts';
import { payOf, type ScoringRule, scoringRules } from '../rules/score.ts';
import type { Unit } from '../rules/state.ts';
import { traits } from '../rules/traits.ts';
import { put } from '../rules/units.ts';
import { LORE, TENURE } from './worth.ts';

/** Whose place decides whether a unit has a trait: nobody's, its own, or also that of its foes or its friends. */
// biome-ignore format: a table
const DEPENDS_ON: Record<Trait, 'nothing' | 'itself' | 'foes' | 'others'> = {
  infantry: 'nothing', cavalry: 'nothing', archers: 'nothing', legend: 'nothing', minion: 'nothing', hurt: 'nothing',
  weak: 'nothing', panicked: 'nothing', poisoned: 'nothing', stunned: 'nothing', ordered: 'nothing', fighting: 'nothing',
  open: 'itself', forest: 'itself', hill: 'itself', building: 'itself', river: 'itself', bridge: 'itself', ford: 'itself',
  banner: 'itself', invading: 'itself', engaged: 'foes', near: 'foes', alone: 'others', threatening: 'others',
};

/** The traits by which a rule tells one hex of a unit's from another; null if it may tell any two apart. */
function telltalesOf({ ability }: ScoringRule): Trait[] | null {
  const words = stringsIn(ability).map(([word]) => word);
  const named = TRAITS.filter((trait) => words.includes(trait) && DEPENDS_ON[trait] !== 'nothing');
  const looksAtFoes = words.includes('enemies') || words.includes('units');
  const changesOthers = named.some((trait) => DEPENDS_ON[trait] === 'others' || (DEPENDS_ON[trait] === 'foes' && looksAtFoes));
  return changesOthers || /"(within|nearest)"/.test(JSON.stringify(ability)) ? null : named;
}
const known = new WeakMap<object, Pick<Aim, 'telltales'>>();

/** A step towards a condition counts for less, the more steps are missing. */
const discounted = (worth: number, missing: number) => worth / missing ** 1.3;

interface Aim {
  rule: ScoringRule;
  telltales: Trait[] | null;
  /** By unit and `likeness`. */
  gains: Map<number, number>;
}

/** The rules that care where a seat's units stand. */
export const aimsOf = (position: Position, seat: Seat): Aim[] =>
  scoringRules(position, seat).flatMap((rule) => {
    const { telltales } = known.get(rule.ability) ?? remember(known, rule.ability, { telltales: telltalesOf(rule) });
    return telltales?.length === 0 ? [] : { rule, telltales, gains: new Map() };
  });

/** How a rule would stand with a unit in a hex. */
function supposing(position: Position, rule: ScoringRule, unit: Unit, hex: Hex) {
  const home = unit.hex;
  put(position, unit, hex);
  const missing = position.world.cards.shortfall(position, rule.ability.if, rule.scope);
  const { points, lore } = payOf(position, rule);
  put(position, unit, home);
  return { missing, worth: TENURE * (points + LORE * lore) };
}

function weigh(position: Position, rule: ScoringRule, unit: Unit, hex: Hex): number {
  const [without, there] = [supposing(position, rule, unit, OFF_FIELD), supposing(position, rule, unit, hex)];
  if (there.missing < without.missing) return discounted(there.worth, without.missing);
  if (there.missing > without.missing) return -discounted(without.worth, there.missing);
  return discounted(there.worth - without.worth, 1 + there.missing);
}

/** Hexes that the rule cannot tell apart have the same number. */
function likeness(position: Position, { rule, telltales }: Aim, unit: Unit, hex: Hex): number {
  if (!telltales) return hex;
  const home = unit.hex;
  let bits = 0;
  unit.hex = hex;
  for (const trait of telltales) bits = 2 * bits + Number(traits[trait](position, unit, rule.scope, ''));
  unit.hex = home;
  return bits;
}

/** What a unit in a hex adds to a rule, beside not being on the field. */
export function gainFor(position: Position, aim: Aim, unit: Unit, hex: Hex): number {
  const key = likeness(position, aim, unit, hex) * position.state.units.length + unit.id;
  return aim.gains.get(key) ?? remember(aim.gains, key, weigh(position, aim.rule, unit, hex));
}
