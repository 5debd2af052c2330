/** Evaluators and projects are numbered from 0. */
export interface AssignmentProblem {
  /** The seats to fill, by project. */
  reviews: readonly number[];
  /** Loads, by evaluator. */
  min: readonly number[];
  max: readonly number[];
  /** The evaluators whose loads are only a target, left no further and no more unevenly than conflicts force. */
  flexible?: readonly boolean[];
  /** A pair's affinity is at `project × evaluators + evaluator`. NaN marks a conflict. */
  affinity: Float64Array;
}

export type Pair = [evaluator: number, project: number];

/**
 * The exact optimum, in this order: most seats filled, loads kept, greatest total affinity.
 *
 * It is a min-cost flow that adds one seat at a time along a shortest path. The search runs over
 * the evaluators alone: an edge e → f stands for the cheapest project that e could hand to f, and
 * those edges are kept up to date as seats move. One more column stands for leaving a seat empty.
 */
export function solve(problem: AssignmentProblem): Pair[] {
  const flow = new SeatFlow(problem);
  problem.reviews.forEach((seats, project) => {
    for (let seat = 0; seat < Math.min(seats, problem.min.length); seat += 1) flow.addSeat(project);
  });
  return flow.pairs();
}

class SeatFlow {
  /** The number of evaluators, and so the index of the column for an empty seat. */
  private readonly empty: number;
  private readonly width: number;
  /** By project and column. Infinite for a conflict, and while that evaluator holds the project. */
  private readonly offer: Float64Array;
  /** By evaluator: the cost of each project that they hold. */
  private readonly held: Map<number, number>[];
  private readonly holders: number[][];
  /** By evaluator and column: the cheapest hand-over, and the project that it moves. */
  private readonly edge: Float64Array;
  private readonly edgeProject: Int32Array;
  private readonly potential: Float64Array;
  private readonly sinkPotential: number;
  /** More than any chain of hand-overs can gain in affinity, which is scaled to a range of 1 at most. */
  private readonly loadStep: number;
  private readonly firmMinimum: number;

  constructor(private readonly problem: AssignmentProblem) {
    const { reviews, min, affinity, flexible } = problem;
    const evaluators = (this.empty = min.length);
    const width = (this.width = evaluators + 1);
    this.loadStep = 2 * width;
    this.firmMinimum =
      this.loadStep * (flexible?.includes(true) ? 2 + reviews.length + Math.max(...min) : 1);
    this.sinkPotential = -this.firmMinimum;

    // A power of two, so that whole affinities stay exact.
    const largest = affinity.reduce(
      (most, value) => (Math.abs(value) > most ? Math.abs(value) : most),
      0,
    );
    const scale = largest > 0 ? 2 ** -Math.ceil(Math.log2(largest) + 1) : 1;
    this.offer = new Float64Array(reviews.length * width).fill(3 * this.firmMinimum);
    affinity.forEach((value, index) => {
      this.offer[index + Math.floor(index / evaluators)] = Number.isNaN(value)
        ? Infinity
        : -value * scale;
    });

    this.held = min.map(() => new Map<number, number>());
    this.holders = reviews.map(() => []);
    this.edge = new Float64Array(evaluators * width).fill(Infinity);
    this.edgeProject = new Int32Array(evaluators * width).fill(-1);
    this.potential = new Float64Array(width);
  }

  pairs(): Pair[] {
    return this.holders.flatMap((evaluators, project) =>
      evaluators.toSorted((a, b) => a - b).map((evaluator): Pair => [evaluator, project]),
    );
  }

  addSeat(project: number): void {
    const { last, previous } = this.shortestPath(project);
    const moves: { project: number; from: number; to: number }[] = [];
    for (let to = last; to >= 0; to = previous[to]!) {
      const from = previous[to]!;
      moves.push({
        from,
        to,
        project: from < 0 ? project : this.edgeProject[from * this.width + to]!,
      });
    }
    for (const move of moves) {
      if (move.from >= 0) this.release(move.from, move.project);
      if (move.to !== this.empty) this.take(move.to, move.project);
    }
  }

