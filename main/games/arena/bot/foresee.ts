import type { Seat } from '../../../../shared/game';
import { type ArenaAction, PASS } from '../../../../shared/games/arena/actions';
import type { ArenaEvent } from '../../../../shared/games/arena/events';
import type { Arena } from '../../../../shared/games/arena/terms';
import { DICE, type Face } from '../../../../shared/games/arena/words';
import { copy } from '../../../engine/copy';
import { at, best, must } from '../../../engine/list';
import { Random } from '../../../engine/random';
import { Table } from '../../../engine/table';
import type { Move } from '../../../engine/wits';
import { levelOf, weaponsOf } from '../fighter';
import { castChance } from '../odds';
import { fighterAt, playing, type Reading } from '../play';
import { powerOf } from '../powers';
import { rules } from '../rules';
import type { Step } from '../steps';
import { evaluate } from './evaluate';
import { scorer } from './normal';

const NEVER_ROLLED = Random.seeded(0);

/** Its dice make every attack and spell succeed, or every one fail. */
class LoadedTable extends Table<ArenaEvent> {
  /** The true chance that the first of them would have succeeded. */
  chance: number | undefined;
  private face: Face = 'smash';

  constructor(
    private readonly reading: Reading,
    private readonly lucky: boolean,
  ) {
    super(NEVER_ROLLED);
  }

  /** Loads the dice for the roll that this answer may lead to. */
  load(step: Step, action: ArenaAction): void {
    const { reading } = this;
    const card = 'card' in action ? action.card : 'card' in step ? step.card : undefined;
    const spell = card && reading.world.power(card)?.spell;
    if (action.type === 'attack') this.face = at(weaponsOf(reading, fighterAt(reading, action.fighter)), action.weapon).symbol;
    else if (spell) this.face = (spell.symbol === 'focus') === this.lucky ? 'focus' : 'channel';
  }

  override roll<Rolled>(faces: readonly Rolled[]): Rolled {
    const defence: Face = this.lucky ? 'double' : 'critical';
    return (Object.is(faces, DICE.defence) ? defence : this.face) as Rolled;
  }

  override report(event: ArenaEvent): void {
    const { reading } = this;
    if (event.type === 'attacked') this.chance ??= event.chance;
    if (event.type === 'cast') {
      const level = levelOf(reading, fighterAt(reading, event.fighter));
      this.chance ??= castChance(level, must(powerOf(reading, event.card).spell, 'spell'));
    }
  }
}

/** A move is over at any of these, so it never comes to a roll-off. */
const PAUSES: Step['step'][] = ['power', 'activate', 'upgrades', 'discard'];

/** Nobody reacts, and what the move leaves to be chosen is chosen as `normal` would. */
function playThrough(reading: Reading, seat: Seat, move: Move<Arena>, lucky: boolean): { chance: number; worth: number } {
  const { world, field } = reading;
  const state = copy(reading.state);
  const table = new LoadedTable({ world, state, field }, lucky);
  const play = playing(world, state, table);
  const usual = () => {
    const next = rules.ask(play);
    return next.actions.length === 1 ? at(next.actions, 0) : best(next.actions, scorer(play, next));
  };
  for (let made = 0, step = state.steps.at(-1); step; made++, step = state.steps.at(-1)) {
    if (made >= move.length && PAUSES.includes(step.step)) break;
    const action = move[made] ?? (step.step === 'react' ? PASS : usual());
    table.load(step, action);
    rules.answer(play, action);
  }
  return { chance: table.chance ?? 1, worth: evaluate(play, seat) };
}

/** How the seat may expect to stand after a move: its success and its failure, each by its exact chance. */
export function foresee(reading: Reading, seat: Seat, move: Move<Arena>): number {
  const { chance, worth } = playThrough(reading, seat, move, true);
  return chance === 1 ? worth : chance * worth + (1 - chance) * playThrough(reading, seat, move, false).worth;
}
