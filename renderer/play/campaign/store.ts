import { create } from 'zustand';
import type { CampaignSnapshot } from '#shared/ipc.ts';

interface CampaignOnTable {
  /** The campaign whose map is on the table. While a match is, this is null. */
  shown: CampaignSnapshot | null;
  /** The party's figure is on its way, and the panel waits for it. Only the map sets this. */
  travelling: boolean;
  /** The node to which the choice under the pointer or the focus leads. */
  pointed: string | null;
}

export const useCampaign = create<CampaignOnTable>(() => ({ shown: null, travelling: false, pointed: null }));
