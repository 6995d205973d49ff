import { cpus } from 'node:os';
import { benchChoices } from './choices';
import { benchDice } from './dice';
import { benchFights } from './fights';
import { benchForecast } from './forecast';
import { benchImport } from './import';
import { benchLibrary } from './library';
import { benchLimits } from './limits';
import { benchMap } from './map';
import { benchOutbreaks } from './outbreaks';
import { benchPlayers } from './players';
import { benchRoutes } from './routes';
import { benchScreen } from './screen';
import { benchWilds } from './wilds';
import { benchWorld } from './world';

// Dice come first: after other work has shaped the compiled code of one side only, the two no longer start level.
const GROUPS = {
  dice: benchDice,
  forecast: benchForecast,
  choices: benchChoices,
  routes: benchRoutes,
  wilds: benchWilds,
  outbreaks: benchOutbreaks,
  players: benchPlayers,
  screen: benchScreen,
  fights: benchFights,
  map: benchMap,
  library: benchLibrary,
  world: benchWorld,
  import: benchImport,
  limits: benchLimits,
};
const chosen = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| Work | Measured | Target | Met |\n|---|---|---|---|');
for (const [name, bench] of Object.entries(GROUPS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const { work, measured, target, met } of await bench()) {
    console.log(`| ${work} | ${measured} | ${target} | ${met ? 'yes' : 'NO'} |`);
    if (!met) process.exitCode = 1;
  }
}
