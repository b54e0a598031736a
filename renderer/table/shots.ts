import { MathUtils, type Vector3 } from 'three';
import {
  type Area,
  around,
  bounding,
  clearAreas,
  grown,
  heightOf,
  isClear,
  middleOf,
  overlap,
  type Size,
  shiftInto,
  union,
  widthOf,
  windowOf,
} from './areas.ts';
import { boxOf } from './bodies.ts';
import type { Body } from './figures/body.ts';
import { centred, fitted, focalLength, NEAREST, type Outline, type Pose, shifted, sightFrom } from './pose.ts';
import type { Bounds } from './terrain/field.ts';

/** The window, what covers it, and the board. */
export interface Frame extends Size {
  panels: Area[];
  bounds: Bounds;
}

/** A point of the table, with the figures that stand there. */
export interface Mark {
  at: Vector3;
  bodies: Body[];
}

/** The one who acts, and what it can reach or is asked about. */
export interface Action {
  actor?: Mark;
  others: Mark[];
  close?: boolean;
  tight?: boolean;
}

/** Lengths on the screen are in pixels of a window this high, and grow with the window. */
const HEIGHT = 720;
/** The actor's height: the least that is let be, the least that a move aims for, and that where there is room. */
const TALL = { least: 49.5, aimed: 52, roomy: 68 };
/** How many times as large the actor is in a close view. */
const CLOSER = 1.3;
/** The pixels to a unit of length where there is room, if the actor is large or there is none. */
const ROOMY_SCALE = 44;
/** The most pixels to a unit of length in a tight view. */
const TIGHT_SCALE = 66;
/** Kept free round what is framed, for its badges. */
const MARGIN = 20;
/** The height of an actor that is still on its way. */
const STAND_IN = 1.3;

const pixels = ({ height }: Size, length: number) => (length * height) / HEIGHT;

const heightFor = (size: Size, { close }: Action, tall: number) => pixels(size, close ? tall * CLOSER : tall);

const outlineOf =
  (marks: Mark[]): Outline =>
  (sight) =>
    union(
      marks.flatMap(({ at, bodies }) => {
        const seen = sight(at);
        return [around(seen, seen.scale * 0.3, seen.scale * 0.2), ...bodies.map((body) => boxOf(sight, body))];
      }),
    );

const boardOutline =
  ({ west, east, north, south }: Bounds): Outline =>
  (sight) =>
    union(
      [west, east].flatMap((x) => [sight({ x, y: 0.8, z: north }), sight({ x, y: 0, z: south })].map((seen) => around(seen, 0))),
    );

function tallness(pose: Pose, size: Size, actor: Mark): number {
  const sight = sightFrom(pose, size);
  return actor.bodies.length > 0
    ? heightOf(union(actor.bodies.map((body) => boxOf(sight, body))))
    : sight(actor.at).scale * STAND_IN;
}

/** Those of the marks that are in the window and under no panel. */
export function inSight(pose: Pose, frame: Frame, marks: Mark[], margin = 0): Mark[] {
  const sight = sightFrom(pose, frame);
  return marks.filter((mark) => isClear(grown(outlineOf([mark])(sight), pixels(frame, margin)), frame, frame.panels));
}

const worthOf = (marks: Mark[]) => marks.reduce((sum, { bodies }) => sum + (bodies.length > 0 ? 6 : 1), 0);

/** What lies in the cells beside the actor is shown whenever the actor is. */
const besideActor = ({ actor, others }: Action) => others.filter(({ at }) => actor && at.distanceTo(actor.at) < 2);

const AREAS = new WeakMap<Frame, Area[]>();

/** The clear areas that are worth trying, the largest first. None, if the panels leave no room. */
function areasOf(frame: Frame, margin: number): Area[] {
  const areas = AREAS.get(frame) ?? clearAreas(frame, frame.panels).slice(0, 5);
  AREAS.set(frame, areas);
  return areas.map((area) => grown(area, -Math.min(pixels(frame, margin), widthOf(area) / 8, heightOf(area) / 8)));
}

const within = (pose: Pose, size: Size, outline: Outline, area: Area) =>
  shifted(pose, size, outline, (seen) => shiftInto(seen, area));

