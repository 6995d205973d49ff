import { zlibSync } from 'fflate';

function word(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}

function crcOf(bytes: number[]): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = [...Array.from(type, (letter) => letter.charCodeAt(0)), ...data];
  return [...word(body.length - 4), ...body, ...word(crcOf(body))];
}

/** A PNG of grey stripes. Each `shade` gives another file. */
export function greyPng(width: number, height: number, shade = 128): Uint8Array<ArrayBuffer> {
  const rows = new Uint8Array((width + 1) * height).map((_, at) => at % (width + 1) && shade + (at % 61));
  return new Uint8Array([
    ...Array.from('\x89PNG\r\n\x1a\n', (letter) => letter.charCodeAt(0)),
    ...chunk('IHDR', [...word(width), ...word(height), 8, 0, 0, 0, 0]),
    ...chunk('IDAT', zlibSync(rows)),
    ...chunk('IEND', []),
  ]);
}
