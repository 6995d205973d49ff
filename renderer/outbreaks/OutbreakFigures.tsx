import isEqual from 'fast-deep-equal/es6';
import type { ReactNode } from 'react';
import { type Disease, OUTBREAK_STAGES, type OutbreakFigures as Figures } from '#shared/model';
import { outbreakFigures, USUAL_OUTBREAK } from '#shared/rules/outbreaks';
import { dispatch } from '../store';
import { type CommitResult, Disclosure, LinkButton, NumberField, Row, Table, Text } from '../ui';
import { controlsOf } from '../widgets';
import { STAGE_LOOKS } from './looks';

export function OutbreakFigures({ disease }: { disease: Disease }): ReactNode {
  const figures = outbreakFigures(disease);
  const set = (changes: Partial<Figures>): CommitResult =>
    dispatch({
      type: 'editRecord',
      shelf: 'diseases',
      id: disease.id,
      changes: { outbreak: { ...figures, ...changes } },
    });
  const { field } = controlsOf(figures, set);
  const isUsual = isEqual(figures, USUAL_OUTBREAK);
  return (
    <Disclosure title="As an outbreak" summary={isUsual ? 'The usual figures' : 'Its own figures'}>
      <Table label="The stages of an outbreak" columns={['Stage', 'Days', 'Visitors exposed a day, %']}>
        {OUTBREAK_STAGES.map((stage) => {
          const { label } = STAGE_LOOKS[stage];
          const cell = controlsOf(
            figures[stage],
            (changes) => set({ [stage]: { ...figures[stage], ...changes } }),
            true,
          );
          return (
            <tr key={stage}>
              <td>{label}</td>
              <td>
                <NumberField {...cell.field('days', `${label}: days`)} />
              </td>
              <td>
                <NumberField {...cell.field('exposure', `${label}: per cent exposed`)} decimal />
              </td>
            </tr>
          );
        })}
      </Table>
      <Row align="start">
        <NumberField {...field('carriedOneIn', 'Daily chance to spread along a way: 1 in')} width={250} />
        {disease.contagious && (
          <NumberField {...field('startedOneIn', 'Nightly chance from a sick guest: 1 in')} width={250} />
        )}
        <NumberField {...field('sparedDays', 'Days before it can return')} width={170} />
      </Row>
      <Text as="p" size="small" tone="soft">
        Type 0 if it never spreads in that way. A stage that has begun keeps its days.{' '}
        {!isUsual && (
          <LinkButton onPress={() => set(USUAL_OUTBREAK)}>Go back to the usual figures</LinkButton>
        )}
      </Text>
    </Disclosure>
  );
}
