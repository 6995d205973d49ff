import { ArrowDown, ArrowUp, BetweenHorizontalStart, ChevronRight, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { dayOf, sum } from '#shared/core';
import type { Campaign, Leg } from '#shared/model';
import type { Command } from '#shared/play';
import { fixedLegs, type Section, worstOf } from '#shared/rules/routes';
import { formatCoins } from '#shared/rules/supplies';
import { planOf } from '#shared/views/forecast';
import { encounterOddsOn, paceOnPlan } from '#shared/views/routes';
import { asTravelled, formatDistance } from '#shared/world';
import { currentCampaign, useCampaign } from '../../store';
import { Badge, goTo, MenuButton, percent, request, toast, type MenuItem } from '../../ui';
import { act, dangerName, TERRAIN_LOOKS } from '../../widgets';
import { Signs } from '../picture/Caption';
import { checksADay, daysInWords } from '../words';
import { LegEditor } from './LegEditor';
import styles from './Route.module.css';

/** Says so if the change took a way that the world did not have. */
function rearrange(command: Command): void {
  const before = currentCampaign().world.ways.length;
  if (act(command) && currentCampaign().world.ways.length > before)
    toast('No known way joins the legs in that order, so they go by new ways like their old ones.');
}

function changesTo({ id: legId }: Leg, index: number, fixed: number, nextId: string | undefined): MenuItem[] {
  const move = (by: number): void => rearrange({ type: 'moveLeg', legId, by });
  return [
    { label: 'Move earlier', icon: ArrowUp, isDisabled: index <= fixed, onAction: () => move(-1) },
    { label: 'Move later', icon: ArrowDown, isDisabled: index < fixed || !nextId, onAction: () => move(1) },
    {
      label: 'Insert a leg before',
      icon: BetweenHorizontalStart,
      isDisabled: index < fixed,
      onAction: () => request('addLeg', { recordId: legId }),
    },
    {
      label: 'Insert a leg after',
      icon: BetweenHorizontalStart,
      isDisabled: index + 1 < fixed,
      onAction: () => request('addLeg', { recordId: nextId }),
    },
    {
      label: 'Remove',
      description: 'Its place and its way stay in the world',
      icon: Trash2,
      isDisabled: index < fixed,
      onAction: () => rearrange({ type: 'removeLeg', legId }),
    },
  ];
}

function riskOn(campaign: Campaign, leg: Leg, isBehind: boolean): string {
  if (leg.transport) return leg.transport.fare > 0 ? `fare ${formatCoins(leg.transport.fare)}` : 'no fare';
  if (leg.checksPerDay === 0) return 'no encounter checks';
  if (leg.dayTableId === null && leg.nightTableId === null) return 'no table to roll on';
  const chance = isBehind ? null : encounterOddsOn(campaign, leg);
  if (!chance) return checksADay(leg.checksPerDay);
  // A short leg may or may not meet a check, depending on the hour at which it is entered.
  if (chance.checks === 0) return `${percent(chance.inADay)} chance of an encounter a day`;
  return `${percent(chance.overLeg)} chance of an encounter`;
}

function daysOver(campaign: Campaign, { legs, miles }: Section): string | undefined {
  const days = sum(legs.map((leg) => leg.miles / (paceOnPlan(campaign, leg) ?? NaN)));
  if (!(days > 0)) return undefined;
  return `${daysInWords(days)} at ${formatDistance(miles / days, campaign.rules.units)}`;
}

export function LegRow({ section, isOpen }: { section: Section; isOpen: boolean }): ReactNode {
  const { legs, last: leg, name } = section;
  const index = section.index + legs.length - 1;
  const worst = worstOf(section);
  const { current, fixed, nextId, taken, distance, isLeft } = useCampaign((campaign) => ({
    current: campaign.journey.behind.length,
    fixed: fixedLegs(campaign.journey),
    nextId: campaign.legs[index + 1]?.id,
    taken: asTravelled(campaign, worst),
    distance: formatDistance(section.miles, campaign.rules.units),
    isLeft: leg.isCutShort && campaign.world.map === null,
  }));
  const days = useCampaign((campaign) => daysOver(campaign, section));
  const risk = useCampaign((campaign) =>
    legs.length > 1
      ? `at worst, ${checksADay(worst.checksPerDay)}`
      : riskOn(campaign, taken, index < current),
  );
  const reached = useCampaign((campaign) => planOf(campaign).reached[index - current]);
  const { icon: Icon, colour, label } = TERRAIN_LOOKS[worst.terrain];
  const row = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (isOpen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  return (
    <li ref={row} className={styles.leg}>
      <div className={styles.head}>
        <Button
          className={styles.summary}
          aria-expanded={isOpen}
          onPress={() => goTo('travel', { tab: 'route', id: isOpen ? undefined : leg.id })}
        >
          <ChevronRight size={15} aria-hidden />
          <Icon size={20} color={colour} role="img" aria-label={label} />
          <span>
            <strong>
              {name} {index < current && <Badge>Travelled</Badge>}
              {index >= current && section.index < fixed && <Badge tone="accent">Under way</Badge>}
            </strong>
            <small>
              {isLeft ? 'left part of the way along' : `to ${leg.to.name}`}
              {reached !== undefined && `, day ${dayOf(reached)}`}
            </small>
          </span>
          <span>
            <span>{distance}</span>
            {days && <small>{days}</small>}
          </span>
          <span>
            <span>
              {taken.transport ? 'Safe transport' : dangerName(worst.checksPerDay)} <Signs leg={taken} />
            </span>
            <small>{risk}</small>
          </span>
        </Button>
        <MenuButton
          label={`Rearrange ${name}`}
          isDisabled={leg.wayId === null}
          hideLabel
          variant="quiet"
          items={changesTo(leg, index, fixed, nextId)}
        />
      </div>
      {isOpen && <LegEditor section={section} />}
    </li>
  );
}
