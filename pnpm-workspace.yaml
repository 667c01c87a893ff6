packages:
  - packages/*
  - examples

# All of these ship their binaries inside their packages.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - node-pty
