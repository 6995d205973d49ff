import { type ReactNode, useState } from 'react';
import { type Refusal, someNames } from '#shared/core';
import type { Offered } from '#shared/io/file';
import { dispatch, useStorage } from '../store';
import { Button, Dialog, Disclosure, Spacer, Text, toast } from '../ui';
import { KeepChoices, useKeeping } from '../widgets';
import { describeKinds, type OpenedPack, useOpenedPacks } from './packFiles';

const MOST_NAMED = 300;

const describe = (items: Offered[]): string => describeKinds(items.map(({ kind }) => kind));

function Group({ title, items, isOpen }: { title: string; items: Offered[]; isOpen?: boolean }): ReactNode {
  if (items.length === 0) return null;
  return (
    <Disclosure title={title} summary={describe(items)} defaultExpanded={isOpen}>
      <Text as="p" tone="soft">
        {someNames(items, MOST_NAMED)}
      </Text>
    </Disclosure>
  );
}

function AddPackDialog({
  name,
  pack,
  onClose,
}: Omit<OpenedPack, 'key'> & { onClose: () => void }): ReactNode {
  const keeping = useKeeping(pack);
  const { items, commands } = keeping;
  const [refusal, setRefusal] = useState<Refusal>();
  const fresh = items.filter(({ status }) => status === 'new');
  const same = items.filter(({ status }) => status === 'same');
  const taken = describe(items.filter((item) => keeping.keep(item) !== 'mine'));
  const replacesMap = items.some(
    (item) => item.kind === 'map' && item.status === 'different' && keeping.keep(item) === 'theirs',
  );
  const plan = taken
    ? `It will bring in ${taken}.${replacesMap ? ' Their map takes the place of yours.' : ''}`
    : 'Nothing will change.';

  function add(): void {
    const refused = taken
      ? dispatch({ type: 'batch', label: 'Add a pack', commands: commands(keeping.keep) })
      : undefined;
    if (refused) return setRefusal(refused);
    if (taken) toast(`Added ${taken}.`, { tone: 'good' });
    onClose();
  }

  return (
    <Dialog
      title={`Add ${name}`}
      size="large"
      onClose={onClose}
      onSubmit={add}
      verb={taken ? 'Add the pack' : 'Done'}
      actions={
        <>
          <div role="status">
            <Text tone={refusal ? 'bad' : 'soft'}>{refusal?.message ?? plan}</Text>
          </div>
          <Spacer />
          {taken && <Button onPress={onClose}>Cancel</Button>}
        </>
      }
    >
      {same.length === items.length && <Text as="p">This campaign already has everything in that pack.</Text>}
      <Group title="New" items={fresh} isOpen={fresh.length <= 30} />
      <Group title="The same as yours" items={same} />
      <KeepChoices items={items} keeping={keeping} />
    </Dialog>
  );
}

/** Shows what an opened pack would do, and asks about whatever differs. */
export function AddPack(): ReactNode {
  const [opened, ...rest] = useOpenedPacks();
  const isPlaying = useStorage(({ sitting }) => Boolean(sitting));
  if (!opened || !isPlaying) return null;
  const { key, ...pack } = opened;
  return <AddPackDialog key={key} {...pack} onClose={() => useOpenedPacks.setState(rest, true)} />;
}
