import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Panel } from '#renderer/hud/Panel.tsx';
import { useShownEvent } from '#renderer/play/shownEvent.ts';
import { useSettings } from '#renderer/settings.ts';
import type { Ask, RealmPrompt } from '#shared/games/realm/actions.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { personFights } from '../fight/pace.ts';
import { useLibrary, useRealm, useView } from '../state.ts';
import { offersStakes } from '../text/stakes.ts';
import { Barter } from './Barter.tsx';
import styles from './Centre.module.css';
import { causeOf } from './cause.ts';
import { useChoices } from './choices.ts';
import { Markets } from './Markets.tsx';
import { cardsOffered, Purse, Trophies, WholeCards } from './Picker.tsx';
import { Shop } from './Shop.tsx';
import { Skills } from './Skills.tsx';
import { Spotlight, TestCards } from './Spotlight.tsx';

/** Events whose card is held up for all to see. */
const SHOWN: RealmEvent['type'][] = [
  'adventured',
  'story',
  'storyQuest',
  'faced',
  'kept',
  'attempted',
  'questStays',
  'questDone',
  'eventEnded',
  'villainAppeared',
  'villainChanged',
  'cardAdded',
  'learned',
  'bought',
  'gainedAsset',
];
/** Prompts that need the whole map in view. */
const ON_THE_MAP: Ask[] = ['move', 'freeMove', 'travel', 'rout', 'wakeGem', 'chooseMarker'];
/** Events that happen on the map, so the card stands aside. */
const AT_A_HEX: RealmEvent['type'][] = [
  'storyQuest',
  'villainAppeared',
  'villainChanged',
  'markerPlaced',
  'markerRemoved',
  'markersMoved',
  'markersGrew',
  'markersWithered',
  'victim',
  'destroyed',
];

/** A hand of more takes a second row, which reaches into the middle of the table. */
const ROW_OF_CARDS = 4;

function usePicker(event: RealmEvent | undefined) {
  const { t } = useTranslation('realm');
  const { prompt, actions } = useChoices();
  // The market stays open while a sale is shown.
  if (event && !(event.type === 'sold' && prompt?.ask === 'sell')) return null;
  switch (prompt?.ask) {
    case 'sell':
    case 'buy':
      return <Shop />;
    case 'offer':
    case 'answer':
      return <Barter />;
    case 'gainTrophy':
    case 'loseTrophy':
      return <Trophies />;
    case 'discard':
    case 'learnFree':
      return <Skills />;
    case 'market':
    case 'takeAsset':
      return (
        <Panel title={t('markets.title')} aside={prompt.ask === 'market' && <Purse />}>
          <Markets />
        </Panel>
      );
    case 'spareAsset':
    case 'loseAsset':
    case 'forget':
    case 'carryAsset':
    case 'carrySkill':
    case 'otherQuest':
      return (
        <Panel title={t(`pickers.${prompt.ask}`)}>
          <WholeCards cards={cardsOffered(actions)} />
        </Panel>
      );
    default:
      return null;
  }
}

/** The card that a question is about. A stake is about the one being resolved. */
const subjectOf = (prompt: RealmPrompt) => (offersStakes(prompt) ? undefined : (prompt.tamed?.card ?? prompt.card));

/** The middle of the table: the card being resolved and its test, or whatever is laid out to choose among. */
export function Centre() {
  const event = useShownEvent<RealmEvent>();
  const picker = usePicker(event);
  const { prompt } = useChoices();
  const { isCard } = useLibrary();
  const viewer = useRealm((shown) => shown.viewer);
  const watching = useRealm((shown) => Boolean(shown.replay));
  const { resolving, test, roll } = useView((view) => view);
  const full = useSettings(({ speed }) => speed === 'full');
  // A computer's fight that is passed over leaves its enemy's card in view.
  const fight = useRealm(({ playing, view, players }) => {
    const now = playing?.view.fight ?? view.fight;
    return now !== null && (full || personFights(now, players));
  });
  const tallHand = useView(({ heroes }) => (heroes[viewer]?.hand?.length ?? 0) > ROW_OF_CARDS);
  const cause = useRealm(({ log, view }) => (prompt ? causeOf(prompt.ask, view, log) : undefined));
  if (picker) {
    return (
      <div className={classes(styles.centre, styles.picking)}>
        {cause && <Spotlight id={cause} held />}
        {picker}
      </div>
    );
  }

  const told = event && SHOWN.includes(event.type) && 'card' in event ? event.card : undefined;
  const asked =
    !event && prompt && ['trigger', 'option', 'chooseHero', 'event', 'explore'].includes(prompt.ask)
      ? subjectOf(prompt)
      : undefined;
  const onTheMap = event ? event.type === 'moved' : prompt && ON_THE_MAP.includes(prompt.ask);
  const id = fight || onTheMap ? undefined : (told ?? (asked && isCard(asked) ? asked : undefined) ?? resolving.at(-1));
  const drawn = !fight || prompt || watching || event?.type === 'tested' ? test : null;
  const theirs = event ? 'seat' in event && event.seat !== viewer : !prompt;
  const aside = !fight && (theirs || roll || (event && AT_A_HEX.includes(event.type)));
  if (!id && !drawn) return null;
  return (
    <div
      className={classes(
        styles.centre,
        aside && styles.aside,
        theirs && styles.theirs,
        fight && styles.overFight,
        tallHand && !fight && styles.besideHand,
      )}
    >
      {id && <Spotlight id={id} event={event} aside={Boolean(aside)} />}
      {drawn && <TestCards test={drawn} />}
    </div>
  );
}
