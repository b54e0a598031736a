import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bundleFile } from '#main/app/bundle.ts';
import { fitInto } from '#main/app/placement.ts';

const folder = resolve('out/renderer');

test('the protocol serves the bundle', () => {
  expect(bundleFile(folder, 'app://hexhall/')).toBe(join(folder, 'index.html'));
  expect(bundleFile(folder, 'app://hexhall/assets/a%20b.js?v=1')).toBe(join(folder, 'assets/a b.js'));
});

test.for([
  'app://other/index.html',
  'app://hexhall/..%2fmain/index.js',
  'app://hexhall/..%2frenderer-old/a.js',
  'app://hexhall/%',
])('the protocol refuses %s', (address) => {
  expect(bundleFile(folder, address)).toBeUndefined();
});

test('the window opens where it was, but never off the screen', () => {
  const screen = { x: 0, y: 30, width: 1920, height: 1050 };
  const size = { width: 1200, height: 800 };
  expect(fitInto(screen, { x: 50, y: 60, ...size })).toEqual({ x: 50, y: 60, ...size });
  expect(fitInto(screen, { x: 4000, y: -900, ...size })).toEqual({ x: 720, y: 30, ...size });
  expect(fitInto(screen, { x: 0, y: 0, width: 3840, height: 2160 })).toEqual(screen);
  expect(fitInto(screen)).toEqual({ x: 160, y: 75, width: 1600, height: 960 });
});
