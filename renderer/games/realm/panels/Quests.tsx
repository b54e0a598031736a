import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichLines, RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { i18next } from '#renderer/i18n.ts';
import { counterKey } from '#shared/cards/play.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { MarkerKind } from '#shared/games/realm/scenario.ts';
import { twistCardId } from '#shared/games/realm/twists.ts';
import { numeral } from '../cards/look.ts';
import { Casebook } from '../mystery/Casebook.tsx';
import { taleOf, useBoon, useCalendar, useLibrary, useRealm, useScenario, useView, useVillain } from '../state.ts';
import { cardLanguage } from '../text/effects.ts';
import { cardName } from '../text/names.ts';
import { sayOfMarker, sayOfScenario } from '../text/own-words.ts';
import { markerText, scenarioText } from '../text/scenario.ts';
import { teaser } from '../text/tales.ts';
import { CardList, ListedCard } from './CardList.tsx';
import { Friends, Racers, RivalQuests } from './Company.tsx';
import { Meters } from './Meters.tsx';
import { usePointing } from './pointing.ts';
import styles from './Quests.module.css';
import { Mark } from './Stats.tsx';
import { Arrival, Threat } from './Threat.tsx';

function Quest({ id, slot }: { id: CardId; slot?: number }) {
  const mark = slot === undefined ? undefined : numeral(slot);
  const purse = useView(({ heroes }) => heroes.find(({ purses }) => purses[id])?.purses[id]);
  const about = purse && <RichText text={i18next.t('realm:purse', { count: purse })} />;
  return <ListedCard id={id} name={cardName(id)} about={about} numeral={mark} placement="right" />;
}

/** R51: the viewer's stories that will go on, each with the colour of gem at which to look for it. */
function Sequels() {
  const library = useLibrary();
  const { t } = useTranslation('realm');
  const viewer = useRealm((shown) => shown.viewer);
  return useView(({ heroes }) => heroes[viewer]?.sequels)?.map(({ card, colour }) => (
    <Fact
      key={card}
      className={styles.fact}
      label={teaser(library.card(card))}
      tip={<RichText text={t('sequel.tip', { gem: `[${colour}]` })} />}
      placement="right"
    >
      <Mark word={colour} />
      <i>{teaser(library.card(card))}</i>
    </Fact>
  ));
}

/** What the whole game is about. */
function Villain() {
  const { t } = useTranslation('realm');
  const scenario = useScenario();
  const { actRounds } = useCalendar();
  const boon = useBoon();
  const { card, hex, slain } = useView((view) => view.villain);
  const over = useRealm(({ outcome }) => outcome !== null);
  const tale = useRealm(taleOf);
  if (tale) return <ListedCard id={twistCardId(tale.id)} name={cardName(twistCardId(tale.id))} placement="right" />;
  if (over || slain) return null;
  const absent = scenario.appearsIf ? 'goal.hidden' : 'goal.asleep';
  const last = scenario.villain.phases.at(-1)?.id ?? card;
  const names = { villain: cardName(card), last: cardName(last), context: last === card ? undefined : 'phases' };
  return (
    <ListedCard
      id={card}
      name={sayOfScenario(scenario.id, 'goal', names)}
      about={t(hex === null ? absent : [`realm-cards:${card}.risen`, `goal.risen.${boon}`], { round: actRounds + 1 })}
      brief
      placement="right"
    />
  );
}

/** R45. Pointing at it shows where they are. */
function MarkerCount({ kind }: { kind: MarkerKind }) {
  const villain = useVillain();
  const markers = useView((view) => view.markers).filter((marker) => marker.kind === kind.id);
  const point = usePointing(markers.map(({ hex }) => hex));
  const label = sayOfMarker(kind.id, 'count', { count: markers.length });
  if (kind.muster && markers.length === 0) return null;
  return (
    <Fact
      className={styles.fact}
      label={label}
      tip={<RichText text={markerText(kind, villain, 'tip')} />}
      placement="right"
      onPoint={point}
    >
      <Icon name={kind.art[0] ?? ''} colour={kind.colour} />
      {label}
      <Arrival kind={kind.id} />
    </Fact>
  );
}

/** The scenario's own rules, if it has any, and its counters. Each hero's own are shown side by side, since they may be a race. */
function ScenarioFacts() {
  const { t } = useTranslation('realm');
  const scenario = useScenario();
  const rules = useRealm(taleOf) ? [] : scenarioText(scenario);
  const heroes = useView((view) => view.heroes);
  const metered = useView((view) => view.meters).flatMap(({ of }) => ('counter' in of ? of.counter : []));
  const counts = useView((view) => view.counters);
  const counters = [...new Set(Object.keys(counts).map((key) => key.split(':')[0] ?? ''))].flatMap((counter) => {
    const isShared = counter in counts;
    const isTracked = scenario.tracks.some((track) => track.counter === counter) || (isShared && metered.includes(counter));
    // A campaign's flag that no card reads has no name.
    if (isTracked || !i18next.exists(`realm-cards:counters.${counter}`)) return [];
    const own = heroes.map(({ id }, seat) => [
      heroes.length > 1 && cardName(id),
      counts[counterKey({ counter, own: true }, seat)] ?? 0,
    ]);
    const n = isShared ? counts[counter] : own.map((parts) => parts.filter((part) => part !== false).join(' ')).join(', ');
    return t('goal.counter', { counter: cardLanguage.counterName(counter), n });
  });
  const tip = <RichLines as="div" lines={rules} />;
  // A track has the rules for its tip.
  return [...(rules.length > 0 && scenario.tracks.length === 0 ? [t('goal.rules')] : []), ...counters].map((label) => (
    <Fact key={label} className={styles.fact} label={label} tip={rules.length > 0 && tip} placement="right">
      <Mark word="story" />
      {label}
    </Fact>
  ));
}

/** The villain, the viewer's own quests, and the story quests that are open to all. */
export function Quests() {
  const { t } = useTranslation('realm');
  const viewer = useRealm((shown) => shown.viewer);
  const { markers } = useScenario();
  const story = useView((view) => view.storyQuests);
  const own = useView(({ heroes }) => heroes[viewer]?.quests) ?? [];
  return (
    <CardList title={t('quests')}>
      <Villain />
      <Threat />
      <Casebook />
      <Meters />
      <ScenarioFacts />
      <Friends />
      {markers.map((kind) => !kind.creeps && <MarkerCount key={kind.id} kind={kind} />)}
      {own.map((id) => (
        <Fragment key={id}>
          <Quest id={id} />
          <Racers card={id} />
        </Fragment>
      ))}
      <RivalQuests racing />
      <Sequels />
      {story.map((quest) => (
        <Quest key={quest.card} id={quest.card} slot={quest.slot} />
      ))}
      <RivalQuests />
    </CardList>
  );
}
