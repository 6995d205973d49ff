import { expect, test } from 'vitest';
import { z } from 'zod';
import { campaignFileSchema } from './format';
import { packFileSchema } from './pack';

// `npm run docs` rewrites the published files.
test.each([
  ['waybook', campaignFileSchema],
  ['waypack', packFileSchema],
])('the published JSON Schema of a .%s file is the one that the code checks', async (name, schema) => {
  const json = z.toJSONSchema(schema, { io: 'input' });
  await expect(`${JSON.stringify(json, null, 1)}\n`).toMatchFileSnapshot(
    `../../../docs/schema/${name}.schema.json`,
  );
});
