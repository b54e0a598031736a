import { memo } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { Glyph } from '#renderer/hud/RichText.tsx';
import { SeatEmblem } from '#renderer/hud/SeatEmblem.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Tally } from '#renderer/hud/Tally.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { ACTIVATIONS, DECKS, type FighterId } from '#shared/games/arena/constants.ts';
import type { PlayerView } from '#shared/games/arena/view.ts';
import { choose, useIsChoice, useIsSelected } from '../board/choices.ts';
import { ArenaCard, Paragraphs } from '../cards/ArenaCard.tsx';
import { Condition } from '../cards/Condition.tsx';
import { cardName, inspireText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { seatName } from '../log/names.ts';
import { act, arenaNow, fighterIn, fightersOf, useArena, useDraft, useSelection, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import styles from './Warbands.module.css';

const TOKENS = { charged: SYMBOL_LOOKS.charge, guard: SYMBOL_LOOKS.guard, moved: SYMBOL_LOOKS.move };

/** Pressing a fighter here does what clicking it on the board does; one that is not on the board is picked only here. */
function usePress(id: FighterId, hex: number | null): (() => void) | undefined {
  const onBoard = useIsChoice(hex);
  const action = useArena(({ decision }) =>
    hex === null ? decision?.actions.find((each) => 'fighter' in each && each.fighter === id) : undefined,
  );
  if (onBoard) return () => choose(hex);
  if (action?.type === 'place') return () => useDraft.setState({ fighter: id });
  return action?.type === 'fighter' ? () => act(action) : undefined;
}

const RosterFighter = memo(({ id }: { id: FighterId }) => {
  const { t } = useTranslation('arena');
  const { figure } = useLibrary();
  const fighter = useView((view) => fighterIn(view, id));
  const { card, hex, out, inspired, wounds, profile } = fighter;
  const press = usePress(id, hex);
  const selected = useIsSelected(id);
  const left = out ? 0 : profile.wounds - wounds;
  const token = (['charged', 'guard', 'moved'] as const).find((each) => !out && fighter[each]);
  return (
    <CardButton
      className={styles.fighter}
      label={t(out ? 'roster.out' : 'roster.fighter', { name: cardName(card), left, most: profile.wounds })}
      enlarged={
        <div className={styles.enlarged}>
          <ArenaCard id={card} fighter={fighter} />
          <Condition fighter={fighter} inspiration className={styles.condition} />
        </div>
      }
      placement="bottom start"
      aria-pressed={selected || undefined}
      data-fighter={id}
      data-choice={press && hex === null ? 'fighter' : undefined}
      data-token={token}
      data-out={out || undefined}
      data-inspired={inspired || undefined}
      onHoverChange={(hovering) => useSelection.setState({ pointed: hovering ? hex : null })}
      onPress={press}
    >
      <Portrait figure={figure(card, inspired)} className={styles.bust} />
      {out && <Icon name="gi:death-skull" className={styles.skull} />}
      {token && <Icon name={TOKENS[token].icon} colour={TOKENS[token].colour} className={styles.token} />}
      <Meter value={left} most={profile.wounds} />
    </CardButton>
  );
});

const Plate = memo(({ seat, player }: { seat: Seat; player: PlayerView }) => {
  const { t } = useTranslation('arena');
  const { warband } = useLibrary();
  const active = useView((view) => view.active === seat);
  const { glory, spent, activations, decks } = player;
  const side = { placement: 'right' } as const;
  return (
    <div className={styles.plate} style={seatStyle(seat)} data-plate={seat} data-active={active || undefined}>
      <div className={styles.line}>
        <Fact
          {...side}
          className={styles.name}
          label={seatName(seat)}
          tip={<Paragraphs paragraphs={[inspireText(warband(player.warband))]} />}
        >
          <SeatEmblem /> {seatName(seat)}
        </Fact>
        <Fact {...side} className={styles.glory} label={t('plate.glory', { count: glory })} tip={t('plate.gloryTip')}>
          <span>
            <Tally value={glory} /> <Glyph symbol={SYMBOL_LOOKS.glory} />
          </span>
          <small>{t('symbols.glory')}</small>
        </Fact>
      </div>
      <div className={styles.roster}>
        {fightersOf(arenaNow().view, seat).map((id) => (
          <RosterFighter key={id} id={id} />
        ))}
      </div>
      <div className={`${styles.line} ${styles.small}`}>
        <Fact {...side} label={t('plate.activations', { count: activations })}>
          <span className={styles.pips}>
            {Array.from({ length: ACTIVATIONS }, (_, index) => (
              <span key={index} data-left={index < activations || undefined} />
            ))}
          </span>
          <small>{t('plate.words.activations')}</small>
        </Fact>
        {DECKS.map((deck) => (
          <Fact
            {...side}
            key={deck}
            label={t(`plate.${deck}`, { count: decks[deck].hand })}
            tip={t('hud:piles.left', { count: decks[deck].cards })}
          >
            <span>
              <Glyph symbol={SYMBOL_LOOKS[deck]} /> {decks[deck].hand}
            </span>
            <small>{t(`plate.words.${deck}`)}</small>
          </Fact>
        ))}
        <Fact {...side} label={t('plate.unspent', { count: glory - spent })} tip={t('plate.unspentTip')}>
          <span>{glory - spent}</span>
          <small>{t('plate.words.unspent')}</small>
        </Fact>
      </div>
    </div>
  );
});

/** Every warband at a glance, round the table. */
export function Warbands() {
  const { t } = useTranslation('arena');
  const players = useView((view) => view.players);
  return (
    <Toolbar className={styles.plates} aria-label={t('plate.title')}>
      {players.map((player, seat) => (
        <Plate key={seat} seat={seat} player={player} />
      ))}
    </Toolbar>
  );
}
