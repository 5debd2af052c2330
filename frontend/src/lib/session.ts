import { createContext, useContext } from 'react';
import type { Role, UserDto } from '#api/generated/api.schemas';

export interface Session {
  user: UserDto;
  /** Undefined for a user with no active role. */
  role: Role | undefined;
  switchRole: (role: Role) => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a SessionContext');
  return session;
}

/** Only for choosing what to draw: the server decides what is allowed. */
export function useActsAs(roles: readonly Role[]): boolean {
  const { role } = useSession();
  return role !== undefined && roles.includes(role);
}
