import type { ReactNode } from 'react';
import { Notice, Select } from '../ui';
import type { BroughtFile } from './job';

const ENCODINGS = [
  { value: 'utf-8', label: 'UTF-8' },
  { value: 'windows-1252', label: 'Western European (Windows-1252)' },
  { value: 'utf-16le', label: 'UTF-16 (Excel’s “Unicode text”)' },
  { value: 'utf-16be', label: 'UTF-16, big-endian' },
  { value: 'macintosh', label: 'Western European (Mac Roman)' },
  { value: 'windows-1250', label: 'Central European (Windows-1250)' },
  { value: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
  { value: 'windows-1253', label: 'Greek (Windows-1253)' },
  { value: 'windows-1254', label: 'Turkish (Windows-1254)' },
  { value: 'windows-1255', label: 'Hebrew (Windows-1255)' },
  { value: 'windows-1256', label: 'Arabic (Windows-1256)' },
  { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
  { value: 'gb18030', label: 'Simplified Chinese (GB18030)' },
  { value: 'big5', label: 'Traditional Chinese (Big5)' },
  { value: 'euc-kr', label: 'Korean (EUC-KR)' },
];

interface EncodingChoiceProps extends Omit<BroughtFile, 'key'> {
  onChange: (encoding: string) => void;
}

/** Lets the GM pick the encoding of a file that is not valid text without it. */
export function EncodingChoice({ file, encoding, onChange }: EncodingChoiceProps): ReactNode {
  const label = ENCODINGS.find(({ value }) => value === encoding)?.label;
  return (
    <Notice
      tone={label ? 'info' : 'warn'}
      title={label ? `${file.name} is read as ${label}.` : `${file.name} is not UTF-8 text.`}
      actions={
        <Select
          hideLabel
          label={`Encoding of ${file.name}`}
          placeholder="Choose an encoding…"
          width={260}
          options={ENCODINGS}
          value={encoding ?? ''}
          onChange={onChange}
        />
      }
    >
      {label
        ? 'If accents or dashes look wrong below, try another encoding.'
        : 'Choose the encoding that it was saved in. From Excel or Notepad that is most often Western European.'}
    </Notice>
  );
}
