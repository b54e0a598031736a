import { Random } from '#main/engine/random.ts';
import type { Kit } from './kit.ts';
import type { FightNode } from './node.ts';
import { type Outlook, outlook } from './outlook.ts';
import type { Stand, Stands } from './stand.ts';
import { yieldsOf } from './yields.ts';

/** How many casts stand for all of them. */
const CASTS = 128;
/** Room for the health that a side keeps in reserve. */
const SPARE = 6;
/** A defeat that the outlooks foresee may yet be averted: it leaves this much health. */
const HOPE = 0.12;

const hoping = (left: number) => (left >= 1 ? left : HOPE + (1 - HOPE) * Math.max(left, left / 20));

const through = (from: Outlook, to: Outlook) => Math.max(0, Math.max(from.pierces, from.deals - to.blocks) - to.hinders);

const goldFaces = ({ kit, loose, up }: Stand) =>
  kit.tokens.reduce(
    (gold, faces, index) => gold + Number((loose >> index) & 1 && faces[(up >> index) & 1]?.gold),
    kit.initiative,
  );

/** R31: whether side 0 acts first. */
export const heroLeads = (hero: Stand, enemy: Stand): boolean => goldFaces(hero) >= goldFaces(enemy);

/** Values a fight without searching it, for side 0: about 1 when it is won and -1 when it is lost. */
export class Judge {
  private readonly kits: [Kit, Kit];
  private readonly width: number;
  /** Between combat rounds, by side 0's health and then side 1's. */
  private readonly values: Float64Array;

  constructor(hero: Stands, enemy: Stands) {
    this.kits = [hero.kit, enemy.kit];
    this.width = enemy.kit.health + SPARE + 2;
    const height = hero.kit.health + SPARE + 2;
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
    if (foe <= 0) return health > 0 ? 1 + this.kits[0].thrift * health : 0;
    return -1 - this.kits[1].thrift * foe;
  }

  /** Both sides have passed. */
  betweenRounds({ own, foe, health, foeHealth }: FightNode): number {
    return this.left(own, foe, health, foeHealth);
  }

  /** `own` is about to act. */
  midRound({ own, foe, health, foeHealth }: FightNode): number {
    const mine = outlook(own);
    const theirs = outlook(foe);
    const sign = own.kit.side === 0 ? 1 : -1;
    if (mine.attack - theirs.defence >= foeHealth) return sign * (1 + own.kit.thrift * health);
    let dealt = through(mine, theirs);
    let taken = through(theirs, mine);
    if (foe.marks.reflecting) taken += Math.min(dealt, foeHealth - 1);
    if (own.marks.reflecting) dealt += Math.min(taken, health - 1);
    if (dealt >= foeHealth && taken >= health) return sign * (theirs.attack - mine.defence >= health ? -0.6 : 0.3);
    return this.left(own, foe, hoping(health - taken), hoping(foeHealth - dealt));
  }

  private left(own: Stand, foe: Stand, health: number, foeHealth: number): number {
    const mine = outlook(own).reserve;
    const theirs = outlook(foe).reserve;
    const a = Math.max(Math.min(health, 1), health - theirs.deals) + mine.hinders * Math.min(health, 1);
    const b = Math.max(Math.min(foeHealth, 1), foeHealth - mine.deals) + theirs.hinders * Math.min(foeHealth, 1);
    return own.kit.side === 0 ? this.near(a, b) : this.near(b, a);
  }

  private at(health: number, foe: number): number {
    return this.values[health * this.width + foe] ?? 0;
  }

  /** For healths that need not be whole. */
  private near(health: number, foe: number): number {
    const y = Math.min(Math.max(0, health), this.kits[0].health + SPARE);
    const x = Math.min(Math.max(0, foe), this.kits[1].health + SPARE);
    const row = y | 0;
    const column = x | 0;
    const low = this.at(row, column) + (x - column) * (this.at(row, column + 1) - this.at(row, column));
    const high = this.at(row + 1, column) + (x - column) * (this.at(row + 1, column + 1) - this.at(row + 1, column));
    return low + (y - row) * (high - low);
  }
}

function withOpenings(stand: Stand): Outlook {
  const { deals, hinders } = yieldsOf(stand.kit.openings, stand.kit);
  const rest = outlook(stand);
  return { ...rest, deals: rest.deals + deals, hinders: rest.hinders + hinders };
}

/** What side 0 deals and takes in a combat round that changes anything, each result with its share. */
function typicalRounds(hero: Stands, enemy: Stands) {
  const rounds = new Map<number, { dealt: number; taken: number; leads: boolean; share: number }>();
  const random = Random.seeded(1);
  let total = 0;
  for (let cast = 0, up = 0; cast < CASTS; cast++) {
    // Each cast is followed by its opposite, so that every face shows as often as it should.
    up = cast % 2 ? ~up : random.below(2 ** 24);
    const [own, foe] = [hero.cache().cast(up), enemy.cache().cast(up >> 12)];
    const [mine, theirs] = [withOpenings(own), withOpenings(foe)];
    const leads = heroLeads(own, foe);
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
