import type { GameMigration, Past } from '#main/engine/migration.ts';
import { warToGraph } from './war/migration.ts';

/** Format 1 dealt panic's damage before the counter, in a step that went on to gather the lore. */
function panicAfterCombat(state: object): void {
  const { steps } = state as { steps: { step: string }[] };
  let end = 0;
  for (let index = 0; index < steps.length; index++) {
    if (steps[index]?.step === 'combatOver') end = index;
    if (steps[index]?.step !== 'panic') continue;
    steps[index] = { step: 'gather' };
    steps.splice(end + 1, 0, { step: 'panic' });
    index++;
  }
}

const stampTurns: GameMigration = {
  to: 2,
  turnBegunBy({ type, seat, round }: { type: string; seat: number; round: number }) {
    return type === 'turn' ? { round, seat } : undefined;
  },
};

/** As much of format 1 as is read here. A pack's file may lack any of it. */
interface Boon1 {
  stat: string;
  n: number;
}
interface Effect1 extends Partial<Boon1> {
  does: string;
  marker?: string;
}
interface Lore1 {
  id: string;
  when?: string;
  target?: { group: string; count?: number | 'all'; effects: Effect1[] };
  effects?: Effect1[];
}
interface Rule1 extends Boon1 {
  gives: string;
  on: string;
  when: { is: string; n: number; terrain: string; marker: string };
}
interface Content1 {
  commands?: { boons?: Boon1[] }[];
  factions?: { units?: { abilities?: (Effect1 & { id: string })[] }[]; lore?: Lore1[]; scenarios?: { rules?: Rule1[] }[] }[];
}
interface State1 {
  turn: { card: string | null; slew?: boolean; boons?: (Boon1 & { unit: number })[] } | null;
  units: { seat: number }[];
  steps: { step: string; seat: number; card: string; index: number; unit: number; hex?: number | null; picked: number[] }[];
}
/** A lore card's effect, once the content is migrated. */
interface Effect2 {
  do: string;
  of?: string | { who: string };
  effects?: Effect2[];
}

const MARKED: Record<string, string> = { panic: 'panicked', poison: 'poisoned', stun: 'stunned' };
const FIGHTING = ['ours', 'theirs'];
const HOSTILE = ['enemy', 'engaged', 'near', 'panicked', 'poisoned', 'theirs'];

const only = (who: string, trait: string | undefined) => ({ who, with: [trait] });

function selectorOf(group: string) {
  const who = HOSTILE.includes(group) ? 'enemies' : 'friends';
  return group === 'friend' || group === 'enemy' ? who : only(who, FIGHTING.includes(group) ? 'fighting' : group);
}

const boost = (boon: Partial<Boon1>) => ({ do: 'boost', ...boon, until: 'turn' });

function effectOf({ does, ...rest }: Effect1, when?: string) {
  if (does === 'boon') return boost(rest);
  return { do: does === 'reroll' && when === 'struck' ? 'forceReroll' : does, ...rest };
}

/** Format 1 took a unit only if the first effect, or a cleansing, did something to it. One of these then holds. */
function needsOf([first, ...rest]: Effect1[]): unknown[] {
  if (!first || rest.every(({ does }) => does === 'cleanse')) return [];
  const not = (of?: string) => [{ is: 'not', of }];
  const marked = Object.values(MARKED);
  const needs: Record<string, unknown[]> = {
    heal: ['hurt'],
    mark: not(MARKED[first.marker ?? '']),
    cleanse: marked,
    order: not('ordered'),
    shift: not('stunned'),
    strike: ['threatening'],
  };
  const own = needs[first.does];
  return own ? [...new Set([...own, ...(rest.some(({ does }) => does === 'cleanse') ? marked : [])])] : [];
}

function targetingOf({ group, count, effects: old }: NonNullable<Lore1['target']>) {
  const [effects, needs] = [old.map((effect) => effectOf(effect)), needsOf(old)];
  return {
    do: count === 'all' ? 'each' : 'choose',
    of: selectorOf(group),
    ...(typeof count === 'number' && { count }),
    effects: needs.length === 0 ? effects : [{ do: 'if', if: needs.length > 1 ? { is: 'or', of: needs } : needs[0], effects }],
  };
}

function conditionOf({ is, n, terrain, marker }: Rule1['when']) {
  if (is === 'slaying') return { is: 'atLeast', of: { measure: 'slain' }, n: 1 };
  if (is === 'afflicting') return { is: 'any', of: only('enemies', MARKED[marker]) };
  return { is: 'atLeast', of: { count: only('friends', is === 'holding' ? terrain : is === 'engaging' ? 'engaged' : is) }, n };
}

