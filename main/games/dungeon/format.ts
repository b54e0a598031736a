import adventures from '../../../assets/content/dungeon/adventures.json' with { type: 'json' };
import campaigns from '../../../assets/content/dungeon/campaigns.json' with { type: 'json' };
import encounters from '../../../assets/content/dungeon/encounters.json' with { type: 'json' };
import figures from '../../../assets/content/dungeon/figures.json' with { type: 'json' };
import heroes from '../../../assets/content/dungeon/heroes.json' with { type: 'json' };
import monsters from '../../../assets/content/dungeon/monsters.json' with { type: 'json' };
import objects from '../../../assets/content/dungeon/objects.json' with { type: 'json' };
import powers from '../../../assets/content/dungeon/powers.json' with { type: 'json' };
import tiles from '../../../assets/content/dungeon/tiles.json' with { type: 'json' };
import treasure from '../../../assets/content/dungeon/treasure.json' with { type: 'json' };
import villains from '../../../assets/content/dungeon/villains.json' with { type: 'json' };
import { type Format, mergeFiles } from '../../engine/merge';

export const format: Format = {
  groups: ['figures'],
};

export const builtIn = mergeFiles(format.groups, [
  heroes,
  powers,
  monsters,
  villains,
  objects,
  encounters,
  treasure,
  tiles,
  adventures,
  campaigns,
  figures,
]);
