import {
  Biohazard,
  CircleHelp,
  Coins,
  Diamond,
  DropletOff,
  ShieldCheck,
  Skull,
  Snowflake,
  Swords,
  ThermometerSun,
  Triangle,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import { IconButton, Popover } from '../../ui';
import styles from './Picture.module.css';

const SIGNS = [
  { Icon: Diamond, colour: 'var(--warn)', isSolid: true, means: 'One of a day’s encounter checks' },
  { Icon: ShieldCheck, colour: 'var(--good)', means: 'Safe transport, on a double line' },
  { Icon: DropletOff, colour: 'var(--cause-heat)', means: 'A dry stretch, on hatched ground' },
  { Icon: ThermometerSun, colour: 'var(--cause-heat)', means: 'Always hot' },
  { Icon: Snowflake, colour: 'var(--cause-cold)', means: 'Always cold' },
  { Icon: Triangle, colour: 'var(--accent)', isSolid: true, means: 'A night’s camp' },
  { Icon: Triangle, colour: 'var(--text-faint)', means: 'A camp to come, if all goes well' },
  { Icon: Undo2, colour: 'var(--accent)', means: 'A change of course, part of the way along' },
  { Icon: Swords, colour: 'var(--text-soft)', means: 'An encounter: press it to read' },
  { Icon: Biohazard, colour: 'var(--warn)', means: 'Someone fell ill' },
  { Icon: Skull, colour: 'var(--bad)', means: 'Someone died' },
  {
    Icon: TriangleAlert,
    colour: 'var(--warn)',
    means: 'Ahead: the chance of a death there. From 10% it has a skull',
  },
  { Icon: Coins, colour: 'var(--text-soft)', means: 'A fare that the purse could not meet' },
];

export const Key = memo(function Key(): ReactNode {
  return (
    <Popover
      label="Key to the route"
      trigger={
        <IconButton className={styles.keyButton} size="small" icon={CircleHelp} label="Key to the route" />
      }
    >
      <dl className={styles.key}>
        {SIGNS.map(({ Icon, colour, isSolid, means }) => (
          <Fragment key={means}>
            <dt>
              <Icon size={13} color={colour} fill={isSolid ? colour : 'none'} aria-hidden />
            </dt>
            <dd>{means}</dd>
          </Fragment>
        ))}
      </dl>
    </Popover>
  );
});
