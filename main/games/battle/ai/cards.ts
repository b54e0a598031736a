import { cardWorths } from '#main/engine/cards/worth.ts';
import { range, sum } from '#main/engine/list.ts';
import { choose } from '#main/engine/numbers.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import { countersIn } from '#shared/cards/validate.ts';
import type { Seat } from '#shared/game.ts';
import { FACES, type Face, type Hex, LORE_HAND, type Stat } from '#shared/games/battle/constants.ts';
import { TEST_DICE } from '#shared/games/battle/language.ts';
import { coverOf, facesOf, showing } from '../rules/combat/dice.ts';
import { fallBack, footingOf } from '../rules/combat/retreat.ts';
import { loreScope } from '../rules/lore.ts';
import { moveValue, reach } from '../rules/movement.ts';
import { type BattleCards, combatOf, type Position, rivalOf, sideOf, turnOf } from '../rules/play.ts';
import { scoringRules } from '../rules/score.ts';
import { awayFrom } from '../rules/sight.ts';
import type { Unit } from '../rules/state.ts';
import { kindOf, nextTo, unitOf } from '../rules/units.ts';
import { ambushes } from '../rules/verbs.ts';
import { cards } from '../rules/vocabulary.ts';
import type { Outlook } from './outlook.ts';
import { attackWorth, bestAttack, damageWorth, figureWorth, LORE, stakeOf } from './worth.ts';

/** How much `measure` grows while a unit has a boon. */
function withBoon(position: Position, unit: Unit, stat: Stat, n: number, measure: () => number): number {
  const { ongoing } = position.state;
  const before = measure();
  ongoing.push({ scope: scopeOf(unit.seat, '', unit.id), ability: { when: 'always', stat, n }, until: null, once: false });
  const after = measure();
  ongoing.pop();
  return after - before;
}

/** What the dice on the table are about to cost their target. */
function rollWorth(position: Position): number {
  const combat = combatOf(position);
  const target = unitOf(position, combat.target);
  const hits = sum(facesOf(position, combat), (face) => showing(combat, face));
  const footing = footingOf(position, target, awayFrom(combat.from, combat.at)[0] as number);
  const { steps, damage } = fallBack(footing, showing(combat, 'morale'), 0);
  const lost = Math.max(0, hits + damage - coverOf(position, target));
  return damageWorth(position, target, lost) + (steps > 0 && lost < target.health ? 0.15 + stakeOf(position, target) : 0);
}

/** What a seat gains, on average, by throwing again a die that shows this face. */
export function rerollWorth(position: Position, seat: Seat, face: Face): number {
  const combat = combatOf(position);
  const [unit, target] = [unitOf(position, combat.attacker), unitOf(position, combat.target)];
  const hitting = facesOf(position, combat);
  const hit = 1.3 * figureWorth(position, target);
  const morale = 0.15 + stakeOf(position, target) / Math.max(1, showing(combat, 'morale'));
  const used = kindOf(position, unit).uses.some((use) => use.face === face);
  const now = hitting.includes(face) ? hit : face === 'morale' ? morale : used ? 0.35 : face === 'lore' ? LORE : 0;
  const gain = (hitting.length * hit + morale + LORE) / 6 - now;
  return seat === unit.seat ? gain : -gain;
}

const signFor = ({ seat }: Outlook, unit: Unit) => (unit.seat === seat ? 1 : -1);

/** Of a change that lasts no longer than this turn. */
function boonWorth(view: Outlook, unit: Unit, stat: Stat, n: number): number {
  const turn = turnOf(view);
  const combat = view.state.combats.at(-1);
  const tried = (measure: () => number) => withBoon(view, unit, stat, n, measure);
  if (combat && !combat.gone.includes(combat.attacker) && !combat.gone.includes(combat.target)) {
    const [attacker, target] = [unitOf(view, combat.attacker), unitOf(view, combat.target)];
    return (
      signFor(view, attacker) * tried(() => (combat.dice.length > 0 ? rollWorth(view) : attackWorth(view, attacker, target)))
    );
  }
  if (turn.seat !== view.seat || unit.seat !== view.seat) return roughWorth(view, unit, n);
  // No unit has an order yet.
  if (turn.phase === 'command') return 0.15 * Math.sign(n);
  if (!turn.armed.includes(unit.id)) return 0;
  if (stat === 'pursue') return 0.3 * Math.sign(n) * bestAttack(view, unit);
  if (stat !== 'move') return tried(() => bestAttack(view, unit));
  const bestMove = () => bestStand(view, unit, [unit.hex, ...reach(view, unit, moveValue(view, unit))], true);
  return turn.moved.includes(unit.id) ? 0 : tried(bestMove);
}

/** Of a change for one turn whose attacks cannot be foreseen. */
const roughWorth = (view: Outlook, unit: Unit, n: number) =>
  signFor(view, unit) * n * (nextTo(view, unit.hex, rivalOf(unit.seat)) ? 0.16 : 0.03);

