import { type Character, type Encounter, type Foe, MOST_FOES, type Upshot } from '../model';
import { type Band, headcount, meet } from '../rules/encounters';
import type { Play } from '../rules/engine';
import { addFoes, meansHarm, startFight } from '../rules/fights';
import { isFighter, nameNewFoe } from '../rules/party';
import { isHiddenFrom, noticesAny, setHighAlert } from '../rules/perception';
import { wakeCamp } from '../rules/senses';
import { OFFSTAGE } from '../wording';
import { putOffDealings, sortGains, takeGains } from './gains';
import { settleFight } from './settled-fight';
import { settleRowTraps } from './settled-trap';
import { sneak, stealUp } from './sneaking';

/** How a meeting went with no GM to play it. `blows` is one that has been left to the tracker. */
export type Meeting = 'peace' | 'slippedPast' | 'blows' | Upshot;

/** The foes come on unseen. If someone notices them, the party may slip past by teamwork. */
function slipsPast(play: Play, party: readonly Character[]): boolean {
  const { campaign } = play;
  const { foes } = campaign.scene;
  stealUp(play);
  if (!campaign.protocols.slipPast) return false;
  const watchers = party.filter((watcher) => noticesAny(campaign, watcher, foes));
  if (watchers.length === 0) return false;
  wakeCamp(play, watchers);
  sneak(play, party);
  const team = party.find(({ hiding }) => hiding);
  return team !== undefined && foes.every((foe) => isHiddenFrom(campaign, foe, team));
}

export function bringOn(play: Play, bands: readonly Band[]): void {
  const { scene } = play.campaign;
  for (const { creature, count } of bands)
    addFoes(play, { creature, count: Math.min(count, MOST_FOES - scene.foes.length) }, false);
}

/** An ambush is the GM's to spring, so foes whom nobody has noticed are kept from the players. Gives whether they are. */
function hideIfUnnoticed({ campaign }: Play, party: readonly Character[], foes: readonly Foe[]): boolean {
  if (party.some((watcher) => noticesAny(campaign, watcher, foes))) return false;
  for (const foe of foes) {
    const others = campaign.scene.foes.filter((other) => other !== foe);
    Object.assign(foe, nameNewFoe(foe.kind, others, { alone: foe.name === foe.kind, hidden: true }));
  }
  return true;
}

/**
 * Plays an encounter by the party's protocols. One that comes to blows is fought out, or else opens the tracker.
 * What its row exposes the party to happens however it goes, so that no foe makes a row safer.
 */
export function settleMeeting(
  play: Play,
  encounter: Encounter,
  bands: readonly Band[],
  fights: boolean,
  /** The GM's line on a fight. */
  outcome = '',
): Meeting {
  const { campaign, journal } = play;
  const { scene, passage } = campaign;
  const { gains, text } = encounter;
  const isAlarmed = settleRowTraps(play, encounter.traps);
  if (bands.length === 0 || play.isTruce || !campaign.party.some(isFighter) || !meansHarm(play, bands)) {
    if (bands.length > 0) journal?.add('peace', { bands: headcount(campaign, bands) });
    meet(play, encounter);
    if (gains) takeGains(play, gains, text);
    return 'peace';
  }
  const [party, bystanders] = [campaign.party.filter(isFighter), scene.foes];
  let meeting: Meeting = 'blows';
  // Those who come upon a fight that the GM is running join it.
  const joins = scene.fight !== null;
  scene.foes = fights && !joins ? [] : bystanders.slice();
  bringOn(play, bands);
  const firstEntry = journal?.entries.length ?? 0;
  if (isAlarmed) setHighAlert(play, scene.foes, true);
  if (!joins && slipsPast(play, party)) meeting = 'slippedPast';
  // The players have yet to hear of the creatures that these rolls name.
  for (const entry of journal?.entries.slice(firstEntry) ?? []) Object.assign(entry, OFFSTAGE);
  const secret = !fights && hideIfUnnoticed(play, party, scene.foes.slice(bystanders.length));
  journal?.add(meeting === 'blows' ? 'meeting' : 'slippedPast', {
    bands: headcount(campaign, bands),
    secret,
  });
  meet(play, encounter);
  if (gains) takeGains(play, sortGains(gains).mishaps, text);
  if (meeting === 'blows') {
    startFight(play, encounter.text, true);
    if (gains && !fights) putOffDealings(campaign, gains);
    if (!fights || joins) return meeting;
    meeting = settleFight(play, outcome);
    // Nobody has a scene to finish, so the travel goes on as it was.
    campaign.passage = passage;
  }
  scene.foes = bystanders;
  for (const character of party) character.hiding = null;
  return meeting;
}
