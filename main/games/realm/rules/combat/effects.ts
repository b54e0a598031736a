import { at, must, range, subsets } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { CombatEffect } from '#shared/games/realm/combat-effects.ts';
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
import { combatEffects } from './actions.ts';
import { strike, wound } from './damage.ts';
import { endFight } from './fight.ts';
import { asksSide, bodyOn, fighterOn, foeOf, healthLeft, heroOn, tellBlow } from './sides.ts';
import { handle, loose, spend, waysToPay } from './tokens.ts';

type EffectStep = Extract<Step, { step: 'combatEffect' }>;
type TargetStep = Extract<Step, { step: 'target' }>;
type Doing = { [Name in CombatEffect['do']]: (play: Play, step: EffectStep, effect: CombatEffect & { do: Name }) => void };

const target = (play: Play, { side, paid }: EffectStep, effect: { do: TargetStep['ask'] }) =>
  next(play, { step: 'target', side, ask: effect.do, paid });

/** Does something to a side only if it is a hero. */
function toHero(play: Play, side: Side, deed: (hero: Hero) => void): void {
  const hero = heroOn(play, side);
  if (hero) deed(hero);
}

/** R42: a villain stays, whatever ability it has borrowed. */
export const canFlee = (position: Position, side: Side): boolean =>
  position.world.card(fighterOn(position, side).card).type === 'enemy';

/** R46: the abilities of an enemy that can be borrowed. One that itself borrows could go on for ever. */
const lendable = ({ world }: Position, card: CardId) =>
  world
    .traits(card)
    .abilities.filter(({ does }) => does.when === 'surge' && does.effects.every((effect) => effect.do !== 'borrow'));

export const borrowable = (position: Position): CardId[] =>
  position.state.decks.combat.discards.filter(
    (card) => position.world.card(card).type === 'enemy' && lendable(position, card).length > 0,
  );

const DOING: Doing = {
  strike: (play, { side }, { n, kind, pierce }) => strike(play, side, n, kind, pierce),
  heal(play, { side }, { n }) {
    const body = bodyOn(play, side);
    const damage = Math.min(n, body.damage);
    body.damage -= damage;
    if (damage > 0) tellBlow(play, side, { type: 'recovered', damage });
  },
  suffer: (play, { side }, { n }) => wound(play, side, n),
  guard(play, { side }, { n }) {
    fighterOn(play, side).guard += n;
  },
  flipOwn: target,
  flipFoe: target,
  recastOwn: target,
  recastFoe: target,
  removeFoe: target,
  restore: target,
  flipAllFoe: (play, { side }) => handle(play, side, 'flipped', foeOf(side), loose(fighterOn(play, foeOf(side)))),
  recastAllFoe: (play, { side }) => handle(play, side, 'recast', foeOf(side), loose(fighterOn(play, foeOf(side)))),
  removeAll: (play, { side }, { symbol }) =>
    handle(play, side, 'removed', foeOf(side), loose(fighterOn(play, foeOf(side)), symbol)),
  empower: (play, { side }, { symbol }) => fighterOn(play, side).empowered.push(symbol),
  reflect(play, { side }) {
    fighterOn(play, side).reflecting = true;
  },
  silence(play, { side }) {
    fighterOn(play, foeOf(side)).silenced = true;
  },
  again(play, { side }, { n }) {
    fighterOn(play, side).extraActions += n;
  },
  testStrike: (play, { side }, effect) =>
    toHero(play, side, (hero) =>
      beginTest(play, hero, effect, healthLeft(play, foeOf(side)), { step: 'strikeTested', side, kind: effect.kind }),
    ),
  exploreStrike: (play, { side }) =>
    toHero(play, side, (hero) => {
      roll(play, hero, 'strike', exploreDice(play, hero));
      next(play, { step: 'strike', side });
    }),
  overpower: (play, { side, surges }) => next(play, { step: 'counter', side: foeOf(side), surges }),
  gold: (play, { side }, { n }) => toHero(play, side, (hero) => gain(play, hero, 'gold', n)),
  drawSkills: (play, { side }, { n }) => toHero(play, side, (hero) => drawSkills(play, hero, n)),
  foeLosesGold: (play, { side }, { n }) => toHero(play, foeOf(side), (hero) => gain(play, hero, 'gold', -n)),
  foeDelayed: (play, { side }) => toHero(play, foeOf(side), (hero) => delay(play, hero)),
  foeDiscards: (play, { side }, { n }) =>
    toHero(play, foeOf(side), (hero) => {
      for (const _ of range(Math.min(n, hero.hand.length))) {
        const card = play.referee.roll(hero.hand);
        discard(play, hero.hand, card);
        tell(play, hero, { type: 'discarded', card });
      }
    }),
  flee: (play, { side }) => canFlee(play, side) && endFight(play, 'foeFled'),
  borrow(play, { side, paid }) {
    const enemies = borrowable(play);
    if (enemies.length > 0) next(play, { step: 'borrow', side, card: play.referee.roll(enemies), paid });
  },
};

export const TARGETS = {
  flipOwn: { type: 'flipped', own: true },
  recastOwn: { type: 'recast', own: true },
  restore: { type: 'recast', own: true },
  flipFoe: { type: 'flipped', own: false },
  recastFoe: { type: 'recast', own: false },
  removeFoe: { type: 'removed', own: false },
} as const;

/** Each set of tokens that the effect could be aimed at. */
function targets(position: Position, { side, ask, paid }: Omit<TargetStep, 'step'>): number[][] {
  const fighter = fighterOn(position, TARGETS[ask].own ? side : foeOf(side));
  if (ask === 'recastOwn') return subsets(loose(fighter)).slice(1);
  const spent = range(fighter.tokens.length).filter((index) => at(fighter.tokens, index).spent && !paid.includes(index));
  return (ask === 'restore' ? spent : loose(fighter)).map((index) => [index]);
}

const terrainUnder = (position: Position, side: Side) => cellOf(position, must(heroOn(position, side), 'hero')).terrain;

export const combatEffectSteps = {
  combatEffect: {
    run: (play, step) =>
      (DOING[step.effect.do] as (play: Play, step: EffectStep, effect: CombatEffect) => void)(play, step, step.effect),
  },
  target: {
    skip: (position, step) => targets(position, step).length === 0,
    ask: (position, step) =>
      asksSide(
        position,
        step.side,
        step.ask,
        targets(position, step).map((tokens) => ({ type: 'target', tokens })),
      ),
    answer(play, { side, ask }, action) {
      if (action.type === 'target') handle(play, side, TARGETS[ask].type, TARGETS[ask].own ? side : foeOf(side), action.tokens);
    },
  },
  counter: {
    ask(position, { side, surges }) {
      const choices = [[], ...waysToPay(fighterOn(position, side), surges).filter((tokens) => tokens.length > 0)];
      return asksSide(
        position,
        side,
        'counter',
        choices.map((tokens) => ({ type: 'counter', tokens })),
        { count: surges },
      );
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
      next(play, ...combatEffects(side, effects, paid, surges));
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
      strike(play, step.side, damage, 'physical');
    },
  },
} satisfies Partial<RealmHandlers>;
