import { at } from '#main/engine/list.ts';
import type { Evaluator } from './evaluator.ts';
import { movesOf } from './moves.ts';
import type { FightNode } from './node.ts';
import type { SideState } from './state.ts';
import { type Branch, transition } from './transitions.ts';

const ENDLESS = Number.POSITIVE_INFINITY;
/** The value of a fight that the enemy flees: no trophy, but no defeat. */
const FLED = -0.25;
/** StateTable for the depth of a value that no horizon touched. */
const TO_THE_END = 1000;

/** In the transposition table: what a search has found of a position's value, and its best action. */
interface Entry {
  depth: number;
  least: number;
  most: number;
  best: number;
}

/** Expectiminimax over the rest of one combat round, with alpha-beta cuts. Values are the evaluator's: side 0 wants them high. */
export class Search {
  /** Once they are spent, the values that it returns mean nothing. */
  nodesLeft = ENDLESS;
  /** How often it has had to estimate a round that was not over. */
  estimates = 0;
  private readonly entries = new Map<SideState, Map<number, Entry>>();

  constructor(private readonly evaluator: Evaluator) {}

  /** `depth` is in combat actions. A value outside `alpha` and `beta` is only a bound. */
  value(from: FightNode, depth: number, alpha = -ENDLESS, beta = ENDLESS): number {
    this.nodesLeft--;
    for (let node = from; ; ) {
      const { own, health, foeHealth, pending } = node;
      const isHero = own.combatant.side === 0;
      if (health <= 0 || foeHealth <= 0)
        return isHero ? this.evaluator.ended(health, foeHealth) : this.evaluator.ended(foeHealth, health);
      if (!pending) return this.action(node, depth, alpha, beta);
      const next = transition(node, pending);
      if (typeof next === 'string') return next === 'fled' ? FLED : this.evaluator.betweenRounds(node);
      if (!('by' in next)) node = next;
      else if (next.by === 'chance') return this.average(next, depth, alpha, beta);
      else return this.pick(next.ways, isHero === (next.by === 'own'), depth, alpha, beta);
    }
  }

  private average({ ways, shares }: Branch, depth: number, alpha: number, beta: number): number {
    const deeper = ways.length > 2 ? depth - 1 : depth;
    let total = 0;
    for (let index = 0; index < ways.length; index++) {
      const share = shares?.[index] ?? 1 / ways.length;
      if (share === 0) continue;
      const way = at(ways, index);
      // Only the last can tell that the whole falls outside the window.
      const last = index === ways.length - 1;
      total +=
        share * (last ? this.value(way, deeper, (alpha - total) / share, (beta - total) / share) : this.value(way, deeper));
    }
    return total;
  }

  private pick(ways: FightNode[], high: boolean, depth: number, alpha: number, beta: number): number {
    let best = high ? -ENDLESS : ENDLESS;
    for (const way of ways) {
      best = high
        ? Math.max(best, this.value(way, depth, Math.max(alpha, best), beta))
        : Math.min(best, this.value(way, depth, alpha, Math.min(beta, best)));
      if (high ? best >= beta : best <= alpha) break;
    }
    return best;
  }

  private action(node: FightNode, depth: number, alpha: number, beta: number): number {
    const { own, foe, health, foeHealth } = node;
    if (this.nodesLeft <= 0) return 0;
    if (depth <= 0) {
      this.estimates++;
      return this.evaluator.midRound(node);
    }
    const high = own.combatant.side === 0;
    const choices = movesOf(own);
    let entries = this.entries.get(own);
    if (!entries) {
      entries = new Map();
      this.entries.set(own, entries);
      // Listing the actions is work too. It counts even where an earlier search has done it, so that none sways the next.
      this.nodesLeft -= 2 * choices.length;
    }
    const key = (foe.id * own.combatant.health + health) * foe.combatant.health + foeHealth;
    const known = entries.get(key);
    if (known && known.depth >= depth && (known.least >= beta || known.most <= alpha || known.least === known.most)) {
      if (known.depth < TO_THE_END) this.estimates++;
      return known.least >= beta ? known.least : known.most;
    }

    const { estimates } = this;
    const first = known?.best ?? 0;
    let best = high ? -ENDLESS : ENDLESS;
    let chosen = first;
    for (let turn = 0; turn < choices.length && (high ? best < beta : best > alpha); turn++) {
      const index = turn === 0 ? first : turn <= first ? turn - 1 : turn;
      const { state, pending, price } = at(choices, index);
      const cost = high ? price : -price;
      const low = (high ? Math.max(alpha, best) : alpha) + cost;
      const top = (high ? beta : Math.min(beta, best)) + cost;
      const value =
        this.value({ own: state, foe, health, foeHealth, pending }, choices.length > 1 ? depth - 1 : depth, low, top) - cost;
      if (high ? value > best : value < best) {
        best = value;
        chosen = index;
      }
    }
    if (this.nodesLeft <= 0) return 0;
    entries.set(key, {
      depth: this.estimates === estimates ? TO_THE_END : depth,
      least: best > alpha ? best : -ENDLESS,
      most: best < beta ? best : ENDLESS,
      best: chosen,
    });
    return best;
  }
}
