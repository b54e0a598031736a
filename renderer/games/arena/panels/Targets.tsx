import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { same } from '#shared/game.ts';
import type { Aimed } from '#shared/games/arena/advice.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { cardName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { act, fighterIn, useAdvice, useDecision, useSelection, useView } from '../state.ts';
import styles from './Hand.module.css';

/** As many as fit under a card. A press on the card itself offers every fighter, on the board. */
const MOST_TARGETS = 3;

function Target({ card, fighter: id, actions }: Aimed) {
  const { t } = useTranslation('arena');
  const library = useLibrary();
  const { fighters } = useView();
  const fighter = useView((view) => fighterIn(view, id));
  const [, caster, target] = actions;
  const wizard = target && caster?.type === 'fighter' ? fighters[caster.fighter] : undefined;
  const verb = wizard ? 'cast' : library.card(card).type === 'upgrade' ? 'give' : 'play';
  // A button that is pressed is gone before the pointer leaves it.
  useEffect(() => () => useSelection.setState({ pointed: null }), []);
  const point = (pointing: boolean) => useSelection.setState({ pointed: pointing ? fighter.hex : null });
  return (
    <Button
      variant="bare"
      className={styles.target}
      style={seatStyle(fighter.seat)}
      label={t(`hand.aimed.${verb}`, {
        card: cardName(card),
        name: cardName(fighter.card),
        wizard: wizard && cardName(wizard.card),
      })}
      data-choice="aimed"
      data-aimed={`${card}-${id}`}
      onHoverChange={point}
      onFocusChange={point}
      onPress={() => act(...actions)}
    >
      <Portrait figure={library.figure(fighter.card, fighter.inspired)} />
    </Button>
  );
}

/** The likeliest fighters for a card that can be played now. A press on one plays the card on it. */
export function Targets({ card }: { card: CardId }) {
  const decision = useDecision();
  const aimed = useAdvice()?.aimed.filter((each) => each.card === card) ?? [];
  const playable = (decision?.late ?? decision?.actions)?.some((action) => same(action, { type: 'play', card }));
  return playable && aimed.slice(0, MOST_TARGETS).map((each) => <Target key={each.fighter} {...each} />);
}
