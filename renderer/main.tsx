import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { startTheme } from './ui';

// The players' window must never open the GM's store, so each window loads only its own half.
async function loadWindow(): Promise<ReactNode> {
  if (location.hash === '#player') {
    const { PlayerWindow } = await import('./player/PlayerWindow');
    return <PlayerWindow />;
  }
  const { App, startApp } = await import('./shell');
  await startApp();
  return <App />;
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root.');
startTheme();
createRoot(root).render(<StrictMode>{await loadWindow()}</StrictMode>);
