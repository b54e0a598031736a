import { useId } from 'react';

const HEX = 'M50 2 91.6 26v48L50 98 8.4 74V26Z';

/** A hall with a lit door, in a brass hexagon. */
export function Logo({ className }: { className?: string }) {
  const id = useId();
  return (
    <svg className={className} viewBox="0 0 100 100" aria-hidden="true">
      <linearGradient id={`${id}brass`} x2="0.4" y2="1">
        <stop stopColor="#fdeab0" />
        <stop offset="0.5" stopColor="#d9ab52" />
        <stop offset="1" stopColor="#8d6226" />
      </linearGradient>
      <linearGradient id={`${id}dusk`} x2="0" y2="1">
        <stop stopColor="#1b2b45" />
        <stop offset="0.5" stopColor="#6b4a55" />
        <stop offset="0.75" stopColor="#e29a4e" />
      </linearGradient>
      <clipPath id={`${id}hex`}>
        <path d={HEX} />
      </clipPath>
      <g clipPath={`url(#${id}hex)`}>
        <path d={HEX} fill={`url(#${id}dusk)`} />
        <path d="M0 70 18 52l12 12h40l12-15 18 19v32H0Z" fill="#3d3040" />
        <path d="M0 76q50-10 100 0v24H0Z" fill="#1c1512" />
        <path d="M25 74V47h-2l8-17 8 17h-2v3l5-6V33h-2l10-19 10 19h-2v11l5 6v-3h-2l8-17 8 17h-2v27Z" fill="#1c1512" />
        <path d="M44 73V62q0-6 6-9 6 3 6 9v11ZM48.5 35h3v7h-3ZM29.8 51h2.4v6h-2.4ZM67.8 51h2.4v6h-2.4Z" fill="#ffdf8e" />
        <path d="M44 73h12l10 27H34Z" fill="#ffdf8e" opacity="0.35" />
      </g>
      <path
        d="M50 4 89.8 27v46L50 96 10.2 73V27Z"
        fill="none"
        stroke={`url(#${id}brass)`}
        strokeWidth="5"
        strokeLinejoin="round"
      />
    </svg>
  );
}
