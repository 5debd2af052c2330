// The order matters, since each browser's user agent also names those listed after it.
const BROWSERS = { Edge: 'Edg/', Firefox: 'Firefox/', Chrome: 'Chrome/', Safari: 'Safari/' };
const SYSTEMS = {
  Android: 'Android',
  iOS: 'like Mac OS X',
  Windows: 'Windows',
  macOS: 'Mac OS X',
  Linux: 'Linux',
};

export function deviceName(userAgent: string): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (marks) => Object.entries(marks).find(([, mark]) => userAgent.includes(mark))?.[0],
  );
  return [browser, system].filter(Boolean).join(' en ') || 'Otro programa';
}
