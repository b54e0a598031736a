import type { GameMigration, Past } from '#main/engine/migration.ts';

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
      return [{ step: 'resolved', scope, ability }, { step: 'chooseOption', scope, options: [option], ability }];
    });
    Object.assign(state, { steps });
  },
};

export const migrations: GameMigration[] = [stampTurns, toCardLanguage];
