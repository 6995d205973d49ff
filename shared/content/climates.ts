import type { Climate, Temperature, WeatherTable } from '../model';

type Line = [weight: number, name: string, pace?: number, temperature?: Temperature];

/** Tells the stock weather that `obscures` by its name. No rule may go by that. */
export function isFogOrStorm(name: string): boolean {
  return /\b(fog|mist)|storm|thunder|blizzard|whiteout|low cloud|blowing dust|squall|gale|typhoon|hurricane/i.test(
    name,
  );
}

/** The same for `isCloudy`. */
export function isCloudy(name: string): boolean {
  return /overcast|grey|\brain|showers|drizzle|downpour|cloudburst|sleet|^(summer |drifting )?snow$/i.test(
    name,
  );
}

/** Each table's weights add up to 20, so that a GM can roll it on a real d20. */
function d20(...lines: Line[]): WeatherTable {
  return lines.map(([weight, name, pace = 100, temperature = 'mild']) => ({
    name,
    pace,
    temperature,
    ...(isFogOrStorm(name) && { obscures: true }),
    ...(isCloudy(name) && { isCloudy: true }),
    weight,
  }));
}

const temperate: Climate = {
  id: 'temperate',
  name: 'Temperate',
  seasons: {
    spring: d20(
      [7, 'Bright and breezy'],
      [5, 'Overcast'],
      [4, 'Showers'],
      [2, 'Steady rain', 80],
      [1, 'Morning fog', 90],
      [1, 'Late frost', 100, 'cold'],
    ),
    summer: d20(
      [9, 'Fine and warm'],
      [4, 'High cloud'],
      [3, 'Warm rain', 90],
      [2, 'Thunderstorms', 70],
      [2, 'Sweltering', 90, 'heat'],
    ),
    autumn: d20(
      [5, 'Crisp and clear'],
      [5, 'Overcast'],
      [4, 'Steady rain', 80],
      [3, 'Morning fog', 90],
      [2, 'Gale', 70],
      [1, 'Early frost', 100, 'cold'],
    ),
    winter: d20(
      [6, 'Grey and raw'],
      [5, 'Hard frost', 100, 'cold'],
      [3, 'Rain and mud', 70],
      [3, 'Sleet', 80, 'cold'],
      [2, 'Snow', 60, 'cold'],
      [1, 'Snowstorm', 30, 'cold'],
    ),
  },
};

const marsh: Climate = {
  id: 'marsh',
  name: 'Marsh',
  seasons: {
    spring: d20(
      [6, 'Watery sun'],
      [5, 'Drizzle'],
      [4, 'Low mist', 90],
      [2, 'Downpour', 70],
      [2, 'Thick fog', 60],
      [1, 'Floodwater', 40],
    ),
    summer: d20(
      [6, 'Close and hazy'],
      [5, 'Steaming heat', 80, 'heat'],
      [4, 'Wind in the reeds'],
      [3, 'Thunderstorms', 70],
      [2, 'Low mist', 90],
    ),
    autumn: d20(
      [5, 'Drizzle'],
      [5, 'Thick fog', 60],
      [4, 'Still and golden'],
      [4, 'Downpour', 70],
      [2, 'Floodwater', 40],
    ),
    winter: d20(
      [6, 'Grey and raw'],
      [5, 'Freezing fog', 60, 'cold'],
      [4, 'Sleet', 80, 'cold'],
      [3, 'Thin ice', 50, 'cold'],
      [2, 'Frozen hard', 120, 'cold'],
    ),
  },
};

