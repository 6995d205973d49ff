import { normalizePath } from 'vite';
import { defineConfig, type Plugin } from 'vitest/config';

const SHARED = `${normalizePath(import.meta.dirname)}/shared/`;

/** These replace modules, clocks or globals. */
const MOCKING = ['{main/files,main/hosting,renderer/store}/**/*.test.ts'];

// An export that is still undefined belongs to a circle of imports, and keeps its getter.
const GETTERS_TO_VALUES = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });`;

/**
 * Vitest reads an import through a getter, and another for each `index.ts`, which makes the rules three times slower.
 * They never reassign an export, so plain values do as well.
 */
const plainExports: Plugin = {
  name: 'plain-exports',
  transform: (code, id) =>
    id.startsWith(SHARED) && id.endsWith('.ts') ? { code: code + GETTERS_TO_VALUES, map: null } : undefined,
};

export default defineConfig({
  plugins: [plainExports],
  test: {
    testTimeout: 60_000,
    // The usual leaves one core idle, which is half of a small computer.
    maxWorkers: '100%',
    projects: [
      // Most tests share modules, which are then loaded and compiled once.
      {
        extends: true,
        test: {
          name: 'plain',
          include: ['{shared,main,renderer}/**/*.test.{ts,tsx}'],
          exclude: MOCKING,
          isolate: false,
          setupFiles: 'renderer/testing/no-window.ts',
        },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
