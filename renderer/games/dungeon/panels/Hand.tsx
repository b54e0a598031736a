import { CardButton } from '#renderer/hud/CardButton.tsx';
import { CardHand, HeldCard } from '#renderer/hud/Hand.tsx';
import { useShortcut } from '#renderer/hud/shortcut.ts';
import { AskingSwitch } from '#renderer/play/asking/AskingSwitch.tsx';
import { useHover } from '#renderer/play/board/hover.ts';
import { focusBoard } from '#renderer/play/focus.ts';
import type { Seat } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { choicesNow } from '../board/choices.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { DECK_LOOKS } from '../cards/look.ts';
import { seatName } from '../log/lines.ts';
import { act, useDungeon, useLibrary, usePrompt, useSelection } from '../state.ts';
import { cardName, say } from '../text/names.ts';
import styles from './Hand.module.css';

function arm(card: CardId | null): void {
  useSelection.setState({ armed: card });
  if (card) setTimeout(focusBoard);
}

function HandCard({ id, seat, spent, number }: { id: CardId; seat: Seat; spent: boolean; number: number }) {
  const printed = useLibrary().card(id);
  const attack = useDungeon(({ view }) => view.heroes[seat]?.attacks[id]);
  const own = useDungeon(({ players, replay }) => players[seat]?.control === 'person' && !replay);
  const type = usePrompt(({ decision, advice }) => {
    if (advice?.attacks.some(({ card }) => card === id)) return 'attack';
    const among = (actions: DungeonAction[] = []) => actions.some((action) => action.type === 'use' && action.card === id);
    return among(decision?.actions) ? 'use' : among(decision?.late) ? 'late' : undefined;
  });
  const reason = usePrompt(({ advice }) => advice?.refusals.find(({ card }) => card === id)?.reason);
  const armed = useSelection((selection) => selection.armed === id);
  const pointed = useHover(
    ({ hovered }) => hovered !== null && choicesNow().find(({ cell }) => cell === hovered)?.offer?.card === id,
  );
  const press = armed ? () => arm(null) : type && (() => (type === 'attack' ? arm(id) : act({ type: 'use', card: id })));
  const key = press && number < 10 && type !== 'late' ? String(number) : undefined;
  useShortcut(key, () => press?.());
  useShortcut(armed ? 'Escape' : undefined, () => arm(null));
  const note = armed ? 'hand.disarm' : type ? `hand.${type}` : spent ? 'reasons.spent' : reason && `reasons.${reason}`;
  const asks = own && !spent && !attack && 'use' in printed && printed.use;
  return (
    <HeldCard deck="treasure" back={DECK_LOOKS.treasure} held corner={asks && <AskingSwitch topic={id} name={cardName(id)} />}>
      <CardButton
        className={styles.held}
        label={cardName(id)}
        enlarged={<DungeonCard id={id} />}
        note={note && say(note)}
        verb={armed && say('hand.armed')}
        aria-pressed={type === 'attack' ? armed : undefined}
        data-card-id={id}
        data-choice={type === 'late' ? 'use' : type}
        data-spent={spent}
        data-raised={armed || pointed}
        onPress={press}
      >
        <DungeonCard id={id} size="held" attack={attack} spent={spent} shortcut={key} />
      </CardButton>
    </HeldCard>
  );
}

/** The cards of the person at the screen or, where only computers play, of the active hero. Those that work all the time come last. */
export function Hand() {
  const { card } = useLibrary();
  const seat = useDungeon(({ view, viewer, players }) => (players[viewer]?.control === 'person' ? viewer : view.active));
  const cards = useDungeon(({ view }) => view.heroes[seat]?.cards) ?? [];
  const spent = useDungeon(({ view }) => view.heroes[seat]?.spent) ?? [];
  const isPassive = (id: CardId) => {
    const held = card(id);
    return Number(!('use' in held && held.use));
  };
  return (
    <CardHand className={styles.hand} aria-label={say('hand.label', { name: seatName(seat) })}>
      {cards
        .toSorted((a, b) => isPassive(a) - isPassive(b))
        .map((id, index) => (
          <HandCard key={id} id={id} seat={seat} spent={spent.includes(id)} number={index + 1} />
        ))}
    </CardHand>
  );
}
