import { sum } from '#main/engine/list.ts';
import type { GameMigration, Past } from '#main/engine/migration.ts';
import { toCardLanguage } from './migration-to-cards.ts';
import { toGraphs } from './migration-to-graphs.ts';

/** As much of format 1 as is read here. */
interface State1 {
  turn: { phase: string };
  heroes: { aim: number }[];
  steps: { step: string; seat?: number; aim?: number }[];
  decks: { treasure: { discards: string[] } };
}
interface Past1 extends Past {
  content: { treasure: { id: string; type: string }[] };
  options: { party: { items?: string[] }[]; purse?: { shop: boolean } };
  actions: { type: string; card?: string }[];
  log: { event: { type: string; seat?: number; card?: string; deck?: string; n?: number } }[];
}

/** Format 1 left a hero's aim with it until its attack was over. Now the rolls hold it, and the hero what it has gained since. */
function moveAimToRolls({ heroes, steps }: State1, { actions, log }: Past1): void {
  const seat = steps.find(({ step }) => step === 'afterRoll')?.seat;
  const hero = heroes[seat ?? -1];
  if (!hero) return;
  const card = actions.findLast(({ type }) => type === 'attack')?.card;
  const since = log.slice(log.findLastIndex(({ event }) => event.type === 'used' && event.card === card));
  const gained = sum(since, ({ event }) => (event.type === 'aimed' && event.seat === seat ? (event.n ?? 0) : 0));
  for (const step of steps) if (step.step === 'swing' || step.step === 'missed') step.aim = hero.aim - gained;
  hero.aim = gained;
}

/** Whatever was gained before the first turn was bought. */
function purchasesIn({ log }: Past1) {
  const firstTurn = log.findIndex(({ event }) => event.type === 'turn');
  const shopping = firstTurn < 0 ? log : log.slice(0, firstTurn);
  return shopping.flatMap(({ event: { type, card, seat } }) => (type === 'gained' ? [{ card, seat }] : []));
}

/** What the shop had left were the first items to be discarded. Once those have been reshuffled, it counts as sold out. */
function unsoldIn({ turn, decks }: State1, { content, options, log }: Past1, bought: number): string[] {
  const reshuffled = log.some(({ event }) => event.type === 'reshuffled' && event.deck === 'treasure');
  if (!options.purse?.shop || turn.phase === 'shop' || reshuffled) return [];
  const items = content.treasure.filter(({ type }) => type === 'item').map(({ id }) => id);
  const dealt = Math.min(3, items.length - sum(options.party, (member) => member.items?.length ?? 0));
  return decks.treasure.discards.filter((card) => items.includes(card)).slice(0, dealt - bought);
}

const stampTurns: GameMigration = {
  to: 2,
  turnBegunBy({ type, seat }: { type: string; seat: number }, round) {
    return type === 'turn' ? { round: seat === 0 ? round + 1 : round, seat } : undefined;
  },
};

/** The lessons that today's shorter tutorial has too, by their steps in format 1. From any other it goes on to its last pages. */
const KEPT_LESSONS: Record<number, number> = { 0: 0, 6: 4, 8: 5, 10: 6, 15: 10, 16: 11, 17: 12, 18: 13 };
const LAST_LESSON = 16;
const shortenTutorial: GameMigration = { to: 2, tutorial: (step) => KEPT_LESSONS[step] ?? LAST_LESSON };

export const migrations: GameMigration[] = [
  stampTurns,
  {
    to: 2,
    state(state: State1, past: Past1) {
      moveAimToRolls(state, past);
      const purchases = purchasesIn(past);
      Object.assign(state, { purchases, unsold: unsoldIn(state, past, purchases.length) });
    },
  },
  toCardLanguage,
  toGraphs,
  shortenTutorial,
];
