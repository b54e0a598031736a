import { expect, test, vi } from 'vitest';
import { playSound } from '#renderer/table/sound.ts';

/** Stands for every node and parameter of Web Audio. */
class Part {
  frequency = this;
  gain = this;
  onended?: () => void;
  connect = (next: Part) => next;
  disconnect() {}
  copyToChannel() {}
  setValueAtTime = () => this;
  linearRampToValueAtTime = () => this;
  exponentialRampToValueAtTime = () => this;
  start() {}
  stop = (seconds: number) => setTimeout(() => this.onended?.(), seconds * 1000);
}

test('the output stays open between the sounds of a game, and rests once the app is idle', () => {
  vi.useFakeTimers();
  let running = false;
  for (const name of [
    'AudioBuffer',
    'AudioBufferSourceNode',
    'BiquadFilterNode',
    'DynamicsCompressorNode',
    'GainNode',
    'OscillatorNode',
  ])
    vi.stubGlobal(name, Part);
  vi.stubGlobal(
    'AudioContext',
    class {
      sampleRate = 100;
      currentTime = 0;
      resume() {
        running = true;
      }
      suspend() {
        running = false;
      }
    },
  );

  for (let move = 0; move < 3; move++) {
    playSound('step');
    vi.advanceTimersByTime(90_000);
    expect(running).toBe(true);
  }
  vi.advanceTimersByTime(60_000);
  expect(running).toBe(false);
  playSound('coin');
  expect(running).toBe(true);
});
