// Format 1's effects, perks, goals and enraged villains, in the card language.
import type { GameMigration, Past } from '#main/engine/migration.ts';

/** As much of format 1 as is read here. A pack's file may lack any of it. */
interface Effect1 {
  do: string;
  n?: number;
  who?: string;
  effects?: Effect1[];
  need?: number;
  pass?: Effect1[];
  fail?: Effect1[];
}
type Perks1 = Record<string, number>;
interface Card1 {
  type?: string;
  trait?: Perks1;
  perks?: Perks1;
  effects?: Effect1[];
  toll?: { when: string; effects?: Effect1[] };
  ability?: { use: string; perks?: Perks1; effects?: Effect1[]; hit?: Effect1[]; after?: Effect1[] };
  enraged?: object;
}
interface Adventure1 {
  id: string;
  goal?: { kind: string; exit?: string; count?: number };
  sites?: { tile: string; villain?: string; objects?: string[] }[];
  clock?: number;
  pursuer?: { villain: string; after: number };
}
const PARTS = ['heroes', 'powers', 'villains', 'objects', 'encounters', 'treasure'] as const;
type Content1 = Partial<Record<(typeof PARTS)[number], Card1[]>> & { adventures?: Adventure1[] };

interface Step1 {
  step: string;
  seat: number;
  card: string;
  by?: number;
  foe?: number;
  effect: Effect1;
  effects: Effect1[];
  damage: number;
}
interface State1 {
  delve: Adventure1 | null;
  turns: number;
  score?: number;
  heroes: { seat: number; id: string; guard?: number }[];
  foes: { enraged?: boolean }[];
  steps: Step1[];
}
interface Past1 extends Past {
  content: { adventures: { id: string; abilities?: object[]; events?: { if: { n: number } }[] }[] };
  options: { adventure: string };
  log: { event: { type: string; seat?: number } }[];
}

const RENAMED: Record<string, string> = { hurt: 'damage', struck: 'strike', condition: 'afflict' };
const HEROES: Record<string, unknown> = {
  tile: { who: 'heroes', within: 0 },
  near: { who: 'heroes', within: 1 },
  one: { who: 'heroes', within: 1 },
  all: 'heroes',
};

/** Inside `each`, "you" was the hero being affected, which is now the target. */
function effectOf(old: Effect1, inEach = false): object {
  const { do: word, n, who = '', need, pass, fail } = old;
  const monsters = (within: number) => ({ who: 'monsters', within, ...(inEach && { from: 'target' }) });
  switch (word) {
    case 'each':
      return { do: who === 'one' ? 'choose' : 'each', of: HEROES[who], effects: effectsOf(old.effects, true) };
    case 'roll':
      return {
        do: 'test',
        tiers: [{ need, effects: effectsOf(pass) }],
        ...(fail && fail.length > 0 && { else: effectsOf(fail) }),
      };
    case 'blast':
      return { do: 'each', of: monsters(0), effects: [{ do: 'damage', n }] };
    case 'smite':
      return { do: 'choose', of: monsters(1), effects: [{ do: 'damage', n }] };
    case 'mend':
      return { do: 'each', of: 'monsters', effects: [{ do: 'heal', n: 1 }] };
    case 'push':
    case 'pull':
    case 'stun':
      return { do: 'each', of: 'other', effects: [old] };
    case 'guard':
      return { do: 'boost', stat: 'defence', n, until: 'turn' };
    default:
      return { ...old, do: RENAMED[word] ?? word };
  }
}

const effectsOf = (effects: Effect1[] = [], inEach = false): object[] => effects.map((effect) => effectOf(effect, inEach));

const OWN_PERKS = ['attack', 'defence', 'speed', 'damage', 'ranged', 'finesse', 'healing', 'surge'];
const COMRADES = { who: 'heroes', within: 0, except: 'self' };
const MOST_TIMES = 9;

/** `everyones` is for an environment or a blessing, whose perks each hero had. */
function abilitiesOf(perks: Perks1, everyones: boolean): object[] {
  const always = (who: unknown, stat: string, n: unknown) => (n ? [{ when: 'always', ...(who ? { who } : {}), stat, n }] : []);
  const fromEach = (stat: string, times: number) =>
    always('heroes', stat, times && { count: { ...COMRADES, with: ['standing'] }, times });
  const forComrades = (stat: string, n = 0) =>
    everyones
      ? [Math.min(n, MOST_TIMES), Math.max(0, n - MOST_TIMES)].flatMap((part) => fromEach(stat, part))
      : always({ ...COMRADES }, stat, n);
  return [
    ...OWN_PERKS.flatMap((stat) => always(everyones && 'heroes', stat, perks[stat])),
    ...forComrades('defence', perks.shelter),
    ...forComrades('attack', perks.rally),
    ...always('monsters', 'attack', perks.foeAttack),
    ...always('monsters', 'defence', perks.foeDefence),
  ];
}

