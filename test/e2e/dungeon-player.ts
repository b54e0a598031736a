import type { Page } from '@playwright/test';
import type { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import type { State } from '#main/games/dungeon/rules/state.ts';
import { actionKey } from '#renderer/games/dungeon/panels/actionKey.ts';
import { isOutcome } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { App } from './app.ts';
import { clickCell } from './cells.ts';

export type DungeonMatch = Match<State, Dungeon>;

/** Whether a person is asked, once the table has stopped; false when the game is over. */
export async function asked(page: Page): Promise<boolean> {
  const prompt = page.locator('[data-prompt="own"], [data-prompt="over"]');
  return (await prompt.getAttribute('data-prompt', { timeout: 60_000 })) === 'own';
}

/** Clicks the table where a square is seen, as a player does. */
export const clickSquare = (page: Page, square: number) => clickCell(page, page.locator(`[data-hex="${square}"]`));

async function click(page: Page, { state, next }: DungeonMatch, action: DungeonAction): Promise<void> {
  const squareOf = (id: number) => state.foes.find((foe) => foe.id === id)?.square ?? -1;
  const ask = isOutcome(next) ? undefined : next.prompt.ask;
  const inHand = (card: string) => page.locator(`[data-hand] [data-card-id="${card}"]`).click();
  if (action.type === 'square') return clickSquare(page, action.square);
  if (action.type === 'foe') return clickSquare(page, squareOf(action.foe));
  if (action.type === 'hero' && ask === 'victim') return clickSquare(page, state.heroes[action.seat]?.square ?? -1);
  if (action.type === 'use' && ask === 'hero') return inHand(action.card);
  if (action.type === 'attack') {
    await inHand(action.card);
    return clickSquare(page, squareOf(action.foe));
  }
  if (action.type === 'card') return page.locator(`[data-stage] [data-card-id="${action.card}"]`).click();
  return page.locator(`[data-action="${actionKey(action)}"]`).click();
}

export async function onlySave(app: App): Promise<string> {
  const reply = await app.request('saves', undefined);
  const [save] = 'value' in reply ? reply.value : [];
  if (!save) throw new Error('there is no save');
  return save.id;
}

/** Makes by clicking the choices that the bot would make, until the game ends or so many are made. It gives the prompts met. */
export async function play(app: App, id: string, most = 1000): Promise<Set<string>> {
  const asks = new Set<string>();
  let made = -1;
  for (let clicks = 0; clicks < most && (await asked(app.page)); clicks++) {
    const match = (await app.saved(id)).match as unknown as DungeonMatch;
    const { game, state, next, decisions } = match;
    if (isOutcome(next)) break;
    if (decisions === made) throw new Error(`a click at "${next.prompt.ask}" did nothing`);
    made = decisions;
    asks.add(next.prompt.ask);
    await click(app.page, match, game.normal(state, next, Random.seeded(1)));
  }
  return asks;
}

/** Gives a function that answers the next prompt with any of its squares or buttons, or says false when the game is over. */
export function clickAtRandom(page: Page, seed: number): () => Promise<boolean> {
  const random = Random.seeded(seed);
  return async () => {
    if (!(await asked(page))) return false;
    const choices = page.locator('[data-hex], :is([data-prompt], [data-stage]) [data-choice]');
    const choice = choices.nth(random.below(await choices.count()));
    const square = await choice.getAttribute('data-hex');
    await (square === null ? choice.click() : clickSquare(page, Number(square)));
    return true;
  };
}
