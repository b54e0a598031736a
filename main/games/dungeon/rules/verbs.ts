import type { PieceVerb, Vocabulary } from '#main/engine/cards/vocabulary.ts';
import { best, remove } from '#main/engine/list.ts';
import type { Scope } from '#shared/cards/play.ts';
import { type CardId, CONDITIONS } from '#shared/games/dungeon/constants.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { bring, spawnMonster } from './arrivals.ts';
import { drawEncounter } from './encounters.ts';
import { loseExperience } from './experience.ts';
import { judge, latestSite } from './goal.ts';
import { afflict, banish, cure, heal, hurt, hurtFoe } from './harm.ts';
import { FAR } from './layout.ts';
import { awayFrom, moveFoe, towards } from './monsters.ts';
import { actorIn, isHero } from './pieces.ts';
import {
  asks,
  cardActions,
  DONE,
  type DungeonCards,
  type DungeonHandlers,
  drawCard,
  heroAt,
  layoutOf,
  next,
  type Play,
  type Position,
  squareAction,
} from './play.ts';
import { discardItem } from './reactions.ts';
import { hasSnare, setSnare } from './snares.ts';
import { isStanding, type Present, roomNear, tilesTo, walkEnds, walks } from './space.ts';
import type { Foe, Hero } from './state.ts';
import { isMonster, statOf, woundsOf } from './stats.ts';
import type { Step, StepOf } from './steps.ts';
import { canDraw, explore, nearestUnexplored } from './tiles.ts';
import { drawTreasure } from './treasure.ts';
import { drain, flood, shore, tilesAround } from './water.ts';

export function walk(play: Play, hero: Present, to: Square): number {
  const path = walks(play, hero).pathTo(to);
  hero.square = to;
  play.referee.report({ type: 'moved', seat: hero.seat, path });
  judge(play);
  return path.length - 1;
}

/** Carries a hero back towards the stairs. */
function fling(play: Play, hero: Present, { n: tiles }: { n: number }): void {
  const layout = layoutOf(play);
  const from = hero.square;
  let tile = tileOf(from);
  for (let step = 0; step < tiles && tile > 0; step++) tile = layout.towards(tile, 0);
  if (tile === tileOf(from)) return;
  hero.square = roomNear(play, hero.id, tile, hero) ?? from;
  play.referee.report({ type: 'flung', seat: hero.seat, path: [from, hero.square] });
}

const damagesFoe = (step: Step): boolean => step.step === 'effect' && step.effect.do === 'damage';

/** D17. The steps that a kill brings, such as treasure, wait until the effect has reached all its targets. */
function damageFoe(play: Play, foe: Foe, n: number, scope: Scope): void {
  const { steps } = play.state;
  const [pending, below] = [steps.length, steps.findLastIndex((step) => !damagesFoe(step))];
  hurtFoe(play, foe, n, actorIn(play, scope));
  steps.splice(below + 1, 0, ...steps.splice(pending));
}

/** What a hero adds to the healing of its own cards. */
function healingBonus(position: Position, { seat, card }: Scope): number {
  const hero = heroAt(position, seat);
  const type = position.world.typeOf(card);
  return type === 'power' || type === 'item' || card === hero.id ? statOf(position, hero, 'healing') : 0;
}

type Apply<Target, Verb> = (play: Play, target: Target, verb: Verb, scope: Scope) => void;

/** A verb that only a hero can be the target of. `wasted` tells when it is no reason to use a card. */
const onHero = <Verb>(
  apply: Apply<Present, Verb>,
  wasted?: (position: Position, hero: Present) => boolean,
): PieceVerb<DungeonCards, Verb> => ({
  can: (_, piece) => isHero(piece),
  wasted: (position, piece) => wasted?.(position, piece as Present) === true,
  apply: (play, piece, verb, scope) => apply(play, piece as Present, verb, scope),
});

const onMonster = <Verb>(apply: Apply<Foe, Verb>): PieceVerb<DungeonCards, Verb> => ({
  can: (_, piece) => !isHero(piece),
  apply: (play, piece, verb, scope) => void (!isHero(piece) && isMonster(play, piece) && apply(play, piece, verb, scope)),
});

