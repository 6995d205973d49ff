import { memo, type ReactNode, useLayoutEffect } from 'react';
import type { Campaign } from '#shared/model';
import { everyoneIn } from '#shared/world';
import { OthersWaiting } from '../groups';
import { ExploreStrip } from '../inside';
import { JournalRail, NewNote } from '../journal';
import { CardDialog } from '../people';
import { PlayerFeed } from '../player';
import { Prompts } from '../prompts';
import { currentCampaign, Later, useCampaign, useStorage } from '../store';
import { MontageDigest } from '../travel';
import { Giving } from '../things';
import { dropRequest, goTo, useFocus, useScreen } from '../ui';
import { useMapFileCatch, usePictureCatch } from '../world';
import styles from './Frame.module.css';
import { Guard } from './Guard';
import { Header } from './Header';
import { Navigation } from './Navigation';
import { PartyState } from './PartyState';
import { ScreenColumn } from './ScreenColumn';
import { type ScreenId, SCREENS } from './screens';

function firstScreen(campaign: Campaign): ScreenId {
  if (campaign.scene.fight) return 'encounters';
  return everyoneIn(campaign).length > 0 ? 'travel' : 'party';
}

function Requested({ screen }: { screen: ScreenId }): ReactNode {
  const { what } = useFocus();
  return SCREENS[screen].dialogs?.find(({ id }) => id === what)?.content;
}

/** Everything around an open campaign. Memoised, so that a change redraws only the parts that read it. */
export const Frame = memo(function Frame(): ReactNode {
  const screen = useScreen();
  const { View, isWide } = SCREENS[screen];
  // Nothing that a screen or a question holds for one group may pass to the next.
  const groupId = useCampaign((campaign) => campaign.groupId);
  const isCalledAway = useStorage(({ viewed }) => viewed.returnTo !== undefined);

  usePictureCatch();
  useMapFileCatch();
  // A dialog that set the clock running must not open afresh for the group that stopped it.
  useLayoutEffect(() => {
    if (isCalledAway) dropRequest();
  }, [isCalledAway]);
  useLayoutEffect(() => goTo(firstScreen(currentCampaign())), []);

  return (
    <>
      <Header />
      <div className={styles.columns}>
        <div className={styles.side}>
          <Navigation />
          <Later>
            <PartyState />
          </Later>
        </div>
        <main className={styles.middle}>
          <Guard part="The Explore strip">
            <ExploreStrip key={groupId} />
          </Guard>
          <div className={styles.prompts}>
            <Guard part="The open question">
              <OthersWaiting />
              <Prompts key={groupId} />
              <MontageDigest />
            </Guard>
            <Guard part="The player window">
              <PlayerFeed />
            </Guard>
          </div>
          <ScreenColumn key={`${screen} ${groupId}`}>
            <Guard part="This screen">
              <View />
              <Requested screen={screen} />
            </Guard>
          </ScreenColumn>
        </main>
        {!isWide && (
          <aside className={styles.rail} aria-label="Latest in the journal">
            <Guard part="The journal">
              <JournalRail />
            </Guard>
          </aside>
        )}
      </div>
      <NewNote />
      <CardDialog />
      <Giving />
    </>
  );
});
