import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  nextMomentShown,
  type MomentShown,
  isFeedFull,
  latestTold,
  projectForPlayers,
} from '#shared/views/player';
import { RECENT_ENTRIES, type StoredEntry, useCampaign, useJournal, useStorage } from '../store';
import { startBroadcast, type Broadcast } from './channel';

/** Keeps the whole journal loaded while it is mounted. */
function WholeJournal(): null {
  useJournal();
  return null;
}

function isOldSecret({ revealedAfter = 0, seq }: StoredEntry): boolean {
  return revealedAfter > seq + RECENT_ENTRIES;
}

/** Sends the players' view of the open campaign to their window. It draws nothing. */
export function PlayerFeed(): ReactNode {
  const campaign = useCampaign((whole) => whole);
  const entries = useStorage(({ sitting }) => sitting?.entries);
  const broadcast = useRef<Broadcast>(null);
  const moment = useRef<MomentShown>(null);
  const [readsAll, setReadsAll] = useState(false);
  // A feed cut short by a long run of secrets would give them away, so older entries are fetched first.
  const isCutShort = entries !== undefined && (entries[0]?.seq ?? 0) > 0 && !isFeedFull(entries);
  // An old secret that has been revealed must not be unloaded with the rest of the old entries.
  const tellsOld = entries?.some(isOldSecret) === true && latestTold(entries).some(isOldSecret);
  if ((isCutShort || tellsOld) && !readsAll) setReadsAll(true);

  useEffect(() => {
    const started = (broadcast.current = startBroadcast());
    return started.end;
  }, []);

  useEffect(() => {
    if (!entries || isCutShort) return;
    const shown = (moment.current = nextMomentShown(moment.current, campaign, entries));
    const told = entries.filter(({ seq }) => seq <= shown.through);
    broadcast.current?.show(projectForPlayers(shown.campaign, told));
  }, [campaign, entries, isCutShort]);

  return readsAll && <WholeJournal />;
}
