import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { clsx } from 'clsx';
import { type RouteChoice, waysOutOf } from '#shared/rules/routes';
import { isSameHop } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, useKeys } from '../../ui';
import { act, TERRAIN_LOOKS } from '../../widgets';
import { priceOfChoice, timeOfChoice } from './choices';
import styles from './Choices.module.css';

const MOST_KEYS = 9;

function take({ hops: [hop] }: RouteChoice): void {
  if (hop?.wayId) act({ type: 'takeWay', wayId: hop.wayId, toId: hop.toId });
}

/** A button for each way out. With `hasKeys`, the digits press them. */
export function WaysOut({ isAtFork, hasKeys }: { isAtFork?: boolean; hasKeys?: boolean }): ReactNode {
  const ways = useCampaign(waysOutOf);
  const [next, units] = useCampaign(({ journey, rules }) => [journey.ahead[0], rules.units] as const);
  const keyed = hasKeys ? ways.slice(0, MOST_KEYS) : [];
  useKeys(Object.fromEntries(keyed.map((way, index) => [index + 1, () => take(way)])));
  return (
    <div className={clsx(styles.routes, isAtFork && styles.atFork)}>
      {ways.map((way, index) => {
        const [leg] = way.legs;
        const isTaken = isSameHop(way.hops[0], next);
        return (
          leg && (
            <Button
              key={`${leg.wayId} ${leg.to.id}`}
              className={styles.choice}
              icon={isTaken ? Check : TERRAIN_LOOKS[leg.terrain].icon}
              aria-pressed={isTaken || undefined}
              keyHint={index < keyed.length ? String(index + 1) : undefined}
              onPress={() => isTaken || take(way)}
            >
              <span>
                <span className={styles.first}>
                  <strong>{leg.to.name}</strong> {timeOfChoice(way)}
                </span>
                <span>
                  {leg.name} · {priceOfChoice(way, units)}
                </span>
              </span>
            </Button>
          )
        );
      })}
    </div>
  );
}
