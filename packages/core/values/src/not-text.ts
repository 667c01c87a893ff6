/**
 * A runner's own matchers take anything for a string or a list, and find nothing in an object: `.not.toContain` passes,
 * and `toMatchSnapshot` stores junk. They read its `length` first, or call its `slice` or `toJSON`.
 */
export function refuseAsText(what: string, advice: string): never {
  throw new TypeError(`${what} is not a string or a list. ${advice}`);
}
