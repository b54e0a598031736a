import { range } from '#main/engine/list.ts';
import { blow, type Deed } from './kit.ts';
import { type Chore, type FightNode, type Task, tasks } from './node.ts';
import { turning } from './outlook.ts';
import { kept, maskOf, parts, SIGN, type Stand, singles } from './stand.ts';

/** The ways in which a task can go, and who picks one. Chance gives them equal shares unless it lists others. */
export interface Fork {
  by: 'own' | 'foe' | 'chance';
  ways: FightNode[];
  shares?: number[];
}

/** The tasks that do not end an action, the round or the fight. */
export type Forking = Exclude<Deed | Chore, { do: 'nextAction' | 'initiative' | 'swap' | 'flee' }> | { do: 'swap' };

const SWAP: Chore = { do: 'swap' };

/** In eight ways for many tokens to land, any two tokens land as they would in all the ways. Three or fewer are exact. */
const PATTERNS = [1, 2, 4, 7, 3, 5, 6];
const isOdd = (bits: number) => (0b10010110 >> bits) & 1;

const landings = (stand: Stand, tokens: number): Stand[] => {
  const each = singles(tokens);
  if (each.length === 1) return [stand.turn(tokens), stand];
  if (each.length <= 3) return parts(tokens).map((over) => stand.turn(over));
  return range(8).map((way) =>
    stand.turn(each.reduce((over, token, index) => over | (isOdd(way & (PATTERNS[index % 7] ?? 0)) * token), 0)),
  );
};

/** Its tokens with what turning each over would gain, the best first. */
const turnings = kept((stand: Stand) =>
  singles(stand.loose)
    .map((token) => ({ token, gain: turning(stand, token) }))
    .sort((a, b) => b.gain - a.gain),
);

/** The tokens that an ability or a recast is tried on. */
const AIMS = 3;
const toHelp = kept((stand: Stand) => turnings(stand).slice(0, AIMS));
const toHarm = kept((stand: Stand) => turnings(stand).slice(-AIMS).reverse());

/** R34: each set of shields, with what it blocks and the least of them. */
const blocks = kept((stand: Stand) =>
  parts(stand.showing(SIGN.shield)).map((tokens) => ({
    after: stand.spend(tokens),
    blocked: stand.total(tokens),
    least: Math.min(...singles(tokens).map((token) => stand.total(token))),
  })),
);

export const swapped = ({ own, foe, health, foeHealth }: FightNode, task: Task | undefined): FightNode => ({
  own: foe,
  foe: own,
  health: foeHealth,
  foeHealth: health,
  task,
});

/** The foe, left as `foe`, takes damage. */
export function wounded(
  { own, health, foeHealth }: FightNode,
  foe: Stand,
  damage: number,
  attack: boolean,
  rest: Task,
): FightNode {
  const task = attack && damage > 0 && foe.marks.reflecting ? tasks([SWAP, blow(damage), SWAP], rest) : rest;
  return { own, foe, health, foeHealth: foeHealth - damage, task };
}

function struck(node: FightNode, { n, attack, pierce }: Deed & { do: 'blow' }, rest: Task): FightNode | Fork {
  const { guard } = node.foe.marks;
  const guarded = Math.min(guard, n);
  const foe = guarded ? node.foe.mark('guard', guard - guarded) : node.foe;
  const damage = n - guarded;
  const choices = blocks(foe);
  if (pierce || damage === 0 || choices.length === 1) return wounded(node, foe, damage, attack, rest);
  const ways: FightNode[] = [];
  for (const { after, blocked, least } of choices) {
    if (blocked - least < damage) ways.push(wounded(node, after, Math.max(0, damage - blocked), attack, rest));
  }
  return { by: 'foe', ways };
}

/** The chance of each number of successes. */
function binomial(tries: number, chance: number): number[] {
  let shares = [1];
  for (const _ of range(tries))
    shares = [...shares, 0].map((share, got) => share * (1 - chance) + (shares[got - 1] ?? 0) * chance);
  return shares;
}

/** Carries out a task as the rules do, for a search. */
export function fork(node: FightNode, deed: Forking, { paid, surges }: Task, rest: Task): FightNode | Fork {
  if (deed.do === 'blow') return struck(node, deed, rest);
  const { own, foe, health, foeHealth } = node;
  const then = (mine: Stand, theirs: Stand, first?: Deed | Chore, left = health): FightNode => ({
    own: mine,
    foe: theirs,
    health: left,
    foeHealth,
    task: first ? { deed: first, paid, surges, rest } : rest,
  });
  const choice = (ways: FightNode[]): FightNode | Fork => (ways.length > 0 ? { by: 'own', ways } : then(own, foe));
  switch (deed.do) {
    case 'swap':
      return swapped(node, rest);
    case 'toss':
      return { by: 'chance', ways: landings(own.restore(deed.tokens), deed.tokens).map((landed) => then(landed, foe)) };
    case 'tossFoe':
      return { by: 'chance', ways: landings(foe, deed.tokens).map((landed) => then(own, landed)) };
    case 'gamble': {
      const shares = binomial(deed.tries, deed.chance);
      return { by: 'chance', ways: shares.map((_, got) => then(own, foe, blow(got))), shares };
    }
    case 'overpower': {
      const counters = foe.waysToPay(surges).map((tokens) => then(own, foe.spend(tokens)));
      return { by: 'foe', ways: [...counters, then(own, foe, blow(surges))] };
    }
    case 'heal':
      return then(own, foe, undefined, Math.min(own.kit.health, health + deed.n));
    case 'suffer':
      return then(own, foe, undefined, health - deed.n);
    case 'guard':
      return then(own.mark('guard', own.marks.guard + deed.n), foe);
    case 'again':
      return then(own.mark('extraActions', own.marks.extraActions + deed.n), foe);
    case 'empower':
      return then(own.mark('empowered', own.marks.empowered | (1 << SIGN[deed.symbol])), foe);
    case 'reflect':
      return then(own.mark('reflecting', true), foe);
    case 'silence':
      return then(own, silenced(foe));
    case 'flipOwn':
      return choice(toHelp(own).map(({ token }) => then(own.turn(token), foe)));
    case 'flipFoe':
      return choice(toHarm(foe).map(({ token }) => then(own, foe.turn(token))));
    case 'flipAllFoe':
      return then(own, foe.turn(foe.loose));
    case 'recastOwn': {
      const poor = turnings(own).filter(({ gain }, index) => gain > 0 || index === 0);
      return then(own, foe, { do: 'toss', tokens: poor.reduce((tokens, { token }) => tokens | token, 0) });
    }
    case 'recastFoe':
      return choice(toHarm(foe).map(({ token }) => then(own, foe, { do: 'tossFoe', tokens: token })));
    case 'recastAllFoe':
      return then(own, foe, { do: 'tossFoe', tokens: foe.loose });
    case 'restore':
      return choice(singles(own.spent & ~paid).map((tokens) => then(own, foe, { do: 'toss', tokens })));
    case 'removeFoe':
      return choice(singles(foe.loose).map((token) => then(own, foe.spend(token))));
    case 'removeAll':
      return then(own, foe.spend(foe.showing(SIGN[deed.symbol])));
  }
}

/** To be silenced is to have used every power that takes surges. */
const silenced = (stand: Stand): Stand =>
  stand.mark('used', stand.marks.used | maskOf(stand.kit.powers.flatMap(({ surges }, index) => (surges > 0 ? index : []))));
