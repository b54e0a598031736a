import { must } from '#main/engine/list.ts';
import { LAST_COMBAT_ROUND, MOST_DICE } from '#shared/games/realm/constants.ts';
import { rerolled, rerolls, roll } from '../dice.ts';
import { abilityAt, perk, tokensOf } from '../hero.ts';
import { entries, walk } from '../movement.ts';
import { DONE, legal, next, type Offering, type Play, type Position, type RealmHandlers } from '../play.ts';
import type { Hero, Side } from '../state.ts';
import { combatEffects, offerCombat, takeCombatAction } from './actions.ts';
import { endFight, freshRound } from './fight.ts';
import { asksSide, fighterOn, fightOf, foeOf, heroOn, SIDES, sideAbilities, sidePerk, tellBlow } from './sides.ts';
import { faceUp, toss } from './tokens.ts';

export const retreatDice = (position: Position, hero: Hero): number => Math.min(MOST_DICE, 1 + perk(position, hero, 'retreat'));

/** R40 */
export function offerRetreat(position: Position, side: Side, offer: Offering): void {
  offer({ type: 'fightOn' });
  offer({ type: 'retreat' }, sidePerk(position, foeOf(side), 'relentless') ? 'relentless' : undefined);
}

function goldFaces(position: Position, side: Side): number {
  const shown = fighterOn(position, side).tokens.filter((token) => !token.spent && faceUp(token).gold).length;
  return shown + sidePerk(position, side, 'initiative');
}

function cast(play: Play): void {
  const fight = fightOf(play);
  // Where neither side can hurt the other, the foe tires of it.
  if (fight.round === LAST_COMBAT_ROUND) {
    endFight(play, 'foeFled');
    return;
  }
  fight.round++;
  for (const side of SIDES) {
    const fighter = fight.sides[side];
    const hero = heroOn(play, side);
    Object.assign(fighter, freshRound(hero ? tokensOf(play, hero) : fighter.tokens.map(({ token }) => token)));
    for (const token of fighter.tokens) toss(play, side, token);
  }
  tellBlow(play, 0, { type: 'cast', round: fight.round });
  const openings = SIDES.flatMap((side) =>
    sideAbilities(play, side)
      .filter(({ does }) => does.when === 'eachRound' || (does.when === 'firstRound' && fight.round === 1))
      .map(({ card, ability }) => ({ step: 'opening', side, card, ability }) as const),
  );
  next(play, ...openings, { step: 'initiative' });
}

export const roundSteps = {
  /** R31 */
  cast: { run: cast },
  opening: {
    run(play, { side, card, ability }) {
      tellBlow(play, side, { type: 'invoked', card, ability, tokens: [] });
      next(play, ...combatEffects(side, abilityAt(play, card, ability, 'firstRound', 'eachRound').does.effects));
    },
  },
  initiative: {
    run(play) {
      const fight = fightOf(play);
      const gold: [number, number] = [goldFaces(play, 0), goldFaces(play, 1)];
      for (const side of SIDES) fight.sides[side].initiative = gold[side];
      // R41: a challenger always acts first.
      fight.first = gold[1] > gold[0] && !heroOn(play, 1) ? 1 : 0;
      fight.acting = fight.first;
      tellBlow(play, fight.first, { type: 'initiative', gold });
      next(play, { step: 'combat' });
    },
  },
  combat: {
    ask(position) {
      const { acting } = fightOf(position);
      return asksSide(
        position,
        acting,
        'combat',
        legal((offer) => offerCombat(position, acting, offer)),
      );
    },
    answer(play, _, action) {
      next(play, { step: 'nextAction' });
      takeCombatAction(play, fightOf(play).acting, action);
    },
  },
  /** R32 */
  nextAction: {
    run(play) {
      const fight = fightOf(play);
      const own = fight.sides[fight.acting];
      const foe = fight.sides[foeOf(fight.acting)];
      if (own.passed && foe.passed)
        return next(play, { step: 'nextRound', side: 0 }, { step: 'nextRound', side: 1 }, { step: 'cast' });
      if (!own.passed && own.extraActions > 0) own.extraActions--;
      else if (!foe.passed) fight.acting = foeOf(fight.acting);
      next(play, { step: 'combat' });
    },
  },
  nextRound: {
    skip: (position, { side }) => !heroOn(position, side),
    ask: (position, { side }) =>
      asksSide(
        position,
        side,
        'nextRound',
        legal((offer) => offerRetreat(position, side, offer)),
      ),
    answer(play, { side }, action) {
      if (action.type !== 'retreat') return;
      const hero = must(heroOn(play, side), 'hero');
      roll(play, hero, 'retreat', retreatDice(play, hero));
      next(play, { step: 'retreat', side });
    },
  },
  retreat: {
    ask: (position, { side }) =>
      asksSide(position, side, 'retreat', [
        ...entries(position, must(heroOn(position, side), 'hero')),
        ...rerolls(position),
        DONE,
      ]),
    answer(play, step, action) {
      if (rerolled(play, step, action)) return;
      const hero = must(heroOn(play, step.side), 'hero');
      play.state.roll = null;
      if (action.type !== 'enter') return tellBlow(play, step.side, { type: 'retreatFailed' });
      endFight(play, step.side === 0 ? 'retreated' : 'foeFled');
      walk(play, hero, action.hex);
    },
  },
  /** Marks where a fight's steps end; `endFight` takes it off. */
  fightOver: { run() {} },
} satisfies Partial<RealmHandlers>;
