import type { Picture } from './picture.ts';

interface Props {
  picture: Picture;
  /** The radius of its corners: 50 for a disc. */
  corner: number;
  className?: string;
}

/** One face of a token or a die, drawn flat for a card, a tooltip or the log. Its parent names it. */
export function FlatFace({ picture, corner, className }: Props) {
  return (
    <svg className={className} viewBox="-48 -48 96 96" strokeLinecap="round" strokeLinejoin="round" aria-hidden>
      <rect x={-48} y={-48} width={96} height={96} rx={corner} fill={picture.ground} />
      {picture.marks.map(({ path, fill = 'none', stroke, width, at: [x, y, scale] = [0, 0, 1] }, index) => (
        <path
          key={index}
          d={path}
          fill={fill}
          stroke={stroke}
          strokeWidth={width}
          transform={`translate(${x} ${y}) scale(${scale})`}
        />
      ))}
    </svg>
  );
}
