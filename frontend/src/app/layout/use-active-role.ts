import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { sendActiveRole } from '#api/api-fetch';
import type { Role, UserDto } from '#api/generated/api.schemas';
import { useListUserRoles } from '#api/generated/users';
import { recall, remember } from '#lib/browser-storage';
import { forgetData } from '#lib/query-client';
import { roleFor } from '#lib/roles';
import type { Session } from '#lib/session';
import { toastError } from '#lib/toast';
import { hasUnsavedDrafts, saveDrafts } from '#lib/work-in-progress';

/** The role that the user last chose, or that a notice's link needs, while they still hold it. */
export function useActiveRole(user: UserDto): Session {
  const storageKey = `role:${user.id}`;
  const [chosen, setChosen] = useState(() => recall<Role>(storageKey));
  const [search, setSearch] = useSearchParams();
  const linked = user.roles.find((held) => held === search.get('actuar'));
  // What was just typed is saved under the role that it was typed in, and the link's role follows.
  const needed = hasUnsavedDrafts() ? undefined : linked;
  useEffect(() => {
    if (linked) void saveDrafts().then(() => setChosen(linked));
  }, [linked]);
  if (needed && needed !== chosen) setChosen(needed);
  // A higher role granted meanwhile must not take over: that would redraw the page being worked on.
  const [inUse, setInUse] = useState<Role>();
  const preferred = [needed, chosen, inUse].find((role) => role && user.roles.includes(role));
  const role = roleFor(user.roles, preferred);
  if (role !== inUse) setInUse(role);

  // A layout effect runs before any page's first request.
  useLayoutEffect(() => {
    sendActiveRole(role);
    return () => {
      sendActiveRole(undefined);
      forgetData();
    };
  }, [role]);
  useEffect(() => void remember(storageKey, chosen), [storageKey, chosen]);
  useEffect(() => {
    if (search.has('actuar'))
      setSearch(
        [...search].filter(([name]) => name !== 'actuar'),
        { replace: true },
      );
  }, [search, setSearch]);

  return useMemo(() => ({ user, role, switchRole: setChosen }), [user, role]);
}

/** The roles that the switcher offers: the active assignments, or the user's own until they load. */
export function useSwitchableRoles(user: UserDto): Role[] {
  const { data, error } = useListUserRoles(user.id, {
    query: { queryKey: [`/api/users/${user.id}/roles`, user.roles] },
  });
  useEffect(() => {
    if (error && !error.isMaintenance && error.status !== 401)
      toastError('Error al obtener roles del usuario');
  }, [error]);
  return user.roles.filter(
    (role) => !data || data.some((held) => held.role === role && held.isActive),
  );
}
