import { Toolbar } from 'react-aria-components';
import type { DungeonAdvice } from '../../../../shared/games/dungeon/advice';
import type { CardId } from '../../../../shared/games/dungeon/words';
import { CardButton } from '../../../hud/CardButton';
import { focusOn } from '../../../hud/focus';
import { useHeld } from '../../../hud/held';
import { Icon } from '../../../hud/Icon';
import { useShortcut } from '../../../hud/shortcut';
import { choicesNow } from '../board/choices';
import { CardChip, DungeonCard } from '../cards/DungeonCard';
import { seatName } from '../log/lines';
import { act, useAttention, useDungeon, useLibrary } from '../state';
import { cardName, say } from '../text/names';
import styles from './Foot.module.css';

function arm(card: CardId | null): void {
  useAttention.setState({ armed: card });
  if (card) setTimeout(() => focusOn(document.querySelector<HTMLElement>('[data-hex][tabindex="0"]')));
}

function HandCard({ id, spent, number }: { id: CardId; spent: boolean; number: number }) {
  const actions = useDungeon(({ decision }) => decision?.actions);
  const reason = useHeld(({ advice }) => (advice as DungeonAdvice | null)?.refusals.find(({ card }) => card === id)?.reason);
  const armed = useAttention((attention) => attention.armed === id);
  const pointed = useAttention(({ hovered }) => choicesNow().find(({ square }) => square === hovered)?.offer?.card === id);
  const action = actions?.find((each) => (each.type === 'use' || each.type === 'attack') && each.card === id);
  const press = armed ? () => arm(null) : action && (() => (action.type === 'use' ? act(action) : arm(id)));
  useShortcut(number < 10 ? String(number) : undefined, () => press?.());
  const note = armed ? 'hand.disarm' : action ? `hand.${action.type}` : spent ? 'reasons.spent' : reason && `reasons.${reason}`;
  return (
    <div className={styles.held} data-spent={spent} data-armed={armed || pointed}>
      <CardButton
        label={cardName(id)}
        enlarged={<DungeonCard id={id} />}
        note={note && say(note, { number })}
        verb={armed && say('hand.armed')}
        aria-pressed={action?.type === 'attack' ? armed : undefined}
        data-card-id={id}
        data-choice={action?.type}
        onPress={press}
      >
        <DungeonCard id={id} size="small" />
        {spent && <Icon name="gi:sands-of-time" className={styles.spent} />}
      </CardButton>
    </div>
  );
}

/** The cards of the person at the screen or, where only computers play, of the active hero. */
export function Hand() {
  const { card } = useLibrary();
  const hero = useDungeon(({ view, viewer }) => view.heroes[viewer] ?? view.heroes[view.active]);
  if (!hero) return null;
  const passive = hero.cards.filter((id) => {
    const held = card(id);
    return 'ability' in held && held.ability.use === 'passive';
  });
  return (
    <Toolbar className={styles.hand} aria-label={say('hand.label', { name: seatName(hero.seat) })} data-hand>
      {hero.cards
        .filter((id) => !passive.includes(id))
        .map((id, index) => (
          <HandCard key={id} id={id} spent={hero.spent.includes(id)} number={index + 1} />
        ))}
      <div className={styles.worn}>
        {passive.map((id) => (
          <CardChip key={id} id={id} placement="top" note={say('reasons.passive')} />
        ))}
      </div>
    </Toolbar>
  );
}
