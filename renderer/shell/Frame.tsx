import { memo, useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import { AilmentsScreen } from '../ailments';
import { FilesScreen } from '../campaigns';
import { ChecksScreen } from '../checks';
import { EncountersScreen } from '../encounters';
import { ForecastScreen } from '../forecast';
import { JournalRail, JournalScreen, NewNote } from '../journal';
import { PartyScreen } from '../party';
import { PlayerFeed } from '../player';
import { Prompts } from '../prompts';
import { RulesScreen } from '../rules';
import { currentCampaign } from '../store';
import { TravelScreen } from '../travel';
import { goTo, useScreen, type ScreenId } from '../ui';
import styles from './Frame.module.css';
import { Guard } from './Guard';
import { Header } from './Header';
import { Navigation } from './Navigation';
import { PartyState } from './PartyState';

const SCREEN_VIEWS: Record<ScreenId, ComponentType> = {
  party: PartyScreen,
  travel: TravelScreen,
  forecast: ForecastScreen,
  encounters: EncountersScreen,
  ailments: AilmentsScreen,
  checks: ChecksScreen,
  journal: JournalScreen,
  rules: RulesScreen,
  files: FilesScreen,
};

/** Everything around an open campaign. Memoised, so that a change redraws only the parts that read it. */
export const Frame = memo(function Frame(): ReactNode {
  const screen = useScreen();
  const View = SCREEN_VIEWS[screen];

  useLayoutEffect(() => goTo(currentCampaign().party.length ? 'travel' : 'party'), []);

  return (
    <>
      <Header />
      <div className={styles.columns}>
        <div className={styles.side}>
          <Navigation />
          <PartyState />
        </div>
        <main className={styles.middle}>
          <div className={styles.prompts}>
            <Guard part="The open question">
              <Prompts />
            </Guard>
            <Guard part="The player window">
              <PlayerFeed />
            </Guard>
          </div>
          <div key={screen} className={styles.screen}>
            <Guard part="This screen">
              <View />
            </Guard>
          </div>
        </main>
        {screen !== 'journal' && (
          <aside className={styles.rail} aria-label="Latest in the journal">
            <Guard part="The journal">
              <JournalRail />
            </Guard>
          </aside>
        )}
      </div>
      <NewNote />
    </>
  );
});