/** How many more turns a change that never ends is expected to matter for. */
const LASTING = 4;

const bestStand = (view: Outlook, unit: Unit, hexes: Hex[], armed: boolean) =>
  Math.max(...hexes.map((hex) => view.stand(unit, hex, armed)));
const gainFrom = (view: Outlook, unit: Unit, hexes: Hex[], armed: boolean) =>
  bestStand(view, unit, hexes, armed) - view.post(unit, unit.hex);
const lostBy = (view: Outlook, unit: Unit) => kindOf(view, unit).health - unit.health;

/** Away from a roll, each is guessed to be worth a little. */
function rerollsWorth(view: Outlook, { n }: { n: number }, { seat }: Scope): number {
  const dice = view.state.combats.at(-1)?.dice ?? [];
  if (dice.length === 0) return 0.1 * n;
  const gains = dice.map(({ face }) => rerollWorth(view, seat, face)).sort((a, b) => b - a);
  return sum(gains.slice(0, n), (gain) => Math.max(0, gain));
}

/** The chance that so many of a test's dice show its face. */
const chanceOf = (shown: number) =>
  (choose(TEST_DICE, shown) * (FACES.length - 1) ** (TEST_DICE - shown)) / FACES.length ** TEST_DICE;

export const cardWorth = cardWorths<BattleCards, Outlook>(cards, {
  verbs: {
    heal: (view, unit, { n }) =>
      signFor(view, unit) * Math.min(n, lostBy(view, unit)) * (figureWorth(view, unit) + 0.1 * stakeOf(view, unit)),
    damage: (view, unit, { n }) => -signFor(view, unit) * damageWorth(view, unit, n),
    blast: (view, unit, { n }) =>
      -signFor(view, unit) *
      (0.4 * damageWorth(view, unit, 1) + 0.1 * n * damageWorth(view, unit, 2) + 0.03 * n * damageWorth(view, unit, 3)),
    mark: (view, unit, { marker }) =>
      -signFor(view, unit) * ((marker === 'stun' ? 0.6 : 0.2) + 0.03 * unit.health + 0.1 * stakeOf(view, unit)),
    cleanse: (view, unit) => 0.25 * signFor(view, unit),
    order: (view, unit) => 0.8 * view.gain(unit),
    shift: (view, unit, { n }) => gainFrom(view, unit, [unit.hex, ...reach(view, unit, n)], false),
    strike: (view, unit) => bestAttack(view, unit),
    raise: (view, unit, _, { detail: fallen }) =>
      lostBy(view, unit) * figureWorth(view, unit) + gainFrom(view, unit, [fallen ?? unit.hex], false),
    assault: (view, unit) =>
      0.4 + gainFrom(view, unit, ambushes(view, unit), true) - (turnOf(view).armed.includes(unit.id) ? view.gain(unit) : 0),
  },
  seatVerbs: {
    gainLore: (_, { n }) => LORE * n,
    drainLore: (view, { n }, { seat }) => LORE * Math.min(n, sideOf(view, rivalOf(seat)).lore),
    drawLore: (_, { n }) => LORE * (1.5 * n),
    points: (_, { n }) => n,
    reroll: rerollsWorth,
    forceReroll: rerollsWorth,
  },
  costs: { lore: (_, n) => LORE * n },
  modifier(view, unit, { stat, n }, until) {
    const later = until === undefined ? LASTING : Number(until === 'round' && turnOf(view).seat === view.state.first);
    return boonWorth(view, unit, stat, n) + later * roughWorth(view, unit, n);
  },
  // biome-ignore format: a table
  times: {
    turn: 4, foeTurn: 4, score: 4, ordered: 2, moved: 1.5, targeted: 2, rolled: 2.5, fought: 1.5, slew: 0.5, fell: 0.4,
    damage: 1.5, retreat: 0.8,
  },
  prevented: {
    damage: { usual: 1.5, each: (view, unit) => signFor(view, unit) * figureWorth(view, unit) },
    retreat: { usual: 1, each: (view, unit) => signFor(view, unit) * (0.15 + stakeOf(view, unit)) },
  },
  chance: (_, { modifier = 0 }, need) => sum(range(TEST_DICE + 1), (shown) => (shown + modifier >= need ? chanceOf(shown) : 0)),
  // A counter that one of the seat's scoring rules names is taken to be a step towards it.
  counter: (view, counter, change) =>
    0.2 * change * Number(countersIn(scoringRules(view, view.seat)).some(({ id }) => id === counter)),
});

/** What playing a lore card gains over keeping it and its price. Both count for less when there is more than can be spent. */
export function loreWorth(view: Outlook, card: string, fallen: Hex | null): number {
  const { effects, cost } = view.world.lore(card);
  const { lore, loreHand } = sideOf(view, view.seat);
  const price = cost * LORE * (lore - cost >= 4 ? 0.5 : 1) + (loreHand.length >= LORE_HAND ? 0 : 0.1);
  return cardWorth.effects(view, effects, loreScope(view, view.seat, card, fallen)) - price;
}
