import { testReleasedSaves } from './saves.ts';

testReleasedSaves('battle');