/** Moves a monster to the first of its ways from, or to, the hero whose effect it is. */
const moving = (ways: (play: Play, foe: Foe, hero: Present) => Square[]) =>
  onMonster((play, foe, _, scope) => {
    const hero = actorIn(play, scope);
    const [square] = hero.square === null ? [] : ways(play, foe, hero as Present);
    if (square !== undefined) moveFoe(play, foe, square);
  });

const pick =
  (ask: StepOf<'pick'>['ask']): Apply<Present, unknown> =>
  (play, { seat }, _, { card }) =>
    next(play, { step: 'pick', seat, card, ask });

const noFoes = ({ state }: Position) => state.foes.length === 0;

export const verbs: Vocabulary<DungeonCards>['verbs'] = {
  damage: { apply: (play, piece, { n }, scope) => (isHero(piece) ? hurt(play, piece, n) : damageFoe(play, piece, n, scope)) },
  heal: {
    can: (position, piece) => woundsOf(position, piece) > 0,
    apply: (play, piece, { n }, scope) => heal(play, piece, isHero(piece) ? n + healingBonus(play, scope) : n),
  },
  flood: { apply: (play, piece, { near }) => flood(play, tilesAround(play, piece, near)) },
  drain: { apply: (play, piece, { near }) => drain(play, tilesAround(play, piece, near)) },
  strike: onHero((play, { seat }, { blow }, { card }) => next(play, { step: 'blow', seat, card, blow })),
  afflict: onHero((play, hero, { condition }) => isStanding(hero) && afflict(play, hero, condition)),
  cure: onHero(
    (play, hero) => {
      for (const condition of CONDITIONS) cure(play, hero, condition);
    },
    (_, { conditions }) => conditions.length === 0,
  ),
  shift: onHero((play, { seat }, { n }, { card }) => next(play, { step: 'shift', seat, card, squares: n })),
  flung: onHero(fling),
  aim: onHero(({ referee }, hero, { n }) => {
    hero.aim += n;
    referee.report({ type: 'aimed', seat: hero.seat, n });
  }, noFoes),
  again: onHero(({ state: { turn }, referee }, { seat }) => {
    if (seat !== turn.seat || turn.phase !== 'hero') return;
    turn.extra++;
    referee.report({ type: 'again', seat });
  }, noFoes),
  recharge: onHero(pick('recharge'), (_, { spent }) => spent.length === 0),
  tire: onHero(pick('tire')),
  loseItem: onHero(pick('loseItem')),
  treasure: onHero(drawTreasure),
  encounter: onHero(drawEncounter),
  ambush: onHero((play, { square }) => spawnMonster(play, tileOf(square))),
  rouse: onHero((play, { square }) => {
    const all = play.state.foes.filter((foe) => isMonster(play, foe));
    if (all.length > 0) next(play, { step: 'activate', foe: best(all, (foe) => -tilesTo(play, foe, tileOf(square))).id });
  }),
  push: moving((play, foe, hero) => awayFrom(play, foe, [hero])),
  pull: moving((play, foe, { square }) => towards(play, foe, tileOf(square), FAR)),
  stun: onMonster(({ referee }, foe) => {
    foe.stunned = true;
    referee.report({ type: 'stunned', foe: foe.id, card: foe.card });
  }),
  snare: {
    can: (position, { square }, _, scope) => !hasSnare(actorIn(position, scope), tileOf(square ?? 0)),
    apply: (play, { square }, _, scope) => setSnare(play, actorIn(play, scope), tileOf(square ?? 0)),
  },
  mark: {
    ...onMonster((play, foe, _, scope) => {
      foe.mark = actorIn(play, scope).seat;
      play.referee.report({ type: 'marked', seat: foe.mark, foe: foe.id, card: foe.card });
    }),
    can: (position, piece, _, scope) => !isHero(piece) && piece.mark !== actorIn(position, scope).seat,
  },
  banish: { ...onMonster(banish), can: ({ world }, piece) => !isHero(piece) && world.traits(piece.card).type === 'monster' },
  act: onMonster((play, { id }) => next(play, { step: 'activate', foe: id })),
};

