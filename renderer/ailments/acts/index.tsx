import {
  Biohazard,
  CircleAlert,
  FlaskConical,
  HeartCrack,
  HeartPulse,
  type LucideIcon,
  Waves,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Hazard } from '#shared/model';
import type { ActProps } from './ActDialog';
import { ConditionDialog } from './ConditionDialog';
import { DiseaseDialog } from './DiseaseDialog';
import { HealthDialog } from './HealthDialog';
import { PoisonDialog } from './PoisonDialog';
import { RulingsDialog } from './RulingsDialog';
import { WaterDialog } from './WaterDialog';

/** An act that the GM has begun: on whom, and with which record of the library. */
export interface Act {
  kind: 'disease' | 'poison' | 'water' | 'condition' | 'damage' | 'heal' | 'rulings';
  who: string[];
  recordId?: string;
}

/** What can be done to anyone. One that needs a hazard is offered only while that is switched on. */
export const ACTS: readonly { kind: Act['kind']; label: string; icon: LucideIcon; hazard?: Hazard }[] = [
  { kind: 'disease', label: 'Disease…', icon: Biohazard, hazard: 'disease' },
  { kind: 'poison', label: 'Poison…', icon: FlaskConical },
  { kind: 'water', label: 'Freezing water…', icon: Waves, hazard: 'cold' },
  { kind: 'condition', label: 'Condition…', icon: CircleAlert },
  { kind: 'damage', label: 'Damage…', icon: HeartCrack },
  { kind: 'heal', label: 'Heal…', icon: HeartPulse },
];

export function OpenAct({ kind, recordId, ...props }: Act & ActProps): ReactNode {
  switch (kind) {
    case 'disease':
      return <DiseaseDialog {...props} diseaseId={recordId} />;
    case 'poison':
      return <PoisonDialog {...props} poisonId={recordId} />;
    case 'water':
      return <WaterDialog {...props} />;
    case 'condition':
      return <ConditionDialog {...props} conditionId={recordId} />;
    case 'damage':
    case 'heal':
      return <HealthDialog {...props} kind={kind} />;
    case 'rulings':
      return <RulingsDialog {...props} />;
  }
}
