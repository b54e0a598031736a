import type { GameMigration, Past } from '#main/engine/migration.ts';
import { toGraph } from './migration-to-graph.ts';

const stampTurns: GameMigration = {
  to: 2,
  turnBegunBy(event: { type: string; seat: number; round: number }, round) {
    if (event.type === 'round') return { round: event.round, seat: null };
    if (event.type === 'marchRolled') return { round, seat: null };
    return event.type === 'turn' ? { round, seat: event.seat } : undefined;
  },
};

/** Any object of format 1, with the fields that are read here. A pack's file may lack any of them. */
interface Part1 {
  id?: string;
  type?: string;
  do?: string;
  when?: string;
  perk?: string;
  attribute?: string;
  terrain?: string;
  kind?: string;
  at?: unknown;
  abilities?: { cost?: object; effects: object[] }[];
}

function partsIn(data: unknown): Part1[] {
  if (typeof data !== 'object' || data === null) return [];
  const inner = Object.values(data).flatMap(partsIn);
  return Array.isArray(data) ? inner : [data, ...inner];
}

/** Changes an object in place, since its holder keeps it. */
function rewrite(part: object, fields: object): void {
  for (const key of Object.keys(part)) Reflect.deleteProperty(part, key);
  Object.assign(part, fields);
}

function translate(part: Part1): void {
  if (part.do === 'moveBy') rewrite(part, { do: 'move', n: { measure: part.attribute } });
  if (part.when === 'always' && part.perk) {
    const { when, perk, attribute, terrain, kind, ...rest } = part;
    const variant = attribute ?? terrain ?? kind;
    rewrite(part, { when, stat: variant ? `${perk}:${variant}` : perk, ...rest });
  } else if (part.when && part.at) {
    rewrite(part, Object.fromEntries(Object.entries(part).map(([key, value]) => [key === 'at' ? 'if' : key, value])));
  }
}

interface State1 {
  heroes: { id: string }[];
  steps: { step: string; seat: number; card?: string; ability: number; effect?: object }[];
}

const toCardLanguage: GameMigration = {
  to: 2,
  content: (content) => partsIn(content).forEach(translate),
  state(state: State1, { content }: Past) {
    partsIn(state).forEach(translate);
    const steps = state.steps.flatMap((step, index): object[] => {
      const { seat, card = state.heroes[seat]?.id, ability, effect } = step;
      const scope = { seat, card, self: seat, target: seat, other: null, detail: null };
      if (step.step === 'effect') return [{ step: 'effect', scope, effect }];
      if (step.step !== 'trigger') return [step];
      const trigger = partsIn(content).find(({ id, abilities }) => id === card && abilities)?.abilities?.[ability];
      if (index < state.steps.length - 1) return [{ step: 'trigger', scope, trigger, ability }];
      // The step on top is being asked.
      const option = { ...(trigger?.cost && { cost: trigger.cost }), effects: trigger?.effects };
      return [
        { step: 'resolved', scope, ability },
        { step: 'chooseOption', scope, options: [option], ability },
      ];
    });
    Object.assign(state, { steps });
  },
};

type Spot = [column: number, row: number];
interface Scenario1 {
  id: string;
  villain?: { weakness?: { to: string; n: number }; perZombie?: number };
  marches?: boolean;
  zombies?: { figure: string; damage: number; bounty: number; most: number };
  appearsAt: string;
  abilities?: object[];
}
interface Content1 {
  map?: {
    terrain: string[];
    sites: { id: string; at: Spot }[];
    regions: { id: string; hexes: Spot[] }[];
    march?: Spot[];
    paths?: { hexes: Spot[] }[];
  };
  scenarios?: Scenario1[];
}

const everyZombie = () => ({ who: 'markers', named: ['zombie'] });
const banish = () => ({ do: 'choose', of: everyZombie(), effects: [{ do: 'remove' }] });
const noneLeft = (measure: string) => ({ is: 'atMost', of: { measure }, n: 0 });

function translateZombies(part: Part1): void {
  const { do: word, ...rest } = part;
  if (word === 'raise') rewrite(part, { do: 'place', marker: 'zombie', ...rest });
  if (word === 'raiseHere') rewrite(part, { do: 'placeHere', marker: 'zombie', ...rest });
  if (word === 'shamble') rewrite(part, { do: 'advance', marker: 'zombie', ...rest, toward: 'city' });
  if (word === 'banish') rewrite(part, { ...banish(), ...rest });
}

function phaseOf({ weakness, perZombie, ...rest }: NonNullable<Scenario1['villain']>): object {
  const healthChanges: object[] = perZombie ? [{ count: everyZombie(), ...(perZombie !== 1 && { times: perZombie }) }] : [];
  // An amount is multiplied by at most 9, and a weakness went up to 20.
  for (let left = Math.min(weakness?.n ?? 0, 20); left > 0; left -= 9)
    healthChanges.push({ measure: weakness?.to, times: -Math.min(left, 9) });
  return { ...rest, healthChanges };
}

