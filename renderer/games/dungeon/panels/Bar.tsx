import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { PileViewer } from '#renderer/hud/PileViewer.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { openCampaign } from '#renderer/play/overlays.ts';
import { BarButton, BarDialogButton, TopBar } from '#renderer/play/TopBar.tsx';
import { DECKS, type DeckName } from '#shared/games/dungeon/constants.ts';
import { clockOf } from '#shared/games/dungeon/goal.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { DECK_LOOKS } from '../cards/look.ts';
import { Brief } from '../setup/Brief.tsx';
import { useDungeon, useViewPart } from '../state.ts';
import { placeName, say, tale } from '../text/names.ts';
import styles from './Bar.module.css';

const PHASES = ['hero', 'exploration', 'villain'] as const;

function Decks({ first, onClose }: { first: DeckName; onClose(): void }) {
  const decks = useViewPart('decks');
  const piles = DECKS.map((id) => ({
    ...DECK_LOOKS[id],
    id,
    name: say(`decks.${id}`),
    left: decks[id].cards,
    discards: decks[id].discards.toReversed().map((card, index) => <DungeonCard key={index} id={card} />),
  }));
  return <PileViewer first={first} onClose={onClose} piles={piles} />;
}

function Tools() {
  const adventure = useViewPart('adventure');
  const inCampaign = useDungeon(({ campaign }) => campaign !== undefined);
  const brief = (close: () => void) => (
    <Dialog title={tale(adventure.id, 'name')} onClose={close}>
      <Brief adventure={adventure} />
    </Dialog>
  );
  return (
    <>
      <BarDialogButton icon="gi:treasure-map" label={say('adventure')} shortcut="G" dialog={brief} />
      {inCampaign && <BarButton icon="gi:scroll-unfurled" label={say('campaign')} onPress={openCampaign} />}
      {DECKS.map((deck) => (
        <BarDialogButton
          key={deck}
          icon={DECK_LOOKS[deck].icon}
          label={say(`decks.${deck}`)}
          data-deck={deck}
          dialog={(close) => <Decks first={deck} onClose={close} />}
        />
      ))}
    </>
  );
}

function Clock() {
  const [adventure, phase, turns] = [useViewPart('adventure'), useViewPart('phase'), useViewPart('turns')];
  const drawn = useViewPart('drawn');
  const site = adventure.sites[useViewPart('found')];
  const sought = site && say('sought', { place: placeName(site.tile), first: site.depth[0], last: site.depth[1] });
  const clock = clockOf(adventure);
  const left = clock === undefined ? undefined : clock - turns;
  return (
    <div className={styles.clock}>
      <strong>{tale(adventure.id, 'name')}</strong>
      <ol className={styles.phases} aria-label={say('phases.label')} data-phases>
        {PHASES.map((each) => (
          <li key={each} aria-current={each === phase ? 'step' : undefined}>
            <Fact label={say(`phases.${each}`)} tip={say(`phases.about.${each}`)} placement="bottom" tabIndex={0}>
              {say(`phases.${each}`)}
            </Fact>
          </li>
        ))}
      </ol>
      {left !== undefined && (
        <span className={styles.count}>
          <Icon name="gi:hourglass" colour="var(--danger)" />
          {say('turnsLeft', { count: left })}
        </span>
      )}
      <Fact className={styles.count} label={say('drawn', { count: drawn })} tip={sought} placement="bottom" tabIndex={0}>
        <Icon name="gi:stone-path" />
        {say('tiles', { count: drawn })}
      </Fact>
      <span className={styles.sought}>{sought}</span>
    </div>
  );
}

export const Bar = () => (
  <TopBar tools={<Tools />}>
    <Clock />
  </TopBar>
);
