import { FILES } from '#assets/content/realm.ts';
import { campaignWordings } from '#main/engine/campaign/wordings.ts';
import { type Format, names, ownWordings, prose, type Wording } from '#main/engine/format.ts';
import { mergeFiles } from '#main/engine/merge.ts';
import { countersIn } from '#shared/cards/validate.ts';
import { type Card, type HeroCard, spoilsOf, waysOut } from '#shared/games/realm/cards.ts';
import { HEARTLAND } from '#shared/games/realm/constants.ts';
import { allCards, mapsOf, type RealmContent } from '#shared/games/realm/content.ts';
import { MARKER_MESSAGES, PATH_MESSAGES, SCENARIO_MESSAGES, TRACK_MESSAGES } from '#shared/games/realm/messages.ts';

/** The heroes, scenarios and campaign that a pack of format 1 knew of, and must keep whole or remove. */
const FIRST_RELEASED = 'hawthorne corbin mok lissa laurel thorn return-of-margath corpse-king saga'.split(' ');

const FORMS = ['', '_zero', '_one', '_few', '_many', '_other'];

/** The messages that a thing may give in place of the game's own, in any plural form. */
const own = (key: string, parts: readonly string[], things: readonly { id: string }[]) =>
  parts.flatMap((part) => FORMS.flatMap((form) => ownWordings(`${key}.${part}${form}`, things)));

/** What a card may tell in words: an event's situation, choices and outcomes, and how a quest ends. */
function storyWordings(card: Card): Wording[] {
  const options = card.type === 'event' ? card.options : [];
  const parts = options.flatMap(({ test }, index) =>
    ['name', 'success', ...(test ? ['failure'] : [])].map((part) => `options.${index + 1}.${part}`),
  );
  const named = card.type === 'enemy' ? spoilsOf(card) : card.type === 'villain' ? waysOut(card) : [];
  const spoils = named.map((_, index) => `options.${index + 1}.name`);
  const told = card.type === 'event' ? ['situation', ...parts] : card.type === 'quest' ? ['done'] : spoils;
  return told.flatMap((part) => ownWordings(`realm-cards:*.${part}`, [card]));
}

/** A hero's second shape has a name, and each of its actions may have one for its button. */
const heroWordings = (hero: HeroCard): Wording[] => [
  ...names('realm-cards:*.shape', hero.shape ? [hero] : []),
  ...hero.abilities.flatMap(({ when }, index) =>
    when === 'action' ? ownWordings(`realm-cards:*.abilities.${index + 1}`, [hero]) : [],
  ),
];

export const format: Format<RealmContent> = {
  groups: ['map', 'enemyTokens', 'adventures', 'sequels', 'scenarios', 'scenarios.adventures', 'figures'],
  dispensable: new RegExp(
    `^(${[
      '(adventures|sequels)\\.\\w+',
      'skills|assets|prizes|lands',
      'scenarios\\.[^.]+\\.(adventures\\.\\w+|story)',
      `(heroes|scenarios|campaigns)(?!\\.(${FIRST_RELEASED.join('|')})$)`,
    ].join('|')})\\.[^.]+$`,
  ),
  messages(content) {
    const { scenarios } = content;
    const cards = allCards(content);
    const maps = [...mapsOf(content), ...content.lands];
    const markers = scenarios.flatMap((scenario) => scenario.markers);
    return [
      ...campaignWordings('realm', content),
      ...names('realm-cards:*.name', [...scenarios, ...cards]),
      ...prose('realm-cards:*.flavour', [...scenarios, ...cards]),
      ...scenarios.flatMap((scenario) => {
        const endings = [...scenario.wins, ...scenario.losses].map(({ ending }) => `endings.${ending}`);
        const tales = ['opening', ...endings, 'endings.fallen'];
        return [
          ...prose('realm-cards:*.', [scenario], [...tales, 'told']),
          ...tales.flatMap((part) => ownWordings(`realm-cards:*.${part}_abroad`, [scenario])),
        ];
      }),
      ...content.twists.flatMap((twist) => {
        const goals = [...(twist.scenario?.wins ?? []), ...(twist.scenario?.losses ?? [])];
        return prose(
          'realm-story:twists.*.endings.',
          [twist],
          goals.map(({ ending }) => ending),
        );
      }),
      ...cards.flatMap(storyWordings),
      ...prose('realm-cards:*.teaser', Object.values(content.sequels).flat()),
      ...ownWordings('realm-cards:*.text', [...scenarios, ...cards]),
      ...ownWordings(
        'realm-cards:*.risen',
        scenarios.flatMap(({ villain }) => villain.phases),
      ),
      ...names('realm-cards:counters.*', countersIn({ ...content, campaigns: [] })),
      ...names('realm-cards:families.*.name', content.families),
      ...prose('realm-cards:families.*.flavour', content.families),
      ...['tactic', 'elite', 'advice'].flatMap((part) => ownWordings(`realm-cards:families.*.${part}`, content.families)),
      ...names('realm-cards:builds.*.name', content.builds),
      ...prose('realm-cards:builds.*.aim', content.builds),
      ...content.heroes.flatMap(heroWordings),
      ...names('realm-cards:markers.*.name', markers),
      ...scenarios.flatMap(({ mystery: { suspects = [], tells = [] } = {} }) => [
        ...names('realm-cards:suspects.*.name', suspects),
        ...prose('realm-cards:suspects.*.flavour', suspects),
        ...names('realm-cards:tells.*.name', tells),
        ...prose('realm-cards:tells.*.', tells, ['whether', 'yes', 'no']),
      ]),
      ...own('realm-cards:*', SCENARIO_MESSAGES, scenarios),
      ...own('realm-cards:tracks.*', TRACK_MESSAGES, countersIn([scenarios, content.twists])),
      ...own('realm-cards:markers.*', MARKER_MESSAGES, markers),
      ...own(
        'realm-cards:paths.*',
        PATH_MESSAGES,
        maps.flatMap(({ paths }) => paths),
      ),
      ...names('realm-lands:*.name', [{ id: HEARTLAND }, ...content.lands]),
      ...prose('realm-lands:*.flavour', [{ id: HEARTLAND }, ...content.lands]),
      ...content.lands.flatMap(({ id, sites, regions }) => ownWordings(`realm-lands:${id}.places.*`, [...sites, ...regions])),
      ...names(
        'realm-places:*',
        maps.flatMap(({ sites, regions }) => [...sites, ...regions]),
      ),
    ];
  },
};

export const builtIn = mergeFiles(format.groups, FILES);
