import arena from '#assets/locales/ru/arena-setup.json' with { type: 'json' };
import battle from '#assets/locales/ru/battle-setup.json' with { type: 'json' };
import dungeon from '#assets/locales/ru/dungeon-setup.json' with { type: 'json' };
import hall from '#assets/locales/ru/hall.json' with { type: 'json' };
import realm from '#assets/locales/ru/realm-setup.json' with { type: 'json' };
import { expect, test } from './fixtures.ts';

const name = 'Wilhelmina Featherstonehaugh-Montmorency';
const seats = (count: number, first: string) =>
  Array.from({ length: count }, (_, key) => ({ key, name, control: 'person', side: key === 0 ? first : null }));

// 1.0.0 remembered a campaign among the choices of a single game.
const setups = {
  realm: { seats: seats(4, 'hawthorne'), tale: 'saga' },
  dungeon: { seats: seats(5, 'brenna'), adventure: 'embers-under-greyfell' },
  arena: { seats: seats(4, 'swarm') },
  battle: { seats: seats(2, 'undead'), war: true },
};
/** With a few words of the rules on a card that each shows. */
const SCREENS = [
  [realm, setups.realm, 'Боевое действие'],
  [dungeon, setups.dungeon, 'Цель: все враги рядом'],
  [arena, setups.arena, 'Каждый ваш боец'],
  [battle, setups.battle, 'цель паникует'],
] as const;

const scrolling = () =>
  [...document.querySelectorAll('header + div, [role="radiogroup"]')]
    .filter((each) => getComputedStyle(each).overflow.includes('auto'))
    .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.ariaLabel ?? 'the sheet');

test("each remembered set-up shows its cards' rules, and fits the smallest window with every seat taken", async ({ launch }) => {
  const app = await launch({ size: [1024, 560], settings: { language: 'ru', setups } });
  const { page } = app;
  for (const [{ newGame, title }, plan, rules] of SCREENS) {
    await page.getByRole('button', { name: newGame }).click();
    await expect(page.getByRole('textbox')).toHaveCount(plan.seats.length);
    await expect(page.getByRole('textbox').last()).toHaveValue(name);
    await expect(page.getByText(rules).first()).toBeVisible();
    await expect.poll(() => page.evaluate(scrolling), newGame).toEqual([]);
    await app.menu('hall');

    await page.getByRole('button', { name: new RegExp(`^${hall.campaigns.title}`) }).click();
    const campaign = page.getByRole('article').filter({ has: page.getByText(title, { exact: true }) });
    await campaign.first().getByRole('button', { name: hall.campaigns.begin }).click();
    await expect(page.getByRole('radiogroup', { name: hall.difficulty.label })).toBeVisible();
    await expect.poll(() => page.evaluate(scrolling), `the campaign of ${title}`).toEqual([]);
    await app.menu('hall');
  }
});
