import { classesIn } from '#platform/classes-in';

export const ENTITIES = await classesIn<new () => object>(
  new URL('.', import.meta.url),
  /\.entity\.[jt]s$/,
);
