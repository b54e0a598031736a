import { testReleasedSaves } from './saves.ts';

testReleasedSaves('arena');
