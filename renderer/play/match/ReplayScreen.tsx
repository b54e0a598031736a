import { useEffect, useState } from 'react';
import { Radio, RadioGroup, Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import controls from '#renderer/hud/Controls.module.css';
import { Ring } from '#renderer/hud/Ring.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { useSettings } from '#renderer/settings.ts';
import { seatColour } from '#renderer/table/seats.ts';
import type { Speed } from '#shared/settings.ts';
import { attempt } from '../notices.ts';
import { useOverlays } from '../overlays.ts';
import { usePlayback } from '../playback.ts';
import type { MatchProps } from '../screen.ts';
import styles from './ReplayScreen.module.css';
import { goTo, useWanted } from './seeking.ts';

/** In milliseconds: the rest between two steps that follow by themselves. */
const RESTS: Record<Speed, number> = { full: 700, brisk: 350, instant: 250 };

function ReplayBar({ screen, navigation }: MatchProps) {
  const { t } = useTranslation('library', { keyPrefix: 'replay' });
  const replay = usePlayback(({ shown }) => shown?.replay);
  const viewer = usePlayback(({ shown }) => shown?.viewer ?? 0);
  const players = usePlayback(({ shown }) => shown?.players);
  const campaign = usePlayback(({ shown }) => shown?.campaign && shown.id);
  const wanted = useWanted(({ place }) => place);
  const speed = useSettings(({ speed }) => speed);
  const covered = useOverlays(({ menu, top }) => menu || top !== null);
  const [running, setRunning] = useState(false);
  const steps = replay?.steps ?? 0;
  const { step, seat } = wanted ?? { step: replay?.step ?? 0, seat: viewer };
  if (running && step === steps) setRunning(false);

  useEffect(() => {
    if (!running || wanted || covered) return;
    const timer = setTimeout(() => attempt(goTo(step + 1, seat)), RESTS[speed]);
    return () => clearTimeout(timer);
  }, [running, wanted, covered, step, seat, speed]);

  function jump(to: number): void {
    setRunning(false);
    if (to !== step && to >= 0 && to <= steps) attempt(goTo(to, seat));
  }
  function run(): void {
    if (step === steps) jump(0);
    setRunning(!running);
  }

  return (
    <section className={styles.bar} aria-label={t('title')}>
      <div className={styles.buttons}>
        <Button variant="quiet" icon="skip" className={styles.back} label={t('first')} onPress={() => jump(0)} />
        <Button
          variant="quiet"
          icon="step"
          className={styles.back}
          label={t('back')}
          shortcut="["
          onPress={() => jump(step - 1)}
        />
        <Button
          variant="primary"
          icon={running ? 'pause' : 'play'}
          label={t(running ? 'pause' : 'play')}
          shortcut="P"
          autoFocus
          onPress={run}
        />
        <Button variant="quiet" icon="step" label={t('forward')} shortcut="]" onPress={() => jump(step + 1)} />
        <Button variant="quiet" icon="skip" label={t('last')} onPress={() => jump(steps)} />
      </div>
      <Slider className={styles.slider} aria-label={t('step')} maxValue={steps} value={step} onChange={jump}>
        <SliderTrack className={controls.track}>
          <span className={controls.fill} style={{ width: `${steps ? (100 * step) / steps : 100}%` }} />
          <SliderThumb className={controls.thumb} />
        </SliderTrack>
      </Slider>
      <span className={styles.place}>{t('place', { step, steps })}</span>
      <RadioGroup
        className={styles.seats}
        aria-label={t('seat')}
        orientation="horizontal"
        value={String(seat)}
        onChange={(chosen) => attempt(goTo(step, Number(chosen)))}
      >
        {players?.map((_, each) => (
          <Radio
            key={seatColour(each)}
            value={String(each)}
            className={styles.seat}
            style={seatStyle(each)}
            aria-label={t('from', { name: screen.seatName(each) })}
          >
            <Ring className={styles.face}>
              <screen.SeatPicture seat={each} />
            </Ring>
            <bdi>{screen.seatName(each)}</bdi>
          </Radio>
        ))}
      </RadioGroup>
      <Button icon="gi:wooden-door" onPress={campaign ? () => navigation.load(campaign) : navigation.toHall}>
        {t(campaign ? 'toCampaign' : 'leave')}
      </Button>
    </section>
  );
}

/** A finished game, played again: its own panels, over a bar of controls. */
export function ReplayScreen({ screen, navigation }: MatchProps) {
  return (
    <>
      <div className={styles.panels}>
        <screen.Hud />
      </div>
      <ReplayBar screen={screen} navigation={navigation} />
    </>
  );
}
