import type { ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { type FirstChoice, goingThrough } from '#shared/views/routes';
import { act } from '../../widgets';
import { RouteRows } from './RouteRows';
import styles from './TravelMap.module.css';

/** It holds nothing up: the route that is set stands unless the GM takes another. */
export function WhichWay({ campaign, choice }: { campaign: Campaign; choice: FirstChoice }): ReactNode {
  const { name, goals, routes, taken } = choice;
  return (
    <section className={styles.picked} aria-label="Which way?" data-is-set>
      <header>
        <h2 className="oneLine">
          Which way to {name}? <small>Click one to take it</small>
        </h2>
      </header>
      <RouteRows
        {...{ campaign, goals, routes }}
        chosen={taken}
        onChoose={(route) => route === taken || act(goingThrough(goals, route))}
      />
    </section>
  );
}
