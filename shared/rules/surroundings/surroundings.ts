import { DAY, dayOf, HOUR, timeOn } from '../../core';
import type { Campaign, Character, Place, Temperature } from '../../model';
import { currentLeg, currentPlace, groundOf, transportAboard } from '../../world';
import type { Play } from '../engine';
import { countWithout } from '../gear';
import { aroundOne, gainsByRest, type Surroundings } from '../hazards';
import { hasTravellers, isTraveller } from '../party';
import { marchEndsAt } from '../time';
import { barToFire, canPitchTents } from './camp';
import { isExploring } from './inside';
import { isWaitingForCure } from '../ailments';

/** The morning after so many days of marching. Today counts while any of its march is left. */
export function morningAfter(campaign: Campaign, days: number): number {
  const spent = campaign.clock >= marchEndsAt(campaign) ? 1 : 0;
  return timeOn(dayOf(campaign.clock) + spent + days, campaign.rules.day.setOut);
}

export function stayEndsAt({ journey, rules }: Campaign): number {
  return timeOn(journey.leavesOn, rules.day.setOut);
}

/** The time before which a stay, lost hours or a search keep the party where it is. */
export function heldUntil(campaign: Campaign): number {
  return Math.max(stayEndsAt(campaign), campaign.journey.haltUntil, campaign.searchEndsAt ?? 0);
}

export function inMarchingHours(campaign: Campaign): boolean {
  return campaign.clock % DAY >= campaign.rules.day.setOut * HOUR && campaign.clock < marchEndsAt(campaign);
}

/** Everything but the bed-rest protocol says that the party should be on the move. */
export function isDueToMarch(campaign: Campaign): boolean {
  const { journey } = campaign;
  return (
    campaign.activity === 'travel' &&
    inMarchingHours(campaign) &&
    campaign.clock >= heldUntil(campaign) &&
    campaign.weather.pace > 0 &&
    journey.ahead.length > 0 &&
    hasTravellers(campaign)
  );
}

/** The traveller for whom the party halts, by the bed-rest protocol or to wait for a cure, if any. */
export function patientToNurse(campaign: Campaign): Character | undefined {
  const { bedRestAt } = campaign.protocols;
  for (const character of campaign.party) {
    if (isWaitingForCure(character) && isTraveller(character)) return character;
    if (
      bedRestAt !== null &&
      character.exhaustion.length >= bedRestAt &&
      isTraveller(character) &&
      gainsByRest(campaign, character, aroundOne(campaign, character, inCamp(campaign)))
    )
      return character;
  }
  return undefined;
}

/** A transport does not stop for one passenger. */
export function isNursing(campaign: Campaign): boolean {
  return campaign.journey.going !== 'aboard' && patientToNurse(campaign) !== undefined;
}

export function isDaylight({ clock, rules }: Campaign): boolean {
  const time = clock % DAY;
  return time >= rules.day.dawn * HOUR && time < rules.day.dusk * HOUR;
}

/** The temperature out of doors: the GM's word, else the leg's, else the weather's. */
export function outdoorTemperature(campaign: Campaign): Temperature {
  const { scene, weather, rules } = campaign;
  const ofLeg = groundOf(campaign).temperature;
  const temperature = scene.temperature ?? (ofLeg === 'mild' ? weather.temperature : ofLeg);
  return temperature !== 'mild' && rules.hazards[temperature] ? temperature : 'mild';
}

/** The GM's word on heat and cold does not follow the party down the road. Gives whether there was one. */
export function endSceneTemperature({ campaign: { scene, activity }, journal }: Play): boolean {
  // A ship sails on while a scene is played aboard.
  if (scene.temperature === null || activity !== 'travel') return false;
  scene.temperature = null;
  journal?.add('temperatureReset', {});
  return true;
}

function isMoving(campaign: Campaign): boolean {
  const { journey, clock, weather } = campaign;
  if (journey.going !== 'aboard')
    return isDueToMarch(campaign) && journey.stuck === null && !isNursing(campaign);
  // A vehicle keeps its own hours, whatever its passengers do.
  const isRunning = inMarchingHours(campaign) || currentLeg(campaign)?.transport?.byNight === true;
  return isRunning && weather.pace > 0 && clock >= heldUntil(campaign);
}

/** The named place at which the party has halted, if it has. */
export function haltOf(campaign: Campaign): Place | undefined {
  const place = currentPlace(campaign);
  return place && !isMoving(campaign) ? place : undefined;
}

/** `camped` is false on the march, while exploring, and in a scene played in the marching hours. */
function surroundingsWhen(
  campaign: Campaign,
  moving: boolean,
  camped: boolean,
  isRuled: boolean,
  isLodged = campaign.journey.outside.length === 0,
  isTented = false,
): Surroundings {
  const { journey, scene, rules, clock } = campaign;
  const transport = transportAboard(campaign);
  const roof = transport ?? (moving || !isLodged ? null : currentPlace(campaign));
  const hasRoof = roof?.shelters === true && !isRuled;
  const hasCamp = camped && !isRuled;
  const daylight = isDaylight(campaign);
  const outdoors = outdoorTemperature(campaign);
  const hasTents = outdoors === 'cold' && hasCamp && !hasRoof && canPitchTents(campaign);
  const isCramped = hasTents && !isTented && countWithout(campaign, 'tents') > 0;
  const isSpared =
    hasRoof ||
    (campaign.inside !== null && scene.temperature === null) ||
    (hasTents && !isCramped) ||
    (outdoors === 'heat' && !daylight && scene.temperature === null && !groundOf(campaign).hotNights);
  const marching = moving && !transport;
  return {
    moving,
    marching,
    longMarch:
      marching && journey.march !== null && marchEndsAt(campaign) > timeOn(dayOf(clock), rules.day.halt),
    resting: scene.fight === null && (camped || campaign.inside === null) && (!moving || hasRoof),
    daylight,
    temperature: isSpared ? 'mild' : outdoors,
    byHeatSource: hasRoof || (hasCamp && barToFire(campaign) === null),
    indoors: isLodged ? null : surroundingsWhen(campaign, moving, camped, isRuled, true),
    inTents: isCramped ? surroundingsWhen(campaign, moving, camped, isRuled, isLodged, true) : null,
  };
}

/** How things would stand if the party camped where it is. */
function inCamp(campaign: Campaign): Surroundings {
  return surroundingsWhen(campaign, false, true, false);
}

export function surroundingsOf(campaign: Campaign): Surroundings {
  const moving = isMoving(campaign);
  if (campaign.activity !== 'wait') return surroundingsWhen(campaign, moving, !moving, false);
  // A scene that the GM has made hot or cold stays so while it is played, whatever roof or fire is near.
  const isRuled = (campaign.scene.temperature ?? 'mild') !== 'mild';
  const camped = campaign.inside ? !isExploring(campaign) : !inMarchingHours(campaign);
  return surroundingsWhen(campaign, moving, camped, isRuled);
}