/** That of the hero whose effect it is, or the stairs once it has left. */
const tileFor = (position: Position, scope: Scope): number => tileOf(actorIn(position, scope).square ?? 0);

export const seatVerbs: Vocabulary<DungeonCards>['seatVerbs'] = {
  surge(play, _, scope) {
    play.state.surges++;
    play.referee.report({ type: 'surgeGained', seat: actorIn(play, scope).seat });
  },
  experience(play, _, scope) {
    const card = drawCard(play, 'monster');
    if (!card) return;
    play.state.experience.push(card);
    play.referee.report({ type: 'earned', seat: actorIn(play, scope).seat, card });
  },
  loseExperience,
  monster: (play, _, scope) => spawnMonster(play, nearestUnexplored(play, tileFor(play, scope))?.tile ?? 0),
  scout(play, _, scope) {
    const edge = canDraw(play) && nearestUnexplored(play, tileFor(play, scope));
    if (edge) explore(play, edge.tile, edge.side);
  },
  rise: (play) => flood(play, shore(play)),
  ebb: (play) => drain(play),
  place(play, { card, at }, scope) {
    const tile = at === 'here' ? tileFor(play, scope) : at === 'site' ? latestSite(play) : 0;
    bring(play, card, tile);
  },
  tell: ({ referee }, { scene }) => referee.report({ type: 'told', scene }),
};

/** The cards among which a hero picks. A card never turns itself back over. */
function pickable({ world }: Position, hero: Hero, ask: StepOf<'pick'>['ask'], source?: CardId): CardId[] {
  if (ask === 'recharge') return hero.spent.filter((card) => card !== source);
  if (ask === 'loseItem') return hero.cards.filter((card) => world.traits(card).type === 'item');
  const powers = world.content.powers.filter(
    (power) => power.hero === hero.id && (power.kind === 'daily' || power.kind === 'utility'),
  );
  const wanted = (id: CardId, kind: string) =>
    ask === 'learn' ? kind === 'daily' && !hero.cards.includes(id) : hero.cards.includes(id) && !hero.spent.includes(id);
  return powers.filter(({ id, kind }) => wanted(id, kind)).map(({ id }) => id);
}

/** D51. A cost that is paid in a hero's own cards, which it picks. */
export const cardCost = (ask: 'tire' | 'loseItem'): Vocabulary<DungeonCards>['costs']['item'] => ({
  has: (position, scope) => pickable(position, actorIn(position, scope), ask).length,
  pay(play, n, scope) {
    for (let paid = 0; paid < n; paid++) next(play, { step: 'pick', seat: actorIn(play, scope).seat, card: scope.card, ask });
  },
});

/** The hero of a step that was pushed while it was on the board. */
const present = (position: Position, seat: number) => heroAt(position, seat) as Present;

export const verbSteps: DungeonHandlers<'shift' | 'pick'> = {
  /** D26. An effect moves even an immobilized hero. */
  shift: {
    skip: (position, { seat }) => !isStanding(heroAt(position, seat)),
    ask: (position, { seat, card, squares }) =>
      asks(seat, 'shift', walkEnds(position, present(position, seat), squares, squareAction, [DONE]), { card }),
    answer(play, { seat }, action) {
      if (action.type === 'square') walk(play, present(play, seat), action.square);
    },
  },

  pick: {
    skip: (position, { seat, ask, card }) => pickable(position, heroAt(position, seat), ask, card).length === 0,
    ask: (position, { seat, ask, card }) => asks(seat, ask, cardActions(pickable(position, heroAt(position, seat), ask, card))),
    answer(play, { seat, ask }, action) {
      if (action.type !== 'card') return;
      const { card } = action;
      const hero = heroAt(play, seat);
      if (ask === 'recharge') remove(hero.spent, card);
      if (ask === 'tire') hero.spent.push(card);
      if (ask === 'loseItem') discardItem(play, hero, card);
      if (ask === 'learn') hero.cards.splice(hero.cards.length - pickable(play, hero, 'loseItem').length, 0, card);
      const type = ({ recharge: 'recharged', tire: 'tired', loseItem: 'lost', learn: 'gained' } as const)[ask];
      play.referee.report({ type, seat, card });
    },
  },
};
