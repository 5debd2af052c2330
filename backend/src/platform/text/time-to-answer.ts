// The browser runs this file too, so that a request's page says the same as its mail.

/**
 * Tells a centre, a company or a member until when they can answer. A subsanación's term comes
 * forward when its authors open it, so until then its last day must not read as a promise.
 */
export function timeToAnswer(deadline: string, isLatestPossible: boolean): string {
  return isLatestPossible
    ? `Responde cuanto antes: el plazo terminará como muy tarde el ${deadline}, y se adelanta si quien presenta el proyecto abre antes su notificación.`
    : `Puedes responder hasta el ${deadline}.`;
}
