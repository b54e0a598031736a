import type { Page } from '@playwright/test';
import { Random } from '#main/engine/random.ts';
import { clickCell } from './cells.ts';
import { answerFight, FIGHT_ASKS } from './fight-player.ts';
import { nextAsk } from './prompt.ts';

/** How much it likes each kind of choice in Realm. It is no strategist, but it gets about and tries everything. */
const WEIGHTS: Record<string, number> = {
  learn: 60,
  quest: 40,
  trade: 40,
  adventure: 60,
  fightVillain: 20,
  shop: 12,
  buy: 12,
  tier: 30,
  roll: 10,
  hex: 6,
  stow: 0.2,
  end: 0.5,
};
const USUAL_WEIGHT = 2;

/** The middle of each choice that nothing covers, by its kind. A hex is clicked on the canvas, beneath its button. */
function spots(page: Page) {
  return page.evaluate(() => {
    const root = document.querySelector('[role="dialog"]') ?? document;
    return [...root.querySelectorAll<HTMLElement>('[data-choice], [data-hex]')].flatMap((choice) => {
      const box = choice.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const top = document.elementFromPoint(x, y);
      const clear = choice.dataset.hex ? top?.tagName === 'CANVAS' : choice.contains(top);
      return clear ? [{ kind: choice.dataset.choice ?? 'hex', x, y, hex: choice.dataset.hex }] : [];
    });
  });
}

/** Plays the viewer's seat with the mouse alone. */
export class Clicker {
  /** The asks that it has answered. */
  readonly asks = new Set<string>();
  private readonly random: Random;

  constructor(
    private readonly page: Page,
    seed: number,
    private readonly weights = WEIGHTS,
  ) {
    this.random = Random.seeded(seed);
  }

  /** Answers the next prompt; false when the game is over instead. */
  async answer(): Promise<boolean> {
    const ask = await nextAsk(this.page);
    if (!ask) return false;
    this.asks.add(ask);
    if (FIGHT_ASKS.includes(ask)) await answerFight(this.page);
    else await this.click(ask);
    return true;
  }

  private async click(ask: string): Promise<void> {
    const { page, random } = this;
    await page.locator('[data-choice], [data-hex]').first().waitFor();
    let found = await spots(page);
    // The camera may still be on its way to the hexes.
    for (let frames = 0; found.length === 0; frames++) {
      if (frames > 300) throw new Error(`nothing can be clicked at the prompt "${ask}"`);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      found = await spots(page);
    }
    const kinds = [...new Set(found.map(({ kind }) => kind))];
    const kind = random.pick(kinds.flatMap((each) => Array<string>((this.weights[each] ?? USUAL_WEIGHT) * 10).fill(each)));
    const { x, y, hex } = random.pick(found.filter((spot) => spot.kind === kind));
    await (hex ? clickCell(page, page.locator(`[data-hex="${hex}"]`)) : page.mouse.click(x, y));
    // A choice that asks how, or whether, is not left half made.
    const sequel = page.getByRole('dialog').locator('[data-choice]').first();
    if (await sequel.count()) await sequel.click();
  }
}
