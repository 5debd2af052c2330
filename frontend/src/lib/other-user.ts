import { Store } from './store';

/** Whether this page's session ended because another account signed in from the same browser. */
export const otherUserEntered = new Store(false);
