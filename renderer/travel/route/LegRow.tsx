import { ArrowDown, ArrowUp, BetweenHorizontalStart, ChevronRight, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { dayOf } from '#shared/core';
import type { Campaign, Leg, Rules } from '#shared/model';
import { chanceOfEncounter } from '#shared/rules/encounters';
import { fixedLegs, paceKeptOn } from '#shared/rules/travel';
import { planOf } from '#shared/views/forecast';
import { asTravelled, formatDistance } from '#shared/world';
import { Badge, goTo, MenuButton, percent, type MenuItem } from '../../ui';
import { act, TERRAIN_LOOKS } from '../../widgets';
import { Signs } from '../picture/Caption';
import { checksADay, coins, dangerName, figure } from '../words';
import { addLeg } from './addLeg';
import { LegEditor } from './LegEditor';
import styles from './Route.module.css';

interface LegRowProps {
  campaign: Campaign;
  leg: Leg;
  index: number;
  isOpen: boolean;
}

function changesTo({ campaign, index }: LegRowProps): MenuItem[] {
  const { legs } = campaign.journey;
  const fixed = fixedLegs(campaign.journey);
  const move = (to: number): boolean => act({ type: 'editLegs', edit: { verb: 'move', at: index, to } });
  return [
    { label: 'Move earlier', icon: ArrowUp, isDisabled: index <= fixed, onAction: () => move(index - 1) },
    {
      label: 'Move later',
      icon: ArrowDown,
      isDisabled: index < fixed || index === legs.length - 1,
      onAction: () => move(index + 1),
    },
    {
      label: 'Insert a leg before',
      icon: BetweenHorizontalStart,
      isDisabled: index < fixed,
      adds: true,
      onAction: () => addLeg(index),
    },
    {
      label: 'Insert a leg after',
      icon: BetweenHorizontalStart,
      isDisabled: index + 1 < fixed,
      adds: true,
      onAction: () => addLeg(index + 1),
    },
    {
      label: 'Remove',
      icon: Trash2,
      isDanger: true,
      isDisabled: index < fixed,
      onAction: () => act({ type: 'editLegs', edit: { verb: 'remove', at: index } }),
    },
  ];
}

function riskOn(campaign: Campaign, leg: Leg, isBehind: boolean): string {
  if (leg.transport) return leg.transport.fare > 0 ? `fare ${coins(leg.transport.fare)}` : 'no fare';
  if (leg.checksPerDay === 0) return 'no encounter checks';
  if (leg.dayTableId === null && leg.nightTableId === null) return 'no table to roll on';
  const chance = isBehind ? null : chanceOfEncounter(campaign, leg);
  if (!chance) return checksADay(leg.checksPerDay);
  // A short leg may or may not meet a check, depending on the hour at which it is entered.
  if (chance.checks === 0) return `${percent(chance.inADay)} risk in a whole day`;
  return `${percent(chance.overLeg)} chance of an encounter`;
}

function daysOver({ miles }: Leg, pace: number, units: Rules['units']): string {
  const days = figure(miles / pace);
  return `${days} ${days === '1' ? 'day' : 'days'} at ${formatDistance(pace, units)}`;
}

export function LegRow(props: LegRowProps): ReactNode {
  const { campaign, leg, index, isOpen } = props;
  const { journey, rules } = campaign;
  const { icon: Icon, colour, label } = TERRAIN_LOOKS[leg.terrain];
  const taken = asTravelled(journey, leg);
  const pace = paceKeptOn(campaign, leg);
  const reached = planOf(campaign).reached[index - journey.leg];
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
              {leg.name} {index < journey.leg && <Badge>Travelled</Badge>}
              {index === journey.leg && index < fixedLegs(journey) && <Badge tone="accent">Under way</Badge>}
            </strong>
            <small>
              to {leg.to.name}
              {reached !== undefined && `, day ${dayOf(reached)}`}
            </small>
          </span>
          <span>
            <span>{formatDistance(leg.miles, rules.units)}</span>
            {pace !== undefined && <small>{daysOver(leg, pace, rules.units)}</small>}
          </span>
          <span>
            <span>
              {taken.transport ? 'Safe transport' : dangerName(leg.checksPerDay)} <Signs leg={taken} />
            </span>
            <small>{riskOn(campaign, taken, index < journey.leg)}</small>
          </span>
        </Button>
        <MenuButton label={`Rearrange ${leg.name}`} hideLabel variant="quiet" items={changesTo(props)} />
      </div>
      {isOpen && <LegEditor leg={leg} index={index} />}
    </li>
  );
}
