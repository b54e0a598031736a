import { type Face, facesOf } from '../../../../shared/games/realm/token';
import { DAMAGE_SYMBOLS } from '../../../../shared/games/realm/words';
import { at, subsets, sum } from '../../../engine/list';
import type { Side } from '../state';
import { foeOf } from './sides';

/** An unspent token. A double that carries another is folded into it. */
interface Piece {
  up: Face;
  down: Face;
  doubled: boolean;
}

/** One side's unspent tokens, and all that can become of them. Pools that differ only in order are one pool. */
interface Pool {
  id: number;
  /** Actions that touch only this pool. */
  moves: { next: Pool; damage: number }[];
  /** What is left after spending agility on the foe. */
  agile: Pool[];
  /** What each token that the foe may recast can become. */
  recasts: [Pool, Pool][];
  blocks: { next: Pool; blocked: number }[];
}

export const HERO = 0;
export const ENEMY = 1;
export const CHANCE = 2;

/**
 * Every position of one combat round without abilities (R31-R36), whatever the damage so far. Node 0 is the end of the round and
 * the last node its cast; each node's edges lead to earlier nodes.
 */
export interface RoundGraph {
  /** HERO, ENEMY or CHANCE, whose edges are equally likely. */
  chooser: Uint8Array;
  /** Node n has the edges from `edgesEnd[n - 1]` up to `edgesEnd[n]`. */
  edgesEnd: Int32Array;
  target: Int32Array;
  /** Dealt along the edge: positive to the enemy, negative to the hero. */
  damage: Int16Array;
}

type Edge = readonly [target: number, damage: number];

const faceKey = ({ symbol, value }: Face) => (symbol === 'surge' || symbol === 'blank' ? '' : `${value}${symbol}`);
const turned = ({ up, down, doubled }: Piece): Piece => ({ up: down, down: up, doubled });
const total = (pieces: Piece[]) => sum(pieces, ({ up, doubled }) => up.value * (doubled ? 2 : 1));

function poolMaker(): (pieces: Piece[]) => Pool {
  const pools = new Map<string, Pool>();
  return function poolOf(pieces): Pool {
    const key = pieces
      .map(({ up, down, doubled }) => `${faceKey(up)}/${faceKey(down)}/${doubled}`)
      .sort()
      .join();
    const known = pools.get(key);
    if (known) return known;
    const pool: Pool = { id: pools.size, moves: [], agile: [], recasts: [], blocks: [] };
    pools.set(key, pool);
    const showing = (symbol: Face['symbol']) => pieces.filter(({ up }) => up.symbol === symbol);
    const after = (gone: Piece[], ...added: Piece[]) => poolOf([...pieces.filter((piece) => !gone.includes(piece)), ...added]);

    for (const spent of DAMAGE_SYMBOLS.flatMap((symbol) => subsets(showing(symbol)).slice(1))) {
      pool.moves.push({ next: after(spent), damage: total(spent) });
    }
    for (const agility of showing('agility')) {
      pool.agile.push(after([agility]));
      for (const other of pieces)
        if (other !== agility) pool.moves.push({ next: after([agility, other], turned(other)), damage: 0 });
    }
    for (const double of showing('double').filter(({ doubled }) => !doubled)) {
      const tops = pieces.filter(({ up, doubled }) => up.symbol !== 'double' && !doubled);
      for (const top of tops) pool.moves.push({ next: after([double, top], { ...top, doubled: true }), damage: 0 });
    }
    pool.recasts = pieces.map((piece) => [pool, after([piece], turned(piece))]);
    pool.blocks = subsets(showing('shield')).map((spent) => ({ next: after(spent), blocked: total(spent) }));
    return pool;
  };
}

/** Each way in which the tokens can land. */
function casts(tokens: string[]): Piece[][] {
  const pieces = tokens.map((token): Piece => ({ up: facesOf(token)[0], down: facesOf(token)[1], doubled: false }));
  return subsets(pieces).map((over) => pieces.map((piece) => (over.includes(piece) ? turned(piece) : piece)));
}

export function roundGraph(hero: string[], enemy: string[]): RoundGraph {
  const poolOf = poolMaker();
  const graph = { chooser: [CHANCE], edgesEnd: [0], target: [] as number[], damage: [] as number[] };
  const positions = new Map<number, number>();

  function node(chooser: number, edges: Edge[]): number {
    const distinct =
      chooser === CHANCE
        ? edges
        : edges.filter(([to, dealt], index) => edges.findIndex((edge) => edge[0] === to && edge[1] === dealt) === index);
    const [only] = distinct;
    if (only && only[1] === 0 && distinct.every(([to, dealt]) => to === only[0] && dealt === 0)) return only[0];
    for (const [to, dealt] of distinct) {
      graph.target.push(to);
      graph.damage.push(dealt);
    }
    graph.edgesEnd.push(graph.target.length);
    return graph.chooser.push(chooser) - 1;
  }

  /** `side` is to act with `own`; `alone` once the other has passed. */
  function position(side: Side, own: Pool, foe: Pool, alone: boolean): number {
    const key = ((own.id * 2 ** 20 + foe.id) * 2 + side) * 2 + Number(alone);
    const known = positions.get(key);
    if (known !== undefined) return known;
    const then = (mine: Pool, theirs: Pool) =>
      alone ? position(side, mine, theirs, true) : position(foeOf(side), theirs, mine, false);
    const edges: Edge[] = [[alone ? 0 : position(foeOf(side), foe, own, true), 0]];
    for (const { next, damage } of own.moves) {
      const answers = (damage > 0 ? foe.blocks : foe.blocks.slice(0, 1)).map(
        (block): Edge => [then(next, block.next), Math.max(0, damage - block.blocked) * (side === HERO ? 1 : -1)],
      );
      edges.push(answers.length === 1 ? at(answers, 0) : [node(foeOf(side), answers), 0]);
    }
    for (const next of own.agile) {
      for (const results of foe.recasts)
        edges.push([
          node(
            CHANCE,
            results.map((result) => [then(next, result), 0]),
          ),
          0,
        ]);
    }
    const made = node(side, edges);
    positions.set(key, made);
    return made;
  }

  const landings = (tokens: string[]) =>
    casts(tokens).map((pieces) => ({ pool: poolOf(pieces), gold: sum(pieces, ({ up }) => Number(up.gold)) }));
  const theirs = landings(enemy);
  const openings = landings(hero).flatMap((own) =>
    theirs.map((foe) =>
      foe.gold > own.gold ? position(ENEMY, foe.pool, own.pool, false) : position(HERO, own.pool, foe.pool, false),
    ),
  );
  graph.target.push(...openings);
  graph.damage.push(...openings.map(() => 0));
  return {
    chooser: Uint8Array.from([...graph.chooser, CHANCE]),
    edgesEnd: Int32Array.from([...graph.edgesEnd, graph.target.length]),
    target: Int32Array.from(graph.target),
    damage: Int16Array.from(graph.damage),
  };
}
