import { at, must } from '#main/engine/list.ts';
import { type Fork, type Forking, fork, swapped } from './forks.ts';
import { heroLeads, type Judge } from './judge.ts';
import { type FightNode, ploys } from './node.ts';
import type { Stand } from './stand.ts';

const ENDLESS = Number.POSITIVE_INFINITY;
/** The value of a fight that the enemy flees: no trophy, but no defeat. */
const FLED = -0.25;
/** Stands for the depth of a value that no horizon touched. */
const TO_THE_END = 1000;

/** What a search has found of a position's value, and its best action. */
interface Finding {
  depth: number;
  least: number;
  most: number;
  best: number;
}

/** Expectiminimax over the rest of one combat round, with alpha-beta cuts. Values are the judge's: side 0 wants them high. */
export class Search {
  /** Once they are spent, the values that it returns mean nothing. */
  nodesLeft = ENDLESS;
  /** How often it has had to judge a round that was not over. */
  guesses = 0;
  private readonly findings = new Map<Stand, Map<number, Finding>>();

  constructor(private readonly judge: Judge) {}

  /** `depth` is in combat actions. A value outside `alpha` and `beta` is only a bound. */
  value(from: FightNode, depth: number, alpha = -ENDLESS, beta = ENDLESS): number {
    this.nodesLeft--;
    for (let node = from; ; ) {
      const { own, foe, health, foeHealth, task } = node;
      const isHero = own.kit.side === 0;
      if (health <= 0 || foeHealth <= 0)
        return isHero ? this.judge.ended(health, foeHealth) : this.judge.ended(foeHealth, health);
      if (!task) return this.action(node, depth, alpha, beta);
      const { deed } = task;
      if (deed.do === 'nextAction') {
        // R32
        const { passed, extraActions } = own.marks;
        if (passed && foe.marks.passed) return this.judge.betweenRounds(node);
        const again = !passed && extraActions > 0;
        if (!again && !foe.marks.passed) node = swapped(node, undefined);
        else node = { own: again ? own.mark('extraActions', extraActions - 1) : own, foe, health, foeHealth, task: undefined };
      } else if (deed.do === 'initiative') {
        const leads = isHero ? heroLeads(own, foe) : !heroLeads(foe, own);
        node = leads ? { own, foe, health, foeHealth, task: undefined } : swapped(node, undefined);
      } else if (deed.do === 'flee') return FLED;
      else {
        const next = fork(node, deed as Forking, task, must(task.rest, 'end to the action'));
        if (!('by' in next)) node = next;
        else if (next.by === 'chance') return this.average(next, depth, alpha, beta);
        else return this.pick(next.ways, isHero === (next.by === 'own'), depth, alpha, beta);
      }
    }
  }

  private average({ ways, shares }: Fork, depth: number, alpha: number, beta: number): number {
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
      this.guesses++;
      return this.judge.midRound(node);
    }
    const high = own.kit.side === 0;
    const choices = ploys(own);
    let findings = this.findings.get(own);
    if (!findings) {
      findings = new Map();
      this.findings.set(own, findings);
      // Listing the actions is work too. It counts even where an earlier search has done it, so that none sways the next.
      this.nodesLeft -= 2 * choices.length;
    }
    const key = (foe.id * own.kit.health + health) * foe.kit.health + foeHealth;
    const known = findings.get(key);
    if (known && known.depth >= depth && (known.least >= beta || known.most <= alpha || known.least === known.most)) {
      if (known.depth < TO_THE_END) this.guesses++;
      return known.least >= beta ? known.least : known.most;
    }

    const { guesses } = this;
    const first = known?.best ?? 0;
    let best = high ? -ENDLESS : ENDLESS;
    let chosen = first;
    for (let turn = 0; turn < choices.length && (high ? best < beta : best > alpha); turn++) {
      const index = turn === 0 ? first : turn <= first ? turn - 1 : turn;
      const { stand, task, price } = at(choices, index);
      const cost = high ? price : -price;
      const low = (high ? Math.max(alpha, best) : alpha) + cost;
      const top = (high ? beta : Math.min(beta, best)) + cost;
      const value =
        this.value({ own: stand, foe, health, foeHealth, task }, choices.length > 1 ? depth - 1 : depth, low, top) - cost;
      if (high ? value > best : value < best) {
        best = value;
        chosen = index;
      }
    }
    if (this.nodesLeft <= 0) return 0;
    findings.set(key, {
      depth: this.guesses === guesses ? TO_THE_END : depth,
      least: best > alpha ? best : -ENDLESS,
      most: best < beta ? best : ENDLESS,
      best: chosen,
    });
    return best;
  }
}
