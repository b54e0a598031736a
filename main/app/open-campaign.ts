import { type CampaignSave, resumed } from '#main/storage/stored.ts';
import type { CampaignSnapshot } from '#shared/ipc.ts';
import type { Surroundings } from './open-game.ts';

/** The campaign whose map is on the table. */
export class OpenCampaign {
  constructor(
    public id: string,
    readonly save: CampaignSave,
    private readonly around: Pick<Surroundings, 'nextSerial' | 'autosave'>,
  ) {}

  amend(change: Partial<Omit<CampaignSave, 'match'>> = {}): void {
    this.around.autosave(this.id, Object.assign(this.save, change));
  }

  snapshot(): CampaignSnapshot {
    const { game, content, packed, players } = this.save;
    return { id: this.id, serial: this.around.nextSerial(), game, content, packed, players, campaign: resumed(this.save).view };
  }
}
