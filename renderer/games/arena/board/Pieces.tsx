import { signed } from '#renderer/hud/formats.ts';
import type { Playing } from '#renderer/play/playback.ts';
import { useTrianglesEach } from '#renderer/table/figures/budget.ts';
import { type Floater, Floaters } from '#renderer/table/figures/Floaters.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import type { MotionKind } from '#renderer/table/figures/motions.ts';
import { facing, useSteps } from '#renderer/table/figures/walking.ts';
import { useSound } from '#renderer/table/sound.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import { apart, type Hex } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { useLibrary } from '../library.ts';
import { fighterIn, useArena } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { FLOOR, pointOf } from './floor.ts';
import { scaleOf } from './placement.ts';

/** What four boards leave for the fighters on low quality. */
const LOW_TRIANGLES = 40_000;

const MOTIONS: Partial<Record<ArenaEvent['type'], MotionKind>> = {
  placed: 'appear',
  recalled: 'appear',
  attacked: 'lunge',
  hurt: 'flinch',
  tired: 'flinch',
  guarded: 'brace',
  cast: 'brace',
  inspired: 'cheer',
  upgraded: 'cheer',
  boosted: 'cheer',
  healed: 'cheer',
  refreshed: 'cheer',
};

const bearing = (from: Hex, to: Hex) => facing(pointOf(from), pointOf(to));

/** Half turned toward the nearest enemy, so that the player still sees its face. */
function headingOf({ fighters }: ArenaView, seat: number, hex: Hex): number {
  const enemies = fighters.flatMap((other) => (other.seat !== seat && other.hex !== null ? [other.hex] : []));
  const [nearest] = enemies.sort((a, b) => apart(a, hex) - apart(b, hex));
  return nearest === undefined ? 0 : Math.sin(bearing(hex, nearest)) * 0.8;
}

function floaterOf({ id, event }: Playing<Arena>, before: ArenaView): Floater | undefined {
  if (event.type !== 'hurt' && event.type !== 'healed') return undefined;
  const { hex } = fighterIn(before, event.fighter);
  const hurt = event.type === 'hurt';
  const { icon, colour } = SYMBOL_LOOKS[hurt ? 'damage' : 'wounds'];
  const text = signed(hurt ? -event.n : event.n);
  return hex === null ? undefined : { id, at: pointOf(hex, 1.7), text, icon, colour, healing: !hurt };
}

/** The fighters. While an event plays, each moves to where that event leaves it. */
export function Pieces() {
  const { figure: figureOf } = useLibrary();
  const before = useArena(({ view }) => view);
  const playing = useArena((shown) => shown.playing);
  const steps = playing?.event.type === 'moved' ? playing.event.path.length - 1 : 0;
  const step = useSteps(playing, steps);
  useSound('step', steps > 0 && `${playing?.id} ${step}`);
  const view = playing?.view ?? before;

  const triangles = useTrianglesEach(LOW_TRIANGLES, view.fighters.length);

  const piece = (id: FighterId) => {
    const { seat, card, inspired, hex: resting } = fighterIn(view, id);
    const event = playing && 'fighter' in playing.event && playing.event.fighter === id ? playing.event : undefined;
    const path = event?.type === 'moved' ? event.path : undefined;
    const hex = path?.[step] ?? (event?.type === 'fell' ? fighterIn(before, id).hex : resting);
    if (hex === null) return null;
    const foe = event?.type === 'attacked' ? fighterIn(view, event.target).hex : null;
    const walking = event?.type === 'moved' && (event.gait === 'move' || event.gait === 'charge');
    const kind = walking ? 'hop' : path ? 'slide' : event && MOTIONS[event.type];
    const duration = (playing?.duration ?? 0) / (path ? path.length - 1 : 1);
    const [figure, lying] = [figureOf(card, inspired), event?.type === 'fell'];
    return (
      <Miniature
        key={id}
        figure={figure}
        seat={seat}
        at={pointOf(hex, FLOOR + 0.04)}
        heading={foe === null ? headingOf(view, seat, hex) : bearing(hex, foe)}
        scale={scaleOf(figure, lying)}
        triangles={triangles}
        lying={lying}
        motion={playing && kind ? { kind, id: playing.id, duration } : undefined}
      />
    );
  };

  return (
    <>
      {view.fighters.map((_, id) => piece(id))}
      <Floaters latest={playing ? floaterOf(playing, before) : undefined} />
    </>
  );
}
