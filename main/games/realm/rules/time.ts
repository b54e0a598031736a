import { expire } from '#main/engine/cards/steps.ts';
import { heroScope, triggered } from './play.ts';
import { at, copiesOf, must, range } from '#main/engine/list.ts';
import { HOUSE } from '#shared/game.ts';
import { dawnOf } from '#shared/games/realm/calendar.ts';
import type { StoryCard } from '#shared/games/realm/cards.ts';
import { type CardId, DIE_FACES, STORY_SLOTS } from '#shared/games/realm/constants.ts';
import { meet } from './adventure.ts';
import { discard, drawFrom } from './piles.ts';
import { endGame, heroAt, next, type Play, type RealmHandlers, tell } from './play.ts';
import { questHexes } from './quests.ts';
import type { Hero } from './state.ts';
import { fulfil } from './zombies.ts';

const MARCH_DICE = 5;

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
  state.resolving.pop();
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
  const story = play.world.card(card);
  play.state.resolving.push(card);
  play.referee.report({ type: 'story', card });
  if ('omens' in story) fulfil(play, story.omens);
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
  const { scenario, villainPath } = play.world;
  play.state.marched = 0;
  play.referee.report({ type: 'villainAppeared', card: scenario.villain.id, hex: at(villainPath, 0) });
  fulfil(play, scenario.omens);
}

const DAWNS = { gems: wakeGems, story: tellStory, villain: villainAppears };

export const timeSteps = {
  round: {
    run(play) {
      const { state, referee, world } = play;
      const round = ++state.round;
      state.turn = null;
      referee.beginTurn({ round, seat: null }, { type: 'round', round });
      expire(play, 'round');
      next(play, ...world.abilities.triggered(play, 'round', { seat: HOUSE }), ...state.heroes.map(({ seat }) => ({ step: 'beginTurn', seat }) as const), {
        step: round < world.calendar.lastRound ? 'round' : world.scenario.marches ? 'march' : 'doom',
      });
      const dawn = dawnOf(world.calendar, round);
      if (dawn) DAWNS[dawn](play);
    },
  },
  face: {
    run(play, { seat, card }) {
      const hero = heroAt(play, seat);
      if (hero.out || (hero.defeated && play.world.card(card).type === 'enemy')) return;
      tell(play, hero, { type: 'faced', card });
      meet(play, hero, card);
    },
  },
  storyTold: { run: (play, { card }) => discard(play, play.state.resolving, card) },
  /** R46 */
  doom: { run: (play) => endGame(play, 'razed') },
  /** R44 */
  march: {
    run(play) {
      const { state, referee, world } = play;
      const { march } = world.board;
      const dice = range(MARCH_DICE).map(() => referee.roll(DIE_FACES));
      const wilds = copiesOf(dice, 'wild');
      state.turn = null;
      state.roll = { seat: HOUSE, purpose: 'march', dice: dice.map((face) => ({ face, spent: false })) };
      referee.beginTurn({ round: state.round, seat: null }, { type: 'marchRolled', dice, wilds });
      state.roll = null;
      for (let moved = 0; moved < wilds; moved++) {
        const from = must(state.marched, 'villain on the map');
        state.marched = from + 1;
        const left = march.length - 1 - state.marched;
        referee.report({
          type: 'villainMoved',
          card: world.scenario.villain.id,
          from: at(march, from),
          hex: at(march, from + 1),
          left,
        });
        if (left === 0) return endGame(play, 'razed');
      }
      next(play, { step: 'round' });
    },
  },
} satisfies Partial<RealmHandlers>;
