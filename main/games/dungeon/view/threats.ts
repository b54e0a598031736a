// What would attack a hero on a square, found by playing the round out by the rules.
import { z } from 'zod';
import { at, best } from '#main/engine/list.ts';
import { stepRunner } from '#main/engine/steps.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Threat } from '#shared/games/dungeon/advice.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { blowBonus, blowDamage } from '../rules/attacks.ts';
import { lineFor } from '../rules/monsters.ts';
import { activeHero, chanceOf, foeWith, heroAt, layoutOf, type Play, type Position } from '../rules/play.ts';
import { inPublic, rehearsal } from '../rules/rehearsal.ts';
import { handlers, rules } from '../rules/rules.ts';
import { isStanding, occupied } from '../rules/space.ts';
import { armourClass, tacticsOf } from '../rules/stats.ts';
import type { Step, StepOf } from '../rules/steps.ts';

interface Watch extends Play {
  seat: number;
  threats: Threat[];
}

const note = (watch: Watch, threat: Omit<Threat, 'later'>) =>
  watch.threats.push({ ...threat, later: watch.state.turn.seat !== watch.seat });

function asUsual(watch: Watch, step: Step): void {
  (handlers[step.step] as { run(play: Play, step: Step): void }).run(watch, step);
}

function bringsTheUnknown(position: Position, step: StepOf<'tactic'>): boolean {
  const foe = foeWith(position, step.foe);
  if (!foe || foe.stunned) return false;
  const tactics = tacticsOf(position, foe);
  const line = tactics[lineFor(position, foe, tactics)];
  return line?.do === 'explore' || line?.do === 'summon';
}

/** The rules for one round in which no hero acts, nothing is drawn, and attacks are noted instead of rolled. */
const round = stepRunner<Position, Watch, Step, Dungeon>({
  ...handlers,
  beginTurn: { run: (watch, step) => void (step.seat !== watch.seat && asUsual(watch, step)) },
  hero: { run() {} },
  exploration: {
    run({ state }) {
      state.turn.quiet = true;
    },
  },
  tactic: { run: (watch, step) => void (!bringsTheUnknown(watch, step) && asUsual(watch, step)) },
  blow: {
    run(watch, { seat, card, foe, blow }) {
      const hero = heroAt(watch, seat);
      if (seat !== watch.seat || !isStanding(hero)) return;
      const attacker = foeWith(watch, foe);
      const chance = chanceOf(blowBonus(watch, blow, attacker), armourClass(watch, hero));
      note(watch, { card, foe, chance, damage: blowDamage(watch, blow, attacker), miss: blow.miss, condition: blow.condition });
    },
  },
  effect: {
    run(watch, step) {
      const { effect, scope } = step;
      if (effect.do !== 'damage' || scope.target !== watch.seat) asUsual(watch, step);
      else note(watch, { card: scope.card, chance: 1, damage: watch.world.cards.amount(watch, effect.n, scope) });
    },
  },
});

/** D14. A tie is broken as the app would break it. Any other question ends the rehearsal. */
function usualAnswer(position: Position): DungeonAction | undefined {
  const step = position.state.steps.at(-1);
  if (step?.step === 'victim') return { type: 'hero', seat: best(step.seats, (seat) => heroAt(position, seat).hp) };
  return step?.step === 'land' ? at(rules.ask(position).actions, 0) : undefined;
}

/** What would attack the active hero before its next turn, if its phase ended on a square. */
function threatsAt(position: Position, square: Square): Threat[] {
  const { seat } = position.state.turn;
  const watch: Watch = { ...rehearsal(position), seat, threats: [] };
  const { state } = watch;
  const hero = heroAt(watch, seat);
  if (hero.square !== square) state.turn.moves++;
  hero.square = square;
  for (const deck of Object.values(state.decks)) deck.cards.length = deck.discards.length = 0;
  state.steps = [{ step: 'endHero' }];
  round.settle(watch);
  for (let answer = usualAnswer(watch); answer; answer = usualAnswer(watch)) round.answer(watch, answer);
  return watch.threats;
}

const questionSchema = z.strictObject({ threatsOn: z.int().min(0) });

function isFree(position: Position, square: Square): boolean {
  if (tileOf(square) >= position.state.tiles.length) return false;
  return layoutOf(position).isFloor(square) && !occupied(position, activeHero(position)).includes(square);
}

/** Answers the window's one question. Null where the seat's hero could not end its phase on that square. */
export function consult(position: Position, seat: number, question: unknown): Threat[] | null {
  const { threatsOn: square } = questionSchema.parse(question);
  const { turn } = position.state;
  if (turn.seat !== seat || turn.phase !== 'hero' || !isStanding(activeHero(position)) || !isFree(position, square)) return null;
  return threatsAt(inPublic(position), square);
}
