import type { ReactNode } from 'react';
import type { Character, Illness } from '#shared/model';
import { hasShown } from '#shared/rules/ailments';
import { type Care, prognosisOf } from '#shared/views/patients';
import { useCampaign } from '../store';
import { Badge, OddsBar, percent, Text } from '../ui';
import styles from './Ailments.module.css';

function nameOf({ bedRest, medicine }: Care): string {
  if (bedRest) return medicine ? 'Both' : 'Bed rest';
  return medicine ? 'Medicine' : 'Push on';
}

/** The four kinds of care side by side. */
export function PrognosisTable({
  patient,
  illness,
  name,
}: {
  patient: Character;
  illness: Illness;
  name: string;
}): ReactNode {
  const prognosis = useCampaign((campaign) => prognosisOf(campaign, patient, illness));
  if (!prognosis)
    return (
      hasShown(illness) && (
        <Text tone="bad" size="small">
          As things stand, {patient.name} will not live to that save.
        </Text>
      )
    );
  const { courses, given, caveats } = prognosis;
  return (
    <>
      <table className={styles.prognosis} aria-label={`Odds of ${name}`}>
        <thead>
          <tr>
            <td aria-hidden />
            {courses.map((course) => (
              <th key={nameOf(course)} scope="col">
                {nameOf(course)} {nameOf(course) === nameOf(given) && <Badge tone="accent">now</Badge>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Death</th>
            {courses.map((course) => (
              <td key={nameOf(course)}>
                <b>{percent(course.death, 1)}</b>
                <div aria-hidden>
                  <OddsBar
                    label={nameOf(course)}
                    hideLegend
                    decimals={3}
                    shares={[{ label: 'Death', chance: course.death, tone: 'bad' }]}
                  />
                </div>
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">Average nights ill</th>
            {courses.map((course) => (
              <td key={nameOf(course)}>{course.nights.toFixed(1)}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <Text tone="faint" size="small">
        {caveats.join(' ')}
      </Text>
    </>
  );
}
