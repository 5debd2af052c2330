import LightRunner from 'jest-light-runner/child-process';

/**
 * The light runner sends every worker its settings when the first one asks, and never again. A
 * worker that is still loading misses them, and the run waits for it for ever. Here each worker
 * is answered when it asks. This reads the runner's pool, so its version is pinned.
 */
export default class Runner extends LightRunner {
  #answered = new WeakSet();

  _runTest(test) {
    const running = super._runTest(test);
    const { pool } = this._testRunners.get(test.context.config);
    // With `--runInBand` there are no workers.
    for (const { process: worker } of pool.threads ?? []) {
      if (this.#answered.has(worker)) continue;
      this.#answered.add(worker);
      worker.on('message', (message) => {
        if (message === 'jest-light-runner-get-worker-data')
          worker.send({
            type: 'jest-light-runner-worker-data',
            workerData: pool.options.workerData,
          });
      });
    }
    return running;
  }
}
