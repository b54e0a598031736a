// How the search's model carries out each primitive. A property test compares it with the rules.
import { range } from '#main/engine/list.ts';
import { bitsOf, maskOf, submasks } from '#main/engine/mask.ts';
import { TOKEN_CHOICES, type TokenChange, type TokenChoice, type Whose } from '#shared/games/realm/combat-primitives.ts';
import { firstToAct, nextToAct, unblocked } from '../../rules/combat/formulas.ts';
import { SYMBOL } from '../../rules/combat/pool.ts';
import { allBefore, before, type FightNode, type Instruction, type Pending, SWAP, swapped } from './node.ts';
import { flipGain } from './potential.ts';
import { memoized, type SideState } from './state.ts';

/** The ways in which things can go, and who picks one. Chance gives them equal shares unless it lists others. */
export interface Branch {
  by: Whose | 'chance';
  ways: FightNode[];
  shares?: number[];
}

export const damage = (n: number): Instruction => ({ op: 'damage', n, pierce: false, attack: false });

/** R31: `node` is just after the tokens are cast. */
export function withInitiative(node: FightNode): FightNode {
  const [hero, enemy] = node.own.combatant.side === 0 ? [node.own, node.foe] : [node.foe, node.own];
  return firstSide(hero, enemy) === node.own.combatant.side ? { ...node, pending: undefined } : swapped(node);
}

export const firstSide = (hero: SideState, enemy: SideState) =>
  firstToAct(hero.goldFaces + hero.combatant.initiative, enemy.goldFaces + enemy.combatant.initiative, enemy.combatant.isHero);

/** In eight ways for many tokens to land, any two tokens land as they would in all the ways. Three or fewer are exact. */
const PATTERNS = [1, 2, 4, 7, 3, 5, 6];
const isOdd = (bits: number) => (0b10010110 >> bits) & 1;

/** For each way in which the tokens can land, those that it turns over. */
function landings(tokens: number): number[] {
  const each = bitsOf(tokens);
  if (each.length <= 3) return submasks(tokens);
  return range(8).map((way) => each.reduce((over, token, index) => over | (isOdd(way & (PATTERNS[index % 7] ?? 0)) * token), 0));
}

/** The chance of each number of successes. */
function binomial(tries: number, chance: number): number[] {
  let shares = [1];
  for (const _ of range(tries))
    shares = [...shares, 0].map((share, got) => share * (1 - chance) + (shares[got - 1] ?? 0) * chance);
  return shares;
}

/** The loose tokens, first those that gain the most by being turned over. */
const byFlipGain = memoized((state: SideState) => bitsOf(state.loose).sort((a, b) => flipGain(state, b) - flipGain(state, a)));

/** How many tokens a flip or a recast is tried on. */
const MOST_TARGETS = 3;
const toHelp = memoized((state: SideState) => byFlipGain(state).slice(0, MOST_TARGETS));
const toHarm = memoized((state: SideState) => byFlipGain(state).slice(-MOST_TARGETS).reverse());

/** The one set that is tried where any number may be chosen: each token that is better turned over, and at least one. */
export const poorTokens = (state: SideState): number =>
  byFlipGain(state).reduce((tokens, token, index) => (index === 0 || flipGain(state, token) > 0 ? tokens | token : tokens), 0);

function targets(state: SideState, { change, of, pick }: TokenChoice, paid: number): number[] {
  if (pick === 'spent') return bitsOf(state.spent & ~paid);
  if (change === 'removed') return bitsOf(state.loose);
  return of === 'own' ? toHelp(state) : toHarm(state);
}

/** `node`, with a new state for one side. */
const having = ({ own, foe, health, foeHealth }: FightNode, of: Whose, state: SideState, pending?: Pending): FightNode => ({
  own: of === 'own' ? state : own,
  foe: of === 'own' ? foe : state,
  health,
  foeHealth,
  pending,
});

const stateOf = (node: FightNode, of: Whose) => (of === 'own' ? node.own : node.foe);
const then = (node: FightNode, pending?: Pending) => having(node, 'own', node.own, pending);

export function changed(node: FightNode, of: Whose, change: TokenChange, tokens: number, rest?: Pending): FightNode {
  if (change === 'recast') return then(node, before(rest, { op: 'toss', of, tokens }));
  return having(node, of, change === 'flipped' ? stateOf(node, of).flip(tokens) : stateOf(node, of).spend(tokens), rest);
}

