import { createContext, useContext } from 'react';
import type { Role, UserDto } from '#api/generated/api.schemas';

export interface Session {
  user: UserDto;
  /** The active role, or undefined for a user who has none. */
  role: Role | undefined;
  switchRole: (role: Role) => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a SessionContext');
  return session;
}

/** Use this only to choose what to draw: the server decides what is allowed. */
export function useActsAs(roles: readonly Role[]): boolean {
  const { role } = useSession();
  return role !== undefined && roles.includes(role);
}
