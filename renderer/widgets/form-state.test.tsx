import { expect, test } from 'vitest';
import { newGame, walker } from '#shared/testing';
import { draw } from '../testing';
import { useForm } from './controls';

/** What a form opens with, after a name was typed in one about `home` that offered a road. */
function reopened(country: string, about: string): unknown {
  let typeName, values;
  function Left() {
    typeName = useForm('leg', { name: '', country: 'road' }, 'home')[1].draft('name', 'Name').onDraft;
    return null;
  }
  const Typing = () => (typeName('Mill'), null);
  const Again = () => (([values] = useForm('leg', { name: '', country }, about)), null);
  draw(
    newGame({ party: [walker('Ash')] }),
    <>
      <Left />
      <Typing />
      <Again />
    </>,
  );
  return values;
}

test('a form keeps what the GM typed, and fills in the rest afresh', () => {
  expect(reopened('desert', 'home')).toEqual({ name: 'Mill', country: 'desert' });
});

test('a form about something else starts anew', () => {
  expect(reopened('road', 'port')).toEqual({ name: '', country: 'road' });
});