const highland: Climate = {
  id: 'highland',
  name: 'Highland',
  seasons: {
    spring: d20(
      [7, 'Clear and keen'],
      [4, 'Low cloud', 90],
      [4, 'Biting wind', 100, 'cold'],
      [2, 'Sleet', 80, 'cold'],
      [2, 'Snow', 60, 'cold'],
      [1, 'Blizzard', 20, 'cold'],
    ),
    summer: d20(
      [9, 'Clear for miles'],
      [4, 'Low cloud', 90],
      [4, 'Showers'],
      [2, 'Hail and thunder', 60],
      [1, 'Summer snow', 80, 'cold'],
    ),
    autumn: d20(
      [5, 'Clear and keen'],
      [5, 'Driving rain', 70],
      [4, 'Low cloud', 90],
      [3, 'Biting wind', 100, 'cold'],
      [3, 'Snow', 60, 'cold'],
    ),
    winter: d20(
      [6, 'Snow', 60, 'cold'],
      [5, 'Blue and bitter', 90, 'cold'],
      [4, 'Deep drifts', 40, 'cold'],
      [3, 'Blizzard', 20, 'cold'],
      [1, 'Whiteout', 0, 'cold'],
      [1, 'Sudden thaw', 70],
    ),
  },
};

const desert: Climate = {
  id: 'desert',
  name: 'Desert',
  seasons: {
    spring: d20(
      [7, 'White glare', 100, 'heat'],
      [6, 'Dry and clear'],
      [3, 'Hot wind', 90, 'heat'],
      [2, 'Blowing dust', 70],
      [1, 'Dust storm', 30],
      [1, 'Cloudburst', 60],
    ),
    summer: d20(
      [9, 'White glare', 100, 'heat'],
      [5, 'Furnace heat', 70, 'heat'],
      [3, 'Hot wind', 90, 'heat'],
      [2, 'Dust storm', 30, 'heat'],
      [1, 'High cloud'],
    ),
    autumn: d20(
      [8, 'Dry and clear'],
      [6, 'White glare', 100, 'heat'],
      [3, 'Blowing dust', 70],
      [2, 'Dry lightning'],
      [1, 'Dust storm', 30],
    ),
    winter: d20(
      [10, 'Cool and clear'],
      [4, 'High cloud'],
      [3, 'Knife-edged wind', 90, 'cold'],
      [2, 'Blowing dust', 70],
      [1, 'Cloudburst', 60],
    ),
  },
};

const coast: Climate = {
  id: 'coast',
  name: 'Coast',
  seasons: {
    spring: d20(
      [7, 'Fresh breeze'],
      [4, 'Sun and showers'],
      [3, 'Following wind', 120],
      [3, 'Sea fog', 70],
      [2, 'Squalls', 80],
      [1, 'Gale', 40],
    ),
    summer: d20(
      [9, 'Blue and sparkling'],
      [4, 'Following wind', 120],
      [3, 'Sea fog', 70],
      [2, 'Hot and windless', 80, 'heat'],
      [2, 'Squalls', 80],
    ),
    autumn: d20(
      [6, 'Fresh breeze'],
      [5, 'Driving rain', 70],
      [3, 'Sea fog', 70],
      [3, 'Gale', 40],
      [2, 'Following wind', 120],
      [1, 'Great storm', 0],
    ),
    winter: d20(
      [6, 'Grey and raw'],
      [4, 'Pale sun'],
      [4, 'Sleet', 80, 'cold'],
      [3, 'Gale', 40],
      [2, 'Freezing spray', 70, 'cold'],
      [1, 'Great storm', 0, 'cold'],
    ),
  },
};

const tropical: Climate = {
  id: 'tropical',
  name: 'Tropical',
  seasons: {
    spring: d20(
      [7, 'Green shade'],
      [5, 'Steaming heat', 80, 'heat'],
      [5, 'Rain at noon', 90],
      [2, 'Thunderstorms', 70],
      [1, 'Cloudburst', 50],
    ),
    summer: d20(
      [6, 'Monsoon rain', 60],
      [5, 'Steaming heat', 80, 'heat'],
      [4, 'Rain at noon', 90],
      [3, 'Hot and breathless', 70, 'heat'],
      [2, 'Floodwater', 30],
    ),
    autumn: d20(
      [6, 'Rain at noon', 90],
      [5, 'Dripping mist', 90],
      [4, 'Steaming heat', 80, 'heat'],
      [4, 'Green shade'],
      [1, 'Typhoon', 0],
    ),
    winter: d20(
      [10, 'Dry and warm'],
      [4, 'Dripping mist', 90],
      [3, 'Hot and breathless', 70, 'heat'],
      [3, 'Passing showers'],
    ),
  },
};

