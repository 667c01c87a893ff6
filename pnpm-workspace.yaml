packages:
  - packages/*/*
  - examples
  - tests/frontends/playwright/oldest-playwright
  - tests/frontends/vitest/newest-vitest

# All of these ship their binaries inside their packages.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - node-pty

# Only the SDK's types are used, and each of these is over 100 MB.
ignoredOptionalDependencies:
  - "@github/copilot-sdk-*"