const scenarioAbilityOf = ({ gives, stat, n, on, when }: Rule1) =>
  gives === 'boon'
    ? { when: 'always', who: only('friends', on), stat, n }
    : { when: 'score', if: conditionOf(when), effects: [{ do: gives === 'lore' ? 'gainLore' : gives, n }] };

function unitAbilityOf(ability: Effect1 & { id: string }) {
  const { does, n, ...rest } = ability;
  const modifiers: Record<string, object> = {
    stalker: { stat: 'move', n, while: 'alone' },
    legion: { stat: 'dice', n: { measure: 'health' } },
    rage: { stat: 'dice', n: { measure: 'lost' } },
    immovable: { stat: 'steady', n },
    pursue: { stat: 'pursue', n },
  };
  if (modifiers[does]) return { ...rest, when: 'always', ...modifiers[does] };
  return does === 'aura' ? { ...ability, does: 'support' } : ability;
}

const scopeOf = (seat: number, card: string, self: number | null, target: number | null, detail: number | null = null) => ({
  ...{ seat, card, self, target, detail },
  other: null,
});

function stepOf(step: State1['steps'][number], { units }: State1, content: Content1) {
  const { seat, card, index, unit, hex, picked } = step;
  const lore = content.factions?.flatMap((faction) => faction.lore ?? []).find(({ id }) => id === card);
  const effects = (lore?.effects ?? []) as unknown as Effect2[];
  const targeting = effects.find(({ of }) => of);
  if (step.step === 'pick')
    return { step: 'chooseTarget', scope: scopeOf(seat, card, null, null, hex), effect: targeting, picked };
  if (step.step === 'playerEffect')
    return { step: 'effect', scope: scopeOf(seat, card, null, null), effect: effects.filter(({ of }) => !of)[index] };
  if (step.step !== 'unitEffect') return step;
  const who = typeof targeting?.of === 'object' ? targeting.of.who : targeting?.of;
  const owner = units[unit]?.seat ?? 0;
  const effect = targeting?.effects?.flatMap((each) => each.effects ?? each)[index];
  return { step: 'effect', scope: scopeOf(who === 'friends' ? owner : 1 - owner, card, null, unit, hex), effect };
}

const toCardLanguage: GameMigration = {
  to: 2,
  content({ commands = [], factions = [] }: Content1) {
    for (const card of commands) {
      if (card.boons?.length) Object.assign(card, { effects: card.boons.map(boost) });
      delete card.boons;
    }
    for (const { units = [], lore = [], scenarios = [] } of factions) {
      for (const unit of units) if (unit.abilities) Object.assign(unit, { abilities: unit.abilities.map(unitAbilityOf) });
      for (const card of lore) {
        const own = (card.effects ?? []).map((effect) => (effect.does ? effectOf(effect, card.when) : effect));
        if (card.target || card.effects) Object.assign(card, { effects: card.target ? [targetingOf(card.target), ...own] : own });
        delete card.target;
      }
      for (const card of scenarios) {
        if (card.rules) Object.assign(card, { abilities: card.rules.map(scenarioAbilityOf) });
        delete card.rules;
      }
    }
  },
  state(state: State1, { content }: Past & { content: Content1 }) {
    const { turn, units } = state;
    const ongoing = (turn?.boons ?? []).map(({ unit, stat, n }) => ({
      scope: scopeOf(units[unit]?.seat ?? 0, turn?.card ?? '', unit, unit),
      ability: { when: 'always', stat, n },
      until: 'turn',
      once: false,
    }));
    Object.assign(state, { ongoing, steps: state.steps.map((step) => stepOf(step, state, content)) });
    if (!turn) return;
    Object.assign(turn, { slain: Number(turn.slew) });
    delete turn.slew;
    delete turn.boons;
  },
};

const quickStartChoseHands: GameMigration = {
  to: 2,
  options(options: { quick?: boolean }) {
    if (options.quick) Object.assign(options, { handsChosen: true });
  },
};

/** These steps were answers that are no longer asked for. */
const DROPPED_STEPS = [21, 24, 27, 28, 39, 44, 56];
const shortenTutorial: GameMigration = { to: 2, tutorial: (step) => step - DROPPED_STEPS.filter((each) => each < step).length };

export const migrations: GameMigration[] = [
  stampTurns,
  { to: 2, state: panicAfterCombat },
  toCardLanguage,
  quickStartChoseHands,
  shortenTutorial,
  warToGraph,
];
