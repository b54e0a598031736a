import { vi } from 'vitest';
import { dungeon } from '#main/games/dungeon/index.ts';

/** Plays as a party that leaves every camp at once, and so never spends or trains. It must play in this process. */
export async function asMisers<Result>(play: () => Result | Promise<Result>): Promise<Result> {
  const spy = vi.spyOn(dungeon.campaigns.camp, 'normal').mockReturnValue(undefined);
  try {
    return await play();
  } finally {
    spy.mockRestore();
  }
}
