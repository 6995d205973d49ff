import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    projects: [
      // The rules keep no state, so their tests can share modules that are loaded and compiled once.
      { extends: true, test: { name: 'rules', include: ['shared/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'app', include: ['{main,renderer}/**/*.test.{ts,tsx}'] } },
    ],
  },
});
