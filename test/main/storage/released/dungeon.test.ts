import { testReleasedSaves } from './saves.ts';

testReleasedSaves('dungeon');
