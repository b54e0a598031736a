import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Chip } from '#renderer/hud/Chip.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Tally } from '#renderer/hud/Tally.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { SeatRing } from '#renderer/play/Seat.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { WINNING_POINTS } from '#shared/games/battle/constants.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import type { SideView } from '#shared/games/battle/view.ts';
import { colourOf, ScenarioFace } from '../cards/Cards.tsx';
import { seatName } from '../log/names.ts';
import { libraryOf, useBattle, useLibrary, useView } from '../state.ts';
import { COMMAND_LOOK, SYMBOL_LOOKS } from '../symbols.ts';
import { nameOf } from '../text/names.ts';
import { HeldTwists } from './HeldTwists.tsx';
import styles from './Plates.module.css';

export const FactionPicture = ({ faction, className }: { faction: Faction; className?: string }) => (
  <Portrait figure={faction.units[0]?.figure} className={className} />
);

export function SeatPicture({ seat }: { seat: Seat }) {
  return (
    <FactionPicture faction={useBattle(({ content, view }) => libraryOf(content).faction(view.sides[seat]?.faction ?? ''))} />
  );
}

export const Face = ({ seat }: { seat: Seat }) => <SeatRing seat={seat} className={styles.face} />;

const LONG_NAME = 10;

const Plate = memo(function Plate({ seat, side }: { seat: Seat; side: SideView }) {
  const { t } = useTranslation('battle');
  const library = useLibrary();
  const current = useView(({ turn }) => turn?.seat === seat);
  const first = useView((view) => view.stage !== 'scenario' && view.first === seat);
  const winning = useView((view) => view.turn !== null && view.winning === seat);
  const name = useBattle(() => seatName(seat));
  const { points, income, lore, loreHand, commandHand, scenario, lastCommand } = side;
  const facts = [
    { name: 'lore', count: lore, ...SYMBOL_LOOKS.lore, tip: t(side.playedLore ? 'plate.playedLore' : 'plate.loreTip') },
    { name: 'loreHand', count: loreHand, icon: 'gi:spell-book', colour: '#c9b2f2', tip: undefined },
    {
      name: 'commandHand',
      count: commandHand,
      ...COMMAND_LOOK,
      tip: lastCommand && t('plate.last', { name: nameOf(lastCommand) }),
    },
  ];
  return (
    <section
      className={styles.plate}
      style={seatStyle(seat)}
      aria-label={t('plate.name', { number: seat + 1, name })}
      aria-current={current || undefined}
      data-plate={seat}
    >
      <Face seat={seat} />
      <bdi className={styles.name} data-long={name.length > LONG_NAME || undefined}>
        {name}
      </bdi>
      <Fact
        className={styles.score}
        label={t('plate.points', { count: points })}
        tip={t(first ? 'plate.pointsTipFirst' : 'plate.pointsTip', {
          count: income,
          goal: WINNING_POINTS,
        })}
        placement="right"
      >
        <span>
          <b>
            <Tally value={points} />
          </b>
          {t('plate.goal', { goal: WINNING_POINTS })} <Icon name={SYMBOL_LOOKS.points.icon} colour={SYMBOL_LOOKS.points.colour} />
          <small>{t('plate.word.points')}</small>
          {income > 0 && <small>{t('plate.income', { count: income })}</small>}
        </span>
        <Meter value={Math.min(points, WINNING_POINTS)} most={WINNING_POINTS} colour={SYMBOL_LOOKS.points.colour} />
      </Fact>
      <div className={styles.facts}>
        {facts.map(({ name, count, icon, colour, tip }) => (
          <Fact key={name} label={t(`plate.${name}`, { count })} tip={tip} placement="right">
            <span>
              <Icon name={icon} colour={colour} /> <Tally value={count} />
            </span>
            <small>{t(`plate.word.${name}`)}</small>
          </Fact>
        ))}
      </div>
      {scenario && (
        <CardButton
          label={nameOf(scenario)}
          enlarged={<ScenarioFace id={scenario} className={styles.enlarged} />}
          placement="right"
          className={styles.card}
        >
          <Chip colour={colourOf(library.ownerOf(scenario))} icon={library.scenario(scenario).art[0]}>
            {nameOf(scenario)}
          </Chip>
        </CardButton>
      )}
      <HeldTwists seat={seat} />
      {winning && (
        <p className={styles.winning} role="status">
          {t('plate.winning')}
        </p>
      )}
    </section>
  );
});

/** The far army's plate is above the near one's, as they are on the field. */
export function Plates() {
  const sides = useView((view) => view.sides);
  const viewer = useBattle((shown) => shown.viewer);
  const plates = sides.map((side, seat) => <Plate key={seat} seat={seat} side={side} />);
  return viewer === 1 ? plates : plates.reverse();
}
