import { best, copiesOf } from '#main/engine/list.ts';
import { MOST_REPEATS } from '#shared/games/realm/constants.ts';
import type { Effect } from '#shared/games/realm/effects.ts';
import { drawAdventure } from './adventure.ts';
import { findAsset } from './assets.ts';
import { delay, gain, heal, hexOf, hurt, isBarred, perk, stat } from './hero.ts';
import { rollToMove } from './movement.ts';
import { heroAt, next, type Play, type RealmHandlers, tell } from './play.ts';
import { drawSkills, train } from './skills.ts';
import type { Hero } from './state.ts';
import { gainTrophy } from './trophies.ts';
import { fulfil, raise } from './zombies.ts';

type Doing = { [Name in Effect['do']]: (play: Play, hero: Hero, effect: Effect & { do: Name }) => void };

const DOING: Doing = {
  gold: (play, hero, { n }) => gain(play, hero, 'gold', n),
  loseGold: (play, hero, { n }) => gain(play, hero, 'gold', -n),
  lore: (play, hero, { n }) => gain(play, hero, 'lore', n),
  loseLore: (play, hero, { n }) => gain(play, hero, 'lore', -n),
  allies: (play, hero, { n }) => gain(play, hero, 'allies', n),
  loseAllies: (play, hero, { n }) => gain(play, hero, 'allies', -n),
  damage: (play, hero, { n }) => hurt(play, hero, n - perk(play, hero, 'ward')),
  heal: (play, hero, { n }) => heal(play, hero, n),
  healAll: (play, hero) => heal(play, hero, hero.damage),
  delay,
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
  moveBy: (play, hero, { attribute }) => next(play, { step: 'freeMove', seat: hero.seat, count: stat(play, hero, attribute) }),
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
    if (rivals.length > 0)
      gain(
        play,
        hero,
        'gold',
        -gain(
          play,
          best(rivals, ({ gold }) => gold),
          'gold',
          -n,
        ),
      );
  },
};

/** Cards could feed these to one another for ever, in ways that depend on the deal, so a turn has only so many of each. */
const LEADS_ON: Effect['do'][] = ['adventure', 'actions', 'trophy', 'takeAsset', 'findAsset', 'shop'];

function mayRepeat({ used }: Hero, { do: word }: Effect): boolean {
  if (!LEADS_ON.includes(word)) return true;
  const key = `do:${word}`;
  if (copiesOf(used, key) >= MOST_REPEATS) return false;
  used.push(key);
  return true;
}

export const effectHandlers = {
  effect: {
    run(play, { seat, effect }) {
      const hero = heroAt(play, seat);
      if (hero.out || isBarred(hero, effect) || !mayRepeat(hero, effect)) return;
      (DOING[effect.do] as (play: Play, hero: Hero, effect: Effect) => void)(play, hero, effect);
    },
  },
} satisfies Partial<RealmHandlers>;
