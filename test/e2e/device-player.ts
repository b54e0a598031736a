import { turnStartsIn } from '#main/engine/referee.ts';
import { type GameId, isOutcome } from '#shared/game.ts';
import type { App } from './app.ts';
import { expect } from './fixtures.ts';
import { nextAsk } from './prompt.ts';

/** The prompt that begins a turn of each game. */
const TURN: Record<GameId, string> = { realm: 'turn', dungeon: 'hero', arena: 'activate', battle: 'command' };
export const CELL = '[data-hex]';
export const DONE = ':is([data-choice="done"], [data-choice="pass"]):not([aria-disabled="true"])';
const CHOICE = '[data-choice]:not([aria-disabled="true"])';
/** So many inputs are made on the things themselves, before the turn is brought to its end. */
const OWN_CHOICES = 3;

/** What a device does. */
export interface Hands {
  /** Chooses one of the things that a selector finds. */
  choose(selector: string): Promise<void>;
  /** Asks for a hint, and plays it. */
  followHint(): Promise<void>;
}

export async function openTurn(app: App, game: GameId): Promise<string> {
  const id = await app.open({
    game,
    seed: 3,
    until: ({ next }) => !isOutcome(next) && next.seat === 0 && next.prompt.ask === TURN[game],
  });
  await nextAsk(app.page);
  return id;
}

/** Plays the turn that is open to its end, knowing nothing of its game. */
export async function playTurn(app: App, id: string, { choose, followHint }: Hands): Promise<void> {
  const { page } = app;
  async function progress() {
    await nextAsk(page);
    const { log, decisions } = (await app.saved(id)).match;
    return { turns: turnStartsIn(log).length, decisions };
  }
  const offered = async (selector: string) => (await page.locator(selector).count()) > 0;
  const start = await progress();
  let now = start;
  for (let input = 0; now.turns === start.turns; input++) {
    expect(input, 'inputs in one turn').toBeLessThan(40);
    if (input < OWN_CHOICES) await choose((await offered(CELL)) ? CELL : CHOICE);
    else if (input > OWN_CHOICES && (await offered(DONE))) await choose(DONE);
    else await followHint();
    now = await progress();
    if (input === OWN_CHOICES - 1) expect(now.decisions, 'decisions made without a hint').toBeGreaterThan(start.decisions);
  }
}
