import { resolveEffects } from '#main/engine/cards/steps.ts';
import { opens } from '#shared/games/realm/abilities.ts';
import { LAST_COMBAT_ROUND, MOST_DICE } from '#shared/games/realm/constants.ts';
import { rerolled, rerolls, roll } from '../dice.ts';
import { abilityAt, perk } from '../hero.ts';
import { entries, walk } from '../movement.ts';
import { DONE, heroAt, legal, next, type Offering, type Play, type Position, type RealmHandlers } from '../play.ts';
import type { Hero, Side } from '../state.ts';
import { offerCombat, takeCombatAction } from './actions.ts';
import { endFight, freshRound } from './fight.ts';
import { firstToAct, nextToAct } from './formulas.ts';
import { frontActions, poolOf, reserves, stepForward } from './front.ts';
import { asksSide, fightOf, foeOf, heroOf, heroOn, SIDES, sideAbilities, sidePerk, tellBlow } from './sides.ts';
import { poolOn, toss } from './tokens.ts';
import { fightScope } from './verbs.ts';

export const retreatDice = (position: Position, hero: Hero): number => Math.min(MOST_DICE, 1 + perk(position, hero, 'retreat'));

/** R40 */
export function offerRetreat(position: Position, side: Side, offer: Offering): void {
  offer({ type: 'fightOn' });
  for (const action of frontActions(position)) offer(action);
  offer({ type: 'retreat' }, sidePerk(position, foeOf(side), 'relentless') ? 'relentless' : undefined);
}

const goldFaces = (position: Position, side: Side) => poolOn(position, side).goldFaces + sidePerk(position, side, 'initiative');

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
    Object.assign(fighter, freshRound(hero ? poolOf(play, hero) : fighter.tokens.map(({ token }) => token)));
    for (const token of fighter.tokens) toss(play, side, token);
  }
  tellBlow(play, 0, { type: 'cast', round: fight.round });
  const openings = SIDES.flatMap((side) =>
    sideAbilities(play, side)
      .filter(({ does }) => opens(does, fight.round))
      .map(({ card, ability }) => ({ step: 'opening', side, card, ability }) as const),
  );
  next(play, ...openings, { step: 'initiative' });
}

export const roundSteps = {
  /** R31 */
  cast: { run: cast },
  opening: {
    run(play, { side, card, ability }) {
      const { effects } = abilityAt(play, card, ability, 'firstRound', 'eachRound').does;
      const scope = fightScope(play, side, card);
      // One whose condition fails, or that counts nothing, is not announced.
      if (!play.world.cards.useful(play, effects, scope)) return;
      tellBlow(play, side, { type: 'invoked', card, ability, tokens: [] });
      resolveEffects(play, scope, effects);
    },
  },
  initiative: {
    run(play) {
      const fight = fightOf(play);
      const gold: [number, number] = [goldFaces(play, 0), goldFaces(play, 1)];
      for (const side of SIDES) fight.sides[side].initiative = gold[side];
      fight.first = firstToAct(...gold, heroOn(play, 1) !== undefined);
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
      const who = nextToAct(own, fight.sides[foeOf(fight.acting)]);
      if (who === 'nobody') return next(play, { step: 'nextRound', side: 0 }, { step: 'nextRound', side: 1 }, { step: 'cast' });
      if (who === 'extra') own.extraActions--;
      if (who === 'foe') fight.acting = foeOf(fight.acting);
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
      if (action.type === 'hero') stepForward(play, heroAt(play, action.hero));
      if (action.type !== 'retreat') return;
      const hero = heroOf(play, side);
      roll(play, hero, 'retreat', retreatDice(play, hero));
      next(play, { step: 'retreat', side });
    },
  },
  retreat: {
    ask: (position, { side }) =>
      asksSide(position, side, 'retreat', [...entries(position, heroOf(position, side)), ...rerolls(position), DONE]),
    answer(play, step, action) {
      if (rerolled(play, step, action)) return;
      const hero = heroOf(play, step.side);
      play.state.roll = null;
      if (action.type !== 'enter') return tellBlow(play, step.side, { type: 'retreatFailed' });
      const company = reserves(play).map(({ seat }) => seat);
      endFight(play, step.side === 0 ? 'retreated' : 'foeFled');
      walk(play, hero, action.hex, 'moved', company.length > 0 ? company : undefined);
    },
  },
  /** Marks where a fight's steps end; `endFight` takes it off. */
  fightOver: { run() {} },
} satisfies Partial<RealmHandlers>;
