import { FILES } from '#assets/content/realm.ts';
import { campaignWordings } from '#main/engine/campaign/wordings.ts';
import { type Format, names, ownWordings, prose } from '#main/engine/format.ts';
import { mergeFiles } from '#main/engine/merge.ts';
import { countersIn } from '#shared/cards/validate.ts';
import { allCards, mapsOf, type RealmContent } from '#shared/games/realm/content.ts';
import { MARKER_MESSAGES, PATH_MESSAGES, SCENARIO_MESSAGES } from '#shared/games/realm/messages.ts';

const FORMS = ['', '_zero', '_one', '_few', '_many', '_other'];

/** The messages that a thing may give in place of the game's own, in any plural form. */
const own = (key: string, parts: readonly string[], things: readonly { id: string }[]) =>
  parts.flatMap((part) => FORMS.flatMap((form) => ownWordings(`${key}.${part}${form}`, things)));

export const format: Format<RealmContent> = {
  groups: ['map', 'enemyTokens', 'adventures', 'scenarios', 'scenarios.adventures', 'figures'],
  messages(content) {
    const { scenarios } = content;
    const cards = allCards(content);
    const maps = mapsOf(content);
    const markers = scenarios.flatMap((scenario) => scenario.markers);
    return [
      ...campaignWordings('realm', content),
      ...names('realm-cards:*.name', [...scenarios, ...cards]),
      ...prose('realm-cards:*.flavour', [...scenarios, ...cards]),
      ...scenarios.flatMap((scenario) => {
        const endings = [...scenario.wins, ...scenario.losses].map(({ ending }) => `endings.${ending}`);
        return prose('realm-cards:*.', [scenario], ['opening', 'told', ...endings, 'endings.fallen']);
      }),
      ...content.twists.flatMap((twist) => {
        const goals = [...(twist.scenario?.wins ?? []), ...(twist.scenario?.losses ?? [])];
        return prose(
          'realm-story:twists.*.endings.',
          [twist],
          goals.map(({ ending }) => ending),
        );
      }),
      ...ownWordings('realm-cards:*.text', [...scenarios, ...cards]),
      ...ownWordings(
        'realm-cards:*.risen',
        scenarios.flatMap(({ villain }) => villain.phases),
      ),
      ...names('realm-cards:counters.*', countersIn({ ...content, campaigns: [] })),
      ...names('realm-cards:markers.*.name', markers),
      ...own('realm-cards:*', SCENARIO_MESSAGES, scenarios),
      ...own('realm-cards:markers.*', MARKER_MESSAGES, markers),
      ...own(
        'realm-cards:paths.*',
        PATH_MESSAGES,
        maps.flatMap(({ paths }) => paths),
      ),
      ...names(
        'realm-places:*',
        maps.flatMap(({ sites, regions }) => [...sites, ...regions]),
      ),
    ];
  },
};

export const builtIn = mergeFiles(format.groups, FILES);