/** The whole board, as large as a clear area can hold it. */
export function boardShot(frame: Frame, { yaw, pitch }: Pick<Pose, 'yaw' | 'pitch'>): Pose {
  const { west, east, north, south } = frame.bounds;
  const from = { x: (west + east) / 2, z: (north + south) / 2, yaw, pitch, distance: (east - west + south - north) * 2 };
  const [first = windowOf(frame), ...rest] = areasOf(frame, 2);
  return [first, ...rest]
    .map((area) => fitted(from, frame, boardOutline(frame.bounds), area))
    .reduce((best, pose) => (pose.distance < best.distance ? pose : best));
}

export const showsBoard = (pose: Pose, frame: Frame): boolean =>
  isClear(boardOutline(frame.bounds)(sightFrom(pose, frame)), frame, frame.panels);

/** The first mark, and as many more as the area has room for: the nearer first, and a figure counts as half as far as a cell. */
function fitting(pose: Pose, size: Size, [first, ...rest]: Mark[], area: Area): Mark[] {
  if (!first) return [];
  const sight = sightFrom(centred(pose, size, outlineOf([first]), area), size);
  const rank = ({ at, bodies }: Mark) => at.distanceTo(first.at) / (bodies.length > 0 ? 2 : 1);
  let taken = outlineOf([first])(sight);
  const more = rest
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((mark) => {
      const wider = union([taken, outlineOf([mark])(sight)]);
      const fits = widthOf(wider) <= widthOf(area) && heightOf(wider) <= heightOf(area);
      if (fits) taken = wider;
      return fits;
    });
  return [first, ...more];
}

interface Manner {
  /** Moves only as far as it must, in place of putting the marks in the middle. */
  sparing?: boolean;
  /** Keeps the distance. */
  zoomed?: boolean;
}

/** The board's edges are taken level with the middle of the view, since perspective makes its near corners reach farther. */
function edgesOf(pose: Pose, { west, east, north, south }: Bounds): Outline {
  const edges = [
    ...[west, east].map((x) => ({ x, y: 0, z: pose.z })),
    { x: pose.x, y: 0.8, z: north },
    { x: pose.x, y: 0, z: south },
  ];
  return (sight) => bounding(edges.map(sight));
}

/** At the board's edge, more of the board is shown in place of bare table. */
const overBoard = (pose: Pose, frame: Frame): Pose =>
  within(pose, frame, edgesOf(pose, frame.bounds), areasOf(frame, 2)[0] ?? windowOf(frame));

const shareOf = (size: Size, area: Area) => overlap(area, windowOf(size)) / (size.width * size.height);

/** Pans to the marks. The first is never left out for the others. */
function placed(from: Pose, frame: Frame, marks: Mark[], area: Area, { sparing }: Manner): Pose {
  const all = outlineOf(marks);
  const seen = all(sightFrom(centred(from, frame, all, area), frame));
  const outline =
    widthOf(seen) <= widthOf(area) + 1 && heightOf(seen) <= heightOf(area) + 1
      ? all
      : outlineOf(fitting(from, frame, marks, area));
  const start = sparing ? from : overBoard(centred(from, frame, outline, area), frame);
  return within(within(start, frame, outline, area), frame, outlineOf(marks.slice(0, 1)), area);
}

function shotIn(area: Area, from: Pose, frame: Frame, action: Action, manner: Manner): Pose {
  const { actor, others } = action;
  const marks = actor ? [actor, ...others] : others;
  if (manner.zoomed) return placed(from, frame, marks, area, manner);
  const fit = fitted(from, frame, outlineOf(marks), area).distance;
  const distanceAt = (tall: number) =>
    actor
      ? (from.distance * tallness({ ...from, x: actor.at.x, z: actor.at.z }, frame, actor)) / heightFor(frame, action, tall)
      : Infinity;
  const roomy = Math.max(
    fit,
    Math.min(distanceAt(action.close ? TALL.aimed : TALL.roomy), focalLength(frame) / pixels(frame, ROOMY_SCALE)),
  );
  // A change of distance is more unsettling than a pan, so one that will do is kept.
  const kept = manner.sparing === undefined ? roomy : MathUtils.clamp(from.distance, Math.max(fit, roomy * 0.8), roomy * 1.25);
  const wanted = action.tight ? Math.max(fit * 1.1, focalLength(frame) / pixels(frame, TIGHT_SCALE)) : kept;
  let pose = placed(
    { ...from, distance: Math.max(NEAREST, Math.min(wanted, distanceAt(TALL.aimed) * 1.1)) },
    frame,
    marks,
    area,
    manner,
  );
  // An actor is smaller at the far side of the frame.
  for (let round = 0; actor && round < 4; round++) {
    const share = tallness(pose, frame, actor) / heightFor(frame, action, TALL.aimed);
    if (share > 0.99) break;
    pose = placed({ ...pose, distance: Math.max(NEAREST, pose.distance * share) }, frame, marks, area, manner);
  }
  return pose;
}

