import { Moon, Sun, SunDim, SunMedium, type LucideIcon } from 'lucide-react';
import type { Light } from '#shared/model';

export const LIGHT_LOOKS: Record<Light, { label: string; icon: LucideIcon }> = {
  darkness: { label: 'Darkness', icon: Moon },
  dim: { label: 'Dim light', icon: SunDim },
  bright: { label: 'Bright light', icon: SunMedium },
  blinding: { label: 'Blinding light', icon: Sun },
};
