import type { RealmAction } from '../../../shared/games/realm/actions';
import { DIE_FACES, type DieFace, FACE_TERRAINS, type RollPurpose, type Terrain } from '../../../shared/games/realm/words';
import { addLuck } from '../../../shared/luck';
import { at, must, range } from '../../engine/list';
import { perk } from './hero';
import { heroAt, next, type Play, type Reading, type RealmHandlers, tell } from './play';
import type { Hero } from './state';
import type { Step } from './steps';

const TERRAINS_ON = new Map(DIE_FACES.map((face) => [face, FACE_TERRAINS[face]]));

export const shows = (face: DieFace, terrain: Terrain): boolean => TERRAINS_ON.get(face)?.includes(terrain) === true;
export const rollOf = ({ state }: Reading) => must(state.roll, 'roll');

export function unspentFaces(reading: Reading): DieFace[] {
  const faces: DieFace[] = [];
  for (const die of rollOf(reading).dice) if (!die.spent) faces.push(die.face);
  return faces;
}

export function distinctFaces(reading: Reading): DieFace[] {
  const faces: DieFace[] = [];
  for (const { spent, face } of rollOf(reading).dice) if (!spent && !faces.includes(face)) faces.push(face);
  return faces;
}

export const showing = (reading: Reading, terrain: Terrain): number =>
  unspentFaces(reading).filter((face) => shows(face, terrain)).length;
export const dieShowing = (reading: Reading, face: DieFace): number =>
  rollOf(reading).dice.findIndex((die) => !die.spent && die.face === face);

function throwDice(play: Play, thrown: number[]): void {
  const { seat, purpose, dice } = rollOf(play);
  const hero = heroAt(play, seat);
  for (const index of thrown) {
    const die = at(dice, index);
    die.face = play.table.roll(DIE_FACES);
    addLuck(hero.luck.dice, die.face === 'wild', 1 / DIE_FACES.length);
  }
  tell(play, hero, { type: 'rolled', purpose, dice: dice.map(({ face }) => face), thrown });
}

export function roll(play: Play, hero: Hero, purpose: RollPurpose, count: number): void {
  play.state.roll = { seat: hero.seat, purpose, dice: range(count).map(() => ({ face: 'wild', spent: false })) };
  throwDice(play, range(count));
}

/** R11. A die that is already as good as it can be is not offered, so that nobody is asked for nothing. */
export function rerolls(reading: Reading, couldBeBetter: (face: DieFace) => boolean = (face) => face !== 'wild'): RealmAction[] {
  const hero = heroAt(reading, rollOf(reading).seat);
  const faces = distinctFaces(reading).filter(couldBeBetter);
  const actions: RealmAction[] = hero.hand.length > 0 ? faces.map((die) => ({ type: 'reroll', die })) : [];
  if (faces.length > 0 && !hero.used.includes('reroll') && perk(reading, hero, 'reroll')) actions.push({ type: 'rerollAll' });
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
