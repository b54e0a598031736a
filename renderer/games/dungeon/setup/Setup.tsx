import { useTranslation } from 'react-i18next';
import { Choice, Toggles } from '#renderer/hud/Controls.tsx';
import type { SetupProps } from '#renderer/play/screen.ts';
import { CampaignTerms } from '#renderer/play/setup/CampaignTerms.tsx';
import { Gallery } from '#renderer/play/setup/Gallery.tsx';
import { usePicker } from '#renderer/play/setup/picker.tsx';
import { playersOf, withSide } from '#renderer/play/setup/plan.ts';
import { usePlan } from '#renderer/play/setup/remembered.ts';
import { Seats } from '#renderer/play/setup/Seats.tsx';
import { Column, OptionsPanel, Panel, SetupSheet } from '#renderer/play/setup/SetupSheet.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { MOST_HEROES, MOST_SURGES } from '#shared/games/dungeon/constants.ts';
import { scaleOf } from '#shared/games/dungeon/scaling.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { cardName } from '../text/names.ts';
import { Adventures } from './Adventures.tsx';
import { Powers } from './Powers.tsx';
import { planSchema } from './plan.ts';
import styles from './Setup.module.css';

const SURGES = Array.from({ length: MOST_SURGES + 1 }, (_, count) => ({ value: String(count), label: String(count) }));

export function Setup({ content, campaign, onStart, onBack }: SetupProps<Dungeon>) {
  const { t } = useTranslation('dungeon-setup');
  const [{ seats: planned, picks, adventure, surges, ...table }, change] = usePlan('dungeon', content, planSchema);

  // Seats that an adventure has no room for come back when another is chosen.
  const chosen = campaign ? undefined : content.adventures.find(({ id }) => id === adventure);
  const most = Math.min(content.heroes.length, chosen?.mostHeroes ?? MOST_HEROES);
  const seats = planned.slice(0, most);
  const pictureOf = (id: string) => <Portrait figure={content.figures[id]} />;
  const picker = usePicker({ game: 'dungeon', seats, nameOf: cardName, pictureOf, chanceClass: styles.chance });
  const { index, key, side } = picker;
  const hero = content.heroes.find(({ id }) => id === side);
  const pickOf = (id: string) => picks.find(({ hero }) => hero === id);
  const scale = scaleOf(content, chosen, { party: seats, printed: table.printed && !campaign });
  const heading = t('heroOfSeat', { number: index + 1 });

  function start(): void {
    const held = (person: boolean) => seats.flatMap(({ control }, seat) => ((control === 'person') === person ? seat : []));
    const party = seats.map(({ side: id }) => (id ? (pickOf(id) ?? { hero: id }) : {}));
    const options = {
      adventure,
      party,
      surges,
      leaders: held(!table.handOver),
      tieBreakers: table.ties ? held(true) : [],
      harsh: campaign && table.harsh,
      ...(table.printed && !campaign && { printed: true }),
    };
    onStart(playersOf(seats), options);
  }

  return (
    <SetupSheet onBack={onBack} onStart={start}>
      <Column>
        <Seats
          noSecrets
          picker={picker}
          fewest={1}
          most={most}
          onChange={(changed) => change({ seats: [...changed, ...planned.slice(most)] })}
        />
        <OptionsPanel title={t('options.title')}>
          <div className={styles.surges}>
            <Choice
              label={t('options.surges.label')}
              hint={t('options.surges.hint', { count: Math.max(0, surges + scale.surges) })}
              options={SURGES}
              value={String(surges)}
              onChange={(count) => change({ surges: Number(count) })}
            />
          </div>
          <Toggles
            names={campaign ? ['handOver', 'ties', 'harsh'] : ['handOver', 'ties', 'printed']}
            say={(key) => t(`options.${key}`)}
            values={table}
            onChange={change}
          />
        </OptionsPanel>
      </Column>
      <Column>
        <Panel title={heading}>
          <Gallery
            low
            label={heading}
            picker={picker}
            sides={[...content.heroes.map(({ id }) => id), null]}
            onChange={(id) => change({ seats: withSide(planned, key, id) })}
          />
          {hero ? (
            <Powers
              content={content}
              hero={hero}
              picked={pickOf(hero.id)?.powers ?? hero.pick}
              onChange={(powers) =>
                change({ picks: [...picks.filter((pick) => pick.hero !== hero.id), { hero: hero.id, powers }] })
              }
            />
          ) : (
            <p className={styles.note}>{t('chance.about')}</p>
          )}
        </Panel>
        {campaign ? (
          <CampaignTerms />
        ) : (
          <Adventures content={content} value={adventure} deeper={scale.deeper} onChange={(adventure) => change({ adventure })} />
        )}
      </Column>
    </SetupSheet>
  );
}