/** The best view of the action at the angles that the camera has. With no `sparing` at all, it owes nothing to where the camera was. */
export function actionShot(from: Pose, frame: Frame, action: Action, manner: Manner = {}): Pose {
  const { actor, others } = action;
  if (!actor && others.length === 0) return from;
  const worth = (pose: Pose, area: Area) =>
    (actor ? inSight(pose, frame, [actor]).length * 10_000 : 0) +
    inSight(pose, frame, besideActor(action)).length * 50 +
    worthOf(inSight(pose, frame, others)) -
    Math.log(pose.distance) * 2 -
    Math.abs(middleOf(area).x / frame.width - 0.5) +
    2 * shareOf(frame, area) +
    // Round a panel in the middle, an actor at the board's edge goes on the side that leaves least bare table.
    3 * shareOf(frame, edgesOf(pose, frame.bounds)(sightFrom(pose, frame)));
  const shots = areasOf(frame, MARGIN).map((area) => {
    const pose = shotIn(area, from, frame, action, manner);
    return { pose, worth: worth(pose, area) };
  });
  return shots.sort((a, b) => b.worth - a.worth)[0]?.pose ?? from;
}

/** Whether the actor, or with none any of the others, is in sight. */
export const showsAny = (pose: Pose, frame: Frame, { actor, others }: Action): boolean =>
  inSight(pose, frame, actor ? [actor] : others).length > 0;

/** Where not all can be shown, a view must be worth this many times the last for the camera to move. */
const WORTH_A_MOVE = 1.15;

/** The same pose if the action is in sight, and otherwise the nearest in which it is. */
function sufficientShot(from: Pose, frame: Frame, action: Action): Pose {
  const { actor, others } = action;
  const beside = besideActor(action);
  const showsActor = (pose: Pose) =>
    !actor ||
    (inSight(pose, frame, [actor], MARGIN / 2).length > 0 &&
      inSight(pose, frame, beside).length === beside.length &&
      tallness(pose, frame, actor) >= heightFor(frame, action, TALL.least));
  const shown = showsActor(from) ? worthOf(inSight(from, frame, others)) : -1;
  if (shown === worthOf(others)) return from;
  const shot = actionShot(from, frame, action, { sparing: showsAny(from, frame, action) });
  if (!showsActor(shot)) return shown < 0 ? shot : from;
  const gained = worthOf(inSight(shot, frame, others));
  // A move may open the way to a better one, and that is made now, not at the next look.
  return gained === worthOf(others) || gained > shown * WORTH_A_MOVE ? sufficientShot(shot, frame, action) : from;
}

/** The shares of the window by which the actor may be off its best place, and how many times too far a tight view may be. */
const SLACK = { across: 0.25, down: 0.17, distance: 1.2 };

/** The same pose if it shows the action well enough: in sight, near the middle, and over the board more than the table. */
export function nextShot(from: Pose, frame: Frame, action: Action): Pose {
  const { actor, others, tight } = action;
  const pose = sufficientShot(from, frame, action);
  if (!actor) return pose;
  const best = actionShot(pose, frame, action, { zoomed: !tight });
  const [now, then] = [sightFrom(pose, frame)(actor.at), sightFrom(best, frame)(actor.at)];
  const astray =
    Math.abs(now.x - then.x) > frame.width * SLACK.across ||
    Math.abs(now.y - then.y) > frame.height * SLACK.down ||
    pose.distance > best.distance * SLACK.distance;
  const shown = (view: Pose) => worthOf(inSight(view, frame, [actor, ...others]));
  return astray && shown(best) >= shown(pose) ? sufficientShot(best, frame, action) : pose;
}
