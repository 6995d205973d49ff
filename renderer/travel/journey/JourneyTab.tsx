import { Map as MapIcon, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCampaign } from '../../store';
import { Button, goTo, Notice } from '../../ui';
import { WithDangers } from '../dangers';
import { TravelMap } from '../map/TravelMap';
import { RoutePicture } from '../picture/RoutePicture';
import { SuppliesChart } from '../supplies/SuppliesChart';
import { Controls } from './Controls';
import { Here } from './Here';
import styles from './Journey.module.css';
import { LostNotice } from './LostNotice';
import { Status } from './Status';
import { Today } from './Today';

function Route({ hasMap }: { hasMap: boolean }): ReactNode {
  const [hasLegs, origin] = useCampaign((campaign) => [campaign.legs.length > 0, campaign.origin.to.name]);
  if (hasLegs || hasMap) return hasLegs && <RoutePicture />;
  return (
    <Notice
      icon={MapIcon}
      title={`Where to from ${origin}?`}
      actions={
        <Button
          variant="primary"
          icon={Plus}
          onPress={() => goTo('travel', { tab: 'route', what: 'addLeg' })}
        >
          Add a leg
        </Button>
      }
    >
      A route is a chain of legs, each with its distance, country and danger.
    </Notice>
  );
}

export function JourneyTab(): ReactNode {
  const hasMap = useCampaign(({ world }) => world.map !== null);
  const route = <Route hasMap={hasMap} />;
  return (
    <WithDangers>
      {hasMap ? (
        <TravelMap>
          <Controls />
        </TravelMap>
      ) : (
        <>
          {route}
          <Controls />
        </>
      )}
      <LostNotice />
      <Status />
      <Here />
      <Today />
      {hasMap && route}
      <div className={styles.whenTall}>
        <SuppliesChart />
      </div>
    </WithDangers>
  );
}
