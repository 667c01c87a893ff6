packages:
  - packages/*
  - examples
  - tests/contracts/oldest-playwright
  - tests/contracts/newest-vitest

# All of these ship their binaries inside their packages.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - node-pty

# Only the SDK's types are used, and each of these is over 100 MB.
ignoredOptionalDependencies:
  - "@github/copilot-sdk-*"
