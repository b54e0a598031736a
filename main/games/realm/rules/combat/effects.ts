// How the rules carry out each primitive of a combat effect.

import { resolveEffects } from '#main/engine/cards/steps.ts';
import { at, range } from '#main/engine/list.ts';
import { bitsOf, indexesOf, maskOf, submasks } from '#main/engine/mask.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { primitivesOf, uses } from '#shared/games/realm/combat-effects.ts';
import { type Primitive, TOKEN_CHOICES } from '#shared/games/realm/combat-primitives.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { rerolled, rerolls, roll, showing, shows } from '../dice.ts';
import { abilityAt, cellOf, delay, gain } from '../hero.ts';
import { discard } from '../piles.ts';
import { DONE, next, type Play, type Position, type RealmHandlers, tell } from '../play.ts';
import { exploreDice } from '../quests.ts';
import { drawSkills } from '../skills.ts';
import type { Hero, Side } from '../state.ts';
import type { Step } from '../steps.ts';
import { beginTest, endTest } from '../tests.ts';
import { recover, strike, wound } from './damage.ts';
import { endFight } from './fight.ts';
import { asksSide, asksTokens, fighterOn, foeOf, healthLeft, heroOf, heroOn, sideOf, tellBlow } from './sides.ts';
import { asChoices, changeTokens, poolOn, spend } from './tokens.ts';
import { fightScope } from './verbs.ts';

type EffectStep = Extract<Step, { step: 'combatEffect' }>;

/** R46: the abilities of an enemy that can be borrowed. One that itself borrows could go on for ever. */
const lendable = ({ world }: Position, card: CardId) =>
  world.traits(card).abilities.filter(({ does }) => does.when === 'surge' && !uses(does.effects, 'borrow'));

const lends = (position: Position, card: CardId) =>
  position.world.card(card).type === 'enemy' && lendable(position, card).length > 0;

const canBorrow = (position: Position): boolean => position.state.decks.combat.discards.some((card) => lends(position, card));

/** False where a primitive does nothing for this side. R42: a villain never flees, whatever ability it has borrowed. */
export function canHappen(position: Position, side: Side, primitive: Primitive): boolean {
  if (primitive.op === 'flee') return position.world.card(fighterOn(position, side).card).type === 'enemy';
  if (primitive.op === 'rollDamage') return heroOn(position, side) !== undefined;
  if (primitive.op === 'resource') return heroOn(position, sideOf(side, primitive.of)) !== undefined;
  return primitive.op !== 'borrow' || canBorrow(position);
}

function changeResource(play: Play, hero: Hero, { resource, n }: Primitive & { op: 'resource' }): void {
  if (resource === 'gold') gain(play, hero, 'gold', n);
  else if (resource === 'delay') delay(play, hero);
  else if (n > 0) drawSkills(play, hero, n);
  else {
    for (const _ of range(Math.min(-n, hero.hand.length))) {
      const card = play.referee.roll(hero.hand);
      discard(play, hero.hand, card);
      tell(play, hero, { type: 'discarded', card });
    }
  }
}

function perform(play: Play, { side, paid, surges }: EffectStep, primitive: Primitive): unknown {
  const owner = 'of' in primitive ? sideOf(side, primitive.of) : side;
  const fighter = fighterOn(play, owner);
  switch (primitive.op) {
    case 'damage':
      return strike(play, side, primitive.n, primitive.kind, primitive.pierce);
    case 'rollDamage': {
      const [hero, { test, kind }] = [heroOf(play, side), primitive];
      if (test) return beginTest(play, hero, test, healthLeft(play, foeOf(side)), { step: 'strikeTested', side, kind });
      roll(play, hero, 'strike', exploreDice(play, hero));
      return next(play, { step: 'strike', side, kind });
    }
    case 'overpower':
      return next(play, { step: 'counter', side: foeOf(side), surges });
    case 'health':
      return primitive.n > 0 ? recover(play, owner, primitive.n) : wound(play, owner, -primitive.n);
    case 'add':
      return Object.assign(fighter, { [primitive.number]: fighter[primitive.number] + primitive.n });
    case 'set':
      return Object.assign(fighter, { [primitive.flag]: true });
    case 'empower':
      return fighter.empowered.push(primitive.symbol);
    case 'changeAll':
      return changeTokens(play, side, primitive.change, owner, indexesOf(poolOn(play, owner).matching(primitive.symbol)));
    case 'changeChosen':
      return next(play, { step: 'target', side, ask: primitive.ask, paid });
    case 'flee':
      return endFight(play, 'foeFled');
    case 'borrow': {
      const card = play.referee.roll(play.state.decks.combat.discards.filter((each) => lends(play, each)));
      return next(play, { step: 'borrow', side, card, paid });
    }
    case 'resource':
      return changeResource(play, heroOf(play, owner), primitive);
    default:
      return primitive satisfies never;
  }
}

