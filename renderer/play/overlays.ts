import { create } from 'zustand';
import type { GameId } from '#shared/game.ts';

/** The dialogs that are open. The game menu may lie under any of the others. */
interface Overlays {
  menu: boolean;
  top:
    | 'learn'
    | 'campaigns'
    | 'rulebook'
    | 'compendium'
    | 'settings'
    | 'packs'
    | 'choosePacks'
    | 'credits'
    | 'controls'
    | 'saves'
    | 'records'
    | 'profiles'
    | 'saveAs'
    | 'shareCode'
    | 'enterCode'
    | 'daily'
    | 'campaign'
    | 'party'
    | 'handOver'
    | null;
  /** The number of the rule at which the rulebook opens, such as R7. */
  rule: string | null;
  /** The game at which the records open. */
  game: GameId | null;
}

const CLOSED: Overlays = { menu: false, top: null, rule: null, game: null };

export const useOverlays = create<Overlays>(() => CLOSED);

export const openRulebook = (rule?: string): void => useOverlays.setState({ top: 'rulebook', rule: rule ?? null });
export const openLearn = (): void => useOverlays.setState({ top: 'learn' });
export const openCampaigns = (): void => useOverlays.setState({ top: 'campaigns' });
export const openCompendium = (): void => useOverlays.setState({ top: 'compendium' });
export const openSettings = (): void => useOverlays.setState({ top: 'settings' });
export const openPacks = (): void => useOverlays.setState({ top: 'packs' });
export const openPackChoice = (): void => useOverlays.setState({ top: 'choosePacks' });
export const openCredits = (): void => useOverlays.setState({ top: 'credits' });
export const openControls = (): void => useOverlays.setState({ top: 'controls' });
export const openRecords = (game?: GameId): void => useOverlays.setState({ top: 'records', game: game ?? null });
export const openProfiles = (): void => useOverlays.setState({ top: 'profiles' });
export const openSaves = (): void => useOverlays.setState({ top: 'saves' });
export const openSaveAs = (): void => useOverlays.setState({ top: 'saveAs' });
export const openShareCode = (): void => useOverlays.setState({ top: 'shareCode' });
export const openEnterCode = (): void => useOverlays.setState({ top: 'enterCode' });
export const openDaily = (): void => useOverlays.setState({ top: 'daily' });
export const openCampaign = (): void => useOverlays.setState({ top: 'campaign' });
export const openParty = (): void => useOverlays.setState({ top: 'party' });
export const openHandOver = (): void => useOverlays.setState({ top: 'handOver' });
export const openGameMenu = (): void => useOverlays.setState({ menu: true });
export const closeTop = (): void => useOverlays.setState({ top: null });
export const closeOverlays = (): void => useOverlays.setState(CLOSED);
