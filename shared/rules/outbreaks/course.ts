import { byId, dayOf, fewNames, mustFind, peek, refuse } from '../../core';
import { type Campaign, MOST_OUTBREAKS, type Outbreak, type OutbreakStage, type Place } from '../../model';
import { hasShown } from '../ailments';
import { fromLibrary, type Play } from '../engine';
import { diseaseOf } from '../hazards';
import { isTraveller } from '../party';
import { isSettlement } from './roads';
import { afterDawn, happensOneIn, type Realm, realmOf } from './spread';
import {
  atStage,
  isSameOutbreak,
  outbreakDay,
  outbreakFigures,
  type OutbreakKey,
  outbreaksAt,
} from './stages';

/** What the journal calls an outbreak. It refuses one whose place or disease has gone. */
export function namesOfOutbreak(campaign: Campaign, key: OutbreakKey): { place: string; disease: string } {
  return {
    place: mustFind(peek(campaign.world.places), key.placeId, 'place').name,
    disease: fromLibrary(campaign, 'diseases', key.diseaseId).name,
  };
}

/** Starts a stage afresh, whatever the place had of that disease or was spared. */
export function setOutbreak(campaign: Campaign, key: OutbreakKey, stage: OutbreakStage | 'over'): void {
  const others = peek(campaign.outbreaks).filter((other) => !isSameOutbreak(other, key));
  if (others.length >= MOST_OUTBREAKS)
    refuse(`There is room for ${MOST_OUTBREAKS} outbreaks at most.`, 'invalid');
  const outbreak = atStage(peek(campaign.library.diseases), key, stage, outbreakDay(campaign));
  campaign.outbreaks = [...others, outbreak];
}

/** By the GM's word, or a plot's. */
export function startOutbreak({ campaign, journal }: Play, key: OutbreakKey, stage: OutbreakStage): void {
  journal?.add('outbreakSet', { ...namesOfOutbreak(campaign, key), stage });
  setOutbreak(campaign, key, stage);
}

/** One line a dawn for each disease, however many towns it reaches. */
function reportSpread(
  { journal }: Play,
  realm: Realm,
  before: readonly Outbreak[],
  after: readonly Outbreak[],
  day: number,
): void {
  const due = before.filter(({ until, stage }) => until <= day && (stage === 'coming' || stage === 'waning'));
  for (const diseaseId of new Set(due.map((outbreak) => outbreak.diseaseId))) {
    const disease = byId(realm.diseases, diseaseId)?.name ?? '';
    const reached = due.flatMap((one) =>
      one.diseaseId === diseaseId && one.stage === 'coming' ? (byId(realm.places, one.placeId) ?? []) : [],
    );
    if (reached.length > 0) journal?.add('outbreakReaches', { disease, places: fewNames(reached) });
    else if (after.every((one) => one.diseaseId !== diseaseId || one.stage === 'over'))
      journal?.add('outbreakDiesOut', { disease });
  }
}

/** The world's part of a dawn, which comes once however many groups there are. */
export function runOutbreaks(play: Play): void {
  const { campaign } = play;
  const [realm, before, day] = [realmOf(campaign), peek(campaign.outbreaks), dayOf(campaign.clock)];
  const after = afterDawn(realm, before, day, play.random);
  if (after === before) return;
  campaign.outbreaks = after;
  if (play.journal) reportSpread(play, realm, before, after, day);
}

/** The group has spent the night in a place, and each of its contagious patients may have started an outbreak. */
export function infectHosts({ campaign, random, journal }: Play, place: Place): void {
  for (const patient of campaign.party)
    for (const illness of patient.illnesses) {
      const disease = diseaseOf(campaign, illness);
      if (!disease.contagious || !hasShown(illness) || !isTraveller(patient) || !isSettlement(place))
        continue;
      const hasIt = outbreaksAt(campaign, place.id).some(
        ({ diseaseId, stage }) => diseaseId === disease.id && stage !== 'coming',
      );
      if (hasIt || campaign.outbreaks.length >= MOST_OUTBREAKS) continue;
      if (!happensOneIn(outbreakFigures(disease).startedOneIn, random)) continue;
      setOutbreak(campaign, { placeId: place.id, diseaseId: disease.id }, 'brewing');
      journal?.add('outbreakBrought', { who: patient, disease: disease.name, place: place.name });
    }
}
