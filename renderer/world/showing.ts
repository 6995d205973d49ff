import type { WorldList } from '#shared/model';
import { goTo } from '../ui';

/** A place or a way. Their ids are apart, so an id alone does not say which. */
export interface Subject {
  list: WorldList;
  id: string;
}

export function showInList({ list, id }: Subject): void {
  goTo('world', { tab: list, id });
}

export function showOnDiagram(subject: Subject | undefined): void {
  goTo('world', { tab: 'diagram', id: subject && `${subject.list}/${subject.id}` });
}

/** What `showOnDiagram` was last given. */
export function subjectIn({ id = '' }: { id?: string }): Subject | undefined {
  const list = (['places', 'ways'] as const).find((each) => id.startsWith(`${each}/`));
  return list && { list, id: id.slice(list.length + 1) };
}
