import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { RichLine, RichLines, RichText } from '#renderer/hud/RichText.tsx';
import { CellTooltip } from '#renderer/play/board/CellTooltip.tsx';
import tip from '#renderer/play/board/Tooltip.module.css';
import { usePinned } from '#renderer/table/pinned.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import { DIE_FACES, type DieFace, FACE_TERRAINS, type Hex } from '#shared/games/realm/constants.ts';
import { abilityOf, pathOf, type Scenario, totalOf, villainPath } from '#shared/games/realm/scenario.ts';
import { numeral } from '../cards/look.ts';
import { DieChip } from '../dice/DieChip.tsx';
import { useJourney } from '../goal/journeys.ts';
import { suspectFacts } from '../mystery/clues.ts';
import { useCase } from '../mystery/notes.ts';
import { firesIn, fireText } from '../panels/fires.ts';
import { useBoon, useCalendar, useLibrary, useRealm, useScenario, useVillain } from '../state.ts';
import { say } from '../text/compose.ts';
import { cardName, placeName } from '../text/names.ts';
import { sayOfMarker, sayOfPath } from '../text/own-words.ts';
import { markerText } from '../text/scenario.ts';
import { takesGoals } from './choices.ts';
import { standingPoint } from './ground.ts';
import styles from './HexTip.module.css';
import { hexName } from './hexText.ts';
import { useHeldQuests } from './quests.ts';

/** What lies on a hex, and what can be done there, a sentence each. */
function useFacts(hex: Hex): string[] {
  const { t } = useTranslation('realm-board');
  const { board, marker: kindOf } = useLibrary();
  const { site, region, gem, road, edges, ferries, cold } = board.cell(hex);
  const view = useRealm((shown) => shown.view);
  const viewer = useRealm((shown) => shown.viewer);
  const { villain, heroes } = view;
  const known = useCase(view);
  const scenario = useScenario();
  const phase = useVillain();
  const marker = view.markers.find((each) => each.hex === hex);
  const { gems, actRounds } = useCalendar();
  const boon = useBoon();
  const waking = [...gems, ...gems.map((round) => round + actRounds)].find((round) => round > view.round);
  const burnt = view.burnt.includes(hex);
  const spent = view.spentGems.includes(hex);
  const quests = useHeldQuests().filter(({ hexes }) => hexes.includes(hex));
  const isAhead = villain.hex !== null && villain.left > 0 && villainPath(board, scenario).slice(-villain.left).includes(hex);
  return [
    site && t(burnt ? 'burnt' : `site.${site.kind}`),
    ...ferries.map(({ to, fare }) => t('ferry', { place: hexName(board.cell(to)), fare })),
    cold > 0 && (!site || burnt) && t('cold', { damage: cold }),
    site && region && t('region', { place: placeName(region) }),
    marker && markerText(kindOf(marker.kind), phase, 'hexTip'),
    ...suspectFacts(scenario.mystery, known, viewer, hex),
    ...firesIn(view).map((fire) => fire.way.includes(hex) && fireText(board, fire)),
    gem && t(`${spent ? 'spentGem' : 'gem'}.${gem}`),
    spent && waking !== undefined && t('gemsWake', { round: waking }),
    ...view.storyQuests
      .filter((quest) => quest.hex === hex)
      .map((quest) => t('storyQuest', { quest: cardName(quest.card), numeral: numeral(quest.slot), count: quest[boon], boon })),
    ...quests.map(({ card, seat }) =>
      t(seat === viewer ? 'ownQuest' : 'rivalQuest', { quest: cardName(card), hero: cardName(heroes[seat]?.id ?? '') }),
    ),
    road && t('road'),
    edges.some((edge) => edge.river && !edge.road) && t('river'),
    edges.some((edge) => edge.river && edge.road) && t('bridge'),
    ...heroes.filter((hero) => hero.hex === hex).map(({ id }) => t('hero', { hero: cardName(id) })),
    villain.hex === hex && t('villain', { villain: cardName(villain.card) }),
    isAhead && sayOfPath(pathOf(scenario) ?? '', 'hexTip', { villain: cardName(villain.card) }),
  ].filter((fact) => typeof fact === 'string');
}

/** Shown at the edge over which the die is spent. */
function SpentDie({ from, hex, face }: { from: Hex; hex: Hex; face: DieFace }) {
  const { board } = useLibrary();
  const ref = usePinned<HTMLDivElement>(standingPoint(board, from).lerp(standingPoint(board, hex), 0.55));
  return (
    <div ref={ref} className={styles.die} aria-hidden>
      <DieChip face={face} />
    </div>
  );
}

/** It names the markers that deal the damage, where only one kind does. */
function harmText({ damage: count, lethal }: NonNullable<Route['harm']>, { markers }: Scenario): string {
  const name = lethal ? 'harmLethal' : 'harm';
  const [only, other] = markers.filter((kind) => totalOf(abilityOf(kind, 'met')?.effects, 'damage') > 0);
  return only && !other ? sayOfMarker(only.id, name, { count }) : say(`marker.${name}`, { count });
}

interface Props {
  hex: Hex;
  route?: Route;
  origin: Hex | null;
  /** Of the choices, it leaves the least of the way to the goal. */
  nearest: boolean;
}

export function HexTip({ hex, route, origin, nearest }: Props) {
  const { t } = useTranslation('realm-board');
  const { board } = useLibrary();
  const cell = board.cell(hex);
  const facts = useFacts(hex);
  const scenario = useScenario();
  const isGoal = useJourney().journey?.path.at(-1) === hex;
  const mayBeGoal = useRealm(takesGoals) && !route && hex !== origin && !isGoal;
  const byAnyDie = cell.site?.kind === 'city' ? 'city' : cell.ice && 'ice';
  const faces = DIE_FACES.filter((face) => FACE_TERRAINS[face].includes(cell.terrain));
  return (
    <>
      {route?.path.map((next, step) => {
        const face = route.dice[step];
        return face && <SpentDie key={next} from={route.path[step - 1] ?? origin ?? next} hex={next} face={face} />;
      })}
      <CellTooltip from={route || isGoal ? origin : undefined}>
        <strong>{hexName(cell)}</strong>
        <p className={styles.dice}>
          <span>
            <RichText text={t(`entered.${byAnyDie || cell.terrain}`)} />
          </span>
          {!byAnyDie && faces.map((face) => <DieChip key={face} face={face} />)}
        </p>
        <RichLines lines={facts} />
        <RichLine className={styles.warning} text={route?.harm && harmText(route.harm, scenario)} />
        <RichLine className={styles.warning} text={route?.cold ? t('coldAhead', { damage: route.cold }) : undefined} />
        {route && (
          <p className={classes(tip.action, tip.ruled)}>
            <RichText
              text={
                route.dice.length
                  ? t('spends', { count: route.dice.length })
                  : t(route.fare ? 'sail' : 'choose', { fare: route.fare })
              }
            />
          </p>
        )}
        {nearest && <p className={tip.action}>{t('towardGoal')}</p>}
        {mayBeGoal && <p className={classes(tip.action, tip.ruled)}>{t('setGoal')}</p>}
      </CellTooltip>
    </>
  );
}
