// How long the hall and the records take to open, with and without a long history.
import { randomUUID } from 'node:crypto';
import { link, rm } from 'node:fs/promises';
import { range } from '#main/engine/list.ts';
import { writeSave } from '#main/storage/save.ts';
import { launch, newUserData, savePath } from '#test/e2e/app.ts';
import { arranged } from '#test/support/arranged.ts';
import { inventedResults, putProfile } from '#test/support/history.ts';
import { playOn } from '#test/support/stored.ts';

export const RECORDED = 5000;
/** In milliseconds: time for the hall's table to be drawn, and for the library to be looked through. */
const REST = 4000;
/** NTFS gives a file at most 1,024 names. */
const LINKS = 1000;

/** From the click until the frame after the one that shows the last deed. */
const OPEN_RECORDS = `new Promise((done) => {
  const began = performance.now();
  [...document.querySelectorAll('button')].find((button) => button.textContent === 'Records').click();
  const shown = () => document.querySelector('[role=dialog] [data-done]');
  const look = () => requestAnimationFrame(() => (shown() ? setTimeout(() => done(performance.now() - began)) : look()));
  look();
})`;

async function folderWith(recorded: number, saved: number): Promise<string> {
  const userData = await newUserData();
  const results = inventedResults(recorded);
  await putProfile(userData, results);
  const save = { ...playOn(arranged({ game: 'arena' })), matchId: results[0]?.id };
  let original = '';
  for (const index of range(saved)) {
    const path = savePath(userData, randomUUID());
    if (index % LINKS > 0) await link(original, path);
    else await writeSave(path, save, { savedAt: Date.now(), revisions: [] });
    if (index % LINKS === 0) original = path;
  }
  return userData;
}

async function timed(userData: string): Promise<{ hall: number; records: number }> {
  const began = performance.now();
  const app = await launch({ size: null, userData, settings: {} });
  try {
    await app.page.locator('button[aria-label="New game of Realm"]').waitFor();
    const hall = performance.now() - began;
    await app.page.waitForTimeout(REST);
    return { hall, records: await app.page.evaluate<number>(OPEN_RECORDS) };
  } finally {
    await app.quit();
  }
}

/** The folders take turns, so that a slow spell of the machine falls on all. The first turn only fills their caches. */
export async function openingTimes(turns: number) {
  const arm = async (recorded: number, saved: number) => ({
    userData: await folderWith(recorded, saved),
    hall: [] as number[],
    records: [] as number[],
  });
  const arms = { none: await arm(0, 0), recorded: await arm(RECORDED, 0), saved: await arm(RECORDED, RECORDED) };
  try {
    for (const turn of range(turns + 1))
      for (const each of Object.values(arms)) {
        const { hall, records } = await timed(each.userData);
        if (turn === 0) continue;
        each.hall.push(hall);
        each.records.push(records);
      }
  } finally {
    for (const { userData } of Object.values(arms)) await rm(userData, { recursive: true, force: true, maxRetries: 5 });
  }
  return arms;
}
