import { BellRing, MonitorUp, Swords } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { groupsAtAGlance } from '#shared/views/groups';
import { useCampaign } from '../store';
import styles from './Groups.module.css';
import { switchTo } from './switch';

/** The control that switches the group in view. `children`, its members, go under that group's line. */
export function GroupList({ children }: { children: ReactNode }): ReactNode {
  const groups = useCampaign(groupsAtAGlance);
  if (groups.length === 1) return children;
  return groups.map(({ id, name, where, members, isInView, isFollowed, isAsking, isFighting }) => {
    const words = [
      name,
      where,
      members,
      isAsking && 'Needs you',
      isFighting && 'In an encounter',
      isFollowed && 'In the players’ window',
    ];
    const label = words.filter(Boolean).join('. ');
    return (
      <Fragment key={id}>
        <button
          type="button"
          className={styles.group}
          aria-pressed={isInView}
          aria-label={label}
          title={label}
          onClick={() => switchTo(id)}
        >
          <span aria-hidden>
            <b>{name}</b>
            {isAsking && <BellRing size={13} className={styles.calls} />}
            {isFighting && <Swords size={13} className={styles.calls} />}
            {isFollowed && <MonitorUp size={13} />}
          </span>
          <small aria-hidden>{where}</small>
        </button>
        {isInView && children}
      </Fragment>
    );
  });
}
