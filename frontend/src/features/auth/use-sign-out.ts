import { useLogout } from '#api/generated/auth';
import { paths } from '#lib/paths';
import { toastAfterReload, toastError } from '#lib/toast';

/** Reloads the page, so that nothing of this user stays in memory. */
export function useSignOut(farewell?: string): () => void {
  const { mutate } = useLogout({
    mutation: {
      meta: { keepsCache: true, ownErrors: true },
      onSuccess: () => {
        if (farewell) toastAfterReload(farewell);
        window.location.assign(paths.login);
      },
      onError: (error) => toastError(error.signInText),
    },
  });
  return () => mutate();
}
