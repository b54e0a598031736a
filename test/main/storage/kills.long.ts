import { test } from 'vitest';
import { expectToSurvive } from './killing.ts';

test('after each of 200 kills the game resumes, at most one action back', () => expectToSurvive(200, 2));
