import { sleepsInCamp } from './watches';
import { DAY, HOUR } from '../../core';
import type { Being, Campaign, Light } from '../../model';
import { currentPlace } from '../../world';
import { conditionWith } from '../ailments';
import { burningLamp, hasOwnLight, isDaylight, isExploring, surroundingsOf } from '../surroundings';
import { isMoonlit } from '../time';

/** Neither sun nor moon gets in. */
function lightInside(campaign: Campaign): Light {
  const place = currentPlace(campaign);
  if (burningLamp(campaign) || (place && hasOwnLight(place))) return 'bright';
  return !isExploring(campaign) && surroundingsOf(campaign).byHeatSource ? 'dim' : 'darkness';
}

/** The GM's setting, else the clock's: an hour of twilight at each end of the day, and moonlight or a camp's fire by night. */
export function sceneLight(campaign: Campaign): Light {
  if (campaign.scene.light) return campaign.scene.light;
  if (campaign.inside) return lightInside(campaign);
  if (isDaylight(campaign)) return 'bright';
  const { dawn, dusk } = campaign.rules.day;
  const hour = (campaign.clock % DAY) / HOUR;
  const twilight = hour >= dawn - 1 && hour < dusk + 1;
  return twilight || isMoonlit(campaign) || surroundingsOf(campaign).byHeatSource ? 'dim' : 'darkness';
}

/** By darksight or infravision, within its range. Ultravision is no help in the dark. */
function seesThroughDark(campaign: Campaign, being: Being): boolean {
  const range = Math.max(being.senses.darksight, being.senses.infravision);
  return range > 0 && range >= campaign.scene.distance && !conditionWith(campaign, being, 'cannotSee');
}

/** The dark hides no sneak from an observer who sees through it, or whose scent reaches that far. */
export function piercesDark(campaign: Campaign, observer: Being): boolean {
  const { scent } = observer.senses;
  return (scent > 0 && scent >= campaign.scene.distance) || seesThroughDark(campaign, observer);
}

/** The light as this observer has it. Darkness that the GM rules does not blind hinders like dim light. */
export function lightFor(campaign: Campaign, observer: Being): Light {
  const light = sceneLight(campaign);
  if (light !== 'darkness' && light !== 'dim') return light;
  if (seesThroughDark(campaign, observer)) return 'bright';
  return campaign.scene.darknessBlinds ? light : 'dim';
}

/** What keeps the being from seeing, if anything does. */
export function blindedBy(campaign: Campaign, being: Being): string | null {
  return (
    conditionWith(campaign, being, 'cannotSee') ??
    (lightFor(campaign, being) === 'darkness' ? 'darkness' : null)
  );
}

/** What would keep the being from noticing anything, even once the camp was woken. */
export function whySenseless(campaign: Campaign, being: Being): string | null {
  if (being.health === 0) return 'down';
  const deaf = conditionWith(campaign, being, 'cannotHear');
  const blind = deaf && blindedBy(campaign, being);
  if (!blind) return null;
  return blind === deaf ? blind : 'blind and deaf';
}

/** What keeps the being from noticing anything at all, if anything does. */
export function whyUnaware(campaign: Campaign, being: Being): string | null {
  return whySenseless(campaign, being) ?? (sleepsInCamp(campaign, being) ? 'asleep' : null);
}
