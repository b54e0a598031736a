import { Random } from '#main/engine/random.ts';
import type { Combatant } from './combatant.ts';
import type { FightNode } from './node.ts';
import { type Potential, potential } from './potential.ts';
import type { SideState, StateTable } from './state.ts';
import { firstSide } from './transitions.ts';
import { worthOf } from './worth.ts';

/** How many casts are sampled. */
const CASTS = 128;
/** Room for the health that a side keeps in reserve. */
const SPARE = 6;
/** A defeat that is foreseen may yet be averted: it leaves this much health. */
const HOPE = 0.12;

const hoping = (left: number) => (left >= 1 ? left : HOPE + (1 - HOPE) * Math.max(left, left / 20));

const through = (from: Potential, to: Potential) => Math.max(0, Math.max(from.pierces, from.deals - to.blocks) - to.stops);

/** Values a fight without searching it, for side 0: about 1 when it is won and -1 when it is lost. */
export class Evaluator {
  private readonly combatants: [Combatant, Combatant];
  private readonly width: number;
  /** Between combat rounds, by side 0's health and then side 1's. */
  private readonly values: Float64Array;

  constructor(hero: StateTable, enemy: StateTable) {
    this.combatants = [hero.combatant, enemy.combatant];
    this.width = enemy.combatant.health + SPARE + 2;
    const height = hero.combatant.health + SPARE + 2;
    this.values = new Float64Array(this.width * height);
    const rounds = typicalRounds(hero, enemy);
    for (let health = 0; health < height; health++) {
      for (let foe = 0; foe < this.width; foe++) {
        let value = health && foe ? 0 : this.ended(health, foe);
        for (const { dealt, taken, leads, share } of health && foe ? rounds : []) {
          const left = Math.max(0, health - taken);
          const foeLeft = Math.max(0, foe - dealt);
          // Where both would fall, the side that acts first mostly wins.
          value += share * (left || foeLeft ? this.at(left, foeLeft) : leads ? 0.6 : -0.6);
        }
        this.values[health * this.width + foe] = value;
      }
    }
  }

  /** A side has fallen. */
  ended(health: number, foe: number): number {
    if (foe <= 0) return health > 0 ? 1 + this.combatants[0].healthWorth * health : 0;
    return -1 - this.combatants[1].healthWorth * foe;
  }

  /** Both sides have passed. */
  betweenRounds({ own, foe, health, foeHealth }: FightNode): number {
    return this.left(own, foe, health, foeHealth);
  }

  /** `own` is about to act. */
  midRound({ own, foe, health, foeHealth }: FightNode): number {
    const mine = potential(own);
    const theirs = potential(foe);
    const sign = own.combatant.side === 0 ? 1 : -1;
    if (mine.attack - theirs.defence >= foeHealth) return sign * (1 + own.combatant.healthWorth * health);
    let dealt = through(mine, theirs);
    let taken = through(theirs, mine);
    if (foe.status.reflecting) taken += Math.min(dealt, foeHealth - 1);
    if (own.status.reflecting) dealt += Math.min(taken, health - 1);
    if (dealt >= foeHealth && taken >= health) return sign * (theirs.attack - mine.defence >= health ? -0.6 : 0.3);
    return this.left(own, foe, hoping(health - taken), hoping(foeHealth - dealt));
  }

  private left(own: SideState, foe: SideState, health: number, foeHealth: number): number {
    const mine = potential(own).reserve;
    const theirs = potential(foe).reserve;
    const a = Math.max(Math.min(health, 1), health - theirs.deals) + mine.stops * Math.min(health, 1);
    const b = Math.max(Math.min(foeHealth, 1), foeHealth - mine.deals) + theirs.stops * Math.min(foeHealth, 1);
    return own.combatant.side === 0 ? this.near(a, b) : this.near(b, a);
  }

  private at(health: number, foe: number): number {
    return this.values[health * this.width + foe] ?? 0;
  }

  /** For healths that need not be whole. */
  private near(health: number, foe: number): number {
    const y = Math.min(Math.max(0, health), this.combatants[0].health + SPARE);
    const x = Math.min(Math.max(0, foe), this.combatants[1].health + SPARE);
    const row = y | 0;
    const column = x | 0;
    const low = this.at(row, column) + (x - column) * (this.at(row, column + 1) - this.at(row, column));
    const high = this.at(row + 1, column) + (x - column) * (this.at(row + 1, column + 1) - this.at(row + 1, column));
    return low + (y - row) * (high - low);
  }
}

function withOpenings(state: SideState): Potential {
  const { deals, stops } = worthOf(state.combatant.openings, state.combatant);
  const rest = potential(state);
  return { ...rest, deals: rest.deals + deals, stops: rest.stops + stops };
}

/** What side 0 deals and takes in a combat round that changes anything, each result with its share. */
function typicalRounds(hero: StateTable, enemy: StateTable) {
  const rounds = new Map<number, { dealt: number; taken: number; leads: boolean; share: number }>();
  const random = Random.seeded(1);
  let total = 0;
  for (let cast = 0, up = 0; cast < CASTS; cast++) {
    // Each cast is followed by its opposite, so that every face shows as often as it should.
    up = cast % 2 ? ~up : random.below(2 ** 24);
    const [own, foe] = [hero.cast(up), enemy.cast(up >> 12)];
    const [mine, theirs] = [withOpenings(own), withOpenings(foe)];
    const leads = firstSide(own, foe) === 0;
    const [deals, takes] = [through(mine, theirs), through(theirs, mine)];
    for (const dealt of [Math.floor(deals), Math.floor(deals) + 1]) {
      for (const taken of [Math.floor(takes), Math.floor(takes) + 1]) {
        const share = (1 - Math.abs(deals - dealt)) * (1 - Math.abs(takes - taken));
        if (share === 0 || dealt + taken === 0) continue;
        const key = (dealt * 1024 + taken) * 2 + Number(leads);
        rounds.set(key, { dealt, taken, leads, share: share + (rounds.get(key)?.share ?? 0) });
        total += share;
      }
    }
  }
  return [...rounds.values()].map((round) => ({ ...round, share: round.share / total }));
}
