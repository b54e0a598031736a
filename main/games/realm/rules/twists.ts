// R49
import type { Abilities } from '#main/engine/cards/abilities.ts';
import { remember } from '#main/engine/remember.ts';
import { scopeOf } from '#shared/cards/play.ts';
import { HOUSE } from '#shared/game.ts';
import type { Enemy, Villain } from '#shared/games/realm/cards.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { abilitiesFor, type Bearer, isLastStand, type Twist, twistCard, twistCardId } from '#shared/games/realm/twists.ts';
import { joined, NO_TRAITS, type Traits, traitsOf } from './loadout.ts';
import type { RealmCards } from './play.ts';
import type { Step } from './steps.ts';

/** What some twists give one bearer. */
export const traitsFor = (twists: Twist[], bearer: Bearer, language: Abilities<RealmCards>): Traits =>
  twists.map((twist) => traitsOf(twistCard(twist), language, abilitiesFor(twist, bearer))).reduce(joined, NO_TRAITS);

/** The twists that call one seat “you”, indexed for the rules. */
export function seatTwists(
  twists: Twist[],
  options: { lastStand: boolean },
  language: Abilities<RealmCards>,
  traits: (foe: Enemy | Villain, act: 1 | 2) => Traits,
) {
  const lent = { enemy: traitsFor(twists, 'enemy', language), villain: traitsFor(twists, 'villain', language) };
  const foes = { 1: new Map<CardId, Traits>(), 2: new Map<CardId, Traits>() };
  return {
    twists,
    hero: traitsFor(twists, 'hero', language),
    villainHealth: twists.flatMap(({ villainHealth }) => villainHealth ?? []),
    lastStand: isLastStand(options, twists),
    /** Of an enemy or the villain, in a fight with this seat. */
    foe: (foe: Enemy | Villain, act: 1 | 2): Traits =>
      foes[act].get(foe.id) ?? remember(foes[act], foe.id, joined(traits(foe, act), lent[foe.type])),
  };
}
export type SeatTwists = ReturnType<typeof seatTwists>;

/** What some twists do at set-up: to the hero in a seat or, for the house, to the land. Each is a trigger, so that the log names it. */
export const twistSetupSteps = (twists: Twist[], seat: number): Step[] =>
  twists.flatMap((twist): Step[] => {
    const [effects = [], piece] = seat === HOUSE ? [twist.scenario?.setup, null] : [twist.setup, seat];
    const scope = scopeOf(seat, twistCardId(twist.id), piece, piece);
    return effects.length > 0 ? [{ step: 'trigger', scope, trigger: { when: 'round', effects }, ability: null }] : [];
  });
