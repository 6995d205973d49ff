import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choice } from '#shared/play';
import { type ComparedPlan, differ, type Forecast, type PlanId } from '#shared/views/forecast';
import { Button, LinkButton, Panel, Row, Table, Text, VisuallyHidden } from '../ui';
import { ChoiceFields } from './ChoiceFields';
import styles from './Forecast.module.css';
import { numeric, seen } from './words';

const RISKS: { label: string; of: (forecast: Forecast) => number }[] = [
  { label: 'A death', of: ({ anyDeath }) => anyDeath },
  { label: 'No food', of: ({ runsOut }) => runsOut.food.chance },
  { label: 'No water', of: ({ runsOut }) => runsOut.water.chance },
];

const COLUMNS = ['Plan', ...numeric(['Arrives', ...RISKS.map(({ label }) => label), 'Encounters']), null];

const SHORT_NAMES: Record<PlanId, string> = {
  pushOn: 'Push on',
  rest: 'Rest first',
  food: 'More food',
  medicine: 'More medicine',
  ride: 'Ride',
  transport: 'Safe transport',
};

/** A risk, marked as better or worse than pushing on only when the gap is more than sampling error. */
function Risk({ chance, pushingOn, runs }: { chance: number; pushingOn: number; runs: number }): ReactNode {
  if (!differ(chance, pushingOn, runs)) return seen(chance);
  const better = chance < pushingOn;
  const Arrow = better ? ArrowDown : ArrowUp;
  return (
    <Text tone={better ? 'good' : 'bad'} strong className={styles.risk}>
      <Arrow size={13} aria-hidden />
      {seen(chance)}
      <VisuallyHidden elementType="span">{better ? ' (better)' : ' (worse)'}</VisuallyHidden>
    </Text>
  );
}

function Figures({ forecast, pushingOn }: { forecast: Forecast; pushingOn: Forecast }): ReactNode {
  return (
    <>
      <td data-numeric>{forecast.arrival ? `Day ${forecast.arrival.likely}` : 'Never'}</td>
      {RISKS.map(({ label, of }) => (
        <td key={label} data-numeric>
          <Risk chance={of(forecast)} pushingOn={of(pushingOn)} runs={forecast.runs} />
        </td>
      ))}
      <td data-numeric>{forecast.encounters.mean.toFixed(1)}</td>
    </>
  );
}

interface Props {
  plans: ComparedPlan[];
  forecastOf: (plan: ComparedPlan | undefined) => Forecast | undefined;
  shown: PlanId;
  onShow: (id: PlanId) => void;
  onChange: (choice: Choice) => void;
  onAdopt: (plan: ComparedPlan) => void;
}

export function PlanTable({ plans, forecastOf, shown, onShow, onChange, onAdopt }: Props): ReactNode {
  const pushingOn = forecastOf(plans[0]);
  return (
    <Panel title="What would change it" subtitle="The same dice for every plan. Pick one to see it in full.">
      <Table label="Plans compared" className={styles.plans} columns={COLUMNS}>
        {plans.map((plan) => {
          const forecast = forecastOf(plan);
          return (
            <tr key={plan.id} data-current={plan.id === shown || undefined}>
              <th scope="row">
                <Row className={styles.plan} style={{ rowGap: 2 }}>
                  <LinkButton
                    isDisabled={!plan.campaign}
                    aria-pressed={plan.id === shown}
                    onPress={() => onShow(plan.id)}
                  >
                    {SHORT_NAMES[plan.id]}
                  </LinkButton>
                  {plan.choice && <ChoiceFields choice={plan.choice} onChange={onChange} />}
                  {plan.campaign && plan.note && (
                    <Text tone="soft" size="small">
                      {plan.note}
                    </Text>
                  )}
                </Row>
              </th>
              {forecast && pushingOn ? (
                <Figures forecast={forecast} pushingOn={pushingOn} />
              ) : (
                <td colSpan={RISKS.length + 2} data-numeric>
                  <Text tone="soft" size="small">
                    {plan.campaign ? '…' : plan.note}
                  </Text>
                </td>
              )}
              <td data-fit>
                {plan.choice && plan.campaign && (
                  <Button size="small" aria-label={`Adopt: ${plan.name}`} onPress={() => onAdopt(plan)}>
                    Adopt
                  </Button>
                )}
              </td>
            </tr>
          );
        })}
      </Table>
    </Panel>
  );
}
