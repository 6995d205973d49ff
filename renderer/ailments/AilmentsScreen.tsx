import { Biohazard, CircleAlert, FlaskConical, HeartPulse } from 'lucide-react';
import type { ReactNode } from 'react';
import { Screen } from '../ui';
import { type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { DIALOGS, OpenDialog } from './dialogs';
import { Conditions } from './library/Conditions';
import { Diseases } from './library/Diseases';
import { Poisons } from './library/Poisons';
import { Patients } from './Patients';

const TABS: ScreenTab[] = [
  {
    id: 'patients',
    label: 'Patients',
    icon: HeartPulse,
    words: 'exhaustion medicine sick',
    content: <Patients />,
  },
  {
    id: 'diseases',
    label: 'Diseases',
    icon: Biohazard,
    records: { kind: 'Disease', of: ({ library }) => library.diseases },
    content: <Diseases />,
  },
  {
    id: 'poisons',
    label: 'Poisons',
    icon: FlaskConical,
    records: { kind: 'Poison', of: ({ library }) => library.poisons },
    content: <Poisons />,
  },
  {
    id: 'conditions',
    label: 'Conditions',
    icon: CircleAlert,
    records: { kind: 'Condition', of: ({ library }) => library.conditions },
    content: <Conditions />,
  },
];

function AilmentsScreen(): ReactNode {
  return (
    <Screen title="Ailments">
      <ScreenTabs label="Ailments" tabs={TABS} />
      <OpenDialog />
    </Screen>
  );
}

export const ailmentsScreen: ScreenSpec = {
  label: 'Ailments',
  icon: HeartPulse,
  View: AilmentsScreen,
  tabs: TABS,
  dialogs: DIALOGS,
};
