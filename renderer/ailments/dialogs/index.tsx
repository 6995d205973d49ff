import { Biohazard, CircleAlert, FlaskConical, HeartCrack, HeartPulse, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { dropRequest, useFocus } from '../../ui';
import type { ScreenDialog } from '../../widgets';
import { ConditionDialog } from './ConditionDialog';
import { DiseaseDialog } from './DiseaseDialog';
import { HealthDialog } from './HealthDialog';
import { PoisonDialog } from './PoisonDialog';
import { RulingsDialog } from './RulingsDialog';
import { WaterDialog } from './WaterDialog';

/** What can be done to anyone. One that needs a hazard is offered only while that is switched on. */
export const DIALOGS: readonly ScreenDialog[] = [
  {
    id: 'disease',
    label: 'Disease…',
    icon: Biohazard,
    words: 'expose to a sickness illness',
    isOffered: ({ rules }) => rules.hazards.disease,
  },
  { id: 'poison', label: 'Poison…', icon: FlaskConical },
  { id: 'water', label: 'Freezing water…', icon: Waves, isOffered: ({ rules }) => rules.hazards.cold },
  { id: 'condition', label: 'Condition…', icon: CircleAlert },
  { id: 'damage', label: 'Damage…', icon: HeartCrack, words: 'deal hurt wound' },
  { id: 'heal', label: 'Heal…', icon: HeartPulse },
];

export function OpenDialog(): ReactNode {
  const { what: kind, about: { who = [], recordId } = {} } = useFocus();
  const props = { who, recordId, onClose: dropRequest };
  switch (kind) {
    case 'disease':
      return <DiseaseDialog {...props} />;
    case 'poison':
      return <PoisonDialog {...props} />;
    case 'water':
      return <WaterDialog {...props} />;
    case 'condition':
      return <ConditionDialog {...props} />;
    case 'damage':
    case 'heal':
      return <HealthDialog {...props} kind={kind} />;
    case 'rulings':
      return <RulingsDialog {...props} />;
    default:
      return null;
  }
}
