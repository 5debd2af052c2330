export interface StopSignal {
  isGiven(): boolean;
  given: Promise<unknown>;
}

/** Catches the signals that stop the portal, from now on. */
export function catchStopSignal(): StopSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  return {
    isGiven: () => stop.signal.aborted,
    given: new Promise((resolve) => stop.signal.addEventListener('abort', resolve)),
  };
}