function migrateCard(card: Card1): void {
  const { type, trait, perks, effects, toll, ability, enraged } = card;
  for (const field of ['trait', 'perks', 'toll', 'ability', 'enraged'] as const) delete card[field];
  const abilities = abilitiesOf(trait ?? perks ?? ability?.perks ?? {}, type === 'environment' || type === 'blessing');
  if (toll) {
    const trigger = { when: 'phaseEnd', who: 'heroes', if: toll.when === 'crowded' ? 'accompanied' : toll.when };
    abilities.push({ ...trigger, effects: effectsOf(toll.effects) });
  }
  if (abilities.length > 0) Object.assign(card, { abilities });
  if (effects) Object.assign(card, { effects: effectsOf(effects) });
  if (enraged) Object.assign(card, { phases: [enraged] });
  if (!ability || ability.use === 'passive') return;
  const { use: as, ...rest } = ability;
  const use = { as, ...rest };
  for (const list of ['effects', 'hit', 'after'] as const) if (use[list]) Object.assign(use, { [list]: effectsOf(use[list]) });
  Object.assign(card, { use });
}

const atLeast = (of: object, n: number | undefined) => ({ is: 'atLeast', of, n });
const none = (of: unknown) => ({ is: 'none', of });

function goalOf({ kind, exit, count }: NonNullable<Adventure1['goal']>, sites: NonNullable<Adventure1['sites']>): object {
  const slain = none({ who: 'villains', named: sites.flatMap(({ villain }) => villain ?? []) });
  const onSite = { is: 'any', of: { who: 'heroes', with: ['standing', `on:${sites.at(-1)?.tile}`] } };
  const broughtOut = { win: atLeast({ measure: 'broughtOut' }, sites.flatMap(({ objects = [] }) => objects).length), exit };
  const holding = { when: 'turnEnd', if: onSite, effects: [{ do: 'add', counter: 'held', n: 1 }] };
  const goals: Record<string, object> = {
    slay: { win: slain },
    destroy: { win: none('fixtures') },
    clear: { win: { is: 'and', of: [slain, none({ who: 'foes', with: ['inChamber'] })] } },
    race: { win: onSite },
    escape: { win: none('heroes'), exit },
    fetch: broughtOut,
    rescue: broughtOut,
    hunt: { win: atLeast({ measure: 'kills' }, count) },
    hold: { win: atLeast({ counter: 'held' }, count), abilities: [holding] },
  };
  return goals[kind] ?? {};
}

function migrateAdventure(adventure: Adventure1): void {
  const { goal, sites = [], clock, pursuer } = adventure;
  for (const field of ['goal', 'clock', 'pursuer'] as const) delete adventure[field];
  if (goal) Object.assign(adventure, goalOf(goal, sites));
  if (clock !== undefined)
    Object.assign(adventure, { lose: [{ if: { is: 'moreThan', of: { measure: 'turn' }, n: clock }, ending: 'late' }] });
  if (!pursuer) return;
  const effects = [{ do: 'place', card: pursuer.villain, at: 'stairs' }];
  Object.assign(adventure, { events: [{ when: 'turnEnd', if: atLeast({ measure: 'turn' }, pursuer.after), effects }] });
}

/** The pieces' numbers: the heroes' seats, and from here on the foes. */
const FIRST_FOE = 5;

function scopeOf(card: string, seat: number, by = seat, foe?: number) {
  return { seat: by, card, self: seat, target: seat, other: foe === undefined ? null : FIRST_FOE + foe, detail: null };
}

function stepOf(old: Step1): object {
  const { step, seat, card, by, foe } = old;
  const scope = scopeOf(card, seat, by, foe);
  if (step === 'effect') return { step, scope, effect: effectOf(old.effect) };
  if (step !== 'ally' && step !== 'smite') return old;
  const effect = effectOf(step === 'ally' ? { do: 'each', who: 'one', effects: old.effects } : { do: 'smite', n: old.damage });
  return { step: 'chooseTarget', scope, effect, picked: [] };
}

/** The count of turns held is now a card's event, which names its adventure and the active seat. */
function migrateHeld({ log, options }: Past1): void {
  let seat = 0;
  for (const { event } of log) {
    if (event.type === 'turn') seat = event.seat ?? seat;
    if (event.type === 'held')
      Object.assign(event, { type: 'cardActed', seat, card: options.adventure, how: 'counted', counter: 'held' });
  }
}

export const toCardLanguage: GameMigration = {
  to: 2,
  content(content: Content1) {
    for (const part of PARTS) content[part]?.forEach(migrateCard);
    content.adventures?.forEach(migrateAdventure);
  },
  event(event: { type: string; enraged?: boolean }) {
    if (event.type === 'mended') Object.assign(event, { n: 1 });
    if (event.type === 'tactic') Object.assign(event, { phase: Number(event.enraged) });
    delete event.enraged;
  },
  state(state: State1, past: Past1) {
    const { delve, turns, score, heroes, foes } = state;
    if (delve) migrateAdventure(delve);
    const played: Past1['content']['adventures'][number] | undefined =
      delve ?? past.content.adventures.find(({ id }) => id === past.options.adventure);
    const { abilities = [], events: [pursuer] = [] } = played ?? {};
    const ongoing = heroes.flatMap(({ id, seat, guard: n }) =>
      n ? { scope: scopeOf(id, seat), ability: { when: 'always', stat: 'defence', n }, until: 'turn', once: false } : [],
    );
    for (const hero of heroes) delete hero.guard;
    for (const foe of foes) {
      Object.assign(foe, { phase: Number(foe.enraged) });
      delete foe.enraged;
    }
    delete state.score;
    Object.assign(state, {
      ongoing,
      counters: abilities.length > 0 && score ? { held: score } : {},
      happened: pursuer && turns >= pursuer.if.n ? [abilities.length] : [],
      steps: state.steps.map(stepOf),
    });
    migrateHeld(past);
  },
};
