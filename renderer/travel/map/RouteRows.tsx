import { Check } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Campaign } from '#shared/model';
import { nameOfChoice, type RouteChoice } from '#shared/rules/routes';
import type { Goal } from '#shared/views/routes';
import { Button, Text, useKeys } from '../../ui';
import { Chances, Merits, Precision } from '../route/Chances';
import { offersOf, priceOfChoice, stopsOfChoice, timeOfChoice } from '../route/choices';
import { useComparison } from '../route/useComparison';
import { TRAVEL_KEYS } from './keys';
import styles from './TravelMap.module.css';

interface RouteRowsProps {
  campaign: Campaign;
  goals: Goal[];
  routes: RouteChoice[];
  chosen: RouteChoice | undefined;
  onChoose: (route: RouteChoice) => void;
}

/** A line for each route, with its chances. One key chooses the next. */
export function RouteRows({ campaign, goals, routes, chosen, onChoose }: RouteRowsProps): ReactNode {
  const offers = useMemo(() => offersOf(goals, routes), [goals, routes]);
  const comparison = useComparison(campaign, offers);
  const next = routes[chosen ? (routes.indexOf(chosen) + 1) % routes.length : 0];
  const { key } = TRAVEL_KEYS.other;
  useKeys({ [key]: () => next && onChoose(next) });
  if (routes.length === 0) return null;
  return (
    <>
      <div className={styles.routes} role="group" aria-label="Routes">
        {routes.map((route, index) => (
          <Button
            key={index}
            size="small"
            icon={Check}
            aria-pressed={route === chosen}
            keyHint={route === next && routes.length > 1 ? key : undefined}
            preventFocusOnPress
            onPress={() => onChoose(route)}
          >
            <span
              className="oneLine"
              title={`${stopsOfChoice(route)} · ${priceOfChoice(route, campaign.rules.units)}`}
            >
              {timeOfChoice(route, comparison.outlooks[index])}{' '}
              <Text tone="soft">· {nameOfChoice(route, routes)}</Text>
            </span>{' '}
            <Merits outlook={comparison.outlooks[index]} />{' '}
            <Chances outlook={comparison.outlooks[index]} deadline={comparison.deadline} />
          </Button>
        ))}
      </div>
      <Precision comparison={comparison} />
    </>
  );
}
