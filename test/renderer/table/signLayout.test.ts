import { expect, test } from 'vitest';
import { around, isClear, moved, overlap } from '#renderer/table/areas.ts';
import { type Claim, layOut } from '#renderer/table/signLayout.ts';
import { seededRandom } from '#renderer/table/terrain/random.ts';
import { PANELS, WINDOW } from './hud.ts';

const EMPTY = { ...WINDOW, faces: [], figures: [], choices: [], panels: PANELS };
const HOME = { x: 0, y: 0 };
const claim = (x: number, y: number, more: Partial<Claim> = {}): Claim => ({ home: around({ x, y }, 20, 9), own: [], ...more });

test('in any crowd, every sign is shown, and none touches another or a face', () => {
  const random = seededRandom(3);
  for (let crowd = 0; crowd < 40; crowd++) {
    const feet = Array.from({ length: crowd + 1 }, () => ({ x: random.between(520, 760), y: random.between(250, 400) }));
    const figures = feet.map(({ x, y }) => around({ x, y: y - 25 }, 20, 25));
    const faces = feet.map(({ x, y }) => around({ x, y: y - 40 }, 8));
    const claims = feet.map(({ x, y }, index) => claim(x, y + 5, { own: [figures[index]] }));
    const shifts = layOut(claims, { ...EMPTY, faces, figures });
    expect(shifts).not.toContain(undefined);
    const areas = claims.map(({ home }, index) => moved(home, shifts[index]));
    const touching = areas.filter((area, index) =>
      [...areas.slice(0, index), ...faces].some((other) => overlap(area, other) > 0),
    );
    expect(touching).toEqual([]);
  }
});

test('a sign that has to move drives out none that could stay', () => {
  const [first, second, third] = layOut([claim(600, 300), claim(600, 302), claim(600, 321)], EMPTY);
  expect([first, third]).toEqual([HOME, HOME]);
  expect(second).not.toEqual(HOME);
});

test('an optional sign gives way to a later one, by hiding', () => {
  expect(layOut([claim(600, 300, { optional: true }), claim(610, 300)], EMPTY)).toEqual([undefined, HOME]);
});

test('the sign of a figure in sight comes out from under a panel, and that of a hidden one stays there', () => {
  const seen = claim(600, 600, { own: [around({ x: 600, y: 570 }, 20, 25)] });
  const [out, under] = layOut([seen, claim(300, 680)], EMPTY);
  expect(isClear(moved(seen.home, out), WINDOW, PANELS)).toBe(true);
  expect(under).toEqual(HOME);
});

test('a sign keeps its last place over one that is hardly better', () => {
  const last = { x: 0, y: -21 };
  expect(layOut([claim(600, 300), claim(600, 301, { last })], EMPTY)).toEqual([HOME, last]);
});

test('a sign keeps off a choice that lies partly under a panel, and may lie on any other', () => {
  const choices = [92, 300].map((y) => around({ x: 600, y }, 20, 15));
  const [high, low] = [claim(600, 99), claim(600, 300)];
  const [aside, home] = layOut([high, low], { ...EMPTY, choices });
  expect([overlap(moved(high.home, aside), choices[0]), home]).toEqual([0, HOME]);
});

test('a sign whose home is on another figure takes its second home, on its own', () => {
  const [own, behind] = [around({ x: 600, y: 340 }, 50, 35), around({ x: 600, y: 280 }, 100, 35)];
  const claims = [claim(600, 295, { own: [own], spare: { x: 0, y: 66 } })];
  expect(layOut(claims, { ...EMPTY, figures: [own] })).toEqual([HOME]);
  expect(layOut(claims, { ...EMPTY, figures: [own, behind] })).toEqual([claims[0].spare]);
});

test('a long name does not lie across a narrow figure', () => {
  const [name, figure] = [claim(600, 300, { home: around({ x: 600, y: 300 }, 70, 9) }), around({ x: 600, y: 280 }, 14, 25)];
  const [shift] = layOut([name], { ...EMPTY, figures: [figure] });
  expect(overlap(moved(name.home, shift), figure)).toBeLessThan(100);
});
