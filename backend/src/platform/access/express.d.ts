import type { Actor } from './actor.js';
import type { Role } from './roles.js';

declare global {
  namespace Express {
    /** Who is calling, as looked up on each request. */
    interface User {
      /** It has one of these two. */
      signInId?: number;
      token?: { id: number; role: Role; readOnly: boolean };
      userId: number;
      activeRoles: Role[];
      hasTotp: boolean;
      lastActiveAt: Date | null;
    }

    interface Request {
      arrivedAt: Date;
      actor?: Actor;
    }
  }
}
