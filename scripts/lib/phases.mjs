/** @type {Record<string, number>} */
const seconds = {};

/** @param {number} time in seconds */
const minutes = (time) =>
  `${Math.floor(Math.round(time) / 60)}:${String(Math.round(time) % 60).padStart(2, '0')}`;

function printTimes() {
  console.log();
  for (const [name, time] of Object.entries({ ...seconds, Total: process.uptime() }))
    console.log(`${minutes(time).padStart(6)}  ${name}`);
}

/**
 * Does some work, and adds its time to a table that is printed when the process ends.
 * @template Result
 * @param {string} name
 * @param {() => Result | Promise<Result>} work
 */
export async function phase(name, work) {
  if (Object.keys(seconds).length === 0) process.once('exit', printTimes);
  const start = process.uptime();
  const record = () => (seconds[name] = process.uptime() - start);
  record();
  // A command that fails ends the process from inside `work`.
  process.prependOnceListener('exit', record);
  const result = await work();
  process.off('exit', record);
  record();
  return result;
}
