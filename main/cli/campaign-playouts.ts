import { setImmediate as nextTurn } from 'node:timers/promises';
import { graphsOf } from '#main/engine/campaign/begin.ts';
import { at, range, sum } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { newCampaign } from '#main/storage/new-match.ts';
import { packMatch } from '#main/storage/past-matches.ts';
import { writeSave } from '#main/storage/save.ts';
import { pastIdOf, resumed, type Save } from '#main/storage/stored.ts';
import { type Decision, isOutcome } from '#shared/game.ts';
import { idsOf } from '#shared/id.ts';
import { contentWithPacks } from './content.ts';
import { playThrough } from './play-campaign.ts';
import { readPlayerList } from './player-list.ts';
import {
  digestOf,
  means,
  measuresOf,
  type Plan,
  type Playout,
  playOut,
  playouts,
  savePathOf,
  scenariosOf,
  seedsOf,
} from './playouts.ts';

/** As `playouts`, where each game is a whole campaign. The seats do not move round, so the first one named is the player. */
async function* campaignPlayouts(plan: Plan, id: string, first: number, stride: number): AsyncGenerator<Playout> {
  const { game, seats, difficulty, oneLife, stopAfter } = plan;
  const { content, packed } = await contentWithPacks(game, plan.pack);
  const known = idsOf(graphsOf(content));
  if (!known.includes(id)) throw new Error(`there is no campaign "${id}"; choose from ${known.join(', ')}`);
  const [usual] = scenariosOf(plan, content);
  if (!usual) throw new Error(`${game} cannot be played with ${seats.length} seats`);
  const own = plan.list === undefined ? undefined : await readPlayerList(plan.list, game, content);
  const options = own ? own.kit.seat(usual.options, 0, own.list) : usual.options;
  const players = seats.map((control) => ({ name: '', control }));
  const seeds = seedsOf(plan);

  for (let index = first; index < plan.games; index += stride) {
    await nextTurn();
    const { table: seed, bots } = at(seeds, index);
    const random = Random.seeded(bots);
    const played: Save[] = [];
    const decisions = () => sum(played, ({ match }) => match.decisions);
    const began = performance.now();
    const start = newCampaign({ game, players, content, packed }, { id, seed, options, difficulty, oneLife });
    const { save, finished } = playThrough(start, at(seats, 0), random, (chapter) => {
      const { match } = chapter;
      const fixedMove = (decision: Decision) =>
        decision.seat === 0 ? own?.kit.build?.(match.state, decision, own.list) : undefined;
      try {
        playOut(match, seats, random, { ...plan, fixedMove, stopAfter: stopAfter && stopAfter - decisions() });
      } catch (cause) {
        const where = `campaign ${index + 1} failed in match ${played.length + 1}, at decision ${match.decisions}`;
        throw new Error(`${where}: ${(cause as Error).message}`, { cause });
      }
      played.push(chapter);
    });
    const seconds = (performance.now() - began) / 1000;
    if (plan.saveDir) {
      const past: Record<string, string> = {};
      for (const each of played) if (isOutcome(each.match.next)) past[pastIdOf(each)] = await packMatch(each);
      await writeSave(savePathOf(plan, plan.saveDir, index), { ...save, past });
    }
    const { progress, party, record } = resumed({ ...save, campaign: save.campaign ?? start.campaign });
    const { journal, carried, flags } = record;
    const winners = range(seats.length).filter((seat) => progress.status === (seat < party.length ? 'won' : 'lost'));
    const matches = journal.flatMap(({ node, match }) => (match ? { node, won: match.result === 'won' } : []));
    yield {
      index,
      scenario: id,
      round: matches.length,
      seconds,
      sides: party,
      outcome: finished ? { winners, ending: progress.node } : null,
      decisions: decisions(),
      digest: digestOf([carried, flags, played.map(({ match }) => match.state)]),
      measures: means(played.map(({ match }) => measuresOf(match))),
      run: { nodes: journal.map(({ node }) => node), matches },
    };
  }
}

/** Each `stride`-th game or campaign of the plan, from `first`. */
export const playoutsOf = (plan: Plan, first = 0, stride = 1): AsyncGenerator<Playout> =>
  plan.campaign === undefined ? playouts(plan, first, stride) : campaignPlayouts(plan, plan.campaign, first, stride);
