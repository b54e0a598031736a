import { expire } from '#main/engine/cards/steps.ts';
import { at, must, range, remove } from '#main/engine/list.ts';
import { HOUSE } from '#shared/game.ts';
import { dawnOf } from '#shared/games/realm/calendar.ts';
import { type CardId, MOST_OVERTIME, STORY_SLOTS } from '#shared/games/realm/constants.ts';
import { meet, omenSteps } from './adventure.ts';
import { endIfReached } from './goals.ts';
import { movesOf } from './marches.ts';
import { creep } from './markers.ts';
import { discard, drawFrom } from './piles.ts';
import { endGame, heroAt, heroScope, next, type Play, type RealmHandlers, tell } from './play.ts';
import { questHexes } from './quests.ts';
import { appear } from './villain.ts';
import { growsIn } from './vines.ts';

/** R4 */
function wakeGems({ state, referee }: Play): void {
  const covered = (hex: number) => state.heroes.some((hero) => hero.hex === hex);
  const hexes = state.spentGems.filter((hex) => !covered(hex));
  state.spentGems = state.spentGems.filter(covered);
  if (hexes.length > 0) referee.report({ type: 'gemsWoke', hexes });
}

/** R5 */
function postStoryQuest(play: Play, card: CardId): void {
  const { state } = play;
  const oldest = state.storyQuests.length < STORY_SLOTS ? undefined : state.storyQuests.shift();
  if (oldest) state.decks.story.discards.push(oldest.card);
  const slot = must(
    range(STORY_SLOTS).find((free) => state.storyQuests.every((quest) => quest.slot !== free)),
    'free slot',
  );
  remove(state.resolving, card);
  state.storyQuests.push({ slot, card });
  play.referee.report({
    type: 'storyQuest',
    card,
    slot,
    hex: at(questHexes(play, card), 0),
    ...(oldest && { replaced: oldest.card }),
  });
}

function tellStory(play: Play): void {
  const card = drawFrom(play, 'story');
  if (!card) return;
  play.state.resolving.push(card);
  play.referee.report({ type: 'story', card });
  next(play, ...omenSteps(play, card), { step: 'storyDrawn', card });
}

function resolveStory(play: Play, { card }: { card: CardId }): void {
  const story = play.world.card(card);
  if (!('faces' in story)) {
    postStoryQuest(play, card);
    return;
  }
  const faces = story.faces === 'all' ? undefined : story.faces;
  const facing = play.state.heroes.filter((hero) => !hero.out && play.world.cards.holds(play, faces, heroScope(hero, card)));
  next(play, ...facing.map(({ seat }) => ({ step: 'face', seat, card }) as const), { step: 'storyTold', card });
}

/** R43, R46 */
function villainAppears(play: Play): void {
  if (!play.world.scenario.appearsIf) appear(play);
}

const DAWNS = { gems: wakeGems, story: tellStory, villain: villainAppears };

/** R44, R46. A game that nothing else ends is lost at last. */
function endIfOver(play: Play): void {
  const { state, world } = play;
  if (state.round > 0) endIfReached(play, world.goals.roundEnd);
  if (!state.outcome && state.round === world.calendar.lastRound + MOST_OVERTIME)
    endGame(play, at(world.scenario.losses, 0).ending);
}

export const timeSteps = {
  round: {
    run(play) {
      const { state, referee, world } = play;
      endIfOver(play);
      if (state.outcome) return;
      const round = ++state.round;
      state.turn = null;
      referee.beginTurn({ round, seat: null }, { type: 'round', round });
      expire(play, 'round');
      const turns = state.heroes.map(({ seat }) => ({ step: 'beginTurn', seat }) as const);
      next(play, ...world.abilities.triggered(play, 'round', { seat: HOUSE }), ...turns, { step: 'roundEnd' });
      const dawn = dawnOf(world.calendar, round);
      if (dawn) DAWNS[dawn](play);
    },
  },
  roundEnd: {
    run(play) {
      play.state.turn = null;
      next(play, ...play.world.abilities.triggered(play, 'roundEnd', { seat: HOUSE }), ...movesOf(play), { step: 'round' });
      for (const kind of play.world.creepers) if (growsIn(play.world, kind, play.state.round)) creep(play, kind.id, 1);
    },
  },
  storyDrawn: { run: resolveStory },
  face: {
    run(play, { seat, card }) {
      const hero = heroAt(play, seat);
      if (hero.out || (hero.defeated && play.world.card(card).type === 'enemy')) return;
      tell(play, hero, { type: 'faced', card });
      meet(play, hero, card);
    },
  },
  storyTold: { run: (play, { card }) => discard(play, play.state.resolving, card) },
} satisfies Partial<RealmHandlers>;
