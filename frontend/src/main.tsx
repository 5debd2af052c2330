import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { startLoading } from './app/head-start';
import './app/styles/base.css';
import { exposePalette } from './app/theme';
import { cleanPaste } from './lib/clean-pastes';
import { forgetMaintenance } from './lib/maintenance';
import { showToastFromBeforeReload } from './lib/toast';

startLoading(window.location.pathname);
exposePalette(document.documentElement);
showToastFromBeforeReload();
// Whatever sent this tab to the maintenance page before, it is starting afresh.
forgetMaintenance();
document.addEventListener('paste', cleanPaste);
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
