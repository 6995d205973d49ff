import { expect, it } from 'vitest';
import { signed } from '#shared/core';
import { percent } from './format';

it('signs a modifier', () => {
  expect([3, 0, -0, -2].map(signed)).toEqual(['+3', '+0', '+0', '−2']);
});

it('never rounds the merely likely to certain, or the unlikely to impossible', () => {
  expect([0, 1e-15, 0.0025, 0.01, 0.5, 0.99, 0.9975, 1].map((p) => percent(p))).toEqual([
    '0%',
    '<1%',
    '<1%',
    '1%',
    '50%',
    '99%',
    '>99%',
    '100%',
  ]);
  expect([0.0004, 0.0975, 0.9996].map((p) => percent(p, 1))).toEqual(['<0.1%', '9.8%', '>99.9%']);
});

it('takes shares that add up to one as certain', () => {
  expect(percent(0.7 + 0.2 + 0.1)).toBe('100%');
});
