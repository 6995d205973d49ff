import { CircleHelp, Users } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { listed } from '#shared/core';
import { groupBy } from '#shared/core/text';
import type { Course } from '#shared/views/routes';
import { Anchor } from '../../map';
import { useCampaign } from '../../store';
import { tokenOf } from '../token';
import styles from './TravelMap.module.css';

/** Where each group is, and where a lost one thinks it is. Groups in one spot share a token. */
export function Tokens({ courses }: { courses: readonly Course[] }): ReactNode {
  const [viewedId, icon] = useCampaign((campaign) => [campaign.groupId, tokenOf(campaign)] as const);
  const spots = groupBy(courses, ({ at }) => `${at?.x} ${at?.y}`);
  return (
    <>
      {courses.map(
        ({ groupId, name, lost }) =>
          lost?.thinksAt && (
            <Anchor key={groupId} at={lost.thinksAt}>
              <span
                className={styles.token}
                data-is="believed"
                data-keeps-clear
                role="img"
                aria-label={`Where ${name} thinks it is`}
              >
                <CircleHelp size={15} aria-hidden />
                <span data-keeps-clear>
                  {courses.length > 1 ? `${name} thinks` : 'They think'} they are here
                </span>
              </span>
            </Anchor>
          ),
      )}
      {[...spots.values()].map((together) => {
        const [first] = together;
        const isViewed = together.some(({ groupId }) => groupId === viewedId);
        const names = listed(together.map(({ name, lost }) => (lost ? `${name} (lost)` : name)));
        return (
          first?.at && (
            <Anchor key={first.groupId} at={first.at}>
              <span
                className={styles.token}
                data-is={isViewed ? 'viewed' : 'other'}
                data-keeps-clear
                role="img"
                aria-label={names}
              >
                {createElement(isViewed ? icon : Users, { size: 15, 'aria-hidden': true })}
                {(courses.length > 1 || first.lost) && <span data-keeps-clear>{names}</span>}
              </span>
            </Anchor>
          )
        );
      })}
    </>
  );
}
