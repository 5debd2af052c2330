import { useLogout } from '../../api/generated/auth';
import { toastError } from '../../lib/toast';

/** Reloads the page, so that nothing of this user stays in memory. */
export function useSignOut(): () => void {
  const { mutate } = useLogout({
    mutation: {
      meta: { keepsCache: true, ownErrors: true },
      onSuccess: () => window.location.assign('/auth'),
      onError: (error) => toastError(error.detail),
    },
  });
  return () => mutate();
}
