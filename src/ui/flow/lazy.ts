import { lazy } from '../core/lazy.tsx';

export const FlowScreen = lazy(async () => (await import('./FlowScreen.tsx')).FlowScreen);
