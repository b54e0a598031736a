import { at, must, range } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import {
  DIE_FACES,
  type DieFace,
  FACE_TERRAINS,
  type RollPurpose,
  TERRAINS,
  type Terrain,
} from '#shared/games/realm/constants.ts';
import { addLuck } from '#shared/luck.ts';
import { perk } from './hero.ts';
import { heroAt, next, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';

const FACES_WITH = new Map(
  TERRAINS.map((terrain) => [terrain, DIE_FACES.filter((face) => FACE_TERRAINS[face].includes(terrain))]),
);

export const facesWith = (terrain: Terrain): readonly DieFace[] => must(FACES_WITH.get(terrain), 'such terrain');
export const shows = (face: DieFace, terrain: Terrain): boolean => facesWith(terrain).includes(face);
export const rollOf = ({ state }: Position) => must(state.roll, 'roll');

export function unspentFaces(position: Position): DieFace[] {
  const faces: DieFace[] = [];
  for (const die of rollOf(position).dice) if (!die.spent) faces.push(die.face);
  return faces;
}

export function distinctFaces(position: Position): DieFace[] {
  const faces: DieFace[] = [];
  for (const { spent, face } of rollOf(position).dice) if (!spent && !faces.includes(face)) faces.push(face);
  return faces;
}

export const showing = (position: Position, terrain: Terrain): number =>
  unspentFaces(position).filter((face) => shows(face, terrain)).length;
export const dieShowing = (position: Position, face: DieFace): number =>
  rollOf(position).dice.findIndex((die) => !die.spent && die.face === face);

function throwDice(play: Play, thrown: number[]): void {
  const { seat, purpose, dice } = rollOf(play);
  const hero = heroAt(play, seat);
  for (const index of thrown) {
    const die = at(dice, index);
    die.face = play.referee.roll(DIE_FACES);
    addLuck(hero.luck.dice, die.face === 'wild', 1 / DIE_FACES.length);
  }
  tell(play, hero, { type: 'rolled', purpose, dice: dice.map(({ face }) => face), thrown });
}

export function roll(play: Play, hero: Hero, purpose: RollPurpose, count: number): void {
  play.state.roll = { seat: hero.seat, purpose, dice: range(count).map(() => ({ face: 'wild', spent: false })) };
  throwDice(play, range(count));
}

/** R11. A die that is already as good as it can be is not offered, so that nobody is asked for nothing. */
export function rerolls(
  position: Position,
  couldBeBetter: (face: DieFace) => boolean = (face) => face !== 'wild',
): RealmAction[] {
  const hero = heroAt(position, rollOf(position).seat);
  const faces = distinctFaces(position).filter(couldBeBetter);
  const actions: RealmAction[] = hero.hand.length > 0 ? faces.map((die) => ({ type: 'reroll', die })) : [];
  if (faces.length > 0 && !hero.used.includes('reroll') && perk(position, hero, 'reroll')) actions.push({ type: 'rerollAll' });
  return actions;
}

/** Carries out a reroll, if the action is one, and then asks `step` again. */
export function rerolled(play: Play, step: Step, action: RealmAction): boolean {
  const { seat, dice } = rollOf(play);
  if (action.type === 'reroll')
    next(play, { step: 'exert', seat, count: 1 }, { step: 'reroll', die: dieShowing(play, action.die) }, step);
  else if (action.type === 'rerollAll') {
    heroAt(play, seat).used.push('reroll');
    throwDice(
      play,
      range(dice.length).filter((index) => !at(dice, index).spent),
    );
    next(play, step);
  } else return false;
  return true;
}

export const diceSteps = { reroll: { run: (play, { die }) => throwDice(play, [die]) } } satisfies Partial<RealmHandlers>;
