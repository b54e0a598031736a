import { Scoreboard, type ScoreRow } from '#renderer/play/Scoreboard.tsx';
import type { Outcome } from '#shared/game.ts';
import type { HeroView } from '#shared/games/dungeon/view.ts';
import type { Luck } from '#shared/luck.ts';
import { useDungeon } from '../state.ts';
import { SYMBOLS } from '../symbols.ts';
import { endingText } from '../text/adventures.ts';
import { cardName, tale } from '../text/names.ts';

const COUNTS: ScoreRow<HeroView, number>[] = [
  ['kills', 'gi:skull-crack', ({ tally }) => tally.kills],
  ['dealt', 'gi:crossed-swords', ({ tally }) => tally.dealt],
  ['taken', SYMBOLS.damage.icon, ({ tally }) => tally.taken],
  ['tiles', 'gi:stone-path', ({ tally }) => tally.tiles],
];
const LUCK: ScoreRow<HeroView, Luck>[] = [
  ['rolls', SYMBOLS.d20.icon, ({ luck }) => luck.rolls],
  ['twenties', SYMBOLS.xp.icon, ({ luck }) => luck.twenties],
  ['dodges', SYMBOLS.ac.icon, ({ luck }) => luck.dodges],
];

export function Summary({ outcome }: { outcome: Outcome }) {
  const { heroes, turns, adventure } = useDungeon(({ view }) => view);
  return (
    <Scoreboard
      namespace="dungeon-setup"
      ending={() =>
        outcome.ending === 'won' ? tale(adventure.id, 'ending') : endingText(outcome.ending, 'dungeon-setup:endings')
      }
      rounds={Math.floor(turns / heroes.length) + 1}
      sides={heroes}
      nameOf={({ id }) => cardName(id)}
      counts={COUNTS}
      luck={LUCK}
    />
  );
}
