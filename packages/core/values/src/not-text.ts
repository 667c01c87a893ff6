/**
 * Throws because one of our objects was used as a string or a list. A runner's own matchers accept any object as one,
 * and find nothing in it: `.not.toContain` passes, and `toMatchSnapshot` stores junk. They first read `length`, or call
 * `slice` or `toJSON`, so our objects call this function from those members.
 */
export function refuseAsText(what: string, advice: string): never {
  throw new TypeError(`${what} is not a string or a list. ${advice}`);
}
