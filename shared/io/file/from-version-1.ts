import { updateCalendar } from './version-1/calendar';
import { updateConditions } from './version-1/conditions';
import { addCountries } from './version-1/countries';
import { addFightProtocols, addTempers } from './version-1/fights';
import { addGivesAndTakes } from './version-1/gains';
import { countGear } from './version-1/gear';
import { formGroups } from './version-1/groups';
import { updateHazards } from './version-1/hazards';
import { addLoot } from './version-1/loot';
import { leaveUnmapped } from './version-1/map';
import { addOutbreaks } from './version-1/outbreaks';
import { updatePlay } from './version-1/play';
import { updateRoad } from './version-1/road';
import { layOutRoute } from './version-1/route';
import { setTrapsDown, updateScene } from './version-1/scene';
import { rememberTravels } from './version-1/visits';
import { markFogAndStorms } from './version-1/weather';

/** A file's JSON, of whatever version. */
export type Document = Record<string, unknown>;

/** Each step changes the campaign in place, and is one file under version-1 and one line here. */
function updateCampaign(campaign: object, journal: unknown): void {
  // These see the OLD shape: one party, with `supplies`, `scene` and `journey.legs` on the campaign itself.
  updatePlay(campaign);

  addCountries(campaign);
  layOutRoute(campaign);
  formGroups(campaign, journal);

  // Steps from here on see the NEW shape: `world`, `library.countries`, and `groups`, of which there may be several.
  setTrapsDown(campaign);
  updateRoad(campaign);
  countGear(campaign);
  rememberTravels(campaign);
  leaveUnmapped(campaign);
  markFogAndStorms(campaign);
  addFightProtocols(campaign);
  addOutbreaks(campaign);
}

/** Turns a campaign or a pack of version 1 into version 2, in place. */
export function fromVersion1(document: Document): Document {
  const { campaign, library, journal } = document as {
    campaign?: object;
    library?: object;
    journal?: unknown;
  };
  // A step that changes library records takes the whole document, since a pack has a `library` and no `campaign`.
  updateCalendar(document);
  updateConditions(document);
  updateScene(document);
  updateHazards(document);
  addTempers(document);
  addGivesAndTakes(document);
  addLoot(document);

  if (campaign) updateCampaign(campaign, journal);
  else if (library) Object.assign(library, { climates: [], countries: [] });
  // A few entries had events of another shape. Without them, they are told by their text.
  if (Array.isArray(journal)) for (const entry of journal as (Document | null)[]) delete entry?.event;
  return document;
}