/** The foe, left as `foe`, takes damage. */
export function wounded(
  { own, health, foeHealth }: FightNode,
  foe: SideState,
  n: number,
  attack: boolean,
  rest?: Pending,
): FightNode {
  const pending = attack && n > 0 && foe.status.reflecting ? allBefore(before(rest, SWAP), [SWAP, damage(n)]) : rest;
  return { own, foe, health, foeHealth: foeHealth - n, pending };
}

/** R34: each set of shields, with what it blocks and the least of them. */
const blocks = memoized((state: SideState) =>
  state.waysToBlock().map((tokens) => ({
    after: state.spend(tokens),
    blocked: state.total(tokens),
    least: Math.min(...bitsOf(tokens).map((token) => state.total(token))),
  })),
);

/** No block is tried that has a shield to spare. */
function damaged(
  node: FightNode,
  { n, pierce, attack = false }: Instruction & { op: 'damage' },
  rest?: Pending,
): FightNode | Branch {
  const { foe } = node;
  const { guard } = foe.status;
  if (guard > 0 && n > 0) {
    const left = before(rest, { op: 'damage', n: unblocked(n, guard), pierce, attack });
    return having(node, 'foe', foe.with('guard', unblocked(guard, n)), left);
  }
  const choices = blocks(foe);
  if (pierce || n === 0 || choices.length === 1) return wounded(node, foe, n, attack, rest);
  const ways: FightNode[] = [];
  for (const { after, blocked, least } of choices)
    if (blocked - least < n) ways.push(wounded(node, after, unblocked(n, blocked), attack, rest));
  return { by: 'foe', ways };
}

/** To be silenced is to have used every ability that takes surges. */
function silenced(state: SideState): SideState {
  const withSurges = state.combatant.abilities.flatMap(({ surges }, index) => (surges > 0 ? index : []));
  return state.with('used', state.status.used | maskOf(withSurges));
}

const healed = ({ combatant }: SideState, health: number, n: number) => Math.min(combatant.health, health + n);

/** Carries out the first thing that is pending. */
export function transition(node: FightNode, { first, paid, surges, rest }: Pending): FightNode | Branch | 'roundOver' | 'fled' {
  const { own, foe, health, foeHealth } = node;
  switch (first.op) {
    case 'nextAction': {
      const who = nextToAct(own.status, foe.status);
      if (who === 'nobody') return 'roundOver';
      if (who === 'foe') return swapped(node);
      return having(node, 'own', who === 'extra' ? own.with('extraActions', own.status.extraActions - 1) : own);
    }
    case 'damage':
      return damaged(node, first, rest);
    case 'initiative':
      return withInitiative(node);
    case 'swap':
      return swapped(node, rest);
    case 'toss': {
      const state = stateOf(node, first.of).restore(first.tokens);
      return { by: 'chance', ways: landings(first.tokens).map((over) => having(node, first.of, state.flip(over), rest)) };
    }
    case 'rollDamage': {
      const shares = binomial(first.tries, first.chance);
      return { by: 'chance', ways: shares.map((_, got) => then(node, before(rest, damage(got)))), shares };
    }
    case 'overpower': {
      const counters = foe.waysToPay(surges).map((tokens) => having(node, 'foe', foe.spend(tokens), rest));
      return { by: 'foe', ways: [...counters, then(node, before(rest, damage(surges)))] };
    }
    case 'health':
      return first.of === 'own'
        ? { own, foe, health: healed(own, health, first.n), foeHealth, pending: rest }
        : { own, foe, health, foeHealth: healed(foe, foeHealth, first.n), pending: rest };
    case 'add': {
      const state = stateOf(node, first.of);
      return having(node, first.of, state.with(first.number, state.status[first.number] + first.n), rest);
    }
    case 'set': {
      const state = stateOf(node, first.of);
      return having(node, first.of, first.flag === 'silenced' ? silenced(state) : state.with(first.flag, true), rest);
    }
    case 'empower': {
      const state = stateOf(node, first.of);
      return having(node, first.of, state.with('empowered', state.empowered | (1 << SYMBOL[first.symbol])), rest);
    }
    case 'changeAll':
      return changed(node, first.of, first.change, stateOf(node, first.of).matching(first.symbol), rest);
    case 'changeChosen': {
      const choice: TokenChoice = TOKEN_CHOICES[first.ask];
      const { of, change } = choice;
      if (choice.pick === 'any') return changed(node, of, change, poorTokens(stateOf(node, of)), rest);
      const ways = targets(stateOf(node, of), choice, paid).map((tokens) => changed(node, of, change, tokens, rest));
      return ways.length > 0 ? { by: 'own', ways } : then(node, rest);
    }
    case 'flee':
      return 'fled';
  }
}
