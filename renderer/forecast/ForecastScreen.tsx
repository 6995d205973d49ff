import { Dices, Square, Telescope } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { lowerFirst } from '#shared/core';
import type { Campaign } from '#shared/model';
import type { Choice } from '#shared/play';
import {
  barToForecast,
  type ComparedPlan,
  firstChoices,
  type Forecast,
  isOpen,
  isSafe,
  type PlanId,
  plansFor,
} from '#shared/views/forecast';
import { useForecasts } from '../pool';
import { useCampaign, useKeptForNow } from '../store';
import { Button, EmptyState, goTo, Grid, ProgressBar, Screen, toast } from '../ui';
import { act, type ScreenSpec } from '../widgets';
import { Arrival, Fates, Legs } from './Details';
import styles from './Forecast.module.css';
import { Limits } from './Limits';
import { PlanTable } from './PlanTable';
import { Remedies } from './Remedies';
import { useAdvice } from './useAdvice';
import { Verdict } from './Verdict';
import { pushingOnInWords } from './words';

const TITLE = 'Will they make it?';
const RUNS = 10_000;
const NO_CHOICES: Choice[] = [];

/** Of the plan that has had the fewest runs, so that it holds for every row. */
function sampling(forecasts: readonly (Forecast | undefined)[]): string | undefined {
  const [least] = forecasts.filter((one) => one !== undefined).sort((a, b) => a.runs - b.runs);
  if (!least) return undefined;
  const { runs, margin } = least;
  return `${runs.toLocaleString('en-GB')} journeys · chances within ±${(margin * 100).toFixed(1)} points`;
}

function Forecasts({ campaign }: { campaign: Campaign }): ReactNode {
  const [changed, setChanged] = useKeptForNow('forecast choices', NO_CHOICES);
  const [seed, setSeed] = useState(1);
  const [shownId, setShownId] = useState<PlanId>('pushOn');
  const plans = useMemo(() => {
    const choices = firstChoices(campaign).map(
      (first) => changed.find((own) => own.kind === first.kind && isOpen(campaign, own)) ?? first,
    );
    return plansFor(campaign, choices);
  }, [campaign, changed]);
  const campaigns = useMemo(() => plans.flatMap((plan) => plan.campaign ?? []), [plans]);
  const { forecasts, isRunning, hasFailed, stop } = useForecasts(campaigns, { seed, runs: RUNS });

  const search = useAdvice(campaign, seed);

  const forecastOf = (plan: ComparedPlan | undefined): Forecast | undefined =>
    plan?.campaign && forecasts[campaigns.indexOf(plan.campaign)];
  const shown = plans.find(({ id, campaign }) => id === shownId && campaign) ?? plans[0];
  const forecast = forecastOf(shown);
  // The verdict is painted first, and the tables follow it.
  const detailed = useDeferredValue(forecast);

  function change(choice: Choice): void {
    setChanged([...changed.filter(({ kind }) => kind !== choice.kind), choice]);
  }

  function adopt({ choice, name }: ComparedPlan): void {
    if (!choice || !act({ type: 'adopt', choice })) return;
    setShownId('pushOn');
    toast(`Decided: ${name}`);
  }

  if (hasFailed) {
    return (
      <Screen title={TITLE}>
        <EmptyState
          icon={Telescope}
          title="The forecast could not be worked out"
          actions={<Button onPress={() => setSeed(seed + 1)}>Try again</Button>}
        >
          Nothing in your campaign has changed.
        </EmptyState>
      </Screen>
    );
  }

  return (
    <Screen
      title={TITLE}
      subtitle={sampling(forecasts)}
      actions={
        isRunning || search.state === 'running' ? (
          <>
            <div className={styles.progress}>
              <ProgressBar hideLabel label="Journeys played" value={forecasts[0]?.runs ?? 0} max={RUNS} />
            </div>
            <Button
              size="small"
              icon={Square}
              onPress={() => {
                stop();
                search.stop();
              }}
            >
              Stop
            </Button>
          </>
        ) : (
          <Button size="small" icon={Dices} onPress={() => setSeed(seed + 1)}>
            Run it again
          </Button>
        )
      }
    >
      <div className={styles.top}>
        <Verdict
          title={shown?.choice ? `If they ${lowerFirst(shown.name)}` : pushingOnInWords(campaign)}
          campaign={shown?.campaign ?? campaign}
          forecast={forecast}
        >
          {!shown?.choice && forecast && !isSafe(forecast) && <Remedies search={search} />}
        </Verdict>
        <Limits campaign={campaign} />
      </div>
      <PlanTable
        plans={plans}
        forecastOf={forecastOf}
        shown={shown?.id ?? 'pushOn'}
        onShow={setShownId}
        onChange={change}
        onAdopt={adopt}
        isFinished={!isRunning}
      />
      {detailed && forecast && <Legs campaign={shown?.campaign ?? campaign} forecast={forecast} />}
      {detailed && (
        <Grid min={560} fit>
          <Fates forecast={detailed} />
          <Arrival forecast={detailed} />
        </Grid>
      )}
    </Screen>
  );
}

function ForecastScreen(): ReactNode {
  const campaign = useCampaign((whole) => whole);
  const bar = barToForecast(campaign);
  if (bar === null) return <Forecasts campaign={campaign} />;
  return (
    <Screen title={TITLE}>
      <EmptyState
        icon={Telescope}
        title="No road ahead to forecast"
        actions={
          <Button onPress={() => goTo(campaign.party.length === 0 ? 'party' : 'travel')}>Set it up</Button>
        }
      >
        {bar}
      </EmptyState>
    </Screen>
  );
}

export const forecastScreen: ScreenSpec = { label: 'Forecast', icon: Telescope, View: ForecastScreen };
