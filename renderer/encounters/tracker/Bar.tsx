import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { LightSelect } from '../../checks';
import { dispatch, useCampaign } from '../../store';
import { Button, goTo, NumberField, Row, Spacer } from '../../ui';
import styles from './Tracker.module.css';

/** The light and the distance, which decide who can see whom. */
function SceneFields(): ReactNode {
  const scene = useCampaign((campaign) => campaign.scene);
  return (
    <>
      <LightSelect />
      <NumberField
        hideLabel
        label="Distance between the sides"
        width={96}
        unit="ft apart"
        min={0}
        step={5}
        value={scene.distance}
        onCommit={(distance) => dispatch({ type: 'setScene', changes: { distance } })}
      />
    </>
  );
}

export function askForFoes(): void {
  goTo('encounters', { tab: 'tracker', what: 'foes' });
}

/** The tracker's top line, which stays in view. Children are the main acts of the moment. */
export function Bar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Row className={styles.bar}>
      {children}
      <Button icon={Plus} aria-label="Add creatures" onPress={askForFoes}>
        Add
      </Button>
      <Spacer />
      <SceneFields />
    </Row>
  );
}
