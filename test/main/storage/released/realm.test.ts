import { testReleasedSaves } from './saves.ts';

testReleasedSaves('realm');
