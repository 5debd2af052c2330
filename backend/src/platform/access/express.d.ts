import type { Actor } from './actor.js';
import type { Role } from './roles.js';

declare global {
  namespace Express {
    /** What passport restores from the session on each request. */
    interface User {
      signInId: number;
      userId: number;
      activeRoles: Role[];
      hasTotp: boolean;
      lastActiveAt: Date;
    }

    interface Request {
      arrivedAt: Date;
      actor?: Actor;
    }
  }
}
