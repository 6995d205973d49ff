export { blankJourney, blankTransport } from './blank';
export {
  barToForager,
  barToForaging,
  bestForagers,
  callForForaging,
  forageHere,
  forageTest,
  goForaging,
  rollForaging,
  settleForaging,
} from './forage';
export { leaveOn, loseMarching } from './halts';
export {
  explainSlowing,
  explainStuck,
  LONGEST_DELAY,
  type Slowing,
  whyGivenUp,
  whySlowed,
  whyStuck,
} from './hindrances';
export { DAYS_THAT_ARE_SHORT, lightenLoad, wouldSeekFood } from './making-do';
export {
  currentSpeed,
  endMarch,
  LAST_STRETCH,
  lastStretch,
  leaveLeg,
  marchOn,
  prepareToMarch,
  secondsToLegEnd,
  setOut,
} from './march';
export { eatersOf, eveningMeal, isWorthAsking, serve, servingOrder, stockOf } from './meal';
export { countMounts, gaitOf, horsesLacking, marchLengths, paceKeptOn, paceOn, possiblePace } from './pace';
export { comingMarch, comingPace, nearMissOf, type Standstill, standstillsOf } from './standstill';
export {
  chooseByProtocol,
  goIn,
  keepApart,
  mayKeepApart,
  noticeOutbreaks,
  outbreaksAtDawn,
  outbreaksAtEvening,
} from './stricken';
export {
  callForWeather,
  currentClimateId,
  dropWeatherRoll,
  FAIR_WEATHER,
  rollWeather,
  setWeather,
  takeWeather,
  weatherDie,
  weatherFaces,
  weatherTableOf,
} from './weather';