const arctic: Climate = {
  id: 'arctic',
  name: 'Arctic',
  seasons: {
    spring: d20(
      [6, 'Sun on hard snow', 110, 'cold'],
      [5, 'Biting wind', 90, 'cold'],
      [4, 'Thaw and slush', 60],
      [3, 'Snow', 60, 'cold'],
      [2, 'Blizzard', 20, 'cold'],
    ),
    summer: d20(
      [8, 'Sun at midnight'],
      [4, 'Still, with clouds of flies', 90],
      [4, 'Cold drizzle', 90],
      [3, 'Fog off the ice', 70],
      [1, 'Summer snow', 80, 'cold'],
    ),
    autumn: d20(
      [6, 'Hard frost', 100, 'cold'],
      [4, 'Low red sun'],
      [4, 'Sleet', 80, 'cold'],
      [4, 'Snow', 60, 'cold'],
      [2, 'Blizzard', 20, 'cold'],
    ),
    winter: d20(
      [7, 'Still and starlit', 80, 'cold'],
      [5, 'Drifting snow', 60, 'cold'],
      [3, 'Ice fog', 50, 'cold'],
      [3, 'Blizzard', 20, 'cold'],
      [2, 'Whiteout', 0, 'cold'],
    ),
  },
};

const riverValley: Climate = {
  id: 'river-valley',
  name: 'River valley',
  seasons: {
    spring: d20(
      [7, 'Bright on the water'],
      [4, 'Showers'],
      [3, 'Morning mist', 90],
      [3, 'Fair wind', 120],
      [2, 'High brown water', 70],
      [1, 'In full flood', 20],
    ),
    summer: d20(
      [8, 'Warm and lazy'],
      [4, 'Low water', 70],
      [3, 'Fair wind', 120],
      [3, 'Thunderstorms', 70],
      [2, 'Hot and windless', 80, 'heat'],
    ),
    autumn: d20(
      [6, 'Still and golden'],
      [5, 'Morning mist', 90],
      [4, 'Steady rain', 90],
      [2, 'Fog all day', 50],
      [2, 'High brown water', 70],
      [1, 'Early frost', 100, 'cold'],
    ),
    winter: d20(
      [7, 'Grey and raw'],
      [4, 'Ice along the banks', 80, 'cold'],
      [4, 'Sleet', 80, 'cold'],
      [2, 'Freezing fog', 50, 'cold'],
      [2, 'Drifting ice', 40, 'cold'],
      [1, 'Frozen over', 0, 'cold'],
    ),
  },
};

const ocean: Climate = {
  id: 'ocean',
  name: 'Ocean',
  seasons: {
    spring: d20(
      [7, 'Steady breeze'],
      [4, 'Following wind', 130],
      [3, 'Head wind', 60],
      [3, 'Squalls', 80],
      [2, 'Fog bank', 60],
      [1, 'Gale', 40],
    ),
    summer: d20(
      [8, 'Long blue swell'],
      [5, 'Following wind', 130],
      [3, 'Light airs', 60],
      [2, 'Dead calm', 10, 'heat'],
      [2, 'Squalls', 80],
    ),
    autumn: d20(
      [5, 'Steady breeze'],
      [4, 'Heavy seas', 70],
      [4, 'Head wind', 60],
      [3, 'Following wind', 130],
      [3, 'Gale', 40],
      [1, 'Hurricane', 0],
    ),
    winter: d20(
      [5, 'Grey rollers', 90],
      [4, 'Heavy seas', 70],
      [4, 'Gale', 40],
      [3, 'Running before the wind', 130],
      [3, 'Ice in the rigging', 60, 'cold'],
      [1, 'Great storm', 0, 'cold'],
    ),
  },
};

export const CLIMATES: Climate[] = [
  temperate,
  marsh,
  highland,
  desert,
  coast,
  tropical,
  arctic,
  riverValley,
  ocean,
];
