import { testReleasedSaves } from './saves';

testReleasedSaves('battle');
