import { EyeOff } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { byId, dayOf, formatTime } from '#shared/core';
import type { Campaign } from '#shared/model';
import { isWaiting } from '#shared/rules/engine';
import { followedGroup } from '#shared/rules/groups';
import {
  isFeedFull,
  latestTold,
  livedBy,
  type MomentShown,
  nextMomentShown,
  projectForPlayers,
} from '#shared/views/player';
import { campaignOf } from '#shared/world';
import { beforeClockRan, RECENT_ENTRIES, type StoredEntry, useJournal, useStorage } from '../store';
import { Notice } from '../ui';
import { startBroadcast, type Broadcast, thisTab } from './channel';
import { type MapBroadcast, startMapBroadcast } from './map-channel';
import { useSentMap } from './useSentMap';

/** Keeps the whole journal loaded while it is mounted. */
function WholeJournal(): null {
  useJournal();
  return null;
}

function isOldSecret({ revealedAfter = 0, seq }: StoredEntry): boolean {
  return revealedAfter > seq + RECENT_ENTRIES;
}

/** Gives the function that sends a campaign's map, and whether a players' window has asked. Until one has, it costs nothing. */
function useMapBroadcast(): [show: (campaign: Campaign | undefined) => void, isAsked: boolean] {
  const broadcast = useRef<MapBroadcast>(null);
  const [shown, show] = useState<Campaign>();
  const [isAsked, setIsAsked] = useState(false);
  const sent = useSentMap(isAsked ? shown : undefined);
  useEffect(() => {
    const started = (broadcast.current = startMapBroadcast(thisTab(), () => setIsAsked(true)));
    return started.end;
  }, []);
  useEffect(() => broadcast.current?.show(sent ?? null), [sent]);
  return [show, isAsked];
}

/** Sends the players' view of the group that they follow to their window. It tells the GM when that is being held back. */
export function PlayerFeed(): ReactNode {
  const whole = useStorage(({ sitting }) => sitting?.campaign);
  const loaded = useStorage(({ sitting }) => sitting?.entries);
  const campaign = useMemo(() => whole && followedGroup(campaignOf(whole)), [whole]);
  const entries = useMemo(() => campaign && loaded && livedBy(campaign, loaded), [campaign, loaded]);
  const broadcast = useRef<Broadcast>(null);
  const moment = useRef<MomentShown>(null);
  const [showMap, isWatched] = useMapBroadcast();
  const [heldAt, setHeldAt] = useState<number>();
  const [readsAll, setReadsAll] = useState(false);
  // A feed cut short by a long run of secrets would give them away, so older entries are fetched first.
  const isCutShort = entries !== undefined && (loaded?.[0]?.seq ?? 0) > 0 && !isFeedFull(entries);
  // An old secret that has been revealed must not be unloaded with the rest of the old entries.
  const tellsOld = entries?.some(isOldSecret) === true && latestTold(entries).some(isOldSecret);
  if ((isCutShort || tellsOld) && !readsAll) setReadsAll(true);

  useEffect(() => {
    const started = (broadcast.current = startBroadcast());
    return started.end;
  }, []);

  useEffect(() => {
    if (!campaign || !entries || isCutShort) return undefined;
    const shown = (moment.current = nextMomentShown(moment.current, campaign, entries));
    setHeldAt(shown.stop && !isWaiting(campaign) ? shown.campaign.clock : undefined);
    const told = entries.filter(({ seq }) => seq <= shown.through);
    broadcast.current?.show(projectForPlayers(shown.campaign, told));
    if (!shown.isStandIn) return showMap(shown.campaign);
    // The fog has lifted as far as the secret stop, so the map is taken from the history. With none, it waits.
    let isWanted = true;
    beforeClockRan().then((earlier) => {
      const hasGroup = earlier && byId(earlier.groups, campaign.groupId);
      if (isWanted) showMap(hasGroup ? campaignOf(earlier, campaign.groupId) : undefined);
    }, reportError);
    return () => void (isWanted = false);
  }, [campaign, entries, isCutShort, showMap]);

  return (
    <>
      {readsAll && <WholeJournal />}
      {isWatched && heldAt !== undefined && (
        <Notice icon={EyeOff}>
          The players still see {formatTime(heldAt)} on day {dayOf(heldAt)}, until you go on or roll in the
          open.
        </Notice>
      )}
    </>
  );
}
