import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fightOut, useHandedBack } from '#renderer/games/realm/fight/deputy.ts';
import { useSettings } from '#renderer/settings.ts';

const ATTACK = { type: 'attack', tokens: [0] };
const [FIGHT_ON, RETREAT] = [{ type: 'fightOn' }, { type: 'retreat' }];
const ACTIONS = { combat: [{ type: 'pass' }, ATTACK], nextRound: [FIGHT_ON, RETREAT] };

let replies: Record<string, unknown>;

beforeEach(() => {
  vi.stubGlobal('window', { hexhall: { request: async (channel) => replies[channel] } });
  useSettings.setState({ fightLimit: 0.5 });
  useHandedBack.setState({}, true);
});
afterEach(() => vi.unstubAllGlobals());

/** The moves that one deputy makes at these prompts, each with its chance to win. */
async function movesOf(deputy, ...prompts) {
  const moves = [];
  for (const [ask, fight] of prompts) {
    replies = { forecast: { value: { fight } }, hint: { value: [[ask === 'combat' ? ATTACK : RETREAT]] } };
    moves.push((await deputy.choose({ serial: 1, decision: { seat: 0, prompt: { ask }, actions: ACTIONS[ask] } }))?.[0]);
  }
  return moves;
}

const movesAt = (...prompts) => movesOf(fightOut(), ...prompts);

test('it plays the hint, but never retreats', async () => {
  expect(await movesAt(['combat', 0.9], ['nextRound', 0.5])).toEqual([ATTACK, FIGHT_ON]);
});

test('it hands the fight back as soon as the chance falls below the limit, and says to what', async () => {
  expect(await movesAt(['combat', 0.9], ['combat', 0.4])).toEqual([ATTACK, undefined]);
  expect(useHandedBack.getState().chance).toBe(0.4);
});

test('called below the limit, it plays nothing, or one round if that is to be risked', async () => {
  expect(await movesAt(['combat', 0.3])).toEqual([undefined]);
  expect(await movesOf(fightOut(true), ['nextRound', 0.3], ['combat', 0.2], ['nextRound', 0.2])).toEqual([
    FIGHT_ON,
    ATTACK,
    undefined,
  ]);
});

test('a chance that has risen above the limit may fall below it again', async () => {
  expect(await movesOf(fightOut(true), ['combat', 0.3], ['nextRound', 0.7], ['combat', 0.4])).toEqual([
    ATTACK,
    FIGHT_ON,
    undefined,
  ]);
});

test('with no limit it plays to the end', async () => {
  useSettings.setState({ fightLimit: 0 });
  expect(await movesAt(['combat', 0.9], ['nextRound', 0], ['combat', 0])).toEqual([ATTACK, FIGHT_ON, ATTACK]);
});

test('where no hint can be had, the player is asked', async () => {
  replies = { forecast: { value: {} }, hint: { fault: { code: 'noCounsel', values: {} } } };
  expect(await fightOut().choose({ serial: 1, decision: { actions: ACTIONS.combat } })).toBeUndefined();
});

test('its work ends with this fight, and not with one that ended just before it was called', () => {
  const deputy = fightOut();
  const ended = { log: { events: [{ type: 'fightEnded' }] } };
  expect(deputy.isDone({ serial: 1, ...ended })).toBe(false);
  expect(deputy.isDone({ serial: 2, log: { events: [{ type: 'cast' }] } })).toBe(false);
  expect(deputy.isDone({ serial: 3, ...ended })).toBe(true);
});
