import { CircleHelp, Users } from 'lucide-react';
import { createElement, type ReactNode, use } from 'react';
import { listed } from '#shared/core';
import type { Point } from '#shared/model';
import type { Course } from '#shared/views/routes';
import { Anchor, ViewContext } from '../../map';
import { useCampaign } from '../../store';
import { toScreen } from '../../viewport/useViewport';
import { tokenOf } from '../token';
import { gathered } from './gather';
import styles from './TravelMap.module.css';

const TOKEN_PIXELS = 28;

/** They stand on the side toward the middle of the map, so that its edge does not cut them. */
function Names({ at, children }: { at: Point; children: ReactNode }): ReactNode {
  const view = use(ViewContext);
  const isLeft = view && toScreen(view, at).x > view.width * 0.6;
  return (
    <span data-keeps-clear data-side={isLeft ? 'left' : 'right'}>
      {children}
    </span>
  );
}

/** Where each group is, and where a lost one thinks it is. Groups whose tokens would overlap share one. */
export function Tokens({ courses }: { courses: readonly Course[] }): ReactNode {
  const [viewedId, icon] = useCampaign((campaign) => [campaign.groupId, tokenOf(campaign)] as const);
  const zoom = use(ViewContext)?.k ?? 1;
  const placed = courses.flatMap(({ at, ...course }) => (at ? { ...course, at } : []));
  // The group in view keeps its true spot.
  placed.sort((a, b) => Number(b.groupId === viewedId) - Number(a.groupId === viewedId));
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
                <span data-keeps-clear>They think they are here{courses.length > 1 && `: ${name}`}</span>
              </span>
            </Anchor>
          ),
      )}
      {gathered(placed, TOKEN_PIXELS / zoom).map((together) => {
        const [first] = together;
        const isViewed = first.groupId === viewedId;
        const names = listed(together.map(({ name, lost }) => (lost ? `${name} (lost)` : name)));
        // A long name is cut, so each has a line and the telling word goes first.
        const labels = together.map(({ groupId, name, lost }) => (
          <div key={groupId} className="oneLine">
            {lost ? `Lost: ${name}` : name}
          </div>
        ));
        return (
          <Anchor key={first.groupId} at={first.at}>
            <span
              className={styles.token}
              data-is={isViewed ? 'viewed' : 'other'}
              data-keeps-clear
              role="img"
              aria-label={names}
            >
              {createElement(isViewed ? icon : Users, { size: 15, 'aria-hidden': true })}
              {(courses.length > 1 || first.lost) && <Names at={first.at}>{labels}</Names>}
            </span>
          </Anchor>
        );
      })}
    </>
  );
}
