import { create } from 'zustand';
import { type Settings, settingsSchema } from '#shared/settings.ts';
import { request } from './bridge.ts';

export const useSettings = create<Settings>(() => settingsSchema.parse({}));

export async function loadSettings(): Promise<void> {
  useSettings.setState(await request('settings', undefined));
}

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  useSettings.setState(change);
  await request('changeSettings', useSettings.getState());
}

export function reducedMotion(): boolean {
  const { motion } = useSettings.getState();
  return motion === 'system' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
}
