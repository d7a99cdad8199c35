import { lazy } from '../shell/lazy.tsx';

export const FlowScreen = lazy(async () => (await import('./FlowScreen.tsx')).FlowScreen);
