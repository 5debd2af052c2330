import { useLogout } from '#api/generated/auth';
import { paths } from '#lib/paths';
import { toastAfterReload, toastError } from '#lib/toast';
import { noteSignedOut } from './sso/sso-link';

/** Reloads the page, so that nothing of this user stays in memory. */
export function useSignOut(farewell?: string): () => void {
  const { mutate } = useLogout({
    mutation: {
      meta: { keepsCache: true, ownErrors: true },
      onSuccess: () => {
        noteSignedOut(true);
        if (farewell) toastAfterReload(farewell);
        window.location.assign(paths.login);
      },
      onError: (error) => toastError(error.signInText),
    },
  });
  return () => mutate();
}
