import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { contextLost, drawingFailed, NoWebGL, useDrawing } from '#renderer/table/drawing.ts';

const status = () => useDrawing.getState().status;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => useDrawing.setState(useDrawing.getInitialState()));

test('after a loss, a context is asked for a few more times before the player is told', () => {
  contextLost();
  for (let refusal = 0; refusal < 5; refusal++) {
    drawingFailed(new NoWebGL());
    expect(status()).toBe('waiting');
    vi.runAllTimers();
    expect(status()).toBe('on');
  }
  drawingFailed(new NoWebGL());
  expect(status()).toBe('noWebGL');
});

test('a context that is lost now and then is replaced, and one that is lost again and again is given up', () => {
  for (let loss = 0; loss < 30; loss++) {
    vi.advanceTimersByTime(6000);
    contextLost();
  }
  expect(status()).toBe('on');
  for (let loss = 0; loss < 15; loss++) contextLost();
  expect(status()).toBe('crashing');
});
