import { range } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import { afterMatch, travel } from '#main/storage/new-match.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import { type CampaignSave, resumed, type Save, type Stored } from '#main/storage/stored.ts';
import type { CampaignAction } from '#shared/campaign/progress.ts';
import { type BotLevel, isOutcome } from '#shared/game.ts';

/** A lost match may be played again without end, so a campaign that takes more than these is left unfinished. */
const MOST_MATCHES = 200;
const MOST_STEPS = 20_000;
/** The losses at one match after which the computer lowers the difficulty, as a player would. */
const PATIENCE = { hard: 10, standard: 20, gentle: Number.POSITIVE_INFINITY };

/** The computer's choice between matches: `normal` in a camp, and chance for the story. Undefined once the campaign is over. */
export function campaignChoice(save: CampaignSave, level: BotLevel, random: Random): CampaignAction | undefined {
  const campaign = resumed(save);
  const actions = campaign.actions.filter(({ type }) => type !== 'turnBack' && type !== 'ease');
  if (actions.length === 0) return undefined;
  const { journal, difficulty } = save.campaign;
  const tries = journal.filter(({ node, match }) => match && node === campaign.node.id).length;
  const ease = campaign.actions.find(({ type }) => type === 'ease');
  if (ease && tries >= PATIENCE[difficulty]) return ease;
  if (level === 'random') return random.pick(actions);
  return campaign.campChoice(range(save.players.length), random) ?? random.pick(actions.filter(({ type }) => type !== 'camp'));
}

/** Plays a save to the end of its game or campaign, with a save and a load at each node. `play` is to finish each match. */
export function playThrough(first: Stored, level: BotLevel, random: Random, play: (save: Save) => void) {
  let save = first;
  for (let matches = 0, steps = 0; steps < MOST_STEPS; steps++) {
    const node = save.campaign?.journal.length;
    if (save.match) {
      if (matches++ === MOST_MATCHES) break;
      play(save);
      if (!isOutcome(save.match.next)) break;
      const ended = decodeSave(encodeSave(save));
      if (!ended.match || !ended.campaign) return { save, finished: true };
      save = afterMatch(ended);
    } else {
      const choice = campaignChoice(save, level, random);
      if (!choice) return { save, finished: true };
      save = travel(save, choice);
    }
    if (save.campaign?.journal.length !== node) save = decodeSave(encodeSave(save));
  }
  return { save, finished: false };
}
