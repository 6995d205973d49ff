import { EyeOff, PawPrint, User, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Being } from '#shared/model';
import { isCharacter } from '#shared/rules/party';
import { useCampaign } from '../../store';
import { ailmentsOf } from '../../widgets';
import styles from './Tracker.module.css';

export function SideIcon({ being }: { being: Being }): ReactNode {
  const [Icon, tone] = isCharacter(being) ? [User, 'info'] : [PawPrint, 'bad'];
  return <Icon size={13} className={styles.side} data-tone={tone} aria-hidden />;
}

/** What ails or hides someone: in words, which move under the name sooner than cut it short. */
export function Marks({ being, isAmbushed }: { being: Being; isAmbushed: boolean }): ReactNode {
  const marks = [...useCampaign((campaign) => ailmentsOf(being, campaign))];
  if (!isCharacter(being) && being.hidden) marks.unshift({ label: 'Hidden', icon: EyeOff, tone: 'info' });
  if (isAmbushed) marks.unshift({ label: 'Ambushed', icon: Zap, tone: 'bad' });
  return marks.map(({ label, icon: Icon, tone = 'neutral', colour }, index) => (
    <span key={index} className={styles.mark} data-tone={tone} style={{ color: colour }} title={label}>
      <Icon size={13} aria-hidden />
      <span>{label}</span>
    </span>
  ));
}
