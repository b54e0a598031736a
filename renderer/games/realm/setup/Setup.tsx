import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Realm } from '../../../../shared/games/realm/terms';
import { SAGA } from '../../../../shared/games/realm/words';
import { Toggle } from '../../../shell/Controls';
import { Gallery } from '../../../shell/setup/Gallery';
import { playersOf, type SeatPlan, withSeat, withSide } from '../../../shell/setup/plan';
import { Seats } from '../../../shell/setup/Seats';
import { Panel, SetupSheet } from '../../../shell/setup/SetupSheet';
import type { SetupProps } from '../../screen';
import { cardName } from '../text/names';
import { HeroDetail, HeroPicture } from './HeroDetail';
import { ScenarioPanel, scenariosOf, type Tale } from './ScenarioPanel';
import styles from './Setup.module.css';

/** R1 */
const MOST_HEROES = 4;
const TABLE_OPTIONS = ['lastStand', 'ruthless', 'playersControlEnemies'] as const;

export function Setup({ content, onStart, onBack }: SetupProps<Realm>) {
  const { t } = useTranslation('realm-setup');
  const [seats, setSeats] = useState(() => withSeat(withSeat([], 'person', content.heroes[0]?.id), 'normal'));
  const [picking, setPicking] = useState(0);
  const [options, setOptions] = useState({ lastStand: false, ruthless: false, playersControlEnemies: false });
  const [tale, setTale] = useState<Tale>({ id: content.scenarios[0]?.id ?? '', length: 'full' });

  // The seat that was picking may have been removed.
  const index = Math.max(
    0,
    seats.findIndex(({ key }) => key === picking),
  );
  const { key, side } = seats[index] as SeatPlan;
  const nameOf = (id: string | null) => (id ? cardName(id) : t('chance.name'));
  const pictureOf = (id: string | null) => <HeroPicture content={content} id={id} />;
  const heading = t('heroOfSeat', { number: index + 1 });
  const start = () => {
    const scenario = scenariosOf(content, tale.id)[0]?.id ?? '';
    const heroes = seats.map(({ side }) => side);
    onStart(
      playersOf(seats),
      { ...options, scenario, length: tale.length, heroes, heirlooms: [] },
      tale.id === SAGA ? SAGA : undefined,
    );
  };

  return (
    <SetupSheet title={t('newGame')} onBack={onBack} onStart={start}>
      <Seats
        seats={seats}
        fewest={1}
        most={Math.min(MOST_HEROES, content.heroes.length)}
        onChange={setSeats}
        picking={key}
        onPick={setPicking}
        describe={({ side }, at) => ({
          name: nameOf(side),
          label: t('pickFor', { number: at + 1, name: nameOf(side) }),
          picture: pictureOf(side),
        })}
      />
      <Panel title={heading}>
        <Gallery
          label={heading}
          sides={[...content.heroes.map(({ id }) => id), null].map((id) => ({ id, name: nameOf(id), picture: pictureOf(id) }))}
          seats={seats}
          index={index}
          onChange={(id) => setSeats(withSide(seats, key, id))}
        />
        <HeroDetail content={content} id={side} seat={index} />
      </Panel>
      <Panel title={t('options.title')}>
        <div className={styles.options}>
          {TABLE_OPTIONS.map((name) => (
            <Toggle
              key={name}
              label={t(`options.${name}.label`)}
              hint={t(`options.${name}.hint`)}
              value={options[name]}
              onChange={(value) => setOptions({ ...options, [name]: value })}
            />
          ))}
        </div>
      </Panel>
      <ScenarioPanel content={content} tale={tale} hero={side} onChange={setTale} />
    </SetupSheet>
  );
}