function markerOf({ damage, bounty, ...rest }: NonNullable<Scenario1['zombies']>): object {
  const abilities = [
    { when: 'met', effects: [{ do: 'damage', n: damage }] },
    { when: 'destroy', effects: [{ do: 'gold', n: bounty }] },
  ];
  return { id: 'zombie', art: ['shambling-zombie'], colour: '#a9d66b', ...rest, abilities };
}

function endOf(marches: boolean): object {
  if (!marches) return { abilities: [], losses: [{ ending: 'razed', when: 'roundEnd', if: noneLeft('roundsLeft') }] };
  return {
    abilities: [{ when: 'roundEnd', if: noneLeft('roundsLeft'), effects: [{ do: 'follow', path: 'march', n: 5, rolled: true }] }],
    losses: [{ ending: 'razed', if: noneLeft('path:march') }],
  };
}

/** Each old field becomes new ones of its own, since a pack may give any of them alone. */
function translateScenario(scenario: Scenario1): void {
  const { villain, zombies, marches } = scenario;
  const fields = Object.entries(scenario).flatMap(([key, value]) => {
    if (key === 'villain' && villain) return [[key, { phases: [phaseOf(villain)] }]];
    if (key === 'zombies' && zombies) return [['markers', [markerOf(zombies)]]];
    return key === 'marches' && typeof marches === 'boolean' ? Object.entries(endOf(marches)) : [[key, value]];
  });
  rewrite(scenario, Object.fromEntries(fields));
}

/** Where a villain stood that had marched so many hexes. Hexes are numbered row by row. */
function villainHex({ map, scenarios }: Content1, id: string, marched: number): number {
  const { appearsAt, abilities } = scenarios?.find((each) => each.id === id) ?? {};
  const lair =
    map?.sites.find((site) => site.id === appearsAt)?.at ?? map?.regions.find((region) => region.id === appearsAt)?.hexes[0];
  const [column = 0, row = 0] = (abilities?.length ? map?.paths?.[0]?.hexes[marched] : lair) ?? [];
  const before = [...(map?.terrain.slice(0, row) ?? []), map?.terrain[row]?.slice(0, column)];
  return before.join('').replaceAll('.', '').length;
}

interface ScenarioState1 extends State1 {
  marched?: number | null;
  zombies?: { id: number; hex: number }[];
  outcome: { winners: number[] } | null;
}

const EVENTS: Record<string, object> = {
  bitten: { type: 'met', kind: 'zombie' },
  destroyed: { kind: 'zombie' },
  zombieRose: { type: 'markerPlaced', kind: 'zombie' },
  zombiesMoved: { type: 'markersMoved', kind: 'zombie' },
  marchRolled: { type: 'pathRolled', path: 'march' },
  villainMoved: { path: 'march' },
};

const toScenariosAsData: GameMigration = {
  to: 2,
  content(content: Content1) {
    const { map, scenarios = [] } = content;
    partsIn(content).forEach(translateZombies);
    scenarios.forEach(translateScenario);
    if (!map?.march) return;
    Object.assign(map, { paths: [{ id: 'march', hexes: map.march }] });
    delete map.march;
  },
  event(event: { type: string; zombie?: number }) {
    const { zombie: marker } = event;
    Object.assign(event, EVENTS[event.type], marker !== undefined && { marker });
    delete event.zombie;
  },
  state(state: ScenarioState1, { content, options }: Past & { content: Content1; options: { scenario: string } }) {
    const { marched = null, zombies = [], outcome } = state;
    partsIn(state).forEach(translateZombies);
    const steps = state.steps.map((step) => {
      const { seat } = step;
      const scope = { seat, card: state.heroes[seat]?.id, self: seat, target: seat, other: null, detail: null };
      if (step.step === 'banish') return { step: 'chooseTarget', scope, effect: banish(), picked: [] };
      return step.step === 'march' || step.step === 'doom' ? { step: 'roundEnd' } : step;
    });
    const hex = marched === null ? null : villainHex(content, options.scenario, marched);
    const markers = zombies.map(({ id, hex: cell }) => ({ id, kind: 'zombie', cell }));
    Object.assign(state, { steps, markers, villain: { phase: 0, hex, slayer: outcome?.winners[0] ?? null }, setAside: [] });
    delete state.marched;
    delete state.zombies;
  },
};

/** A game that began with no rout goes on without one. */
const nothingLost: GameMigration = { to: 2, options: (options) => Object.assign(options, { rout: false }) };

const untold: GameMigration = {
  to: 2,
  content(content) {
    for (const part of partsIn(content)) if (part.type === 'event' || part.type === 'quest') Object.assign(part, { tale: false });
  },
};

export const migrations: GameMigration[] = [stampTurns, toCardLanguage, toScenariosAsData, toGraph, nothingLost, untold];
