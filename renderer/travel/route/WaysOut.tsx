import { Check } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { clsx } from 'clsx';
import type { Campaign } from '#shared/model';
import type { Command } from '#shared/play';
import { standsAtFork } from '#shared/rules/places';
import { hopsToFork, type RouteChoice, waysOutOf } from '#shared/rules/routes';
import { endAlike, firstChoiceOf } from '#shared/views/routes';
import { goalOf, isSameHop } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, Text, useKeys } from '../../ui';
import { act, TERRAIN_LOOKS } from '../../widgets';
import { Chances, Merits, Precision } from './Chances';
import { priceOfChoice, timeOfChoice } from './choices';
import styles from './Choices.module.css';
import { type Outlook, useComparison } from './useComparison';

const MOST_KEYS = 9;

function taking({ legs: [leg] }: RouteChoice): Command {
  return { type: 'takeWay', wayId: leg?.wayId ?? '', toId: leg?.to.id ?? '' };
}

function take(way: RouteChoice): void {
  act(taking(way));
}

function isAsked(campaign: Campaign): boolean {
  return campaign.prompts.some(({ kind }) => kind === 'fork') || firstChoiceOf(campaign) !== undefined;
}

function leadsOn({ journey }: Campaign, outlook: Outlook | undefined): boolean {
  return outlook !== undefined && endAlike(outlook.route, { hops: journey.ahead });
}

/** Known before the figures are, so that no row moves when they come. */
function leadFarOrMeet(campaign: Campaign, ways: readonly RouteChoice[]): boolean {
  return ways.some(
    (way) =>
      way.hops.some((hop) => hop.wayId !== null && hopsToFork(campaign, hop).length > 1) ||
      ways.some((other) => other !== way && endAlike(way, other)),
  );
}

/** How far a way's figures reach. */
function reachOf(campaign: Campaign, outlook: Outlook | undefined): string {
  if (!outlook) return '';
  const [goal, { route }] = [goalOf(campaign)?.name, outlook];
  if (goal && !leadsOn(campaign, outlook)) return `No way on to ${goal}`;
  return route.legs.length > 1 ? `To ${route.legs.at(-1)?.to.name}: ${timeOfChoice(route, outlook)}` : '';
}

/** A button for each way out. With `hasKeys`, the digits press them. At a fork, each carries its forecast. */
export function WaysOut({ isAtFork, hasKeys }: { isAtFork?: boolean; hasKeys?: boolean }): ReactNode {
  const ways = useCampaign(waysOutOf);
  const [next, units] = useCampaign(({ journey, rules }) => [journey.ahead[0], rules.units] as const);
  const keyed = hasKeys ? ways.slice(0, MOST_KEYS) : [];
  useKeys(Object.fromEntries(keyed.map((way, index) => [index + 1, () => take(way)])));
  // While the question is asked, it has the figures, and they are not worked out twice.
  const fork = useCampaign((now) => (standsAtFork(now) && (isAtFork || !isAsked(now)) ? now : undefined));
  const offers = useMemo(() => (fork ? ways.map((way) => ({ command: taking(way) })) : []), [fork, ways]);
  const comparison = useComparison(fork, offers);
  // A route across country has no button here, and may well beat them all.
  const isRouteAmong = next?.wayId !== null;
  const hasHeadings = fork && (next !== undefined || leadFarOrMeet(fork, ways));
  return (
    <div className={clsx(styles.routes, isAtFork && styles.atFork)} data-compared={fork && true}>
      {ways.map((way, index) => {
        const [leg] = way.legs;
        const isTaken = isSameHop(way.hops[0], next);
        const outlook = comparison.outlooks[index];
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
                  <strong>{leg.to.name}</strong>{' '}
                  {timeOfChoice(way, outlook?.route.legs.length === 1 ? outlook : undefined)}
                </span>
                <span>
                  {leg.name} · {priceOfChoice(way, units)}
                </span>
                {hasHeadings && (
                  <span className={styles.heading}>
                    <Text size="small">{reachOf(fork, outlook)}</Text>{' '}
                    <Merits outlook={isRouteAmong ? outlook : undefined} />
                  </span>
                )}
                {fork && (
                  <Chances
                    outlook={outlook}
                    deadline={next && !leadsOn(fork, outlook) ? undefined : comparison.deadline}
                  />
                )}
              </span>
            </Button>
          )
        );
      })}
      {fork && (
        <Precision
          comparison={comparison}
          reach={next ? undefined : 'Each way is counted up to the next fork.'}
        />
      )}
    </div>
  );
}
