import { useEffect } from 'react';
import { useSettings } from '#renderer/settings.ts';

/** One voice of a sound. Times are in seconds, pitches in hertz; a noise's pitch is the centre of its band. */
interface Voice {
  wave: OscillatorType | 'noise';
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  attack?: number;
  length: number;
  level: number;
}

const knock = (pitch: number, at: number, level: number): Voice[] => [
  { wave: 'sine', pitch, to: pitch * 0.6, at, length: 0.07, level },
  { wave: 'noise', pitch: pitch * 5, at, length: 0.03, level: level * 0.8 },
];

const chime = (pitch: number, at: number, length: number, level: number): Voice[] => [
  { wave: 'sine', pitch, at, length, level },
  { wave: 'sine', pitch: pitch * 2.76, at, length: length / 3, level: level / 5 },
];

const tune = (pitches: number[], gap: number, length: number, level: number): Voice[] =>
  pitches.map((pitch, index) => ({ wave: 'triangle', pitch, at: index * gap, attack: 0.02, length, level }));

const SOUNDS = {
  throw: [0, 0.07, 0.12, 0.22, 0.29, 0.38, 0.43].flatMap((at, index) => knock(420 + ((index * 137) % 260), at, 0.42 - at * 0.7)),
  step: knock(210, 0, 0.35),
  hit: [
    { wave: 'sine', pitch: 150, to: 48, length: 0.24, level: 0.75 },
    { wave: 'noise', pitch: 1400, to: 300, length: 0.14, level: 0.7 },
  ],
  block: [...knock(260, 0, 0.4), ...chime(622, 0, 0.32, 0.16), ...chime(905, 0, 0.22, 0.1)],
  flip: [{ wave: 'noise', pitch: 1200, to: 3200, attack: 0.03, length: 0.09, level: 0.25 }, ...knock(560, 0.09, 0.25)],
  coin: [...chime(1976, 0, 0.18, 0.12), ...chime(2637, 0.07, 0.4, 0.12)],
  card: [{ wave: 'noise', pitch: 1800, to: 4200, attack: 0.06, length: 0.17, level: 0.3 }],
  heal: [523, 659, 784, 1047].flatMap((pitch, index) => chime(pitch, index * 0.075, 0.55, 0.11)),
  turn: [...chime(392, 0, 0.6, 0.18), ...chime(587, 0.12, 0.9, 0.16)],
  roar: [
    { wave: 'sawtooth', pitch: 92, to: 46, attack: 0.2, length: 1.5, level: 0.16 },
    { wave: 'sawtooth', pitch: 99, to: 53, attack: 0.2, length: 1.4, level: 0.14 },
    { wave: 'noise', pitch: 620, to: 140, attack: 0.25, length: 1.6, level: 0.9 },
  ],
  win: [...tune([392, 523, 659, 784], 0.15, 0.7, 0.2), ...[523, 659, 784, 1047].flatMap((pitch) => chime(pitch, 0.7, 2, 0.09))],
  lose: [...tune([440, 392, 349, 294], 0.32, 1, 0.2), { wave: 'sine', pitch: 147, at: 0.96, length: 2, level: 0.25 }],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

/** Sounds that come in runs vary a little in pitch, so that they do not sound like a machine. */
const VARIED: SoundName[] = ['throw', 'step', 'hit', 'block', 'flip', 'card'];
const SILENCE = 0.0001;
/**
 * In milliseconds. A running context keeps the audio thread busy even in silence; but a Bluetooth or HDMI output takes a moment
 * to wake, and swallows a short sound. So it rests only when nobody seems to be playing.
 */
const REST_AFTER = 120_000;

interface Mixer {
  context: AudioContext;
  output: AudioNode;
  noise: AudioBuffer;
}

let mixer: Mixer | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

function createMixer(): Mixer {
  const context = new AudioContext();
  const noise = new AudioBuffer({ length: context.sampleRate * 2, sampleRate: context.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  const output = new BiquadFilterNode(context, { type: 'lowpass', frequency: 6000 });
  output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  return { context, output, noise };
}

function sing({ context, output, noise }: Mixer, voice: Voice, loudness: number, detune: number): void {
  const { wave, pitch, to = pitch, at = 0, attack = 0.003, length, level } = voice;
  const start = context.currentTime + 0.01 + at;
  const source =
    wave === 'noise' ? new AudioBufferSourceNode(context, { buffer: noise }) : new OscillatorNode(context, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(pitch * detune, start).exponentialRampToValueAtTime(to * detune, start + length);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level * loudness, start + attack)
    .exponentialRampToValueAtTime(SILENCE, start + length);
  pitched.connect(envelope).connect(output);

  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(start + length + 0.25);
}

export function playSound(name: SoundName): void {
  const { volume } = useSettings.getState();
  if (volume === 0) return;
  mixer ??= createMixer();
  const { context } = mixer;
  void context.resume();
  clearTimeout(resting);
  resting = setTimeout(() => void context.suspend(), REST_AFTER);
  const detune = VARIED.includes(name) ? 0.92 + Math.random() * 0.16 : 1;
  for (const voice of SOUNDS[name]) sing(mixer, voice, volume ** 1.5, detune);
}

/** Plays it once for each new `cue`, unless that is falsy. */
export function useSound(name: SoundName | undefined, cue: unknown): void {
  useEffect(() => {
    if (name && cue) playSound(name);
  }, [name, cue]);
}
