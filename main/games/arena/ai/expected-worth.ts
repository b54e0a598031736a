import { copy } from '#main/engine/copy.ts';
import type { Move } from '#main/engine/heuristics.ts';
import { at, best } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { Seat } from '#shared/game.ts';
import { type ArenaAction, PASS } from '#shared/games/arena/actions.ts';
import { DICE, type Face } from '#shared/games/arena/constants.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { levelOf, weaponsOf } from '../rules/fighter.ts';
import { castChance } from '../rules/odds.ts';
import { fighterAt, type Position, playing } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import type { Step } from '../rules/steps.ts';
import { evaluate } from './evaluate.ts';
import { scorer } from './normal.ts';

const NEVER_ROLLED = Random.seeded(0);

/** Its dice make every attack and spell succeed, or every one fail. */
class RiggedReferee extends Referee<ArenaEvent> {
  /** The true chance that the first of them would have succeeded. */
  chance: number | undefined;
  private face: Face = 'smash';

  constructor(
    private readonly position: Position,
    private readonly lucky: boolean,
  ) {
    super(NEVER_ROLLED);
  }

  /** Loads the dice for the roll that this answer may lead to. */
  load(step: Step, action: ArenaAction): void {
    const { position } = this;
    const card = 'card' in action ? action.card : 'card' in step ? step.card : 'scope' in step && step.scope.card;
    const spell = card && position.world.power(card)?.spell;
    if (action.type === 'attack') this.face = at(weaponsOf(position, fighterAt(position, action.fighter)), action.weapon).symbol;
    else if (spell) this.face = (spell.symbol === 'focus') === this.lucky ? 'focus' : 'channel';
  }

  override roll<Rolled>(faces: readonly Rolled[]): Rolled {
    // A card's own die shows its middle.
    if (typeof faces[0] === 'number') return at(faces, faces.length >> 1);
    const defence: Face = this.lucky ? 'double' : 'critical';
    return (Object.is(faces, DICE.defence) ? defence : this.face) as Rolled;
  }

  override report(event: ArenaEvent): void {
    const { position } = this;
    if (event.type === 'attacked') this.chance ??= event.chance;
    if (event.type !== 'cast') return;
    const { spell } = position.world.power(event.card) ?? {};
    if (spell) this.chance ??= castChance(levelOf(position, fighterAt(position, event.fighter)), spell);
  }
}

/** A move is over at any of these, so it never comes to a roll-off. */
const PAUSES: Step['step'][] = ['power', 'activate', 'upgrades', 'discard'];

/** Nobody reacts, and what the move leaves to be chosen is chosen as `normal` would. */
function playThrough(position: Position, seat: Seat, move: Move<Arena>, lucky: boolean): { chance: number; worth: number } {
  const { world, field } = position;
  const state = copy(position.state);
  const referee = new RiggedReferee({ world, state, field }, lucky);
  const play = playing(world, state, referee);
  const usual = () => {
    const next = rules.ask(play);
    return next.actions.length === 1 ? at(next.actions, 0) : best(next.actions, scorer(play, next));
  };
  for (let made = 0, step = state.steps.at(-1); step; made++, step = state.steps.at(-1)) {
    if (made >= move.length && PAUSES.includes(step.step)) break;
    const action = move[made] ?? (step.step === 'react' ? PASS : usual());
    referee.load(step, action);
    rules.answer(play, action);
  }
  return { chance: referee.chance ?? 1, worth: evaluate(play, seat) };
}

/** How the seat may expect to stand after a move: its success and its failure, each by its exact chance. */
export function expectedWorth(position: Position, seat: Seat, move: Move<Arena>): number {
  const { chance, worth } = playThrough(position, seat, move, true);
  return chance === 1 ? worth : chance * worth + (1 - chance) * playThrough(position, seat, move, false).worth;
}
