import adventures from './dungeon/adventures.json' with { type: 'json' };
import campaigns from './dungeon/campaigns.json' with { type: 'json' };
import crypts from './dungeon/crypts.json' with { type: 'json' };
import deep from './dungeon/deep.json' with { type: 'json' };
import descent from './dungeon/descent.json' with { type: 'json' };
import encounters from './dungeon/encounters.json' with { type: 'json' };
import figures from './dungeon/figures.json' with { type: 'json' };
import furnishings from './dungeon/furnishings.json' with { type: 'json' };
import heroes from './dungeon/heroes.json' with { type: 'json' };
import monsters from './dungeon/monsters.json' with { type: 'json' };
import newcomers from './dungeon/newcomers.json' with { type: 'json' };
import objects from './dungeon/objects.json' with { type: 'json' };
import powers from './dungeon/powers.json' with { type: 'json' };
import regions from './dungeon/regions.json' with { type: 'json' };
import saga from './dungeon/saga.json' with { type: 'json' };
import tiles from './dungeon/tiles.json' with { type: 'json' };
import treasure from './dungeon/treasure.json' with { type: 'json' };
import twists from './dungeon/twists.json' with { type: 'json' };
import villains from './dungeon/villains.json' with { type: 'json' };

/** The built-in content, in the order in which it is merged. */
export const FILES = [
  regions,
  heroes,
  powers,
  newcomers,
  monsters,
  villains,
  objects,
  furnishings,
  encounters,
  treasure,
  tiles,
  adventures,
  crypts,
  deep,
  twists,
  campaigns,
  saga,
  descent,
  figures,
];