  /** Dijkstra on reduced costs. It leaves the potentials valid for the next seat. */
  private shortestPath(project: number): { last: number; previous: Int32Array } {
    const { width, edge, potential } = this;
    const distance = potential.map((own, column) => this.offer[project * width + column]! - own);
    const previous = new Int32Array(width).fill(-1);
    const settled = new Uint8Array(width);
    let [best, last] = [Infinity, -1];

    // Tried as soon as a column is reached: among many ties, that ends the search at the first with room.
    const tryToFinish = (column: number): void => {
      const toSink =
        distance[column]! + potential[column]! + this.costOfOneMore(column) - this.sinkPotential;
      if (toSink >= best) return;
      best = toSink;
      last = column;
    };
    for (let column = 0; column < width; column += 1) tryToFinish(column);

    let nearest = distance.reduce(
      (found, value, column) => (value < distance[found]! ? column : found),
      0,
    );
    while (nearest >= 0 && distance[nearest]! < best) {
      const from = nearest;
      const reached = distance[from]! + potential[from]!;
      settled[from] = 1;

      nearest = -1;
      let least = Infinity;
      for (let to = 0; to < width; to += 1) {
        if (settled[to]) continue;
        const through =
          from === this.empty ? Infinity : reached + edge[from * width + to]! - potential[to]!;
        if (through < distance[to]!) {
          distance[to] = through;
          previous[to] = from;
          tryToFinish(to);
        }
        if (distance[to]! < least) {
          least = distance[to]!;
          nearest = to;
        }
      }
    }

    // Relative to the sink, so that potentials do not drift away and lose precision.
    for (let column = 0; column < width; column += 1) {
      if (settled[column]) potential[column]! += distance[column]! - best;
    }
    return { last, previous };
  }

  /** It never falls as the load grows, which is what makes seat-by-seat filling exact. */
  private costOfOneMore(column: number): number {
    if (column === this.empty) return 0;
    const load = this.held[column]!.size;
    const [min, max, flexible] = [
      this.problem.min[column]!,
      this.problem.max[column]!,
      this.problem.flexible?.[column],
    ];
    if (load >= max) return flexible ? this.loadStep * (load - max + 1) : Infinity;
    if (load >= min) return 0;
    return flexible ? -this.loadStep * (min - load) : -this.firmMinimum;
  }

  private take(evaluator: number, project: number): void {
    const at = project * this.width + evaluator;
    const cost = this.offer[at]!;
    this.offer[at] = Infinity;
    for (const other of this.holders[project]!) this.forgetEdge(other, evaluator, project);
    this.holders[project]!.push(evaluator);
    this.held[evaluator]!.set(project, cost);
    for (let to = 0; to < this.width; to += 1) this.offerEdge(evaluator, to, project, cost);
  }

  private release(evaluator: number, project: number): void {
    const holders = this.holders[project]!;
    holders.splice(holders.indexOf(evaluator), 1);
    this.offer[project * this.width + evaluator] = this.held[evaluator]!.get(project)!;
    this.held[evaluator]!.delete(project);
    for (const other of holders)
      this.offerEdge(other, evaluator, project, this.held[other]!.get(project)!);
    for (let to = 0; to < this.width; to += 1) this.forgetEdge(evaluator, to, project);
  }

  private offerEdge(from: number, to: number, project: number, heldAt: number): void {
    const cost = this.offer[project * this.width + to]! - heldAt;
    if (cost >= this.edge[from * this.width + to]!) return;
    this.edge[from * this.width + to] = cost;
    this.edgeProject[from * this.width + to] = project;
  }

  /** Finds the next cheapest hand-over, if the edge stood for this project. */
  private forgetEdge(from: number, to: number, project: number): void {
    const at = from * this.width + to;
    if (this.edgeProject[at] !== project) return;
    this.edge[at] = Infinity;
    this.edgeProject[at] = -1;
    this.held[from]!.forEach((cost, other) => this.offerEdge(from, to, other, cost));
  }
}
