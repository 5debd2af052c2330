import type { ManagedUserDto } from '#api/generated/api.schemas';
import { useGetManagedUser } from '#api/generated/users';

/** Returns the clicked row's account, even once a reload's filters leave it out of the list. */
export function useAccount(row: ManagedUserDto): ManagedUserDto {
  return useGetManagedUser(row.id, { query: { initialData: row, gcTime: 0 } }).data;
}
