import { vi } from 'vitest';

// What the screens reach for as they load, or when they keep a draft.
vi.mock('../store/host', () => ({ host: {} }));
vi.stubGlobal('navigator', { hardwareConcurrency: 1, userAgent: '' });
vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => undefined, removeItem: () => undefined });