/** Each set of tokens that can be chosen. */
function targets(position: Position, { side, ask, paid }: Extract<Step, { step: 'target' }>): number[][] {
  const { of, pick } = TOKEN_CHOICES[ask];
  const { loose, spent } = poolOn(position, sideOf(side, of));
  if (pick === 'any') return asChoices(submasks(loose)).slice(1);
  return bitsOf(pick === 'spent' ? spent & ~maskOf(paid) : loose).map(indexesOf);
}

const terrainUnder = (position: Position, side: Side) => cellOf(position, heroOf(position, side)).terrain;

export const combatEffectSteps = {
  combatEffect: {
    run(play, step) {
      const [primitives, { part = 0 }] = [primitivesOf(step.effect), step];
      if (part + 1 < primitives.length) next(play, { ...step, part: part + 1 });
      const primitive = at(primitives, part);
      if (canHappen(play, step.side, primitive)) perform(play, step, primitive);
    },
  },
  target: {
    skip: (position, step) => targets(position, step).length === 0,
    ask: (position, step) => asksTokens(position, step.side, step.ask, targets(position, step)),
    answer(play, { side, ask }, action) {
      const { change, of } = TOKEN_CHOICES[ask];
      if (action.type === 'target') changeTokens(play, side, change, sideOf(side, of), action.tokens);
    },
  },
  counter: {
    ask(position, { side, surges }) {
      const choices = [[], ...asChoices(poolOn(position, side).waysToPay(surges).filter(Boolean))];
      return asksTokens(position, side, 'counter', choices, surges);
    },
    answer(play, { side, surges }, action) {
      if (action.type !== 'counter' || action.tokens.length === 0) return strike(play, foeOf(side), surges, 'physical');
      spend(fighterOn(play, side), action.tokens);
      tellBlow(play, side, { type: 'countered', tokens: action.tokens, damage: surges });
    },
  },
  borrow: {
    ask(position, { side, card }) {
      const actions = lendable(position, card).map(
        ({ ability }): RealmAction => ({ type: 'ability', card, ability, tokens: [] }),
      );
      return asksSide(position, side, 'borrow', actions, { card });
    },
    answer(play, { side, card, paid }, action) {
      if (action.type !== 'ability') return;
      const { effects, surges } = abilityAt(play, card, action.ability, 'surge').does;
      tellBlow(play, side, { type: 'invoked', card, ability: action.ability, tokens: [] });
      resolveEffects(play, fightScope(play, side, card, paid, surges), effects);
    },
  },
  strikeTested: { run: (play, { side, kind }) => strike(play, side, endTest(play), kind) },
  strike: {
    ask(position, { side }) {
      const terrain = terrainUnder(position, side);
      const actions = [...rerolls(position, (face) => !shows(face, terrain)), DONE];
      return asksSide(position, side, 'strike', actions, { count: showing(position, terrain) });
    },
    answer(play, step, action) {
      if (rerolled(play, step, action)) return;
      const damage = showing(play, terrainUnder(play, step.side));
      play.state.roll = null;
      strike(play, step.side, damage, step.kind ?? 'physical');
    },
  },
} satisfies Partial<RealmHandlers>;
