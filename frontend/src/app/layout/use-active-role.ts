import { useLayoutEffect, useMemo, useState } from 'react';
import { sendActiveRole } from '../../api/api-fetch';
import type { Role, UserDto } from '../../api/generated/api.schemas';
import { recall, remember } from '../../lib/browser-storage';
import { forgetData } from '../../lib/query-client';
import type { Session } from '../../lib/session';

/** The role that the user last chose, while they still hold it; otherwise their highest. */
export function useActiveRole(user: UserDto): Session {
  const storageKey = `role:${user.id}`;
  const [chosen, setChosen] = useState(() => recall<Role>(storageKey));
  const role = user.roles.find((held) => held === chosen) ?? user.roles[0];

  // A layout effect runs before any page's first request.
  useLayoutEffect(() => {
    sendActiveRole(role);
    return () => sendActiveRole(undefined);
  }, [role]);

  return useMemo(() => {
    const switchRole = (next: Role): void => {
      remember(storageKey, next);
      forgetData();
      setChosen(next);
    };
    return { user, role, switchRole };
  }, [user, role, storageKey]);
}
