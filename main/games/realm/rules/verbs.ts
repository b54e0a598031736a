import type { EffectOf, PieceVerb, VerbOf } from '#main/engine/cards/vocabulary.ts';
import { best, copiesOf, mapValues } from '#main/engine/list.ts';
import type { Resolved } from '#shared/cards/effects.ts';
import type { Scope } from '#shared/cards/play.ts';
import { isCombatVerb } from '#shared/games/realm/combat-effects.ts';
import { type Boon, MOST_REPEATS } from '#shared/games/realm/constants.ts';
import type { HeroVerb } from '#shared/games/realm/language.ts';
import { drawAdventure } from './adventure.ts';
import { findAsset } from './assets.ts';
import { applyCombatVerb } from './combat/verbs.ts';
import { delay, gain, heal, hexOf, hurt, perk } from './hero.ts';
import { rollToMove } from './movement.ts';
import { actorOf, next, type Play, type RealmCards, tell } from './play.ts';
import { drawSkills, train } from './skills.ts';
import type { Hero } from './state.ts';
import { gainTrophy } from './trophies.ts';
import { fulfil, raise } from './zombies.ts';

type Effect = EffectOf<RealmCards>;
type Doing = { [Name in HeroVerb['do']]: (play: Play, hero: Hero, effect: VerbOf<HeroVerb, Name>) => void };

/** However large a counted amount is, one effect gives no more. */
const MOST_GAINED = 20;

const gains =
  (kind: 'gold' | Boon, sign: number) =>
  (play: Play, hero: Hero, { n }: { n: number }) =>
    gain(play, hero, kind, sign * Math.min(n, MOST_GAINED));

/** How much of it happens to the hero, once the replacements have had their say. */
const unprevented = (play: Play, { seat }: Hero, of: RealmCards['replaceable'], n: number) =>
  play.world.abilities.instead(play, of, { seat, target: seat }, n);

const DOING: Doing = {
  gold: gains('gold', 1),
  loseGold: gains('gold', -1),
  lore: gains('lore', 1),
  loseLore: gains('lore', -1),
  allies: gains('allies', 1),
  loseAllies: gains('allies', -1),
  damage: (play, hero, { n }) => hurt(play, hero, unprevented(play, hero, 'damage', n - perk(play, hero, 'ward'))),
  heal: (play, hero, { n }) => heal(play, hero, n),
  healAll: (play, hero) => heal(play, hero, hero.damage),
  delay(play, hero) {
    if (!hero.delayed && unprevented(play, hero, 'delay', 1)) delay(play, hero);
  },
  drawSkills: (play, hero, { n }) => drawSkills(play, hero, n),
  discardSkills: (play, { seat }, { n }) => next(play, { step: 'discard', seat, count: n }),
  trophy: (play, hero, { colour }) =>
    colour ? gainTrophy(play, hero, colour) : next(play, { step: 'gainTrophy', seat: hero.seat }),
  loseTrophy: (play, { seat }) => next(play, { step: 'loseTrophy', seat, count: 1 }),
  learn: (play, { seat }, { do: _, ...limit }) => next(play, { step: 'learnFree', seat, ...limit }),
  takeAsset: (play, { seat }, { do: _, ...limit }) => next(play, { step: 'takeAsset', seat, ...limit }),
  findAsset,
  loseAsset: (play, { seat }) => next(play, { step: 'loseAsset', seat }),
  move: (play, { seat }, { n }) => next(play, { step: 'freeMove', seat, count: n }),
  rollMove: (play, hero, { n }) => rollToMove(play, hero, n),
  travel: (play, { seat }, { to }) => next(play, { step: 'travel', seat, to }),
  actions(play, hero, { n }) {
    if (play.state.turn?.seat !== hero.seat) return;
    play.state.turn.actions += n;
    tell(play, hero, { type: 'actions', change: n });
  },
  adventure: (play, hero, { colour }) => drawAdventure(play, hero, colour),
  quest: (play, { seat }) => next(play, { step: 'otherQuest', seat }),
  wakeGem: (play, { seat }) => next(play, { step: 'wakeGem', seat }),
  shop: (play, { seat }) => next(play, { step: 'market', seat }),
  train,
  raise: (play, _, omen) => fulfil(play, [omen]),
  shamble: (play, _, omen) => fulfil(play, [omen]),
  raiseHere: (play, hero) => raise(play, [hexOf(hero)]),
  banish: (play, { seat }) => next(play, { step: 'banish', seat }),
  steal(play, hero, { n }) {
    const rivals = play.state.heroes.filter((rival) => rival !== hero && !rival.out);
    if (rivals.length === 0) return;
    const richest = best(rivals, ({ gold }) => gold);
    gain(play, hero, 'gold', -gain(play, richest, 'gold', -n));
  },
};

const NEEDS_FEET: Effect['do'][] = ['move', 'rollMove', 'travel', 'adventure', 'quest', 'shop', 'train'];

/** R39: a defeated hero goes nowhere and takes on nothing, whatever a card offers. */
const isBarred = (hero: Hero, effect: Effect): boolean => hero.defeated && NEEDS_FEET.includes(effect.do);

/** `apply` is given only effects with its own verb. */
const heroVerb = (apply: (play: Play, hero: Hero, effect: never) => void): PieceVerb<RealmCards, Resolved<HeroVerb>> => ({
  // A bot weighs a starting site before its hero stands on the map.
  absent: true,
  can: (_, hero) => !hero.out,
  wasted: (_, hero, effect) => isBarred(hero, effect),
  // A fight gives `heal` and a few others its own meaning.
  apply: (play, hero, effect, scope) =>
    play.state.fight && isCombatVerb(effect) ? applyCombatVerb(play, effect, scope) : apply(play, hero, effect as never),
});

export const verbs = mapValues(DOING, heroVerb);

/** Cards could feed these to one another for ever, in ways that depend on the deal, so a turn has only so many of each. */
const LEADS_ON: Effect['do'][] = ['adventure', 'actions', 'trophy', 'takeAsset', 'findAsset', 'shop'];

function mayRepeat({ used }: Hero, { do: word }: Effect): boolean {
  if (!LEADS_ON.includes(word)) return true;
  const key = `do:${word}`;
  if (copiesOf(used, key) >= MOST_REPEATS) return false;
  used.push(key);
  return true;
}

export function allows(play: Play, effect: Effect, scope: Scope): boolean {
  const hero = actorOf(play, scope);
  return !hero.out && !isBarred(hero, effect) && mayRepeat(hero, effect);
}
