import { expect, test } from 'vitest';
import { expectToSurvive } from './killing.ts';
import { expectCampaignsToSurvive } from './killing-campaigns.ts';

test('after each of 200 kills the game resumes, at most one action back', () => expectToSurvive(200, 2));

test('200 kills between and inside matches cost a campaign no choice, purchase or result, and count none twice', async () => {
  const inMatches = await expectCampaignsToSurvive(200, 2);
  console.log(`${inMatches} of the kills left a match on the table.`);
  expect(Math.min(inMatches, 200 - inMatches)).toBeGreaterThan(25);
});
