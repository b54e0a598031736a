import { memo, useId } from 'react';
import { iconPath } from '#renderer/icons.ts';

/** `land` is ridges under a low sun, `night` jagged peaks under a moon, `rays` a burst of light, `alcove` a lit niche. */
export type Ground = 'land' | 'night' | 'rays' | 'alcove';

interface Props {
  /** The same seed always paints the same picture. */
  seed: string;
  colour: string;
  ground: Ground;
  /** The subject, then up to two props. */
  icons: readonly string[];
  className?: string;
}

function seeded(seed: string): () => number {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

const times = (count: number, each: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => each(index)).join('');

function ridge(random: () => number, level: number, height: number, jagged: boolean): string {
  const step = jagged ? 26 : 64;
  const start = -step * (1 + random());
  const line = times(Math.ceil(300 / step) + 3, (index) => {
    const x = start + index * step;
    const y = level - height * (random() * 0.6 + (index % 2) * 0.4);
    return jagged ? `L${x + random() * 12} ${y}` : `S${x - step / 2} ${y} ${x} ${y}`;
  });
  return `M${start - step} 220V${level}${line}V220Z`;
}

const rays = (turn: number, count: number) =>
  times(count, (index) => {
    const point = (part: number) => {
      const angle = turn + ((index + part) / count) * 2 * Math.PI;
      return `${150 + 260 * Math.cos(angle)} ${105 + 260 * Math.sin(angle)}`;
    };
    return `M150 105L${point(0)}L${point(0.5)}Z`;
  });

const strokes = (random: () => number, count: number) =>
  times(count, () => `M${random() * 320 - 40} ${random() * 200}q20 ${-3 - random() * 5} ${30 + random() * 45} -2`);

/** Game icons composed over a painted ground. It is cropped to fill its box, and keeps the subject in view. */
export const Picture = memo(function Picture({ seed, colour, ground, icons, className }: Props) {
  const id = useId();
  const random = seeded(seed);
  random();
  const drift = Math.round(random() * 32 - 16);
  const paint = (light: number, chroma: number, shift = 0) =>
    `oklch(from ${colour} ${light} ${chroma} calc(h + ${drift + shift}))`;
  const outdoors = ground === 'land' || ground === 'night';
  const night = ground === 'night';
  const [subject, ...props] = icons;
  const side = random() < 0.5 ? 1 : -1;
  const icon = (name: string, x: number, y: number, size: number, fill: string) => (
    <g key={x} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`} strokeLinejoin="round">
      <path d={iconPath(name)} transform="translate(10 16)" fill="#000" stroke="#000" strokeWidth={30} opacity={0.25} />
      <path d={iconPath(name)} fill={fill} stroke={paint(0.2, 0.04)} strokeWidth={3600 / size} paintOrder="stroke" />
    </g>
  );
  return (
    <svg className={className} viewBox="0 0 300 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id={`${id}sky`} cx={0.5} cy={outdoors ? 0.7 : 0.5} r={0.75}>
        <stop offset={0} stopColor={night ? paint(0.78, 0.15, 25) : `color-mix(in oklab, ${paint(0.88, 0.11)}, #ffe9a8)`} />
        <stop offset={0.5} stopColor={paint(night ? 0.52 : 0.66, 0.12)} />
        <stop offset={1} stopColor={paint(night ? 0.26 : 0.38, 0.08, -25)} />
      </radialGradient>
      <linearGradient id={`${id}subject`} x1={0.2} x2={0.7} y2={1}>
        <stop offset={0} stopColor="#fffdf2" />
        <stop offset={0.55} stopColor="#f7e3b0" />
        <stop offset={1} stopColor={`color-mix(in oklab, ${paint(0.74, 0.12)}, #dba24e)`} />
      </linearGradient>
      <rect width={300} height={200} fill={`url(#${id}sky)`} />
      <g fill="none" strokeLinecap="round">
        <path d={strokes(random, 14)} stroke="#fff" strokeWidth={9} opacity={0.08} />
        <path d={strokes(random, 12)} stroke={paint(0.3, 0.08)} strokeWidth={7} opacity={0.08} />
      </g>
      {ground === 'rays' && <path d={rays(random(), 9 + Math.floor(random() * 7))} fill="#fff" opacity={0.14} />}
      {ground === 'rays' && <circle cx={150} cy={105} r={84} fill="none" stroke="#fff" strokeWidth={3} opacity={0.3} />}
      {ground === 'alcove' && (
        <>
          <path d="M0 0H300V200H236V90Q236 22 150 2Q64 22 64 90V200H0Z" fill={paint(0.3, 0.05)} opacity={0.72} />
          <path d="M0 164H300V200H0Z" fill="#4a2f1b" />
          <path d="M0 164H300V170H0Z" fill="#8a5f36" />
        </>
      )}
      {outdoors && (
        <>
          <circle
            cx={150 - side * (70 + random() * 40)}
            cy={42 + random() * 20}
            r={night ? 15 : 20}
            fill="#fff6d8"
            opacity={0.8}
          />
          <path d={ridge(random, 140, 55, true)} fill={paint(night ? 0.42 : 0.6, 0.07, 20)} opacity={0.8} />
          <path d={ridge(random, 166, 38, night)} fill={paint(night ? 0.32 : 0.46, 0.08)} />
          <path d={ridge(random, 190, 26, false)} fill={paint(night ? 0.22 : 0.32, 0.06)} />
        </>
      )}
      {props.map((name, index) => icon(name, 150 + (index ? -side : side) * 101, 132, 66, paint(0.84, 0.08)))}
      {subject && icon(subject, 150, 102, 138, `url(#${id}subject)`)}
    </svg>
  );
});
