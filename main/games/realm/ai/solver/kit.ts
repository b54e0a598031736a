import { sum } from '#main/engine/list.ts';
import type { CombatEffect } from '#shared/games/realm/combat-effects.ts';
import { DAMAGE_SYMBOLS, DIE_FACES } from '#shared/games/realm/constants.ts';
import { type Face, facesOf } from '#shared/games/realm/token.ts';
import { kindOf } from '../../rules/combat/damage.ts';
import { borrowable, canFlee } from '../../rules/combat/effects.ts';
import { fighterOn, foeOf, healthOn, heroOn, sideAbilities, sidePerk } from '../../rules/combat/sides.ts';
import { shows } from '../../rules/dice.ts';
import { cellOf } from '../../rules/hero.ts';
import type { Printed } from '../../rules/loadout.ts';
import type { Position } from '../../rules/play.ts';
import { exploreDice } from '../../rules/quests.ts';
import type { Side } from '../../rules/state.ts';
import { testSize } from '../../rules/tests.ts';

/** What is left of a combat effect once all that lies outside the fight is known. */
export type Deed =
  | Exclude<CombatEffect, { do: 'strike' | 'testStrike' | 'exploreStrike' | 'borrow' | Spoil }>
  | { do: 'blow'; n: number; attack: boolean; pierce: boolean }
  /** A blow of 1 for each of `tries` that succeeds. */
  | { do: 'gamble'; tries: number; chance: number };

type Spoil = 'gold' | 'drawSkills' | 'foeLosesGold' | 'foeDiscards' | 'foeDelayed';

/** An ability that is a combat action. */
export interface Power {
  printed: Printed;
  surges: number;
  onceAFight: boolean;
  deeds: Deed[];
  /** What using it costs beyond this fight, less what it gains there. Winning is worth 1 and losing -1. */
  price: number;
}

/** What a side brings to a fight. All of it is public. */
export interface Kit {
  side: Side;
  health: number;
  tokens: (readonly [Face, Face])[];
  powers: Power[];
  /** What happens as each combat round begins. */
  openings: Deed[];
  /** For each damage symbol: might less the foe's armour, and whether shields are of no use. */
  attacks: { bonus: number; pierce: boolean }[];
  /** Added to its gold faces. It is past counting for a challenger (R41). */
  initiative: number;
  /** The worth of a point of health once the fight is won. */
  thrift: number;
}

/** The worth of a skill card or a gold beyond the fight, of a card that is discarded, and of a point of health. */
const CARD = 0.03;
const ASSET = 0.12;
const HEALTH = 0.012;
/** Little matters beyond a fight with the villain. */
const AT_THE_END = 0.25;
/** Each has a bit in a mask. */
const MOST_POWERS = 24;

export const blow = (n: number, attack = false, pierce = false): Deed => ({ do: 'blow', n, attack, pierce });

export function deedsOf(position: Position, side: Side, effects: readonly CombatEffect[]): Deed[] {
  const hero = heroOn(position, side);
  return effects.flatMap((effect): Deed | Deed[] => {
    switch (effect.do) {
      case 'strike':
        return blow(effect.n, false, effect.pierce);
      case 'testStrike':
        return hero ? { do: 'gamble', tries: testSize(position, hero, effect), chance: position.world.successRate } : [];
      case 'exploreStrike': {
        if (!hero) return [];
        const faces = DIE_FACES.filter((face) => shows(face, cellOf(position, hero).terrain));
        return { do: 'gamble', tries: exploreDice(position, hero), chance: faces.length / DIE_FACES.length };
      }
      // Trying every discard would take the whole search. The one that is drawn is searched as it is.
      case 'borrow':
        return borrowable(position).length > 0 ? blow(1) : [];
      case 'flee':
        return canFlee(position, side) ? effect : [];
      case 'gold':
      case 'drawSkills':
      case 'foeLosesGold':
      case 'foeDiscards':
      case 'foeDelayed':
        return [];
      default:
        return effect;
    }
  });
}

function spoils(effect: CombatEffect): number {
  if (effect.do === 'gold' || effect.do === 'drawSkills') return effect.n;
  if (effect.do === 'foeLosesGold' || effect.do === 'foeDiscards') return effect.n / 2;
  return effect.do === 'foeDelayed' ? 1 / 2 : 0;
}

function powerOf(position: Position, side: Side, printed: Printed, stake: number): Power[] {
  const { does } = printed;
  if (does.when !== 'surge' && does.when !== 'combat') return [];
  const deeds = deedsOf(position, side, does.effects);
  let price = -CARD * sum(does.effects, spoils);
  if (does.when === 'surge') return [{ printed, surges: does.surges, onceAFight: false, deeds, price: price * stake }];
  if (heroOn(position, side)) {
    if (does.cost?.pay === 'damage') deeds.unshift({ do: 'suffer', n: does.cost.n });
    else price += CARD * (does.cost?.n ?? 0);
    if (does.discard) price += ASSET;
  }
  return [{ printed, surges: 0, onceAFight: does.once === 'fight', deeds, price: price * stake }];
}

export function kitOf(position: Position, side: Side): Kit {
  const stake = position.world.card(fighterOn(position, 1).card).type === 'villain' ? AT_THE_END : 1;
  const abilities = sideAbilities(position, side);
  const challenger = side === 0 && heroOn(position, 1) !== undefined;
  return {
    side,
    health: healthOn(position, side),
    tokens: fighterOn(position, side).tokens.map(({ token }) => facesOf(token)),
    powers: abilities.flatMap((printed) => powerOf(position, side, printed, stake)).slice(0, MOST_POWERS),
    openings: abilities.flatMap(({ does }) => (does.when === 'eachRound' ? deedsOf(position, side, does.effects) : [])),
    attacks: DAMAGE_SYMBOLS.map((symbol) => ({
      bonus: sidePerk(position, side, `might:${kindOf(symbol)}`) - sidePerk(position, foeOf(side), `armour:${kindOf(symbol)}`),
      pierce: sidePerk(position, side, `pierce:${kindOf(symbol)}`) > 0,
    })),
    initiative: challenger ? 1000 : sidePerk(position, side, 'initiative'),
    // An enemy's wounds count for little, but enough that a hero who must lose still strikes.
    thrift: heroOn(position, side) ? HEALTH * stake : HEALTH / 10,
  };
}
