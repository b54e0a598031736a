import { Toolbar } from 'react-aria-components';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Key } from '#renderer/hud/Key.tsx';
import { useShortcut } from '#renderer/hud/shortcut.ts';
import { useHover } from '#renderer/play/board/hover.ts';
import { focusBoard } from '#renderer/play/focus.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { choicesNow } from '../board/choices.ts';
import { CardChip, DungeonCard } from '../cards/DungeonCard.tsx';
import { seatName } from '../log/lines.ts';
import { act, useDungeon, useLibrary, usePrompt, useSelection } from '../state.ts';
import { cardName, say } from '../text/names.ts';
import styles from './Hand.module.css';

function arm(card: CardId | null): void {
  useSelection.setState({ armed: card });
  if (card) setTimeout(focusBoard);
}

function HandCard({ id, seat, spent, number }: { id: CardId; seat: Seat; spent: boolean; number: number }) {
  const attack = useDungeon(({ view }) => view.heroes[seat]?.attacks[id]);
  const type = usePrompt(
    ({ decision }) => decision?.actions.find((each) => (each.type === 'use' || each.type === 'attack') && each.card === id)?.type,
  );
  const reason = usePrompt(({ advice }) => advice?.refusals.find(({ card }) => card === id)?.reason);
  const armed = useSelection((selection) => selection.armed === id);
  const pointed = useHover(
    ({ hovered }) => hovered !== null && choicesNow().find(({ square }) => square === hovered)?.offer?.card === id,
  );
  const press = armed ? () => arm(null) : type && (() => (type === 'use' ? act({ type, card: id }) : arm(id)));
  const key = number < 10 ? String(number) : undefined;
  useShortcut(key, () => press?.());
  useShortcut(armed ? 'Escape' : undefined, () => arm(null));
  const note = armed ? 'hand.disarm' : type ? `hand.${type}` : spent ? 'reasons.spent' : reason && `reasons.${reason}`;
  return (
    <div className={styles.held} data-spent={spent} data-armed={armed || pointed}>
      <CardButton
        label={cardName(id)}
        enlarged={<DungeonCard id={id} />}
        note={note && say(note)}
        verb={armed && say('hand.armed')}
        aria-pressed={type === 'attack' ? armed : undefined}
        data-card-id={id}
        data-choice={type}
        onPress={press}
      >
        <DungeonCard id={id} size="small" attack={attack} />
        {press && key && <Key name={key} className={styles.key} aria-hidden />}
        {spent && <Icon name="gi:sands-of-time" className={styles.spent} />}
      </CardButton>
    </div>
  );
}

/** The cards of the person at the screen or, where only computers play, of the active hero. */
export function Hand() {
  const { card } = useLibrary();
  const seat = useDungeon(({ view, viewer, players }) => (players[viewer]?.control === 'person' ? viewer : view.active));
  const cards = useDungeon(({ view }) => view.heroes[seat]?.cards) ?? [];
  const spent = useDungeon(({ view }) => view.heroes[seat]?.spent) ?? [];
  const passive = cards.filter((id) => {
    const held = card(id);
    return !('use' in held && held.use);
  });
  return (
    <Toolbar className={styles.hand} aria-label={say('hand.label', { name: seatName(seat) })} data-hand>
      {cards
        .filter((id) => !passive.includes(id))
        .map((id, index) => (
          <HandCard key={id} id={id} seat={seat} spent={spent.includes(id)} number={index + 1} />
        ))}
      <div className={styles.worn}>
        {passive.map((id) => (
          <CardChip key={id} id={id} placement="top" note={say('reasons.passive')} />
        ))}
      </div>
    </Toolbar>
  );
}
