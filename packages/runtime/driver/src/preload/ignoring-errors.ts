/**
 * Returns false if the call throws. The program must not notice when the test's folder cannot be written: the test may
 * have ended and removed it, or the process may belong to another user or run in a sandbox.
 */
export function ignoringErrors(call: () => void): boolean {
  try {
    call();
    return true;
  } catch {
    return false;
  }
}
