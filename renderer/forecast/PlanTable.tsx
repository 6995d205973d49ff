import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choice } from '#shared/play';
import {
  chanceOfDeath,
  comeToTheSame,
  type ComparedPlan,
  differ,
  type Forecast,
  likelyDayOf,
  type PlanId,
} from '#shared/views/forecast';
import { Button, LinkButton, Panel, Reserved, Row, Table, Text, VisuallyHidden, seen } from '../ui';
import { ChoiceFields } from './ChoiceFields';
import styles from './Forecast.module.css';
import { numeric } from './words';

interface Chance {
  label: string;
  of: (forecast: Forecast) => number;
  /** More of it is better. */
  isGood?: boolean;
  /** It comes from the forecast's `roadRuns`. */
  isOfRoad?: boolean;
}

const RISKS: Chance[] = [
  { label: 'A death', of: chanceOfDeath },
  { label: 'Illness', of: ({ anyIllness }) => anyIllness, isOfRoad: true },
  { label: 'No food', of: ({ runsOut }) => runsOut.food.chance, isOfRoad: true },
  { label: 'No water', of: ({ runsOut }) => runsOut.water.chance, isOfRoad: true },
];

/** For the soonest deadline. */
const IN_TIME: Chance = { label: 'In time', of: ({ deadlines }) => deadlines[0]?.chance ?? 0, isGood: true };

const SHORT_NAMES: Record<PlanId, string> = {
  pushOn: 'Push on',
  rest: 'Rest first',
  food: 'More food',
  medicine: 'More medicine',
  ride: 'Ride',
  transport: 'Safe transport',
  catch: 'Catch it first',
};

interface Pair {
  forecast: Forecast;
  pushingOn: Forecast;
}

/** A chance, marked as better or worse than pushing on only when the gap is more than sampling error. */
function Figure({ of, isGood, isOfRoad, forecast, pushingOn }: Chance & Pair): ReactNode {
  const [chance, usual] = [of(forecast), of(pushingOn)];
  const runs = Math.min(...[forecast, pushingOn].map((one) => (isOfRoad ? one.roadRuns : one.runs)));
  if (!differ(chance, usual, runs)) return seen(chance);
  const better = isGood ? chance > usual : chance < usual;
  const Arrow = chance < usual ? ArrowDown : ArrowUp;
  return (
    <Text tone={better ? 'good' : 'bad'} strong className={styles.risk}>
      <Arrow size={13} aria-hidden />
      {seen(chance)}
      <VisuallyHidden elementType="span">{better ? ' (better)' : ' (worse)'}</VisuallyHidden>
    </Text>
  );
}

function Figures({ chances, ...pair }: Pair & { chances: Chance[] }): ReactNode {
  const day = likelyDayOf(pair.forecast);
  return (
    <>
      <td data-numeric>{day === null ? 'Unlikely' : `Day ${day}`}</td>
      {chances.map((chance) => (
        <td key={chance.label} data-numeric>
          <Figure {...chance} {...pair} />
        </td>
      ))}
    </>
  );
}

interface Props {
  plans: ComparedPlan[];
  forecastOf: (plan: ComparedPlan | undefined) => Forecast | undefined;
  /** The figures will sharpen no further. */
  isFinished: boolean;
  shown: PlanId;
  onShow: (id: PlanId) => void;
  onChange: (choice: Choice) => void;
  onAdopt: (plan: ComparedPlan) => void;
}

export function PlanTable({
  plans,
  forecastOf,
  isFinished,
  shown,
  onShow,
  onChange,
  onAdopt,
}: Props): ReactNode {
  const pushingOn = forecastOf(plans[0]);
  const hasDeadline = plans[0]?.campaign?.reminders.some(({ isDeadline }) => isDeadline);
  const chances = hasDeadline ? [...RISKS, IN_TIME] : RISKS;
  const columns = ['Plan', ...numeric(['Arrives', ...chances.map(({ label }) => label)]), null];
  return (
    <Panel
      title="Try a plan"
      subtitle="Pick one to see its verdict. A cost is what it adds to the whole trip."
    >
      <Table label="Plans compared" className={styles.plans} columns={columns}>
        {plans.map((plan) => {
          const forecast = forecastOf(plan);
          const isIdle =
            (isFinished || forecast?.arrival === null) &&
            plan.choice &&
            forecast &&
            pushingOn &&
            comeToTheSame(forecast, pushingOn);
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
                      <Reserved longest={plan.note}>{!isIdle && plan.note}</Reserved>
                    </Text>
                  )}
                </Row>
              </th>
              {forecast && pushingOn && !isIdle ? (
                <Figures chances={chances} forecast={forecast} pushingOn={pushingOn} />
              ) : (
                <td colSpan={chances.length + 1} data-numeric>
                  <Text tone="soft" size="small">
                    {isIdle ? 'Changes nothing' : plan.campaign ? '…' : plan.note}
                  </Text>
                </td>
              )}
              <td data-fit>
                {plan.choice && plan.campaign && plan.lacking === 0 && !isIdle && (
                  <Button size="small" aria-label={`Do it: ${plan.name}`} onPress={() => onAdopt(plan)}>
                    Do it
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
