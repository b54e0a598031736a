import type { GameMigration, Past } from '#main/engine/migration.ts';
import { ladderToGraph } from '../ladder/migration.ts';

const stampTurns: GameMigration = {
  to: 2,
  turnBegunBy(event: { type: string; seat: number; round: number }, round) {
    if (event.type === 'round') return { round: event.round, seat: null };
    return event.type === 'activation' || event.type === 'endPhase' ? { round, seat: event.seat } : undefined;
  },
};

/** As much of format 1 as is read here. A pack's file may lack any of it. */
interface Boost1 {
  stat: string;
  n?: number;
  when?: string;
}
interface Goal1 {
  measure: string;
  n?: number;
  number?: number;
}
interface Effect1 {
  do: string;
  boost?: Boost1;
  until?: string;
  effects?: Effect1[];
}
interface Power1 {
  spell?: { symbol: string; n: number };
  aim?: string;
  within?: number;
  only?: string;
  effects: Effect1[];
}
interface Card1 {
  id: string;
  goal?: Goal1;
  power?: Power1;
  boosts?: Boost1[];
  inspired?: Boost1[];
}
interface Content1 {
  warbands?: { inspire?: { all?: Goal1 }; fighters?: Card1[]; cards?: Card1[] }[];
  universal?: Card1[];
}
interface State1 {
  fighters: { id: number; seat: number; lasting?: { boost: Boost1; until: string; card: string }[] }[];
  steps: {
    step: string;
    seat: number;
    card: string;
    actor?: number | null;
    foe?: number | null;
    effect: number;
    target?: number | null;
  }[];
}

const modifier = ({ when, ...rest }: Boost1) => ({ ...rest, ...(when && { while: when }) });
const ability = (boost: Boost1) => ({ when: 'always', ...modifier(boost) });
const goal = ({ measure, n = 1, number, ...rest }: Goal1) => ({
  is: 'atLeast',
  of: { measure: number === undefined ? measure : `${measure}:${number}` },
  n,
  ...rest,
});

const CHOSEN: Record<string, string> = { friend: 'friends', enemy: 'enemies', fallen: 'fallen' };

function effectsOf({ aim = 'none', within, only, effects: old }: Power1): object[] {
  const effects = old.map(({ boost, ...rest }) => (boost ? { do: rest.do, ...modifier(boost), until: rest.until } : rest));
  if (aim === 'none') return effects;
  const who = CHOSEN[aim] ?? (aim === 'foe' ? 'other' : aim);
  const limits = { ...(only && { with: [only] }), ...(within && aim !== 'self' && { within }) };
  const targeting = { do: aim in CHOSEN ? 'choose' : 'each', of: Object.keys(limits).length > 0 ? { who, ...limits } : who };
  if (aim !== 'friends' && aim !== 'enemies') return [{ ...targeting, effects }];
  // Cards and glory came once, however many fighters there were.
  const parts: Effect1[] = [];
  for (const effect of effects) {
    const run = parts.at(-1)?.effects;
    if (effect.do === 'draw' || effect.do === 'glory') parts.push(effect);
    else if (run) run.push(effect);
    else parts.push({ ...targeting, effects: [effect] });
  }
  return parts;
}

const cardsIn = ({ warbands = [], universal = [] }: Content1) => [
  ...warbands.flatMap(({ fighters = [], cards = [] }) => [...fighters, ...cards]),
  ...universal,
];

const toCardLanguage: GameMigration = {
  to: 2,
  content(content: Content1) {
    for (const { inspire } of content.warbands ?? []) if (inspire?.all) Object.assign(inspire, { all: goal(inspire.all) });
    for (const card of cardsIn(content)) {
      const { power, boosts, inspired } = card;
      if (card.goal?.measure) Object.assign(card, { goal: goal(card.goal) });
      if (inspired) Object.assign(card, { inspired: inspired.map(ability) });
      if (boosts) Object.assign(card, { abilities: boosts.map(ability) });
      delete card.boosts;
      if (!power) continue;
      const { aim: _aim, within: _within, only: _only, ...rest } = power;
      Object.assign(card, { power: { ...rest, effects: effectsOf(power) } });
    }
  },
  state(state: State1, { content }: Past & { content: Content1 }) {
    const scope = (seat: number, card: string, self?: number | null, target?: number | null, other?: number | null) => ({
      seat,
      card,
      self: self ?? null,
      target: target ?? null,
      other: other ?? null,
      detail: null,
    });
    const ongoing = state.fighters.flatMap(({ id, seat, lasting = [] }) =>
      lasting.map(({ boost, until, card }) => ({
        scope: scope(seat, card, id, id),
        ability: ability(boost),
        until,
        once: false,
      })),
    );
    for (const fighter of state.fighters) delete fighter.lasting;
    const steps = state.steps.map((step) => {
      const { seat, card, actor, foe, target } = step;
      const { spell, effects = [] } = cardsIn(content).find(({ id }) => id === card)?.power ?? {};
      const inOrder = effects.flatMap((each) => each.effects ?? each);
      if (step.step === 'effect') return { step: 'effect', scope: scope(seat, card, null, target), effect: inOrder[step.effect] };
      if (step.step !== 'aim') return step;
      const then = spell ? [{ do: 'test', using: spell.symbol, tiers: [{ need: spell.n, effects: inOrder }] }] : inOrder;
      return {
        step: 'chooseTarget',
        scope: scope(seat, card, actor, null, foe),
        effect: { ...effects[0], effects: then },
        picked: [],
      };
    });
    Object.assign(state, { ongoing, steps });
  },
};

/** Its recorded actions begin after the redraw, and would not replay from before it. */
const keepQuickRedraw: GameMigration = {
  to: 2,
  options(options: { quick?: boolean }) {
    if (options.quick) Object.assign(options, { quickRedraw: true });
  },
};

/** These steps were passes that are no longer asked for, or choices that are now part of the step before. */
const DROPPED_STEPS = [20, 25, 46, 52, 54, 56];
const shortenTutorial: GameMigration = { to: 2, tutorial: (step) => step - DROPPED_STEPS.filter((each) => each < step).length };

export const migrations: GameMigration[] = [stampTurns, toCardLanguage, keepQuickRedraw, shortenTutorial, ladderToGraph];
