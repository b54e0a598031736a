import { at, must, remove } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Trial } from '#shared/games/realm/cards.ts';
import type { CardId, DieFace, Hex } from '#shared/games/realm/constants.ts';
import { MOST_DICE } from '#shared/games/realm/constants.ts';
import { distance } from '#shared/hex.ts';
import { rerolled, rerolls, roll, shows, unspentFaces } from './dice.ts';
import { gain, perk, stat } from './hero.ts';
import {
  asks,
  cardActions,
  DONE,
  effectSteps,
  heroAt,
  next,
  type Play,
  type Position,
  type RealmHandlers,
  tell,
  triggered,
} from './play.ts';
import { takeQuest } from './rivalry.ts';
import type { Hero } from './state.ts';
import { beginTest, endTest } from './tests.ts';

type Asked = Extract<Trial, { by: 'explore' }>['tiers'][number]['dice'];

export const questHexes = ({ world }: Position, card: CardId): Hex[] =>
  must(world.board.places.get(world.the('quest', card).place), 'such place');

export function openQuests({ state }: Position, hero: Hero): CardId[] {
  const cards = hero.quests.slice();
  if (hero.contests !== null) cards.push(hero.contests);
  for (const { card } of state.storyQuests) cards.push(card);
  return cards;
}

/** R24: the further off a quest is when it is drawn, the more gold lies on it. */
export function layPurse(position: Position, hero: Hero, card: CardId): void {
  const { board, content } = position.world;
  if (!content.farQuests || hero.hex === null) return;
  const from = board.cell(hero.hex).at;
  const hexes = Math.min(...questHexes(position, card).map((hex) => distance(from, board.cell(hex).at)));
  const gold = Math.floor(hexes / content.farQuests.each);
  if (hexes >= content.farQuests.from && gold > 0) hero.purses[card] = gold;
}

export const exploreDice = (position: Position, hero: Hero): number =>
  Math.min(MOST_DICE, stat(position, hero, 'speed') + perk(position, hero, 'explore'));

/** R25: whether the dice supply each terrain asked for, one die each. */
export function supplies(faces: readonly DieFace[], [wanted, ...others]: Asked): boolean {
  if (!wanted) return true;
  return faces.some(
    (face, index) => (wanted === 'wild' ? face === 'wild' : shows(face, wanted)) && supplies(faces.toSpliced(index, 1), others),
  );
}

/** R24 */
export function attempt(play: Play, hero: Hero, card: CardId): void {
  const { trial } = play.world.the('quest', card);
  const { seat } = hero;
  play.state.attempt = card;
  tell(play, hero, { type: 'attempted', card });
  if (trial.by === 'test')
    beginTest(play, hero, trial, Math.max(...trial.tiers.map(({ successes }) => successes)), { step: 'questTested', seat, card });
  else {
    roll(play, hero, 'explore', exploreDice(play, hero));
    next(play, { step: 'explore', seat, card });
  }
}

/** `tier` is -1 when none was reached. */
function endAttempt(play: Play, hero: Hero, card: CardId, tier: number): void {
  const { state, world } = play;
  state.attempt = null;
  if (tier < 0) {
    tell(play, hero, { type: 'questStays', card });
    return;
  }
  const { trial, lore, allies } = world.the('quest', card);
  const { effects, discard } = at<Trial['tiers'][number]>(trial.tiers, tier);
  const isStory = world.deckOf(card) === 'story';
  takeQuest(play, hero, card);
  if (isStory) state.storyQuests = state.storyQuests.filter((quest) => quest.card !== card);
  else remove(hero.quests, card);
  state.resolving.push(card);
  hero.tally.quests++;
  tell(play, hero, { type: 'questDone', card, tier });
  gain(play, hero, 'gold', hero.purses[card] ?? 0);
  delete hero.purses[card];
  gain(play, hero, 'lore', lore);
  gain(play, hero, 'allies', allies);
  next(
    play,
    ...effectSteps(hero, card, effects),
    isStory ? { step: 'storyTold', card } : { step: 'finishCard', seat: hero.seat, card, trophy: !discard },
    ...triggered(play, hero, 'quest'),
  );
}

export const questSteps = {
  questTested: {
    run(play, { seat, card }) {
      const { trial } = play.world.the('quest', card);
      const reached = endTest(play);
      const tier = trial.by === 'test' ? trial.tiers.findLastIndex(({ successes }) => successes <= reached) : -1;
      endAttempt(play, heroAt(play, seat), card, tier);
    },
  },
  explore: {
    ask(position, { seat, card }) {
      const { trial } = position.world.the('quest', card);
      const faces = unspentFaces(position);
      const tiers = trial.by === 'explore' ? trial.tiers : [];
      const claims = tiers.flatMap(({ dice }, tier): RealmAction[] => (supplies(faces, dice) ? [{ type: 'tier', tier }] : []));
      return asks(seat, 'explore', [...claims, ...(claims.length < tiers.length ? rerolls(position) : []), DONE], { card });
    },
    answer(play, step, action) {
      if (rerolled(play, step, action)) return;
      play.state.roll = null;
      endAttempt(play, heroAt(play, step.seat), step.card, action.type === 'tier' ? action.tier : -1);
    },
  },
  otherQuest: {
    ask: (position, { seat }) => asks(seat, 'otherQuest', [...cardActions(heroAt(position, seat).quests), DONE]),
    answer(play, { seat }, action) {
      if (action.type === 'card') attempt(play, heroAt(play, seat), action.card);
    },
  },
} satisfies Partial<RealmHandlers>;
