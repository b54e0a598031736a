import { i18next } from '#renderer/i18n.ts';
import { capitalised } from '#renderer/play/cards/prose.ts';
import { type Entry, term } from '#renderer/play/compendium.ts';
import { FigurePicture } from '#renderer/play/FigurePicture.tsx';
import { printedEntry } from '#renderer/play/printedEntry.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { RealmContent } from '#shared/games/realm/content.ts';
import type { Mystery, Suspect } from '#shared/games/realm/mystery.ts';
import type { MarkerKind, Scenario } from '#shared/games/realm/scenario.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { accusationText, questionText } from '../text/mystery.ts';
import { cardName, flavour, markerName, placeName, suspectName, tellWords } from '../text/names.ts';
import { effectsText } from '../text/rules.ts';
import { markerText, scenarioText } from '../text/scenario.ts';

const MYSTERY_COLOUR = SYMBOL_LOOKS.story.colour;
const suspectNames = (suspects: Suspect[]) => suspects.map(({ id }) => suspectName(id));

export function scenarioEntry(scenario: Scenario): Entry {
  const { id, villain, appearsAt, omens, setup, allies, headStart, actions, markers, mystery } = scenario;
  const rules = [...scenarioText(scenario), ...(mystery ? [questionText(mystery), ...accusationText(mystery)] : [])];
  const { colour } = SYMBOL_LOOKS.story;
  const kind = term('facts.scenario');
  return {
    ...printedEntry(id, cardName(id), { colour, icons: villain.phases[0]?.art, kind, lines: [flavour(id)] }),
    facts: [
      ['villain', villain.phases.map((phase) => cardName(phase.id))],
      !mystery && ['appearsAt', placeName(appearsAt)],
      omens.length > 0 && ['omens', effectsText(omens)],
      setup.length > 0 && ['scenarioSetup', effectsText(setup)],
      rules.length > 0 && ['scenarioRules', rules.join(' ')],
      ['realm.actions', actions.map((action) => cardName(action.id))],
      ['realm.markers', markers.map((marker) => markerName(marker.id))],
      allies > 0 && ['allies', `${allies} [allies]`],
      headStart.length > 0 && ['headStart', effectsText(headStart)],
    ],
    tale: [i18next.t(`realm-cards:${id}.opening`)],
  };
}

export function markerEntry(kind: MarkerKind, { id, villain }: Scenario, { figures }: RealmContent): Entry {
  const { colour } = kind;
  const figure = figures[kind.figure];
  const name = capitalised(markerName(kind.id));
  const text = villain.phases[0] ? markerText(kind, villain.phases[0], 'tip') : '';
  const picture = <Portrait figure={figure} crop="full" />;
  return {
    ...printedEntry(kind.id, name, { colour, picture, kind: cardName(id), lines: [text] }),
    figures: [figure && { figure }],
    facts: [['scenario', cardName(id)], kind.enemy && ['realm.enemy', cardName(kind.enemy.id)], ['most', kind.most]],
  };
}

/** R66 */
export function suspectEntry({ id, place, tells, knows }: Suspect, scenario: Scenario, { figures }: RealmContent): Entry {
  const figure = figures[id];
  return {
    ...printedEntry(id, capitalised(suspectName(id)), {
      colour: MYSTERY_COLOUR,
      picture: <FigurePicture seed={id} colour={MYSTERY_COLOUR} ground="night" figure={figure} icons={[]} />,
      kind: i18next.t('realm:mystery.columns.suspect'),
      lines: [i18next.t('realm:mystery.knows', { whether: tellWords(knows, 'whether') })],
      flavour: i18next.t(`realm-cards:suspects.${id}.flavour`),
    }),
    figures: [figure && { figure }],
    facts: [
      ['realm.tells', tells.map((tell) => tellWords(tell, 'name'))],
      ['realm.place', placeName(place)],
      ['scenario', cardName(scenario.id)],
    ],
  };
}

export function tellEntries({ tells, suspects }: Mystery, scenario: Scenario): Entry[] {
  return tells.map(({ id, art }) => ({
    ...printedEntry(id, tellWords(id, 'name'), {
      colour: MYSTERY_COLOUR,
      icons: art,
      ground: 'alcove',
      kind: term('realm.tell'),
      lines: [term('realm.tellText', { whether: tellWords(id, 'whether') })],
    }),
    facts: [
      ['realm.have', suspectNames(suspects.filter((suspect) => suspect.tells.includes(id)))],
      ['realm.know', suspectNames(suspects.filter(({ knows }) => knows === id))],
      ['scenario', cardName(scenario.id)],
    ],
  }));
}
