import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { SeatEmblem } from '#renderer/hud/SeatEmblem.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Fact } from '#renderer/hud/Tip.tsx';
import { counterKey } from '#shared/cards/play.ts';
import type { Track } from '#shared/games/realm/scenario.ts';
import { useRealm, useScenario, useView, useVillain } from '../state.ts';
import { cardLanguage } from '../text/effects.ts';
import { cardName } from '../text/names.ts';
import { rideIn, rideText } from '../text/ride.ts';
import { scenarioText } from '../text/scenario.ts';
import { usePointing } from './pointing.ts';
import facts from './Quests.module.css';
import styles from './Threat.module.css';

/** A track shows no more pips than these, and turns red at so few. */
const [MOST_PIPS, FEW] = [20, 2];

const useRules = () => <RichLines as="div" lines={scenarioText(useScenario())} />;

const Emblem = ({ seat }: { seat: number }) => (
  <span className={styles.count} style={seatStyle(seat)}>
    <SeatEmblem />
  </span>
);

/** R68 */
function Ride() {
  const view = useRealm((shown) => shown.view);
  const ride = rideIn(view);
  const [whom, outcome] = rideText(view);
  const point = usePointing(ride ? [ride.from, ...ride.hexes] : []);
  return (
    <Fact
      className={classes(facts.fact, ride?.ends && styles[ride.ends])}
      label={`${whom}. ${outcome}`}
      tip={useRules()}
      placement="right"
      onPoint={point}
    >
      {ride?.quarry === undefined ? <Icon name="gi:night-sleep" /> : <Emblem seat={ride.quarry} />}
      <span className={styles.lines}>
        <strong>{whom}</strong>
        {outcome}
      </span>
    </Fact>
  );
}

/** A counter of the table's, as pips; or each hero's own, once anyone has any. */
function Counted({ track }: { track: Track }) {
  const { t } = useTranslation('realm');
  const counters = useView((view) => view.counters);
  const heroes = useView((view) => view.heroes);
  const rules = useRules();
  const counts = (track.own ? heroes : [undefined]).map((_, seat) => counters[counterKey(track, seat)] ?? 0);
  const [count = 0] = counts;
  const counter = cardLanguage.counterName(track.counter);
  if (track.own && counts.every((n) => n === 0)) return null;
  const n = track.own ? heroes.map(({ id }, seat) => `${cardName(id)} ${counts[seat]}`).join(', ') : count;
  return (
    <Fact
      className={classes(facts.fact, !track.own && count <= FEW && styles.caught)}
      label={t('goal.counter', { counter, n })}
      tip={rules}
      placement="right"
    >
      <Icon name={track.art[0] ?? ''} colour={track.colour} />
      {counter}
      <span className={styles.pips} style={{ color: track.colour }}>
        {!track.own && Array.from({ length: Math.min(count, MOST_PIPS) }, (_, pip) => pip).map((pip) => <i key={pip} />)}
      </span>
      {counts.map((each, seat) => (
        <strong key={heroes[seat]?.id} className={styles.count}>
          {counts.length > 1 && <Emblem seat={seat} />}
          {each}
        </strong>
      ))}
    </Fact>
  );
}

/** R70: how soon the foremost marker of a kind, or the villain, is at the end of its line. */
export function Arrival({ kind }: { kind?: string }) {
  const { t } = useTranslation('realm');
  const lines = useView((view) => view.courses).filter((each) => each.kind === kind && each.quarry === undefined);
  if (lines.length === 0) return null;
  const count = Math.min(...lines.map(({ hexes, pace }) => Math.ceil(hexes.length / pace)));
  return (
    <span className={classes(styles.arrival, count <= 1 && styles.now)}>
      {count === 0 ? t('march.there') : count === 1 ? t('march.now') : t('march.later', { count })}
    </span>
  );
}

/** How the scenario's threat stands: the villain's ride or march, and the scenario's tracks. */
export function Threat() {
  const { tracks } = useScenario();
  const { id, art, hunt, march } = useVillain();
  const isAbroad = useRealm(({ view, outcome }) => view.villain.hex !== null && outcome === null);
  const hasBegun = useView(({ round }) => round > 0);
  return (
    <>
      {hunt && isAbroad && <Ride />}
      {march && isAbroad && (
        <div className={facts.fact}>
          <Icon name={art[0] ?? ''} />
          {cardName(id)}
          <Arrival />
        </div>
      )}
      {hasBegun && tracks.map((track) => <Counted key={track.counter} track={track} />)}
    </>
  );
}
