import { invalidate } from '@react-three/fiber';
import { MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { create } from 'zustand';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import { same } from '#shared/game.ts';
import type { Size } from './areas.ts';
import { allBodies, bodiesAt, type Place } from './bodies.ts';
import { currentPanels, usePanels } from './panels.ts';
import { aim, FIELD_OF_VIEW, limited, type Pose, panned, type Sight, sightFrom, TOP_PITCH, USUAL_PITCH } from './pose.ts';
import { type Action, actionShot, boardShot, type Frame, inSight, type Mark, nextShot, showsAny, showsBoard } from './shots.ts';
import type { Bounds } from './terrain/field.ts';

/** It outlives any one canvas, so a new context shows the same view. `manual` stops react-three-fiber from changing its projection. */
export const camera = Object.assign(new PerspectiveCamera(FIELD_OF_VIEW), { manual: true });

/** What matters now. */
export interface Subject {
  actor?: Place;
  /** What the actor can reach, or what is asked about. With an actor, those that do not fit are left out. */
  others: Place[];
  /** The question is about the whole board. */
  wide?: boolean;
  /** The actor is in a crowd, which must be seen from closer, though less of its reach then fits. */
  close?: boolean;
  /** Nothing else matters, as in a combat, so the camera comes as near as shows it all. */
  tight?: boolean;
}

type News = 'board' | 'window' | 'subject' | 'panels';

interface CameraState extends Size {
  bounds: Bounds;
  pose: Pose;
  goal: Pose;
  sight: Sight;
  /** How far out the player may zoom. */
  farthest: number;
  /** The view is the player's own. It stays for as long as a new actor is in sight; and if `zoomed`, its distance stays beyond that. */
  moved: boolean;
  zoomed: boolean;
  /** The player has asked to see something else. */
  looking: boolean;
  /** The view to go back to after a glance. */
  back?: { goal: Pose; looking: boolean };
  subject: Subject;
  subjectAt: number;
  /** What has changed since the view was last judged. */
  news: Set<News>;
  /** No action has been framed yet. */
  fresh: boolean;
  /** The view has made way for a passing panel, and is chosen afresh when that has gone. */
  displaced?: boolean;
  /** When the player last moved the camera. */
  touchedAt: number;
  movedAt: number;
  easing: number;
}

const PARTS = ['x', 'z', 'yaw', 'pitch', 'distance'] as const;
/** Nearer than this to its goal, a part has arrived. */
const NEAR_ENOUGH = { x: 0.01, z: 0.01, yaw: 0.0008, pitch: 0.0008, distance: 0.03 };
/** The camera answers the player at once, and follows the game more gently. */
const EASING = { player: 9, game: 6 };
/** The milliseconds in which a prompt's panels slide into place. */
const SETTLING = 800;
/** The milliseconds after a move of the player's in which the game leaves the camera alone. */
const HANDS_OFF = 1000;

let current: CameraState | undefined;
const watchers = new Set<() => void>();

/** Whether the camera holds the whole board, and does not follow the action. */
export const useWholeBoard = create<boolean>(() => false);

function show(state: CameraState): void {
  aim(camera, state.pose, state);
  state.sight = sightFrom(state.pose, state);
  for (const watcher of watchers) watcher();
  invalidate();
}

function setGoal(state: CameraState, goal: Pose, easing = EASING.player): void {
  Object.assign(state, { goal, easing, back: undefined, movedAt: Math.max(state.movedAt, performance.now() - 16) });
  invalidate();
}

function cutTo(state: CameraState, goal: Pose): void {
  Object.assign(state, { pose: goal, goal, back: undefined });
  show(state);
}

/** What the game does to the camera is an animation like any other, so at instant speed it is a cut. */
function glideTo(state: CameraState, goal: Pose): void {
  if (goal === state.goal) return;
  if (useSettings.getState().speed === 'instant') cutTo(state, goal);
  else setGoal(state, goal, EASING.game);
}

const frameOf = ({ width, height, bounds }: CameraState): Frame => ({ width, height, bounds, panels: currentPanels() });

/** The whole board is not shrunk for a panel that will soon be gone. */
const boardFrame = (board: Size & { bounds: Bounds }): Frame => ({
  width: board.width,
  height: board.height,
  bounds: board.bounds,
  panels: currentPanels().filter(({ passing }) => !passing),
});

const markOf = (place: Place): Mark => ({ at: place.at, bodies: bodiesAt(place) });
const actionOf = ({ actor, others, close, tight }: Subject): Action => ({
  actor: actor && markOf(actor),
  others: others.map(markOf),
  close,
  tight,
});
const everyFigure = (): Action => ({ others: allBodies().map((body) => ({ at: body.at, bodies: [body] })) });
const isEmpty = ({ actor, others }: Action | Subject) => !actor && others.length === 0;

function note(state: CameraState | undefined, news: News): void {
  state?.news.add(news);
  if (state) invalidate();
}

usePanels.subscribe(() => note(current, 'panels'));
useSettings.subscribe(({ followAction }, before) => followAction && !before.followAction && followAgain());

/** Tells the camera of the window and the board. It keeps its place while the bounds are the same, or the board `grows`. */
export function setFrame({ width, height }: Size, bounds: Bounds, grows = false): void {
  const frame = boardFrame({ width, height, bounds });
  const farthest = boardShot(frame, { yaw: 0, pitch: TOP_PITCH }).distance * 1.15;
  if (current && (grows || same(current.bounds, bounds))) {
    if (!same(current.bounds, bounds)) note(current, 'board');
    if (current.width !== width || current.height !== height) note(current, 'window');
    Object.assign(current, { width, height, bounds, farthest });
  } else {
    const pose = boardShot(frame, { yaw: 0, pitch: USUAL_PITCH });
    current = {
      ...{ width, height, bounds, farthest, pose, goal: pose, sight: sightFrom(pose, frame) },
      ...{ moved: false, zoomed: false, looking: false, fresh: true, touchedAt: -Infinity, movedAt: 0, easing: EASING.game },
      ...{ subject: current?.subject ?? { others: [] }, subjectAt: performance.now(), news: new Set(['window', 'subject']) },
    };
    useWholeBoard.setState(!useSettings.getState().followAction);
  }
  show(current);
}

/** For a camera that stands still: the next `setFrame` begins afresh. */
export function dropFrame(): void {
  current = undefined;
}

/** Forgets what the player has done to the camera, for a game that has just been opened. */
export function beginAnew(): void {
  useWholeBoard.setState(!useSettings.getState().followAction);
  if (!current) return;
  Object.assign(current, { moved: false, zoomed: false, looking: false, fresh: true, touchedAt: -Infinity });
  cutTo(current, boardShot(boardFrame(current), { yaw: 0, pitch: USUAL_PITCH }));
  note(current, 'window');
}

/** The subject is framed anew, as a game's first is, though it may be in sight already. */
export function reframe(): void {
  if (current) current.fresh = true;
  note(current, 'subject');
}

export function setSubject(subject: Subject): void {
  if (!current || same(current.subject, subject)) return;
  Object.assign(current, { subject, subjectAt: performance.now(), looking: false, back: undefined });
  note(current, 'subject');
}

/** Where the camera should be, given its news. */
function directed(state: CameraState): Pose {
  const { goal, news, moved, zoomed, subject } = state;
  const wholeBoard = () => {
    const frame = boardFrame(state);
    return news.has('board') || news.has('window') || !showsBoard(goal, frame) ? boardShot(frame, goal) : goal;
  };
  if (useWholeBoard.getState()) return wholeBoard();
  if (!useSettings.getState().followAction || state.looking) return goal;
  if (moved && (!news.has('subject') || performance.now() < state.touchedAt + HANDS_OFF)) return goal;
  const own = moved || zoomed;
  const asked = actionOf(subject);
  const action = isEmpty(asked) ? everyFigure() : asked;
  if (subject.wide || isEmpty(action)) return own ? goal : wholeBoard();
  const frame = frameOf(state);
  const covered = currentPanels().some(({ passing }) => passing);
  const displaced = state.displaced;
  const shot =
    displaced && !covered && !own && !news.has('window')
      ? actionShot(goal, frame, action, { sparing: false })
      : followed(state, frame, action);
  state.displaced = covered && (displaced || shot !== goal);
  return shot;
}

/** The view of an action that the camera follows. */
function followed(state: CameraState, frame: Frame, action: Action): Pose {
  const { goal, news, moved, zoomed, subject } = state;
  const own = moved || zoomed;
  if (!own && (state.fresh || news.has('window'))) {
    const shot = actionShot(goal, frame, action);
    // Behind a curtain there is no room for a first view.
    state.fresh &&= shot === goal;
    return shot;
  }
  // A panel that comes later, such as a card that is lifted to be read, moves the camera only if it hides the actor.
  const settled = !news.has('subject') && performance.now() > state.subjectAt + SETTLING;
  if ((own || settled || isEmpty(subject)) && showsAny(goal, frame, action)) return goal;
  state.moved = false;
  return zoomed ? actionShot(goal, frame, action, { zoomed }) : nextShot(goal, frame, action);
}

function judge(state: CameraState): void {
  currentPanels();
  if (state.news.size > 0) (state.news.has('window') ? cutTo : glideTo)(state, directed(state));
  state.news.clear();
}

/** Judges the view if anything has changed, and moves the camera toward its goal; called before each frame. */
export function ease(): void {
  if (!current) return;
  judge(current);
  if (current.pose === current.goal) return;
  const { pose, goal, movedAt, easing } = current;
  current.movedAt = performance.now();
  const share = reducedMotion() ? 1 : 1 - Math.exp((easing * (movedAt - current.movedAt)) / 1000);
  const next = { ...pose };
  for (const part of PARTS) next[part] = MathUtils.lerp(pose[part], goal[part], share);
  const arrived = PARTS.every((part) => Math.abs(next[part] - goal[part]) < NEAR_ENOUGH[part]);
  current.pose = arrived ? goal : next;
  show(current);
}

/** Calls back whenever the view changes, until the function that it returns is called. */
export function watchCamera(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

const UNSEEN: Sight = () => ({ x: -1000, y: -1000, scale: 0, ahead: false });

/** It is the same function until the view changes. */
export const currentSight = (): Sight => current?.sight ?? UNSEEN;
export const toScreen: Sight = (point) => currentSight()(point);

/** Where the line of sight through a pixel meets the ground. */
export function toGround(x: number, y: number, heightAt: (spot: [x: number, z: number]) => number = () => 0): Vector3 | null {
  if (!current) return null;
  const sight = new Raycaster();
  sight.setFromCamera(new Vector2((2 * x) / current.width - 1, 1 - (2 * y) / current.height), camera);
  const [point, plane] = [new Vector3(), new Plane(new Vector3(0, 1, 0))];
  // The ground slopes gently, so a few guesses at its height settle.
  for (let guess = 0; guess < 4; guess++) {
    if (!sight.ray.intersectPlane(plane, point)) return null;
    plane.constant = -heightAt([point.x, point.z]);
  }
  return point;
}

function move(state: CameraState, change: Partial<Pose>): void {
  setGoal(state, limited({ ...state.goal, ...change }, state.goal, state.bounds, state.farthest));
  // To move from the whole board is to choose that distance.
  state.zoomed ||= useWholeBoard.getState() || 'distance' in change;
  Object.assign(state, { moved: true, touchedAt: performance.now() });
  useWholeBoard.setState(false);
}

export function orbit(yaw: number, pitch: number): void {
  if (current) move(current, { yaw: current.goal.yaw + yaw, pitch: current.goal.pitch + pitch });
}

/** Moves the view by so many pixels, to the right and down. */
export function pan(right: number, down: number): void {
  if (!current) return;
  const { x, z } = panned(current.goal, current, right, down);
  move(current, { x, z });
}

/** A factor below 1 comes closer. `about` keeps its place on the screen. */
export function zoom(factor: number, about?: Vector3 | null): void {
  if (!current) return;
  const { x, z, distance } = current.goal;
  move(current, { distance: distance * factor });
  const share = 1 - current.goal.distance / distance;
  if (about) move(current, { x: MathUtils.lerp(x, about.x, share), z: MathUtils.lerp(z, about.z, share) });
}

/** Pans as little as brings the points into the clear: the first, and as many more as fit. It stays until the subject changes. */
export const reveal = (...points: Vector3[]): void => bringIntoSight(points, true);

/** As `reveal`, but it draws back as far as it must to show them all. */
export const revealAll = (points: Vector3[]): void => bringIntoSight(points, false);

function bringIntoSight(points: Vector3[], zoomed: boolean): void {
  if (!current) return;
  // Otherwise a new prompt's own framing would come after this, and undo it.
  judge(current);
  current.back = undefined;
  const [frame, others] = [frameOf(current), points.map((at) => markOf({ at }))];
  if (inSight(current.goal, frame, others).length === others.length) return;
  glideTo(current, actionShot(current.goal, frame, { others }, { sparing: true, zoomed }));
  current.looking = true;
}

/** Reveals what a panel points at, and with no points goes back, unless the view has been changed since. */
export function glance(points: Vector3[]): void {
  if (!current || !useSettings.getState().followAction) return;
  const { goal, looking, back } = current;
  if (points.length > 0) {
    reveal(...points);
    if (back || current.goal !== goal) current.back = back ?? { goal, looking };
  } else if (back) {
    glideTo(current, back.goal);
    Object.assign(current, { looking: back.looking, back: undefined });
  }
}

/** The usual angle, by the shortest turn. */
const facingNorth = ({ yaw }: Pose, pitch: number) => ({ yaw: Math.round(yaw / (2 * Math.PI)) * 2 * Math.PI, pitch });

function frameBoard(pitch: number): void {
  if (!current) return;
  setGoal(current, boardShot(boardFrame(current), facingNorth(current.goal, pitch)));
  useWholeBoard.setState(true);
}

function followAgain(): void {
  if (!current) return;
  const asked = actionOf(current.subject);
  const from = boardShot(boardFrame(current), facingNorth(current.goal, USUAL_PITCH));
  setGoal(current, current.subject.wide ? from : actionShot(from, frameOf(current), isEmpty(asked) ? everyFigure() : asked));
  Object.assign(current, { moved: false, zoomed: false, looking: false });
  useWholeBoard.setState(false);
}

export const topView = (): void => frameBoard(TOP_PITCH);
export const resetView = (): void => frameBoard(USUAL_PITCH);

/** Shows the whole board or, from there, the action again. */
export function toggleView(): void {
  if (useWholeBoard.getState()) followAgain();
  else resetView();
}
