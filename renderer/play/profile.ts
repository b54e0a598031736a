import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import type { ProfileEntry, ProfilesView } from '#shared/profile.ts';
import { showLasting } from './notices.ts';

/** The profiles, and the current one's records. It is filled before the first paint, and kept up to date. */
export const useProfiles = create<Partial<Omit<ProfilesView, 'warnings'>> & Pick<ProfilesView, 'all'>>(() => ({ all: [] }));

let languageKnown: Promise<unknown> = Promise.resolve();

export function showProfiles({ warnings, ...view }: ProfilesView): void {
  useProfiles.setState(view);
  void languageKnown.then(() => warnings.forEach(showLasting));
}

/** A warning waits for `language`, so that it is given in the player's own. */
export async function loadProfiles(language: Promise<unknown>): Promise<void> {
  languageKnown = Promise.allSettled([language]);
  showProfiles(await request('profiles', undefined));
}

export const profileName = ({ name }: Pick<ProfileEntry, 'name'>): string => name || i18next.t('records:profile.unnamed');

/** The profile that began a save, if it is on this computer. Any other game is for whoever plays it on. */
export const ownerOf = ({ profile }: { profile?: string }, all: ProfileEntry[]): ProfileEntry | undefined =>
  all.find(({ id, aliases }) => profile !== undefined && (id === profile || aliases.includes(profile)));

export const useCurrentProfile = (): ProfileEntry | undefined =>
  useProfiles(({ all, current }) => all.find(({ id }) => id === current));
