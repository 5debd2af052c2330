import { useParams } from 'react-router-dom';

/** A path that holds no number asks the server for id 0, which is not found. */
export function useRouteId(name = 'id'): number {
  return Number(useParams()[name]) || 0;
}
