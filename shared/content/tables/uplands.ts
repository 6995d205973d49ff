import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from './build';

const hills = percentileTable('hills', 'Hills', [
  [3, 'Somebody is resting at the top of the climb, and has watched the whole ascent.', rollOn('wayfarers')],
  [
    3,
    '2d4 bandits rise from the heather above a narrow place. Several more, on inspection, are hats on sticks.',
    meet({ bandit: '2d4' }),
  ],
  [
    3,
    'Cloud comes down and every sheep track looks like the road. Without a good guide, 1d4+1 hours are lost.',
    { takes: { hours: '1d4+1' } },
  ],
  [2, 'A ruined watchtower still has one dry room.', rollOn('finds')],
  [
    2,
    '1d4+2 lead miners are digging at a fallen adit with their hands. Someone inside is knocking.',
    meet({ commoner: '1d4+2' }),
  ],
  [2, 'Nine standing stones crown the ridge. Counted again, there are ten.', rollOn('omens')],
  [
    2,
    'A hand reaches up for a hold on a sunny ledge, and finds an adder.',
    { ...meet({ adder: '1' }, 'peaceful'), ...poison('adder-venom', 'one') },
  ],
  [1, '1d4+2 wolves keep pace along the skyline, waiting to see who limps.', meet({ wolf: '1d4+2' })],
  [
    1,
    'Rain has opened the side of a green mound. Gold glints within, past a low stone door.',
    trap(4, {
      name: 'Hanging lintel',
      kind: 'Deadfall',
      maker: 'The barrow builders',
      damage: '3d6',
      notes: 'The second step drops the lintel. Beyond lies a torc worth 120 coins, which will be missed.',
    }),
  ],
  [
    1,
    'A spring so clear that the pebbles seem to float. Someone has drunk before the glass frogs are noticed.',
    disease('glassbone', 'one'),
  ],
]);

const mountains = percentileTable('mountains', 'Mountains', [
  [
    4,
    'The path has slid into the gorge. It is thirty feet of ledge, one boot wide, or 1d4+2 hours round.',
    { takes: { hours: '1d4+2' } },
  ],
  [
    3,
    'A refuge hut, with dry wood and 1d6+1 rations. Over the door is cut: LEAVE WHAT YOU CAN.',
    { gives: { rations: '1d6+1' } },
  ],
  [
    3,
    'A pinch of snow drops from the overhang. Above it, the tip of a long tail twitches.',
    meet({ 'crag-cat': '1' }, 'hostile'),
  ],
  [
    2,
    'Someone has been lagging since the last zigzag, and now sits down in the snow with blue lips.',
    disease('thin-blood', 'one'),
  ],
  [2, 'The thaw has given back one of last year’s travellers, still holding something.', rollOn('finds')],
  [
    2,
    'Two cairns mark two different paths. Only one of the cairns has snow on it.',
    meet({ cairnback: '1' }),
  ],
  [2, 'A shout comes back off the cliffs, and the echo adds a word.', rollOn('omens')],
  [
    1,
    'A crack runs across the snowfield overhead, with a sound like torn linen. There are 1d4+1 rounds to reach the rocks.',
  ],
  [
    1,
    'A bandit chief and 1d4+1 frostbitten followers hold the only bridge. They want boots.',
    meet({ 'bandit-chief': '1', bandit: '1d4+1' }),
  ],
  [
    1,
    'A stout new handrope has been fixed along the worst of the ledge.',
    trap(3, {
      name: 'False handrope',
      kind: 'Deadfall',
      maker: 'Wreckers',
      damage: '2d8',
      notes: 'A hard pull draws the peg from a crib of boulders. The wreckers collect at the bottom.',
    }),
  ],
]);

const night = percentileTable('upland-night', 'Hills and mountains by night', [
  [4, 'A gust takes a tent clean off its pegs and bowls it toward the edge.'],
  [3, '2d3 wolves, all ribs, come straight in after the animals.', meet({ wolf: '2d3' }, 'hostile')],
  [3, 'The cloud tears open, and for a moment the watch can see for fifty miles.', rollOn('omens')],
  [
    2,
    'The flames lean against the wind. 1d3+1 rime hounds stand where they point, breathing in.',
    meet({ 'rime-hound': '1d3+1' }),
  ],
  [2, 'Far below, a lantern is climbing toward the camp, and stumbling often.', rollOn('wayfarers')],
  [2, 'Two green eyes, level with the top of the tallest rock.', meet({ 'crag-cat': '1' })],
  [2, 'On the next peak a beacon flares, then another beyond it. Somewhere a war has begun.'],
  [1, 'The pile of stones that made such a good windbreak gets up.', meet({ cairnback: '1' })],
  [
    1,
    'A tall figure in green bronze bows, and announces that dinner is served. One sleeper murmurs, “Coming.”',
    { ...meet({ 'barrow-steward': '1' }), ...disease('barrow-sleep', 'one') },
  ],
]);

export const UPLAND_TABLES: Table[] = [hills, mountains, night];
