import type { ReactNode } from 'react';
import { counted, namer } from '#shared/core';
import type { WordMatch, WorldChoices } from '#shared/io/import';
import type { Country } from '#shared/model';
import { newId, type Option, Select, useShowMore } from '../../ui';
import { TERRAIN_LOOKS } from '../../widgets';
import styles from './Import.module.css';

const AT_A_TIME = 40;
const LONGEST_NAME = 100;
/** No country has an empty id. */
const NEW = '';

export interface Choosing {
  choices: WorldChoices;
  onChoose: (more: Partial<WorldChoices>) => void;
}

interface WordsProps extends Choosing {
  /** A list's words have no counts. */
  words: readonly (WordMatch & { hexes?: number; ways?: number })[];
  countries: readonly Country[];
}

const capitalised = (word: string): string =>
  word.charAt(0).toUpperCase() + word.slice(1, LONGEST_NAME).trim();

/** Matches each of a file's words to a country. A new one starts as a copy of the match that it replaces. */
export function Words({ words, countries, choices, onChoose }: WordsProps): ReactNode {
  const [shown, more] = useShowMore(words, AT_A_TIME);
  const options: Option<string | null>[] = countries.map(({ id, name, terrain }) => ({
    value: id,
    label: name,
    icon: TERRAIN_LOOKS[terrain].icon,
  }));
  const names = countries.map(({ name }) => name);

  function match({ key, word, country = countries[0] }: WordMatch, id: string | null): void {
    const made = id === NEW && country && { ...country, id: newId(), name: namer(names)(capitalised(word)) };
    onChoose({
      countryIds: { ...choices.countryIds, [key]: made ? made.id : id },
      ...(made && { newCountries: [...choices.newCountries, made] }),
    });
  }

  return (
    <>
      <div className={styles.words}>
        {shown.map((each) => {
          const { key, word, country, isGuess, hexes = 0, ways = 0 } = each;
          const uses = [
            hexes > 0 && counted(hexes, 'hex', 'hexes'),
            ways > 0 && counted(ways, 'way'),
            word && isGuess && 'a guess',
          ];
          return (
            <div key={key} data-guess={(word && isGuess) || undefined}>
              <Select
                label={word ? `“${word}” is` : 'With no country given'}
                description={uses.filter(Boolean).join(' · ') || undefined}
                options={[
                  ...options,
                  ...(word ? [{ value: NEW, label: `A new country: ${capitalised(word)}` }] : []),
                  ...(hexes > 0 ? [{ value: null, label: 'Off the map' }] : []),
                ]}
                value={country?.id ?? null}
                onChange={(id) => match(each, id)}
              />
            </div>
          );
        })}
      </div>
      {more}
    </>
  );
}
