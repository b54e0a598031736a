import { Deal } from '#renderer/hud/Deal.tsx';
import { useHover } from '#renderer/play/board/hover.ts';
import { useShownEvent } from '#renderer/play/shownEvent.ts';
import type { Ask } from '#shared/games/dungeon/actions.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { twistOfCard } from '#shared/games/dungeon/twists.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { DECK_LOOKS, deckOf } from '../cards/look.ts';
import { useDungeon, useLibrary, usePrompt } from '../state.ts';
import styles from './Spotlight.module.css';

/** Each of these brings its card into the spotlight, until the next does or the turn ends. */
const SPOTLIT: DungeonEvent['type'][] = [
  'encounter',
  'treasure',
  'bought',
  'tactic',
  'trapActs',
  'used',
  'operated',
  'spawned',
  'turn',
  'moved',
  'tile',
];

/** These are answered with an eye on the board, so their card stays at its side. */
const ABOUT_SPOTLIGHT: (Ask | undefined)[] = ['parry', 'victim', 'land', 'cancel', 'payCancel'];

function cardOn({ foes, burdens, furnishings, traps }: DungeonView, cell: number): { card: string; phase?: number } | undefined {
  return (
    [...foes, ...burdens, ...furnishings.filter(({ used }) => !used)].find(({ square }) => square === cell) ??
    traps.find(({ tile }) => tile === tileOf(cell))
  );
}

/** The card of what is pointed at on the board, or else the one that a hero is to be chosen for. */
function useRead(): { card: string; phase?: number } | undefined {
  const view = useDungeon((shown) => shown.view);
  const pointed = useHover(({ explained }) => (explained === null ? undefined : cardOn(view, explained)));
  const card = useDungeon(({ decision }) =>
    decision?.prompt.ask === 'owner' || decision?.prompt.ask === 'ally' ? decision.prompt.card : undefined,
  );
  // An adventure or a twist may ask too, and has no card to show.
  return pointed ?? (card && card !== view.adventure.id && !twistOfCard(card) ? { card } : undefined);
}

/** The card that is acting: an encounter, a power, or a monster's, with the line that it follows. */
function useActing() {
  const library = useLibrary();
  const log = useDungeon((shown) => shown.log);
  const reacting = usePrompt(
    ({ decision }) => Boolean(decision?.actions.length) && ABOUT_SPOTLIGHT.includes(decision?.prompt.ask),
  );
  const telling = useShownEvent<DungeonEvent>();
  const index = log.findLastIndex(({ type }) => SPOTLIT.includes(type));
  const event = log[index];
  if (!(telling || reacting) || !event || !('card' in event) || !event.card) return null;
  if (event.type === 'tactic') return <DungeonCard id={event.card} line={event.line} phase={event.phase} />;
  if (event.type !== 'encounter' && event.type !== 'treasure') return <DungeonCard id={event.card} />;
  const deck = deckOf(library.card(event.card));
  return (
    <Deal key={index} deck={deck} back={DECK_LOOKS[deck]}>
      <DungeonCard id={event.card} />
    </Deal>
  );
}

/** One card, beside the board, where it hides nothing of the fight. */
export function Spotlight() {
  const [read, acting] = [useRead(), useActing()];
  // The camera must not make room for it then, or the board would slide from under the pointer.
  const pointing = useHover(({ explained }) => explained !== null);
  return (
    (read || acting) && (
      <div className={styles.spotlight} data-spotlight data-on-table={pointing || undefined}>
        {read ? <DungeonCard id={read.card} phase={read.phase} /> : acting}
      </div>
    )
  );
}
