import { copy } from '#main/engine/copy.ts';
import { redeal } from '#main/engine/deck.ts';
import { at } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { type Decision, HOUSE, type Seat } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { forecastKey, HEADING, isStand } from '#shared/games/realm/advice.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { Forecast } from '#shared/ipc.ts';
import { hexOf } from '../rules/hero.ts';
import { destroyable, rulesOf } from '../rules/markers.ts';
import { heroAt, type Position } from '../rules/play.ts';
import { isRouted } from '../rules/rout.ts';
import { rules } from '../rules/rules.ts';
import type { Side } from '../rules/state.ts';
import { villainCard } from '../rules/villain.ts';
import { hardBot } from './hard/judgement.ts';
import { plan } from './hard/plan.ts';
import { normal } from './normal.ts';
import { luckOf } from './solver/luck.ts';
import { enemyChoice, type Memory } from './solver/solve.ts';

/** The choices that one forecast may play out: about a quarter of a second. */
const EFFORT = 11_000;
/** A fight that has taken this many is a stalemate. */
const LONGEST = 2000;
/** A ruthless enemy searches this many positions here, which takes as long as this many other choices. */
const ROLLOUT = { nodes: 150, effort: 2 };
/** It stops early at this standard error, once it has played this many fights. */
const ENOUGH = { error: 0.008, fights: 60 };

/** The share of fights that are won, less what their luck accounts for. */
class Tally {
  count = 0;
  private wins = 0;
  private luck = 0;
  private squares = 0;
  private products = 0;

  add(won: boolean, luck: number): void {
    this.count++;
    this.wins += Number(won);
    this.luck += luck;
    this.squares += luck ** 2;
    this.products += Number(won) * luck;
  }

  /** A regression of the result on the luck, read where the luck is nil. */
  get estimate(): { chance: number; error: number } {
    const [share, luck] = [this.wins / this.count, this.luck / this.count];
    const together = this.products / this.count - share * luck;
    const slope = together / (this.squares / this.count - luck ** 2) || 0;
    // One fight more is allowed for, which might go the other way.
    const unexplained = Math.max(0, share * (1 - share) - slope * together) + 1 / this.count;
    return { chance: clamp(share - slope * luck, 0, 1), error: Math.sqrt(unexplained / this.count) };
  }
}

/** Plays a fight out on the real rules, with nobody retreating. `opening` is the action that begins it, unless it has begun. */
function playOut(
  { world, state: determinized }: Position,
  seat: Seat,
  opening: RealmAction | undefined,
  random: Random,
  memory: Memory,
) {
  const state = copy(determinized);
  redeal([state.decks.skill.cards, ...state.heroes.filter((hero) => hero.seat !== seat).map(({ hand }) => hand)], random);
  const side: Side = state.fight?.sides[1].seat === seat ? 1 : 0;
  const result = { won: false, luck: 0, effort: 0 };
  let over = false;
  const referee = new Referee<RealmEvent>(random, ({ event }) => {
    if (over) return;
    over = event.type === 'fightEnded';
    if (event.type === 'fightEnded') result.won = event.result === (side === 0 ? 'won' : 'lost');
    else result.luck += luckOf(play, event, random);
  });
  const play = { world, state, referee };
  const choice = (decision: Decision<Realm>) => {
    if (decision.actions.length === 1) return at(decision.actions, 0);
    if (decision.prompt.ask === 'nextRound') {
      const staying = decision.actions.filter(({ type }) => type !== 'retreat');
      return staying.length === 1 ? at(staying, 0) : normal(play, { ...decision, actions: staying });
    }
    if (decision.seat !== HOUSE) return normal(play, decision);
    if (world.options.ruthless) result.effort += ROLLOUT.effort;
    return enemyChoice(play, decision, ROLLOUT.nodes, memory);
  };
  if (opening) rules.answer(play, opening);
  for (; !over && result.effort < LONGEST; result.effort++) rules.answer(play, choice(rules.ask(play)));
  return result;
}

function chanceToWin(position: Position, seat: Seat, opening: RealmAction | undefined, random: Random, effort: number): number {
  const tally = new Tally();
  const memory: Memory = new Map();
  for (let left = effort; left > 0 && (tally.count < ENOUGH.fights || tally.estimate.error > ENOUGH.error); ) {
    const fight = playOut(position, seat, opening, random, memory);
    tally.add(fight.won, fight.luck);
    left -= fight.effort;
  }
  return tally.estimate.chance;
}

/** Where `hard` would be going, if it rolled to move. */
function heading(position: Position, { seat, actions }: Decision<Realm>): Forecast {
  const hero = heroAt(position, seat);
  const goal = actions.some(({ type }) => type === 'roll') && plan(hardBot(position), hero).goalFrom(hexOf(hero));
  return goal && goal.hex !== hero.hex ? { [HEADING]: goal.hex } : {};
}

function beginsFight(position: Position, { seat, prompt }: Decision<Realm>, action: RealmAction): boolean {
  const hero = heroAt(position, seat);
  if (action.type === 'option')
    return (
      isStand(prompt.options?.[action.option]) &&
      prompt.card === villainCard(position).id &&
      !isRouted(hero) &&
      !hero.defeated &&
      position.state.villain.hex !== null
    );
  const found = action.type === 'destroy' && destroyable(position, hero);
  return found
    ? rulesOf(position, found.marker).enemy !== undefined
    : action.type === 'fightVillain' || action.type === 'challenge';
}

/** The seat's chance to win the fight that it is in, or each that it could begin, if heroes play as `normal` does to the end. */
export function forecast(position: Position, seat: Seat, random: Random): Forecast {
  const { fight, outcome } = position.state;
  const decision = outcome ? undefined : rules.ask(position);
  if (decision?.seat !== seat) return {};
  if (fight) {
    if (![...fight.sides, ...fight.party].some((fighter) => fighter.seat === seat)) return {};
    return { [forecastKey()]: chanceToWin(position, seat, undefined, random, EFFORT) };
  }
  const fights = decision.actions.filter((action) => beginsFight(position, decision, action));
  const openings = [...new Map(fights.map((action) => [forecastKey(action), action])).values()];
  const chances = Object.fromEntries(
    openings.map((action) => [forecastKey(action), chanceToWin(position, seat, action, random, EFFORT / openings.length)]),
  );
  return { ...chances, ...heading(position, decision) };
}
