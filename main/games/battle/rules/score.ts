import { remember } from '#main/engine/remember.ts';
import type { Trigger } from '#shared/cards/effects.ts';
import type { Scope } from '#shared/cards/play.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import type { Seat } from '#shared/game.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import type { Banner } from '#shared/games/battle/halves.ts';
import { type BattleHandlers, halfOfSeat, next, type Play, type Position, sideOf, turnOf } from './play.ts';
import type { Step } from './steps.ts';
import { unitIn } from './units.ts';

export const bannersOf = (position: Position): Banner[] => [
  ...halfOfSeat(position, 0).banners,
  ...halfOfSeat(position, 1).banners,
];

/** B27 */
export const paysTo = ({ owner }: Banner, seat: Seat): boolean => (owner ?? seat) === seat;

/** B10 */
function heldBanners(position: Position, seat: Seat) {
  const held = { banners: 0, hexes: [] as Hex[] };
  for (const banner of bannersOf(position)) {
    if (unitIn(position, banner.hex)?.seat !== seat || !paysTo(banner, seat)) continue;
    held.banners += banner.value;
    if (!held.hexes.includes(banner.hex)) held.hexes.push(banner.hex);
  }
  return held;
}

export interface ScoringRule {
  ability: Trigger;
  scope: Scope;
}

/** The abilities that a seat's score step will set off, with nothing to pay for them. */
export const scoringRules = (position: Position, seat: Seat): ScoringRule[] =>
  position.world.abilities.waiting(position, 'score', { seat }).filter(({ ability }) => !ability.cost);

/** What a rule is sure to pay as things stand, if its condition holds. */
export function payOf(position: Position, { ability, scope }: ScoringRule) {
  const pay = { points: 0, lore: 0 };
  for (const verb of position.world.cards.certain(position, ability.effects, scope)) {
    if (verb.do === 'points') pay.points += verb.n;
    if (verb.do === 'gainLore') pay.lore += verb.n;
  }
  return pay;
}

/** The points that a seat's score step would pay as things stand. */
export function takings(position: Position, seat: Seat): { banners: number; scenario: number } {
  let scenario = 0;
  for (const rule of scoringRules(position, seat))
    if (position.world.cards.holds(position, rule.ability.if, rule.scope)) scenario += payOf(position, rule).points;
  return { banners: heldBanners(position, seat).banners, scenario };
}

/** In a seat's score step, all its points are told together. */
export function gainPoints(play: Play, n: number, { seat, card }: Scope): void {
  sideOf(play, seat).tally.scenario += n;
  if (!play.state.steps.some((step) => step.step === 'scored' && step.seat === seat))
    play.referee.report({ type: 'scored', seat, banners: 0, scenario: n, hexes: [], card });
}

const paying = new WeakMap<Trigger, boolean>();

function givesPoints(step: Step): boolean {
  if (step.step !== 'trigger') return false;
  const { trigger } = step;
  return (
    paying.get(trigger) ??
    remember<Trigger, boolean>(
      paying,
      trigger,
      effectsIn(trigger.effects).some(({ effect }) => effect.do === 'points'),
    )
  );
}

export const scoreSteps = {
  /** B10. The abilities that give points come first, then the banners, then all other abilities. */
  score: {
    run(play, { seat }) {
      turnOf(play).phase = 'score';
      const triggers = play.world.abilities.triggered(play, 'score', { seat });
      next(
        play,
        ...triggers.filter(givesPoints),
        { step: 'scored', seat, before: sideOf(play, seat).tally.scenario },
        ...triggers.filter((step) => !givesPoints(step)),
        { step: 'draw', seat },
      );
    },
  },

  scored: {
    run(play, { seat, before }) {
      const { banners, hexes } = heldBanners(play, seat);
      const { tally } = sideOf(play, seat);
      const scenario = tally.scenario - before;
      tally.banners += banners;
      if (banners + scenario > 0) play.referee.report({ type: 'scored', seat, banners, scenario, hexes });
    },
  },
} satisfies Partial<BattleHandlers>;
