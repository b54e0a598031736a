import type { Graph } from '#shared/campaign/graph.ts';
import { countersIn } from '#shared/cards/validate.ts';
import type { TwistContent } from '#shared/twists.ts';
import { names, ownWordings, prose, type Wording } from '../format.ts';

function wordingsOf(key: string, { nodes, epilogue = [] }: Graph): Wording[] {
  const matches = nodes.filter(({ type }) => type === 'match');
  const scenes = nodes.filter(({ type }) => type === 'scene');
  const others = nodes.filter(({ type }) => type === 'camp' || type === 'ending');
  return [
    ...names(`${key}.nodes.*.name`, scenes),
    ...prose(`${key}.nodes.*.text`, scenes),
    // A camp or an ending has usual words in every language, which a stand-in would hide.
    ...['name', 'text'].flatMap((part) => ownWordings(`${key}.nodes.*.${part}`, others)),
    // A match goes by its scenario's words unless it has its own.
    ...['name', 'text', 'won', 'lost', 'drawn'].flatMap((part) => ownWordings(`${key}.nodes.*.${part}`, matches)),
    ...nodes.flatMap((node) => {
      const [choice, choices] = [`${key}.nodes.${node.id}.choices.*`, (node.type === 'scene' && node.choices) || []];
      return [
        ...names(`${choice}.name`, choices),
        ...prose(`${choice}.outcome`, choices),
        ...ownWordings(`${choice}.closed`, choices),
      ];
    }),
    ...prose(`${key}.epilogue.*`, epilogue),
  ];
}

/** The messages of a game's campaigns and twists. */
export function campaignWordings(game: string, { campaigns, twists }: TwistContent & { campaigns: Graph[] }): Wording[] {
  const story = `${game}-story:`;
  return [
    ...names(`${story}campaigns.*.name`, campaigns),
    ...prose(`${story}campaigns.*.about`, campaigns),
    ...names(
      `${story}campaigns.*.record`,
      campaigns.filter(({ record }) => record),
    ),
    ...campaigns.flatMap((graph) => [
      ...wordingsOf(`${story}campaigns.${graph.id}`, graph),
      // A flag with a name is shown to the player.
      ...ownWordings(`${story}campaigns.${graph.id}.flags.*`, countersIn(graph)),
    ]),
    // What a camp with no words of its own is told by.
    ...ownWordings(`${story}camp.*`, [{ id: 'name' }, { id: 'text' }]),
    ...names(`${story}twists.*.name`, twists),
    ...prose(`${story}twists.*.flavour`, twists),
    ...ownWordings(`${story}twists.*.text`, twists),
  ];
}
